from msgspec.structs import replace

from starhop_protocol.replies import Statistics
from starhop_server.players.results import Result, results_of
from starhop_server.rooms import history, seating, turns
from starhop_server.views.players import statistics
from tests.support.rooms import Table


def results(table):
    (job,) = table.room.unfiled
    steps = history.steps(table.log[job.match.log_start : job.log_end])
    return list(results_of(job, history.record(job.match, job.rules, steps)))


def result(ended, place, level="sharp", seats=2, moves=50, reason="finished", chain=2):
    return Result(str(ended), ended, ["x"] * seats, {}, level, 0, place, reason, moves, chain)


def test_a_mixed_table_counts_under_its_strongest_camper():
    table = Table("human gentle sharp steady", others="").start()
    while table.room.phase == "playing":
        table.play(None)
    ((player, own),) = results(table)
    assert (player, own.level, own.place) == ("Ann", "sharp", table.room.game.places[0])
    assert own.moves == (table.room.moves + 3) // 4


def test_a_shared_device_counts_once_for_its_owner():
    table = Table(others="")
    table.do(seating.add_guest, "Ann", "Kit", 1)
    table.start().play("n1-m5", "d1-e5", "p1-n1-l4", "d2-e6", "n4-m9")
    table.do(turns.resign, "Ann", 1)
    ((_, own),) = results(table)
    assert (own.seat, own.place, own.level, own.moves, own.longest_chain) == (0, 1, "people", 3, 2)


def test_statistics_follow_from_results_in_the_order_that_they_ended():
    games = [
        result(5, 1, moves=44),
        result(1, 1),
        result(2, 1, "gentle", moves=3, reason="resigned"),
        result(3, 4, seats=6, moves=20, chain=7),
    ]
    stats = Statistics(**statistics(games))
    assert stats.overall.model_dump() == {
        "played": 4,
        "won": 3,
        "streak": 1,
        "best_streak": 2,
        "fewest_moves": 44,
        "longest_chain": 7,
    }
    assert (stats.levels["gentle"].fewest_moves, stats.levels["sharp"].played) == (None, 3)
    assert (stats.tables["2"].streak, stats.tables["6"].won) == (3, 0)


def test_only_what_a_person_played_counts_and_a_game_played_for_them_is_no_win():
    table = Table().start().play("n1-m5")
    table.drop("Ann")
    table.wait(30)
    while table.room.phase == "playing":
        table.play(None)
    own = dict(results(table))["Ann"]
    assert (own.moves, own.longest_chain, own.stand_in_moves > 20) == (1, 0, True)
    overall = statistics([replace(own, place=1)])["overall"]
    assert [overall[each] for each in ("played", "won", "streak", "fewest_moves")] == [
        1,
        0,
        0,
        None,
    ]


def test_hints_and_undos_are_noted_and_such_a_game_counts_but_sets_no_record():
    table = Table().start()
    for _ in range(2):
        table.do(turns.take_hint, "Ann")
    table.play("n1-m5", "d1-e5", "p1-n1-l4")
    table.do(turns.resign, "Ben", None)
    own = dict(results(table))
    assert (own["Ann"].hints, own["Ben"].hints, own["Ann"].longest_chain) == (1, 0, 2)
    aided = [replace(result(1, 1), hints=1), replace(result(2, 1), undos=1)]
    overall = statistics(aided)["overall"]
    assert [overall[each] for each in ("won", "fewest_moves", "longest_chain")] == [2, None, 0]
