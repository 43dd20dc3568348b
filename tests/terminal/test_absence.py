"""Stepping away, coming back, and waiting for a seat, on the full screen."""

from functools import partial

import pytest

from starhop_clients import Client
from starhop_clients.terminal.arrival import Table, open_table
from starhop_clients.terminal.profile import Profile
from starhop_protocol import requests

HOSTING = partial(open_table, table=Table(["human", "human"], pace=0))


@pytest.fixture
def impatient(serve):
    return serve(grace_seconds=0.1)


async def test_the_game_waits_for_someone_away_until_a_camper_is_called_in(impatient, sit):
    ann = await sit(HOSTING, home=impatient.url)
    async with Client(impatient.url, "Bob") as bob:
        state = await bob.join(ann.state.room)
        await ann.chooses("Start")
        await ann.sees("Your turn")
    assert (state.options.away, state.options.hints) == ("ask", False)
    await ann.types("n1-m5")
    await ann.sees("Waiting for Bob, who is away", "Call in a camper C")
    await ann.types("c")
    await ann.sees("2 ◆ camper ", "for Bob.", "Your turn")


async def test_a_returner_is_told_and_the_replay_marks_what_was_played_for_them(
    impatient, sit, connect, tmp_path
):
    bob = await connect(impatient, "Bob")
    await bob.create(["human", "human"], pace=0)
    async with Client(impatient.url, "Ann") as earlier:
        await earlier.join(bob.state.room)
        await bob.start()
    Profile(tmp_path, "ann").remember(impatient.url, earlier.token, None)
    await bob.move("n1-m5")
    await bob.wait_for(lambda state: state.moves == 2)
    ann = await sit(bob.state.invite)
    await ann.sees("Welcome back. While you were away, a camper played 1 move for you: ")
    await bob.request(requests.Resign())
    await ann.sees("What now?")
    await ann.types("replay")
    await ann.sees("(0 of 2)")
    await ann.press("end")
    await ann.sees("2. Camper for Ann: ")


async def test_a_result_stays_and_a_rematch_with_campers_is_a_choice(duel):
    ann, bob = await duel()
    await ann.app.session.client.request(requests.Resign())
    await bob.leave()
    await ann.sees("Bob left", "Bob wins!")
    assert ann.text.count("Rematch") == 1
    await ann.chooses("Rematch with campers")
    await ann.sees("Campers will play instead of Bob.")
    await ann.press("y")
    await ann.until(lambda: ann.state.phase == "playing")
    assert ann.state.seats[1].kind == "steady"


async def test_the_host_sees_who_waits_for_a_seat_and_makes_room(sit, server, connect):
    ann = await sit(HOSTING)
    bob, cat = await connect(server, "Bob"), await connect(server, "Cat")
    await bob.join(ann.state.room)
    await cat.join(ann.state.room, wait=True)
    await ann.sees("Cat is waiting for a seat.")
    await ann.chooses("Start")
    await ann.sees("There is no seat yet for Cat.")
    await ann.press("n")
    await ann.chooses("Make room for Cat")
    await cat.wait_for(lambda state: state.seat == 2)


async def test_a_latecomer_to_a_full_lobby_gets_the_next_seat(sit, server, connect):
    bob = await connect(server, "Bob")
    await bob.create(["human", "gentle"])
    ann = await sit(bob.state.invite)
    await ann.sees("You get the next free one")
    await bob.request(requests.Configure(seats=["human", "human"], locked=True))
    await ann.sees("You have a seat now.", "locked")


async def test_hints_go_off_when_a_table_for_one_is_opened_to_a_friend(sit):
    ann = await sit(partial(open_table, table=Table(), in_lobby=True))
    assert ann.state.options.hints
    await ann.types("seat 2 free")
    await ann.until(lambda: ann.state.seats[1].kind == "human")
    assert not ann.state.options.hints
