"""The estimate of the moves left, and the file that it comes from."""

from dataclasses import replace

import numpy as np
import pytest

from starhop_engine import Game, Rules, star
from starhop_engine.campers.compiled.position import position_of
from starhop_engine.campers.ranger import courses
from starhop_engine.campers.ranger.network import (
    HAS_MOVED,
    MOVE,
    ROWS,
    UNITS,
    Network,
    follow,
    look_at,
    moves_left,
    moves_left_after,
)
from tests.support.variants import TABLES, played


def network_for(game):
    network, position = Network.zeroed(), position_of(game)
    network.weights[:] = courses.weights_for(courses.course_of(game.layout))
    look_at(network, position)
    return network, position


def estimate(game, colour):
    return moves_left(*network_for(game), colour, HAS_MOVED)


def test_a_crossing_is_about_thirty_moves_and_a_full_home_is_none():
    assert 28 < estimate(Game.new(), 0) / MOVE < 40
    assert estimate(Game.new(marbles={0: "a1 b1 b2 c1 c2 c3 d1 d2 d3 d4", 3: "i1"}), 0) == 0


@pytest.mark.parametrize("seats", [2, 6])
def test_following_a_move_is_the_same_as_looking_afresh(seats):
    game = played(seats, Rules(), seed=1, turns=20 * seats)
    for path in game.legal_moves()[::7]:
        network, position = network_for(game)
        move = game.board[path[0]], path[0], path[-1]
        colours = game.layout.colours
        foreseen = [moves_left_after(network, position, c, HAS_MOVED, *move) for c in colours]
        follow(network, position, *move)
        followed = [moves_left(network, position, c, HAS_MOVED) for c in colours]
        assert foreseen == followed == [estimate(game.play(path), c) for c in colours]


def test_a_position_looks_the_same_in_a_mirror_and_from_the_other_side():
    game = played(2, Rules(), seed=2, turns=30)
    mirrored = tuple(game.board[hole] for row in star.ROWS for hole in reversed(row))
    turned = tuple(None if held is None else 3 - held for held in reversed(game.board))
    assert estimate(game, 0) != estimate(game, 3)
    assert estimate(game, 0) == estimate(replace(game, board=mirrored), 0)
    assert estimate(game, 0) == estimate(replace(game, board=turned), 3)


def test_every_table_has_weights_in_a_small_file():
    names = {courses.course_of(Game.new(*table).layout) for table in TABLES}
    assert {courses.weights_for(name).shape for name in names} == {(ROWS, UNITS)}
    assert courses.WEIGHTS_FILE.stat().st_size < 2_000_000


def test_weights_in_another_format_are_refused(monkeypatch, tmp_path):
    monkeypatch.setattr(courses, "WEIGHTS_FILE", tmp_path / "weights.npz")
    np.savez(courses.WEIGHTS_FILE, format=courses.WEIGHTS_FORMAT + 1)
    with pytest.raises(RuntimeError, match="another version"):
        courses.weights_for.__wrapped__("star2")
