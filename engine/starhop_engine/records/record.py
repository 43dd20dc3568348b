"""A whole game, finished or not, as a value."""

from dataclasses import dataclass, field
from itertools import accumulate
from typing import TypeAlias

from starhop_engine.game import Game
from starhop_engine.rules import Rules
from starhop_engine.star import Path

FORMAT = 1


@dataclass(frozen=True, slots=True)
class Resignation:
    """A seat resigned or forfeited."""

    seat: int


@dataclass(frozen=True, slots=True)
class Agreement:
    """The players agreed to end a stalled game."""


Entry: TypeAlias = Path | Resignation | Agreement


@dataclass(frozen=True, slots=True, kw_only=True)
class Record:
    seats: int
    rules: Rules = field(default_factory=Rules)
    first: int = 0
    entries: tuple[Entry, ...] = ()
    """Every move, pass and resignation, in order."""
    names: tuple[str, ...] = ()
    """By seat, or empty if no name is known."""
    date: str = ""
    """As PGN has it: 2026.12.25."""

    @property
    def moves(self) -> list[Path]:
        return [entry for entry in self.entries if isinstance(entry, tuple)]

    def games(self) -> list[Game]:
        """The opening, then the game after each entry. Raises `SetupError` or `IllegalMove`."""
        opening = Game.new(self.seats, self.rules, first=self.first)
        return list(accumulate(self.entries, after_entry, initial=opening))


def after_entry(game: Game, entry: Entry) -> Game:
    match entry:
        case Resignation(seat):
            return game.resign(seat)
        case Agreement():
            return game.agree_to_end()
        case _:
            return game.play(entry)
