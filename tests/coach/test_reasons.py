"""Each reason on a position where it is the thing to say, and their truth in whole games."""

import re
from dataclasses import replace
from random import Random

import pytest

from starhop_engine import Game, Rules, format_path, hole_name
from starhop_engine.campers.coach.faults import fault_of
from starhop_engine.campers.coach.merits import merit_of
from tests.campers.games import played_out

STANDARD, CAPTURE = Rules(), Rules(capture=True)
NEARLY_HOME = "a1 b1 b2 c1 c2 c3 d1 d2 d3"


def shown(why):
    return (
        why.reason,
        format_path(why.line) if why.line else "",
        " ".join(map(hole_name, why.holes)),
    )


@pytest.mark.parametrize(
    ("rules", "own", "rivals", "move", "expected"),
    [
        (STANDARD, f"{NEARLY_HOME} e9", "i1", "e9-d4", ("finish", "", "")),
        (STANDARD, "m7", "l6 j5 h5", "m7-g5", ("long_chain", "", "l6 j5 h5")),
        (STANDARD, "n1 n2 o1 p1", "a1", "n1-m5", ("ladder", "p1-n1-l4", "")),
        (STANDARD, "l6 j5", "i5", "l6-l7", ("block", "i5-k5-m7", "")),
        (STANDARD, f"{NEARLY_HOME} k6", "i1", "k6-j6", ("straggler", "", "d4")),
        (STANDARD, "e6 i5", "q1", "e6-d2", ("arrival", "", "")),
        (STANDARD, "d1 i5", "q1", "d1-c1", ("make_room", "", "d1")),
        (STANDARD, "m1 h5", "g5", "h5-f5", ("progress", "", "g5")),
        (CAPTURE, "i1", "i2 i4 a1", "i1-i3-i5", ("capture", "", "i2 i4")),
        (CAPTURE, "i1", "i2", "i1-i3", ("finish", "", "i2")),
        (CAPTURE, "i8", "i9 a1", "i8-i7", ("block", "i9-i7", "i8")),
    ],
)
def test_what_a_move_does_well(rules, own, rivals, move, expected):
    game = Game.new(2, rules, marbles={0: own, 3: rivals})
    assert shown(merit_of(game, game.parse_move(move))) == expected


@pytest.mark.parametrize(
    ("rules", "own", "rivals", "move", "better", "expected"),
    [
        (STANDARD, f"{NEARLY_HOME} e8", "i1", "e8-e9", "e8-d4", ("missed_finish", "", "")),
        (STANDARD, "i5", "a1", "i5-j5", "i5-h5", ("retreat", "", "")),
        (STANDARD, "m7", "l6 j5 h5", "m7-l7", "m7-g5", ("missed_chain", "", "l6 j5 h5")),
        (STANDARD, "m7 j5", "i5", "m7-l6", "m7-l7", ("ladder_given", "i5-k5-m7", "l6")),
        (STANDARD, "l6 j5 q1", "i5", "q1-p1", "l6-k5", ("ladder_left", "i5-k5-m7", "")),
        (STANDARD, "m7 l6 j5 e1", "a1", "j5-i4", "e1-e2", ("ladder_broken", "m7-k5-i5", "j5")),
        (STANDARD, "m7 l6 k5 e1", "a1", "k5-k4", "k5-j5", ("missed_ladder", "m7-k5-i5", "")),
        (STANDARD, "q1 f6 f9", "a1", "f6-e7", "q1-p1", ("left_behind", "", "q1")),
        (STANDARD, "a1 b1 b2 c2 c3 e6 d2", "q1", "e6-d1", "d2-c1", ("front_filled", "", "c1")),
        (STANDARD, "d1 f7", "q1", "d1-c1", "f7-e7", ("idle", "", "f7")),
        (STANDARD, "i3", "a1", "i3-h3", "i3-h4", ("wide", "", "h3")),
        (STANDARD, "i5", "a1", "i5-i6", "i5-h5", ("short", "", "")),
        (STANDARD, "i5", "a1", "i5-h6", "i5-h5", ("outlook", "", "")),
        (CAPTURE, "i1 q1", "i2 i4 a1", "q1-p1", "i1-i5", ("missed_capture", "", "i2 i4")),
        (CAPTURE, "i3", "i5", "i3-i4", "i3-i2", ("exposed", "i5-i3", "i4")),
        (CAPTURE, "i3 j4 i2", "i5", "i2-i1", "j4-i4", ("missed_threat", "i4-i6", "i5")),
    ],
)
def test_what_a_mistake_does_badly(rules, own, rivals, move, better, expected):
    game = Game.new(2, rules, marbles={0: own, 3: rivals})
    assert shown(fault_of(game, game.parse_move(move), game.parse_move(better))[1]) == expected


def test_a_move_that_finishes_a_rival_is_not_called_a_finish():
    marbles = {0: "m5", 3: "q1 p1 p2 o1 o2 o3 n2 n3 n4 i1"}
    game = Game.new(2, Rules(anti_blocking=True), marbles=marbles)
    path = game.parse_move("m5-n1")
    assert game.play(path).places == (2, 1)
    assert merit_of(game, path).reason == "progress"


def worth(game, line):
    """By the referee: the steps or marbles that a move would gain its owner, or None if illegal."""
    if (number := game.board[line[0]]) is None:
        return None
    colour = game.layout.colours[number]
    try:
        captured = replace(game, to_move=colour.seat).check(line)
    except ValueError:
        return None
    return len(captured) if game.rules.capture else colour.to_tip[line[0]] - colour.to_tip[line[-1]]


@pytest.mark.parametrize(
    ("seats", "rules"),
    [(2, STANDARD), (2, Rules(super_hops=True)), (3, Rules(board="diamond")), (2, CAPTURE)],
)
def test_every_move_that_a_reason_draws_is_legal_when_it_says_and_worth_what_it_says(seats, rules):
    dice, reasons = Random(1), set()
    for game in played_out(Game.new(seats, rules), ["gentle"] * seats)[:-2][:90]:
        path, other = dice.sample(game.legal_moves(), 2)
        after, instead = game.play(path), game.play(other)
        # By reason: a board on which its line can be played, and one on which it cannot.
        boards = {
            "ladder": (after, game),
            "long_chain": (after, None),
            "progress": (after, None),
            "block": (game, None if rules.capture else after),
            "ladder_given": (after, game),
            "ladder_left": (after, instead),
            "ladder_broken": (game, after),
            "missed_ladder": (instead, after),
            "exposed": (after, None),
            "missed_threat": (instead, None),
        }
        for why in (merit_of(game, path), fault_of(game, path, other)[1]):
            if why.line:
                reasons.add(why.reason)
                open_on, shut_on = boards[why.reason]
                assert (gain := worth(open_on, why.line)) > 0
                assert shut_on is None or worth(shut_on, why.line) != gain or why.line[0] in path
                assert why.reason == "long_chain" or re.search(f" {gain} (step|marble)", why.text)
    assert len(reasons) >= 3
