"""The one way to change a room."""

from typing import Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from starhop_engine import IllegalMove, SetupError
from starhop_engine.sentences import translated
from starhop_protocol.errors import Refused
from starhop_server.rooms import consent, presence, seating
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
        raise Refused("illegal_move", translated(error), rule=error.rule, hole=error.hole) from None
    except SetupError as error:
        raise Refused("bad_setup", translated(error)) from None
    if draft.room is not room and draft.room.proposals:
        consent.settle(draft, room)
    if draft.room.members is not room.members or draft.room.seats is not room.seats:
        seating.seat_the_waiting(draft)
        if draft.room.is_running and not room.is_running:
            presence.resume(draft, room)
    if draft.needs_state:
        draft.emit(Changed(tuple(draft.facts)))
    if draft.events:
        draft.room = replace(draft.room, seq=room.seq + len(draft.events))
    return Decision(draft.room, draft.events, result)
