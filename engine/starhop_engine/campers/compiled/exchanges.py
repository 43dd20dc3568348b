"""The search under `capture`: alpha-beta over marbles won and lost, every rival hostile.

The race's search expects one reply from each seat. A hunter that did so would count on blunders.
"""

from typing import Annotated

import numpy as np

from starhop_engine.campers.compiled.generator import generate, may_capture
from starhop_engine.campers.compiled.jit import Array, Struct, compilable, inlinable
from starhop_engine.campers.compiled.ordering import TRIED, best_untried
from starhop_engine.campers.compiled.position import OFF, WALL, MoveList, Position
from starhop_engine.campers.compiled.turns import next_seat, play, take_back

# Past the full plies, only so many of the largest captures are followed.
_CAPTURES_TRIED = 2
# An ending counts for this much less with each ply before it, so that a win is not put off.
_HASTE = 0.001
# The turns to a stall just after a capture: more than any search looks ahead.
_FULL_CLOCK = 1000
# The search after a pass is so many plies shorter.
_PASS_SAVING = 2
# With no more marbles than this, having to move may itself be the danger, so a pass shows nothing.
_FEW_MARBLES = 2
# The work of looking at a position, beside a unit for each move listed.
_WORK_A_POSITION = 10
# Less than any difference between two values that matters.
_HAIR = 1e-6


class Hunt(Struct):
    """What one search values, in marbles captured, and how far it looks."""

    seat: int
    own: int
    """The set of its side's marbles."""
    caution: float
    """The cost of losing one of them."""
    prize: float
    """For taking the last rival marble. Losing its own last costs as much."""
    turns_to_stall: int
    stall_worth: float
    """One value serves every line, since a line that reaches the stall has no capture."""
    full_plies: int
    """For so many moves, its own first one included, every move is tried."""
    capture_plies: int
    """For so many more, a seat either captures or stands still."""
    may_pass: bool
    """Whether to prune by null moves, which sees deeper for the work but can overlook things."""
    work_left: int
    """Once this is negative, values mean nothing."""
    refutations: Annotated[Array, np.int64, (WALL + 1) * (OFF + 1)]
    """By marble and end: how often that move has cut a search short. Those are tried first."""


@inlinable
def _count(marbles: int) -> int:
    count = 0
    while marbles:
        marbles &= marbles - 1
        count += 1
    return count


@compilable
def _result(position: Position, hunt: Hunt) -> int:
    """1 if the camper's side is the last with marbles, -1 if it has none, and otherwise 0."""
    has_marbles, has_rivals = False, False
    for seat in range(position.seats):
        if position.to_do[seat] and (seat - hunt.seat) % position.sides == 0:
            has_marbles = True
        elif position.to_do[seat] and not position.is_placed[seat]:
            has_rivals = True
    if not has_marbles:
        return -1
    return 0 if has_rivals else 1


@inlinable
def _slot(moves: MoveList, index: int) -> int:
    return int(moves.marble[index] * (OFF + 1) + moves.end[index])


@inlinable
def _list_moves(position: Position, hunt: Hunt, seat: int, is_ours: bool, moves: MoveList) -> None:
    """A capture scores what it wins, and a quiet move below 0."""
    generate(position, seat, moves)
    hunt.work_left -= moves.length
    for index in range(moves.length):
        captured = moves.captured[index]
        if not captured:
            moves.score[index] = -1 / (1 + hunt.refutations[_slot(moves, index)])
        elif is_ours:
            moves.score[index] = _count(captured)
        else:
            moves.score[index] = hunt.caution * _count(captured & hunt.own)


@compilable
def _exchange(
    position: Position,
    hunt: Hunt,
    lists: list[MoveList],
    ply: int,
    depth: int,
    clock: int,
    mover: int,
    floor: float,
    ceiling: float,
) -> float:
    """What the camper's side wins after `mover`'s move. Exact only between the two bounds.

    `depth` full plies are left, and `clock` turns without a capture end the game.
    """
    if clock == 0:
        return hunt.stall_worth
    result = _result(position, hunt) if clock == _FULL_CLOCK else 0
    if result:
        return result * hunt.prize * (1 - _HASTE * ply)
    if depth == -hunt.capture_plies or hunt.work_left < 0:
        return 0.0
    hunt.work_left -= _WORK_A_POSITION
    seat, moves = next_seat(position, mover), lists[ply]
    is_ours = (seat - hunt.seat) % position.sides == 0
    sign, is_full = 1.0 if is_ours else -1.0, depth > 0
    # From here on, values are as this seat sees them.
    low, high = (floor, ceiling) if is_ours else (-ceiling, -floor)
    is_stall_far = clock > max(depth, 0) + 1
    may_stop = is_stall_far and (seat == hunt.seat or next_seat(position, seat) == hunt.seat)

    best = -np.inf
    if not is_full:
        best = 0.0
        if not may_stop:
            best = sign * _exchange(
                position, hunt, lists, ply + 1, depth - 1, clock - 1, seat, floor, ceiling
            )
        if best >= high or not may_capture(position, seat, moves):
            return sign * best
    elif hunt.may_pass and high <= 0 and is_stall_far and position.to_do[seat] > _FEW_MARBLES:
        # If even a pass is good enough, no threat is worth a full search.
        edge = (high - _HAIR, high) if is_ours else (-high, _HAIR - high)
        left = max(depth - 1 - _PASS_SAVING, 0)
        passed = _exchange(position, hunt, lists, ply + 1, left, clock - 1, seat, edge[0], edge[1])
        if sign * passed >= high:
            return sign * min(sign * passed, 0.0)

    _list_moves(position, hunt, seat, is_ours, moves)
    for _ in range(moves.length if is_full else min(moves.length, _CAPTURES_TRIED)):
        index = best_untried(moves)
        won, moves.score[index] = max(moves.score[index], 0.0), TRIED
        if not (is_full or won):
            break
        if depth == 1 and may_stop and not moves.captured[index] and max(low, best) >= 0:
            return sign * max(best, 0.0)  # The rival may stand still, so a quiet move wins nothing.
        least, most = max(low, best) - won, high - won
        bounds = (least, most) if is_ours else (-most, -least)
        ticks = _FULL_CLOCK if moves.captured[index] else clock - 1
        play(position, moves, index)
        later = _exchange(
            position, hunt, lists, ply + 1, depth - 1, ticks, seat, bounds[0], bounds[1]
        )
        take_back(position, moves, index)
        best = max(best, won + sign * later)
        if best >= high:
            hunt.refutations[_slot(moves, index)] += max(depth, 0) ** 2
            break
    return sign * best


@compilable
def aftermath(
    position: Position, hunt: Hunt, lists: list[MoveList], moves: MoveList, index: int, floor: float
) -> float:
    """What the camper wins or loses after this move of its own, or at most `floor` if no more."""
    clock = _FULL_CLOCK if moves.captured[index] else hunt.turns_to_stall - 1
    depth = hunt.full_plies - 1
    play(position, moves, index)
    value = _exchange(position, hunt, lists, 1, depth, clock, hunt.seat, floor, np.inf)
    take_back(position, moves, index)
    return value
