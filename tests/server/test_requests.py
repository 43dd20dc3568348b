"""The fixed part of the wire, as an outside client meets it."""

import json
from itertools import pairwise

import msgpack
import pytest
from websockets.frames import BINARY, Frame

from starhop_engine import parse_path

N1_M5, D1_E5, CHAIN = [111, 102], [6, 14], list(parse_path("o1-m5"))


async def test_every_hop_and_move_reaches_everyone_in_their_own_encoding(server, table, wire):
    ann, ben = await table(server)
    watcher = await wire(server, "Wendy")
    assert (await watcher.ok("join", room=ann.room, watch=True))["seat"] is None
    for path in (CHAIN[:1], CHAIN, [], CHAIN):
        await ann.ok("chain", turn=0, path=path)
    assert (await ben.state())["chain"] == CHAIN
    await ann.ok("move", turn=0, path=N1_M5)

    assert [(await watcher.event("chain"))["path"] for _ in range(4)] == [
        CHAIN[:1],
        CHAIN,
        [],
        CHAIN,
    ]
    moved = await watcher.event("moved")
    assert moved == await ben.event("moved") == await ann.event("moved")
    assert (moved["seat"], moved["path"], moved["turn"], moved["to_move"]) == (0, N1_M5, 1, 1)
    state = await ben.state()
    assert (state["chain"], state["board"][102], state["board"][111], state["seat"]) == (
        [],
        0,
        None,
        1,
    )


async def test_ok_comes_before_the_state_that_it_promises(server, wire):
    ann = await wire(server)
    await ann.ok("create", seats=["human", "gentle"], pace=60_000)
    await ann.event("state")
    await ann.ok("start")
    await ann.ok("move", turn=0, path=N1_M5)
    await ann.ok("undo", turn=1)
    await ann.state()
    kinds = " ".join(message["t"] for message in ann.heard)
    assert kinds == "ok ok state started state ok moved ok ok state ok state"


async def test_a_refused_move_gets_the_first_code_that_applies_and_changes_nothing(server, wire):
    ann, ben, wendy = [await wire(server, name) for name in ("Ann", "Ben", "Wendy")]
    room = (await ann.ok("create", seats=["human", "human"]))["room"]
    await ben.ok("join", room=room)
    await wendy.ok("join", room=room, watch=True)
    assert await wendy.refusal("move", turn=9, path=[1, 99]) == "wrong_phase"
    assert await ben.refusal("start") == "not_host"
    await ann.ok("start")
    before = await ann.state()

    for request in ("move", "chain"):
        assert await wendy.refusal(request, turn=9, path=[1, 99]) == "not_seated"
        assert await ben.refusal(request, turn=9, path=[1, 99]) == "stale_turn"
        assert await ben.refusal(request, turn=0, path=[1, 99]) == "not_your_turn"
        assert await ann.refusal(request, turn=0, path=[111, 500]) == "illegal_move"
    assert await ann.refusal("move", turn=0, path=[]) == "illegal_move"
    assert await ann.refusal("chain", turn=0, path=N1_M5) == "illegal_move"
    error = await ann.ask("move", turn=0, path=[111, 112])
    assert (error["rule"], error["hole"], "n2" in error["message"]) == ("hole_taken", 112, True)
    assert await ann.state() == before


async def test_a_repeated_request_gets_its_ok_again_and_changes_nothing(server, table, wire):
    ann, ben = await table(server, key="k")
    await ann.ok("move", turn=0, path=N1_M5)
    await ben.ok("move", turn=1, path=D1_E5)
    await ann.ok("say", text="Hello", key="line")
    before = await ann.state()

    again = await wire(server, token=ann.token)
    assert (await again.ok("create", seats=["human", "human"], key="k"))["room"] == ann.room
    await again.ok("start")
    await again.ok("move", turn=0, path=N1_M5)
    await again.ok("say", text="Hello", key="line")
    assert await again.refusal("move", turn=0, path=[112, 103]) == "stale_turn"
    assert await ben.refusal("move", turn=0, path=N1_M5) == "stale_turn"
    assert await ann.state() == before
    assert (await ben.ok("create", seats=["human", "human"], key="k"))["room"] != ann.room


