"""What each move is worth at first sight."""

import numpy as np

from starhop_engine.campers.compiled.jit import compiled
from starhop_engine.campers.compiled.ordering import TRIED
from starhop_engine.campers.compiled.position import NOBODY, MoveList, Position
from starhop_engine.campers.ranger.network import (
    HAS_MOVED,
    MOVE,
    TO_MOVE,
    Network,
    moves_left,
    moves_left_after,
)

# A move that does so much less for its colour than the best is not worth rating for the rivals.
OUT_OF_REACH = 1.1 * MOVE


@compiled
def rate(network: Network, position: Position, seat: int, moves: MoveList, rivalry: float) -> int:
    """Score each move by the moves that it saves its colour, plus a share of what it costs rivals.

    A move that loses ground is marked as tried. Returns the number of estimates made.
    """
    estimates, rated_colour, before, top = 0, NOBODY, 0, TRIED
    for index in range(moves.length):
        colour = position.colour[moves.marble[index]]
        origin, end = moves.origin[index], moves.end[index]
        if position.to_tip[colour, end] > position.to_tip[colour, origin]:
            moves.score[index] = TRIED
            continue
        if colour != rated_colour:
            rated_colour, before = colour, moves_left(network, position, colour, TO_MOVE)
        after = moves_left_after(network, position, colour, HAS_MOVED, colour, origin, end)
        moves.score[index], top = before - after, max(top, before - after)
        estimates += 1

    partner = np.int64(position.partner[seat])
    for rival in range(6 if rivalry else 0):
        if not network.still_out[rival] or position.seat[rival] in (seat, partner):
            continue
        before = moves_left(network, position, rival, TO_MOVE)
        for index in range(moves.length):
            if moves.score[index] > top - OUT_OF_REACH:
                colour = position.colour[moves.marble[index]]
                origin, end = moves.origin[index], moves.end[index]
                after = moves_left_after(network, position, rival, TO_MOVE, colour, origin, end)
                moves.score[index] += rivalry * (after - before)
                estimates += 1
    return estimates
