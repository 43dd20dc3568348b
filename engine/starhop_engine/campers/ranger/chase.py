"""Under `capture`, where there is no race to learn: the hunters' search, as deep as work allows."""

import sys
from copy import copy

from starhop_engine.campers.compiled.jit import Array
from starhop_engine.campers.hunting import HUNTING_TIE, Hunter, hunt_scores, plan_hunt
from starhop_engine.campers.turn import CAPTURE_GAIN, Turn

WORK = 10_000_000
"""For one move at `think=1`."""
HUNTER = Hunter(rounds=3, full_plies=1, caution_in_crowd=2.0, nerve=10)
MOST_FULL_PLIES = 9
CAPTURE_PLIES = 3
"""The least for which it follows captures after the full plies."""


class Chase:
    def __init__(self, turn: Turn) -> None:
        self.turn, self._hunt = turn, plan_hunt(turn, HUNTER)

    def choose(self, moves: Array) -> int:
        """The best of these moves."""
        turn, hunt = self.turn, copy(self._hunt)
        scores = hunt_scores(turn, hunt, moves)
        hunt.work_left = int(WORK * turn.think)
        while hunt.full_plies < MOST_FULL_PLIES:
            # Stopping on a rival's quiet move, which it cannot answer, would make it timid.
            hunt.full_plies += 2
            hunt.plies = max(hunt.plies, hunt.full_plies + CAPTURE_PLIES)
            deeper = hunt_scores(turn, hunt, moves)
            if hunt.work_left < 0:
                break
            scores, self._hunt = deeper, copy(hunt)
        return turn.best_of(moves, scores, HUNTING_TIE)

    def cost(self, played: int, chosen: int) -> float:
        """The marbles lost by playing one move instead of that which `choose` has just returned."""
        turn, self._hunt.work_left = self.turn, sys.maxsize
        best, score = (
            hunt_scores(turn, self._hunt, turn.everything[[m]]) for m in (chosen, played)
        )
        return float(best[0] - score[0]) / CAPTURE_GAIN
