"""Who sits where, and in which paint."""

from collections.abc import Sequence

from msgspec.structs import replace

from starhop_engine.text import quoted
from starhop_protocol.errors import Refused
from starhop_protocol.views import PAINTS
from starhop_server.rooms.draft import Draft, with_item
from starhop_server.rooms.room import HUMAN, Seat


def first_free(seats: Sequence[Seat]) -> int | None:
    return next((number for number, seat in enumerate(seats) if seat.is_free), None)


def seat_player(draft: Draft, player: str, number: int) -> None:
    """Put someone without a seat into a free one or a camper's, in a game or not."""
    room = draft.room
    is_first = not any(seat.player for seat in room.seats)
    draft.show(seats=with_item(room.seats, number, Seat(HUMAN, player)))
    if room.match is not None and room.phase == "playing":
        entrants = with_item(room.match.entrants, number, draft.room.entrant_at(number))
        draft.update(match=replace(room.match, entrants=entrants))
        if room.game is not None and room.game.to_move == number:
            draft.update(turn_began=draft.now)
    elif is_first and room.game is None:
        _swap_paints(draft, number, room.paints.index("red"))


def change_seat(draft: Draft, old: int, new: int) -> None:
    """Swap places with a free seat or a camper, keeping one's paint."""
    seats = draft.room.seats
    draft.show(seats=with_item(with_item(seats, new, seats[old]), old, seats[new]))
    _swap_paints(draft, old, new)


def add_guest(draft: Draft, player: str, name: str, number: int) -> None:
    draft.require_lobby()
    draft.require_seat_number(number)
    draft.require_seats(player)
    held, guest = draft.room.seats[number], Seat(HUMAN, player, name)
    is_hosts_to_give = held.player is None and draft.room.host == player
    if not (held.is_free or held == guest or is_hosts_to_give):
        raise Refused("room_full", "That seat is taken.")
    draft.show(seats=with_item(draft.room.seats, number, guest))


def vacate(draft: Draft, player: str, number: int) -> None:
    draft.require_lobby()
    draft.require_seat_number(number)
    sitter = draft.room.seats[number].player
    if sitter is not None:
        if sitter != player:
            draft.require_host(player)
        draft.show(seats=with_item(draft.room.seats, number, Seat(HUMAN)))
        forget_if_gone(draft, sitter)


def paint(draft: Draft, player: str, number: int, name: str) -> None:
    draft.require_lobby()
    room, chosen = draft.room, name.strip().lower()
    if number not in room.seats_of(player):
        raise Refused("not_seated", "You can only choose a colour for your own seat.")
    if chosen not in PAINTS:
        raise Refused("bad_setup", f"There is no {quoted(name)}. Choose from {', '.join(PAINTS)}.")
    other = room.paints.index(chosen)
    if other < len(room.seats) and room.seats[other].player not in (None, player):
        raise Refused("not_allowed", f"{room.name_at(other)} already has {chosen}.")
    _swap_paints(draft, number, other)


def reshape(draft: Draft, empty: Sequence[Seat]) -> None:
    """Lay out these seats. People keep theirs where they can, and otherwise move to free ones."""
    seats, displaced = list(empty), []
    for number, seat in enumerate(draft.room.seats):
        if seat.player is not None and number < len(seats) and seats[number].is_free:
            seats[number] = seat
        elif seat.player is not None:
            displaced.append(number)
    for old in displaced:
        new = first_free(seats)
        if new is None:
            name = draft.room.name_at(old)
            raise Refused(
                "bad_setup", f"That would leave {name} without a seat. Free theirs first."
            )
        seats[new] = draft.room.seats[old]
        _swap_paints(draft, old, new)
    draft.show(seats=tuple(seats))


def forget_if_gone(draft: Draft, player: str) -> None:
    """A room remembers an absent player only for a seat, or as its host."""
    room = draft.room
    if not (room.is_present(player) or room.seats_of(player) or room.host == player):
        draft.show(members={p: member for p, member in room.members.items() if p != player})


def _swap_paints(draft: Draft, a: int, b: int) -> None:
    paints = draft.room.paints
    draft.show(paints=with_item(with_item(paints, a, paints[b]), b, paints[a]))
