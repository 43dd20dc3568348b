"""Scoring moves in a race: what a level values, and how far it looks."""

from dataclasses import dataclass
from functools import cache
from math import ceil, sqrt

import numpy as np

from starhop_engine import star
from starhop_engine.campers.compiled.generator import generate
from starhop_engine.campers.compiled.jit import Array, machine_code
from starhop_engine.campers.compiled.lookahead import Search, foresee, rate
from starhop_engine.campers.compiled.position import OFF, MoveList
from starhop_engine.campers.turn import Turn
from starhop_engine.layout import Layout


@dataclass(frozen=True, slots=True, kw_only=True)
class Outlook:
    """Weights are in steps."""

    hindmost: float = 0.0
    """On the square of a marble's steps left, so that a step counts most for the one behind."""
    centre: float = 0.0
    """On the square of its distance from the centre line, where the ladders are."""
    widths: tuple[int, ...] = ()
    """How many moves to try on each of its own turns, the best at first sight first."""
    rivalry: float = 0.0
    """On the average rival's progress."""
    patience: float = 0.9
    """What a gain is worth a turn later."""


def rate_moves(turn: Turn, moves: Array, outlook: Outlook) -> Array:
    """What each move brings at once."""
    cost, colours = _costs(turn, outlook), turn.colour[moves]
    scores: Array = cost[colours, turn.origin[moves]] - cost[colours, turn.end[moves]]
    return scores


def foresee_moves(turn: Turn, moves: Array, outlook: Outlook) -> tuple[Array, Array]:
    """The moves worth trying, and what each brings by the end of the look-ahead."""
    position, search = turn.position, _search(turn, outlook)
    lists = MoveList.several(search.turns * turn.game.seats)
    machine_code(generate)(position, turn.seat, lists[0])
    machine_code(rate)(position, search, lists[0])
    tried = moves[np.argsort(-lists[0].score[moves], kind="stable")[: search.widths[0]]]
    worth = machine_code(foresee)
    return tried, np.array([worth(position, search, lists, 0, 0, move) for move in tried])


def _search(turn: Turn, outlook: Outlook) -> Search:
    layout, search = turn.game.layout, Search.zeroed()
    search.cost[:] = _costs(turn, outlook)
    search.seat, search.turns = turn.seat, len(outlook.widths)
    share = sqrt(min(turn.think, 1))  # The work is mostly the product of the first two widths.
    search.widths[: search.turns] = [max(ceil(width * share), 1) for width in outlook.widths]
    search.rivalry = outlook.rivalry / (layout.sides - 1)
    search.patience = outlook.patience
    return search


def _costs(turn: Turn, outlook: Outlook) -> Array:
    """By colour and hole: how far a marble there is from the tip, as this outlook sees it."""
    steps = turn.steps_left.astype(np.float64)
    return steps + outlook.hindmost * steps**2 + outlook.centre * _off_centre(turn.game.layout)


@cache
def _off_centre(layout: Layout) -> Array:
    """By colour and hole: the squared distance from the line between the start and the home."""
    places = np.array([complex(q + r / 2, r * sqrt(3) / 2) for q, r in star.COORDINATES])
    squares = np.zeros((6, OFF + 1))
    for number, colour in layout.colours.items():
        across = (places * abs(places[colour.tip]) / places[colour.tip]).imag
        squares[number, :OFF] = across**2
    return squares
