"""A game between people who are seldom there, and never together."""

from contextlib import contextmanager

import pytest

from starhop_server.rooms import (
    chat,
    consent,
    lobby,
    matches,
    outbox,
    presence,
    standing,
    timing,
    turns,
    waiting,
)
from starhop_server.rooms.room import Notify
from starhop_server.rooms.timing import Outage
from tests.support.rooms import Table

HOUR, DAY = 3600, 86_400


def slow_table(seats="human human", others="Ben", **options):
    """Started, and then left by everyone."""
    table = Table(seats, others, away="wait", **options).start()
    for name in list(table.room.members):
        table.drop(name)
    return table


@contextmanager
def visit(table, name):
    table.join(name)
    yield
    table.drop(name)


def take_turn(table, name):
    with visit(table, name):
        table.play(None)


def owed(table):
    return {job.player: job.what for job in table.room.outbox if isinstance(job, Notify)}


def send_all(table):
    for job in table.room.outbox:
        if isinstance(job, Notify):
            table.do(lambda draft, job=job: outbox.tried(draft, job, frozenset(), is_done=True))


def test_without_a_timer_nobody_is_replaced_until_the_others_say_so_after_a_week():
    table = slow_table()
    take_turn(table, "Ann")
    table.wait(7 * DAY - 1)
    with visit(table, "Ann"):
        assert table.refusal(turns.call_in, "Ann", 1) == "not_allowed"
    table.wait(300 * DAY)
    assert (table.room.moves, table.room.host, standing.mover(table.room)) == (1, "Ann", "Ben")
    with visit(table, "Ann"):
        table.do(turns.call_in, "Ann", 1)
    assert standing.camper_to_move(table.room) == "steady"
    table.join("Ben")
    assert standing.mover(table.room) == "Ben"


def test_the_timer_runs_with_nobody_there_and_the_third_lapse_forfeits():
    table = slow_table(timer=3 * DAY)
    for lapse in (1, 2):
        table.wait(3 * DAY - 1)
        assert not table.room.overtime
        table.wait(1)
        table.play(None)
        assert (table.log[-1].by, table.room.seats[0].timeouts) == ("timer", lapse)
        take_turn(table, "Ben")
    table.wait(3 * DAY)
    assert (table.room.seats[0].out, table.room.game.places) == ("forfeited", (2, 1))
    assert owed(table) == {"Ann": "over", "Ben": "over"}


def test_a_visit_or_a_crash_does_not_move_the_deadline():
    table = slow_table(timer=DAY)
    deadline = standing.deadline(table.room)
    table.wait(HOUR)
    table.join("Ann")
    table.wait(HOUR)
    table.do(presence.drop_process, "at Ann")
    assert standing.deadline(table.room) == deadline


def test_an_outage_is_credited_once_and_only_to_the_turn_that_it_fell_in():
    table = slow_table(timer=DAY)
    began = table.now
    table.outages = [Outage(began - 500, began - 100), Outage(began + HOUR, began + 49 * HOUR)]
    table.now += 49 * HOUR
    table.wait(HOUR)
    with visit(table, "Ben"):
        assert standing.deadline(table.room) == began + DAY + 48 * HOUR
    take_turn(table, "Ann")
    assert standing.deadline(table.room) == table.now + DAY


def test_campers_move_unwatched_and_a_game_left_to_them_ends():
    table = slow_table("human gentle gentle", "", timer=DAY)
    take_turn(table, "Ann")
    assert standing.camper_to_move(table.room) == "gentle"
    for _lapse in range(3):
        while standing.camper_to_move(table.room):
            table.play(None)
        table.wait(DAY)
    assert (table.room.phase, table.room.game.places[0]) == ("over", 3)


def test_a_slow_table_of_campers_alone_plays_only_for_a_watcher():
    table = slow_table("gentle gentle", "")
    assert standing.camper_to_move(table.room) is None


def test_time_that_is_given_lasts_for_that_seats_next_turn_only():
    table = slow_table(timer=DAY)
    with visit(table, "Ann"):
        for key in ("once", "once", "twice"):
            table.do(timing.give, "Ann", 1, key)
        assert table.refusal(timing.give, "Ann", 0, None) == "not_allowed"
        table.play(None)
    assert standing.deadline(table.room) == table.now + 3 * DAY
    assert table.news == ["given_time Ben Ann"] * 2
    take_turn(table, "Ben")
    take_turn(table, "Ann")
    assert standing.deadline(table.room) == table.now + DAY
    for _gift in range(14):
        table.do(timing.give, "Ann", 1, None)
    assert table.refusal(timing.give, "Ann", 1, None) == "not_allowed"


