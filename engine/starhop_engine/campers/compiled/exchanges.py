"""The search under `capture`: alpha-beta over marbles won and lost, every rival hostile.

The race's search expects one reply from each seat. A hunter that did so would count on blunders.
"""

import numpy as np

from starhop_engine.campers.compiled.generator import generate
from starhop_engine.campers.compiled.jit import Struct, compilable, inlinable
from starhop_engine.campers.compiled.ordering import TRIED, best_untried
from starhop_engine.campers.compiled.position import MoveList, Position
from starhop_engine.campers.compiled.turns import next_seat, play, take_back

# Past the full plies, only so many of the largest captures are followed.
_CAPTURES_TRIED = 2


class Hunt(Struct):
    """What one search values, in marbles captured, and how far it looks."""

    seat: int
    own: int
    """The set of its side's marbles."""
    caution: float
    """The cost of losing one of them."""
    full_plies: int
    """For so many moves, its own first one included, every move is tried."""
    plies: int
    """After those and up to this, a seat either captures or stands still."""
    work_left: int
    """In moves listed. Once this is negative, values mean nothing."""


@inlinable
def _count(marbles: int) -> int:
    count = 0
    while marbles:
        marbles &= marbles - 1
        count += 1
    return count


@compilable
def _exchange(
    position: Position,
    hunt: Hunt,
    lists: list[MoveList],
    ply: int,
    mover: int,
    floor: float,
    ceiling: float,
) -> float:
    """What the camper's side wins after `mover`'s move. Exact only between the two bounds."""
    seat = next_seat(position, mover)
    if ply == hunt.plies or seat == mover or hunt.work_left < 0:
        return 0.0
    is_ours = (seat - hunt.seat) % position.sides == 0
    sign, is_full = 1.0 if is_ours else -1.0, ply < hunt.full_plies
    # From here on, values are as this seat sees them.
    low, high = (floor, ceiling) if is_ours else (-ceiling, -floor)
    if is_full:
        best = -np.inf
    elif seat == hunt.seat or next_seat(position, seat) == hunt.seat:
        best = 0.0
    else:
        best = sign * _exchange(position, hunt, lists, ply + 1, seat, floor, ceiling)
    if best >= high:
        return sign * best

    moves = lists[ply]
    generate(position, seat, moves)
    hunt.work_left -= moves.length
    for index in range(moves.length):
        captured = moves.captured[index]
        moves.score[index] = (
            _count(captured) if is_ours else hunt.caution * _count(captured & hunt.own)
        )
    for _ in range(moves.length if is_full else min(moves.length, _CAPTURES_TRIED)):
        index = best_untried(moves)
        won, moves.score[index] = moves.score[index], TRIED
        if best >= high or not (is_full or won):
            break
        least, most = max(low, best) - won, high - won
        bounds = (least, most) if is_ours else (-most, -least)
        play(position, moves, index)
        later = _exchange(position, hunt, lists, ply + 1, seat, bounds[0], bounds[1])
        take_back(position, moves, index)
        best = max(best, won + sign * later)
    return sign * best


@compilable
def aftermath(
    position: Position, hunt: Hunt, lists: list[MoveList], moves: MoveList, index: int, floor: float
) -> float:
    """What the camper wins or loses after this move of its own, or at most `floor` if no more."""
    play(position, moves, index)
    value = _exchange(position, hunt, lists, 1, hunt.seat, floor, np.inf)
    take_back(position, moves, index)
    return value
