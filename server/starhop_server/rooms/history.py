"""A game's past, read from its part of the log."""

from collections.abc import Iterable
from datetime import UTC, datetime

from starhop_engine import Agreement, Record, Resignation, Rules
from starhop_engine.records.record import Entry
from starhop_server.rooms.events import Agreed, Changed, Event, Moved, Resigned, Undone
from starhop_server.rooms.room import Match

Step = Moved | Resigned | Agreed


def steps(events: Iterable[Event]) -> list[Step]:
    """What still stands of one game, in order."""
    standing: list[Step] = []
    places_of_moves: list[int] = []
    for event in events:
        for step in event.facts if isinstance(event, Changed) else [event]:
            if isinstance(step, Moved):
                places_of_moves.append(len(standing))
            if isinstance(step, Step):
                standing.append(step)
            elif isinstance(step, Undone) and step.kept < len(places_of_moves):
                del standing[places_of_moves[step.kept] :], places_of_moves[step.kept :]
    return standing


def record(match: Match, rules: Rules, standing: Iterable[Step]) -> Record:
    return Record(
        seats=len(match.entrants),
        rules=rules,
        first=match.first,
        entries=tuple(map(_entry, standing)),
        names=tuple(entrant.name for entrant in match.entrants),
        date=datetime.fromtimestamp(match.began, UTC).strftime("%Y.%m.%d"),
    )


def _entry(step: Step) -> Entry:
    match step:
        case Moved():
            return step.path
        case Resigned():
            return Resignation(step.seat)
        case Agreed():
            return Agreement()
