"""Play between two landmarks: the stronger one's, with lapses into the weaker one's."""

from collections.abc import Callable
from math import sqrt
from typing import TypeAlias

from starhop_engine.campers.players import steady
from starhop_engine.campers.turn import Turn

Player: TypeAlias = Callable[[Turn], int]


def between_landmarks(
    turn: Turn, weaker: Player, stronger: Player, lapses: float, think: float
) -> int:
    """`lapses` is the share of turns that `weaker` plays, and `think` scales `stronger`."""
    if turn.dice.random() < lapses:
        move = weaker(turn)
    else:
        # With no network to guide it, ranger's hunt needs more thought to outdo sharp's.
        turn.think *= sqrt(think) if turn.game.rules.capture else think
        move = stronger(turn)
    # A step back begins a plan. If a lapse dropped the plan, it would be a senseless retreat.
    if turn.gain[move] < 0 and not turn.game.rules.capture:
        return steady(turn)
    return move
