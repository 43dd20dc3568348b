"""Looking back over games, and sharing them."""

from typing import Literal

from starhop_protocol import replies
from starhop_protocol.message import Integer, Label, Pasted
from starhop_protocol.requests.base import Request


class History(Request):
    """The moves of this room's game so far, and its recent chat."""

    reply = replies.Past
    t: Literal["history"] = "history"


class Record(Request):
    """A game to export or replay: a finished one of yours, or else this room's."""

    reply = replies.Replay
    t: Literal["record"] = "record"
    game: Label | None = None


class Review(Request):
    """The coach's verdict on one move, counted from 0, of a finished game as `record` gives it.

    With `onward`, the reply also has as many of the following verdicts as are to be had quickly.
    """

    reply = replies.Verdict
    t: Literal["review"] = "review"
    game: Label | None = None
    move: Integer
    onward: bool | None = None


class Games(Request):
    """Your games, to resume or export: the first page of each list, or a page of `only` one.

    `after` is what the last page gave in `more`. With `boards`, each room's card has its board.
    """

    reply = replies.MyGames
    t: Literal["games"] = "games"
    only: Literal["waiting", "unfinished", "finished"] | None = None
    after: Label | None = None
    limit: Integer | None = None
    boards: bool | None = None


class Stats(Request):
    """Your statistics."""

    reply = replies.Statistics
    t: Literal["stats"] = "stats"


class NextLevel(Request):
    """The camper that should give you an even game, going by your latest results."""

    reply = replies.YourLevel
    t: Literal["next_level"] = "next_level"


class Share(Request):
    """Give a finished game of yours a link that anyone can open. It keeps one that it has."""

    reply = replies.GameLink
    t: Literal["share"] = "share"
    game: Label


class Unshare(Request):
    """Withdraw the link of a game of yours, for good. Sharing it again makes another."""

    t: Literal["unshare"] = "unshare"
    game: Label


class HideName(Request):
    """Keep your name out of what a game's link shows, or put it back."""

    t: Literal["hide_name"] = "hide_name"
    game: Label
    hidden: bool = True


class SharedGame(Request):
    """A game that someone has shared. `link` is its link, or just the key at the end of it."""

    reply = replies.Replay
    t: Literal["shared_game"] = "shared_game"
    link: Pasted
