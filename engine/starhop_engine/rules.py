"""The options, and which of them make a game together."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass, fields
from typing import Any, Self

from starhop_engine.errors import SetupError
from starhop_engine.sentences import Sentence
from starhop_engine.text import quoted

BOARDS = ("star", "rhombus", "diamond")

# The colours that each seat runs, by (seats, sets).
SEATINGS = {
    (2, 1): ((0,), (3,)),
    (3, 1): ((0,), (2,), (4,)),
    (4, 1): ((0,), (1,), (3,), (4,)),
    (6, 1): ((0,), (1,), (2,), (3,), (4,), (5,)),
    (2, 2): ((0, 1), (3, 4)),
    (2, 3): ((5, 0, 1), (2, 3, 4)),
    (3, 2): ((0, 3), (1, 4), (2, 5)),
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """The options of a game. The defaults are the standard game."""

    anti_blocking: bool = False
    super_hops: bool = False
    play_on: bool = False
    marbles: int = 10
    sets: int = 1
    teams: bool = False
    capture: bool = False
    board: str = "star"

    @classmethod
    def from_map(cls, options: Mapping[str, Any]) -> Self:
        """Rules from untrusted names and values. Raises `SetupError`."""
        kinds = {field.name: type(field.default) for field in fields(cls)}
        for name, value in options.items():
            if name not in kinds:
                raise SetupError(
                    Sentence(
                        "There is no option {option}. The options are {options}.",
                        option=quoted(name),
                        options=", ".join(kinds),
                    )
                )
            if type(value) is not kinds[name]:
                raise SetupError(_what_it_takes(name, kinds[name]))
        return cls(**options)

    def changes(self) -> dict[str, bool | int | str]:
        """The options that differ from the standard game."""
        standard = asdict(Rules())
        return {name: value for name, value in asdict(self).items() if value != standard[name]}

    def check(self, seats: int) -> None:
        """Raise `SetupError`, with the reason, unless so many seats can play by these rules."""
        if reason := next(self._faults(seats), None):
            raise SetupError(reason)

    def _faults(self, seats: int) -> Iterator[Sentence]:
        if seats == 5:
            yield Sentence("With five seats one player would face nobody. Play six, with a camper.")
        if (seats, 1) not in SEATINGS:
            yield Sentence("A table has 2, 3, 4 or 6 seats, not {seats}.", seats=seats)
        if self.board not in BOARDS:
            yield Sentence(
                "There is no board {board}. Choose star, rhombus or diamond.",
                board=quoted(self.board),
            )
        if self.board == "rhombus" and seats != 2:
            yield Sentence("The rhombus has room for two seats only.")
        if self.board == "diamond" and seats != 3:
            yield Sentence("The diamond board is for three seats only.")
        if self.board == "diamond" and self.marbles != 10:
            yield Sentence(
                "The diamond board always has nine marbles a seat, so leave marbles out."
            )
        if self.marbles not in (10, 15):
            yield Sentence("A colour has 10 or 15 marbles, not {marbles}.", marbles=self.marbles)
        if (seats, self.sets) not in SEATINGS:
            yield Sentence(
                "The star has six points, so two seats can run 1, 2 or 3 sets each, "
                "three seats 1 or 2, and larger tables only 1."
            )
        if self.sets > 1 and self.board == "rhombus":
            yield Sentence("The rhombus board has no room for more than one set a seat.")
        if self.sets > 1 and self.board == "diamond":
            yield Sentence("The diamond board has no room for more than one set a seat.")
        if self.marbles == 15 and (seats, self.sets) != (2, 1):
            yield Sentence(
                "15 marbles need two seats with one set each, or starts and homes would overlap."
            )
        if self.teams and seats < 4:
            yield Sentence("Teams need 4 or 6 seats, so that everyone has a partner.")
        if self.anti_blocking and self.capture:
            yield Sentence("anti_blocking cannot go with capture, where homes mean nothing.")
        if self.anti_blocking and (self.play_on or self.teams):
            yield Sentence(
                "anti_blocking cannot go with {option}, where it can trap a marble for good.",
                option="teams" if self.teams else "play_on",
            )


def _what_it_takes(option: str, kind: type) -> Sentence:
    if kind is bool:
        return Sentence("The option {option} takes true or false.", option=option)
    if kind is int:
        return Sentence("The option {option} takes a whole number.", option=option)
    return Sentence("The option {option} takes a name.", option=option)
