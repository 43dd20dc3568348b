"""Reading a room's log."""

from starhop_server.rooms import formats
from starhop_server.rooms.events import Event
from starhop_server.store.base import Store

_PAGE = 1000
"""Entries decoded between two turns of the event loop."""


async def read(store: Store, code: str, start: int, stop: int) -> list[Event]:
    events: list[Event] = []
    for page in range(start, stop, _PAGE):
        entries = await store.log(code, page, min(stop, page + _PAGE))
        events += (formats.load_entry(entry)[1] for entry in entries)
    return events


async def since(store: Store, code: str, seq: int, mark: bytes, stop: int) -> list[Event] | None:
    """The events after `seq`, or None if the log no longer has that event with this mark."""
    entries = [formats.load_entry(entry) for entry in await store.log(code, seq - 1, stop)]
    if entries and len(entries) == stop - seq + 1 and entries[0][0] == mark:
        return [event for _, event in entries[1:]]
    return None
