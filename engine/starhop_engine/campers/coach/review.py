"""A whole game's review: the thought that each move gets, and the two moves that stand out."""

from collections.abc import Sequence
from typing import NamedTuple

from starhop_engine.campers.assessment import Assessment
from starhop_engine.records.record import Replay

FULL_THOUGHT_MOVES = 110
"""A longer game shares out the thought of so many moves."""


class Highlights(NamedTuple):
    """Each is a move's index, or None if no move deserves the name."""

    turning_point: int | None
    best_move: int | None


def think_for(moves: int) -> float:
    """For each verdict of a game with so many moves."""
    return FULL_THOUGHT_MOVES / max(moves, FULL_THOUGHT_MOVES)


def highlights(replay: Replay, verdicts: Sequence[Assessment]) -> Highlights:
    """From a verdict on every move. What a camper played in someone's place is left out."""
    own = [at for at, turn in enumerate(replay.turns) if not turn.by]
    mistakes = [at for at in own if verdicts[at].better]
    # A winner's mistake did not decide the game.
    decisive = [at for at in mistakes if replay.last.places[replay.turns[at].seat] != 1]
    finds = [at for at in own if verdicts[at].merit]
    return Highlights(
        max(decisive, key=lambda at: (verdicts[at].swing, verdicts[at].cost), default=None),
        max(finds, key=lambda at: verdicts[at].merit, default=None),
    )
