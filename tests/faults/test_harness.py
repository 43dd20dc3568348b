import sys

from tests.faults.harness import FAULTS, Harness

# A server that now and then tells everyone of a move without storing it.
FORGETFUL = """
import asyncio
from itertools import count
from starhop_cli.main import main
from starhop_server.store.redis_store import RedisStore

offer, moves = RedisStore.offer, count(1)

def forgetful(store, change, then):
    if b"moved" in change.entries[0] and next(moves) in (3, 6):
        asyncio.get_running_loop().call_soon(then, True)
    else:
        offer(store, change, then)

RedisStore.offer = forgetful
main()
"""


async def test_no_fault_loses_doubles_or_strands_anything(tmp_path):
    harness = Harness(tmp_path, games=8, seed=1)
    assert await harness.run(faults=2 * len(FAULTS)) == []
    assert harness.done.total() > len(FAULTS)


async def test_the_harness_catches_a_server_that_acknowledges_without_storing(
    tmp_path, monkeypatch
):
    monkeypatch.setattr("starhop_clients.line.HEARTBEAT_SECONDS", 0.1)
    monkeypatch.setattr("tests.faults.harness.TABLES", [["human", "human"]])
    harness = Harness(tmp_path, games=1, seed=1, program=[sys.executable, "-c", FORGETFUL])
    problems = await harness.run(faults=0)
    assert any("that the log lacks" in problem for problem in problems)
    assert any("is stored 0 times" in problem for problem in problems)
