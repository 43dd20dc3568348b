"""Games on three processes while servers, workers, Redis and sockets are killed.

The long run: python -m tests.faults.harness --games 100 --faults 200 --seed 1
With --released N, that many of the three run the released commit, as during an upgrade, and no
game is slow.
"""

import argparse
import asyncio
import os
import random
import signal
import sys
import tempfile
from collections import Counter
from contextlib import AsyncExitStack, suppress

from starhop_clients import Client
from tests.faults import audit
from tests.faults.sleeper import Sleeper
from tests.faults.witness import Witness
from tests.support.processes import STARHOP, Redis, Server, children_of
from tests.support.proxy import Proxy
from tests.support.push_service import PushService
from tests.support.released import released_starhop

FAULTS = ("kill_server", "cut_sockets", "kill_worker", "repeat_moves", "kill_redis", "drain_server")
TABLES = (["human", "human"], ["human", "human"], ["human", "human", "gentle"])


class Harness:
    def __init__(self, folder, games, seed, program=None, released=0):
        self.games, self.chance = games, random.Random(seed)
        self.redis = Redis(folder, "--appendonly", "yes", "--appendfsync", "always")
        # No stand-ins, so that every move of a person's seat is that person's.
        settings = {"redis": self.redis.url, "lease_seconds": 3, "grace_seconds": 3600}
        settings["host_grace_seconds"] = 3600  # A slow restart must not make the guest the host.
        self.push_service, self.has_slow_games = PushService(), not released
        settings |= {"push_services": self.push_service.url, "push_timeout_seconds": 2}
        programs = [released_starhop() if number < released else program for number in range(3)]
        self.servers = [
            Server(folder, "--no-rate-limit", program=each, **settings) for each in programs
        ]
        self.witnesses, self.done, self.is_calm = [], Counter(), False
        self.sleepers, self._repeats = [], []

    async def run(self, faults):
        """The broken promises, each as a sentence."""
        async with AsyncExitStack() as stack:
            for child in (self.push_service, self.redis, *self.servers):
                stack.enter_context(child)
            ports = [server.port for server in self.servers]
            self.balancer = await stack.enter_async_context(Proxy(*ports, take_turns=True))
            pairs = [[await self._witness(stack) for _ in "ab"] for _ in range(self.games)]
            playing = [asyncio.create_task(self._keep_playing(*pair)) for pair in pairs]
            for number in range(faults):
                if self.has_slow_games:
                    timer = self.chance.randint(1, 1 + self.games // 20)
                    self.sleepers.append(Sleeper(self.balancer.url, self.push_service, timer))
                    playing.append(asyncio.create_task(self.sleepers[-1].sleep_through_a_game()))
                await self._progress()
                fault = FAULTS[number % len(FAULTS)]
                self.done[fault] += await getattr(self, fault)() is not False
            self.is_calm = True
            done, stuck = await asyncio.wait(playing + self._repeats, timeout=60 + 2 * self.games)
            for task in stuck:
                task.cancel()
            found = [f"a client failed: {task.exception()!r}" for task in done if task.exception()]
            found += [complaint for witness in self.witnesses for complaint in witness.complaints]
            for sleeper in self.sleepers:
                found += await sleeper.problems(0.2 if found else 60)
            return found + list(audit.problems(self.redis.client, self.witnesses))

    async def kill_server(self):
        await self._restart(self.chance.choice(self.servers), "kill")

    async def drain_server(self):
        await self._restart(self.chance.choice(self.servers), "stop")

    async def kill_redis(self):
        await self._restart(self.redis, "kill")

    async def kill_worker(self):
        workers = [pid for server in self.servers for pid in children_of(server.process.pid)]
        if not workers:
            return False
        with suppress(ProcessLookupError):
            os.kill(self.chance.choice(workers), signal.SIGKILL)
        return True

    async def cut_sockets(self):
        self.balancer.cut(lambda: self.chance.random() < 0.25)

    async def repeat_moves(self):
        self._repeats += [
            asyncio.create_task(witness.repeat_a_move()) for witness in self.witnesses
        ]

    async def _restart(self, child, how):
        await asyncio.to_thread(getattr(child, how))
        await asyncio.to_thread(child.start)

    async def _progress(self):
        """Faults come amid play, however slow the machine."""
        goal = self._moves() + self.games * self.chance.uniform(0.5, 1.5)
        async with asyncio.timeout(90):
            while self._moves() < goal:  # noqa: ASYNC110
                await asyncio.sleep(0.02)

    def _moves(self):
        return sum(len(witness.acknowledged) for witness in self.witnesses)

    async def _witness(self, stack):
        client = await stack.enter_async_context(Client(self.balancer.url, "Witness"))
        chance = random.Random(self.chance.random())
        self.witnesses.append(
            Witness(client, chance, lambda: 0 if self.is_calm else self.games / 100)
        )
        stack.callback(asyncio.create_task(self.witnesses[-1].listen()).cancel)
        return self.witnesses[-1]

    async def _keep_playing(self, host, guest):
        while not (self.is_calm and host.rooms):
            away = "wait" if self.has_slow_games and self.chance.random() < 0.3 else "camper"
            await host.client.create(self.chance.choice(TABLES), pace=0, away=away)
            await guest.client.join(host.client.state.room)
            await host.client.start()
            await asyncio.gather(host.play_a_game(), guest.play_a_game())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in {"games": 100, "faults": 200, "seed": 1}.items():
        parser.add_argument(f"--{name}", type=int, default=default)
    parser.add_argument("--released", type=int, choices=range(4), default=0)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        harness = Harness(folder, options.games, options.seed, STARHOP, options.released)
        problems = asyncio.run(harness.run(options.faults))
    games = sum(len(witness.rooms) for witness in harness.witnesses) // 2
    seen = sum(len(witness.seen) for witness in harness.witnesses)
    print(f"{harness.done.total()} faults: {dict(harness.done)}")
    print(f"{games} games, {harness._moves()} acknowledged moves, {seen} events compared")
    pushes = sum(map(len, harness.push_service.pushes.values()))
    print(f"{len(harness.sleepers)} slow games left to their deadlines, {pushes} pushes")
    print("\n".join(problems) or "No problems.")
    sys.exit(bool(problems))


if __name__ == "__main__":
    main()
