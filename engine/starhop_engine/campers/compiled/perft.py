"""Counts move sequences, to check the generator against other engines and to time it."""

from starhop_engine.campers.compiled.generator import generate
from starhop_engine.campers.compiled.jit import compiled
from starhop_engine.campers.compiled.position import NOBODY, MoveList, Position, position_of
from starhop_engine.campers.compiled.turns import finisher, next_seat, play, take_back
from starhop_engine.game import Game

# Compiled code is deaf to Ctrl-C, so one call to it goes no deeper than this.
_COMPILED_DEPTH = 5


def count_sequences(game: Game, depth: int) -> int:
    """The number of ways to play so many more moves. A forced pass is a move."""
    if depth == 0:
        return 1
    if game.to_move is None:
        return 0
    if depth > _COMPILED_DEPTH:
        return sum(count_sequences(game.play(p), depth - 1) for p in game.legal_moves() or [()])
    return _count(position_of(game), MoveList.several(depth), game.to_move, depth)


@compiled
def _count(position: Position, lists: list[MoveList], seat: int, depth: int) -> int:
    moves = lists[depth - 1]
    generate(position, seat, moves)
    if depth == 1:
        return moves.length
    total = 0
    for index in range(moves.length):
        play(position, moves, index)
        if position.play_on or finisher(position, seat) == NOBODY:
            total += _count(position, lists, next_seat(position, seat), depth - 1)
        take_back(position, moves, index)
    return total
