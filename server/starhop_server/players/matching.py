"""The camper that should give a player an even game: up after a win, and down after a loss."""

from collections.abc import Sequence

from starhop_engine.campers import LEVELS
from starhop_server.players.results import Result

RESULTS_READ = 50
_LEAST_MOVES = 5
"""A game that was given up sooner says nothing of the player."""
_LONGEST_STEP = 3
_HIGHEST_START = LEVELS.index("steady")
"""So that someone who began by losing to ranger need not lose to every level on the way down."""


def next_level(results: Sequence[Result]) -> str:
    """`results` come in the order in which the games ended."""
    games = [(LEVELS.index(result.level), _outcome(result)) for result in results if _tells(result)]
    even = min(games[0][0], _HIGHEST_START) if games else 0
    run = 0
    for played, outcome in games:
        # A win over a weaker camper, or a loss to a stronger one, was to be expected.
        if outcome and (played - even) * outcome >= 0:
            run = run + outcome if run * outcome > 0 else outcome
            step = outcome * min(abs(run), _LONGEST_STEP)
            even = min(max(played + step, 0), len(LEVELS) - 1)
    return LEVELS[even]


def _tells(result: Result) -> bool:
    return result.level in LEVELS and result.moves >= max(_LEAST_MOVES, result.stand_in_moves)


def _outcome(result: Result) -> int:
    """1 for first, -1 for last, and 0 for a place between."""
    sides = len(result.names) // (2 if result.rules.get("teams") else 1)
    return (result.place == 1) - (result.place >= sides)
