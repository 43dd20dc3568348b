"""Servers, workers and Redis fail, and no move is lost."""

import asyncio
import os
import signal
from contextlib import suppress

from starhop_clients import Status
from starhop_engine import parse_path
from starhop_protocol import requests
from starhop_server.app.serving import end_tasks
from tests.support.players import eager
from tests.support.processes import STARHOP, Redis, children_of, eventually, fetch, is_running
from tests.support.proxy import Proxy

N1_M5, D1_E5 = [111, 102], [6, 14]
DURABLE = ("--appendonly", "yes", "--appendfsync", "always")


async def seated(connect, first, second, seats=("human", "human"), **setup):
    ann, ben = await connect(first, "Ann"), await connect(second, "Ben")
    await ben.join((await ann.create(seats, **setup)).room)
    await ann.start()
    await ben.wait_for(lambda state: state.phase == "playing")
    return ann, ben


async def goes(updates, is_online):
    async for news, _ in updates:
        if news == Status(is_online):
            return


async def test_a_server_killed_in_mid_chain_resumes_from_that_hop(beside, connect):
    server = beside()
    ann, ben = await seated(connect, server, server)
    await ann.move("n1-m5")
    await ben.wait_for(lambda state: state.turn == 1)
    await ben.move("d1-e5")
    await ann.wait_for(lambda state: state.turn == 2)
    chain = list(parse_path("p1-n1-l4"))
    await ann.chain(chain[:2])
    updates = [ann.updates(), ben.updates()]
    server.kill()
    server.start()
    for each in updates:
        await goes(each, True)

    assert ann.state.chain == ben.state.chain == chain[:2]
    await ann.chain(chain)
    await ann.move(chain)
    assert (await ben.wait_for(lambda state: state.turn == 3)).board[chain[-1]] == 0


async def test_a_game_across_two_processes_goes_on_when_one_is_killed(beside, connect):
    one, two = beside("--no-rate-limit"), beside("--no-rate-limit")
    async with Proxy(two.port, one.port) as balancer:
        ann, ben = await seated(connect, one, balancer, ["human", "human", "gentle"], pace=0)
        playing = asyncio.gather(ann.play(eager), ben.play(eager))
        await ann.wait_for(lambda state: state.turn >= 20)
        two.kill()
        await playing
        assert ann.game == ben.game
        assert len((await ben.request(requests.History())).moves) == ann.state.moves


async def test_a_drain_moves_clients_over_and_calls_nobody_absent(serve, connect, wire):
    one, two = serve(), serve()
    async with Proxy(two.port, one.port) as balancer:
        ann, ben = await seated(connect, one, balancer)
        watcher = await wire(one, "Wendy")
        await watcher.ok("join", room=ann.state.room, watch=True)
        await ann.move("n1-m5")
        await ben.wait_for(lambda state: state.turn == 1)
        two.stop()
        await ben.move("d1-e5")
        await watcher.event("moved", lambda moved: moved["turn"] == 2)
    assert two.process.returncode == 0
    assert all(m["seats"][1]["present"] for m in watcher.heard if m["t"] == "state")


async def test_players_of_a_dead_process_are_found_absent(beside, table):
    one, two = beside(lease_seconds=1), beside(lease_seconds=1)
    ann, _ = await table(one, two)
    two.kill()
    state = await ann.event("state", lambda state: not state["seats"][1]["present"])
    assert state["seats"][1]["name"] == "Ben"


async def test_a_campers_turn_is_played_though_the_process_that_began_it_died(
    server, beside, table
):
    other = beside()
    ann, ben = await table(other, server, seats=["human", "gentle", "human"], pace=1500)
    await ann.ok("move", turn=0, path=N1_M5)
    other.kill()
    assert (await ben.event("moved", lambda moved: moved["seat"] == 1))["by"] == "camper"


