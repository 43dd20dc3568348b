"""How each level chooses. A player is a function from a turn to one of its moves.

The constants are tuned so that `benchmarks/campers.py ladder` gives the published results.
"""

import numpy as np

from starhop_engine.campers.escapes import escaping_moves
from starhop_engine.campers.hunting import HUNTING_TIE, Hunter, hunt_scores, plan_hunt
from starhop_engine.campers.manners import mannerly_moves
from starhop_engine.campers.racing import Outlook, foresee_moves, rate_moves
from starhop_engine.campers.turn import Turn

GENTLE = Outlook(hindmost=0.012, centre=0.25)
GENTLE_WANDERING = 0.4
GENTLE_SLACK = 2
# How strongly gentle's draw favours the better moves. An even draw loses nearly every game.
GENTLE_LEAN = 0.49

STEADY = Outlook(hindmost=0.02, centre=0.02)
SHARP = Outlook(hindmost=0.05, centre=0.05, widths=(32, 10, 1), rivalry=0.3)
# Scores within so many steps of the best count as tied, which keeps games from repeating.
STEADY_TIE = 0.119
SHARP_TIE = 0.2

STEADY_HUNTER = Hunter(rounds=1, full_plies=1, caution_in_crowd=0.9, nerve=25)
SHARP_HUNTER = Hunter(rounds=3, full_plies=3, caution_in_crowd=2.0, nerve=10)

# After so many rounds in which nobody gets anywhere, the best moves are going round in a circle.
STUCK_ROUNDS = 4


def random(turn: Turn) -> int:
    return turn.any_of(turn.everything)


def beginner(turn: Turn) -> int:
    moves = mannerly_moves(turn)
    return turn.best_of(moves, turn.gain[moves])


def gentle(turn: Turn) -> int:
    moves = mannerly_moves(turn)
    gains = turn.gain[moves]
    best = gains.max()
    least = 0 if turn.dice.random() < GENTLE_WANDERING else max(best - GENTLE_SLACK, 1)
    moves = moves[gains >= min(least, best)]
    if turn.game.rules.capture:
        return turn.any_of(moves)
    odds = np.exp(GENTLE_LEAN * rate_moves(turn, moves, GENTLE))
    return int(turn.dice.choices(moves.tolist(), odds.tolist())[0])


def steady(turn: Turn) -> int:
    if turn.game.rules.capture:
        return _hunt(turn, STEADY_HUNTER, is_compiled=False)
    if _is_stuck(turn):
        return beginner(turn)
    moves = mannerly_moves(turn)
    return turn.best_of(moves, rate_moves(turn, moves, STEADY), STEADY_TIE)


def sharp(turn: Turn) -> int:
    if turn.game.rules.capture:
        return _hunt(turn, SHARP_HUNTER, is_compiled=True)
    if _is_stuck(turn):
        return beginner(turn)
    moves = escaping_moves(turn, mannerly_moves(turn))
    return turn.best_of(*foresee_moves(turn, moves, SHARP), SHARP_TIE)


def ranger(turn: Turn) -> int:
    # Importing compiles, and games with the other levels should not wait for that.
    from starhop_engine.campers.ranger.judging import best_move

    if _is_stuck(turn) and not turn.game.rules.capture:
        return beginner(turn)
    return best_move(turn)


def _hunt(turn: Turn, hunter: Hunter, *, is_compiled: bool) -> int:
    scores = hunt_scores(turn, plan_hunt(turn, hunter), turn.everything, is_compiled=is_compiled)
    return turn.best_of(turn.everything, scores, HUNTING_TIE)


def _is_stuck(turn: Turn) -> bool:
    return turn.game.stalled_turns >= STUCK_ROUNDS * turn.game.seats
