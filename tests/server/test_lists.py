"""A player's games, in order and a page at a time."""

import asyncio

import pytest

DAY = 86_400
SLOW = {"seats": ["human", "gentle"], "away": "wait", "auto_start": True}


async def all_pages(client, name, field, limit):
    found, after = [], None
    while True:
        page = await client.ok("games", only=name, after=after, limit=limit)
        assert len(page[name]) <= limit
        found += [card[field] for card in page[name]]
        if (after := page["more"].get(name)) is None:
            return found


async def until_waiting(client, count):
    async with asyncio.timeout(60):
        while len(waiting := (await client.ok("games"))["waiting"]) != count:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    return waiting


async def test_rooms_that_wait_come_by_urgency_and_the_rest_by_when_they_were_opened(server, wire):
    ann = await wire(server)
    setups = [SLOW | {"auto_start": False}, SLOW, SLOW | {"timer": 9 * DAY}, SLOW | {"timer": DAY}]
    setups.append({"seats": ["human", "gentle"], "auto_start": True})
    lobby, endless, later, sooner, live = [(await ann.ok("create", **s))["room"] for s in setups]
    waiting = await until_waiting(ann, 4)
    assert [card["waits_for"] for card in waiting] == ["move", "move", "move", "start"]
    assert await all_pages(ann, "waiting", "room", 3) == [sooner, later, endless, lobby]
    await ann.ok("join", room=live)
    unfinished = await all_pages(ann, "unfinished", "room", 2)
    assert (unfinished[0], set(unfinished[1:])) == (live, {sooner, later, endless, lobby})
    (card,) = (await ann.ok("games", only="unfinished", limit=1, boards=True))["unfinished"]
    assert (card["your_turn"], card["deadline"]) == (True, None)
    assert card["position"]["board"] == (await ann.state())["board"]

    await ann.ok("join", room=sooner)
    await ann.ok("leave")
    assert [card["room"] for card in await until_waiting(ann, 3)] == [later, endless, lobby]


async def test_finished_games_are_paged_the_latest_first(server, wire):
    ann, games = await wire(server), []
    for _game in range(5):
        await ann.ok("create", seats=["human", "gentle"], auto_start=True)
        games.append((await ann.state())["game"])
        await ann.ok("resign")
        await ann.ok("stats")
    assert await all_pages(ann, "finished", "game", 2) == games[::-1]
    everything = await ann.ok("games")
    assert (len(everything["finished"]), everything["unfinished"], everything["more"]) == (
        5,
        [],
        {},
    )


@pytest.mark.parametrize(
    "fields",
    [{"limit": 0}, {"after": "-1.5/abc"}, {"only": "finished", "after": "nan/a"}, {"only": "mine"}],
)
async def test_a_page_that_cannot_be_is_refused(redis_server, wire, fields):
    assert await (await wire(redis_server)).refusal("games", **fields) == "bad_message"
