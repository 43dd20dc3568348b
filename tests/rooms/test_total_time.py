"""Each seat's time for the whole game."""

import pytest

from starhop_server.rooms import consent, lobby, presence, standing, timing, turns
from tests.support.rooms import Table


def blitz(seats="human human", others="Ben", away="ask"):
    return Table(seats, others, total=180, increment=2, away=away).start()


def test_a_move_costs_its_time_and_earns_the_increment():
    table = blitz()
    table.wait(10)
    assert standing.clock(table.room, table.now) == 170_000
    table.play(None).wait(0.5)
    table.play(None)
    assert (table.log[-1].clocks, table.log[-1].clock) == ((172_000, 181_500), 172_000)


def test_whoever_runs_out_loses_at_once_even_while_away():
    table = blitz()
    table.drop("Ann")
    table.wait(179)
    assert table.room.phase == "playing"
    table.wait(1)
    assert (table.room.seats[0].out, table.room.game.places) == ("forfeited", (2, 1))
    assert standing.clocks(table.room) == (0, 180_000)


def test_a_camper_never_runs_out():
    table = blitz("human gentle", "").play(None)
    table.wait(1000)
    table.play(None)
    assert (table.room.phase, standing.clocks(table.room)) == ("playing", (182_000, 2000))


def test_a_pause_and_a_crash_are_charged_to_nobody():
    table = blitz()
    table.wait(20)
    table.drop("Ann")
    table.drop("Ben")
    table.wait(5000)
    table.join("Ann")
    assert standing.clock(table.room, table.now) == 160_000
    table.join("Ben")
    table.wait(8)
    table.do(presence.drop_process, "at Ann")
    assert standing.clock(table.room, table.now) >= 160_000


def test_an_undo_gives_no_time_back_and_a_gift_does():
    table = blitz().play(None)
    table.wait(30)
    table.do(consent.ask_undo, "Ann", table.room.turn)
    table.do(consent.answer, "Ben", table.proposal, True)
    assert standing.clocks(table.room) == (182_000, 150_000)
    table.do(timing.give, "Ann", 1, None)
    assert standing.clocks(table.room) == (182_000, 165_000)


def test_a_rematch_begins_with_full_clocks():
    table = blitz()
    table.wait(50)
    table.play(None).do(turns.resign, "Ben", None)
    for name in ("Ann", "Ben"):
        table.do(consent.ask_rematch, name)
    assert standing.clocks(table.room) == (180_000, 180_000)


@pytest.mark.parametrize(
    ("chosen", "kept"),
    [
        ({"timer": 30}, (30, 0, 0)),
        ({"total": 0}, (0, 0, 0)),
        ({"total": 600}, (0, 600, 2)),
        ({"away": " Wait ", "timer": 1_209_600}, (1_209_600, 0, 0)),
        ({"away": "wait"}, (0, 0, 0)),
        ({"timer": 0, "hints": False}, (0, 180, 2)),
    ],
)
def test_the_kind_of_time_that_is_chosen_replaces_the_other(chosen, kept):
    table = Table(total=180, increment=2)
    table.do(lobby.configure, "Ann", None, None, chosen)
    options = table.room.options
    assert (options.timer, options.total, options.increment) == kept


@pytest.mark.parametrize(
    "chosen",
    [
        {"timer": 1_209_601},
        {"total": 9},
        {"total": 10_801},
        {"total": 60, "increment": -1},
        {"total": 60, "increment": 601},
        {"total": 60, "timer": 10},
        {"total": 60, "away": "wait"},
        {"increment": 2},
    ],
)
def test_a_time_that_makes_no_sense_is_refused(chosen):
    assert Table().refusal(lobby.configure, "Ann", None, None, chosen) == "bad_setup"
