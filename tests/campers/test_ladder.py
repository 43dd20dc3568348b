"""The levels between the landmarks. `benchmarks/campers.py steps` measures their strength."""

from itertools import pairwise

import pytest

from starhop_engine import Game, Rules
from starhop_engine.campers import LEVELS
from starhop_engine.campers.levels import LADDER, LANDMARKS, as_level
from tests.campers.games import played_out, quick_move

LAPSING = [name for name, level in LADDER.items() if level.lapses]


def test_the_landmarks_keep_their_order_and_name_the_levels_above_them():
    assert tuple(level for level in LEVELS if level.isalpha()) == LANDMARKS
    assert (LEVELS[0], LEVELS[-1]) == ("gentle", "ranger")
    for below, level in pairwise(LEVELS):
        step = int(below[-1]) + 1 if below[-1].isdigit() else 2
        assert level in (*LANDMARKS, f"{below.rstrip('0123456789')}{step}")


@pytest.mark.parametrize("rules", [Rules(), Rules(capture=True), Rules(teams=True)])
def test_every_level_moves_legally(rules):
    game = Game.new(4, rules)
    for level in LEVELS:
        path = quick_move(game, level, think=0.1)
        assert path in game.legal_moves()
        game = game.play(path)


def test_a_level_between_landmarks_never_retreats():
    game = Game.new()
    for position in played_out(game, ["sharp", "sharp"])[:50:2]:
        to_tip = position.layout.colours[0].to_tip
        for level in LAPSING:
            path = quick_move(position, level)
            assert to_tip[path[-1]] <= to_tip[path[0]], level


def test_a_higher_level_misses_fewer_chains():
    game = Game.new(marbles={0: "m6 l5 j4 n3 o2", 3: "a1"})
    (chain,) = {quick_move(game, "steady", seed) for seed in range(5)}
    found = [
        sum(quick_move(game, level, seed) == chain for seed in range(150))
        for level in LEVELS[: LEVELS.index("steady") + 1]
    ]
    assert len(chain) > 2
    assert all(fewer < more for fewer, more in pairwise(found))


@pytest.mark.parametrize("typed", ["steady2", " Steady 2 ", "STEADY-2", "steady_2"])
def test_a_level_is_read_as_people_type_it(typed):
    assert as_level(typed) == "steady2"
