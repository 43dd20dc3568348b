"""How hard it is for one marble to get somewhere while the others stand still."""

from collections.abc import Container, Sequence
from functools import cache
from heapq import heappop, heappush
from typing import NamedTuple, TypeAlias

from starhop_engine.game import Game
from starhop_engine.layout import Layout
from starhop_engine.star import HOLES, Board, Path

# A route costs one for each step or hop, and this for each landing that another colour holds.
_BLOCKED = 100
_NO_ROUTE = 100 * _BLOCKED

_EVERYWHERE = frozenset(HOLES)

_Leg: TypeAlias = tuple[int, int]
"""A landing, and the hole that must hold a marble: the one hopped, or `_STEP`."""
_STEP = -1


class _Route(NamedTuple):
    cost: int
    depends_on: Container[int]
    """A move that neither begins nor ends on one of these holes leaves it as many blockers."""


def count_blockers(game: Game, seat: int, paths: Sequence[Path]) -> list[int]:
    """By move: the marbles that then bar other colours' ways out of this side's homes."""
    layout, board = game.layout, game.board
    counts = [0] * len(paths)
    for host in layout.side_colours(seat):
        home = layout.colours[host].home
        outside = _EVERYWHERE - home
        for guest in (hole for hole in home if _is_astray(layout, board[hole], hole)):
            way_out = _cheapest_route(layout, board, guest, outside)
            for index, path in enumerate(paths):
                if path[0] == guest:
                    continue
                route = way_out
                if path[0] in route.depends_on or path[-1] in route.depends_on:
                    route = _cheapest_route(layout, _after(board, path), guest, outside)
                counts[index] += route.cost // _BLOCKED
        # The marble that moves can be a guest too.
        for index, path in enumerate(paths):
            if path[-1] in home and _is_astray(layout, board[path[0]], path[-1]):
                route = _cheapest_route(layout, _after(board, path), path[-1], outside)
                counts[index] += route.cost // _BLOCKED
    return counts


def shorten_way_home(game: Game, paths: Sequence[Path]) -> list[bool]:
    """By move: whether it shortens its colour's routes to the home holes that it lacks."""
    layout, board = game.layout, game.board
    numbers = [board[path[0]] or 0 for path in paths]
    before = {number: _way_home(layout, board, number) for number in set(numbers)}
    return [
        _way_home(layout, _after(board, path), number) < before[number]
        for path, number in zip(paths, numbers, strict=True)
    ]


def _is_astray(layout: Layout, held: int | None, hole: int) -> bool:
    """Homes touch on the diamond, and a marble in its own has no reason to leave another's."""
    return held is not None and hole not in layout.colours[held].home


def _after(board: Board, path: Path) -> Board:
    holes = list(board)
    holes[path[0]], holes[path[-1]] = None, board[path[0]]
    return tuple(holes)


def _way_home(layout: Layout, board: Board, number: int) -> int:
    home = layout.colours[number].home
    lacking = {hole for hole in home if board[hole] != number}
    still_out = (hole for hole, held in enumerate(board) if held == number and hole not in home)
    return sum(_cheapest_route(layout, board, hole, lacking).cost for hole in still_out)


def _cheapest_route(layout: Layout, board: Board, origin: int, goals: Container[int]) -> _Route:
    """Dijkstra's search from a marble to the nearest goal."""
    number = board[origin] or 0
    legs = _legs(layout, number)
    costs = {origin: 0}
    queue: list[tuple[int, int, Path]] = [(0, origin, ())]
    while queue:
        cost, hole, used = heappop(queue)
        if hole in goals:
            # A free route stays free while its own holes are left alone. A blocked one may also be
            # bettered from any hole that the search has looked at.
            if cost >= _BLOCKED:
                used = tuple(other for seen in costs for leg in legs[seen] for other in leg)
            return _Route(cost, frozenset(used))
        if cost > costs[hole]:
            continue
        for landing, over in legs[hole]:
            if over != _STEP and board[over] is None:
                continue
            held = board[landing]
            onward = cost + (1 if held is None or held == number else _BLOCKED)
            if onward < costs.get(landing, _NO_ROUTE):
                costs[landing] = onward
                heappush(queue, (onward, landing, (*used, landing, over)))
    return _Route(_NO_ROUTE, _EVERYWHERE)


@cache
def _legs(layout: Layout, number: int) -> list[list[_Leg]]:
    """By hole: the steps and short hops that lose no ground, since nobody goes round backwards."""
    colour, legs = layout.colours[number], []
    for hole in HOLES:
        steps = [(landing, _STEP) for landing in colour.steps[hole]]
        hops = [(landing, over) for over, landing, way in colour.hops[hole] if len(way) == 1]
        legs.append([leg for leg in steps + hops if colour.to_tip[leg[0]] <= colour.to_tip[hole]])
    return legs
