"""Spotting a request that is sent again, by its key. The room keeps digests of the latest."""

from hashlib import blake2b

from starhop_server.rooms.draft import Draft
from starhop_server.rooms.room import Room

_KEYS_KEPT = 128
_KEY_BYTES = 6


def is_repeat(room: Room, player: str, key: str | int | None) -> bool:
    return key is not None and _digest(player, key) in room.said_keys


def remember(draft: Draft, player: str, key: str | int | None) -> None:
    if key is not None:
        keys = draft.room.said_keys + _digest(player, key)
        draft.update(said_keys=keys[-_KEYS_KEPT * _KEY_BYTES :])


def _digest(player: str, key: str | int) -> bytes:
    return blake2b(repr((player, key)).encode(), digest_size=_KEY_BYTES).digest()
