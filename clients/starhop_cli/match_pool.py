"""Spreads a match's games over the cores."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Generator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from itertools import islice

from starhop_cli.failure import Failure
from starhop_cli.match import Match, Outcome

# Starting a worker takes as long as several games, so a short match does without.
GAMES_A_WORKER = 5
# Enough that one long game does not leave the other workers waiting.
QUEUED_A_WORKER = 8


def outcomes(match: Match, cores: int | None = None) -> Generator[Outcome, None, None]:
    """Each game's outcome, in order. Closing the generator stops the games under way."""
    numbers = iter(range(1, match.games + 1))
    workers = min(cores or _usable_cores(), match.games // GAMES_A_WORKER)
    if workers <= 1:
        yield from map(match.play, numbers)
        return
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _follow_parent)
    try:
        # Workers start here and inherit this, so Ctrl-C is the parent's alone from the outset.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            first = islice(numbers, workers * QUEUED_A_WORKER)
            queued = deque(pool.submit(match.play, number) for number in first)
        finally:
            signal.signal(signal.SIGINT, handler)
        while queued:
            yield queued.popleft().result()
            queued.extend(pool.submit(match.play, number) for number in islice(numbers, 1))
        if match.movetime:
            pool.shutdown()  # Each worker waits for its entrants' processes to end.
    except BrokenProcessPool as error:
        raise Failure("A process playing the games died, so the match has no result.") from error
    finally:
        # A polite shutdown would wait for ever on a bot that never answers.
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()
        pool.shutdown()


def _usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _follow_parent() -> None:
    """Make this worker end when its parent does, as it would not if that were killed."""

    def wait_and_exit() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=wait_and_exit, daemon=True).start()
