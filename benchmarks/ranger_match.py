"""This checkout's ranger against the released commit's, at two seats.

    .venv/bin/python -m benchmarks.ranger_match [--games N] [--think T] [--rules JSON]

Each opening, a random move by each seat, is played twice with the seats swapped. The two rangers
run in processes of their own, one at a time, and each counts its own CPU time.
"""

import argparse
import json
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing
from itertools import count, islice
from random import Random
from statistics import mean

from starhop_cli.match import confidence_interval
from starhop_engine import Game, Path, Rules, format_path
from tests.support.released import released_python

# Answers each line of JSON with a move and its CPU time. It uses only what was released.
_PLAYER = """
import functools, json, sys, time
from starhop_engine import Game, Rules
from starhop_engine.campers import choose_move, warm_up

@functools.lru_cache
def after(rules, moves):
    return after(rules, moves[:-1]).play(moves[-1]) if moves else Game.new(2, rules)

warm_up("ranger")
for line in sys.stdin:
    rules, moves, seed, think = json.loads(line)
    game = after(Rules(**rules), tuple(map(tuple, moves)))
    began = time.process_time()
    path = choose_move(game, "ranger", seed, think=think)
    print(json.dumps([path, time.process_time() - began]), flush=True)
"""


class Player:
    def __init__(self, command: list[str], rules: dict[str, object], think: float) -> None:
        self._rules, self._think = rules, think
        pipe = subprocess.PIPE
        self._process = subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True)
        self.milliseconds: list[float] = []

    def move(self, moves: list[Path], seed: int) -> Path:
        requests, answers = self._process.stdin, self._process.stdout
        assert requests is not None
        assert answers is not None
        print(json.dumps([self._rules, moves, seed, self._think]), file=requests, flush=True)
        path, seconds = json.loads(answers.readline() or sys.exit("A ranger's process ended."))
        self.milliseconds.append(1000 * seconds)
        return tuple(path)

    def close(self) -> None:
        self._process.communicate()


def openings(start: Game, seed: int) -> Iterator[list[Path]]:
    """Every pair of first moves, shuffled, and then again."""
    pairs = [[a, b] for a in start.legal_moves() for b in start.play(a).legal_moves()]
    dice = Random(seed)
    while True:
        yield from dice.sample(pairs, len(pairs))


def played_out(game: Game, opening: list[Path], players: list[Player], seed: int) -> Game:
    moves = list(opening)
    for path in opening:
        game = game.play(path)
    while game.to_move is not None:
        moves.append(players[game.to_move].move(moves, seed))
        game = game.play(moves[-1])
    return game


def run_match(start: Game, ours: Player, released: Player, games: int, seed: int) -> None:
    """Print each game with the totals so far. A tie is not a win."""
    won = 0
    seatings = ((opening, seat) for opening in openings(start, seed) for seat in (0, 1))
    for number, (opening, seat) in zip(count(1), islice(seatings, games)):
        players = [released, ours] if seat else [ours, released]
        end = played_out(start, opening, players, seed + number)
        is_won = end.places[1 - seat] == 2
        won += is_won
        low, high = confidence_interval(won, number)
        print(
            f"{' '.join(map(format_path, opening))}, seat {seat}: {end.ending},",
            f"{'won' if is_won else 'not won'}. {won} of {number} ({low:.0%}-{high:.0%}).",
            f"A move: {_times(ours)}; released {_times(released)}.",
            flush=True,
        )


def _times(player: Player) -> str:
    return f"{mean(player.milliseconds):.1f} ms, at most {max(player.milliseconds):.0f}"


def main() -> None:
    parser = argparse.ArgumentParser(description="Play ranger against the released ranger.")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--think", type=float, default=1.0)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rules", type=json.loads, default={}, help='such as {"marbles": 15}')
    arguments = parser.parse_args()
    rules, think = arguments.rules, arguments.think
    start = Game.new(2, Rules(**rules))
    with (
        closing(Player([sys.executable, "-c", _PLAYER], rules, think)) as ours,
        closing(Player(released_python(_PLAYER), rules, think)) as released,
    ):
        run_match(start, ours, released, arguments.games, arguments.seed)


if __name__ == "__main__":
    main()
