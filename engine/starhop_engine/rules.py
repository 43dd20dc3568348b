"""The options, and which of them make a game together."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields
from typing import Any, Self

from starhop_engine.errors import SetupError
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
_KINDS = {bool: "true or false", int: "a whole number", str: "a name"}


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
                known = ", ".join(kinds)
                raise SetupError(f"There is no option {quoted(name)}. The options are {known}.")
            if type(value) is not kinds[name]:
                raise SetupError(f"The option {name} takes {_KINDS[kinds[name]]}.")
        return cls(**options)

    def changes(self) -> dict[str, bool | int | str]:
        """The options that differ from the standard game."""
        standard = asdict(Rules())
        return {name: value for name, value in asdict(self).items() if value != standard[name]}

    def check(self, seats: int) -> None:
        """Raise `SetupError`, with the reason, unless so many seats can play by these rules."""
        refusals = (
            (seats == 5, "With five seats one player would face nobody. Play six, with a camper."),
            ((seats, 1) not in SEATINGS, f"A table has 2, 3, 4 or 6 seats, not {seats}."),
            (
                self.board not in BOARDS,
                f"There is no board {quoted(self.board)}. Choose star, rhombus or diamond.",
            ),
            (self.board == "rhombus" and seats != 2, "The rhombus has room for two seats only."),
            (self.board == "diamond" and seats != 3, "The diamond board is for three seats only."),
            (
                self.board == "diamond" and self.marbles != 10,
                "The diamond board always has nine marbles a seat, so leave marbles out.",
            ),
            (self.marbles not in (10, 15), f"A colour has 10 or 15 marbles, not {self.marbles}."),
            (
                (seats, self.sets) not in SEATINGS,
                "The star has six points, so two seats can run 1, 2 or 3 sets each, "
                "three seats 1 or 2, and larger tables only 1.",
            ),
            (
                self.sets > 1 and self.board != "star",
                f"The {self.board} board has no room for more than one set a seat.",
            ),
            (
                self.marbles == 15 and (seats, self.sets) != (2, 1),
                "15 marbles need two seats with one set each, or starts and homes would overlap.",
            ),
            (self.teams and seats < 4, "Teams need 4 or 6 seats, so that everyone has a partner."),
            (
                self.anti_blocking and self.capture,
                "anti_blocking cannot go with capture, where homes mean nothing.",
            ),
            (
                self.anti_blocking and (self.play_on or self.teams),
                f"anti_blocking cannot go with {'teams' if self.teams else 'play_on'}, "
                "where it can trap a marble for good.",
            ),
        )
        for refused, reason in refusals:
            if refused:
                raise SetupError(reason)
