"""A move among other requests, races and outages."""

import json
import signal

import msgpack
import pytest
from websockets.frames import BINARY, Frame

from tests.support.processes import Redis, eventually, fetch

N1_M5, D1_E5 = [111, 102], [6, 14]


def send_together(wire, *messages):
    """In one write, so that the server has them all before it has answered the first."""
    frames = (Frame(BINARY, msgpack.packb(message)).serialize(mask=True) for message in messages)
    wire.socket.transport.write(b"".join(frames))


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"turn": False}, "bad_message"),
        ({"turn": 0.0}, "bad_message"),
        ({"turn": "0"}, "bad_message"),
        ({"turn": 2**63}, "bad_message"),
        ({"path": [111.0, 102]}, "bad_message"),
        ({"path": [111] * 122}, "bad_message"),
        ({"path": None}, "bad_message"),
        ({"id": True}, "bad_message"),
        ({"id": 2**63}, "bad_message"),
        ({"more": [[[[[[[[[0]]]]]]]]]}, "bad_message"),
        ({"turn": 1}, "stale_turn"),
        ({"path": [111 - 121, 102]}, "illegal_move"),
        ({"more": "is ignored"}, None),
    ],
    ids=repr,
)
@pytest.mark.parametrize("encode", [msgpack.packb, json.dumps])
async def test_a_move_is_judged_as_strictly_as_any_request(server, table, encode, fields, code):
    ann, _ = await table(server)
    await ann.socket.send(encode({"t": "move", "id": 9, "turn": 0, "path": N1_M5, **fields}))
    assert (await ann.reply()).get("code") == code
    assert (await ann.state())["turn"] == (0 if code else 1)


async def test_requests_behind_a_move_wait_for_it(server, table):
    ann, _ = await table(server)
    move = {"t": "move", "turn": 0, "path": N1_M5}
    behind = [{"t": "ping"}, move, {"t": "chain", "turn": 1, "path": [6]}] + [{"t": "ping"}] * 50
    seq = (await ann.ok("ping"))["seq"]
    send_together(ann, *({**each, "id": n} for n, each in enumerate([move, *behind])))
    replies = [await ann.reply() for _ in range(54)]
    assert [reply["id"] for reply in replies] == list(range(54))
    assert [reply.get("code") for reply in replies[:4]] == [None, None, None, "not_your_turn"]
    assert replies[1]["seq"] == replies[-1]["seq"] == seq + 1


async def test_a_move_sent_as_the_socket_closes_counts_and_its_player_is_then_away(server, table):
    ann, ben = await table(server)
    send_together(ann, {"t": "move", "id": 9, "turn": 0, "path": N1_M5})
    ann.socket.transport.close()
    state = await ben.event("state", lambda state: not state["seats"][0]["present"])
    assert state["turn"] == 1


async def test_a_move_that_loses_a_race_is_decided_again(serve, redis, table):
    server = serve()
    ann, ben = await table(server)
    snapshot = {key: redis.client.dump(key) for key in redis.client.keys(f"*{ann.room}")}
    await ann.ok("say", text="This line is lost, so the server's head is no longer the store's.")
    for key, dumped in snapshot.items():
        redis.client.restore(key, 60_000, dumped, replace=True)
    await ann.ok("move", turn=0, path=N1_M5)
    assert (await ben.event("moved"))["path"] == N1_M5
    assert b"starhop_conflicts_total 1.0" in fetch(f"{server.url}/metrics")[2]


async def test_a_move_outlives_lost_scripts_and_a_stalled_redis(running, serve, table, tmp_path):
    redis = running(Redis(tmp_path))
    server = serve(redis=redis.url, store_timeout_seconds=2)
    ann, ben = await table(server)
    redis.client.script_flush()
    await ann.ok("move", turn=0, path=N1_M5)

    redis.process.send_signal(signal.SIGSTOP)
    assert await ben.refusal("move", turn=1, path=D1_E5) == "unavailable"
    redis.process.send_signal(signal.SIGCONT)
    eventually(lambda: fetch(f"{server.url}/healthz")[0] == 200)
    await ben.ok("move", turn=1, path=D1_E5)
    assert [move["path"] for move in (await ann.ok("history"))["moves"]] == [N1_M5, D1_E5]


async def test_hops_and_heartbeats_count_against_the_rate(serve, table):
    ann, ben = await table(serve(requests_a_second=3))
    hops = [await ann.refusal("chain", turn=0, path=[111 + n % 2]) for n in range(60)]
    pings = [await ben.refusal("ping") for _ in range(60)]
    assert set(hops) == set(pings) == {None, "rate_limited"}
