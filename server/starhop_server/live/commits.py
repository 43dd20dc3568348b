"""A decision as the store takes it, and as other processes hear of it."""

import time
from collections.abc import Sequence
from random import getrandbits
from typing import Any

import msgspec
from msgspec import Struct

from starhop_server.live.services import Lifetimes, Services
from starhop_server.rooms import formats
from starhop_server.rooms.decide import Decision
from starhop_server.rooms.room import Room
from starhop_server.store.base import Commit, Index
from starhop_server.views import Map, table

REVISIT_SECONDS = 10
"""How soon any process looks in on a room that could be stranded by the death of its own."""

_MARK_BYTES = 6


class Notice(Struct, frozen=True, array_like=True):
    code: str
    parent: bytes
    head: bytes
    data: bytes
    entries: list[bytes]


_NOTICE = msgspec.msgpack.Decoder(Notice)


def mark_of(head: bytes) -> bytes:
    """A head is 6 bytes that identify the last commit with events, then 6 random ones.

    Log entries carry the first 6, so a fork shows.
    """
    return head[:_MARK_BYTES]


def build(
    parent: bytes, before: Room, decision: Decision[Any], others: frozenset[str], services: Services
) -> Commit:
    """`others` were in the room before. Even one that this commit drops must hear of it."""
    after, entries, index = decision.room, [], None
    head = getrandbits(16 * _MARK_BYTES).to_bytes(2 * _MARK_BYTES)
    if not decision.events:
        head = mark_of(parent) + head[_MARK_BYTES:]
    for event in decision.events:
        entries.append(formats.dump_entry(mark_of(head), event))
    if before.members is not after.members:
        others |= after.processes - {services.process}
    if before.unfiled or after.unfiled or before.options.listed or after.options.listed:
        index = _index(before, after)
    data = formats.dump_room(after)
    notice = formats.dump(Notice(after.code, parent, head, data, entries)) if others else b""
    lifetime = _lifetime(after, services.lifetimes)
    return Commit(after.code, parent, head, data, entries, lifetime, index, others, notice)


def count_between(notices: Sequence[Notice], start: bytes, end: bytes) -> int:
    """How many of these notices it takes to get from one head to another, or 0 if they do not."""
    for count, notice in enumerate(notices, 1):
        if notice.parent == start:
            start = notice.head
            if start == end:
                return count
    return 0


def load_notice(data: bytes) -> Notice:
    return formats.load(data, _NOTICE)


def _lifetime(room: Room, lifetimes: Lifetimes) -> float | None:
    if not room.members and not room.unfiled:
        return lifetimes.empty
    return lifetimes.lobby if room.game is None else lifetimes.game


def _index(before: Room, after: Room) -> Index | None:
    """None if it need not change."""
    card = _listing(after)
    if bool(before.unfiled) == bool(after.unfiled) and _listing(before) == card:
        return None
    due = time.time() + REVISIT_SECONDS if card or after.unfiled else None
    return Index(due, formats.dump(card) if card else None)


def _listing(room: Room) -> Map | None:
    is_open = room.options.listed and not room.options.locked and room.phase != "over"
    return table.card(room) if is_open and room.is_attended else None
