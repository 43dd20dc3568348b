import pytest

from starhop_clients.terminal.move_builder import Choice, MoveBuilder
from starhop_engine import Game, IllegalMove, Rules, parse_hole, parse_path

LADDER = Game.new(marbles={0: "i1 q1", 3: "i2 i4 i6"})


def choose(game, chain, hole):
    return MoveBuilder(game, parse_path(chain)).choose(parse_hole(hole))


def test_a_hop_with_nowhere_further_to_go_ends_the_turn():
    assert choose(LADDER, "i1-i3", "i5") == Choice(parse_path("i1-i3-i5"), ends_turn=False)
    assert choose(LADDER, "i1-i3-i5", "i7") == Choice(parse_path("i1-i3-i5-i7"), ends_turn=True)


def test_an_earlier_landing_goes_back_to_it():
    assert choose(LADDER, "i1-i3-i5", "i3") == Choice(parse_path("i1-i3"), ends_turn=False)


def test_choosing_a_marble_that_has_not_hopped_puts_it_down():
    assert choose(LADDER, "i1", "i1") == Choice((), ends_turn=False)


def test_another_marble_can_be_picked_up_only_before_the_first_hop():
    assert choose(LADDER, "i1", "q1").path == parse_path("q1")
    with pytest.raises(IllegalMove, match="already a marble on q1"):
        choose(LADDER, "i1-i3", "q1")


def test_a_step_cannot_follow_a_hop():
    with pytest.raises(IllegalMove, match="never both"):
        choose(LADDER, "i1-i3", "h3")


def test_of_two_chains_to_one_hole_the_one_that_captures_more_is_played():
    game = Game.new(2, Rules(capture=True), marbles={0: "i1 i2 i4", 3: "h2 g4 h5 a1"})
    ends_there = [path for path in game.legal_moves() if path[-1] == parse_hole("i5")]
    assert {len(game.check(path)) for path in ends_there} >= {0, 3}
    assert len(game.check(choose(game, "i1", "i5").path)) == 3
