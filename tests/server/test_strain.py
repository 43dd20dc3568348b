"""Deadlines, accounts and clocks, when the store is slow, a game is long or the time is wrong."""

import asyncio
import signal
import sqlite3
import sys
from contextlib import closing, contextmanager

import pytest

from starhop_server.store.sqlite_file import FILE_NAME
from tests.support.processes import Redis, eventually, fetch

N1_M5 = [111, 102]

# The server, with a wall clock that goes back an hour on a signal.
STEPPED = """
import signal, time
from starhop_cli.main import main

true_time = time.time

def step(*_):
    time.time = lambda: true_time() - 3600
    print("Stepped.", flush=True)

signal.signal(signal.SIGUSR1, step)
main()
"""


@pytest.fixture(params=["redis", "sqlite"])
def stallable(request, running, serve, tmp_path):
    """A server, and a context in which its store takes no write and gives no answer."""
    redis = running(Redis(tmp_path)) if request.param == "redis" else None

    @contextmanager
    def stalled():
        if redis is None:
            with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db:
                db.execute("BEGIN IMMEDIATE")
                yield
        else:
            redis.process.send_signal(signal.SIGSTOP)
            yield
            redis.process.send_signal(signal.SIGCONT)

    return serve(redis=redis and redis.url, store_timeout_seconds=1), stalled


async def test_requests_that_wait_together_are_refused_together(stallable, table, wire):
    server, stalled = stallable
    (ann, _), crowd = await table(server), [await wire(server) for _ in range(11)]
    create = {"t": "create", "seats": ["human", "human"]}

    async def one_behind_another():
        for number in range(10):
            await ann.send("say", text=f"Line {number}")
        return [(await ann.reply())["code"] for _ in range(10)]

    with stalled():
        queued = asyncio.create_task(one_behind_another())
        side_by_side = asyncio.gather(*(each.refusal(**create) for each in crowd[1:]))
        # Three deadlines in a row are the measure: ten, added up, would far outlast them.
        assert [await crowd[0].refusal(**create) for _ in range(3)] == ["unavailable"] * 3
        assert queued.result() == side_by_side.result() == ["unavailable"] * 10
        assert fetch(f"{server.url}/healthz")[0] == 503
    eventually(lambda: fetch(f"{server.url}/healthz")[0] == 200)
    await ann.ok("move", turn=0, path=N1_M5)


async def test_each_reader_pays_for_their_own_reading_and_it_never_costs_a_move(
    redis_server, serve, table, wire
):
    ann, _ = await table(redis_server)
    for number in range(1100):
        await ann.send("chain", turn=0, path=[111 + number % 2])
    assert {(await ann.reply())["t"] for _ in range(1100)} == {"ok"}

    limited = serve(requests_a_second=5)
    crowd = [await wire(limited, token=ann.token), *[await wire(limited) for _ in range(29)]]
    for each in crowd:
        await each.ok("join", room=ann.room, watch=True)
    assert await asyncio.gather(*(each.refusal("history") for each in crowd)) == [None] * 30
    for request in ("history", "legal"):
        for _ in range(100):
            await crowd[0].send(request)
        assert "rate_limited" in [(await crowd[0].reply()).get("code") for _ in range(100)]
    await crowd[0].ok("move", turn=0, path=N1_M5)
    await crowd[0].ok("move", turn=0, path=N1_M5)


async def test_an_outage_that_ends_just_before_the_timer_is_not_charged_to_it(
    running, serve, table, tmp_path
):
    redis = running(Redis(tmp_path))
    server = serve(redis=redis.url)
    ann, ben = await table(server, timer=6, pace=0)
    redis.client.config_set("maxmemory", 1)
    await asyncio.to_thread(eventually, lambda: fetch(f"{server.url}/healthz")[0] == 503)
    while (await ben.state())["clock"] > 100:  # noqa: ASYNC110
        await asyncio.sleep(0.02)
    redis.client.config_set("maxmemory", 0)
    await ann.event("state", lambda state: state["clock"] is None or state["clock"] > 3000)
    await ann.ok("move", turn=0, path=N1_M5)
    assert (await ben.event("moved"))["by"] == "player"


async def test_no_wait_outlasts_its_length_when_the_wall_clock_steps_back(serve, table, wire):
    server = serve(program=[sys.executable, "-c", STEPPED], grace_seconds=3, host_grace_seconds=99)
    paced, _ = await table(server, seats=["human", "gentle", "human"], pace=3000, hints=False)
    timed, _ = await table(server, timer=3, pace=0)
    leaver, stayer = await table(server, pace=0)
    await paced.ok("move", turn=0, path=N1_M5)
    await leaver.socket.close()
    await stayer.event("state", lambda state: not state["seats"][0]["present"])

    server.process.send_signal(signal.SIGUSR1)
    eventually(lambda: "Stepped." in server.log.read_text())
    assert ((await timed.state())["clock"] or 0) <= 3000
    for player, mover in ((paced, "camper"), (timed, "timer"), (stayer, "camper")):
        await player.event("moved", lambda moved, mover=mover: moved["by"] == mover)
