"""Slow games on real stores, with nobody connected and through restarts."""

import asyncio
import time
from contextlib import asynccontextmanager

import pytest

from starhop_clients import Client
from starhop_engine import Rules
from starhop_protocol import requests
from tests.support.players import eager
from tests.support.processes import Redis, Server

DAY = 86_400


@pytest.fixture(params=["redis", "sqlite"])
def alone(request, running, tmp_path):
    """Starts a server that is the only one on its store."""
    redis = running(Redis(tmp_path)).url if request.param == "redis" else None

    def start(**settings):
        return running(Server(tmp_path, "--no-rate-limit", redis=redis, **settings))

    return start


class Person:
    def __init__(self, server, name):
        self.server, self.name, self.token = server, name, None

    @asynccontextmanager
    async def online(self):
        async with Client(self.server.url, self.name, token=self.token) as client:
            self.token = client.token
            yield client

    async def card(self, is_it=lambda card: True, among="waiting"):
        """Looks at My games, which enters no room, until such a card is there."""
        async with self.online() as client, asyncio.timeout(60):
            while True:
                games = await client.request(requests.Games())
                if card := next(filter(is_it, getattr(games, among)), None):
                    return card
                await asyncio.sleep(0.01)


async def test_a_whole_game_between_two_people_who_are_never_there_together(alone):
    server = alone(lease_seconds=1)
    ann, ben = people = Person(server, "Ann"), Person(server, "Ben")
    async with ann.online() as client:
        setup = {
            "away": "wait",
            "timer": 3 * DAY,
            "auto_start": True,
            "rules": Rules(board="rhombus"),
        }
        room = (await client.create(["human", "human"], **setup)).room
    async with ben.online() as client:
        await client.join(room)

    played, is_over = [], False
    while not is_over:
        mover = people[len(played) % 2]
        card = await mover.card()
        assert (card.your_turn, card.last_move) == (True, list(played[-1]) if played else [])
        assert card.deadline == pytest.approx(time.time() + 3 * DAY, abs=120)
        async with mover.online() as client:
            await client.join(card.room)
            played.append(eager(client.game))
            await client.move(played[-1])
            is_over = (await client.wait_for(lambda s: s.moves == len(played))).to_move is None
        if len(played) in (3, 10):
            await asyncio.to_thread(server.kill if len(played) == 3 else server.stop)
            await asyncio.to_thread(server.start)

    for person in people:
        result = await person.card(among="finished")
        async with person.online() as client:
            record = await client.request(requests.Record(game=result.game))
            assert [(tuple(m.path), m.by) for m in record.moves] == [(p, "player") for p in played]
            games = await client.request(requests.Games())
            assert (games.waiting, games.unfinished) == ([], [])
    async with ann.online() as client:
        await client.join(room)
        assert (await client.request(requests.Rematch())).pending
    assert (await ben.card()).waits_for == "rematch"
    async with ben.online() as client:
        await client.join(room)
        await client.request(requests.Rematch())
    assert (await ann.card(among="unfinished")).phase == "playing"


async def test_a_timer_and_a_camper_play_a_game_out_with_nobody_there(alone):
    server = alone(lease_seconds=1)
    ann = Person(server, "Ann")
    async with ann.online() as client:
        await client.create(["human", "gentle"], away="wait", timer=1, pace=0, auto_start=True)
    await asyncio.to_thread(server.kill)
    await asyncio.to_thread(server.start)
    result = await ann.card(among="finished")
    assert (result.place, result.reason, result.stand_in_moves) == (2, "resigned", 2)


async def test_downtime_is_credited_to_the_turn(alone):
    server = alone(downtime_seconds=0.5)
    ann = Person(server, "Ann")
    async with ann.online() as client:
        await client.create(["human", "gentle"], away="wait", timer=DAY, auto_start=True)
    before = (await ann.card()).deadline
    await asyncio.to_thread(server.kill)
    await asyncio.sleep(1.1)  # The outage itself.
    await asyncio.to_thread(server.start)
    assert (await ann.card()).deadline >= before + 1


async def test_a_short_restart_is_not_credited(alone):
    server = alone()
    ann = Person(server, "Ann")
    async with ann.online() as client:
        await client.create(["human", "gentle"], away="wait", timer=DAY, auto_start=True)
    before = (await ann.card()).deadline
    await asyncio.to_thread(server.kill)
    await asyncio.to_thread(server.start)
    assert (await ann.card()).deadline == before


async def test_an_unfinished_game_and_its_place_in_the_lists_last_a_year(redis, redis_server, wire):
    ann = await wire(redis_server)
    setup = {"seats": ["human", "gentle"], "away": "wait", "auto_start": True}
    room = (await ann.ok("create", **setup))["room"]
    await ann.ok("create", seats=["human", "human"])
    keys = [*redis.client.keys(f"*:{room}"), *redis.client.keys(f"*:{ann.player}:rooms")]
    assert len(keys) == 4
    assert min(map(redis.client.ttl, keys)) > 364 * DAY


async def test_a_listed_lobby_is_found_while_its_host_is_away(server, wire):
    ann, ben = await wire(server), await wire(server, "Ben")
    setup = {"seats": ["human", "human"], "away": "wait", "timer": DAY, "listed": True}
    room = (await ann.ok("create", **setup))["room"]
    await ben.ok("join", room=room, watch=True)
    await ann.socket.close()
    await ben.event("state", lambda state: not state["seats"][0]["present"])
    await ben.ok("leave")
    (card,) = (card for card in (await ben.ok("rooms"))["rooms"] if card["room"] == room)
    assert (card["slow"], card["timer"], card["names"]) == (True, DAY, ["Ann", None])
    await ben.ok("join", room=room)
    await ben.ok("leave")


async def test_a_clock_runs_on_the_wire_and_a_gift_is_counted_once(server, table):
    ann, ben = await table(server, total=180, increment=2)
    for _repeat in range(2):
        await ann.ok("give_time", seat=1, key="gift")
    await ann.ok("move", turn=0, path=[111, 102])
    moved = await ben.event("moved")
    assert 100_000 < moved["clocks"][0] < 182_000
    assert moved["clocks"][1] == moved["clock"] == 195_000
