"""A whole game, finished or not, as a value."""

from dataclasses import dataclass, field
from itertools import accumulate, pairwise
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


@dataclass(frozen=True, slots=True)
class Turn:
    """A move or a pass, and the game on either side of it."""

    number: int
    """From 1, as people count moves."""
    seat: int
    path: Path
    before: Game
    after: Game


@dataclass(frozen=True, slots=True)
class Replay:
    opening: Game
    turns: tuple[Turn, ...]
    last: Game
    """After every entry, so a closing resignation makes it differ from the last turn's `after`."""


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

    def replay(self) -> Replay:
        """The game turn by turn, without resignations and agreements. Raises as `games` does."""
        games = self.games()
        turns: list[Turn] = []
        for entry, (before, after) in zip(self.entries, pairwise(games), strict=True):
            if isinstance(entry, tuple):
                turns.append(Turn(len(turns) + 1, before.to_move or 0, entry, before, after))
        return Replay(games[0], tuple(turns), games[-1])


def after_entry(game: Game, entry: Entry) -> Game:
    match entry:
        case Resignation(seat):
            return game.resign(seat)
        case Agreement():
            return game.agree_to_end()
        case _:
            return game.play(entry)
