from dataclasses import replace

from msgspec.structs import replace as with_fields

from starhop_engine import Game, parse_path
from starhop_server.rooms import consent, matches, membership, turns
from starhop_server.rooms.events import Moved
from tests.support.rooms import Table


def undo(table, name):
    return table.do(consent.ask_undo, name, table.room.turn)


def test_alone_with_campers_undo_takes_back_your_move_and_their_replies_as_often_as_you_like():
    table = Table("human gentle gentle", others="").start()
    games = []
    for _ in range(3):
        games.append(table.room.game)
        table.play(None, None, None)
    while games:
        turn = table.room.turn
        assert not undo(table, "Ann")
        assert not table.do(consent.ask_undo, "Ann", turn)
        assert (table.room.game, table.room.turn) == (games.pop(), turn + 1)
    assert table.refusal(consent.ask_undo, "Ann", table.room.turn) == "not_allowed"


def test_undo_restores_captured_marbles_and_the_stall_count():
    table = Table("human gentle", others="", rules={"capture": True}).start()
    while table.room.game.race == (10, 10):
        before = table.room.game
        table.play(None, None)
    undo(table, "Ann")
    assert table.room.game == before
    assert before.stalled_turns > 0


def test_in_mid_chain_undo_takes_back_only_the_chain_even_when_repeated():
    table = Table(undo=False).start().play(None, None)
    hop = next(
        path
        for path in table.room.game.legal_moves()
        if path[1] in table.room.game.next_hops(path[:1])
    )
    table.do(turns.chain, "Ann", 2, hop)
    for _ in range(2):
        assert not table.do(consent.ask_undo, "Ann", 2)
    assert (table.room.chain, table.room.moves) == ((), 2)
    assert table.refusal(consent.ask_undo, "Ann", 3) == "not_allowed"


def test_with_other_people_undo_needs_all_their_consent_but_not_a_bots():
    table = Table("human human human human", "Ben Bot Cat").start().play(None)
    table.join("Wendy", watch=True)
    assert undo(table, "Ann")
    assert table.refusal(consent.answer, "Wendy", table.proposal, False) == "not_allowed"
    table.do(consent.answer, "Ben", table.proposal, True)
    assert table.room.moves == 1
    table.do(consent.answer, "Cat", table.proposal, True)
    assert (table.room.game, table.room.proposals) == (Game.new(4), ())


def test_a_no_or_a_move_ends_a_request_to_undo():
    table = Table().start().play(None)
    undo(table, "Ann")
    table.do(consent.answer, "Ben", table.proposal, False)
    assert (table.room.moves, table.room.proposals) == (1, ())
    undo(table, "Ann")
    late = table.proposal
    table.play(None)
    table.do(consent.answer, "Ben", late, True)
    assert table.room.moves == 2


def test_a_late_friend_takes_a_campers_seat_if_the_host_agrees():
    table = Table("human sharp", others="").start().play(None)
    table.join("Ben", watch=True)
    assert table.do(consent.ask_seat, "Ben", 1, None)
    assert table.names == ["Ann", "Otter"]
    table.do(consent.answer, "Ann", table.proposal, True)
    assert table.play(None).log[-1].player == "Ben"
    assert table.room.match.entrants[1].name == "Ben"


def test_after_ten_stalled_rounds_there_is_a_countdown_and_all_may_agree_to_end():
    table = Table().start()
    table.room = with_fields(table.room, game=replace(table.room.game, stalled_turns=18))
    table.play("n1-m5", "d1-e5")
    assert table.refusal(consent.ask_end, "Ann") == "not_allowed"
    table.play(*["m5-n1", "e5-d1", "n1-m5", "d1-e5"] * 5)
    assert [event.stall for event in table.log[-2:]] == [None, 80]
    assert table.do(consent.ask_end, "Ann")
    table.play("m5-n1")
    assert not table.do(consent.ask_end, "Ben")
    assert (table.room.game.ending, table.room.game.places) == ("agreed", (2, 1))


def test_a_rematch_rotates_the_first_move_and_turns_keep_rising():
    table = Table().start().play("n1-m5")
    table.do(turns.resign, "Ben", None)
    assert table.do(consent.ask_rematch, "Ben")
    assert not table.do(consent.ask_rematch, "Ann")
    assert (table.room.game, table.room.turn) == (Game.new(2, first=1), 2)
    table.do(turns.move, "Ann", 0, parse_path("n1-m5"))
    assert (table.room.moves, table.room.seats[1].out) == (0, None)


def test_after_a_game_the_host_can_go_back_to_the_lobby():
    table = Table().start()
    assert table.refusal(matches.reopen, "Ann") == "wrong_phase"
    table.do(membership.leave, "Ben")
    table.do(matches.reopen, "Ann")
    assert (table.room.phase, table.room.options.first) == ("lobby", 1)


def test_a_resigned_seat_is_played_on_and_a_game_left_to_campers_ends_when_all_have_gone():
    table = Table("human gentle gentle", others="").start()
    table.do(turns.resign, "Ann", None)
    assert table.refusal(turns.move, "Ann", 0, parse_path("n1-m5")) == "not_your_turn"
    assert (table.play(None).log[-1].by, table.log[-1].can_end) == ("camper", True)
    table.drop("Ann")
    assert (table.room.phase, table.room.game.places[0]) == ("over", 3)


def test_a_seat_with_no_move_passes_visibly():
    table = Table(first=1).start(first=1, marbles={0: "q1", 3: "p1 p2 o1 n4"})
    table.play("n4-o3")
    passed = table.log[-1]
    assert (type(passed), passed.seat, passed.path, passed.to_move) == (Moved, 0, (), 1)
