"""Where ranger wants its marbles under `capture`, when the search finds nothing to win or lose.

A marble with a friend behind it cannot be hopped, and can hop that friend to strike from afar. So a
tight group in the centre beats marbles that come at it one by one.
"""

import numpy as np

from starhop_engine.campers.compiled.jit import Array
from starhop_engine.campers.hunting import centring, closing_in
from starhop_engine.campers.turn import CAPTURE_GAIN, DISTANCES, Turn

# Weights are in steps. This one is on a marble's squared distance from the centre.
CENTRE = 0.06
# On its mean distance from its side's marbles, and for each that it touches.
SPREAD = 1.0
TOUCHING = 0.5
# On its distance from the nearest prey, just after a capture.
CLOSING = 0.2
# Over so many rounds without a capture, it leaves the centre for a rival who will not come.
PATIENCE = 20
# No placing counts for more than this either way, so that none is worth a marble.
MOST = 4.0


def keeping_formation(turn: Turn) -> Array:
    """By move: what it brings at once, in steps, with the marbles that it takes."""
    game, layout = turn.game, turn.game.layout
    if layout.sides > 2:
        return closing_in(turn)
    friends = [hole for own in layout.side_colours(turn.seat) for hole in game.marbles(own)]
    bonds = TOUCHING * (DISTANCES == 1) - SPREAD / len(friends) * DISTANCES
    company = bonds[friends].sum(axis=0)
    gathering = company[turn.end] - bonds[turn.origin, turn.end] - company[turn.origin]

    taken = CAPTURE_GAIN * np.bitwise_count(turn.captured).astype(np.int64)
    eagerness = min(game.stalled_turns / (PATIENCE * game.seats), 1) ** 2
    closing = (CLOSING + eagerness) * (turn.gain - taken)
    placing = gathering + closing + (1 - eagerness) * CENTRE * centring(turn)
    worths: Array = taken + MOST * np.tanh(placing / MOST)
    return worths
