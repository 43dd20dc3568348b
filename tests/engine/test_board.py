import doctest
import pickle
from importlib import import_module

import pytest

from starhop_engine import (
    Game,
    NotationError,
    Rules,
    SetupError,
    diagram,
    hole_name,
    parse_hole,
    parse_path,
)


def test_holes_are_named_by_row_and_place():
    assert [hole_name(hole) for hole in (0, 10, 60, 111, 120)] == ["a1", "e1", "i5", "n1", "q1"]
    assert [parse_hole(hole_name(hole).upper()) for hole in range(121)] == list(range(121))


@pytest.mark.parametrize(
    "typed",
    [
        "n1-m5",
        "N1-M5",
        " n1 - m5\r\n",
        "n1 m5",
        "n1m5",
        "n1\u2013m5",
        "n 1, m 5",
        "n1 to m5",
        "n1->m5",
        "n1xm5",
    ],
)
def test_a_move_is_read_however_it_is_typed(typed):
    assert parse_path(typed) == (111, 102)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("n5-m5", "row n ends at n4"),
        ("z1-m5", "rows go from a to q"),
        ("", "not a move"),
        ("n1?m5", "not a move"),
    ],
)
def test_a_mistyped_move_is_refused_with_the_cause(typed, cause):
    with pytest.raises(NotationError, match=cause):
        parse_path(typed)


@pytest.mark.parametrize(
    ("seats", "sets", "seating"),
    [
        (2, 1, [{0}, {3}]),
        (3, 1, [{0}, {2}, {4}]),
        (4, 1, [{0}, {1}, {3}, {4}]),
        (2, 2, [{0, 1}, {3, 4}]),
        (2, 3, [{5, 0, 1}, {2, 3, 4}]),
        (3, 2, [{0, 3}, {1, 4}, {2, 5}]),
    ],
)
def test_seats_take_their_points(seats, sets, seating):
    assert list(map(set, Game.new(seats, Rules(sets=sets)).layout.seating)) == seating


def test_the_points_are_numbered_clockwise_from_the_bottom():
    rows = [line[3:28].strip() for line in diagram(Game.new(6)).splitlines()]
    assert (rows[0], rows[16]) == ("3", "0")
    assert rows[4] == "2 2 2 2 . . . . . 4 4 4 4"
    assert rows[12] == "1 1 1 1 . . . . . 5 5 5 5"


def test_the_diamond_has_its_own_starts_and_tips():
    game = Game.new(3, Rules(board="diamond"))
    assert len(game.layout.holes) == 61
    assert game.marbles(0) == [81, 82, 83, 92, 93, 94, 104, 105, 106]
    assert game.marbles(2) == [37, 47, 48, 56, 57, 58, 66, 67, 77]
    assert game.marbles(4) == [16, 17, 18, 29, 30, 31, 41, 42, 43]
    assert [colour.tip for colour in game.layout.colours.values()] == [14, 64, 102]
    assert game.layout.colours[0].home == {120 - hole for hole in game.marbles(0)}


def test_fifteen_marbles_take_in_the_adjoining_row():
    game = Game.new(2, Rules(marbles=15, board="rhombus"))
    assert game.marbles(0) == [*range(102, 107), *range(111, 121)]
    assert len(game.layout.holes) == 81


@pytest.mark.parametrize(
    ("seats", "options", "reason"),
    [
        (5, {}, "face nobody. Play six, with a camper"),
        (1, {}, "2, 3, 4 or 6 seats"),
        (3, {"marbles": 15}, "two seats"),
        (2, {"marbles": 15, "sets": 2}, "one set"),
        (2, {"marbles": 12}, "10 or 15"),
        (3, {"sets": 3}, "six points"),
        (2, {"sets": 0}, "six points"),
        (3, {"teams": True}, "4 or 6"),
        (3, {"board": "rhombus"}, "two seats only"),
        (2, {"board": "diamond"}, "three seats only"),
        (3, {"board": "diamond", "sets": 2}, "no room"),
        (2, {"board": "square"}, "no board 'square'"),
        (2, {"anti_blocking": True, "capture": True}, "homes mean nothing"),
        (3, {"anti_blocking": True, "play_on": True}, "trap a marble"),
        (4, {"anti_blocking": True, "teams": True}, "trap a marble"),
        (2, {"teleport": True}, "no option 'teleport'"),
        (2, {"sets": True}, "whole number"),
        (2, {"capture": 1}, "true or false"),
    ],
)
def test_a_table_that_makes_no_game_is_refused_with_the_reason(seats, options, reason):
    with pytest.raises(SetupError, match=reason):
        Game.new(seats, Rules.from_map(options))


def test_a_game_is_a_small_hashable_value():
    game = Game.new(6).play("n1-m5")
    assert {game} == {pickle.loads(pickle.dumps(game))}
    assert len(pickle.dumps(game)) < 1000


@pytest.mark.parametrize(
    "module",
    [
        "starhop_engine.game",
        "starhop_engine.notation",
        "starhop_engine.records.reading",
        "starhop_engine.text",
        "starhop_protocol.codes",
        "starhop_clients.links",
    ],
)
def test_the_examples_in_docstrings_run(module):
    failed, tried = doctest.testmod(import_module(module))
    assert (failed, tried > 0) == (0, True)
