import io
import json
import sys

import pytest

from starhop_cli import ccp, timed_search
from starhop_engine import Game, parse_hole
from starhop_engine.campers import choose_move
from tests.cli.in_process import starhop

OPENING = "0" * 10 + "." * 101 + "1" * 10
# Player 0 fills the bottom point with m5-n1, though a1 has never moved.
NEARLY_FULL = ("a1 m5 n2 n3 n4 o1 o2 o3 p1 p2", "q1 i1 i2 i3")


def cells(*players):
    held = {parse_hole(name): str(p) for p, names in enumerate(players) for name in names.split()}
    return "".join(held.get(hole, ".") for hole in range(121))


@pytest.fixture
def engine(monkeypatch):
    def answers(*lines):
        typed = "\r\n".join(lines).encode("latin-1")
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed)))
        status, out, err = starhop("engine")
        assert (status, err) == (0, "")
        return out.splitlines()

    return answers


def test_it_greets_and_reads_nothing_after_quit(engine):
    answers = engine("ccp", "", "protocol", "stop", "isready", "quit", "isready")
    assert answers[0].startswith("id name Starhop ranger")
    assert answers[-3:] == ["ccpok", "protocol ccp 1", "readyok"]


@pytest.mark.parametrize(("player", "start"), [(0, range(10)), (1, range(111, 121))])
@pytest.mark.parametrize(
    "limit", ["movetime 20", "movetime 0", "nodes 500", "depth 3", "wtime 300 btime 300 winc 5"]
)
def test_each_player_moves_from_its_own_end_under_any_limit(engine, player, start, limit):
    [answer] = engine(f"position cells {OPENING} player {player} ply 0", f"go {limit}")
    path = tuple(map(int, answer.removeprefix("bestmove ").split("-")))
    assert path[0] in start
    assert path in Game.new(first=1 - player).legal_moves()


def test_counted_work_gives_rangers_own_move_for_the_seed(engine):
    answers = engine("setoption name Seed value 7", "position startpos", "go nodes 1000")
    path = choose_move(Game.new(2, ccp.RULES, first=1), "ranger", 7, think=0.01)
    assert answers == [f"bestmove {ccp.write_move(path)}"]


def test_it_fills_its_home_to_win_though_a_marble_is_in_its_start(engine):
    answers = engine(f"position cells {cells(*NEARLY_FULL)} player 0 ply 80", "go depth 1")
    assert answers == ["bestmove 102-111"]


def test_it_denies_the_rival_such_a_win(engine):
    position = f"cells {cells('a1 m5 n2 n3 o1 o2 o3 p1 p2', 'q1 n4 i1')} player 1"
    [answer] = engine(f"position {position}", "go depth 1")
    game, _ = ccp.read_position(position)
    after = game.play(ccp.read_move(game, answer.split()[1]))
    assert all(ccp.winner(after.play(path)) is None for path in after.legal_moves())


def test_with_no_move_it_says_so(engine):
    position = f"position cells {cells('a1', 'b1 b2 c1 c3')} player 0 ply 9"
    assert engine(position, "go movetime 10") == ["bestmove 0000"]


def test_an_analysis_has_a_value_and_the_best_moves_first(engine):
    [answer] = engine(f"position cells {cells(*NEARLY_FULL)} player 0 ply 80", "analyze topk 2")
    analysis = json.loads(answer.removeprefix("analysis "))
    assert (analysis["value"], len(analysis["moves"])) == (1, 2)
    assert analysis["moves"][0] == {"move": "102-111", "policy": 1}


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("position", "A position is startpos"),
        ("position cells 01 player 0 ply 0", "121 cells, not 2"),
        (f"position cells {OPENING} player 2 ply 0", "player 0|1"),
        (f"position cells {'0' * 120}1 player 0 ply 0", "from 1 to 10 marbles"),
        ("go movetime", "movetime takes a whole number"),
        ("go sideways 3", "not 'sideways'"),
        ("setoption name Threads value 8", "one thread"),
        ("\xff\x1b", "no command"),
    ],
)
def test_a_bad_line_is_explained_and_the_engine_goes_on(engine, line, words):
    answers = engine(line, "protocol")
    assert words in answers[0]
    assert answers[1:] == ["bestmove 0000"] * line.startswith("go") + ["protocol ccp 1"]


def test_after_a_bad_position_it_plays_no_move_of_the_one_before(engine):
    assert engine("position startpos", "position cells", "go")[-1] == "bestmove 0000"


def test_a_late_search_is_not_waited_for():
    game = Game.new()
    with timed_search._searching:  # As an earlier search that overran would hold it.
        assert timed_search.timed_move(game, 1, 0.01) == choose_move(game, "steady", 1)
    assert timed_search.timed_move(game, 1, 60, 0.02) == choose_move(game, "ranger", 1, think=0.02)
