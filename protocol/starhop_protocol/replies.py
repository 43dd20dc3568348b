"""The one answer that each request gets: `ok`, in the shape that the request names, or `error`."""

from typing import Literal

from starhop_protocol import events, views
from starhop_protocol.message import Model


class Error(Model):
    """The request was refused. `message` is for a player, and `code` for a program.

    An `illegal_move` also names the `rule`, and the `hole` if one is to blame.
    """

    t: Literal["error"] = "error"
    id: int | None
    code: str
    message: str
    rule: str | None = None
    hole: int | None = None


class Ok(Model):
    t: Literal["ok"] = "ok"
    id: int = 0


class Welcome(Ok):
    """`player` is public and `token` is secret. `levels` are the campers', weakest first."""

    player: str
    token: str
    levels: list[str]


class Seated(Ok):
    """`room` is the code. `seat` is nil for a watcher."""

    room: str
    seat: int | None


class Glimpse(Ok):
    """`seated` is true if you have a seat there."""

    card: views.RoomCard
    seated: bool


class Pending(Ok):
    """`pending` is true while the request waits for someone's consent."""

    pending: bool


class Pong(Ok):
    """`seq` is the room's last event, or nil outside a room."""

    seq: int | None


class LegalMoves(Ok):
    """`paths` are whole moves, origin first. `hops` are for building a chain hop by hop."""

    turn: int
    paths: list[list[int]]
    hops: list[views.Hop]
    stuck: list[views.Stuck]


class Advice(Ok):
    """`reason` is one of those in campers.md, and `text` says it to a player."""

    turn: int
    path: list[int]
    reason: str
    text: str


class Past(Ok):
    """As it stood at `seq`. Moves that were taken back are left out."""

    seq: int
    moves: list[views.PastMove]
    chat: list[events.Said]


class Replay(Ok):
    """A game as a record's `text`, and as data for a client that holds no rules.

    `board` and `race` are the opening's. `reason` is nil while the game is unfinished.
    `kinds` has "human" or a level for each seat, or is nil if that was never stored.
    """

    text: str
    names: list[str]
    rules: views.RuleMap
    layout: views.Layout
    paints: list[str | None]
    board: list[int | None]
    race: list[int]
    moves: list[views.ReplayMove]
    places: list[int | None]
    reason: str | None
    kinds: list[str] | None = None


class Verdict(Ok):
    """`cost` is about how many moves were thrown away, against playing `better`."""

    move: int
    seat: int
    cost: float
    better: list[int] | None
    by: str | None = None


class OpenRooms(Ok):
    rooms: list[views.RoomCard]


class MyGames(Ok):
    """The latest come first."""

    unfinished: list[views.RoomCard]
    finished: list[views.GameCard]


class Statistics(Ok):
    """`levels` is keyed by the table's strongest camper or "people"; `tables` by its size."""

    overall: views.Tally
    levels: dict[str, views.Tally]
    tables: dict[str, views.Tally]
