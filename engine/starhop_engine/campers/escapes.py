"""Getting out of a rival's home before it walls a marble in, and wins on the stall rule."""

from collections import deque
from functools import cache

import numpy as np

from starhop_engine import star
from starhop_engine.campers.compiled.jit import Array
from starhop_engine.campers.turn import Turn
from starhop_engine.layout import Colour, Layout

# As many as a marble on a tip ever has.
ENOUGH_WAYS = 4
# A home's owners in it, times the steps that the camper's marbles need to leave it. An even race
# stays below this; above it, more marbles can be threatened at once than can be saved.
CROWDING = 16


def escaping_moves(turn: Turn, moves: Array) -> Array:
    """Those that save a marble from a wall, or all of them if none is in danger.

    With a third side a wall wins nothing: its builder cannot finish either, and the third can.
    """
    layout, board = turn.game.layout, turn.game.board
    if layout.sides > 2 or layout.rules.capture:
        return moves
    rivals = layout.side_colours(turn.seat + 1)
    walls = {hole for hole, held in enumerate(board) if held in rivals}
    for rival in rivals:
        host = layout.colours[rival]
        if not walls.isdisjoint(host.home):
            for rule in (_keeping_ways_open, _leaving_a_crowd):
                if len(escapes := rule(turn, moves, host, walls)):
                    return escapes
    return moves


def _keeping_ways_open(turn: Turn, moves: Array, host: Colour, walls: set[int]) -> Array:
    """The moves that do most for the marble with the fewest ways out, if it has too few."""
    layout = turn.game.layout
    guests = host.home.intersection(turn.origin[moves].tolist())
    for ways, hole in sorted((_ways_out(layout, host, walls, hole), hole) for hole in guests):
        if ways < ENOUGH_WAYS:
            own = moves[turn.origin[moves] == hole]
            after = np.array([_ways_out(layout, host, walls, int(end)) for end in turn.end[own]])
            helps = (after > ways) | (after == ways) & (turn.gain[own] > 0)
            if helps.any():
                best: Array = own[helps & (after == after[helps].max())]
                return best
    return moves[:0]


def _leaving_a_crowd(turn: Turn, moves: Array, host: Colour, walls: set[int]) -> Array:
    """The forward moves of the deepest marbles that have one, once the home is crowded."""
    to_tip, board = np.array(host.to_tip), turn.game.board
    depth = np.maximum(to_tip[list(host.home)].max() + 1 - to_tip, 0)
    steps = sum(depth[hole] for hole in host.home if board[hole] in turn.game.colours_to_move)
    if steps * len(walls & host.home) < CROWDING:
        return moves[:0]
    depths = depth[turn.origin[moves]] * (turn.gain[moves] > 0)
    return moves[np.flatnonzero(depths == max(depths.max(), 1))]


def _ways_out(layout: Layout, host: Colour, walls: set[int], origin: int) -> int:
    """Routes from a hole out of this home that share no landing, up to `ENOUGH_WAYS`.

    The rival needs at least so many moves to cut them all.
    """
    if origin not in host.home:
        return ENOUGH_WAYS
    barred = {origin, *walls}
    for ways in range(ENOUGH_WAYS):
        route = _shortest_route(layout, host, barred, origin)
        if not route:
            return ways
        barred.update(route)
    return ENOUGH_WAYS


def _shortest_route(layout: Layout, host: Colour, barred: set[int], origin: int) -> list[int]:
    reach, seen, routes = _reach(layout), set(barred), deque([[origin]])
    while routes:
        route = routes.popleft()
        for landing in reach[route[-1]]:
            if landing not in seen:
                if landing not in host.home:
                    return [*route, landing]
                seen.add(landing)
                routes.append([*route, landing])
    return []


@cache
def _reach(layout: Layout) -> list[list[int]]:
    """By hole: where a step or hop lands. With nothing to hop, two steps lead to the same hole."""
    return [
        [landing for ray in star.rays(hole) for landing in ray[:2] if landing in layout.holes]
        for hole in star.HOLES
    ]
