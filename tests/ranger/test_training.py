"""Self-play and the gradient, through the trainer that makes the weights."""

import numpy as np

from starhop_engine import Game
from starhop_engine.campers.ranger import courses
from starhop_engine.campers.ranger.network import MOVE, TO_MOVE, look_at, moves_left
from tests.ranger.test_network import network_for


def test_a_little_practice_teaches_that_a_crossing_takes_longer_than_its_steps_suggest(monkeypatch):
    # Importing compiles the trainer. At the top of the file, every xdist worker would do so.
    from benchmarks import ranger_training

    def opening_estimate(terms):
        stage = ranger_training.Stage(Game.new(), terms, None)
        half = ranger_training.learned(stage, {}, np.random.default_rng(1))
        network, position = network_for(stage.game)
        network.weights[:] = courses.unfolded(half)
        look_at(network, position)
        return moves_left(network, position, 0, TO_MOVE) / MOVE

    monkeypatch.setattr(ranger_training, "FRIENDLY_TERMS", 0)
    assert opening_estimate(0) < 26 < opening_estimate(12)
