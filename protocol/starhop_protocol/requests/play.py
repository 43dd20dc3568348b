"""Playing a game."""

from typing import Literal

from starhop_protocol import replies
from starhop_protocol.message import Holes, Integer, Label
from starhop_protocol.requests.base import Request


class Legal(Request):
    """What the seat to move can do."""

    reply = replies.LegalMoves
    t: Literal["legal"] = "legal"


class Chain(Request):
    """Set the unfinished chain, origin first."""

    t: Literal["chain"] = "chain"
    turn: Integer
    path: Holes


class Move(Request):
    """Play a step or a whole chain, and end the turn."""

    t: Literal["move"] = "move"
    turn: Integer
    path: Holes


class Hint(Request):
    """A good move for your turn, and why."""

    reply = replies.Advice
    t: Literal["hint"] = "hint"


class Undo(Request):
    """Take back the unfinished chain, or else your last move and all that followed it."""

    reply = replies.Pending
    t: Literal["undo"] = "undo"
    turn: Integer


class Resign(Request):
    """Give up the game but stay in the room. `seat` chooses among several of yours.

    If `game` is given and is not the room's game, nothing happens.
    """

    t: Literal["resign"] = "resign"
    game: Label | None = None
    seat: Integer | None = None


class End(Request):
    """Propose to end the game now, when `state.can_end` allows it."""

    reply = replies.Pending
    t: Literal["end"] = "end"


class Rematch(Request):
    """Propose another game, with the first move rotated.

    With `with_campers`, campers take the seats of those who are away.
    """

    reply = replies.Pending
    t: Literal["rematch"] = "rematch"
    with_campers: bool | None = None


class CallIn(Request):
    """Have a camper stand in for someone who is away, once their seat's `can_call_in` is true."""

    t: Literal["call_in"] = "call_in"
    seat: Integer


class GiveTime(Request):
    """Add to the time of another person's seat. A `key` of your choosing makes a repeat safe."""

    t: Literal["give_time"] = "give_time"
    seat: Integer
    key: Label | Integer | None = None


class Answer(Request):
    """Accept or decline a proposal, or withdraw your own."""

    t: Literal["answer"] = "answer"
    proposal: Integer
    yes: bool
