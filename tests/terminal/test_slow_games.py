"""Games over days, clocks, and My games."""

import re

import pytest

from starhop_clients import Refused
from starhop_clients.terminal import game_list, timing
from starhop_clients.terminal.arrival import Table, open_table
from starhop_engine import SetupError
from starhop_protocol import requests
from tests.terminal.commander import commanding

SLOW = timing.over_days(3)


async def until_waiting(client, count):
    """The list follows a room's commit by a moment."""
    while len(await game_list.waiting_rooms(client)) < count:
        pass


async def test_a_move_is_confirmed_and_one_key_leads_to_the_next_game(duel, server, connect):
    ann, bob = await duel(options=SLOW)
    cat = await connect(server, "Cat")
    await cat.create(["human", "human"], first=1, auto_start=True, **timing.over_days(1))
    elsewhere = await connect(server, "Ann", token=ann.app.session.client.token)
    await elsewhere.join(cat.state.room)
    await until_waiting(elsewhere, 2)

    await ann.clicks("n4", "m9")
    await ann.sees("Enter sends n4-m9")
    await ann.press("escape")
    await ann.sees("Your turn  3 days left")
    await ann.types("n1-m5")
    await ann.sees("Enter sends n1-m5")
    await bob.request(requests.Sync())
    assert bob.state.moves == 0
    await ann.press("enter")
    await ann.sees("Bob to move. 3 days left", "1 other game waits for you.", "Next game >")

    await ann.types("games")
    await ann.sees("your turn", "Bob to move", "Time left: ", "◆ ◆ ◆ ◆")
    assert ann.text.index("Cat, Ann") < ann.text.index("Ann, Bob")
    await ann.press("escape", ">")
    await ann.sees(cat.state.room, "Your turn")


async def test_six_clocks_fit_80_columns(sit):
    table = Table(["human", *["gentle"] * 5], timing=timing.parse_clock("180+5"), pace=0)
    ann = await sit(lambda session: open_table(session, table))
    await ann.until(lambda: len(re.findall(r"120 1\d\d:\d\d", ann.text)) == 6)


async def test_making_a_room_asks_when_and_the_lobby_can_change_it(tmp_path, server):
    def chosen():
        options = ann.session.state.options
        return options.away, timing.summary(options), options.auto_start

    async with commanding(tmp_path, server, "Ann") as ann:
        assert [item.word for item in await ann.types("new friends")] == ["now", "days"]
        await ann.types("new friends days")
        assert chosen() == ("wait", "3 days a move", True)
        await ann.types("time days no limit")
        assert chosen() == ("wait", "over days", True)
        await ann.types("time clock 7 + 4")
        assert chosen() == ("ask", "7+4", False)
        await ann.types("time when days")
        assert chosen() == ("wait", "3 days a move", True)
        await ann.types("new table days")
        await ann.types("seat 2 gentle")
        await ann.types("new table days")
        assert (ann.session.state.phase, chosen()[2]) == ("lobby", False)


async def test_a_returner_is_told_what_was_played_said_and_asked(tmp_path, server, connect):
    bob = await connect(server, "Bob")
    await bob.create(["human", "human"], auto_start=True, **SLOW)
    await bob.request(requests.Say(text="welcome"))
    async with commanding(tmp_path, server, "Ann") as ann:
        await ann.types(f"join {bob.state.invite}")
        assert (await ann.types("nudge")).link.startswith("Bob, it is your turn in our game: http")
        await ann.types("give")
        assert ann.told[-1] == "You gave Bob more time."
    await bob.wait_for(lambda state: not state.seats[1].present)
    await bob.move("n1-m5")
    await bob.request(requests.GiveTime(seat=1))
    await bob.request(requests.Say(text="oops"))
    await bob.request(requests.Undo(turn=bob.state.turn))

    async with commanding(tmp_path, server) as ann:
        await ann.types("games 1")
    assert ann.told == [
        "Bob says: welcome",
        "Bob gave you more time.",
        "Bob played n1-m5.",
        "Bob asks to take a move back.",
        "The chat has 1 new line.",
        "Bob says: oops",
    ]


async def test_pages_of_games_hold_each_room_once(tmp_path, server, monkeypatch):
    monkeypatch.setattr(game_list, "PAGE", 2)
    async with commanding(tmp_path, server, "Ann") as ann:
        rooms = []
        for days in (1, 3, 2):
            await open_table(ann.session, Table(timing=timing.over_days(days)))
            rooms.append(ann.session.client.state.room)
        await until_waiting(ann.session.client, 3)
        first, second = await ann.types("games"), await ann.types("games more")
        with pytest.raises(Refused, match="'more' cannot follow games more"):
            await ann.types("games more more")
    listed = [item.card.room for item in [*first[:-1], *second]]
    assert listed == [rooms[0], rooms[2], rooms[1]]


@pytest.mark.parametrize("text", ["5+3", " 5 + 3 ", "5|3", "5 3", "\uff15\uff0b\uff13", "5,0+3"])
def test_a_clock_is_read_as_people_type_it(text):
    assert timing.parse_clock(text) == {"total": 300, "increment": 3}


@pytest.mark.parametrize("text", ["", "soon", "5+", "-5+3", "0+3", "181+0", "5+601"])
def test_a_wrong_clock_is_refused(text):
    with pytest.raises(SetupError, match="clock"):
        timing.parse_clock(text)
