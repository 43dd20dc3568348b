"""A camper that waits a minute before it moves stands in for one whose search is compiling."""

import asyncio
from functools import partial

import pytest

from starhop_clients.terminal import patience
from starhop_clients.terminal.arrival import Table, open_table
from starhop_clients.terminal.plain.announcer import Announcer
from starhop_clients.terminal.profile import Profile
from starhop_clients.terminal.visit import Visit

SLOW = Table(["human", "gentle"], pace=60_000)


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(patience, "SECONDS", -60)


async def overdue_timers():
    """Returns once every timer that was already due has rung."""
    rung = asyncio.Event()
    asyncio.get_running_loop().call_later(0.001, rung.set)
    await rung.wait()


async def test_the_screen_explains_a_campers_slow_first_move_until_the_turn_is_over(sit):
    ann = await sit(partial(open_table, table=SLOW))
    await ann.sees("Your turn")
    await ann.types("n1-m5")
    await ann.sees("is thinking", patience.COMPILING)
    await ann.press("u")
    await ann.sees("Your turn", "Choose a ringed marble")


@pytest.mark.parametrize("is_attended", [True, False])
async def test_plain_mode_tells_a_person_but_not_a_script(server, tmp_path, capsys, is_attended):
    visit = Visit(Profile(tmp_path), server.url)
    following = asyncio.create_task(visit.follow(Announcer(visit, is_attended=is_attended).show))
    await open_table(visit, SLOW)
    await visit.client.move("n1-m5")
    await visit.until()
    await overdue_timers()
    following.cancel()
    await visit.close()
    assert capsys.readouterr().out.count(patience.COMPILING) == is_attended


async def test_nothing_is_said_of_a_wait_that_has_ended_or_of_a_later_round(server, connect):
    ann, told = await connect(server), []
    await ann.create(SLOW.seats, first=1, pace=SLOW.pace)
    await ann.start()
    state = await ann.wait_for(lambda state: state.to_move == 1)
    waiter = patience.Patience(told.append)
    waiter.follow(state)
    waiter.follow(state.model_copy(update={"moves": 2, "turn": 2}))
    await overdue_timers()
    assert told == []
