"""What a finished game means for each of its players, and the statistics that follow."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct

from starhop_engine import Record, star
from starhop_engine.campers import LEVELS
from starhop_protocol import replies, views
from starhop_server.rooms.room import Unfiled

PEOPLE = "people"


class Result(Struct, frozen=True):
    """Stored by field name."""

    game: str
    ended: float
    names: list[str]
    rules: views.RuleMap
    level: str
    """The table's strongest camper, or "people"."""
    seat: int
    place: int
    reason: str
    moves: int
    longest_chain: int


def results_of(job: Unfiled, record: Record) -> Iterator[tuple[str, Result]]:
    """One result a person. On a shared device it is that of the owner's own seat."""
    replay, entrants = record.replay(), job.match.entrants
    kinds = {entrant.kind for entrant in entrants}
    own_seats = {e.player: seat for seat, e in enumerate(entrants) if not (e.is_guest or e.is_bot)}
    for player, seat in own_seats.items():
        if player is None:
            continue
        paths = [turn.path for turn in replay.turns if turn.seat == seat and turn.path]
        result = Result(
            game=job.match.key,
            ended=job.ended,
            names=list(record.names),
            rules=record.rules.changes(),
            level=next((level for level in reversed(LEVELS) if level in kinds), PEOPLE),
            seat=seat,
            place=replay.last.places[seat] or 0,
            reason=replay.last.ending or "",
            moves=len(paths),
            longest_chain=max((len(p) - 1 for p in paths if star.distance(*p[:2]) > 1), default=0),
        )
        yield player, result


def statistics(results: Iterable[Result]) -> replies.Statistics:
    """Computed afresh, never incremented, so that no game can count twice."""
    in_order = sorted(results, key=lambda result: result.ended)
    levels, tables = defaultdict(list), defaultdict(list)
    for result in in_order:
        levels[result.level].append(result)
        tables[str(len(result.names))].append(result)
    return replies.Statistics(
        overall=_tally(in_order),
        levels={level: _tally(levels[level]) for level in (*LEVELS, PEOPLE) if level in levels},
        tables={seats: _tally(tables[seats]) for seats in sorted(tables)},
    )


def _tally(results: Sequence[Result]) -> views.Tally:
    streak = best_streak = 0
    for result in results:
        streak = streak + 1 if result.place == 1 else 0
        best_streak = max(streak, best_streak)
    wins = [result for result in results if result.place == 1]
    return views.Tally(
        played=len(results),
        won=len(wins),
        streak=streak,
        best_streak=best_streak,
        # A win by resignation or by the stall rule is no measure of a quick game.
        fewest_moves=min((win.moves for win in wins if win.reason == "finished"), default=None),
        longest_chain=max((result.longest_chain for result in results), default=0),
    )
