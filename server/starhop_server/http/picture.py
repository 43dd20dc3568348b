"""A board as a PNG, in the page's shapes and colours: see board/drawing.js and styles/board.css.

It has no text, so it needs no fonts and can give no name away. Lengths are 40 to a hole.
"""

import io
import math
from collections.abc import Set
from functools import cache, lru_cache
from itertools import combinations
from typing import TypeAlias

from PIL import Image, ImageColor, ImageDraw, ImageOps

from starhop_engine import star
from starhop_engine.layout import Layout
from starhop_server.views.table import paints_by_colour

Size: TypeAlias = tuple[int, int]

_PAINTS = {
    "red": "#e53b32",
    "blue": "#2f82ee",
    "green": "#25a853",
    "yellow": "#fbd22b",
    "purple": "#a25be0",
    "orange": "#ff8a1c",
}
# Corners, as x and y in turn. Each paint has its shape, for those who cannot tell colours apart.
_EMBLEMS = {
    "red": "0 -9.5 2.7 -3.3 9.4 -2.7 4.4 1.8 5.8 8.4 0 5 -5.8 8.4 -4.4 1.8 -9.4 -2.7 -2.7 -3.3",
    "blue": "0 -9.5 7.5 0 0 9.5 -7.5 0",
    "green": "0 -9 8.5 5.5 -8.5 5.5",
    "yellow": "-6 -6 6 -6 6 6 -6 6",
    "purple": "-2 -8 2 -8 2 -2 8 -2 8 2 2 2 2 8 -2 8 -2 2 -8 2 -8 -2 -2 -2",
    "orange": "0 9 -7 2 -8 -3 -6 -6 -3 -6.5 0 -4 3 -6.5 6 -6 8 -3 7 2",
}
_PLAID = ((0, 56, "#b5532217"), (72, 76, "#35604a21"), (108, 112, "#35604a21"))
_SPACING = 40
_MARBLE_RADIUS = 16.5
_ROW_HEIGHT = _SPACING * math.sqrt(3) / 2
_BOARD_HEIGHT = 680
_LARGEST_ZOOM = 1.3
_COARSELY = Image.Resampling.NEAREST
_FINENESS = 2
"""Pillow draws jagged edges, so the board is drawn this much larger and then shrunk."""


@lru_cache(maxsize=32)
def png(layout: Layout, board: star.Board, paints: tuple[str, ...], size: Size) -> bytes:
    """From behind the first seat, on a blanket of this size."""
    image, painted = _empty_board(layout, paints, size).copy(), paints_by_colour(layout, paints)
    spots, scale = _spots(layout, size)
    for hole, (x, y) in spots.items():
        if (owner := board[hole]) is not None:
            marble = _marble(str(painted[owner]), scale)
            image.paste(marble, (round(x - marble.width / 2), round(y - marble.width / 2)), marble)
    image.save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def _spots(layout: Layout, size: Size) -> tuple[dict[int, tuple[float, float]], float]:
    """Each hole's pixel, with the first seat's way home straight up; and the pixels to a length."""
    tips = [layout.colours[number].tip for number in layout.seating[0]]
    ahead = _place(min(tips, key=lambda tip: sum(star.distance(tip, other) for other in tips)))
    scale = min(_LARGEST_ZOOM, 8 * _ROW_HEIGHT / abs(ahead)) * size[1] / _BOARD_HEIGHT
    turn = -1j * abs(ahead) / ahead
    pixels = {hole: complex(*size) / 2 + _place(hole) * turn * scale for hole in layout.holes}
    return {hole: (pixel.real, pixel.imag) for hole, pixel in pixels.items()}, scale


def _place(hole: int) -> complex:
    """From the centre, as a complex number, so that multiplying turns the board."""
    q, r = star.COORDINATES[hole]
    return complex((q + r / 2) * _SPACING, r * _ROW_HEIGHT)


@lru_cache(maxsize=4)
def _empty_board(layout: Layout, paints: tuple[str, ...], size: Size) -> Image.Image:
    fine = (size[0] * _FINENESS, size[1] * _FINENESS)
    image, (spots, scale) = _blanket(size).resize(fine, _COARSELY), _spots(layout, fine)
    pairs = [pair for pair in combinations(spots, 2) if star.distance(*pair) == 1]

    def fill(
        paint: str | Image.Image, holes: Set[int], width: int, opacity: float = 1, drop: int = 0
    ) -> None:
        """Thick lines between neighbours, with round ends, make any board's shape."""
        mask = Image.new("L", fine)
        draw, ink = ImageDraw.Draw(mask), round(255 * opacity)
        for a, b in pairs:
            if a in holes and b in holes:
                draw.line([spots[a], spots[b]], ink, round(width * scale))
        for hole in holes:
            draw.circle(spots[hole], max(0, width * scale / 2 - 1), ink)
        left, top, *_ = box = mask.getbbox() or (0, 0, *fine)
        mask = mask.crop(box)
        filling = paint if isinstance(paint, str) else paint.resize(mask.size, _COARSELY)
        image.paste(filling, (left, top + round(drop * scale)), mask)

    fill("#200e02", layout.holes, 78, opacity=0.2, drop=13)
    fill("#40230f", layout.holes, 70, drop=8)
    fill("#c08f5a", layout.holes, 70)
    walnut = ImageOps.colorize(Image.linear_gradient("L"), "#9c6a3f", "#653c21")
    fill(walnut, layout.holes, 64)
    painted = paints_by_colour(layout, paints)
    for number, colour in layout.colours.items():
        fill(_PAINTS[str(painted[number])], colour.start if colour.prey else colour.home, 42, 0.34)
    fill("#2b1405", layout.holes, 1, opacity=0.25)
    draw = ImageDraw.Draw(image, "RGBA")
    for x, y in spots.values():
        for drop, radius, shade in ((1.3, 10, "#ffe2b559"), (0, 10, "#190b03"), (2, 8, "#3a2010")):
            draw.circle((x, y + drop * scale), radius * scale, shade)
    return image.reduce(_FINENESS)


@cache
def _marble(paint: str, scale: float) -> Image.Image:
    """Lit from the upper left, and with its shadow."""
    side, scale = round(_SPACING * scale) * _FINENESS, scale * _FINENESS
    image, middle, radius = Image.new("RGBA", (side, side)), side / 2, _MARBLE_RADIUS * scale
    draw = ImageDraw.Draw(image)
    draw.circle((middle + scale, middle + 2.5 * scale), radius, "#00000059")

    colour = ImageColor.getrgb(_PAINTS[paint])
    bright, dark = (tuple((part + end) // 2 for part in colour) for end in (255, 0))
    light = Image.radial_gradient("L").resize(image.size, box=(44, 56, 256, 256))
    ball = Image.new("L", image.size)
    ImageDraw.Draw(ball).circle((middle, middle), radius, 255)
    image.paste(
        ImageOps.colorize(light, bright, dark, colour, whitepoint=190, midpoint=75), mask=ball
    )

    corners = [middle + float(length) * scale for length in _EMBLEMS[paint].split()]
    draw.polygon(corners, "#6b4300" if paint == "yellow" else "#fff")
    return image.reduce(_FINENESS)


def _blanket(size: Size) -> Image.Image:
    image = Image.new("RGB", size, "#eddcb8")
    draw = ImageDraw.Draw(image, "RGBA")
    for at in range(0, max(size), 128):
        for start, stop, colour in _PLAID:
            draw.rectangle((at + start, 0, at + stop - 1, size[1]), colour)
            draw.rectangle((0, at + start, size[0], at + stop - 1), colour)
    return image
