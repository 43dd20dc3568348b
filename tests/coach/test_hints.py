"""Hints, and that a review agrees with them."""

from itertools import pairwise

from starhop_engine import Game, Rules
from starhop_engine.campers import assess, choose_move, give_hint
from starhop_engine.campers.hints import checked, explain
from tests.campers.games import played_out


def test_a_hint_is_sharps_move_unless_that_is_a_mistake_and_is_never_one_itself():
    is_sharps = set()
    for game in played_out(Game.new(), ["sharp"] * 2)[20:-1:3]:
        hint, sharps = give_hint(game, seed=3), choose_move(game, "sharp", 3)
        assert hint.path == (assess(game, sharps).better or sharps)
        assert hint.path == sharps or assess(game, hint.path).cost == 0
        is_sharps.add(hint.path == sharps)
        if len(is_sharps) == 2:
            break
    assert is_sharps == {True, False}


def test_the_coach_replaces_a_move_that_leaves_a_capture_untaken():
    game = Game.new(2, Rules(capture=True), marbles={0: "i1 q1", 3: "i2 i4 a1"})
    hint = checked(game, game.parse_move("q1-p1"))
    assert (hint.path, hint.reason) == (game.parse_move("i1-i5"), "capture")


def test_with_no_move_the_hint_is_to_pass():
    hint = give_hint(Game.new(marbles={0: "q1", 3: "p1 p2 o1 o3"}))
    assert (hint.path, hint.reason, "pass" in hint.text) == ((), "progress", True)


def test_no_hint_of_a_game_has_the_words_of_the_one_before():
    games = played_out(Game.new(), ["sharp"] * 2)[:-1:2]
    hints = [explain(game, choose_move(game, "sharp")) for game in games]
    assert all(one.text != other.text for one, other in pairwise(hints))
    assert len({hint.reason for hint in hints}) >= 5
