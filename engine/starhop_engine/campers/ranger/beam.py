"""One step of the search for a colour that has the way to itself: the best moves of many boards."""

from typing import Annotated

import numpy as np

from starhop_engine.campers.compiled.jit import Array, Struct, compiled, inlined
from starhop_engine.campers.compiled.ordering import TRIED, best_untried
from starhop_engine.campers.ranger.network import TO_MOVE, follow, moves_left
from starhop_engine.campers.ranger.search import Search, list_moves

BRANCHES = 10
MOST_MARBLES = 15


class Fork(Struct):
    """Where the colour's marbles are, and its best moves from there."""

    holes: Annotated[Array, np.uint8, MOST_MARBLES]
    marble: Annotated[Array, np.uint8, BRANCHES]
    """By move, like the rest: an index of `holes`."""
    end: Annotated[Array, np.uint8, BRANCHES]
    left: Annotated[Array, np.float32, BRANCHES]
    """The estimate after it, or infinity where the moves have run out."""


@inlined
def _set_up(search: Search, fork: Fork) -> None:
    position = search.position
    first, last = position.first_marble[search.seat], position.first_marble[search.seat + 1]
    for marble in range(first, last):
        position.board[position.hole[marble]] = 0
    for marble in range(first, last):
        origin, end = position.hole[marble], fork.holes[marble - first]
        position.board[end], position.hole[marble] = 1 << marble, end
        if origin != end:
            follow(search.network, position, position.colour[marble], origin, end)


@compiled
def branch_out(search: Search, forks: list[Fork]) -> None:
    """Fill in each fork's moves. The search is left with the last one's board."""
    position, moves = search.position, search.lists[1]
    first = position.first_marble[search.seat]
    for fork in forks:
        _set_up(search, fork)
        list_moves(search, 1, search.seat, 0.0)
        before = moves_left(search.network, position, position.colour[first], TO_MOVE)
        for branch in range(BRANCHES):
            index = best_untried(moves)
            fork.marble[branch], fork.end[branch] = moves.marble[index] - first, moves.end[index]
            fork.left[branch] = before - moves.score[index]
            moves.score[index] = TRIED
