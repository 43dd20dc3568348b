"""The parts that events and replies are made of."""

from typing import Literal, TypeAlias

from starhop_protocol.message import Model

Phase: TypeAlias = Literal["lobby", "playing", "over"]
RuleMap: TypeAlias = dict[str, bool | int | str]

PAINTS = ("red", "blue", "green", "yellow", "purple", "orange")
"""How a colour can look. Clients give each paint a shape of its own too."""


class Seat(Model):
    """`kind` is "human" or a level. `out` is "resigned", "forfeited" or "left"."""

    kind: str
    name: str | None
    colours: list[int]
    player: str | None
    bot: bool
    present: bool
    stand_in: bool
    out: str | None


class Person(Model):
    player: str
    name: str
    bot: bool
    present: bool
    muted: bool


class Colour(Model):
    colour: int
    seat: int
    start: list[int]
    home: list[int]
    tip: int


class Layout(Model):
    holes: list[int]
    colours: list[Colour]


class Options(Model):
    """`pace` is in milliseconds; `timer` is in seconds a turn, and 0 is none."""

    first: int | Literal["random"]
    fill: str
    pace: int
    timer: int
    hints: bool
    undo: bool
    listed: bool


class Proposal(Model):
    """`kind` is "undo", "end", "rematch" or "seat". `waiting` has the players yet to agree."""

    proposal: int
    kind: str
    player: str
    name: str
    seat: int | None
    waiting: list[str]


class Hop(Model):
    """Open when `over` is not emptied, all of `needs` are, and the chain has not been on `end`.

    A chain's origin is emptied, and so is the `over` of each hop of it that `captures`.
    """

    colour: int
    start: int
    over: int
    end: int
    needs: list[int]
    captures: bool


class Stuck(Model):
    """A marble of the mover's that cannot move, and why."""

    hole: int
    message: str


class PastMove(Model):
    seat: int
    path: list[int]
    captured: list[int]


class ReplayMove(PastMove):
    race: list[int]


class RoomCard(Model):
    """`names` is by seat, nil for a free one. `rules` has only those that are not the default."""

    room: str
    phase: Phase
    host: str
    names: list[str | None]
    rules: RuleMap


class GameCard(Model):
    """`ended` is in seconds since 1970."""

    game: str
    ended: int
    names: list[str]
    rules: RuleMap
    seat: int
    place: int
    reason: str


class Tally(Model):
    """`streak` is the wins in a row up to now. `longest_chain` counts hops."""

    played: int
    won: int
    streak: int
    best_streak: int
    fewest_moves: int | None
    longest_chain: int
