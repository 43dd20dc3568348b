"""Results that other people's programs reached. The compiled perft goes deeper."""

from dataclasses import replace

import pytest

from starhop_engine import Game, Rules, parse_path

# The sample game of jphilleo/jumpstar-chinese-checkers-engine.
PUBLISHED_GAME = """
c2-e6 n4-m8 d1-f6 n3-m7 c3-e7-g5 m8-l8 a1-c3-e7 l8-m8 d2-f5-h5 n2-m6 e6-g6-i4 o3-n3 f6-h4-j5
m7-o3 d3-f6-h4-h6 m6-l6 g5-i5-k5-m7-m9 o3-m7-k5-i5-g7 i4-k6-m6 l6-k6
"""

# The proven minimum, from wimjan123/leapstone.
SHORTEST_CROSSING = """
n3-m8 n1-n3-l8 o1-m7-m9-k7 k7-j6 q1-o1-m7-m9-k7-i5 o3-m9-k7 n4-l7-j7-j5-h6 h6-g7 p1-n3
n2-n4-l7-j7-j5-h6-f8 p2-n2-n4-l7-j7-j5-h6 m8-k8-k6-i6-g6-g8-e8 e8-d3 o2-m8-k8-k6-i6-g6-g8-e8-c2
n3-m8 m8-k8-k6-i6-g6-g8-e8 j6-h5-h7-f7-d4-d2-b2 l8-j6-h5-h7-f7-d4-d2 d3-d1 k7-j6 j6-h5-h7-f7-d4
g7-e9-e7-c1 i5-g7-e9-c3-a1 h6-g7 g7-e9-c3 f8-d3-b1 e8-d3
"""


def sequences(game, depth):
    moves = game.legal_moves()
    return len(moves) if depth == 1 else sum(sequences(game.play(m), depth - 1) for m in moves)


# From bdsriver/Parallel_Chinese_Checkers_Engine, clysto/chinese-checkers and
# geggo98/marble-lantern.
@pytest.mark.parametrize(
    ("seats", "rules", "counts"),
    [
        (2, Rules(), [14, 196, 4760]),
        (3, Rules(), [14, 196, 2744]),
        (4, Rules(), [14, 199, 2786]),
        (6, Rules(), [14, 199, 2828]),
        (2, Rules(board="rhombus"), [14, 196, 4648]),
        (2, Rules(board="rhombus", super_hops=True), [14, 196, 4872]),
        (2, Rules(board="rhombus", marbles=15), [18, 324]),
    ],
)
def test_the_plain_generator_counts_what_other_engines_count(seats, rules, counts):
    game = Game.new(seats, rules)
    assert [sequences(game, depth + 1) for depth in range(len(counts))] == counts


def test_a_published_game_is_legal_move_by_move():
    game = Game.new(2, first=1)
    for path in map(parse_path, PUBLISHED_GAME.split()):
        assert (path[0], path[-1]) in {(move[0], move[-1]) for move in game.legal_moves()}
        game = game.play(path)
    assert (game.to_move, game.is_over) == (1, False)


def test_the_shortest_crossing_finishes_on_its_27th_move():
    game = Game.new(2, marbles={0: "n1 n2 n3 n4 o1 o2 o3 p1 p2 q1"})
    for path in map(parse_path, SHORTEST_CROSSING.split()):
        game = replace(game, to_move=0).play(path)
    assert len(SHORTEST_CROSSING.split()) == 27
    assert (game.ending, game.places[0], game.distance_left(0)) == ("finished", 1, 0)
