"""Ranger against a clock, though its own budget is counted work."""

import gc
import threading
import time
from functools import cache

from starhop_engine import Game, Path
from starhop_engine.campers import choose_move, warm_up

MOST_THINK = 1000.0
_FIRST_THINK = 0.004
# Each search is at most so many times the last, whose speed may not hold much further.
_MOST_GROWTH = 12
_LEAST_GROWTH = 1.2
# Of the time left, what a search is planned to take.
_PLANNED_SHARE = 0.8
# Kept back for waking up and answering on a busy machine: a share of the time, within bounds.
_SPARE_SHARE, _LEAST_SPARE, _MOST_SPARE = 0.2, 0.01, 0.05

_searching = threading.Lock()


@cache
def get_ready() -> None:
    """Compile or load the search. Call this before a clock starts."""
    warm_up("ranger")
    gc.freeze()  # A full collection of numba's objects would take longer than a short move.


def timed_move(game: Game, seed: int, seconds: float, think: float = MOST_THINK) -> Path:
    """Ranger's move with as much thought as fits, up to `think`.

    A search cannot be stopped, so ever larger ones run in a thread, each sized by the speed of the
    last. One that is late is not waited for. If even the first is, the move is steady's.
    """
    spare = min(max(seconds * _SPARE_SHARE, _LEAST_SPARE), _MOST_SPARE, seconds / 2)
    deadline = time.perf_counter() + seconds - spare
    moves = [choose_move(game, "steady", seed)]

    def search() -> None:
        effort = min(_FIRST_THINK, think)
        with _searching:
            while (began := time.perf_counter()) < deadline:
                moves.append(choose_move(game, "ranger", seed, think=effort))
                now = time.perf_counter()
                growth = min(_PLANNED_SHARE * (deadline - now) / (now - began), _MOST_GROWTH)
                if effort >= think or growth < _LEAST_GROWTH:
                    return
                effort = min(effort * growth, think)

    thread = threading.Thread(target=search, daemon=True)
    thread.start()
    thread.join(deadline - time.perf_counter())
    return moves[-1]
