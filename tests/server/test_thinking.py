"""Campers, hints and reviews under strain."""

import asyncio
import os
import resource
import signal
import sys
from functools import partial

import pytest

from starhop_engine import Game
from starhop_engine.campers import choose_move, give_hint
from starhop_protocol.errors import Refused
from starhop_server.thinking.fair_queue import Asker, FairQueue
from starhop_server.thinking.pool import Pool
from starhop_server.thinking.thinkers import Thinkers
from starhop_server.thinking.worker_process import WorkerFailed
from tests.campers.games import played_out
from tests.support.processes import children_of, eventually, fetch, is_running

N1_M5 = [111, 102]
ANN = Asker("home", "Ann")


async def against(player, level, **setup):
    await player.ok("create", seats=["human", level], pace=0, **setup)
    await player.ok("start")
    return player


async def answer_to_a_move(player, turn=0, path=N1_M5):
    await player.ok("move", turn=turn, path=path)
    return await player.event("moved", lambda moved: moved["turn"] == turn + 2)


@pytest.fixture
async def pool():
    yield (opened := Pool("steady", 1, niceness=0))
    await opened.close()


def test_addresses_take_turns_then_their_players_and_tables_without_players_come_last():
    queue = FairQueue()
    queue.put(Asker("park", "Wendy", is_playing=False), "watched")
    for name, address, count in [("Ann", "home", 3), ("Ben", "home", 1), ("Cat", "away", 2)]:
        for number in range(count):
            queue.put(Asker(address, name), f"{name}{number}")
    queue.discard(ANN, "Ann1")
    taken = [queue.take() for _ in range(len(queue))]
    assert (taken, len(queue)) == (["Ann0", "Cat0", "Ben0", "Cat1", "Ann2", "watched"], 0)


async def test_a_hundred_jobs_of_one_player_delay_another_by_one_and_shut_nobody_out(pool):
    done = []

    async def ask(asker):
        done.append(await pool.run(asker, lambda: partial(str, asker.player), limit=100))

    askers = [ANN] * 101 + [Asker("home", "Ben")]
    outcomes = await asyncio.gather(*map(ask, askers), return_exceptions=True)
    assert [type(each) for each in outcomes[99:]] == [type(None), Refused, type(None)]
    assert (done.index("Ben"), len(done)) == (1, 101)


async def test_a_call_that_fails_gives_its_cause_and_harms_no_other(pool):
    with pytest.raises(WorkerFailed, match="ZeroDivisionError"):
        await pool.run(ANN, lambda: partial(divmod, 1, 0), limit=1)
    assert await pool.run(ANN, lambda: partial(divmod, 7, 2), limit=1) == (3, 1)


async def test_on_a_cold_cache_only_a_compiled_level_waits_and_it_says_so(
    serve, wire, tmp_path, monkeypatch
):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "cold"))
    server = serve(thinkers=1)
    ann, ben = (
        await against(await wire(server), "ranger"),
        await against(await wire(server), "gentle"),
    )
    await ann.ok("move", turn=0, path=N1_M5)
    await ann.event("state", lambda state: state["getting_ready"])

    hint, move = await ben.send("hint"), await ben.send("move", turn=0, path=N1_M5)
    replies = [await ben.reply() for _ in range(2)]
    assert [(reply["t"], reply["id"]) for reply in replies] == [("ok", move), ("ok", hint)]
    assert (replies[1]["turn"], tuple(replies[1]["path"]) in Game.new().legal_moves()) == (0, True)
    await ben.event("moved", lambda moved: moved["by"] == "camper")
    state = await ann.state()
    assert (state["turn"], state["getting_ready"]) == (1, True)

    await ann.ok("undo", turn=1)
    await ann.event("state", lambda state: state["turn"] == 2 and not state["getting_ready"])
    workers = children_of(server.process.pid)
    server.kill()
    eventually(lambda: not any(map(is_running, workers)))


async def test_a_review_holds_up_no_heartbeat(redis_server, table):
    ann, _ = await table(redis_server)
    await ann.ok("move", turn=0, path=N1_M5)
    await ann.ok("resign")
    review, ping = await ann.send("review", move=0), await ann.send("ping")
    replies = [await ann.reply() for _ in range(2)]
    assert [(reply["t"], reply["id"]) for reply in replies] == [("ok", ping), ("ok", review)]


@pytest.mark.parametrize(("harm", "why"), [(signal.SIGKILL, "died"), (signal.SIGSTOP, "stuck")])
async def test_a_worker_that_dies_or_stops_is_replaced(serve, wire, harm, why):
    server = serve(thinkers=1)
    ann = await against(await wire(server), "steady", hints=False)
    await answer_to_a_move(ann)
    (worker,) = children_of(server.process.pid)
    os.kill(worker, harm)
    assert (await answer_to_a_move(ann, 2, [114, 106]))["path"]
    assert not is_running(worker)
    assert f'failures_total{{why="{why}"}} 1.0' in fetch(f"{server.url}/metrics")[2].decode()


@pytest.mark.skipif(sys.platform != "linux", reason="It sets another process's limits.")
async def test_without_files_for_a_worker_a_camper_waits_and_the_log_says_why(serve, wire):
    server = serve()
    ann = await wire(server)
    await ann.ok("create", seats=["human", "human"], fill="steady", hints=False, pace=0)
    usual = resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE)
    resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE, (3, usual[1]))
    await ann.ok("start")
    await ann.ok("move", turn=0, path=N1_M5)
    assert (await ann.event("state", lambda state: state["getting_ready"]))["turn"] == 1
    eventually(lambda: "Too many open files" in server.log.read_text())

    resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE, usual)
    await ann.event("moved", lambda moved: moved["by"] == "camper")
    assert b'failures_total{why="cannot_start"}' in fetch(f"{server.url}/metrics")[2]


async def test_steady_moves_for_a_level_that_cannot_be_got_ready(
    serve, wire, tmp_path, monkeypatch
):
    (tmp_path / "numba.py").write_text("import os\nos._exit(1)\n")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    server = serve()
    ann = await against(await wire(server), "sharp")
    assert (await answer_to_a_move(ann))["by"] == "camper"
    assert (await ann.ok("hint"))["turn"] == 2
    assert "A camper worker failed" in server.log.read_text()


async def test_a_hint_is_sharps_until_the_coach_is_ready_and_then_is_checked():
    thinkers = Thinkers(workers=1, queue_limit=10)
    game = next(
        each
        for each in played_out(Game.new(), ["steady"] * 2)[8:]
        if give_hint(each).path != choose_move(each, "sharp")
    )
    try:
        await thinkers.warm("sharp").wait()
        assert (await thinkers.hint(ANN, game, seed=0)).path == choose_move(game, "sharp")
        await thinkers.assess(ANN, Game.new(), tuple(N1_M5), think=0)
        assert await thinkers.hint(ANN, game, seed=0) == give_hint(game)
    finally:
        await thinkers.close()
