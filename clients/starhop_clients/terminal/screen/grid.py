"""Where each hole lies on the screen, for a board turned one way in a space of one size."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from starhop_engine import star
from starhop_engine.layout import Layout

# Cells across from a hole to the one diagonally next to it, and lines down. The largest that fits.
_SCALES = ((5, 4), (4, 3), (3, 2), (2, 2), (2, 1), (1, 1))
PLAQUE_WIDTH, PLAQUE_HEIGHT = 16, 2


class Spot(NamedTuple):
    x: int
    y: int


class Grid:
    def __init__(self, layout: Layout, bottom: int, width: int, height: int) -> None:
        """`bottom` is the colour whose point is nearest the player."""
        turned = {hole: star.rotate(hole, -bottom) for hole in sorted(layout.holes)}
        columns = {hole: star.column(at) - star.column(star.CENTRE) for hole, at in turned.items()}
        rows = {hole: star.row(at) - star.row(star.CENTRE) for hole, at in turned.items()}
        wide, tall = 2 * max(columns.values()), 2 * max(rows.values())
        fitting = (s for s in _SCALES if wide * s[0] + 3 <= width and tall * s[1] + 1 <= height)
        self.across, self.down = next(fitting, _SCALES[-1])
        self.width, self.height = width, height
        self.spots = {
            hole: Spot(
                (width - 1) // 2 + columns[hole] * self.across,
                (height - 1) // 2 + rows[hole] * self.down,
            )
            for hole in turned
        }
        self.ground = dict(self._ground())
        """The cells that the board covers, by line."""
        self.plaques: dict[int, Spot] = {}
        """The top left of the space for each colour's name."""
        self.corners = {n: self.spots[star.rotate(c.tip, 3)] for n, c in layout.colours.items()}
        for colour, corner in self.corners.items():
            if (place := self._plaque_near(corner)) is not None:
                self.plaques[colour] = place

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

    def _plaque_near(self, corner: Spot) -> Spot | None:
        def is_free(place: Spot) -> bool:
            lines = (self.ground.get(place.y + line) for line in range(PLAQUE_HEIGHT))
            return all(
                not cells or place.x + PLAQUE_WIDTH < cells.start or place.x > cells.stop
                for cells in lines
            ) and all(
                abs(place.x - other.x) >= PLAQUE_WIDTH or abs(place.y - other.y) >= PLAQUE_HEIGHT
                for other in self.plaques.values()
            )

        def remoteness(place: Spot) -> tuple[int, int, int]:
            dx = max(place.x - corner.x, corner.x - place.x - PLAQUE_WIDTH + 1, 0)
            off_centre = abs(place.x + PLAQUE_WIDTH // 2 - corner.x)
            return dx + 3 * abs(place.y - corner.y), off_centre, -place.x

        places = (
            Spot(x, y)
            for x in range(max(1, corner.x - 2 * PLAQUE_WIDTH), corner.x + PLAQUE_WIDTH)
            for y in range(max(0, corner.y - 5), corner.y + 5)
            if x + PLAQUE_WIDTH <= self.width and y + PLAQUE_HEIGHT <= self.height
        )
        return next(filter(is_free, sorted(places, key=remoteness)), None)


grid_for = lru_cache(maxsize=16)(Grid)
