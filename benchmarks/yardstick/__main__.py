"""Starhop on Redis beside an in-memory Colyseus room, in 200 two-seat rooms, under two loads:
400 whole turns a second, as the page plays them, and 1,500 bare moves a second.

python -m benchmarks.yardstick [PATH_OF_STARHOP]

Needs Linux, node, npm and Redis. Three interleaved rounds on loopback take about three minutes.
The last line is JSON with the medians of the ratios, Starhop over Colyseus. CPU and memory are
those of the process that `starhop serve` starts as, so it must be the one that serves.
"""

import argparse
import json
import shutil
import socket
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from typing import Any, Self

from platformdirs import user_cache_path

from benchmarks.released import CHECKOUT_STARHOP
from tests.support.processes import Child, Redis, eventually, free_port

RATES = {"turn": 400, "move": 1500}
SECONDS = 6
ROUNDS = 3
HERE = Path(__file__).parent
WORK = user_cache_path("starhop-yardstick")
"""The scripts run from a copy here, which keeps their packages out of the checkout."""

Figures = dict[str, Any]


class Listener(Child):
    """A server that takes its port as its last argument.

    It counts as started once the port opens. A health check would add to the idle memory, from
    which a connection's is measured.
    """

    def __init__(self, *command: str) -> None:
        self.port = free_port()
        self._command = [*command, str(self.port)]

    def start(self) -> Self:
        self.process = subprocess.Popen(self._command, cwd=WORK, stdout=subprocess.DEVNULL)
        eventually(self._is_listening)
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def _is_listening(self) -> bool:
        if self.process.poll() is not None:
            sys.exit(f"This did not start: {' '.join(self._command)}")
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0


def install() -> None:
    WORK.mkdir(parents=True, exist_ok=True)
    for file in (*HERE.glob("*.js"), HERE / "package.json"):
        shutil.copyfile(file, WORK / file.name)
    wanted, stamp = (HERE / "package.json").read_text(), WORK / "installed"
    if not stamp.exists() or stamp.read_text() != wanted:
        subprocess.run(["npm", "install", "--silent", "--legacy-peer-deps"], cwd=WORK, check=True)
        stamp.write_text(wanted)


def measure_starhop(starhop: str, work: str) -> Figures:
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        redis = stack.enter_context(Redis(folder, "--appendonly", "yes"))
        command = [starhop, "serve", "--no-rate-limit", "--redis", redis.url, "--port"]
        return _load("starhop", work, stack.enter_context(Listener(*command)), redis.process.pid)


def measure_colyseus(work: str) -> Figures:
    with Listener("env", "NODE_ENV=production", "node", "colyseus.js") as server:
        return _load("colyseus", work, server, redis_pid=0)


def _load(kind: str, work: str, server: Listener, redis_pid: int) -> Figures:
    numbers = (server.port, RATES[work], SECONDS, server.process.pid, redis_pid)
    command = ["node", "load.js", kind, work, *map(str, numbers)]
    figures: Figures = json.loads(subprocess.check_output(command, cwd=WORK, timeout=90))
    print(kind, json.dumps(figures), flush=True)
    if figures["lost"]:
        sys.exit(f"{kind} left {figures['lost']} moves unanswered.")
    return figures


def median_ratios(rounds: list[tuple[Figures, Figures]]) -> dict[str, float]:
    ratios = [
        {
            "cpu": starhop["cpu_us"] / colyseus["cpu_us"],
            "cpu_with_redis": (starhop["cpu_us"] + starhop["redis_us"]) / colyseus["cpu_us"],
            "memory_per_connection": starhop["conn_kb"] / colyseus["conn_kb"],
            "p99": starhop["p99_ms"] / colyseus["p99_ms"],
        }
        for starhop, colyseus in rounds
    ]
    return {name: round(median(each[name] for each in ratios), 2) for name in ratios[0]}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("starhop", nargs="?", default=str(CHECKOUT_STARHOP))
    command = parser.parse_args().starhop
    for needed in (command, "node", "npm"):
        if not shutil.which(needed):
            sys.exit(f"There is no command {needed}.")
    starhop = str(Path(shutil.which(command) or command).absolute())
    install()
    ratios = {}
    for work in RATES:
        rounds = [(measure_starhop(starhop, work), measure_colyseus(work)) for _ in range(ROUNDS)]
        ratios[work] = median_ratios(rounds)
    print(json.dumps(ratios))


if __name__ == "__main__":
    main()
