"""What only ranger does. tests/campers holds it to the rules and manners of every level."""

import subprocess
import sys
from math import inf, nan

import pytest

from starhop_engine import Game, Rules, format_path
from starhop_engine.campers import choose_move
from starhop_engine.campers.ranger.crowd import Crowd
from starhop_engine.campers.turn import Turn
from tests.campers.games import played_out
from tests.cli.in_process import starhop

EIGHT_HOME = "a1 b1 b2 c1 c2 c3 d1 d2"
BOTH_SEARCHES = """
import sys
from starhop_engine import Game
from starhop_engine.campers import choose_move, warm_up

warm_up()
print(any("ranger" in name for name in sys.modules))
warm_up("ranger")
from starhop_engine.campers.ranger.alpha_beta import negamax

print([choose_move(Game.new(seats), "ranger", 7, think=0.02) for seats in (2, 3)])
print(len(negamax.stats.cache_hits))
"""


def wins_at_once(game):
    return any(game.play(path).is_over for path in game.legal_moves())


@pytest.mark.parametrize("rules", [Rules(), Rules(board="rhombus"), Rules(super_hops=True)])
def test_ranger_beats_sharp_moving_second(rules):
    end = played_out(Game.new(2, rules, first=1), ["ranger", "sharp"])[-1]
    assert (end.ending, end.places) == ("finished", (1, 2))


def test_ranger_crosses_an_empty_board_sooner_than_sharp():
    game = Game.new(marbles={0: "n1 n2 n3 n4 o1 o2 o3 p1 p2 q1"})
    ranger, sharp = (len(played_out(game, [level] * 2)) // 2 for level in ("ranger", "sharp"))
    assert 27 <= ranger < sharp


def test_ranger_blocks_a_chain_that_would_finish_its_rival():
    marbles = {0: "a1 b1 b2 c1 c2 h4 h5 g4 k3 m5", 3: "q1 p1 p2 o1 o2 o3 n2 n3 n4 j2"}
    game = Game.new(marbles=marbles)
    assert any(wins_at_once(game.play(path)) for path in game.legal_moves())
    assert not wins_at_once(game.play(choose_move(game, "ranger", think=0.01)))


@pytest.mark.parametrize("seats", [2, 3, 6])
def test_ranger_takes_a_finish_at_once(seats):
    rivals = {2: 3, 3: 2, 6: 1}
    game = Game.new(seats, marbles={0: f"{EIGHT_HOME} d3 f7", rivals[seats]: "e8 i1"})
    assert format_path(choose_move(game, "ranger", think=0.01)) == "f7-d4"


@pytest.mark.parametrize("think", [0, -1, nan, -inf, 1e-9])
@pytest.mark.parametrize("game", [Game.new(), Game.new(3), Game.new(2, Rules(capture=True))])
def test_with_no_time_to_think_ranger_still_moves_forward(game, think):
    path = choose_move(game, "ranger", think=think)
    assert game.play(path).distance_left(0) < game.distance_left(0)


def test_the_arena_scales_only_rangers_effort(tmp_path):
    def record(levels, think):
        status, _, _ = starhop(f"arena {levels} --games 1 --think {think} --records {tmp_path}")
        assert status == 0
        return (tmp_path / "game-1.txt").read_text()

    assert record("ranger steady", 0.0001) != record("ranger steady", 0.005)
    assert record("sharp steady", 0.0001) == record("sharp steady", 0.005)
    status, _, error = starhop("arena ranger sharp --think 0")
    assert status == 2
    assert "--think must be above 0" in error


def test_ranger_loads_only_by_name_and_plays_alike_from_the_cache():
    here = [choose_move(Game.new(seats), "ranger", 7, think=0.02) for seats in (2, 3)]
    done = subprocess.run([sys.executable, "-c", BOTH_SEARCHES], capture_output=True, text=True)
    assert (done.stderr, done.stdout.splitlines()) == ("", ["False", str(here), "1"])


@pytest.mark.parametrize(
    ("game", "think", "widths"),
    [
        (Game.new(6), 0, [1]),
        (Game.new(6), 0.1, [1] * 3),
        (Game.new(4), 1000, [1] * 6),
        (Game.new(3), 1, [3, 2, 1]),
        (Game.new(6, marbles={0: f"{EIGHT_HOME} f7 g7", 1: "i1"}), 1, [3, 2, 1]),
    ],
)
def test_in_a_crowd_thought_lengthens_the_futures_and_plans_wait_for_the_end(game, think, widths):
    futures = Crowd(Turn(game, 0, 0, think))._futures
    assert futures.widths[: futures.turns].tolist() == widths
