"""Everyone is told what happened to them, and can be told apart."""

import pytest

from starhop_server.rooms import consent, lobby, membership, seating, turns
from tests.support.rooms import Table, visitor


def asked_to_undo(seats="human human"):
    table = Table(seats).start().play(None, None)
    table.do(consent.ask_undo, "Ann", table.room.turn)
    return table


@pytest.mark.parametrize(
    ("who", "yes", "told"),
    [
        ("Ben", True, "granted undo Ann"),
        ("Ben", False, "declined undo Ann Ben"),
        ("Ann", False, "withdrawn undo Ann Ann"),
    ],
)
def test_an_answer_says_how_a_request_ended(who, yes, told):
    table = asked_to_undo()
    before = table.room.seq
    table.do(consent.answer, who, table.proposal, yes)
    assert (table.news, before < table.room.news[0].seq <= table.room.seq) == ([told], True)
    assert table.room.match.entrants[0].undos == yes


def test_a_request_that_needs_nobody_makes_no_news():
    table = Table("human gentle", others="").start().play(None, None)
    table.do(consent.ask_undo, "Ann", table.room.turn)
    assert (table.room.moves, table.news) == (0, [])


def test_a_camper_waits_for_the_answer_to_an_undo_and_then_overtakes_it():
    table = asked_to_undo("human human gentle")
    move = (table.room.turn, table.room.game.board, table.room.game.legal_moves()[0])
    assert (table.do(turns.camper_move, *move, True), table.room.moves) == (True, 2)
    assert (table.do(turns.camper_move, *move, False), table.room.moves) == (False, 3)
    assert table.news == ["overtaken undo Ann"]


def test_a_watchers_request_for_a_seat_outlasts_a_reload_and_no_more():
    table = Table("human gentle", others="").start()
    table.join("Ben", watch=True)
    table.do(consent.ask_seat, "Ben", 1, None)
    table.drop("Ben")
    table.wait(9)
    table.join("Ben", watch=True)
    assert len(table.room.proposals) == 1
    table.drop("Ben")
    table.wait(10)
    assert (table.news, list(table.room.members)) == (["lapsed seat Ben"], ["Ann"])


def test_what_the_host_does_to_someone_is_news():
    table = Table()
    for muted in (True, True, False):
        table.do(membership.mute, "Ann", "Ben", muted)
    table.do(seating.vacate, "Ann", 1)
    table.do(membership.remove, "Ann", "Ben")
    assert table.news == [f"{what} Ben Ann" for what in ("muted", "unmuted", "unseated", "removed")]


def test_a_locked_room_takes_back_only_those_who_were_in_it():
    table = Table().start()
    table.join("Wendy", watch=True)
    table.do(lobby.configure, "Ann", None, None, {"locked": True})
    for name in ("Ben", "Wendy"):
        table.drop(name)
        table.join(name, watch=True)
    assert table.refusal(membership.join, visitor("Cat"), True) == "not_allowed"
    table.do(lobby.configure, "Ann", None, None, {"locked": False})
    table.join("Cat", watch=True)
    assert len(table.room.members) == 4


def test_namesakes_are_numbered_and_keep_their_numbers():
    table = Table("human human human human", others="")
    table.do(seating.add_guest, "Ann", "ann", 1)
    for player, name in [("b", "\uff21NN"), ("c", "Fox"), ("d", "A\u200dnn"), ("b", "\uff21NN")]:
        table.do(membership.join, membership.Visitor(player, name, False, "here"), player == "d")
    assert table.names == ["Ann", "ann (2)", "\uff21NN (3)", "Fox (2)"]
    assert table.room.members["d"].name.endswith(" (4)")
