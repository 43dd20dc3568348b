"""The compiled generator and turn order against the plain engine's, and other engines' counts."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from starhop_engine import Game, Rules, SetupError, hole_name, moves
from starhop_engine.campers import choose_move
from starhop_engine.campers.compiled import turns
from starhop_engine.campers.compiled.generator import generate
from starhop_engine.campers.compiled.jit import machine_code
from starhop_engine.campers.compiled.perft import count_sequences
from starhop_engine.campers.compiled.plain import plain
from starhop_engine.campers.compiled.position import NOBODY, OFF, WALL, MoveList, position_of
from tests.campers.games import played_out, scattered
from tests.support.variants import TABLES

# From bdsriver/Parallel_Chinese_Checkers_Engine (star) and clysto/chinese-checkers (rhombus);
# super hops and 15 marbles as published by geggo98/marble-lantern.
OUTSIDE_COUNTS = [
    (2, Rules(), [14, 196, 4760, 115600, 3188520, 87946884]),
    (3, Rules(), [14, 196, 2744, 66640, 1618400, 39304000]),
    (4, Rules(), [14, 199, 2786, 39601, 958384, 23511253]),
    (6, Rules(), [14, 199, 2828, 40189, 571130, 8236954]),
    (2, Rules(board="rhombus"), [14, 196, 4648, 110224, 2945504, 78712384]),
    (2, Rules(board="rhombus", super_hops=True), [14, 196, 4872]),
    (2, Rules(board="rhombus", marbles=15), [18, 324]),
]


def compiled_moves(game):
    position, found = position_of(game), MoveList.several(1)[0]
    machine_code(generate)(position, game.to_move, found)
    return position, found


def outcomes(position, found):
    """Each move's origin, end and captured holes. Lists are far quicker to read than arrays."""
    holes = position.hole[:WALL].tolist()
    columns = [a[: found.length].tolist() for a in (found.origin, found.end, found.captured)]
    return [
        (origin, end, {hole for marble, hole in enumerate(holes) if captured >> marble & 1})
        for origin, end, captured in zip(*columns, strict=True)
    ]


def assert_same_moves(game):
    legal = [(path[0], path[-1], set(game.check(path))) for path in game.legal_moves()]
    assert outcomes(*compiled_moves(game)) == (legal or [(OFF, OFF, set())])
    position, found = plain(position_of(game)), plain(MoveList.several(1)[0])
    generate(position, game.to_move, found)
    assert outcomes(position, found) == (legal or [(OFF, OFF, set())])


def assert_same_sequel(game, index):
    position, found = compiled_moves(game)
    index %= found.length
    before, after = position.tobytes(), game.play((game.legal_moves() or [()])[index])

    machine_code(turns.play)(position, found, index)
    held = {position.hole[m]: position.colour[m] for m in range(WALL) if 1 << m in position.board}
    assert tuple(map(held.get, range(OFF))) == after.board
    if not after.is_over:
        assert machine_code(turns.next_seat)(position, game.to_move) == after.to_move
    finisher = machine_code(turns.finisher)(position, game.to_move)
    if finisher != NOBODY:
        assert (game.places[finisher], bool(after.places[finisher])) == (None, True)
    else:
        assert after.ending != "finished"

    machine_code(turns.take_back)(position, found, index)
    assert position.tobytes() == before


@pytest.mark.parametrize(("seats", "rules", "counts"), OUTSIDE_COUNTS)
def test_perft_agrees_with_other_engines(seats, rules, counts):
    game = Game.new(seats, rules)
    assert [count_sequences(game, depth + 1) for depth in range(len(counts))] == counts


def test_the_generators_agree_at_every_valid_table():
    dice = Random(1)
    for seats, rules in TABLES:
        assert_same_moves(Game.new(seats, rules))
        assert_same_moves(scattered(seats, rules, dice))


@settings(max_examples=100)
@given(st.sampled_from(TABLES), st.integers(0, 2**32), st.integers(0, 1000))
def test_the_engines_agree_on_any_position_and_its_sequel(table, seed, index):
    game = scattered(*table, Random(seed))
    assert_same_moves(game)
    assert_same_sequel(game, index)


@pytest.mark.parametrize(
    ("seats", "rules"),
    [
        (2, Rules()),
        (3, Rules(board="diamond", anti_blocking=True)),
        (3, Rules(board="diamond", play_on=True)),
        (4, Rules(teams=True)),
        (4, Rules(teams=True, capture=True)),
    ],
)
def test_the_engines_agree_on_how_a_game_ends(seats, rules):
    games = played_out(Game.new(seats, rules), ["beginner"] * seats)
    assert games[-1].ending == "finished"
    for game, after in zip(games[-13:-1], games[-12:], strict=True):
        assert_same_moves(game)
        paths = game.legal_moves() or [()]
        assert_same_sequel(game, next(i for i, p in enumerate(paths) if game.play(p) == after))


def test_the_generators_cut_a_flood_of_capturing_chains_short_alike(monkeypatch):
    lattice = "f4 f5 f6 f7 f8 f9 g4 g6 g8 h2 h3 h4 h5 h6 h7 h8 h9 i2 i4 i6 i8 j2 j3 j4 j5 j6 j7 j8"
    game = Game.new(2, Rules(capture=True), marbles={0: "i5", 3: lattice})
    assert_same_moves(game)
    followed = len(game.legal_moves())
    monkeypatch.setattr(moves, "CAPTURE_CHAINS", 2 * moves.CAPTURE_CHAINS)
    assert len(game.legal_moves()) > followed


def test_a_forced_pass_counts_as_one_move():
    game = Game.new(marbles={0: "a1", 3: "b1 b2 c1 c3"})
    assert count_sequences(game, 1) == 1
    assert count_sequences(game, 2) == len(replace(game, to_move=1).legal_moves())


def test_more_marbles_than_any_game_has_are_refused():
    game = Game.new(marbles={0: " ".join(map(hole_name, range(63)))})
    with pytest.raises(SetupError, match="at most 62 marbles"):
        choose_move(game, "steady")
