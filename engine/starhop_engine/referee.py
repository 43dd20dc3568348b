"""The validator: judges one move from the geometry alone, and says what is wrong with it."""

from collections.abc import Collection

from starhop_engine import star
from starhop_engine.errors import IllegalMove
from starhop_engine.layout import Colour, Layout
from starhop_engine.notation import hole_name
from starhop_engine.star import Board, Path

# {here} is the hole to blame; {start} and {end} are those of the step or hop.
_SENTENCES = {
    "off_board": "{here} is not part of this board. Stay on the holes that you can see.",
    "no_marble": "There is no marble on {here}. Pick up one of your own.",
    "not_yours": "The marble on {here} is not yours to move. Pick up one of your own.",
    "no_landing": "Say where the marble on {here} should go.",
    "been_there": "Your marble has already been on {here} this turn. Land on a new hole.",
    "hole_taken": "There is already a marble on {here}. Land on an empty hole.",
    "leaves_home": "In this game a marble that is home stays home, and {here} is outside it.",
    "step_in_chain": "{start} to {end} is a step. A move is one step or some hops, never both.",
    "not_straight": "{start} and {end} are not in a straight line. Each hop must go straight.",
    "too_far": "{end} is too far from {start}. Step next door, or hop over one marble beside you.",
    "uneven_hop": "{start} to {end} has no middle hole. Land as far behind a marble as you began.",
    "nothing_to_hop": "There is no marble on {here} to hop over on the way from {start} to {end}.",
    "origin_is_empty": "Your marble has left {here}, so there is nothing there to hop over.",
    "way_blocked": "The marble on {here} is in the way. A hop crosses one marble only.",
}


def check_path(
    layout: Layout, board: Board, yours: Collection[int], path: Path, *, unfinished: bool = False
) -> Path:
    """Return the holes that a path captures on, or raise `IllegalMove`.

    An unfinished path is a chain so far: it may be its origin alone, but never a step.
    """
    if not layout.holes.issuperset(path):
        hole = next(hole for hole in path if hole not in layout.holes)
        if hole in star.HOLES:
            raise _refusal("off_board", hole)
        raise IllegalMove(f"There is no hole {hole}. They go from 0 to 120.", "off_board")
    origin = path[0]
    number = board[origin]
    if number is None:
        raise _refusal("no_marble", origin)
    if number not in yours:
        raise _refusal("not_yours", origin)
    if len(path) == 1 and not unfinished:
        raise _refusal("no_landing", origin)

    colour = layout.colours[number]
    start, landed, emptied = origin, [origin], [origin]
    for end in path[1:]:
        if end in landed:
            raise _refusal("been_there", end)
        if board[end] is not None and end not in emptied:
            raise _refusal("hole_taken", end)
        way = star.BETWEEN[start].get(end)
        if way is None:
            raise _refusal("not_straight", end, start, end)
        if way:
            over = _pivot(layout, board, emptied, start, way, end)
            if board[over] in colour.prey:
                emptied.append(over)
        elif unfinished or len(path) > 2:
            raise _refusal("step_in_chain", end, start, end)
        if start in colour.fence and end not in colour.fence:
            raise _refusal("leaves_home", end)
        landed.append(start := end)
    return tuple(emptied[1:])


def boxed_in(colour: Colour, hole: int) -> str:
    """What to tell someone who picks up a marble that cannot move."""
    stays = " inside its home, where it has to stay" if hole in colour.fence else ""
    return f"The marble on {hole_name(hole)} is boxed in, with no free step or hop{stays}."


def _pivot(
    layout: Layout, board: Board, emptied: list[int], start: int, way: Path, end: int
) -> int:
    """The hole of the one marble that a hop crosses. `emptied` is the origin, then the captures."""
    if len(way) > 1 and not layout.rules.super_hops:
        raise _refusal("too_far", end, start, end)
    if len(way) % 2 == 0:
        raise _refusal("uneven_hop", end, start, end)
    over = way[len(way) // 2]
    if board[over] is None or over in emptied:
        rule = "origin_is_empty" if over == emptied[0] else "nothing_to_hop"
        raise _refusal(rule, over, start, end)
    for hole in way:
        if hole != over and board[hole] is not None and hole not in emptied:
            raise _refusal("way_blocked", hole)
    return over


def _refusal(rule: str, here: int, start: int = 0, end: int = 0) -> IllegalMove:
    names = {"here": hole_name(here), "start": hole_name(start), "end": hole_name(end)}
    return IllegalMove(_SENTENCES[rule].format_map(names), rule, here)
