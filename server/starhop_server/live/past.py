"""Reading a room's log."""

from starhop_server import metrics
from starhop_server.live import commits
from starhop_server.logs import log, room_label
from starhop_server.rooms import formats
from starhop_server.rooms.events import Event
from starhop_server.rooms.room import Room
from starhop_server.store.base import Store

_PAGE = 2000
_LONGEST_GAP = 1000


async def read(store: Store, code: str, start: int, stop: int) -> list[Event]:
    events: list[Event] = []
    for page in range(start, stop, _PAGE):
        entries = await store.log(code, page, min(stop, page + _PAGE))
        events += (formats.load_entry(entry)[1] for entry in entries)
    return events


async def missed(store: Store, held: Room, head: bytes, latest: Room) -> list[Event] | None:
    """The events from a copy with this head to the latest, or None if they cannot be told."""
    if latest.seq > held.seq + _LONGEST_GAP:
        return None
    stored = await store.log(held.code, held.seq - 1, latest.seq)
    entries = [formats.load_entry(entry) for entry in stored]
    is_whole = len(entries) == latest.seq - held.seq + 1
    if entries and is_whole and entries[0][0] == commits.mark_of(head):
        return [event for _, event in entries[1:]]
    metrics.FORKS.inc()
    log.warning("The store lost writes, as in a failover.", room=room_label(held.code))
    return None
