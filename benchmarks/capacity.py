"""The whole turns a second that 10,000 connections can play with a p99 under 25 ms, from move to
opponent, in this checkout and the released commit.

Each round searches for that rate in a few short trials, the two servers taking turns. Its result
is the most that was really played in a trial that held.

python -m benchmarks.capacity [--rooms N] [--rounds N]
"""

import argparse
import json
import math
import sys
from contextlib import ExitStack
from statistics import median
from typing import Any

from benchmarks.released import programs
from benchmarks.trials import SECONDS, Trials, start_trials

P99_MS = 25
FIRST_RATE = 400
LOWEST_RATE = 40
"""Any lower, and a trial has too few turns for a p99."""
STEP = 1.4
"""Small enough that a trial above the limit leaves a short backlog."""
TRIALS = 6


class Search:
    """Steps up or down until one rate has held and another failed, then bisects between them."""

    def __init__(self, rate: float) -> None:
        self.rate = rate
        """The next to try."""
        self.best = 0
        self._held: float | None = None
        self._failed: float | None = None

    def record(self, played: int, has_held: bool) -> None:
        if has_held:
            self._held, self.best = self.rate, max(self.best, played)
        else:
            self._failed = self.rate
        if self._held and self._failed:
            self.rate = math.sqrt(self._held * self._failed)
        else:
            self.rate = self.rate * STEP if has_held else max(LOWEST_RATE, self.rate / STEP)


def held(trial: dict[str, Any]) -> bool:
    # Turns arrive at random, so their count may fall short by three standard deviations.
    least = trial["asked"] - 3 * math.sqrt(trial["asked"] / SECONDS)
    return not trial["errors"] and trial["played"] >= least and trial["p99_ms"] < P99_MS


def compare(servers: dict[str, Trials], rounds: int) -> dict[str, Any]:
    for trials in servers.values():
        trials.wait_until_seated()
    for trials in servers.values():
        trials.run(FIRST_RATE / 2)  # Uncounted: seating leaves work behind, and asks no `legal`.
    searches = {name: Search(FIRST_RATE) for name in servers}
    results: dict[str, list[int]] = {name: [] for name in servers}
    for number in range(1, rounds + 1):
        for name, search in [*searches.items()] * TRIALS:
            trial = servers[name].run(search.rate)
            search.record(trial["played"], held(trial))
            line = {"round": number, "server": name, "held": held(trial), **trial}
            print(json.dumps(line), flush=True)
        for name, search in searches.items():
            results[name].append(search.best)
        searches = {name: Search(search.rate) for name, search in searches.items()}
    medians = {name: median(each) for name, each in results.items()}
    ratio = round(medians["checkout"] / medians["released"], 2) if medians["released"] else None
    return {"whole_turns_a_second": medians, "ratio": ratio, "rounds": results}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rooms", type=int, default=5000)
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()
    with ExitStack() as stack:
        servers = {
            name: stack.enter_context(start_trials(program, options.rooms))
            for name, program in programs().items()
        }
        print("Seating the rooms, and playing each part of the way.", file=sys.stderr)
        print(json.dumps({"connections": 2 * options.rooms, **compare(servers, options.rounds)}))


if __name__ == "__main__":
    main()
