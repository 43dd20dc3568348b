"""Where each hole lies on the screen, for a board turned one way in a space of one size."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from starhop_clients.terminal.screen.row_labels import RowLabel, row_labels
from starhop_engine import star
from starhop_engine.layout import Layout

# Cells across from a hole to the one diagonally next to it, and lines down.
_SCALES = ((5, 4), (4, 3), (3, 2), (2, 2), (2, 1), (1, 1))
_PLAQUE_WIDTHS, _PLAQUE_LINES = (16, 9), 2
_PLAQUE_STRAY = 4
"""How many lines from its point a name may be."""


class Spot(NamedTuple):
    x: int
    y: int


class Plaque(NamedTuple):
    """The space for a colour's name and, below that, a note."""

    x: int
    y: int
    width: int


@lru_cache(maxsize=16)
def grid_for(layout: Layout, bottom: int, width: int, height: int) -> "Grid":
    """The largest that fits, with room for the names if any has. `bottom` is a colour."""
    grids = [Grid(layout, bottom, width, height, scale) for scale in _SCALES]
    # The last scale is too cramped for rings, so it is only for when nothing else fits.
    fitting = [grid for grid in grids[:-1] if grid.fits and grid.names_every_row] or grids[-1:]
    return next((grid for grid in fitting if len(grid.plaques) == len(layout.colours)), fitting[0])


class Grid:
    def __init__(
        self, layout: Layout, bottom: int, width: int, height: int, scale: tuple[int, int]
    ) -> None:
        self.width, self.height = width, height
        self.across, self.down = scale
        turned = {hole: star.rotate(hole, -bottom) for hole in sorted(layout.holes)}
        self.spots = {
            hole: Spot(
                (width - 1) // 2 + (star.column(at) - star.column(star.CENTRE)) * self.across,
                (height - 1) // 2 + (star.row(at) - star.row(star.CENTRE)) * self.down,
            )
            for hole, at in turned.items()
        }
        self.fits = all(x > 0 and y >= 0 for x, y in self.spots.values())
        self.corners = {n: self.spots[star.rotate(c.tip, 3)] for n, c in layout.colours.items()}
        """The outermost hole of each colour's start."""

    @cached_property
    def ground(self) -> dict[int, range]:
        """The cells that the board covers, by line."""
        return dict(self._ground())

    @cached_property
    def row_labels(self) -> list[RowLabel]:
        return row_labels(self.spots, self.width, self.height, self.across, self.down)

    @property
    def names_every_row(self) -> bool:
        return {label.row for label in self.row_labels} == set(map(star.row, self.spots))

    @cached_property
    def plaques(self) -> dict[int, Plaque]:
        """By colour. All are narrow if wide ones would leave a colour without."""
        placed = self._place_plaques(_PLAQUE_WIDTHS)
        if len(placed) == len(self.corners):
            return placed
        return max(placed, self._place_plaques(_PLAQUE_WIDTHS[-1:]), key=len)

    def hole_at(self, x: int, y: int) -> int | None:
        """Generous: anywhere on the board means the nearest hole."""
        if x not in self.ground.get(y, ()):
            return None
        return min(
            self.spots, key=lambda h: abs(self.spots[h].x - x) + 2 * abs(self.spots[h].y - y)
        )

    def beside(self, hole: int, way: int) -> int:
        """The next hole to the right (1) or the left (-1), or this one at the edge."""
        x, y = self.spots[hole]
        wanted = Spot(x + 2 * way * self.across, y)
        return next((other for other, spot in self.spots.items() if spot == wanted), hole)

    def below(self, hole: int, way: int, x: int) -> int:
        """The hole nearest to `x` in the next row down (1) or up (-1), or this one at the edge."""
        y = self.spots[hole].y + way * self.down
        row = [other for other, spot in self.spots.items() if spot.y == y]
        return min(row, key=lambda h: (abs(self.spots[h].x - x), self.spots[h].x), default=hole)

    def _ground(self) -> Iterator[tuple[int, range]]:
        reach: dict[int, int] = {}
        middle = (self.width - 1) // 2
        for x, y in self.spots.values():
            reach[y] = max(reach.get(y, 0), x - middle)
        for y in range(min(reach), max(reach) + 1):
            past = (y - min(reach)) % self.down
            above, below = reach[y - past], reach.get(y - past + self.down, 0)
            if past and abs(below - above) > self.across:
                half = min(above, below) + self.across // 2  # Where a point meets the middle.
            else:
                half = above + (below - above) * past // self.down
            yield y, range(middle - half - self.across, middle + half + self.across + 1)

    def _place_plaques(self, widths: Sequence[int]) -> dict[int, Plaque]:
        placed: dict[int, Plaque] = {}
        for colour, corner in self.corners.items():
            near = self._plaques_near(corner, widths)
            if plaque := next((p for p in near if self._is_free(p, placed.values())), None):
                placed[colour] = plaque
        return placed

    def _is_free(self, plaque: Plaque, others: Iterable[Plaque]) -> bool:
        taken = [self.ground.get(plaque.y + line) for line in range(_PLAQUE_LINES)]
        taken += [range(p.x, p.x + p.width) for p in others if abs(p.y - plaque.y) < _PLAQUE_LINES]
        taken += [
            range(x, x + len(text))
            for x, y, text, _ in self.row_labels
            if 0 <= y - plaque.y < _PLAQUE_LINES
        ]
        return all(
            plaque.x + plaque.width < cells.start or plaque.x > cells.stop
            for cells in taken
            if cells
        )

    def _plaques_near(self, corner: Spot, widths: Sequence[int]) -> list[Plaque]:
        """The widest first, and of those the nearest."""

        def remoteness(plaque: Plaque) -> tuple[int, ...]:
            x, y, width = plaque
            gap = max(x - corner.x, corner.x - x - width + 1, 0) + 3 * abs(y - corner.y)
            return -width, gap, abs(x + width // 2 - corner.x), -x

        plaques = (
            Plaque(x, y, width)
            for width in widths
            for x in range(max(1, corner.x - 2 * width), corner.x + width)
            for y in range(max(0, corner.y - _PLAQUE_STRAY), corner.y + _PLAQUE_STRAY + 1)
            if x + width <= self.width and y + _PLAQUE_LINES <= self.height
        )
        return sorted(plaques, key=remoteness)
