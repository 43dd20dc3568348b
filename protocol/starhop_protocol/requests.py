"""What a client can ask. docs/protocol.md explains each request."""

from typing import Annotated, Any, ClassVar, Literal, TypeAlias

from pydantic import Field, WithJsonSchema

from starhop_protocol import VERSION, replies, views
from starhop_protocol.message import Holes, Integer, Label, Model

_Pasted: TypeAlias = Annotated[str, Field(max_length=2000)]
_SeatKinds: TypeAlias = Annotated[list[Label], Field(max_length=100)]

# Only the schema has these bounds: the server checks them itself, to give a better refusal.
_Version: TypeAlias = Annotated[Integer, WithJsonSchema({"type": "integer", "const": VERSION})]
_Pace: TypeAlias = Annotated[
    Integer, WithJsonSchema({"type": "integer", "minimum": 0, "maximum": 60_000})
]
_Timer: TypeAlias = Annotated[
    Integer, WithJsonSchema({"type": "integer", "minimum": 0, "maximum": 86_400})
]
_Paint: TypeAlias = Annotated[Label, WithJsonSchema({"type": "string", "enum": [*views.PAINTS]})]


class Request(Model):
    reply: ClassVar[type[replies.Ok]] = replies.Ok

    t: str
    id: Integer = 0


class Hello(Request):
    """Say who you are. It comes first, and its encoding is the one that the server answers in."""

    reply = replies.Welcome
    t: Literal["hello"] = "hello"
    v: _Version = VERSION
    name: str
    token: str | None = None
    bot: bool | None = None
    lang: Label | None = None


class Setup(Request):
    """What a host chooses. A field that is left out keeps its default or its present value."""

    rules: dict[str, Any] | None = None
    first: Integer | Literal["random"] | None = None
    fill: Label | None = None
    pace: _Pace | None = None
    timer: _Timer | None = None
    hints: bool | None = None
    undo: bool | None = None
    listed: bool | None = None
    away: Label | None = None
    locked: bool | None = None


class Create(Setup):
    """Make a room and enter it as its host. Each of `seats` is "human" or a level.

    `pace` is in milliseconds and `timer` in seconds. A `key` of your choosing makes a repeat safe.
    """

    reply = replies.Seated
    t: Literal["create"] = "create"
    seats: _SeatKinds
    watch: bool | None = None
    key: Label | Integer | None = None


class Configure(Setup):
    """Host only. Change the set-up; after the start, only `pace`, `listed` and `locked`."""

    t: Literal["configure"] = "configure"
    seats: _SeatKinds | None = None


class Join(Request):
    """Enter a room, in your own seat if you have one. With `wait`, queue in a full lobby."""

    reply = replies.Seated
    t: Literal["join"] = "join"
    room: _Pasted
    watch: bool | None = None
    wait: bool | None = None


class Peek(Request):
    """Look at a room without entering it, so that a wrong link is known before a name is asked."""

    reply = replies.Glimpse
    t: Literal["peek"] = "peek"
    room: _Pasted


class Leave(Request):
    """Give up your seats and leave the room. In a game this resigns."""

    t: Literal["leave"] = "leave"


class Sit(Request):
    """Take a free seat, or ask the host for a camper's. `instead_of` is the seat that you leave."""

    reply = replies.Pending
    t: Literal["sit"] = "sit"
    seat: Integer
    instead_of: Integer | None = None


class AddGuest(Request):
    """Seat someone who shares your device. Your connection moves for them."""

    t: Literal["add_guest"] = "add_guest"
    name: str
    seat: Integer


class Vacate(Request):
    """Free a seat in the lobby: one of your own, or any if you are the host."""

    t: Literal["vacate"] = "vacate"
    seat: Integer


class Paint(Request):
    """Choose how a seat of yours looks. A camper or a free seat that has the paint swaps."""

    t: Literal["paint"] = "paint"
    seat: Integer
    paint: _Paint


class Remove(Request):
    """Host only. Put someone out of the room, and bar their key; in a game, only a watcher."""

    t: Literal["remove"] = "remove"
    player: Label


class Mute(Request):
    """Host only. Stop someone chatting, or let them again."""

    t: Literal["mute"] = "mute"
    player: Label
    muted: bool = True


class HandOver(Request):
    """Host only. Make someone else the host."""

    t: Literal["hand_over"] = "hand_over"
    player: Label


class Start(Request):
    """Host only. Fill the free seats with campers and begin."""

    t: Literal["start"] = "start"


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


class Reopen(Request):
    """Host only. After a game, go back to the lobby."""

    t: Literal["reopen"] = "reopen"


class Answer(Request):
    """Accept or decline a proposal, or withdraw your own."""

    t: Literal["answer"] = "answer"
    proposal: Integer
    yes: bool


class Say(Request):
    """Chat. A `key` of your choosing makes a repeat safe."""

    t: Literal["say"] = "say"
    text: str
    key: Label | Integer | None = None


class Sync(Request):
    """Ask for a `state`."""

    t: Literal["sync"] = "sync"


class Ping(Request):
    """The heartbeat."""

    reply = replies.Pong
    t: Literal["ping"] = "ping"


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
    """Ranger's verdict on one move, counted from 0, of a finished game as `record` gives it."""

    reply = replies.Verdict
    t: Literal["review"] = "review"
    game: Label | None = None
    move: Integer


class Rooms(Request):
    """The rooms that their hosts have listed."""

    reply = replies.OpenRooms
    t: Literal["rooms"] = "rooms"


class Games(Request):
    """Your games, to resume or export."""

    reply = replies.MyGames
    t: Literal["games"] = "games"


class Stats(Request):
    """Your statistics."""

    reply = replies.Statistics
    t: Literal["stats"] = "stats"
