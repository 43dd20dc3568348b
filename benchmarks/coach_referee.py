"""Playouts to check the coach by. None ends in an estimate: a race is run until everyone is home.

The `quick` referee is a narrower sharp, compiled, and knows nothing of the coach's network. Any
other is a level, which is far slower.
"""

from dataclasses import replace

import numpy as np

from starhop_engine import Game, Path
from starhop_engine.campers import choose_move, racing
from starhop_engine.campers.compiled.generator import generate
from starhop_engine.campers.compiled.jit import Ints, compiled
from starhop_engine.campers.compiled.lookahead import Search, foresee, rate
from starhop_engine.campers.compiled.ordering import TRIED, best_untried
from starhop_engine.campers.compiled.position import MoveList, Position, position_of
from starhop_engine.campers.compiled.turns import play
from starhop_engine.campers.manners import LAST_MARBLES, OVERDUE_ARRIVALS
from starhop_engine.campers.players import SHARP
from starhop_engine.campers.turn import Turn

WIDTHS = (8, 2, 1)
# The last marbles need sideways moves, which look poor at first sight.
LAST_WIDTHS = (14, 4, 1)
# In steps: the noise that makes playouts differ, and what hurries a marble out of its start.
BLUR, HURRY = 0.6, 20.0
# Each pair draws its weights on the hindmost marble and on the centre line from this range.
# With one fixed taste, every playout falls into the same few lines, and so has the same luck.
TASTES = (0.04, 0.2)
MOST_ROUNDS = 90
HUNTING_ROUNDS = 6
RANGER_THINK = 0.004


def edges(game: Game, move: Path, other: Path, referee: str, pairs: int, seed: int) -> np.ndarray:
    """By pair of playouts: how much better `move` ended than `other`, in moves or marbles."""
    seeds = np.random.default_rng(seed).integers(2**31, size=pairs).tolist()

    def leads(path: Path) -> list[float]:
        if referee == "quick":
            return _quick_leads(game, path, seeds)
        lead = _hunting_lead if game.rules.capture else _racing_lead
        return [lead(game, path, referee, each) for each in seeds]

    return np.subtract(leads(move), leads(other))


def _hunting_lead(game: Game, path: Path, level: str, seed: int) -> float:
    end = game.play(path)
    for _ in range(HUNTING_ROUNDS * game.seats - 1):
        end = end if end.is_over else end.play(_move(end, level, seed))
    return -_lead(np.array(end.race), game.to_move)


def _racing_lead(game: Game, path: Path, level: str, seed: int) -> float:
    end, needed = game.play(path), np.zeros(game.seats, np.int64)
    needed[game.to_move] = 1
    for turn in range(1, MOST_ROUNDS * game.seats):
        if end.race[seat := (game.to_move + turn) % game.seats]:
            end = replace(end, to_move=seat, places=game.places, ending=None)
            end = end.play(_move(end, level, seed))
            needed[seat] += 1
    return _lead(needed, game.to_move)


def _move(game: Game, level: str, seed: int) -> Path:
    return choose_move(game, level, seed, think=RANGER_THINK if level == "ranger" else 1)


def _quick_leads(game: Game, path: Path, seeds: list[int]) -> list[float]:
    turn = Turn(game, game.to_move, 0, 1)
    search = racing._search(turn, SHARP)
    start, lists, leads = position_of(game.play(path)), MoveList.several(3 * game.seats), []
    for seed in seeds:
        needed = np.zeros(game.seats, np.int64)
        hindmost, centre = np.random.default_rng(seed).uniform(*TASTES, size=2)
        search.cost[:] = racing._costs(turn, replace(SHARP, hindmost=hindmost, centre=centre))
        needed[game.to_move] = 1
        _race(start.copy(), search, lists, (game.to_move + 1) % game.seats, seed, needed)
        leads.append(_lead(needed, game.to_move))
    return leads


def _lead(counts: np.ndarray, seat: int) -> float:
    return float(np.delete(counts, seat).mean() - counts[seat])


@compiled
def _is_overdue(position: Position, colour: int) -> bool:
    arrivals = 0
    for marble in range(position.first_marble[position.seats]):
        hole, is_own = position.hole[marble], position.colour[marble] == colour
        arrivals += position.home[colour, hole] if is_own else position.start[colour, hole]
    return arrivals >= OVERDUE_ARRIVALS


@compiled
def _choice(position: Position, search: Search, lists: list[MoveList], seat: int) -> int:
    moves, best, chosen = lists[0], -np.inf, 0
    is_last = position.to_do[seat] <= LAST_MARBLES
    search.seat = seat
    for turn in range(len(WIDTHS)):
        search.widths[turn] = LAST_WIDTHS[turn] if is_last else WIDTHS[turn]
    generate(position, seat, moves)
    rate(position, search, moves)
    colour = position.colour[moves.marble[0]]
    if _is_overdue(position, colour):
        for index in range(moves.length):
            if position.start[colour, moves.origin[index]] and moves.score[index] > 0:
                moves.score[index] += HURRY
    for _ in range(min(search.widths[0], moves.length)):
        index = best_untried(moves)
        value = foresee(position, search, lists, 0, 0, index) + BLUR * np.random.gumbel(0, 1)
        moves.score[index] = TRIED
        if value > best:
            best, chosen = value, index
    return chosen


@compiled
def _race(
    position: Position, search: Search, lists: list[MoveList], first: int, seed: int, needed: Ints
) -> None:
    """Add to `needed`, by seat, the moves that it takes to get home."""
    for turn in range(MOST_ROUNDS * position.seats):
        seat = (first + turn) % position.seats
        if position.to_do[seat]:
            np.random.seed(seed + turn)
            # With the others placed, only its own finish ends a seat's search.
            for each in range(position.seats):
                position.is_placed[each] = each != seat
            play(position, lists[0], _choice(position, search, lists, seat))
            needed[seat] += 1
