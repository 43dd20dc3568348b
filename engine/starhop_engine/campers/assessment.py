"""Ranger's verdict on a move, for reviewing a game."""

from dataclasses import dataclass

from starhop_engine.game import Game
from starhop_engine.notation import Holes, as_path
from starhop_engine.star import Path

# Ranger cannot tell moves apart that are closer than this.
NEGLIGIBLE = 0.25


@dataclass(frozen=True, slots=True)
class Assessment:
    cost: float
    """About how many moves it threw away or, under `capture`, marbles. Never negative."""
    better: Path | None
    """Ranger's own move, or None if the cost is 0."""


def assess(game: Game, path: Holes, *, think: float = 1.0) -> Assessment:
    """Judge a move of the seat to move, in about the time of one of ranger's. A pass costs 0.

    The same arguments give the same verdict. Raises `IllegalMove`.
    """
    path = as_path(path)
    game.check(path)
    if not path or game.to_move is None:
        return Assessment(0.0, None)
    from starhop_engine.campers.ranger.judging import cost_of
    from starhop_engine.campers.turn import Turn

    turn = Turn(game, game.to_move, 0, think)
    cost, best = cost_of(turn, path)
    if cost < NEGLIGIBLE:
        return Assessment(0.0, None)
    return Assessment(round(cost, 2), turn.paths[best])
