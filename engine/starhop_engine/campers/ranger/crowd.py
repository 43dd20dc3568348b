"""A race among three sides or more: heats between the likeliest moves, the worse half dropping."""

import numpy as np

from starhop_engine.campers.compiled.jit import Array
from starhop_engine.campers.ranger.futures import Futures, try_futures
from starhop_engine.campers.ranger.network import MOVE, TO_MOVE, moves_left
from starhop_engine.campers.ranger.race import Race
from starhop_engine.campers.ranger.search import make, outcome, unmake
from starhop_engine.campers.turn import Turn

FIELDS = (16, 8, 4, 2)
"""How many moves each heat compares."""
# `Futures` says what these four mean.
WIDTHS = (3, 2, 1)
MARGIN = 0.6 * MOVE
HASTE = 0.15 * MOVE
WHIM = 0.3 * MOVE
# Small, or the few futures that reach an end would drown all the others.
WIN = 2 * MOVE

RIVALRY = 0.8
"""Shared among the rivals, most going to whoever leads."""
# A rival's share falls by a factor of e for so many moves behind: this part of the race, plus this.
SPREAD, LEAST_SPREAD = 0.1, 0.7


class Crowd(Race):
    def __init__(self, turn: Turn) -> None:
        super().__init__(turn, WIN)
        self._futures = futures = Futures.zeroed()
        futures.turns, futures.widths[: len(WIDTHS)] = len(WIDTHS), WIDTHS
        futures.margin, futures.haste, futures.whim = MARGIN, HASTE, WHIM
        futures.number = turn.dice.getrandbits(32)

    def choose(self, moves: Array) -> int:
        totals = self._first_sight(moves)
        # Averages could put off a sure finish for the pleasure of hindering the leader.
        if self._finishes(likeliest := int(moves[totals.argmax()])):
            return likeliest
        for size in FIELDS:
            ahead = np.argsort(-totals, kind="stable")[:size]
            moves, totals = moves[ahead], totals[ahead]
            self._run_heat(moves, totals)
        return int(moves[totals.argmax()])

    def cost(self, played: int, chosen: int) -> float:
        totals = np.zeros(2, np.int64)
        futures = self._run_heat(np.array([chosen, played]), totals)
        return float(totals[0] - totals[1]) / futures / MOVE

    def _rivalries(self) -> Array:
        game, search = self.turn.game, self.search
        layout = game.layout
        needs = np.zeros(layout.sides)
        for number, colour in layout.colours.items():
            estimate = moves_left(search.network, search.position, number, TO_MOVE)
            needs[colour.seat % layout.sides] += estimate / MOVE
        is_rival = np.array([place is None for place in game.places[: layout.sides]])
        # A seat that has resigned only gets out of the way.
        is_rival &= game.places[self.turn.seat] is None
        is_rival[self.turn.seat % layout.sides] = False
        shares = np.zeros(layout.sides)
        if is_rival.any():
            lead = needs[is_rival].min()
            shares[is_rival] = np.exp((lead - needs[is_rival]) / (LEAST_SPREAD + SPREAD * lead))
            shares *= RIVALRY / shares.sum()
        return np.resize(shares, game.seats)

    def _finishes(self, move: int) -> bool:
        search, seat = self.search, self.turn.seat
        make(search, 0, seat, move)
        ending = outcome(search, seat)
        unmake(search, 0, seat, move)
        return ending > 0

    def _run_heat(self, moves: Array, totals: Array) -> int:
        """Add to each move's total, and return the number of futures that each was tried in."""
        self.search.work_left = self.work // len(FIELDS)
        return try_futures(self.search, self._futures, moves, totals)
