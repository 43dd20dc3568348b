"""How long `starhop engine` takes over `go movetime`, in games against itself."""

import statistics
import subprocess
import sys
import time

from starhop_cli import ccp

MOVES = {20: 200, 100: 200, 1000: 40}


def main() -> None:
    command = [sys.executable, "-m", "starhop_cli", "engine"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, text=True, **pipes) as engine:

        def ask(lines: str) -> str:
            print(lines, file=engine.stdin, flush=True)
            return engine.stdout.readline().split()[-1]

        ask("isready")
        opening, _ = ccp.read_position("startpos")
        for limit, moves in MOVES.items():
            game, times = opening, []
            for ply in range(moves):
                began = time.perf_counter()
                move = ask(f"position {ccp.write_position(game, ply)}\ngo movetime {limit}")
                times.append(1000 * (time.perf_counter() - began))
                game = game.play(ccp.read_move(game, move))
                game = opening if game.is_over else game
            print(
                f"movetime {limit}: median {statistics.median(times):.0f} ms, "
                f"longest {max(times):.0f}, {sum(each > limit for each in times)} of {moves} over"
            )


if __name__ == "__main__":
    main()
