"""The validator: judges one move from the geometry alone, and says what is wrong with it."""

from collections.abc import Collection
from functools import cache

from starhop_engine import star
from starhop_engine.errors import IllegalMove
from starhop_engine.layout import Colour, Layout
from starhop_engine.notation import hole_name
from starhop_engine.refusals import at_hole, no_such_hole, on_the_way
from starhop_engine.sentences import Sentence
from starhop_engine.star import Board, Path


def check_path(
    layout: Layout, board: Board, yours: Collection[int], path: Path, *, unfinished: bool = False
) -> Path:
    """Return the holes that a path captures on, or raise `IllegalMove`.

    An unfinished path is a chain so far: it may be its origin alone, but never a step.
    """
    if not layout.holes.issuperset(path):
        hole = next(hole for hole in path if hole not in layout.holes)
        if hole in star.HOLES:
            raise at_hole("off_board", hole)
        raise IllegalMove(no_such_hole(hole), "off_board")
    origin = path[0]
    number = board[origin]
    if number is None:
        raise at_hole("no_marble", origin)
    if number not in yours:
        raise at_hole("not_yours", origin)
    if len(path) == 1 and not unfinished:
        raise at_hole("no_landing", origin)

    colour = layout.colours[number]
    start, landed, emptied = origin, [origin], [origin]
    for end in path[1:]:
        if end in landed:
            raise at_hole("been_there", end)
        if board[end] is not None and end not in emptied:
            raise at_hole("hole_taken", end)
        way = star.BETWEEN[start].get(end)
        if way is None:
            raise on_the_way("not_straight", end, start, end)
        if way:
            over = _pivot(layout, board, emptied, start, way, end)
            if board[over] in colour.prey:
                emptied.append(over)
        elif unfinished or len(path) > 2:
            raise on_the_way("step_in_chain", end, start, end)
        if start in colour.fence and end not in colour.fence:
            raise at_hole("leaves_home", end)
        landed.append(start := end)
    return tuple(emptied[1:])


def boxed_in(colour: Colour, hole: int) -> str:
    """What to tell someone who picks up a marble that cannot move."""
    return _boxed_in(hole, hole in colour.fence)


@cache  # Every list of legal moves asks this about each marble that is stuck.
def _boxed_in(hole: int, is_fenced: bool) -> Sentence:
    if is_fenced:
        return Sentence(
            "The marble on {hole} is boxed in, with no free step or hop inside its home, "
            "where it has to stay.",
            hole=hole_name(hole),
        )
    return Sentence(
        "The marble on {hole} is boxed in, with no free step or hop.", hole=hole_name(hole)
    )


def _pivot(
    layout: Layout, board: Board, emptied: list[int], start: int, way: Path, end: int
) -> int:
    """The hole of the one marble that a hop crosses. `emptied` is the origin, then the captures."""
    if len(way) > 1 and not layout.rules.super_hops:
        raise on_the_way("too_far", end, start, end)
    if len(way) % 2 == 0:
        raise on_the_way("uneven_hop", end, start, end)
    over = way[len(way) // 2]
    if over == emptied[0]:
        raise at_hole("origin_is_empty", over)
    if board[over] is None or over in emptied:
        raise on_the_way("nothing_to_hop", over, start, end)
    for hole in way:
        if hole != over and board[hole] is not None and hole not in emptied:
            raise at_hole("way_blocked", hole)
    return over
