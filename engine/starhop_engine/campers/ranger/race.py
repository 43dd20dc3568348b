"""One turn of a race, set up for a search."""

from abc import ABC, abstractmethod

import numpy as np

from starhop_engine.campers.compiled.generator import generate
from starhop_engine.campers.compiled.jit import Array, machine_code
from starhop_engine.campers.ranger.courses import course_of, weights_for
from starhop_engine.campers.ranger.network import MOVE, look_at
from starhop_engine.campers.ranger.search import Search, first_sight
from starhop_engine.campers.turn import Turn

WORK = 12_000_000
"""For one move at `think=1`: about a quarter of a second."""
# The network cannot know that a colour will be left without ladders while its seat runs another.
# So one counts for this much more with each step that it lags behind its seat's average.
URGENCY = 0.028


class Race(ABC):
    def __init__(self, turn: Turn, prize: int) -> None:
        self.turn, self.work = turn, int(WORK * turn.think)
        self.search = search = Search.zeroed()
        search.seat, search.prize, search.key = turn.seat, prize, turn.dice.getrandbits(62)
        search.position = turn.position
        search.network.weights[:] = weights_for(course_of(turn.game.layout))
        look_at(search.network, search.position)
        own = list(turn.game.colours_to_move)
        distances = search.network.distance[own]
        search.network.urgency[own] = MOVE * np.expm1(URGENCY * (distances - distances.mean()))
        machine_code(generate)(search.position, turn.seat, search.lists[0])
        search.weight[: turn.game.seats] = np.rint(MOVE * self._rivalries())
        search.weight[list(turn.game.layout.partners(turn.seat))] = -MOVE

    @abstractmethod
    def choose(self, moves: Array) -> int:
        """The best of these moves."""

    @abstractmethod
    def _rivalries(self) -> Array:
        """By seat: what a move lost by that seat is worth, in moves of ranger's own."""

    def _first_sight(self, moves: Array) -> Array:
        values = np.zeros_like(moves)
        first_sight(self.search, moves, values)
        return values
