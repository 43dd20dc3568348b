"""Positions in which playing for the stall rule could pay. benchmarks/spoilers.py plays games."""

from dataclasses import replace
from random import Random

import pytest

from starhop_engine import Game, Rules, format_path, parse_hole
from starhop_engine.campers import choose_move
from starhop_engine.campers.compiled.generator import may_capture
from starhop_engine.campers.compiled.jit import machine_code
from starhop_engine.campers.compiled.position import MoveList
from starhop_engine.campers.escapes import escaping_moves
from starhop_engine.campers.ranger.chase import Chase
from starhop_engine.campers.turn import Turn
from tests.campers.games import played_out, quick_move, scattered

CAPTURE = Rules(capture=True)
FIFTEEN = Rules(marbles=15)
hunters = pytest.mark.parametrize("level", ["steady", "sharp", "ranger"])


def hunt(own, rivals, turns_to_stall=100):
    game = Game.new(2, CAPTURE, marbles={0: own, 3: rivals})
    return replace(game, stalled_turns=game.turns_to_stall - turns_to_stall)


def outcomes(game, level):
    return [game.play(quick_move(game, level, seed)) for seed in range(5)]


def can_capture(game):
    return any(game.check(path) for path in game.legal_moves())


@hunters
@pytest.mark.parametrize("turns_to_stall", [18, 4, 2])
@pytest.mark.parametrize("rivals", ["c2 o2", "c2 o2 a1"], ids=["level", "behind"])
def test_a_hunter_gives_no_marble_away_as_a_stall_nears(level, rivals, turns_to_stall):
    game = hunt("e7 m7", rivals, turns_to_stall)
    assert can_capture(game.play("e7-d2"))
    assert not any(map(can_capture, outcomes(game, level)))


@hunters
def test_a_leader_takes_the_stall_rather_than_a_marble(level):
    game = hunt("i1 q1 p1", "i2 a1", turns_to_stall=1)
    assert {(end.ending, end.places) for end in outcomes(game, level)} == {("stalled", (1, 2))}


def test_a_seat_that_has_resigned_does_not_count_against_a_lead():
    marbles = {0: "i1 q1 p1", 2: "i2 a1", 4: "e13 e12 e11 e10"}
    game = Game.new(3, CAPTURE, marbles=marbles).resign(2)
    game = replace(game, stalled_turns=game.turns_to_stall - 1)
    assert {end.places for end in outcomes(game, "sharp")} == {(1, 2, 3)}


@hunters
def test_a_hunter_that_is_behind_trades_to_put_the_stall_off(level):
    game = hunt("i1 q1", "i2 i4 i5", turns_to_stall=1)
    assert {after.race for after in outcomes(game, level)} == {(2, 2)}


@hunters
def test_a_hunter_does_not_give_its_last_marble_for_two(level):
    game = hunt("i3", "i4 j5 l7 l8")
    assert can_capture(game.play("i3-i5-k5"))
    assert not any(map(can_capture, outcomes(game, level)))


def test_letting_a_win_on_the_stall_go_is_still_costed_in_marbles():
    turn = Turn(hunt("i1 q1 p1 p2", "i2 i4 i5", turns_to_stall=1), 0, seed=0, think=0.01)
    chase, trade = Chase(turn), list(map(format_path, turn.paths)).index("i1-i3")
    assert 0.5 < chase.cost(trade, chase.choose(turn.everything)) < 2


def test_ranger_brings_up_its_rear_instead_of_hunting_with_one_marble():
    game = hunt("i5 h5 m7", "a1 b1 b2 c2")
    assert {quick_move(game, "ranger", seed)[0] for seed in range(5)} == {parse_hole("m7")}


def test_ranger_leaves_the_centre_for_a_rival_who_stays_at_the_back():
    game = hunt("i5 i4 h4 h5", "a1 b1 b2 c2", turns_to_stall=60)
    assert all(after.distance_left(0) < game.distance_left(0) for after in outcomes(game, "ranger"))


@pytest.mark.parametrize(
    ("seats", "rules"),
    [(2, CAPTURE), (2, Rules(capture=True, sets=3)), (4, Rules(capture=True, teams=True))],
)
def test_the_quick_look_for_a_capture_agrees_with_the_engine(seats, rules):
    dice, seen = Random(5), set()
    for _ in range(150):
        game = scattered(seats, rules, dice)
        position = Turn(game, game.to_move, seed=0, think=1).position
        found = machine_code(may_capture)(position, game.to_move, MoveList.zeroed())
        assert found == can_capture(game)
        seen.add(found)
    assert seen == {False, True}


@pytest.mark.parametrize("rules", [Rules(), FIFTEEN])
def test_sharp_moves_a_straggler_before_the_wall_closes(rules):
    game = Game.new(2, rules, marbles={0: "q1 k5 j5 h4 f5", 3: "p1 o1 o3 m7 a1"})
    assert {format_path(choose_move(game, "sharp", seed)) for seed in range(5)} == {"q1-p2"}


def test_sharp_empties_a_crowded_start_from_the_back():
    marbles = {0: "p2 o2 n2 n4 m6 m7 m8 l6 j5 h4 f5", 3: "m5 m9 a1"}
    game = Game.new(2, FIFTEEN, marbles=marbles)
    assert {choose_move(game, "sharp", seed)[0] for seed in range(5)} == {parse_hole("p2")}


def test_no_wall_is_feared_in_an_ordinary_game():
    for game in played_out(Game.new(), ["sharp", "steady"])[:-1:2]:
        turn = Turn(game, 0, seed=0, think=1)
        assert len(escaping_moves(turn, turn.everything)) == len(turn.paths)
