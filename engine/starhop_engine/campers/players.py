"""How each level chooses. A player is a function from a turn to one of its moves."""

from starhop_engine.campers.manners import mannerly_moves
from starhop_engine.campers.outlook import Outlook, foresee_moves, rate_moves
from starhop_engine.campers.turn import Turn

GENTLE_WANDERING = 0.4
GENTLE_SLACK = 2

STEADY = Outlook(hindmost=0.01, centre=0.02)
SHARP = Outlook(hindmost=0.03, centre=0.05, widths=(64, 16, 2), rivalry=1.0)
STEADY_HUNT = Outlook(centre=0.02, widths=(64,), caution=0.8)
SHARP_HUNT = Outlook(centre=0.02, widths=(48, 12, 2), caution=1.0, patience=0.6)

# After so many rounds in which nobody gets anywhere, best moves are going round in a circle.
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
    return turn.any_of(moves[gains >= min(least, best)])


def steady(turn: Turn) -> int:
    if turn.game.rules.capture:
        return turn.best_of(*foresee_moves(turn, turn.everything, STEADY_HUNT))
    if _is_stuck(turn):
        return beginner(turn)
    moves = mannerly_moves(turn)
    return turn.best_of(moves, rate_moves(turn, moves, STEADY))


def sharp(turn: Turn) -> int:
    if turn.game.rules.capture:
        return turn.best_of(*foresee_moves(turn, turn.everything, SHARP_HUNT))
    if _is_stuck(turn):
        return beginner(turn)
    return turn.best_of(*foresee_moves(turn, mannerly_moves(turn), SHARP))


def _is_stuck(turn: Turn) -> bool:
    return turn.game.stalled_turns >= STUCK_ROUNDS * turn.game.seats
