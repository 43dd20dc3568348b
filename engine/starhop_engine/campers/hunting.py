"""Scoring moves under `capture`: marbles won and lost, then closing in."""

import sys
from dataclasses import dataclass

import numpy as np

from starhop_engine import star
from starhop_engine.campers.compiled.exchanges import Hunt, aftermath
from starhop_engine.campers.compiled.generator import generate
from starhop_engine.campers.compiled.jit import Array, machine_code
from starhop_engine.campers.compiled.plain import plain
from starhop_engine.campers.compiled.position import MoveList
from starhop_engine.campers.turn import CAPTURE_GAIN, DISTANCES, Turn

HUNTING_TIE = 0.2
"""Scores within so many steps of each other are as good as equal."""

# In steps, on a marble's squared distance from the centre. It keeps a colour's marbles together.
CENTRE = 0.02
# What a lost marble costs, in marbles captured. In a duel the leader gains by an even trade.
CAUTION = 1.1
CAUTION_AHEAD = 0.9
# The full plies stop short of this many lines of play, so that a crowded board costs no more.
MOST_LINES = 500_000


@dataclass(frozen=True, slots=True, kw_only=True)
class Hunter:
    rounds: int
    """For how long it follows captures."""
    full_plies: int
    """In a duel, for how many moves it tries quiet ones too, and so sees a threat coming."""
    caution_in_crowd: float
    """With more than one rival left, a trade helps those who stay out of it."""
    nerve: int
    """Unless it leads, it throws caution away when a stall is so many rounds off."""


def hunt_scores(turn: Turn, hunt: Hunt, moves: Array, *, is_compiled: bool = True) -> Array:
    """Each move's worth in steps: exact within `HUNTING_TIE` of the best, else an upper bound.

    Without `is_compiled` the same search runs as Python: far slower, but with no wait to compile.
    """
    off_centre = np.append(DISTANCES[star.CENTRE] ** 2, 0)
    scores: Array = (turn.gain + CENTRE * (off_centre[turn.origin] - off_centre[turn.end]))[moves]
    position, lists = turn.position, MoveList.several(hunt.plies)
    list_moves, search = generate, aftermath
    if is_compiled:
        list_moves, search = machine_code(generate), machine_code(aftermath)
    else:
        position, hunt, lists = plain(position), plain(hunt), [plain(each) for each in lists]
    list_moves(position, turn.seat, lists[0])
    best = -np.inf
    for at in np.argsort(-scores, kind="stable"):
        floor = (best - 2 * HUNTING_TIE - scores[at]) / CAPTURE_GAIN
        won = search(position, hunt, lists, lists[0], int(moves[at]), float(floor))
        scores[at] += CAPTURE_GAIN * won
        best = max(best, scores[at])
    return scores


def plan_hunt(turn: Turn, hunter: Hunter) -> Hunt:
    game, layout, hunt = turn.game, turn.game.layout, Hunt.zeroed()
    by_side = turn.position.to_do[: game.seats].reshape(-1, layout.sides).sum(axis=0).tolist()
    own = by_side.pop(turn.seat % layout.sides)
    rivals = [marbles for marbles in by_side if marbles]
    seats_in_play = (len(rivals) + 1) * game.seats // layout.sides
    is_duel, is_ahead = len(rivals) == 1, own > max(by_side)

    hunt.seat, hunt.work_left = turn.seat, sys.maxsize
    hunt.own = turn.position.marbles[layout.side_colours(turn.seat)].sum()
    hunt.plies = hunter.rounds * seats_in_play
    hunt.full_plies = hunter.full_plies if is_duel else 1
    most_lines = MOST_LINES * min(turn.think, 1)
    while hunt.full_plies > 1 and len(turn.gain) ** hunt.full_plies > most_lines:
        hunt.full_plies -= 1

    if not is_ahead and game.turns_to_stall < hunter.nerve * seats_in_play:
        hunt.caution = 0.0
    elif is_duel:
        hunt.caution = CAUTION_AHEAD if is_ahead else CAUTION
    else:
        hunt.caution = hunter.caution_in_crowd
    return hunt
