"""The search among three sides or more: each move is tried in many likely futures.

A rival's next move can be guessed only one time in three, so a deep plan on one guess is wasted.
"""

from typing import Annotated

import numpy as np

from starhop_engine.campers.compiled.jit import Array, Ints, Struct, compiled
from starhop_engine.campers.compiled.ordering import TRIED, best_untried
from starhop_engine.campers.compiled.turns import next_seat
from starhop_engine.campers.ranger.search import (
    MOST_PLIES,
    Search,
    is_ours,
    line_value,
    list_moves,
    make,
    outcome,
    unmake,
)
from starhop_engine.campers.ranger.whims import choose_on_a_whim

MOST_TURNS = MOST_PLIES // 6


class Futures(Struct):
    turns: int
    """How many more moves of its own ranger looks ahead."""
    widths: Annotated[Array, np.int64, MOST_TURNS]
    """By turn: how many it tries."""
    margin: float
    """It tries none that looks so much worse than the best."""
    haste: float
    """A rival's liking for each step gained, beyond what the network makes of it."""
    whim: float
    """The scale of the noise on a rival's scores."""
    number: int
    """Of the future being tried. It fixes every whim, so that all moves meet the same luck."""


@compiled
def _follow(search: Search, futures: Futures, ply: int, mover: int, index: int, turn: int) -> int:
    """The value in this future of `mover`'s move from this ply's list."""
    make(search, ply, mover, index)
    ending = outcome(search, mover)
    if ending or turn == futures.turns or ply + 1 == MOST_PLIES:
        value = line_value(search, mover, ending)
    else:
        seat, moves = next_seat(search.position, mover), search.lists[ply + 1]
        list_moves(search, ply + 1, seat, 0.0)
        if is_ours(search, seat):
            reply = best_untried(moves)
            least = moves.score[reply] - futures.margin
            value = _follow(search, futures, ply + 1, seat, reply, turn + 1)
            for _ in range(futures.widths[turn] - 1):
                moves.score[reply] = TRIED
                reply = best_untried(moves)
                if moves.score[reply] > least:
                    value = max(value, _follow(search, futures, ply + 1, seat, reply, turn + 1))
        else:
            luck = futures.number * MOST_PLIES + ply + 1
            reply = choose_on_a_whim(search, ply + 1, luck, futures.haste, futures.whim)
            value = _follow(search, futures, ply + 1, seat, reply, turn)
    unmake(search, ply, mover, index)
    return value


@compiled
def try_futures(search: Search, futures: Futures, candidates: Ints, totals: Ints) -> None:
    """Add each move's value in new futures to its total until work runs out."""
    while True:
        futures.number += 1
        for at, index in enumerate(candidates):
            totals[at] += _follow(search, futures, 0, search.seat, index, 0)
        if search.work_left <= 0:
            return
