from starhop_server.rooms import clocks, membership, presence, standing, turns
from starhop_server.rooms.events import Moved, Watched
from tests.support.rooms import POLICY, Table, visitor


def test_a_camper_stands_in_only_after_the_grace_period():
    table = Table(first=1).start()
    table.drop("Ben")
    table.wait(29)
    assert standing.camper_to_move(table.room) is None
    table.wait(1)
    assert standing.camper_to_move(table.room) == "steady"


def test_a_campers_move_is_dropped_if_its_player_returns_first():
    table = Table(first=1).start()
    table.drop("Ben")
    table.wait(30)
    table.join("Ben")
    table.do(turns.camper_move, 0, table.room.game.board, (6, 14))
    assert table.room.moves == 0


def test_with_nobody_present_nothing_is_due_and_the_pause_is_charged_to_nobody():
    table = Table("human human gentle", first=2, timer=60).start()
    table.drop("Ann")
    table.drop("Ben")
    assert (clocks.due(table.room, POLICY, "at Ann"), standing.camper_to_move(table.room)) == (
        None,
        None,
    )
    table.wait(86_400)
    table.join("Ann")
    assert clocks.due(table.room, POLICY, "at Ann") == table.now + 30


def test_a_host_who_reloads_is_still_the_host():
    table = Table()
    table.drop("Ann")
    table.wait(9)
    table.join("Ann")
    table.wait(60)
    assert table.room.host == "Ann"
    table.drop("Ann")
    table.wait(10)
    assert table.room.host == "Ben"


def test_a_bot_does_not_take_the_room_from_a_host_who_is_away():
    table = Table(others="Bot")
    table.drop("Ann")
    table.wait(600)
    assert table.room.host == "Ann"


def test_resuming_before_the_old_socket_closes_is_no_event():
    table = Table().start()
    seq = table.room.seq
    table.do(membership.join, visitor("Ben", "another process"), False)
    table.drop("Ben")
    table.wait(100)
    assert (table.room.seq, table.room.seats[1].stand_in) == (seq, False)


def test_a_watcher_comes_and_goes_without_a_state():
    table = Table().start()
    before = len(table.log)
    table.join("Wendy", watch=True)
    table.drop("Wendy")
    assert [(type(e), e.present) for e in table.log[before:]] == [(Watched, True), (Watched, False)]
    assert "Wendy" not in table.room.members


def test_only_three_timeouts_in_a_row_forfeit():
    table = Table("human gentle", others="", timer=20).start()
    for is_late in (True, True, False, True, True):
        table.wait(20 if is_late else 19)
        table.play(None, None)
    assert [e.by for e in table.log if isinstance(e, Moved)][::2] == [
        "timer",
        "timer",
        "player",
        "timer",
        "timer",
    ]
    table.wait(20)
    assert (table.room.seats[0].out, table.room.game.places) == ("forfeited", (2, 1))


def test_a_timer_found_long_overdue_restarts():
    table = Table(timer=20).start()
    table.now += 300
    table.do(clocks.tick, "at Ann")
    assert standing.clock(table.room, table.now) == 20_000


def test_only_the_movers_own_process_calls_time():
    table = Table(timer=20).start()
    table.now += 21
    table.do(clocks.tick, "at Ben")
    assert not table.room.overtime
    table.do(clocks.tick, "at Ann")
    assert table.room.overtime


def test_a_dead_process_is_charged_to_nobodys_clock():
    table = Table(timer=20).start()
    table.wait(15)
    table.do(membership.join, visitor("Ann", "its successor"), False)
    table.do(presence.drop_process, "at Ann")
    assert standing.clock(table.room, table.now) == 20_000
    table.wait(5)
    table.do(presence.drop_process, "at Ben")
    assert standing.clock(table.room, table.now) == 20_000


def test_a_step_of_the_wall_clock_moves_each_wait_once():
    table = Table(timer=20).start()
    table.drop("Ben")
    table.wait(15)
    before = table.room
    table.now -= 3600
    assert standing.clock(table.room, table.now) == 20_000
    for _ in range(2):
        table.do(clocks.shift, before, -3600)
    assert standing.clock(table.room, table.now) == 5000
    assert table.now - table.room.members["Ben"].away_since == 15
