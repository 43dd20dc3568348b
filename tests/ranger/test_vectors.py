"""The network's innermost loop, against the same sum in numpy."""

import numba
import numpy as np

from starhop_engine.campers.ranger.network import UNIT_ONE, UNITS
from starhop_engine.campers.ranger.vectors import read_out


def test_the_vector_sum_is_the_plain_sum_at_any_alignment():
    vector_sum = numba.njit(lambda a, b, c, d: read_out(a, b, c, d, UNITS, UNIT_ONE))
    dice = np.random.default_rng(1)
    for offset in range(8):
        rows = dice.integers(-300, 300, (3, offset + UNITS), np.int16)[:, offset:]
        output = dice.integers(-127, 128, UNITS, np.int16)
        levels = (rows[0] + rows[1] - rows[2]).clip(0, UNIT_ONE).astype(np.int64)
        assert vector_sum(*rows, output) == (output * levels**2).sum()
