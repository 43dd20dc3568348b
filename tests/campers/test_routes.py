"""The ways out of a home."""

from dataclasses import replace
from random import Random

import pytest

from starhop_engine import Game, Rules, hole_name
from starhop_engine.campers.routes import count_blockers


def crowded_home(seats, rules, dice):
    """Colour 0 to move, with its marbles and three guests in and around its home."""
    layout = Game.new(seats, rules).layout
    holes = sorted(layout.holes, key=layout.colours[0].to_tip.__getitem__)[:16]
    names = [hole_name(hole) for hole in dice.sample(holes, 13)]
    guest = dice.choice([number for number in layout.colours if number])
    return Game.new(seats, rules, marbles={0: " ".join(names[3:]), guest: " ".join(names[:3])})


def blockers_from_scratch(game, path):
    """Counted on the board after the move, for a move on the spot."""
    after = replace(game, board=game.play(path).board)
    (count,) = count_blockers(after, game.to_move, [(path[-1], path[-1])])
    return count


@pytest.mark.parametrize(
    ("seats", "rules"), [(6, Rules(teams=True)), (2, Rules(sets=3)), (3, Rules(board="diamond"))]
)
def test_routes_kept_from_before_a_move_count_as_fresh_ones_do(seats, rules):
    dice, seen = Random(4), set()
    for _ in range(20):
        game = crowded_home(seats, rules, dice)
        paths = game.legal_moves()
        counts = count_blockers(game, game.to_move, paths)
        assert counts == [blockers_from_scratch(game, path) for path in paths]
        seen.update(counts)
    assert len(seen) > 1
