"""The way in to ranger: the search that suits the game, asked for a move or for a move's cost."""

import numpy as np

from starhop_engine.campers.manners import mannerly_moves
from starhop_engine.campers.ranger.chase import Chase
from starhop_engine.campers.ranger.crowd import Crowd
from starhop_engine.campers.ranger.duel import Duel
from starhop_engine.campers.ranger.solo import Solo, has_passed
from starhop_engine.campers.turn import Turn
from starhop_engine.star import Path


def best_move(turn: Turn) -> int:
    moves = mannerly_moves(turn)
    return int(moves[0]) if len(moves) == 1 else _judge(turn).choose(moves)


def cost_of(turn: Turn, path: Path) -> tuple[float, int]:
    """What a legal path loses against ranger's own move, and that move."""
    judge, played = _judge(turn), _listed(turn, path)
    chosen = judge.choose(mannerly_moves(turn))
    return 0.0 if played == chosen else judge.cost(played, chosen), chosen


def _judge(turn: Turn) -> Chase | Crowd | Duel | Solo:
    if turn.game.rules.capture:
        return Chase(turn)
    if has_passed(turn):
        return Solo(turn)
    return Duel(turn) if turn.game.layout.sides == 2 else Crowd(turn)


def _listed(turn: Turn, path: Path) -> int:
    """The move that a path makes or, for a capturing chain too rare to be listed, the most like."""
    captured = turn.position.board[list(turn.game.check(path))].sum()
    differences = np.bitwise_count(turn.captured ^ captured)
    return int(np.lexsort((differences, turn.end != path[-1], turn.origin != path[0]))[0])
