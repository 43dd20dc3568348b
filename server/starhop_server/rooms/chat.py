"""Chat."""

from starhop_engine.sentences import _
from starhop_protocol.errors import Refused
from starhop_server.rooms import repeats
from starhop_server.rooms.draft import Draft
from starhop_server.rooms.events import Said
from starhop_server.rooms.room import Room


def say(draft: Draft, player: str, text: str, key: str | int | None) -> None:
    room = draft.room
    draft.require_member(player)
    if repeats.is_repeat(room, player, key):
        return
    if player in room.muted:
        raise Refused("not_allowed", _("The host has muted you."))
    draft.require_log_space()
    repeats.remember(draft, player, key)
    draft.emit(Said(player, room.members[player].name, text))
    draft.update(last_said=room.seq + len(draft.events))


def has_unread(room: Room, player: str) -> bool:
    return not room.is_present(player) and room.last_said > (room.members[player].seen or 0)
