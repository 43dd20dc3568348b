"""What the search between two sides remembers of a position: its value and its likeliest moves.

Rating moves is most of a search's work, and each deeper pass meets the same positions again.
"""

from typing import Annotated

import numpy as np

from starhop_engine.campers.compiled.jit import Array, Struct, inlined
from starhop_engine.campers.compiled.ordering import TRIED
from starhop_engine.campers.compiled.position import MoveList
from starhop_engine.campers.ranger.network import MOVE

SHORTLIST = 11
"""The most moves that are tried, except at the root. So many let a memo fit 64 bytes."""
# Nor is one tried that looks so much worse than the best.
_WIDEST_GAP = 2 * MOVE


class Memo(Struct):
    key: int
    least: Annotated[int, np.int32]
    most: Annotated[int, np.int32]
    """Its value lies between these two."""
    depth: Annotated[int, np.int16]
    """To which it was searched."""
    best: Annotated[int, np.uint8]
    length: Annotated[int, np.uint8]
    gap: Annotated[Array, np.int16, SHORTLIST]
    """By move, likeliest first: how much worse it looks than the first."""
    origin: Annotated[Array, np.uint8, SHORTLIST]
    end: Annotated[Array, np.uint8, SHORTLIST]


@inlined
def shortlist(memo: Memo, moves: MoveList) -> None:
    """Keep the likeliest of these rated moves."""
    top = TRIED
    for index in range(moves.length):
        top = max(top, moves.score[index])
    length = 0
    for index in range(moves.length):
        # If every move loses ground, they are all alike.
        gap = top - moves.score[index] if top != TRIED else 0.0
        if gap >= (_WIDEST_GAP if length < SHORTLIST else memo.gap[SHORTLIST - 1]):
            continue
        length = min(length + 1, SHORTLIST)
        at = length - 1
        while at and memo.gap[at - 1] > gap:
            memo.gap[at] = memo.gap[at - 1]
            memo.origin[at], memo.end[at] = memo.origin[at - 1], memo.end[at - 1]
            at -= 1
        memo.gap[at], memo.origin[at], memo.end[at] = gap, moves.origin[index], moves.end[index]
    memo.length = length


@inlined
def recall(memo: Memo, moves: MoveList) -> None:
    """List the kept moves, all but their marbles, which may have swapped holes since."""
    moves.length = memo.length
    for index in range(memo.length):
        moves.origin[index], moves.end[index] = memo.origin[index], memo.end[index]
        moves.score[index] = -memo.gap[index]
