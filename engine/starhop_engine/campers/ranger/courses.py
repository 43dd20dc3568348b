"""The learned weights: one set for each course, which is a board and how crowded it is."""

from functools import cache
from pathlib import Path

import numpy as np

from starhop_engine import star
from starhop_engine.campers.compiled.jit import Array
from starhop_engine.campers.compiled.position import OFF
from starhop_engine.campers.ranger.network import INPUTS, ROWS
from starhop_engine.layout import Layout

WEIGHTS_FILE = Path(__file__).with_name("weights.npz")
WEIGHTS_FORMAT = 1

_FLIPPED = [hole for row in star.ROWS for hole in reversed(row)]
MIRRORED_ROWS = np.array([*_FLIPPED, *(OFF + hole for hole in _FLIPPED), *range(INPUTS, ROWS)])
"""For each row of the weights, the one that it becomes when left and right are swapped."""


def course_of(layout: Layout) -> str:
    rules = layout.rules
    board = f"star{len(layout.colours)}" if rules.board == "star" else rules.board
    return ("fifteen" if rules.marbles == 15 else board) + "_super_hops" * rules.super_hops


def unfolded(half: Array) -> Array:
    """Every hidden unit has a mirror image, so only half of them are learned and stored."""
    return np.hstack([half, half[MIRRORED_ROWS]])


@cache
def weights_for(course: str) -> Array:
    with np.load(WEIGHTS_FILE) as stored:
        if stored["format"] != WEIGHTS_FORMAT:
            raise RuntimeError(f"{WEIGHTS_FILE} is from another version. Install Starhop again.")
        return unfolded(stored[course])
