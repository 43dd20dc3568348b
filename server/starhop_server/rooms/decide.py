"""The one way to change a room."""

from typing import Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from starhop_engine import IllegalMove, SetupError
from starhop_protocol.errors import Refused
from starhop_server.rooms import consent
from starhop_server.rooms.draft import Command, Draft, Log, Policy
from starhop_server.rooms.events import Changed, Event
from starhop_server.rooms.room import Room

T = TypeVar("T")


class Decision(Struct, Generic[T], frozen=True):
    room: Room
    """The very same object if nothing changed."""
    events: list[Event]
    result: T


def decide(
    room: Room, command: Command[T], now: float, policy: Policy, log: Log | None = None
) -> Decision[T]:
    """Raises `Refused`, or `NeedsLog`."""
    draft = Draft(room, now, policy, log)
    try:
        result = command(draft)
    except IllegalMove as error:
        raise Refused("illegal_move", str(error), rule=error.rule, hole=error.hole) from None
    except SetupError as error:
        raise Refused("bad_setup", str(error)) from None
    if draft.room is not room and draft.room.proposals:
        consent.settle(draft)
    if draft.needs_state:
        draft.emit(Changed(tuple(draft.facts)))
    if draft.events:
        draft.room = replace(draft.room, seq=room.seq + len(draft.events))
    return Decision(draft.room, draft.events, result)
