"""The searches' move generator. Property tests hold it equal to `starhop_engine.moves`."""

import numpy as np

from starhop_engine import star
from starhop_engine.campers.compiled.jit import compilable, inlinable
from starhop_engine.campers.compiled.position import LONGEST_RAY, OFF, WALL, MoveList, Position
from starhop_engine.moves import CAPTURE_CHAINS


def _landing_bits() -> list[int]:
    """A bit for each hole, distinct among the holes that one chain can reach.

    A hop keeps the parity of both coordinates, so those are at most 37 and fit one integer.
    """
    parities = [(q % 2, r % 2) for q, r in star.COORDINATES]
    return [1 << parities[:hole].count(parities[hole]) for hole in star.HOLES]


_LANDING_BIT = _landing_bits()


@inlinable
def _hop(position: Position, colour: int, hole: int, direction: int, gone: int) -> tuple[int, int]:
    """The bit of the marble hopped, or 0 if there is no hop, and the landing."""
    board, ray, present = position.board, position.rays[colour, hole, direction], ~gone
    if not position.super_hops:
        return 0 if board[ray[1]] & present else board[ray[0]] & present, ray[1]
    gap = 0
    while gap < LONGEST_RAY // 2 - 1 and not board[ray[gap]] & present:
        gap += 1
    for behind in range(gap + 1, 2 * gap + 2):
        if board[ray[behind]] & present:
            return 0, OFF
    return board[ray[gap]] & present, ray[2 * gap + 1]


@inlinable
def _put(moves: MoveList, index: int, marble: int, origin: int, end: int, captured: int) -> None:
    at = np.uint64(index)  # numba tests a signed index for being negative
    moves.marble[at], moves.origin[at], moves.end[at] = marble, origin, end
    moves.captured[at] = captured


@inlinable
def _add_steps(position: Position, marble: int, moves: MoveList, length: int) -> int:
    colour, origin = position.colour[marble], position.hole[marble]
    for direction in range(6):
        end = position.rays[colour, origin, direction, 0]
        if not position.board[end]:
            _put(moves, length, marble, origin, end, 0)
            length += 1
    return length


@inlinable
def _add_chains(position: Position, marble: int, moves: MoveList, length: int) -> int:
    """One move for each hole in reach. The moves found so far are the queue of holes to try."""
    colour, origin = position.colour[marble], position.hole[marble]
    hole, reached, tried = origin, _LANDING_BIT[origin], length
    while True:
        for direction in range(6):
            over, landing = _hop(position, colour, hole, direction, 1 << marble)
            if over and not reached & _LANDING_BIT[landing]:
                reached |= _LANDING_BIT[landing]
                _put(moves, length, marble, origin, landing, 0)
                length += 1
        if tried == length:
            return length
        hole = moves.end[tried]
        tried += 1


@compilable
def _add_capture_chains(position: Position, marble: int, moves: MoveList, length: int) -> int:
    """One move for each end and set of captures, found in the order of `moves.chains_from`."""
    colour, origin = position.colour[marble], position.hole[marble]
    ends, landings, captures = moves.chain_end, moves.chain_landings, moves.chain_captured
    ends[0], landings[0], captures[0] = origin, _LANDING_BIT[origin], 0
    reached, chain, chains, first = landings[0], 0, 1, length
    while chain < chains:
        hole, gone = ends[chain], captures[chain] | 1 << marble
        for direction in range(6):
            over, landing = _hop(position, colour, hole, direction, gone)
            if not over:
                continue
            barred = reached if chains > CAPTURE_CHAINS else landings[chain]
            if barred & _LANDING_BIT[landing]:
                continue
            captured = captures[chain] | over & position.prey[colour]
            reached |= _LANDING_BIT[landing]
            ends[chains], captures[chains] = landing, captured
            landings[chains] = landings[chain] | _LANDING_BIT[landing]
            chains += 1
            for known in range(first, length):
                if moves.end[known] == landing and moves.captured[known] == captured:
                    break
            else:
                _put(moves, length, marble, origin, landing, captured)
                length += 1
        chain += 1
    return length


@compilable
def generate(position: Position, seat: int, moves: MoveList) -> None:
    """List a seat's moves: its partner's if it is idle, and a pass if there is no other."""
    runner = seat if position.to_do[seat] else position.partner[seat]
    length = 0
    for marble in range(position.first_marble[runner], position.first_marble[runner + 1]):
        if position.board[position.hole[marble]] != 1 << marble:
            continue  # captured
        length = _add_steps(position, marble, moves, length)
        if position.capture:
            length = _add_capture_chains(position, marble, moves, length)
        else:
            length = _add_chains(position, marble, moves, length)
    if length == 0:
        _put(moves, 0, WALL, OFF, OFF, 0)
    moves.length = max(length, 1)


@compilable
def may_capture(position: Position, seat: int, moves: MoveList) -> bool:
    """False only if the seat has no capture. Far quicker than `generate`; `moves` is scratch.

    A short hop never crosses its chain's origin, so one flood serves all of the seat's marbles.
    """
    if position.super_hops:
        return True
    runner = seat if position.to_do[seat] else position.partner[seat]
    queue, length, colour = moves.end, 0, 0
    for marble in range(position.first_marble[runner], position.first_marble[runner + 1]):
        if position.board[position.hole[marble]] == 1 << marble:
            queue[length], colour = position.hole[marble], position.colour[marble]
            length += 1
    board, prey, tried, first_landing = position.board, position.prey[colour], 0, length
    while tried < length:
        hole = queue[tried]
        tried += 1
        for direction in range(6):
            ray = position.rays[colour, hole, direction]
            over, landing = board[ray[0]], ray[1]
            if over and not board[landing]:
                if over & prey:
                    return True
                for known in range(first_landing, length):
                    if queue[known] == landing:
                        break
                else:
                    queue[length] = landing
                    length += 1
    return False
