"""Each reason for a hint, on a position where it is the thing to say."""

import pytest

from starhop_engine import Game, Rules, format_path
from starhop_engine.campers import choose_move, give_hint
from starhop_engine.campers.hints import explain
from starhop_engine.moves import chains_from
from tests.campers.games import played_out

CAPTURE = Rules(capture=True)


@pytest.mark.parametrize(
    ("rules", "marbles", "reason", "words"),
    [
        (Rules(), {0: "a1 b1 b2 c1 c2 c3 d1 d2 d3 e9", 3: "i1"}, "finish", "fills your home"),
        (Rules(), {0: "m7", 3: "l6 j5 h5"}, "long_chain", "Three hops"),
        (Rules(), {0: "n1 n2 n3 n4 o1 o2 o3 p1 p2 q1", 3: "a1"}, "ladder", "ladder"),
        (Rules(), {0: "a1 b1 b2 c1 c2 c3 d1 d2 d3 k6", 3: "i1"}, "straggler", "last marble"),
        (Rules(), {0: "b1 b2 c1 c2 c3 d1 d2 d3 d4 e6", 3: "i1"}, "make_room", "make room"),
        (Rules(), {0: "m1 h5", 3: "g5 l1 m2 m3 k1"}, "progress", "two steps nearer"),
        (CAPTURE, {0: "i1", 3: "i2 i4 a1"}, "capture", "captures two marbles"),
        (CAPTURE, {0: "i1", 3: "i2"}, "finish", "last marble"),
        (CAPTURE, {0: "i8", 3: "i9 a1"}, "progress", "safety"),
        (Rules(), {0: "q1", 3: "p1 p2 o1 o3"}, "progress", "pass"),
    ],
)
def test_a_hint_is_sharps_move_with_its_reason(rules, marbles, reason, words):
    game = Game.new(2, rules, marbles=marbles)
    hint = give_hint(game, seed=3)
    assert (hint.path, hint.reason) == (choose_move(game, "sharp", 3), reason)
    assert words in hint.text


def test_a_move_that_finishes_a_rival_is_not_called_a_finish():
    marbles = {0: "m5", 3: "q1 p1 p2 o1 o2 o3 n2 n3 n4 i1"}
    game = Game.new(2, Rules(anti_blocking=True), marbles=marbles)
    path = game.parse_move("m5-n1")
    assert game.play(path).places == (2, 1)
    assert explain(game, path).reason == "progress"


@pytest.mark.parametrize(
    ("seats", "rules"),
    [(2, Rules()), (3, Rules(board="diamond", play_on=True)), (4, Rules(teams=True))],
)
def test_every_hint_of_a_game_is_true(seats, rules):
    for game in played_out(Game.new(seats, rules), ["steady"] * seats)[:-1]:
        path = choose_move(game, "steady")
        hint, after, number = explain(game, path), game.play(path), game.board[path[0]]
        colour = game.layout.colours[number]
        is_done = after.places[game.to_move] != game.places[game.to_move]
        truths = {
            "finish": is_done,
            "long_chain": len(path) > 3,
            "ladder": any(
                len(chain) > 2
                for hole in after.marbles(number)
                for chain in chains_from(after.board, colour, (hole,))
            ),
            "straggler": colour.to_tip[path[0]]
            == max(colour.to_tip[hole] for hole in game.marbles(number)),
            "make_room": path[0] in colour.home,
            "progress": not is_done,
        }
        assert truths[hint.reason], format_path(path)
