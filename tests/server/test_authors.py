"""Whose move it was, and whose game, through real sockets."""

import msgpack

from starhop_engine import read_record

N1_M5 = [111, 102]


async def test_a_stand_ins_move_is_marked_wherever_it_is_shown(beside, table, wire):
    server = beside(grace_seconds=0.2)
    ann, ben = await table(server, away="ask", pace=0, hints=True)
    await ann.ok("hint")
    await ann.ok("move", turn=0, path=N1_M5)
    await ben.socket.close()
    await ann.event("state", lambda state: state["seats"][1]["can_call_in"])
    await ann.ok("call_in", seat=1)
    await ann.event("moved", lambda moved: moved["seat"] == 1)

    back = await wire(server, "Ben", token=ben.token)
    await back.ok("join", room=ann.room)
    assert [move["by"] for move in (await back.ok("history"))["moves"]] == ["player", "camper"]
    await ann.ok("resign")
    (card,), (hers,) = [(await each.ok("games"))["finished"] for each in (back, ann)]
    assert (card["place"], card["won"], card["stand_in_moves"], hers["hints"]) == (1, False, 1, 1)
    assert (await back.ok("stats"))["overall"]["won"] == 0
    for game in (None, card["game"]):
        replay = await back.ok("record", game=game)
        assert [move["by"] for move in replay["moves"]] == ["player", "camper"]
        assert [turn.by for turn in read_record(replay["text"]).replay().turns] == [None, "camper"]


async def test_a_camper_holds_its_move_until_an_undo_is_answered(redis_server, table):
    ann, ben = await table(redis_server, seats=["human", "human", "gentle"], pace=1500)
    await ann.ok("move", turn=0, path=N1_M5)
    await ben.send("move", turn=1, path=(await ben.ok("legal"))["paths"][0])
    await ben.send("undo", turn=2)
    assert [(await ben.reply()).get("pending") for _ in range(2)] == [None, True]
    # A camper that began later, at the same pace, shows that this one's time has come.
    other, _ = await table(redis_server, seats=["human", "gentle", "human"], pace=1500)
    await other.ok("move", turn=0, path=N1_M5)
    await other.event("moved", lambda moved: moved["by"] == "camper")
    await ann.ok("answer", proposal=(await ann.state())["proposals"][0]["proposal"], yes=True)
    state = await ben.state()
    assert (state["moves"], state["seats"][1]["undos"], state["news"][0]["what"]) == (
        1,
        1,
        "granted",
    )


async def test_new_tabs_on_another_process_refill_no_clock(server, beside, table, wire):
    other, (ann, ben) = beside(), await table(server, timer=3600)
    clocks = []
    for each in (other, server, other):
        await (await wire(each, token=ann.token)).ok("join", room=ann.room)
        clocks.append((await ben.state())["clock"])
    assert clocks == sorted(clocks, reverse=True)


async def test_only_a_room_that_an_older_server_would_mangle_is_kept_from_it(
    redis_server, redis, wire
):
    ann, versions = await wire(redis_server), []
    for setup in ({}, {"away": "ask"}, {"locked": True}):
        room = (await ann.ok("create", seats=["human", "human"], **setup))["room"]
        (key,) = redis.client.keys(f"*room:{room}")
        versions.append(msgpack.unpackb(redis.client.hget(key, "data"))[0])
    assert versions == [1, 2, 2]


async def test_an_invite_is_found_in_a_pasted_sentence_and_a_blank_name_is_refused(
    redis_server, wire
):
    ann, ben = await wire(redis_server), await wire(redis_server, name=None)
    room = (await ann.ok("create", seats=["human", "human"]))["room"]
    for blank in ("\u3164", "\u2800 \u200d"):
        assert await ben.refusal("hello", v=1, name=blank) == "bad_message"
    await ben.ok("hello", v=1, name="Ben", lang="../../de")
    pasted = f"Join me at {redis_server.url}/r/{room}\u201d! {'It will be fun. ' * 20}"
    assert (await ben.ok("join", room=pasted))["room"] == room