async def test_a_move_whose_reply_is_lost_is_played_once(server, table, wire):
    ann, ben = await table(server)
    await ann.send("move", turn=0, path=N1_M5)
    await ben.event("moved")
    ann.socket.transport.abort()
    again = await wire(server, token=ann.token)
    await again.ok("join", room=ann.room)
    await again.ok("move", turn=0, path=N1_M5)
    assert [(await player.state())["moves"] for player in (again, ben)] == [1, 1]


async def test_legal_lists_each_move_each_hop_and_what_is_stuck(server, table):
    _, ben = await table(server)
    legal = await ben.ok("legal")
    assert (legal["turn"], len(legal["paths"])) == (0, 14)
    assert {
        "colour": 0,
        "start": 115,
        "over": 111,
        "end": 102,
        "needs": [],
        "captures": False,
    } in legal["hops"]
    assert [stuck["hole"] for stuck in legal["stuck"]] == [118, 119, 120]


async def test_a_hint_is_a_legal_move_for_whoever_is_to_move(server, table):
    ann, ben = await table(server)
    assert await ben.refusal("hint") == "not_your_turn"
    await ann.ok("move", turn=0, path=(await ann.ok("hint"))["path"])
    ann, _ = await table(server, hints=False)
    assert await ann.refusal("hint") == "not_allowed"


@pytest.mark.parametrize(
    ("frame", "number"),
    [
        (b"\xc1", None),
        (b"", None),
        (msgpack.packb([1]), None),
        (msgpack.packb({1: 2}), None),
        (msgpack.packb({"t": "ping", "id": 7, "x": msgpack.ExtType(1, b"x")}), None),
        (b"\x91" * 5000 + b"\x01", None),
        ("[" * 5000, None),
        ('{"t": "ping"}', None),
        ('{"t": "ping", "id": true}', None),
        ('{"t": "ping", "id": 1e999}', None),
        (json.dumps({"t": "ping", "id": 2**70}), None),
        ('{"t": "fly", "id": 7}', 7),
        ('{"t": ["ping"], "id": 7}', 7),
        ('{"t": "\\ud800", "id": 7}', 7),
        ('{"t": "move", "id": 7, "turn": "0", "path": [111, 102]}', 7),
        ('{"t": "move", "id": 7, "turn": 0, "path": [111.0, 102]}', 7),
        ('{"t": "move", "id": 7, "turn": 0}', 7),
        ('{"t": "ping", "id": 7, "x": [[[[[[[[[1]]]]]]]]]}', 7),
        ('{"t": "hello", "id": 7, "v": 1, "name": "Twice"}', 7),
    ],
    ids=lambda value: repr(value)[:40],
)
async def test_a_malformed_frame_is_refused_and_the_connection_lives(server, wire, frame, number):
    ann = await wire(server)
    await ann.socket.send(frame)
    error = await ann.reply()
    assert (error["code"], error["id"]) == ("bad_message", number)
    assert (await ann.ok("ping", unknown_field=1))["seq"] is None


async def test_a_request_may_come_in_fragments(server, wire):
    ann = await wire(server, binary=False)
    await ann.socket.send(['{"t": "pi', 'ng", ', '"id": 5}'])
    assert (await ann.reply())["id"] == 5


async def test_hello_comes_first_and_a_token_makes_the_same_player(server, wire):
    ann, stranger = await wire(server), await wire(server, name=None)
    assert await stranger.refusal("ping") == "bad_message"
    assert await stranger.refusal("hello", v=2) == "bad_version"
    assert await stranger.refusal("hello", v=True, name="A") == "bad_message"
    assert await stranger.refusal("hello", v=1, name=" \x1b ") == "bad_message"
    assert await stranger.refusal("hello", v=1, name="A" * 41) == "bad_message"
    slip = ("C" if ann.token[0] == "A" else "A") + ann.token[1:]
    for token in (slip, "", ann.player):
        assert await stranger.refusal("hello", v=1, name="A", token=token) == "bad_token"
    typed = f" {ann.token.lower().replace('-', ' ')}\r\n"
    assert (await stranger.ok("hello", v=1, name="A", token=typed))["player"] == ann.player


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        ({"seats": ["human"] * 5}, "face nobody"),
        ({"seats": []}, "2, 3, 4 or 6"),
        ({"seats": ["human", "wizard"]}, "no level 'wizard'"),
        ({"rules": {"teams": True}}, "4 or 6"),
        ({"rules": {"flying": True}}, "no option 'flying'"),
        ({"first": 2}, "Seat 2"),
        ({"fill": "human"}, "no level"),
        ({"pace": -1}, "pace"),
    ],
)
async def test_a_setup_that_makes_no_game_is_refused_with_the_reason(server, wire, setup, cause):
    error = await (await wire(server)).ask("create", **{"seats": ["human", "human"], **setup})
    assert (error["code"], cause in error["message"]) == ("bad_setup", True)


