"""Chains, moves and resignations."""

from msgspec.structs import replace

from starhop_engine import Game, Path
from starhop_engine.star import Board
from starhop_protocol.errors import Refused
from starhop_server.rooms import standing
from starhop_server.rooms.draft import Draft
from starhop_server.rooms.events import Chained, Ended, Moved, Mover, Resigned
from starhop_server.rooms.room import Out, PendingResult


def chain(draft: Draft, player: str, turn: int, path: Path) -> None:
    game, seat = require_turn(draft, player, turn)
    captured = game.check(path, unfinished=True)
    if path != draft.room.chain:
        draft.require_log_space()
        draft.update(chain=path)
        draft.emit(Chained(seat, path, captured))


def move(draft: Draft, player: str, turn: int, path: Path) -> None:
    if 0 <= turn < draft.room.turn and _was_played(draft, player, turn, path):
        return
    game, seat = require_turn(draft, player, turn)
    if draft.room.seats[seat].timeouts:
        draft.update_seat(seat, timeouts=0)
    _play(draft, game, path, "player", player)


def camper_move(draft: Draft, turn: int, board: Board, path: Path) -> None:
    """Play what a camper chose, unless the room has moved on, or forked, while it thought."""
    room = draft.room
    if (
        standing.camper_to_move(room)
        and room.game
        and (room.turn, room.game.board) == (turn, board)
    ):
        _play(draft, room.game, path, "timer" if room.overtime else "camper", None)


def resign(draft: Draft, player: str, seat: int | None, key: str | None = None) -> None:
    if key is not None and (draft.room.match is None or draft.room.match.key != key):
        return  # A repeat, from a game that has since made way for another.
    seats = draft.require_seats(player)
    number = seats[0] if seat is None else seat
    if number not in seats:
        raise Refused("not_seated", "That is not your seat.")
    if draft.room.seats[number].out is None:
        draft.game_in_play()
        if not standing.is_competing(draft.room, number):
            raise Refused("not_allowed", "You already have your place in this game.")
        give_up(draft, number, "resigned")


def give_up(draft: Draft, seat: int, how: Out) -> None:
    game, _ = draft.game_in_play()
    draft.note(Resigned(seat))
    draft.show_seat(seat, out=how, stand_in=False)
    cancel_undo(draft)
    advance(draft, game.resign(seat))


def require_turn(draft: Draft, player: str, turn: int) -> tuple[Game, int]:
    """The game and the seat to move, or the first refusal that applies."""
    game, seat = draft.game_in_play()
    room = draft.room
    if room.seats[seat].player != player:
        draft.require_seats(player)
    draft.require_current(turn)
    if room.seats[seat].player != player:
        raise Refused("not_your_turn", f"It is {room.name_at(seat)}'s turn.")
    if room.seats[seat].out:
        raise Refused("not_your_turn", "You are out of this game. A camper moves your marbles.")
    return game, seat


def advance(draft: Draft, game: Game) -> None:
    """Take the game's next position and, if that is its last, announce the result."""
    draft.update(game=game)
    room = draft.room
    if game.ending is not None and room.match is not None:
        draft.emit(Ended(game.places, game.ending))
        draft.update(chain=(), overtime=False)
        draft.needs_state = True
        if any(entrant.keeps_results for entrant in room.match.entrants):
            # The log's end allows for the `Changed` that closes this commit and holds its facts.
            log_end = room.seq + len(draft.events) + 1
            job = PendingResult(room.match, room.rules, room.paints, draft.now, log_end)
            draft.update(unfiled=(*room.unfiled, job))


def cancel_undo(draft: Draft) -> None:
    """A request to undo is about one position, and lapses with it."""
    if draft.room.proposals:
        draft.show(proposals=tuple(p for p in draft.room.proposals if p.kind != "undo"))


def _play(draft: Draft, before: Game, path: Path, by: Mover, player: str | None) -> None:
    game = before.play(path)
    captured = before.check(path) if draft.room.rules.capture else ()
    room = draft.room
    draft.room = room = replace(
        room,
        game=game,
        turn=room.turn + 1,
        moves=room.moves + 1,
        chain=(),
        turn_began=draft.now,
        overtime=False,
    )
    draft.emit(
        Moved(
            before.to_move or 0,
            path,
            captured,
            by,
            player,
            turn=room.turn,
            to_move=game.to_move,
            colours=game.colours_to_move,
            places=game.places,
            race=game.race,
            clock=standing.clock(room, draft.now),
            stall=standing.stall(game),
            can_end=standing.can_end(room),
        )
    )
    cancel_undo(draft)
    if game.to_move is None:
        advance(draft, game)
    elif game.must_pass:
        _play(draft, game, (), "camper", None)


def _was_played(draft: Draft, player: str, turn: int, path: Path) -> bool:
    return any(
        isinstance(event, Moved)
        and (event.player, event.turn, event.path) == (player, turn + 1, path)
        for event in draft.events_since_turn(turn)
    )
