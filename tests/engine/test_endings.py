from dataclasses import replace

import pytest

from starhop_engine import Game, IllegalMove, Rules, hole_name, parse_hole
from starhop_engine.star import rotate

TOP = "a1 b1 b2 c1 c2 c3 d2 d3 d4"
"""Colour 0's home but for d1."""


def turned(names, colour):
    return " ".join(hole_name(rotate(parse_hole(name), colour)) for name in names.split())


def nearly_home(*colours, last="e5"):
    return {colour: turned(f"{TOP} {last}", colour) for colour in colours}


def finish(game, colour):
    return game.play(turned("e5 d1", colour))


def test_the_first_home_wins_and_the_rest_are_placed_by_distance_with_ties():
    marbles = nearly_home(0) | nearly_home(1, 3, last="f5") | nearly_home(4, last="g5")
    game = finish(Game.new(4, marbles=marbles), 0)
    assert (game.ending, game.to_move, game.places, game.race) == (
        "finished",
        None,
        (1, 2, 2, 4),
        (0, 2, 2, 3),
    )
    with pytest.raises(IllegalMove, match="over"):
        game.play("d1-e5")


def test_with_play_on_finished_seats_are_skipped_until_one_is_left():
    marbles = nearly_home(0) | nearly_home(2, 4, last="f5")
    game = finish(Game.new(3, Rules(play_on=True), marbles=marbles), 0)
    assert game.places == (1, None, None)
    game = game.play(turned("f5 e5", 2)).play(turned("f5 e5", 4))
    assert game.to_move == 1
    assert finish(game, 2).places == (1, 2, 3)


@pytest.mark.parametrize("seats", [2, 3, 6])
def test_fifty_rounds_without_progress_end_the_game(seats):
    game, turns = Game.new(seats), 0
    while not game.is_over:
        there_and_back = "n1 m5" if turns // seats % 2 == 0 else "m5 n1"
        game, turns = game.play(turned(there_and_back, game.colours_to_move[0])), turns + 1
    assert (turns, game.ending) == (seats + 50 * seats, "stalled")
    assert set(game.places) == {1}


def test_parking_in_the_others_home_loses_on_the_stall_rule():
    blocked = "b1 b2 c1 c2 c3 d1 d2 d3 d4 e5"
    game = Game.new(2, marbles={0: blocked, 3: "a1 " + turned(TOP, 3)})
    assert replace(game, stalled_turns=99).play("e5-e6").places == (1, 2)


def test_resigning_takes_the_worst_free_place_and_the_last_seat_wins():
    game = Game.new(3).resign(0)
    assert (game.places, game.to_move) == ((3, None, None), 0)
    assert (game.resign(2).places, game.resign(2).ending) == ((3, 1, 2), "resigned")
    with pytest.raises(IllegalMove, match="already out"):
        game.resign(0)


def test_a_resigned_seats_arrival_ends_nothing():
    game = finish(Game.new(3, marbles=nearly_home(0, 2, 4)).resign(0), 0)
    assert not game.is_over
    assert game.play(turned("e5 f5", 2)).play(turned("e5 f5", 4)).to_move == 1


def test_a_seat_with_several_sets_finishes_when_all_are_home():
    game = finish(Game.new(2, Rules(sets=2), marbles=nearly_home(0, 1) | {3: "i5"}), 0)
    assert not game.is_over
    assert finish(game.play("i5-i4"), 1).places == (1, 2)


def test_a_finished_seat_moves_its_partners_marbles_and_they_share_the_place():
    marbles = nearly_home(0, 3) | {1: "i5", 4: "i7"}
    game = finish(Game.new(4, Rules(teams=True), marbles=marbles), 0)
    assert not game.is_over
    game = replace(game, to_move=0)
    assert game.colours_to_move == (3,)
    assert finish(game, 3).places == (1, 2, 1, 2)


def test_a_team_forfeits_only_when_both_partners_have_resigned():
    game = Game.new(6, Rules(teams=True)).resign(1)
    assert not any(game.places)
    assert game.resign(4).places == (None, 3, None, None, 3, None)


def test_with_anti_blocking_a_full_home_counts_whoever_fills_it():
    marbles = {0: "b1 b2 c1 c2 c3 d2 d3 d4 e5 i5", 3: "a1 i9"}
    assert finish(Game.new(2, Rules(anti_blocking=True), marbles=marbles), 0).places == (1, 2)
    assert not finish(Game.new(2, marbles=marbles), 0).is_over


def test_with_anti_blocking_a_marble_left_in_the_start_holds_the_win_back():
    marbles = {0: "b1 b2 c1 c2 c3 d2 d3 d4 e5 n1", 3: "a1 i9"}
    assert not finish(Game.new(2, Rules(anti_blocking=True), marbles=marbles), 0).is_over


def test_with_anti_blocking_another_seats_move_can_finish_you():
    game = Game.new(2, Rules(anti_blocking=True), first=1, marbles={0: f"{TOP} i5", 3: "e5"})
    assert game.play("e5-d1").places == (1, 2)


def test_under_capture_seats_drop_out_in_the_order_of_their_last_marbles():
    game = Game.new(3, Rules(capture=True), marbles={0: "i1", 2: "i4", 4: "i2"})
    assert (game.play("i1-i3").places, game.play("i1-i3").to_move) == ((None, None, 3), 1)
    assert game.play("i1-i3-i5").places == (1, 2, 3)


def test_under_capture_a_home_means_nothing_and_a_stall_is_placed_by_marbles():
    game = Game.new(2, Rules(capture=True), marbles=nearly_home(0) | {3: "i5"})
    assert not finish(game, 0).is_over
    stalled = finish(replace(game, stalled_turns=99), 0)
    assert (stalled.ending, stalled.places) == ("stalled", (1, 2))


def test_under_capture_a_partner_without_marbles_moves_the_others():
    game = Game.new(4, Rules(capture=True, teams=True), marbles={3: "i1", 1: "a1"})
    assert game.colours_to_move == (3,)
