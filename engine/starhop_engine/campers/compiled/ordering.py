"""Going through a list of scored moves, best first."""

import numpy as np

from starhop_engine.campers.compiled.jit import inlinable
from starhop_engine.campers.compiled.position import MoveList

TRIED = -np.inf
"""The score that a search gives a move when it has done with it."""


@inlinable
def best_untried(moves: MoveList) -> int:
    """A search stops after a few moves, so picking each out is cheaper than sorting."""
    best, highest = 0, TRIED
    for index in range(moves.length):
        if moves.score[index] > highest:
            best, highest = index, moves.score[index]
    return best