async def test_twenty_people_on_two_processes_race_for_the_last_seat(server, beside, wire):
    servers, ann = [server, beside()], await wire(server)
    room = (await ann.ok("create", seats=["human", "human"]))["room"]
    crowd = [await wire(servers[number % 2], f"P{number}") for number in range(20)]
    refusals = await asyncio.gather(*(person.refusal("join", room=room) for person in crowd))
    assert (refusals.count(None), refusals.count("room_full")) == (1, 19)

    # They join as chat goes by, and each `Wire` checks that no seq is skipped.
    talk = [ann.ok("say", text="Welcome")]
    await asyncio.gather(*talk, *(person.ok("join", room=room, watch=True) for person in crowd))
    await asyncio.gather(*(person.ok("say", text="Hi") for person in crowd))
    await ann.ok("say", text="Bye")
    for person in crowd:
        await person.event("said", lambda said: said["text"] == "Bye")
        assert [m.get("text") for m in person.heard].count("Hi") == 20


async def test_when_redis_is_down_slow_or_full_play_waits_and_then_resumes(
    running, serve, connect, wire, tmp_path
):
    redis = running(Redis(tmp_path, *DURABLE))
    server = serve(redis=redis.url, store_timeout_seconds=1, lease_seconds=2)
    ann, ben = await seated(connect, server, server)
    outages = [
        (redis.kill, redis.start),
        (
            lambda: redis.process.send_signal(signal.SIGSTOP),
            lambda: redis.process.send_signal(signal.SIGCONT),
        ),
        (
            lambda: redis.client.config_set("maxmemory", 1),
            lambda: redis.client.config_set("maxmemory", 0),
        ),
    ]
    for turn, (begin, end) in enumerate(outages):
        mover = (ann, ben)[turn % 2]
        await mover.wait_for(lambda state, turn=turn: state.turn == turn)
        updates = mover.updates()
        begin()
        moving = asyncio.create_task(mover.move(eager(mover.game)))
        await goes(updates, False)
        assert await (await wire(server)).refusal("create", seats=["human"] * 2) == "unavailable"
        eventually(lambda: fetch(f"{server.url}/healthz")[0] == 503)
        assert fetch(f"{server.url}/livez")[0] == 200
        end()
        await moving
        eventually(lambda: fetch(f"{server.url}/healthz")[0] == 200)
    await ben.wait_for(lambda state: state.turn == 3)
    assert (ann.game, ann.state.moves) == (ben.game, 3)


async def test_after_a_failover_that_loses_writes_everyone_is_on_one_board(
    redis_server, serve, redis, table
):
    ann, ben = await table(redis_server, serve())
    keys = redis.client.keys(f"*{ann.room}")
    snapshot = {key: redis.client.dump(key) for key in keys}
    await ann.ok("move", turn=0, path=N1_M5)
    await ben.event("moved")
    for key, dumped in snapshot.items():
        redis.client.restore(key, 60_000, dumped, replace=True)

    # Another move now takes the very seq that Ben's process has already sent.
    assert (await ann.state())["turn"] == 0
    await ann.ok("move", turn=0, path=[114, 106])
    state = await ben.event("state")
    assert (state["turn"], state["board"][106], state["board"][102]) == (1, 0, None)


async def test_a_notice_lost_with_the_subscription_is_made_up_from_the_log(
    running, serve, table, tmp_path
):
    redis = running(Redis(tmp_path))
    one, two = serve(redis=redis.url), serve(redis=redis.url)
    ann, ben = await table(one, two)
    two.process.send_signal(signal.SIGSTOP)
    redis.client.client_kill_filter(_type="pubsub")
    await ann.ok("move", turn=0, path=N1_M5)
    two.process.send_signal(signal.SIGCONT)
    assert (await ben.event("moved"))["path"] == N1_M5