def test_an_undo_waits_for_days_and_outlives_a_campers_move():
    table = slow_table("human gentle human")
    with visit(table, "Ann"):
        table.play(None)
        assert table.do(consent.ask_undo, "Ann", table.room.turn)
    table.play(None)
    table.wait(2 * DAY)
    with visit(table, "Ben"):
        table.do(consent.answer, "Ben", table.proposal, True)
    assert (table.room.moves, table.room.last_move, owed(table)) == (0, (), {"Ann": "move"})


def test_a_rematch_is_agreed_days_apart():
    table = slow_table()
    with visit(table, "Ann"):
        table.do(turns.resign, "Ann", None)
        table.do(consent.ask_rematch, "Ann")
    table.wait(5 * DAY)
    assert owed(table)["Ben"] == waiting.waits_for(table.room, "Ben") == "rematch"
    with visit(table, "Ben"):
        table.do(consent.ask_rematch, "Ben")
    assert (table.room.phase, standing.mover(table.room)) == ("playing", "Ben")


def test_chat_is_unread_until_the_next_visit():
    table = slow_table()
    with visit(table, "Ann"):
        table.do(chat.say, "Ann", "Good morning", None)
    assert [chat.has_unread(table.room, name) for name in ("Ann", "Ben")] == [False, True]
    with visit(table, "Ben"):
        assert table.room.members["Ben"].seen < table.room.last_said
    assert not chat.has_unread(table.room, "Ben")


@pytest.mark.parametrize("auto_start", [True, False])
def test_a_lobby_waits_for_its_last_player(auto_start):
    table = Table("human human", "", away="wait", auto_start=auto_start)
    table.drop("Ann")
    table.wait(60 * DAY)
    with visit(table, "Ben"):
        table.wait(HOUR)
    assert (table.room.host, owed(table)) == ("Ann", {"Ann": "move" if auto_start else "start"})


def test_changing_or_reopening_a_table_does_not_start_it():
    table = Table("human human human", "Ben", auto_start=True)
    table.do(lobby.configure, "Ann", ["human", "human"], None, {})
    assert table.room.phase == "lobby"
    table.start().do(turns.resign, "Ann", None)
    table.do(matches.reopen, "Ann")
    assert table.room.phase == "lobby"


def test_a_listed_lobby_that_nobody_opens_for_a_week_is_unlisted():
    table = Table("human human", "", away="wait", listed=True)
    table.drop("Ann")
    table.wait(7 * DAY - 1)
    assert table.room.options.listed
    table.wait(1)
    assert not table.room.options.listed


@pytest.mark.parametrize(("days", "hours_before"), [(1, 6), (3, 18), (14, 24)])
def test_a_turn_is_told_once_and_reminded_of_once(days, hours_before):
    table = slow_table(timer=days * DAY)
    assert owed(table) == {"Ann": "move"}
    send_all(table)
    with visit(table, "Ann"), visit(table, "Ben"):
        table.do(chat.say, "Ben", "Hello", None)
    table.wait(days * DAY - hours_before * HOUR - 1)
    assert owed(table) == {}
    table.wait(1)
    assert owed(table) == {"Ann": "soon"}
    send_all(table)
    table.wait(hours_before * HOUR - 1)
    assert owed(table) == {}


def test_a_notice_that_is_out_of_date_is_not_sent():
    table = slow_table()
    take_turn(table, "Ann")
    assert owed(table) == {"Ben": "move"}


def test_tries_at_a_notice_grow_further_apart_and_end():
    table, waits = slow_table(), []
    while jobs := [job for job in table.room.outbox if isinstance(job, Notify)]:
        waits.append(max(0, jobs[0].due - table.now))
        claimed = table.do(outbox.claim, jobs[0])
        assert table.do(outbox.claim, jobs[0]) is None
        table.do(lambda draft, job=claimed: outbox.tried(draft, job, frozenset(), is_done=False))
    assert waits == [0, 15, 60, 240, 960, 3840, 15_360]


def test_a_list_that_was_written_from_an_old_room_is_written_again():
    table = slow_table()
    old = {"Ann": waiting.listed(table.room, "Ann")}
    take_turn(table, "Ann")
    table.do(outbox.relisted, {name: waiting.listed(table.room, name) for name in ("Ann", "Ben")})
    send_all(table)
    assert table.room.outbox == ()
    table.do(outbox.relisted, old)
    assert [job.player for job in table.room.outbox] == ["Ann"]
