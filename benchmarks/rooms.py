"""The server CPU of a room's life without its moves, in this checkout and the released commit.

Two players connect, begin a game, leave and disconnect. Each round starts each server afresh.

python -m benchmarks.rooms [--rooms N] [--rounds N] [--people]
"""

import argparse
import asyncio
import json
from statistics import median

from benchmarks.released import programs
from benchmarks.rig import Meter, new_rig, run_load
from starhop_clients.load.run import Plan, seated

SETTLE_SECONDS = 2
"""For the server to see the sockets close, and to finish what it does after answering."""


async def measure(program: list[str], plan: Plan) -> dict[str, int]:
    with new_rig(program) as rig, Meter(rig) as meter:
        async with seated(rig.links, plan, lambda: None):
            pass
        await asyncio.sleep(SETTLE_SECONDS)
    return meter.costs(plan.rooms, "room")


async def compare(rooms: int, rounds: int, people: bool) -> None:
    commands, plan = programs(), Plan(rooms=rooms, rate=0, bots=not people)
    costs: dict[str, list[int]] = {name: [] for name in commands}
    for number in range(1, rounds + 1):
        for name in sorted(commands, reverse=number % 2 == 0):
            figures = await measure(commands[name], plan)
            costs[name].append(figures["server_us_a_room"])
            print(json.dumps({"round": number, "server": name, **figures}), flush=True)
    medians = {name: median(each) for name, each in costs.items()}
    ratio = round(medians["checkout"] / medians["released"], 2)
    print(json.dumps({"server_us_a_room": medians, "ratio": ratio, "rounds": costs}))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rooms", type=int, default=2000)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--people", action="store_true", help="not bots, so results are filed")
    run_load(compare(**vars(parser.parse_args())))