async def test_one_unreadable_room_harms_no_other(serve, redis, table, wire):
    server = serve()
    (damaged, _), (ann, _) = await table(server), await table(server)
    (key,) = redis.client.keys(f"*room:{damaged.room}")
    redis.client.hset(key, mapping={"head": "other", "data": b"\x92\x01\xc1"})
    assert await damaged.refusal("move", turn=0, path=N1_M5) == "damaged_room"
    assert await (await wire(server)).refusal("join", room=damaged.room) == "damaged_room"
    await ann.ok("move", turn=0, path=N1_M5)
    assert redis.client.hget(key, "data") == b"\x92\x01\xc1"


async def test_workers_share_a_port_are_replaced_and_end_with_their_parent(serve, connect):
    server = serve("--workers", "2", "--no-rate-limit", program=STARHOP)

    def workers():
        return children_of(server.process.pid, "spawn_main")

    ann, ben = await seated(connect, server, server)
    before = eventually(lambda: len(workers()) == 2 and workers())
    second = await asyncio.create_subprocess_exec(
        *STARHOP, *server.arguments, stderr=asyncio.subprocess.PIPE
    )
    assert b"already in use" in (await second.communicate())[1]
    os.kill(before[0], signal.SIGKILL)
    await asyncio.gather(ann.play(eager), ben.play(eager))
    after = eventually(lambda: len(workers()) == 2 and before[0] not in workers() and workers())
    assert b"starhop_commits_total" in fetch(f"{server.url}/metrics")[2]
    server.kill()
    eventually(lambda: not any(map(is_running, after)))


async def test_a_listed_room_whose_rules_are_damaged_is_refused_and_the_server_lives(
    running, serve, table, wire, tmp_path
):
    redis = running(Redis(tmp_path))
    server = serve(redis=redis.url, lease_seconds=1)
    ann, _ = await table(server, rules={"board": "rhombus"}, listed=True)
    (key,), (due,) = redis.client.keys("*room:*"), redis.client.keys("*:due")
    server.kill()
    redis.client.hset(key, "data", redis.client.hget(key, "data").replace(b"rhombus", b"rhombur"))
    redis.client.zadd(due, {ann.room: 0})
    server.start()
    eventually(lambda: "A room cannot be opened" in server.log.read_text())
    assert await (await wire(server)).refusal("join", room=ann.room) == "damaged_room"


async def test_a_watcher_whose_process_was_taken_for_dead_is_let_in_again(serve, table, connect):
    one, two = serve(lease_seconds=1), serve(lease_seconds=1)
    ann, _ = await table(one)
    wendy = await connect(two, "Wendy")
    await wendy.join(ann.room, watch=True)
    two.process.send_signal(signal.SIGSTOP)
    await ann.event("watcher", lambda event: not event["person"]["present"])
    two.process.send_signal(signal.SIGCONT)
    await ann.event("watcher", lambda event: event["person"]["present"])
    await ann.ok("move", turn=0, path=N1_M5)
    assert (await wendy.wait_for(lambda state: state.turn == 1)).member


async def test_chat_among_other_changes_survives_a_catch_up(running, serve, table, tmp_path):
    redis = running(Redis(tmp_path))
    one, two = serve(redis=redis.url), serve(redis=redis.url)
    ann, ben = await table(one, two)
    two.process.send_signal(signal.SIGSTOP)
    redis.client.client_kill_filter(_type="pubsub")
    await ann.ok("configure", pace=1)
    await ann.ok("say", text="Still there?")
    await ann.ok("move", turn=0, path=N1_M5)
    two.process.send_signal(signal.SIGCONT)
    assert (await ben.event("said"))["text"] == "Still there?"
    assert (await ben.event("state"))["board"][102] == 0


async def test_a_drain_ends_a_task_that_has_swallowed_a_cancellation():
    async def stubborn():
        with suppress(asyncio.CancelledError):
            await asyncio.Future()
        await asyncio.Future()

    task = asyncio.create_task(stubborn())
    await asyncio.sleep(0)
    await end_tasks([task])
    assert task.cancelled()
