"""Stored events as the wire's. Tests hold these maps to the protocol's models."""

from typing import Any

from msgspec.structs import asdict

from starhop_server.rooms.events import Chained, Ended, Event, Moved, Said, Started, Watched

_NAMES: dict[type[Event], str] = {
    Started: "started",
    Chained: "chain",
    Moved: "moved",
    Ended: "over",
    Said: "said",
}


def on_the_wire(event: Event, seq: int) -> dict[str, Any]:
    """Any event but `Changed`, which stands for a `state`."""
    fields = asdict(event)
    if isinstance(event, Watched):
        return {"t": "watcher", "seq": seq, "person": fields}
    if isinstance(event, Moved):
        del fields["player"]
    return {"t": _NAMES[type(event)], "seq": seq, **fields}
