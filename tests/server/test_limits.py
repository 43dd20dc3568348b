import asyncio
import socket

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.support.processes import fetch
from tests.support.wire import Wire

SEATS = ["human", "human"]


async def close_code(wire):
    with pytest.raises(ConnectionClosed):
        await wire.event("none will come")
    return wire.socket.close_code


async def status_of(opening):
    with pytest.raises(InvalidStatus) as refusal:
        await opening
    return refusal.value.response.status_code


async def test_a_frame_that_is_too_large_closes_its_socket(server, wire):
    ann = await wire(server)
    await ann.send("say", text="x" * 20_000)
    assert await close_code(ann) == 1009


async def test_a_socket_that_says_no_hello_is_closed(serve, wire):
    server = serve(hello_seconds=0.4)
    assert await close_code(await wire(server, name=None)) == 1008
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    writer.write(b"GET /ws HTT")
    assert await reader.read() == b""
    writer.close()


async def test_an_idle_socket_is_pinged_and_a_dead_one_dropped(serve, table):
    ann, ben = await table(serve(silence_seconds=3))
    ben.socket.transport.pause_reading()
    await ann.event("state", lambda state: not state["seats"][1]["present"])
    await ann.ok("ping")


async def test_each_rate_is_limited_and_others_are_unaffected(serve, wire):
    server = serve(
        requests_a_second=6, chat_lines_a_minute=2, rooms_a_minute=1, wrong_codes_a_minute=1
    )
    ann, ben, flooder = await wire(server), await wire(server), await wire(server)
    for _ in range(200):
        await flooder.send("ping")
    assert "rate_limited" in [(await flooder.reply()).get("code") for _ in range(200)]

    assert "rate_limited" in [await flooder.refusal("nonsense") for _ in range(200)]

    room = (await ann.ok("create", seats=SEATS))["room"]
    assert await ben.refusal("create", seats=SEATS) == "rate_limited"
    assert [await ann.refusal("say", text="Hi") for _ in range(3)] == [None, None, "rate_limited"]
    assert await ann.refusal("say", text="x" * 501) == "bad_message"
    guesses = [await ben.refusal("join", room=code) for code in ("AAAAAAAAA", "CCCCCCCCC", room)]
    assert guesses == ["no_such_room", "rate_limited", "rate_limited"]
    await ann.ok("join", room=room)


async def test_no_rate_limit_lifts_every_limit_on_a_rate_or_an_address(serve, wire):
    server = serve(
        "--no-rate-limit", requests_a_second=0.1, connections_an_address=1, rooms_a_minute=1
    )
    for _ in range(3):
        assert await (await wire(server)).refusal("create", seats=SEATS) is None


async def test_forwarded_addresses_are_believed_only_from_a_configured_proxy(serve, wire):
    def claiming(address):
        return {"additional_headers": {"X-Forwarded-For": f"198.51.100.9, {address}"}}

    direct = serve(rooms_a_minute=1)
    guests = [await wire(direct, **claiming(f"192.0.2.{number}")) for number in (1, 2)]
    assert [await guest.refusal("create", seats=SEATS) for guest in guests] == [
        None,
        "rate_limited",
    ]

    proxied = serve(connections_an_address=1, proxies="127.0.0.0/8")
    await wire(proxied, **claiming("192.0.2.1"))
    await wire(proxied, **claiming("192.0.2.2"))
    assert await status_of(Wire.open(proxied, **claiming("192.0.2.1"))) == 429


async def test_only_the_servers_own_pages_may_open_a_socket(server, wire):
    await wire(server, origin=server.url)
    for origin in ("https://elsewhere.example", "null", "http://127.0.0.1:1"):
        assert await status_of(Wire.open(server, origin=origin)) == 403


async def test_watchers_are_limited_and_a_full_log_refuses_chat_but_no_move(serve, table, wire):
    server = serve(watchers=1, log_entries=8)
    ann, _ = await table(server)
    watchers = [await wire(server) for _ in range(2)]
    assert [await w.refusal("join", room=ann.room, watch=True) for w in watchers] == [
        None,
        "room_full",
    ]
    assert [await ann.refusal("say", text="Hi") for _ in range(4)][-1] == "not_allowed"
    await ann.ok("move", turn=0, path=[111, 102])


async def test_a_client_that_stops_reading_is_cut_off_and_the_room_plays_on(serve, table):
    server = serve("--no-rate-limit", backlog_bytes=20_000, chat_length=15_000)
    ann, ben = await table(server)
    ben.socket.transport.get_extra_info("socket").setsockopt(
        socket.SOL_SOCKET, socket.SO_RCVBUF, 4096
    )
    ben.socket.transport.pause_reading()
    for _ in range(2000):
        await ann.ok("say", text="x" * 15_000)
        if any(not m["seats"][1]["present"] for m in ann.heard[5:] if m["t"] == "state"):
            break
    assert b'starhop_cut_off_total{why="backlog"} 1.0' in fetch(f"{server.url}/metrics")[2]
    await ann.ok("move", turn=0, path=[111, 102])
