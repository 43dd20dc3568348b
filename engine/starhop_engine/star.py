"""The geometry of the 121-hole star, whatever is played on it."""

from collections.abc import Mapping
from functools import cache
from typing import TypeAlias

Path: TypeAlias = tuple[int, ...]
"""A move as the holes that its marble visits, origin first. A pass is empty."""

Board: TypeAlias = tuple[int | None, ...]
"""The colour of the marble on each of the 121 holes, or None."""

# Axial coordinates (q, r) in reading order. The star is two overlaid triangles.
COORDINATES = tuple(
    (q, r)
    for r in range(-8, 9)
    for q in range(-8, 9)
    if max(q, r, -q - r) <= 4 or min(q, r, -q - r) >= -4
)
HOLES = range(len(COORDINATES))
ROWS = tuple(tuple(h for h in HOLES if COORDINATES[h][1] == r) for r in range(-8, 9))
CENTRE = 60

_HOLE_AT = {coordinates: hole for hole, coordinates in enumerate(COORDINATES)}
_DIRECTIONS = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0))


def distance(a: int, b: int) -> int:
    """The number of steps between two holes."""
    dq, dr = COORDINATES[a][0] - COORDINATES[b][0], COORDINATES[a][1] - COORDINATES[b][1]
    return max(abs(dq), abs(dr), abs(dq + dr))


def rotate(hole: int, sixths: int) -> int:
    """Where a hole lies once the board is turned clockwise by so many points."""
    q, r = COORDINATES[hole]
    for _ in range(sixths % 6):
        q, r = -r, q + r
    return _HOLE_AT[q, r]


def column(hole: int) -> int:
    """A hole's place across a drawing, 0 to 24. Neighbours in a row are two columns apart."""
    q, r = COORDINATES[hole]
    return 2 * q + r + 12


def row(hole: int) -> int:
    """A hole's place down a drawing, 0 to 16."""
    return COORDINATES[hole][1] + 8


@cache
def rays(hole: int) -> tuple[Path, ...]:
    """The holes in each of the six directions from a hole, nearest first."""
    q, r = COORDINATES[hole]
    lines = ([(q + n * dq, r + n * dr) for n in range(1, 13)] for dq, dr in _DIRECTIONS)
    return tuple(tuple(_HOLE_AT[at] for at in line if at in _HOLE_AT) for line in lines)


BETWEEN: tuple[Mapping[int, Path], ...] = tuple(
    {end: ray[:reach] for ray in rays(hole) for reach, end in enumerate(ray)} for hole in HOLES
)
"""`BETWEEN[a][b]` has the holes strictly between two holes, if a straight line joins them."""
