"""Chat."""

from hashlib import blake2b

from starhop_engine.sentences import _
from starhop_protocol.errors import Refused
from starhop_server.rooms.draft import Draft
from starhop_server.rooms.events import Said
from starhop_server.rooms.room import Room

# The room keeps digests of the latest keys, so that spotting a repeat needs no log.
_KEYS_KEPT = 128
_KEY_BYTES = 6


def say(draft: Draft, player: str, text: str, key: str | int | None) -> None:
    room = draft.room
    draft.require_member(player)
    if was_said(room, player, key):
        return
    if key is not None:
        draft.update(said_keys=(room.said_keys + _digest(player, key))[-_KEYS_KEPT * _KEY_BYTES :])
    if player in room.muted:
        raise Refused("not_allowed", _("The host has muted you."))
    draft.require_log_space()
    draft.emit(Said(player, room.members[player].name, text))


def was_said(room: Room, player: str, key: str | int | None) -> bool:
    return key is not None and _digest(player, key) in room.said_keys


def _digest(player: str, key: str | int) -> bytes:
    return blake2b(repr((player, key)).encode(), digest_size=_KEY_BYTES).digest()
