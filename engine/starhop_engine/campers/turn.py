"""One turn as a camper sees it: the position, and every move as a row of a few arrays."""

from random import Random

import numpy as np

from starhop_engine import star
from starhop_engine.campers.compiled.jit import Array
from starhop_engine.campers.compiled.position import OFF, position_of
from starhop_engine.game import Game

# Under `capture`, a marble taken counts as a gain of so many steps.
CAPTURE_GAIN = 10
MOST_THINK = 1000.0

DISTANCES = np.array([[star.distance(a, b) for b in star.HOLES] for a in star.HOLES])


class Turn:
    """Of a seat that can move. A move indexes `paths`, and arrays such as `end` and `gain`."""

    def __init__(self, game: Game, seat: int, seed: int, think: float) -> None:
        self.game, self.seat = game, seat
        self.think = min(think, MOST_THINK) if think > 0 else 0.0
        self.position = position = position_of(game)
        # The position is part of the seed, so that one seed can serve a whole game.
        self.dice = Random(f"{seed:x} {game.stalled_turns} {position.hole.tobytes().hex()}")

        self.paths = paths = game.legal_moves()
        """In the order of the searches' generator, so that a move has one index in both."""
        self.everything = np.arange(len(paths))
        self.colour = np.array([game.board[path[0]] for path in paths])
        self.origin = np.array([path[0] for path in paths])
        self.end = np.array([path[-1] for path in paths])
        self.captured = np.zeros(len(paths), np.int64)
        if game.rules.capture:
            bits = position.board.tolist()
            self.captured[:] = [sum(bits[hole] for hole in game.check(path)) for path in paths]

        self.steps_left = self._steps_to_prey() if game.rules.capture else position.to_tip
        """By colour and hole: steps to the tip or, under `capture`, to the nearest prey."""
        self.gain = (
            self.steps_left[self.colour, self.origin]
            - self.steps_left[self.colour, self.end]
            + CAPTURE_GAIN * np.bitwise_count(self.captured).astype(np.int64)
        )

    def any_of(self, moves: Array) -> int:
        return int(moves[self.dice.randrange(len(moves))])

    def best_of(self, moves: Array, scores: Array, tie: float = 0.0) -> int:
        """The move with the highest score, or at random any that is within `tie` of it."""
        return self.any_of(moves[scores >= scores.max() - tie])

    def _steps_to_prey(self) -> Array:
        steps = np.zeros((6, OFF + 1), np.int64)
        for number, colour in self.game.layout.colours.items():
            if prey := [hole for hole, held in enumerate(self.game.board) if held in colour.prey]:
                steps[number, :OFF] = DISTANCES[prey].min(axis=0)
        return steps
