"""Entering and leaving a room, and the host's say over who is in it."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from starhop_protocol.errors import Refused
from starhop_server.rooms import lobby, presence, seating, standing, turns
from starhop_server.rooms.draft import Draft, with_item
from starhop_server.rooms.room import HUMAN, Member, Seat


class Visitor(NamedTuple):
    player: str
    name: str
    bot: bool
    process: str


def create(
    draft: Draft,
    visitor: Visitor,
    kinds: Sequence[str],
    rules: Mapping[str, Any] | None,
    options: Mapping[str, Any],
    watch: bool,
) -> None:
    """Set up a blank room. On one that is already set up this is a repeat, and at most rejoins."""
    if draft.room.seq == 0:
        draft.update(host=visitor.player)
        lobby.configure(draft, visitor.player, kinds, rules, options)
    elif visitor.player not in draft.room.members:
        return
    join(draft, visitor, watch or seating.first_free(draft.room.seats) is None)


def join(draft: Draft, visitor: Visitor, watch: bool) -> None:
    room, player = draft.room, visitor.player
    if player not in room.members:
        draft.require_log_space()
    if player in room.removed:
        raise Refused("not_allowed", "The host has removed you from this room.")
    free = None if watch or room.seats_of(player) else seating.first_free(room.seats)
    if free is None and not room.seats_of(player):
        if not watch:
            why = "Every seat is taken." if room.game is None else "This game has already started."
            raise Refused("room_full", f"{why} You can still watch.")
        seated = {seat.player for seat in room.seats}
        if (
            player not in room.members
            and len(room.members.keys() - seated) >= draft.policy.watchers
        ):
            raise Refused("room_full", "This room has as many watchers as it can hold.")

    held = room.members[player].processes if player in room.members else frozenset()
    presence.arrive(
        draft, player, Member(visitor.name, visitor.bot, held | {visitor.process}), free
    )
    if draft.room.host is None:
        draft.show(host=player)


def leave(draft: Draft, player: str) -> None:
    if player not in draft.room.members:
        return
    for number in draft.room.seats_of(player):
        if standing.is_competing(draft.room, number):
            turns.give_up(draft, number, "left")
        room = draft.room
        empty = Seat(HUMAN if room.game is None else room.options.fill, out=room.seats[number].out)
        draft.show(seats=with_item(room.seats, number, empty))
    draft.show(members={p: member for p, member in draft.room.members.items() if p != player})
    if draft.room.host == player:
        draft.show(host=presence.next_host(draft.room))
    presence.end_if_deserted(draft)


def remove(draft: Draft, host: str, player: str) -> None:
    draft.require_host(host)
    if player in draft.room.removed:
        return
    _require_other(draft, host, player)
    if draft.room.phase == "playing" and draft.room.seats_of(player):
        raise Refused("not_allowed", "Nobody can be taken out of a game that they are playing.")
    leave(draft, player)
    draft.update(removed=draft.room.removed | {player})


def mute(draft: Draft, host: str, player: str, muted: bool) -> None:
    draft.require_host(host)
    draft.require_log_space()
    _require_other(draft, host, player)
    draft.show(muted=draft.room.muted | {player} if muted else draft.room.muted - {player})


def hand_over(draft: Draft, host: str, player: str) -> None:
    if draft.room.host != player:
        draft.require_host(host)
        draft.require_log_space()
        _require_other(draft, host, player)
        draft.show(host=player, muted=draft.room.muted - {player})


def _require_other(draft: Draft, host: str, player: str) -> None:
    if player == host or player not in draft.room.members:
        raise Refused("not_allowed", "Choose someone else who is in this room.")
