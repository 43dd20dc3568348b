"""Choosing a good move, but not predictably, in a way that the same luck repeats."""

import numpy as np

from starhop_engine.campers.compiled.jit import inlined
from starhop_engine.campers.compiled.ordering import best_untried
from starhop_engine.campers.compiled.position import OFF
from starhop_engine.campers.ranger.search import Search

# Adding Gumbel noise to scores and taking the best draws from their softmax.
_WHIM_BITS = 10
_WHIMS = -np.log(-np.log((np.arange(2**_WHIM_BITS) + 0.5) / 2**_WHIM_BITS))
_SCRAMBLE = 0x2545F4914F6CDD1D


@inlined
def choose_on_a_whim(search: Search, ply: int, luck: int, haste: float, whim: float) -> int:
    """One of this ply's rated moves. `luck` fixes each move's noise, and `whim` scales it."""
    position, moves = search.position, search.lists[ply]
    for index in range(moves.length):
        origin, end = moves.origin[index], moves.end[index]
        to_tip = position.to_tip[position.colour[moves.marble[index]]]
        draw = ((luck * OFF + origin) * OFF + end) * _SCRAMBLE
        draw = (draw ^ draw >> 32) * _SCRAMBLE >> 64 - _WHIM_BITS
        noise = whim * _WHIMS[draw % len(_WHIMS)]
        moves.score[index] += haste * (to_tip[origin] - to_tip[end]) + noise
    return best_untried(moves)
