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
CAUTION_TRADING = 0.9
# What winning is worth, in marbles: more than there are.
PRIZE = 1000.0
# What a stall costs a side that is behind. Less than a marble, since giving one away would only
# put the loss off, and more than any even trade.
STALL_COST = 0.5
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
    """Unless it leads, it seeks even trades when a stall is so many rounds off, to put that off."""


def closing_in(turn: Turn) -> Array:
    """By move, in steps: its gain, and a little for nearing the centre."""
    worths: Array = turn.gain + CENTRE * centring(turn)
    return worths


def centring(turn: Turn) -> Array:
    """By move: what it takes off its marble's squared distance from the centre."""
    off_centre = DISTANCES[star.CENTRE] ** 2
    nearer: Array = off_centre[turn.origin] - off_centre[turn.end]
    return nearer


def hunt_scores(
    turn: Turn,
    hunt: Hunt,
    moves: Array,
    *,
    worths: Array | None = None,
    guesses: Array | None = None,
    is_compiled: bool = True,
) -> Array:
    """Each move's worth in steps: exact within `HUNTING_TIE` of the best, else an upper bound.

    `worths` is what each of the turn's moves brings at once, by default `closing_in`.
    Moves are searched in the order of any `guesses`, and score -inf once the work has run out.
    Without `is_compiled` the same search runs as Python: far slower, but with no wait to compile.
    """
    scores = (closing_in(turn) if worths is None else worths)[moves]
    position, lists = turn.position, MoveList.several(hunt.full_plies + hunt.capture_plies)
    list_moves, search = generate, aftermath
    if is_compiled:
        list_moves, search = machine_code(generate), machine_code(aftermath)
    else:
        position, hunt, lists = plain(position), plain(hunt), [plain(each) for each in lists]
    list_moves(position, turn.seat, lists[0])
    best = -np.inf
    for at in np.argsort(-(scores if guesses is None else guesses), kind="stable"):
        floor = (best - 2 * HUNTING_TIE - scores[at]) / CAPTURE_GAIN
        won = search(position, hunt, lists, lists[0], int(moves[at]), float(floor))
        scores[at] += CAPTURE_GAIN * won if hunt.work_left >= 0 else -np.inf
        best = max(best, scores[at])
    return scores


def plan_hunt(turn: Turn, hunter: Hunter) -> Hunt:
    game, layout, hunt = turn.game, turn.game.layout, Hunt.zeroed()
    by_side = turn.position.to_do[: game.seats].reshape(-1, layout.sides).sum(axis=0).tolist()
    own_side = turn.seat % layout.sides
    rivals = [side for side, marbles in enumerate(by_side) if marbles and side != own_side]
    seats_in_play = (len(rivals) + 1) * game.seats // layout.sides
    to_beat = max((by_side[side] for side in rivals if game.places[side] is None), default=0)
    is_duel, lead = len(rivals) == 1, by_side[own_side] - to_beat

    hunt.seat, hunt.work_left = turn.seat, sys.maxsize
    hunt.own = turn.position.marbles[layout.side_colours(turn.seat)].sum()
    hunt.prize, hunt.turns_to_stall = PRIZE, game.turns_to_stall
    hunt.stall_worth = PRIZE if lead > 0 else -STALL_COST if lead else 0.0
    hunt.full_plies = hunter.full_plies if is_duel else 1
    most_lines = MOST_LINES * min(turn.think, 1)
    while hunt.full_plies > 1 and len(turn.gain) ** hunt.full_plies > most_lines:
        hunt.full_plies -= 1
    hunt.capture_plies = hunter.rounds * seats_in_play - hunt.full_plies

    if lead <= 0 and game.turns_to_stall < hunter.nerve * seats_in_play:
        hunt.caution = CAUTION_TRADING
    elif is_duel:
        hunt.caution = CAUTION_TRADING if lead > 0 else CAUTION
    else:
        hunt.caution = hunter.caution_in_crowd
    return hunt
