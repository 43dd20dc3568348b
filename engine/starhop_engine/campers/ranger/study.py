"""Training's second half: the gradient of the network's errors on what its games have taught."""

from typing import Annotated

import numpy as np

from starhop_engine.campers.compiled.jit import Array, Ints, Struct, compiled
from starhop_engine.campers.compiled.position import WALL
from starhop_engine.campers.ranger.network import BIAS, ROWS, UNITS

# Errors beyond so many moves count as no larger.
LARGEST_ERROR = 2.0


class Lesson(Struct):
    """One position as one colour saw it. Values are in moves."""

    colour: int
    when: int
    from_distance: float
    """The part of the estimate that is not the network's."""
    target: float
    is_detour: bool
    """Whether a poor move followed, so that the rest of the game says nothing about it."""
    count: int
    inputs: Annotated[Array, np.uint8, WALL]


class Pupil(Struct):
    """The network in floating point."""

    weights: Annotated[Array, np.float32, (ROWS, UNITS)]
    gradient: Annotated[Array, np.float32, (ROWS, UNITS)]
    hidden: Annotated[Array, np.float32, UNITS]


@compiled
def study(pupil: Pupil, lessons: list[Lesson], picks: Ints) -> None:
    """Add the gradient of these lessons' errors to the pupil's."""
    hidden, zero, one = pupil.hidden, np.float32(0), np.float32(1)
    for pick in picks:
        lesson = lessons[pick]
        output, output_gradient = pupil.weights[lesson.when], pupil.gradient[lesson.when]
        for unit in range(UNITS):
            hidden[unit] = pupil.weights[BIAS, unit]
        for at in range(lesson.count):
            row = pupil.weights[lesson.inputs[at]]
            for unit in range(UNITS):
                hidden[unit] += row[unit]
        estimate = lesson.from_distance
        for unit in range(UNITS):
            hidden[unit] = min(max(hidden[unit], zero), one)
        for unit in range(UNITS):
            estimate += hidden[unit] * hidden[unit] * output[unit]
        error = np.float32(min(max(estimate - lesson.target, -LARGEST_ERROR), LARGEST_ERROR))

        # From here on, `hidden` holds each unit's share of the blame.
        for unit in range(UNITS):
            level = hidden[unit]
            output_gradient[unit] += error * level * level
            hidden[unit] = (error + error) * level * output[unit] * np.float32(level < one)
        for at in range(lesson.count + 1):
            row = pupil.gradient[lesson.inputs[at] if at < lesson.count else BIAS]
            for unit in range(UNITS):
                row[unit] += hidden[unit]
