"""Who is connected. Only a change in a player's presence is an event, not each connection."""

from collections.abc import Set

from msgspec.structs import replace

from starhop_server.rooms import matches, seating, standing
from starhop_server.rooms.draft import Draft
from starhop_server.rooms.events import Watched
from starhop_server.rooms.room import Member, Room


def arrive(draft: Draft, player: str, member: Member, seat: int | None = None) -> None:
    """Record a connection of this player's, who takes `seat` if one is given."""
    room, before = draft.room, draft.room.members.get(player)
    if member != before:
        draft.update(members={**room.members, player: member})
    if seat is not None:
        seating.seat_player(draft, player, seat)
    seats = room.seats_of(player)
    # Coming back through another process suggests that the first has died unnoticed.
    has_moved_over = before is not None and before.processes not in (frozenset(), member.processes)
    was_replaced = any(room.seats[number].stand_in for number in seats)
    is_to_move = room.game is not None and room.game.to_move in seats
    if not room.is_attended or (is_to_move and (has_moved_over or was_replaced)):
        restart_clocks(draft)
    for number in seats:
        draft.show_seat(number, stand_in=False)
    if not room.is_present(player) or not _looks_the_same(before, member):
        _announce(draft, player, member)


def attend(draft: Draft, process: str, connected: Set[str]) -> None:
    """Record exactly which members one process holds."""
    for player, member in draft.room.members.items():
        if player in connected and process not in member.processes:
            arrive(draft, player, replace(member, processes=member.processes | {process}))
    _depart(draft, process, connected)
    end_if_deserted(draft)


def drop_process(draft: Draft, process: str) -> None:
    """Forget a process that has died. Its outage is charged to nobody's clock."""
    before = draft.room
    _depart(draft, process, frozenset())
    if draft.room is not before:
        restart_clocks(draft)


def restart_clocks(draft: Draft) -> None:
    room = draft.room
    members = {
        player: member if member.processes else replace(member, away_since=draft.now)
        for player, member in room.members.items()
    }
    draft.update(members=members, turn_began=draft.now)
    draft.needs_state |= room.phase == "playing" and room.options.timer > 0


def next_host(room: Room) -> str | None:
    """A person before a bot, present before away, seated before watching, then the earliest."""
    seated = {seat.player for seat in room.seats}

    def rank(player: str) -> tuple[bool, bool, bool]:
        return room.members[player].bot, not room.is_present(player), player not in seated

    return min(room.members, key=rank, default=None)


def end_if_deserted(draft: Draft) -> None:
    """A game pauses for people who may return to it. With none, end it so that it counts."""
    room = draft.room
    if room.phase == "playing" and not room.is_attended and standing.is_left_to_campers(room):
        matches.end_now(draft)


def _depart(draft: Draft, process: str, staying: Set[str]) -> None:
    for player, member in draft.room.members.items():
        if process not in member.processes or player in staying:
            continue
        after = replace(member, processes=member.processes - {process})
        members = {**draft.room.members, player: after}
        if not after.processes:
            members[player] = replace(after, away_since=draft.now)
            if _is_watcher(draft.room, player):
                del members[player]
            _announce(draft, player, after)
        draft.update(members=members)


def _announce(draft: Draft, player: str, member: Member) -> None:
    if _is_watcher(draft.room, player):
        muted = player in draft.room.muted
        draft.emit(Watched(player, member.name, member.bot, bool(member.processes), muted))
    else:
        draft.needs_state = True


def _is_watcher(room: Room, player: str) -> bool:
    return player != room.host and not room.seats_of(player)


def _looks_the_same(before: Member | None, after: Member) -> bool:
    return before is not None and (before.name, before.bot) == (after.name, after.bot)
