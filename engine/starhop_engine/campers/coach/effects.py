"""The plain facts about a move, from which every reason is drawn."""

from functools import cached_property
from itertools import pairwise
from math import sqrt
from statistics import median
from typing import NamedTuple

from starhop_engine import star
from starhop_engine.game import Game
from starhop_engine.moves import HopMap
from starhop_engine.star import Path

LADDER_HOPS = 2


class Chance(NamedTuple):
    """The best move that a colour has on some board, if the others stand still."""

    gain: int
    """Steps towards the tip or, under `capture`, marbles taken."""
    path: Path

    @property
    def is_ladder(self) -> bool:
        return self.gain > 0 and len(self.path) > LADDER_HOPS


class Effects:
    """Of a legal move that is not a pass."""

    def __init__(self, game: Game, path: Path) -> None:
        self.game, self.path, self.after = game, path, game.play(path)
        self.origin, self.end = path[0], path[-1]
        self.number = game.board[self.origin] or 0
        self.colour = colour = game.layout.colours[self.number]
        self.captured = game.check(path)
        self.gain = colour.to_tip[self.origin] - colour.to_tip[self.end]
        self.rungs = rungs(path)

    @property
    def finishes(self) -> bool:
        """Whether it earned the best free place, other than by the stall rule."""
        best_free = min(set(range(1, self.game.seats + 1)).difference(self.game.places))
        return self.after.places[self.colour.seat] == best_free and self.after.ending != "stalled"

    @property
    def is_within_home(self) -> bool:
        return self.origin in self.colour.home and self.end in self.colour.home

    @property
    def is_arrival(self) -> bool:
        return self.origin not in self.colour.home and self.end in self.colour.home

    @property
    def still_out(self) -> list[int]:
        """Where its colour's marbles then are that are not home."""
        return [hole for hole in self.after.marbles(self.number) if hole not in self.colour.home]

    @property
    def lag(self) -> float:
        """The steps by which the marble trailed its colour's middle one, if it was not home."""
        to_tip = self.colour.to_tip
        middle = median(to_tip[hole] for hole in self.game.marbles(self.number))
        return 0 if self.origin in self.colour.home else to_tip[self.origin] - middle

    @property
    def brings_on_hindmost(self) -> bool:
        to_tip = self.colour.to_tip
        furthest = max(to_tip[hole] for hole in self.game.marbles(self.number))
        return self.gain > 0 and self.lag > 0 and to_tip[self.origin] == furthest

    @property
    def deeper_holes(self) -> Path:
        """The empty holes of its home that lie beyond where it ends."""
        to_tip = self.colour.to_tip
        empty = (hole for hole in sorted(self.colour.home) if self.after.board[hole] is None)
        return tuple(hole for hole in empty if to_tip[hole] < to_tip[self.end])

    def off_centre(self, hole: int) -> float:
        """In holes: how far one lies from the line between the middle and the tip."""
        (q, r), (tip_q, tip_r) = star.COORDINATES[hole], star.COORDINATES[self.colour.tip]
        return abs(q * tip_r - r * tip_q) * sqrt(3 / 4 / (tip_q**2 + tip_q * tip_r + tip_r**2))

    @cached_property
    def own_before(self) -> Chance:
        """Of its colour's other marbles."""
        return best_chance(self.game, self.number, without=self.origin)

    @cached_property
    def own_after(self) -> Chance:
        return best_chance(self.after, self.number)

    @cached_property
    def rivals_before(self) -> list[Chance]:
        """By rival colour."""
        return [best_chance(self.game, number) for number in self._rivals]

    @cached_property
    def rivals_after(self) -> list[Chance]:
        return [best_chance(self.after, number) for number in self._rivals]

    @property
    def _rivals(self) -> list[int]:
        layout = self.game.layout
        own = layout.side_colours(self.colour.seat)
        return [number for number in layout.colours if number not in own]


def best_chance(game: Game, number: int, without: int | None = None) -> Chance:
    colour = game.layout.colours[number]
    hops = HopMap(game.board, colour, number)
    paths = (p for hole in game.marbles(number) if hole != without for p in hops.moves_from(hole))

    def gain(path: Path) -> int:
        if game.rules.capture:
            return len(victims(game, path))
        return colour.to_tip[path[0]] - colour.to_tip[path[-1]]

    return max((Chance(gain(path), path) for path in paths), default=Chance(0, ()))


def rungs(path: Path) -> Path:
    """The holes that a move hops over."""
    ways = (star.BETWEEN[start][end] for start, end in pairwise(path))
    return tuple(way[len(way) // 2] for way in ways if way)


def victims(game: Game, path: Path) -> Path:
    """The holes of the marbles that a move would capture, whoever's turn it is."""
    prey = game.layout.colours[game.board[path[0]] or 0].prey
    return tuple(hole for hole in rungs(path) if game.board[hole] in prey)
