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
