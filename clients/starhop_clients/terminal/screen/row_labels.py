"""The names of each row's first and last holes, just off the board and in line with the row."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from starhop_engine import hole_name, star


class RowLabel(NamedTuple):
    x: int
    y: int
    text: str
    row: int


def row_labels(
    spots: Mapping[int, tuple[int, int]], width: int, height: int, across: int, down: int
) -> list[RowLabel]:
    """`spots` is by hole. Where space is short, a row gets its letter and its last number alone."""
    (x, y), (next_x, next_y) = spots[star.CENTRE], spots[star.CENTRE + 1]
    way_x, way_y = (next_x > x) - (next_x < x), (next_y > y) - (next_y < y)
    taken = set(spots.values())
    labels: list[RowLabel] = []

    def places(hole: int, way: int, text: str) -> Iterator[tuple[int, int]]:
        x, y = spots[hole]
        lines = (down + 1) // 2
        if way_y and 0 <= y + way * way_y * lines < height:
            middle = x + way * way_x * across * lines // down
            yield middle - (len(text) - (way * way_x > 0)) // 2, y + way * way_y * lines
            return
        # Only a lone letter may be where the ring around a marble would cover it.
        for gap in (across + 1, 2, 1)[: 3 if text.isalpha() else 2]:
            yield (x + gap if way * way_x > 0 else x - gap - len(text) + 1), y

    def put(hole: int, way: int, texts: list[str]) -> bool:
        for text in texts:
            for x, y in places(hole, way, text):
                cells = {(at, y) for at in range(x, x + len(text))}
                if 0 <= x <= width - len(text) and 0 <= y < height and not cells & taken:
                    labels.append(RowLabel(x, y, text, star.row(hole)))
                    taken.update(cells, [(x - 1, y), (x + len(text), y)])
                    return True
        return False

    rows = [holes for row in star.ROWS if (holes := [hole for hole in row if hole in spots])]
    is_cramped = across == 1 and way_y
    far_ends = []
    for holes in rows:
        first, last = hole_name(holes[0]), hole_name(holes[-1])
        if not put(holes[0], -1, [first[0]] if is_cramped else [first, first[0]]):
            put(holes[-1], 1, [last, last[0]])
        elif len(holes) > 1:
            far_ends.append(holes[-1])
    # These come second, so that none takes the place of a row's only label.
    for hole in far_ends:
        name = hole_name(hole)
        put(hole, 1, [name[1:]] if is_cramped else [name, name[1:]])
    return labels
