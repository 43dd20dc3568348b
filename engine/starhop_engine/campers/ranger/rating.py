"""What each move is worth at first sight."""

import numpy as np

from starhop_engine.campers.compiled.jit import compiled
from starhop_engine.campers.compiled.ordering import TRIED
from starhop_engine.campers.compiled.position import NOBODY, MoveList, Position
from starhop_engine.campers.ranger.network import (
    HAS_MOVED,
    TO_MOVE,
    Network,
    moves_left,
    moves_left_after,
)


@compiled
def rate(network: Network, position: Position, seat: int, moves: MoveList, rivalry: float) -> int:
    """Score each move by the moves that it saves its colour, plus a share of those left to rivals.

    A move that loses ground is marked as tried. Returns the number of estimates made.
    """
    estimates, rated_colour, before = 0, NOBODY, 0
    partner = np.int64(position.partner[seat])
    for index in range(moves.length):
        colour = position.colour[moves.marble[index]]
        origin, end = moves.origin[index], moves.end[index]
        if position.to_tip[colour, end] > position.to_tip[colour, origin]:
            moves.score[index] = TRIED
            continue
        if colour != rated_colour:
            rated_colour, before = colour, moves_left(network, position, colour, TO_MOVE)
        after = moves_left_after(network, position, colour, HAS_MOVED, colour, origin, end)
        estimates += 1
        theirs = 0
        for rival in range(6 if rivalry else 0):
            if network.still_out[rival] and position.seat[rival] not in (seat, partner):
                theirs += moves_left_after(network, position, rival, TO_MOVE, colour, origin, end)
                estimates += 1
        moves.score[index] = before - after + rivalry * theirs
    return estimates
