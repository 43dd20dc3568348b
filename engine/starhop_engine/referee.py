"""The validator: judges one move from the geometry alone, and says what is wrong with it."""

from collections.abc import Collection

from starhop_engine import star
from starhop_engine.errors import IllegalMove
from starhop_engine.layout import Layout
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
    for hole in path:
        if hole not in star.HOLES:
            raise IllegalMove(f"There is no hole {hole}. They go from 0 to 120.", "off_board")
        if hole not in layout.holes:
            raise _refusal("off_board", hole)
    origin = path[0]
    number = board[origin]
    if number is None:
        raise _refusal("no_marble", origin)
    if number not in yours:
        raise _refusal("not_yours", origin)
    if len(path) == 1 and not unfinished:
        raise _refusal("no_landing", origin)

    colour = layout.colours[number]
    now = list(board)
    now[origin] = None
    captured = []
    for index in range(1, len(path)):
        start, end = path[index - 1], path[index]
        if end in path[:index]:
            raise _refusal("been_there", end)
        if now[end] is not None:
            raise _refusal("hole_taken", end)
        if star.between(start, end) != ():
            over = _pivot(now, origin, start, end, layout.rules.super_hops)
            if now[over] in colour.prey:
                now[over] = None
                captured.append(over)
        elif unfinished or len(path) > 2:
            raise _refusal("step_in_chain", end, start, end)
        if start in colour.fence and end not in colour.fence:
            raise _refusal("leaves_home", end)
    return tuple(captured)


def _pivot(board: list[int | None], origin: int, start: int, end: int, super_hops: bool) -> int:
    """The hole of the one marble that a hop crosses."""
    way = star.between(start, end)
    if way is None:
        raise _refusal("not_straight", end, start, end)
    if len(way) > 1 and not super_hops:
        raise _refusal("too_far", end, start, end)
    if len(way) % 2 == 0:
        raise _refusal("uneven_hop", end, start, end)
    over = way[len(way) // 2]
    if board[over] is None:
        raise _refusal("origin_is_empty" if over == origin else "nothing_to_hop", over, start, end)
    for hole in way:
        if hole != over and board[hole] is not None:
            raise _refusal("way_blocked", hole)
    return over


def _refusal(rule: str, here: int, start: int = 0, end: int = 0) -> IllegalMove:
    names = {"here": hole_name(here), "start": hole_name(start), "end": hole_name(end)}
    return IllegalMove(_SENTENCES[rule].format_map(names), rule, here)
