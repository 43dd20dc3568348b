"""Holes and moves as programs hold them, and as people type them."""

import json

import numpy as np
import pytest

from starhop_engine import (
    Game,
    IllegalMove,
    NotationError,
    Record,
    SetupError,
    format_path,
    parse_path,
    read_record,
    write_record,
)
from starhop_engine.campers import assess

HOLDERS = {
    "list": list,
    "array": np.array,
    "bytes array": lambda holes: np.array(holes, np.uint8),
    "numpy integers": lambda holes: tuple(map(np.int64, holes)),
}
held_in_any_way = pytest.mark.parametrize("held", HOLDERS.values(), ids=HOLDERS)


@held_in_any_way
def test_a_position_is_set_by_numbers_as_by_names(held):
    game = Game.new(2, marbles={np.int64(0): held([111, 102]), 3: ["D1"]})
    assert game == Game.new(2, marbles={0: "n1 m5", 3: "d1"})
    assert json.loads(json.dumps(game.board))[111] == 0


@pytest.mark.parametrize(
    ("holes", "cause"),
    [
        ([121], "no hole 121"),
        ([-1], "no hole -1"),
        ([6, "d1"], "twice"),
        (6, "list"),
        ([1.5], "list"),
    ],
)
def test_a_position_with_a_bad_hole_is_refused(holes, cause):
    with pytest.raises(SetupError, match=cause):
        Game.new(2, marbles={0: holes})


@held_in_any_way
def test_a_game_takes_a_path_however_it_is_held(held):
    game, hop = Game.new(), parse_path("o1-m5")
    assert game.play(held(hop)) == game.play(hop)
    assert game.check(held(hop)) == ()
    assert format_path(held(hop)) == "o1-m5"
    assert hop[1] in game.next_hops(held(hop[:1]))
    assert json.dumps(game.continuations(held(hop[:1]))) == json.dumps(game.continuations(hop[:1]))
    assert assess(game, held(hop), think=0) == assess(game, hop, think=0)
    with pytest.raises(IllegalMove, match="a1 is not yours"):
        game.play(held([0]))


@held_in_any_way
def test_an_empty_path_is_a_pass(held):
    game = Game.new(2, marbles={0: "q1", 3: "p1 p2 o1 o3"})
    assert game.play(held([])) == game.play(())
    assert assess(game, held([])).cost == 0


@held_in_any_way
def test_a_record_takes_a_path_however_it_is_held(held):
    record = Record(seats=2, entries=(held([111, 102]), held([6, 14])))
    assert record.moves == [turn.path for turn in record.replay().turns] == [(111, 102), (6, 14)]
    assert read_record(write_record(record)) == record


@pytest.mark.parametrize("move", [None, 111, [111.5, 102], np.array([[111, 102]])], ids=repr)
def test_what_is_no_path_is_an_illegal_move(move):
    with pytest.raises(IllegalMove, match="sequence of holes"):
        Game.new().play(move)


@pytest.mark.parametrize(
    ("typed", "hole"), [("z9-a1", "z9"), ("x9-a1", "x9"), ("n1-Y2", "y2"), ("n1-m5-a2", "a2")]
)
def test_a_hole_that_does_not_exist_is_named(typed, hole):
    with pytest.raises(NotationError, match=f"There is no hole '{hole}'"):
        Game.new().parse_move(typed)


@pytest.mark.parametrize("joint", ["\uff0d", "\u30fc", "\u2212", "\u3000", "\uff58"], ids=ascii)
def test_a_move_may_be_typed_in_full_width(joint):
    assert parse_path(f"\uff45\uff14{joint}\uff46\uff14") == parse_path("e4-f4")
