"""Entering and leaving a room, and the host's say over who is in it."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from starhop_engine.sentences import _
from starhop_protocol.errors import Refused
from starhop_server.rooms import consent, hosting, lobby, names, presence, seating, standing, turns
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


def join(draft: Draft, visitor: Visitor, watch: bool, wait: bool = False) -> None:
    room, player = draft.room, visitor.player
    before, is_seated = room.members.get(player), bool(room.seats_of(player))
    is_expected = before is not None or player == room.host or player in room.former_hosts
    if not is_expected:
        draft.require_log_space()
    if player in room.removed:
        raise Refused("not_allowed", _("The host has removed you from this room."))
    if room.options.locked and not (is_expected or player in room.admitted):
        raise Refused("not_allowed", _("The host has locked this room."))
    free = None if is_seated or (watch and not wait) else seating.first_free(room.seats)
    is_waiting = not is_seated and room.game is None and (wait or bool(before and before.waiting))
    if free is None and not is_seated:
        if not (watch or is_waiting) and room.game is None:
            raise Refused("room_full", _("Every seat is taken. You can still watch."))
        if not (watch or is_waiting):
            raise Refused("room_full", _("This game has already started. You can still watch."))
        watchers = room.members.keys() - {seat.player for seat in room.seats}
        if not is_expected and len(watchers) >= draft.policy.watchers:
            raise Refused("room_full", _("This room has as many watchers as it can hold."))

    processes = (before.processes if before else frozenset()) | {visitor.process}
    name = names.for_member(room, player, visitor.name)
    member = Member(
        name, visitor.bot, processes, waiting=is_waiting, seen=before.seen if before else None
    )
    presence.arrive(draft, player, member, free)


def leave(draft: Draft, player: str) -> None:
    if player not in draft.room.members:
        return
    consent.withdraw_all(draft, player)
    for number in draft.room.seats_of(player):
        if standing.is_competing(draft.room, number):
            turns.give_up(draft, number, "left")
        if draft.room.game is None:
            draft.show(seats=with_item(draft.room.seats, number, Seat(HUMAN)))
    seating.give_to_campers(draft, player)
    draft.show(members={p: member for p, member in draft.room.members.items() if p != player})
    if draft.room.host == player:
        hosting.pass_on(draft)
    presence.end_if_deserted(draft)


def remove(draft: Draft, host: str, player: str) -> None:
    draft.require_host(host)
    if player in draft.room.removed:
        return
    _require_other(draft, host, player)
    if draft.room.phase == "playing" and draft.room.seats_of(player):
        raise Refused("not_allowed", _("Nobody can be taken out of a game that they are playing."))
    if player in draft.room.former_hosts:
        raise Refused("not_allowed", _("You are only minding this room for them."))
    draft.tell("removed", player, by=host)
    leave(draft, player)
    draft.update(removed=draft.room.removed | {player})


def mute(draft: Draft, host: str, player: str, muted: bool) -> None:
    draft.require_host(host)
    draft.require_log_space()
    _require_other(draft, host, player)
    if muted != (player in draft.room.muted):
        draft.show(muted=draft.room.muted ^ {player})
        draft.tell("muted" if muted else "unmuted", player, by=host)


def hand_over(draft: Draft, host: str, player: str) -> None:
    if draft.room.host != player:
        draft.require_host(host)
        draft.require_log_space()
        _require_other(draft, host, player)
        others = tuple(each for each in draft.room.former_hosts if each != player)
        draft.show(host=player, muted=draft.room.muted - {player}, former_hosts=others)


def _require_other(draft: Draft, host: str, player: str) -> None:
    if player == host or player not in draft.room.members:
        raise Refused("not_allowed", _("Choose someone else who is in this room."))
