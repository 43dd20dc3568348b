"""Taking moves back. `consent` decides when."""

from starhop_engine import Record
from starhop_engine.sentences import _
from starhop_protocol.errors import Refused
from starhop_server.rooms import history, timing
from starhop_server.rooms.draft import Draft
from starhop_server.rooms.events import Changed, Moved, Undone


def was_done(draft: Draft, player: str, turn: int) -> bool:
    return 0 <= turn < draft.room.turn and any(
        isinstance(fact, Undone) and (fact.player, fact.turn) == (player, turn)
        for event in draft.events_since_turn(turn)
        if isinstance(event, Changed)
        for fact in event.facts
    )


def take_back_chain(draft: Draft, player: str) -> None:
    room = draft.room
    draft.note(Undone(player, room.turn, room.moves))
    # The turn rises here too, or a repeat of this request would go on to take back a move.
    draft.update(chain=(), turn=room.turn + 1)


def take_back_move(draft: Draft, player: str) -> None:
    room, record = draft.room, before_last_move(draft, player)
    draft.note(Undone(player, room.turn, len(record.moves)))
    game = record.games()[-1]
    draft.count_help(game.to_move or 0, undos=1)
    timing.end_turn(draft, draft.game_in_play()[1])
    draft.update(
        game=game,
        last_move=next(filter(None, reversed(record.moves)), ()),
        moves=len(record.moves),
        chain=(),
        turn=room.turn + 1,
        turn_began=draft.now,
        overtime=False,
    )


def before_last_move(draft: Draft, player: str) -> Record:
    """The game up to this player's last move, or a refusal."""
    room = draft.room
    assert room.match is not None
    steps = history.steps(draft.events_from(room.match.log_start))
    seats = room.seats_of(player)
    while steps:
        step = steps.pop()
        if not isinstance(step, Moved):
            raise Refused(
                "not_allowed", _("A move from before a resignation cannot be taken back.")
            )
        if step.seat in seats and step.path and not room.seats[step.seat].out:
            return history.record(room.match, room.rules, steps)
    raise Refused("not_allowed", _("You have no move to take back yet."))
