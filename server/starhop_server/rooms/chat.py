"""Chat."""

from hashlib import blake2b

from starhop_protocol.errors import Refused
from starhop_server.rooms.draft import Draft
from starhop_server.rooms.events import Said

# The room keeps digests of the latest keys, so that spotting a repeat needs no log.
_KEYS_KEPT = 128
_KEY_BYTES = 6


def say(draft: Draft, player: str, text: str, key: str | int | None) -> None:
    room = draft.room
    if player not in room.members:
        raise Refused("not_seated", "You are no longer in this room.")
    if key is not None:
        digest = blake2b(repr((player, key)).encode(), digest_size=_KEY_BYTES).digest()
        if digest in room.said_keys:
            return
        draft.update(said_keys=(room.said_keys + digest)[-_KEYS_KEPT * _KEY_BYTES :])
    if player in room.muted:
        raise Refused("not_allowed", "The host has muted you.")
    draft.require_log_space()
    draft.emit(Said(player, room.members[player].name, text))
