"""What needs other people's agreement: an undo, an early end, a rematch, a camper's seat.

Each request returns whether it is still pending.
"""

from msgspec.structs import replace

from starhop_protocol.errors import Refused
from starhop_server.rooms import matches, seating, standing, turns, undo
from starhop_server.rooms.draft import Draft
from starhop_server.rooms.room import Proposal, ProposalKind, Room


def ask_undo(draft: Draft, player: str, turn: int) -> bool:
    if undo.was_done(draft, player, turn):
        return False
    _, mover = draft.game_in_play()
    room, seats = draft.room, draft.require_seats(player)
    draft.require_current(turn)
    draft.require_log_space()
    if mover in seats and len(room.chain) > 1:
        undo.take_back_chain(draft, player)
        turns.cancel_undo(draft)
        return False
    if not room.options.undo:
        raise Refused("not_allowed", "The host has turned undo off for this game.")
    undo.before_last_move(draft, player)
    if any(p.kind == "undo" and p.player != player for p in room.proposals):
        raise Refused("not_allowed", "Someone else has already asked to undo. Answer that first.")
    return _propose(draft, "undo", player)


def ask_end(draft: Draft, player: str) -> bool:
    draft.require_seats(player)
    if draft.room.game is not None and draft.room.game.ending == "agreed":
        return False
    draft.game_in_play()
    if not standing.can_end(draft.room):
        rounds = standing.STALL_WARNING_ROUNDS
        raise Refused("not_allowed", f"A game ends early only after {rounds} stalled rounds.")
    return _propose(draft, "end", player)


def ask_rematch(draft: Draft, player: str) -> bool:
    room = draft.room
    if room.host != player:
        draft.require_seats(player)
    if room.phase == "playing" and room.match is not None and room.match.first_turn > 0:
        return False  # A repeat: the rematch is under way.
    if room.phase != "over":
        raise Refused("wrong_phase", "A rematch comes after the game.")
    draft.require_log_space()
    return _propose(draft, "rematch", player)


def ask_seat(draft: Draft, player: str, number: int, instead_of: int | None) -> bool:
    draft.require_seat_number(number)
    room, own = draft.room, draft.room.seats_of(player)
    draft.require_member(player)
    if number in own:
        return False
    draft.require_log_space()
    if not _is_open(room, number):
        raise Refused("room_full", "That seat is not to be had.")
    if own:
        draft.require_lobby()
        seating.change_seat(draft, instead_of if instead_of in own else own[0], number)
    elif room.seats[number].is_free:
        seating.seat_player(draft, player, number)
    else:
        return _propose(draft, "seat", player, number)
    return False


def answer(draft: Draft, player: str, number: int, yes: bool) -> None:
    """An answer to a proposal that is gone, or a second one, changes nothing."""
    room = draft.room
    proposal = next((p for p in room.proposals if p.number == number), None)
    if proposal is None or (yes and player in proposal.agreed):
        return
    if player != proposal.player and player not in waiting_for(room, proposal):
        raise Refused("not_allowed", "That is not yours to answer.")
    _replace(draft, proposal, replace(proposal, agreed=proposal.agreed | {player}) if yes else None)


def waiting_for(room: Room, proposal: Proposal) -> list[str]:
    """Bots always agree, and nobody waits on a player whom a camper has replaced."""
    if proposal.kind == "seat":
        asked = [room.host]
    elif proposal.kind == "rematch":
        asked = [seat.player for seat in room.seats if room.is_present(seat.player)]
    else:
        asked = [seat.player for seat in room.seats if not (seat.stand_in or seat.out)]
    return [
        player
        for player in dict.fromkeys(asked)
        if player is not None and player not in proposal.agreed and not room.members[player].bot
    ]


def settle(draft: Draft) -> None:
    """Carry out each proposal that everyone has agreed to, and drop those that are overtaken."""
    for proposal in draft.room.proposals:
        if _is_current(draft.room, proposal) and not waiting_for(draft.room, proposal):
            _replace(draft, proposal, None)
            _carry_out(draft, proposal)
    draft.show(proposals=tuple(p for p in draft.room.proposals if _is_current(draft.room, p)))


def _propose(draft: Draft, kind: ProposalKind, player: str, seat: int | None = None) -> bool:
    """Asking for what someone else has asked for counts as agreeing."""
    room = draft.room
    same = (p for p in room.proposals if p.kind == kind and (kind != "seat" or p.player == player))
    old = next(same, None)
    if old is None or old.seat != seat:
        draft.require_log_space()
        new = Proposal(room.seq + 1, kind, player, seat, frozenset({player}))
    else:
        new = replace(old, agreed=old.agreed | {player})
    _replace(draft, old, new)
    return bool(waiting_for(draft.room, new))


def _replace(draft: Draft, old: Proposal | None, new: Proposal | None) -> None:
    if old != new:
        others = tuple(p for p in draft.room.proposals if p != old)
        draft.show(proposals=(*others, new) if new else others)


def _is_open(room: Room, number: int) -> bool:
    if number >= len(room.seats) or room.seats[number].player is not None:
        return False
    return room.phase != "playing" or standing.is_competing(room, number)


def _is_current(room: Room, proposal: Proposal) -> bool:
    if proposal.player not in room.members:
        return False
    match proposal.kind:
        case "undo":
            return room.phase == "playing"
        case "end":
            return standing.can_end(room)
        case "rematch":
            return room.phase == "over"
        case "seat":
            return _is_open(room, proposal.seat or 0) and not room.seats_of(proposal.player)


def _carry_out(draft: Draft, proposal: Proposal) -> None:
    match proposal.kind:
        case "undo":
            undo.take_back_move(draft, proposal.player)
        case "end":
            matches.end_now(draft)
        case "rematch":
            matches.rematch(draft)
        case "seat":
            seating.seat_player(draft, proposal.player, proposal.seat or 0)
