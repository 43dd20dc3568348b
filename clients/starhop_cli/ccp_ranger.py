"""Ranger's play and analysis under CCP's rules, where a full home wins sooner than it knows."""

import math
import time
from collections.abc import Callable
from functools import partial
from random import Random

from starhop_cli import ccp
from starhop_cli.timed_search import timed_move
from starhop_engine import Game, Path
from starhop_engine.campers import choose_move

_ANALYSIS_THINK = 0.2
_PLAYOUTS = 16
# Without a share of weaker moves, the playouts would all be much the same game.
_PLAYOUT_LEVELS = ("ranger", "ranger", "ranger", "steady")
# A move that costs so many moves more gets 1/e of the policy.
_TEMPERATURE = 0.5


def best_move(game: Game, seed: int, think: float, seconds: float | None = None) -> Path:
    """`()` if there is no move."""
    if seconds is None:
        return _sound_choice(game, lambda: choose_move(game, "ranger", seed, think=think))
    end = time.perf_counter() + seconds
    return _sound_choice(game, lambda: timed_move(game, seed, end - time.perf_counter(), think))


def policy(game: Game) -> list[tuple[Path, float]]:
    """Every move with its share of 1, the best first."""
    from starhop_engine.campers.coach.judging import rough_costs  # Importing compiles.

    odds, moves = dict.fromkeys(game.legal_moves(), 0.0), _sound_moves(game)
    costs = rough_costs(game, moves, _ANALYSIS_THINK) if moves else []
    for path, cost in zip(moves, costs, strict=True):
        odds[path] = math.exp(-cost / _TEMPERATURE)
    total = sum(odds.values())
    return sorted(((path, each / total) for path, each in odds.items()), key=lambda row: -row[1])


def value(game: Game) -> float:
    """The mover's mean result, from -1 to 1, in quick games from here."""
    total = 0
    for seed in range(_PLAYOUTS):
        end, dice = game, Random(seed)
        while (winner := ccp.winner(end)) is None and not end.is_over:
            choose = partial(choose_move, end, dice.choice(_PLAYOUT_LEVELS), seed, think=0)
            end = end.play(_sound_choice(end, choose))
        if winner is not None:
            total += 1 if winner == game.to_move else -1
    return total / _PLAYOUTS


def _sound_choice(game: Game, choose: Callable[[], Path]) -> Path:
    """A camper's choice if it is sound, or else the sound move that gains most."""
    moves = _sound_moves(game)
    if len(moves) <= 1:
        return moves[0] if moves else ()
    if (path := choose()) in moves:
        return path
    to_tip = game.layout.colours[game.colours_to_move[0]].to_tip
    return max(moves, key=lambda move: to_tip[move[0]] - to_tip[move[-1]])


def _sound_moves(game: Game) -> list[Path]:
    """Those that win now; or else those that leave the rival no win; or else all."""
    moves = game.legal_moves()
    if ccp.winner(game) is not None:  # The referee has other rules, since it asks us to go on.
        return moves
    results = {path: game.play(path) for path in moves}
    wins = [path for path in moves if ccp.winner(results[path]) == game.to_move]
    return wins or [path for path in moves if not _is_lost(results[path])] or moves


def _is_lost(game: Game) -> bool:
    """For the seat that has just moved, and has not won."""
    if game.is_over or ccp.winner(game) is not None:
        return True
    home = game.layout.colours[game.colours_to_move[0]].home
    if sum(game.board[hole] is None for hole in home) > 1:
        return False
    arrivals = (path for path in game.legal_moves() if path[-1] in home)
    return any(ccp.winner(game.play(path)) == game.to_move for path in arrivals)
