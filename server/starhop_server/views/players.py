"""A player's finished games, and the statistics that follow from them."""

from collections import defaultdict
from collections.abc import Sequence

from starhop_engine.campers import LEVELS
from starhop_server.players.results import PEOPLE, Result
from starhop_server.views import Map


def game_card(result: Result) -> Map:
    return {
        "game": result.game,
        "ended": int(result.ended),
        "names": result.names,
        "rules": result.rules,
        "seat": result.seat,
        "place": result.place,
        "reason": result.reason,
    }


def statistics(results: Sequence[Result]) -> Map:
    """Computed afresh, never incremented, so that no game can count twice."""
    results = sorted(results, key=lambda result: result.ended)
    levels, tables = defaultdict(list), defaultdict(list)
    for result in results:
        levels[result.level].append(result)
        tables[str(len(result.names))].append(result)
    return {
        "overall": _tally(results),
        "levels": {level: _tally(levels[level]) for level in (*LEVELS, PEOPLE) if level in levels},
        "tables": {seats: _tally(tables[seats]) for seats in sorted(tables)},
    }


def _tally(results: Sequence[Result]) -> Map:
    streak = best_streak = 0
    for result in results:
        streak = streak + 1 if result.place == 1 else 0
        best_streak = max(streak, best_streak)
    wins = [result for result in results if result.place == 1]
    return {
        "played": len(results),
        "won": len(wins),
        "streak": streak,
        "best_streak": best_streak,
        # A win by resignation or by the stall rule is no measure of a quick game.
        "fewest_moves": min((win.moves for win in wins if win.reason == "finished"), default=None),
        "longest_chain": max((result.longest_chain for result in results), default=0),
    }
