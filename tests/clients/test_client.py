import asyncio
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from starhop_clients import Client, Refused, Status, Unreachable, line
from starhop_engine import parse_path
from starhop_protocol import requests
from starhop_protocol.events import Said
from tests.support.players import eager
from tests.support.processes import free_port
from tests.support.proxy import Proxy

EXAMPLE = Path(__file__).parents[2] / "examples" / "bot.py"


async def test_the_example_bot_joins_by_link_and_plays_to_the_end(server, connect):
    ann = await connect(server)
    invite = (await ann.create(["human", "human"])).invite
    bot = await asyncio.create_subprocess_exec(
        sys.executable, EXAMPLE, invite, stdout=subprocess.PIPE
    )
    await ann.wait_for(lambda state: state.seats[1].bot)
    await ann.start()
    state = await ann.play(eager)
    assert (await bot.communicate())[0].decode().strip() == f"Places by seat: {state.places}"


def test_the_example_bot_without_a_link_says_how_to_run_it():
    done = subprocess.run([sys.executable, EXAMPLE], capture_output=True, text=True)
    assert (done.returncode, done.stderr.endswith("bot.py INVITE_LINK\n")) == (1, True)


async def test_requests_cut_off_in_flight_are_resent_and_happen_once(server, connect):
    async with Proxy(server.port) as proxy:
        ann = await connect(proxy)
        await ann.create(["human", "human"])
        for number in range(8):
            saying = asyncio.create_task(ann.request(requests.Say(text=str(number))))
            for _ in range(number):
                await asyncio.sleep(0)
            proxy.cut()
            await saying
        chat = (await ann.request(requests.History())).chat
    assert [said.text for said in chat] == list("01234567")


async def test_a_silent_socket_is_noticed_and_replaced(server, connect, monkeypatch):
    monkeypatch.setattr("starhop_clients.channel._SILENCE_SECONDS", 1)
    async with Proxy(server.port) as proxy:
        ann, ben = await connect(server), await connect(proxy, "Ben")
        await ben.join((await ann.create(["human", "human"])).room)
        updates = ben.updates()
        proxy.freeze()
        await ann.start()
        await ann.move("n1-m5")
        assert (await ben.wait_for(lambda state: state.turn == 1)).seat == 1
        assert (await anext(updates))[0] == Status(is_online=False)


@pytest.mark.parametrize("later_events", [0, 1])
async def test_a_lost_event_is_noticed(server, connect, monkeypatch, later_events):
    monkeypatch.setattr(line, "HEARTBEAT_SECONDS", 600 if later_events else 0.1)
    ann, ben = await connect(server), await connect(server, "Ben")
    await ben.join((await ann.create(["human", "human"])).room)
    channel = ben._line._channel
    take = channel._on_event
    channel._on_event = lambda message: message["t"] == "moved" or take(message)
    await ann.start()
    await ann.move("n1-m5")
    for _ in range(later_events):
        await ann.request(requests.Say(text="Your turn"))
    assert (await ben.wait_for(lambda state: state.turn == 1)).board == ann.state.board


async def test_updates_miss_nothing_from_the_moment_that_they_are_asked_for(server, connect):
    ann = await connect(server)
    await ann.create(["human", "human"])
    updates = ann.updates()
    await ann.request(requests.Say(text="Hello"))
    said, state = await anext(updates)
    assert (type(said), said.text, state.seq) == (Said, "Hello", said.seq)


async def test_a_room_that_is_gone_on_return_ends_the_wait_with_the_reason(server, redis, connect):
    async with Proxy(server.port) as proxy:
        ann = await connect(proxy)
        room = (await ann.create(["human", "human"])).room
        redis.client.delete(*redis.client.keys(f"*{room}"))
        proxy.cut()
        with pytest.raises(Refused, match="no such room"):
            await ann.wait_for(lambda state: state.phase == "playing")
        assert (await ann.create(["human", "human"])).room != room


async def test_a_quick_bot_slows_down_for_the_rate_limit(serve, connect):
    ann = await connect(serve(requests_a_second=20))
    await ann.create(["human", "human"])
    await ann.request(requests.AddGuest(name="Kit", seat=1))
    await ann.start()
    assert (await ann.play(eager)).reason == "finished"


async def test_no_server_is_one_sentence_and_proxy_variables_do_not_break_local_play(
    server, connect, monkeypatch
):
    nobody = f"http://127.0.0.1:{free_port()}"
    with pytest.raises(Unreachable, match="no server is running there"):
        await Client(nobody, "Ann").__aenter__()
    for name, value in {"http_proxy": nobody, "https_proxy": nobody, "no_proxy": ""}.items():
        monkeypatch.setenv(name, value)
    assert (await connect(server)).is_online


async def test_a_room_is_joined_by_a_whole_pasted_message(server, connect):
    ann, bob = await connect(server), await connect(server)
    room = await ann.create(["human", "human"])
    chatter = "It has been a long week. " * 40
    with pytest.raises(Refused, match="not a room code"):
        await bob.join(chatter)
    assert (await bob.join(f"{chatter}Join me at {room.invite}\u3002 {chatter}")).room == room.room


async def test_a_path_may_be_a_numpy_array(server, connect):
    ann = await connect(server)
    await ann.create(["human", "gentle"], first=0, pace=0)
    await ann.start()
    await ann.wait_for(lambda state: state.to_move == 0)
    hop = parse_path("o1-m5")
    await ann.chain(np.array(hop))
    assert ann.state.chain == list(hop)
    await ann.move(np.array(hop))
    assert ann.state.board[hop[1]] == 0
    assert (await ann.play(lambda game: np.array(eager(game), np.uint8))).phase == "over"


async def test_someone_who_waits_for_a_seat_still_does_after_a_cut(server, connect):
    ann = await connect(server)
    room = await ann.create(["human", "gentle"])
    async with Proxy(server.port) as proxy:
        bob = await connect(proxy)
        assert (await bob.join(room.room, wait=True)).yours == []
        proxy.cut()
        await bob.request(requests.Sync())
        await ann.request(requests.Configure(seats=["human", "human"]))
        assert (await bob.wait_for(lambda state: state.yours)).yours == [1]
