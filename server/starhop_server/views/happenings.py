"""Stored events as the wire's. Tests hold these messages to the protocol's models."""

from typing import Any

from msgspec import UNSET, Struct, defstruct
from msgspec.structs import asdict, astuple

from starhop_server.rooms.events import Chained, Ended, Event, Moved, Said, Started, Watched

_NAMES: dict[type[Event], str] = {
    Started: "started",
    Chained: "chain",
    Moved: "moved",
    Ended: "over",
    Said: "said",
}
# Each is its stored event's fields after `t` and `seq`. A struct is far cheaper than a map.
_MESSAGES: dict[type[Event], Any] = {
    kind: defstruct(name, ["seq", *kind.__struct_fields__], tag_field="t", tag=name)
    for kind, name in _NAMES.items()
}


def on_the_wire(event: Event, seq: int) -> Struct | dict[str, Any]:
    """Any event but `Changed`, which stands for a `state`."""
    if type(event) is Watched:
        return {"t": "watcher", "seq": seq, "person": asdict(event)}
    message = _MESSAGES[type(event)](seq, *astuple(event))
    if type(event) is Moved:
        message.player = UNSET
    return message  # type: ignore[no-any-return]