async def test_a_room_is_found_by_its_code_or_link_however_it_is_typed(server, wire):
    ann, ben = await wire(server), await wire(server, "Ben")
    room = (await ann.ok("create", seats=["human", "Sharp "], rules={"super_hops": True}))["room"]
    assert await ben.refusal("join", room=room) == "room_full"
    assert await ben.refusal("join", room="AAA-AAA-AAA") == "no_such_room"
    assert await ben.refusal("join", room="../etc") == "no_such_room"
    invite = (await ann.event("state"))["invite"]
    assert invite == f"{server.url}/r/{room}"
    for typed in (
        room.lower().replace("-", " "),
        room.replace("-", "\u2013") + "\r\n",
        f"<{invite}/>",
    ):
        assert (await ben.ok("join", room=typed, watch=True))["room"] == room
    assert (await ben.event("state"))["rules"]["super_hops"]


async def test_entering_another_room_leaves_the_first_but_keeps_the_seat(server, table):
    ann, ben = await table(server)
    await ben.ok("create", seats=["human", "human"])
    state = await ann.event("state", lambda state: not state["seats"][1]["present"])
    assert state["seats"][1]["name"] == "Ben"
    await ann.ok("move", turn=0, path=N1_M5)
    await ben.state()
    assert "moved" not in [message["t"] for message in ben.heard]


async def test_peoples_text_arrives_inert_and_secrets_go_nowhere(redis_server, redis, wire):
    server = redis_server
    ann, ben = await wire(server, "<b>A\x1b[2J\u202enn\n[red]"), await wire(server, "Ben")
    room = (await ann.ok("create", seats=["human", "human"]))["room"]
    await ben.ok("join", room=room)
    await ann.ok("say", text=" hi\x07\r\nthere \U0001f468\u200d\U0001f467")
    said = await ben.event("said")
    assert (said["name"], said["text"]) == (
        "<b>A[2Jnn [red]",
        "hi there \U0001f468\u200d\U0001f467",
    )

    stored = repr([redis.client.hgetall(key) for key in redis.client.keys(f"*room:{room}")])
    assert ann.player in stored
    for place in (repr(ben.heard), stored, server.log.read_text()):
        assert ann.token not in place
        assert ann.token.replace("-", "")[:20] not in place


async def test_a_late_repeat_does_nothing_to_what_has_come_since(server, table):
    ann, ben = await table(server, key="k")
    first = (await ann.state())["game"]
    await ann.ok("hand_over", player=ben.player)
    await ann.ok("start")
    await ann.ok("resign", game=first)
    for player in (ann, ben):
        await player.ok("rematch")
    await ann.ok("resign", game=first)
    assert (await ben.state())["phase"] == "playing"

    await ann.ok("leave")
    before = await ben.state()
    assert (await ann.ok("create", seats=["human", "human"], key="k"))["room"] == ann.room
    assert await ben.state() == before


@pytest.mark.parametrize("cuts", [[], [1], [6], [10, 20], [0, 9]], ids=str)
async def test_requests_are_read_wherever_the_network_cuts_them(server, wire, cuts):
    ann = await wire(server)
    pings = [
        Frame(BINARY, msgpack.packb({"t": "ping", "id": n})).serialize(mask=True) for n in range(3)
    ]
    data = pings[1] + pings[2]
    for piece in [pings[0], *(data[a:b] for a, b in pairwise([0, *cuts, len(data)]))]:
        ann.socket.transport.write(piece)
        await (await wire(server)).ok("ping")  # By now the server has read that piece.
    assert [(await ann.reply())["id"] for _ in pings] == [0, 1, 2]
