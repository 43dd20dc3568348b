"""The way home of a colour that has passed its rival."""

import pytest

from starhop_engine import Game, Rules
from starhop_engine.campers import assess, choose_move
from starhop_engine.campers.ranger.solo import has_passed
from starhop_engine.campers.turn import Turn

THINK = 0.05
SIX_HOME = "a1 b1 b2 c1 c2 c3"


def after(game, path):
    """The rival has no marbles, so it passes."""
    game = game.play(path)
    return game if game.is_over else game.play(())


def fewest_moves(game):
    """By trying every move that loses no ground."""
    games, moves = [game], 0
    while not any(game.is_over for game in games):
        nexts = ((game, after(game, path)) for game in games for path in game.legal_moves())
        ahead = (new for old, new in nexts if new.distance_left(0) <= old.distance_left(0))
        games, moves = {game.board: game for game in ahead}.values(), moves + 1
    return moves


@pytest.mark.parametrize("out", ["d1 e6 f5 g5", "d4 e5 e7 g6", "d2 d3 f6 h5"])
def test_ranger_finishes_in_the_fewest_moves(out):
    game, moves = Game.new(marbles={0: f"{SIX_HOME} {out}"}), 0
    fewest = fewest_moves(game)
    while not game.is_over:
        game, moves = after(game, choose_move(game, "ranger", think=THINK)), moves + 1
    assert moves == fewest


def test_the_coach_faults_just_the_moves_that_lengthen_the_way_home():
    game = Game.new(marbles={0: f"{SIX_HOME} d1 d2 e7 f6"})
    fewest = fewest_moves(game)
    costs = {path: assess(game, path, think=THINK).cost for path in game.legal_moves()[-8:]}
    longer = {path for path in costs if 1 + fewest_moves(after(game, path)) > fewest}
    assert {path for path, cost in costs.items() if cost} == longer
    assert len(set(costs.values())) > 1


@pytest.mark.parametrize(
    ("seats", "rules", "marbles", "expected"),
    [
        (2, Rules(), {0: f"{SIX_HOME} d1 d2 e7 h5", 3: "i5 m6"}, True),
        (2, Rules(), {0: f"{SIX_HOME} d1 d2 e7 i4", 3: "i5 m6"}, False),
        (2, Rules(), {0: f"{SIX_HOME} d1 d2 e7 h5", 3: "d4 m6"}, False),
        (2, Rules(), {0: "e7 h5", 3: "i5 m6"}, False),
        (2, Rules(sets=2), {0: f"{SIX_HOME} d1 d2 d3 e7", 1: "e9", 3: "m6", 4: "m5"}, False),
        (3, Rules(), {0: f"{SIX_HOME} d1 d2 d3 e7", 2: "m6", 4: "m5"}, False),
    ],
)
def test_a_colour_has_passed_only_a_lone_rival_that_is_all_behind(seats, rules, marbles, expected):
    assert has_passed(Turn(Game.new(seats, rules, marbles=marbles), 0, 0, THINK)) == expected


def test_with_too_few_marbles_to_fill_its_home_ranger_still_moves():
    game = Game.new(marbles={0: "a1 b1", 3: "m6"})
    assert choose_move(game, "ranger", think=THINK) in game.legal_moves()
