"""Handing out places. A seat shares its place with its partner; None is a place not yet decided."""

from collections.abc import Callable
from typing import TypeAlias

from starhop_engine.layout import Layout

Places: TypeAlias = tuple[int | None, ...]


def unplaced(layout: Layout, places: Places) -> list[int]:
    """The first seat of each side that is still competing."""
    return [side for side in range(layout.sides) if places[side] is None]


def give_best(layout: Layout, places: Places, seat: int) -> Places:
    return _give(layout, places, seat, min(_free(layout, places)))


def give_worst(layout: Layout, places: Places, seat: int) -> Places:
    return _give(layout, places, seat, max(_free(layout, places)))


def give_rest(layout: Layout, places: Places, score: Callable[[int], int]) -> Places:
    """Place everyone left, lowest score first. Ties are placed 1, 1, 3."""
    free = _free(layout, places)
    scores = {side: score(side) for side in unplaced(layout, places)}
    for side, own in scores.items():
        places = _give(layout, places, side, free[sum(other < own for other in scores.values())])
    return places


def _free(layout: Layout, places: Places) -> list[int]:
    return [place for place in range(1, layout.sides + 1) if place not in places]


def _give(layout: Layout, places: Places, seat: int, place: int) -> Places:
    partners = layout.partners(seat)
    return tuple(place if other in partners else held for other, held in enumerate(places))
