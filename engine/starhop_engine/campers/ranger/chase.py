"""Under `capture`, where there is no race to learn: the hunters' search, as deep as work allows."""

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
        self.turn, self._full_plies = turn, MOST_FULL_PLIES

    def choose(self, moves: Array) -> int:
        """The best of these moves."""
        (scores,) = self._deepest_scores([moves], WORK)
        return self.turn.best_of(moves, scores, HUNTING_TIE)

    def cost(self, played: int, chosen: int) -> float:
        """The marbles lost by playing one move instead of that which `choose` has just returned."""
        # Only the best of a group is scored exactly, so each is a group by itself.
        groups = [self.turn.everything[[move]] for move in (chosen, played)]
        best, score = self._deepest_scores(groups, WORK // 2)
        return float(best[0] - score[0]) / CAPTURE_GAIN

    def _deepest_scores(self, groups: list[Array], work: int) -> list[Array]:
        """Each group's scores from the deepest search that ends, and no deeper than the last."""
        turn, hunt = self.turn, plan_hunt(self.turn, HUNTER)
        scores = [hunt_scores(turn, hunt, moves) for moves in groups]
        hunt.work_left = int(work * turn.think)
        # Ending on a rival's quiet move, which it cannot answer, would make it timid.
        for full_plies in range(3, self._full_plies + 1, 2):
            hunt.full_plies, hunt.plies = full_plies, max(hunt.plies, full_plies + CAPTURE_PLIES)
            deeper = [hunt_scores(turn, hunt, moves) for moves in groups]
            if hunt.work_left < 0:
                self._full_plies = full_plies - 2
                break
            scores = deeper
        return scores
