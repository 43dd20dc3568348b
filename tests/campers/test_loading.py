"""Loading the compiled code, and its cache."""

import subprocess
import sys

import pytest

from starhop_engine import Game, Rules
from starhop_engine.campers import LEVELS, choose_move
from starhop_engine.campers.compiled import jit

EVERY_LEVEL = """
from starhop_engine import Game, Rules
from starhop_engine.campers import LEVELS, choose_move
from starhop_engine.campers.compiled.jit import machine_code
from starhop_engine.campers.compiled.lookahead import foresee

games = [Game.new(3), Game.new(2, Rules(capture=True))]
print([choose_move(game, level, 7, think=0.02) for game in games for level in LEVELS])
print(len(machine_code(foresee).stats.cache_hits))
"""
PLAIN_GAMES = """
import sys
from starhop_engine import Game, Rules
from starhop_engine.campers import choose_move, warm_up
from starhop_engine.campers.hints import explain
from starhop_engine.campers.levels import PLAIN_LEVELS

for level in PLAIN_LEVELS:
    warm_up(level)
for seats, rules in [
    (2, Rules()),
    (2, Rules(super_hops=True, anti_blocking=True)),
    (3, Rules(board="diamond", play_on=True)),
    (2, Rules(capture=True)),
    (4, Rules(capture=True, teams=True)),
]:
    game = Game.new(seats, rules)
    explain(game, game.legal_moves()[0])
    while not game.is_over:
        game = game.play(choose_move(game, PLAIN_LEVELS[game.to_move % len(PLAIN_LEVELS)]))
print(PLAIN_LEVELS, "numba" in sys.modules)
"""
AFTER_WARMING = """
from starhop_engine import Game, Rules
from starhop_engine.campers import choose_move, warm_up
from starhop_engine.campers.compiled import jit

warm_up("{level}")
del jit._compile
for seats in (2, 3):
    for rules in (Rules(), Rules(capture=True)):
        game = Game.new(seats, rules)
        print(choose_move(game, "{level}", think=0.02) in game.legal_moves())
"""


def run(script):
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.splitlines()


def doubled(number: int) -> int:
    return 2 * number


@pytest.fixture
def compile_in(monkeypatch):
    """Compiles or loads `doubled` as a new process would, with this folder for its cache."""
    monkeypatch.setattr(jit, "_cache_folder", jit._cache_folder.__wrapped__)

    def start(folder):
        monkeypatch.setenv("NUMBA_CACHE_DIR", str(folder))
        return jit.compiled(doubled)

    return start


def test_importing_the_campers_loads_neither_numba_nor_numpy():
    script = "import sys, starhop_engine.campers; print({'numba', 'numpy'} & set(sys.modules))"
    assert run(script) == ["set()"]


def test_the_plain_levels_play_whole_games_without_numba(monkeypatch, tmp_path):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    assert run(PLAIN_GAMES) == ["('gentle', 'gentle2', 'gentle3', 'steady') False"]
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("level", ["sharp", "ranger"])
def test_a_warmed_level_has_nothing_left_to_compile(level):
    assert run(AFTER_WARMING.format(level=level)) == ["True"] * 4


def test_compiled_code_lets_other_threads_run(compile_in, tmp_path):
    assert compile_in(tmp_path).targetoptions["nogil"]


def test_every_level_plays_alike_in_a_process_that_loads_the_cache():
    games = [Game.new(3), Game.new(2, Rules(capture=True))]
    here = str([choose_move(game, level, 7, think=0.02) for game in games for level in LEVELS])
    assert run(EVERY_LEVEL) == [here, "1"]


@pytest.mark.filterwarnings("error::numba.NumbaWarning")
def test_a_cache_folder_that_cannot_be_made_is_done_without(compile_in, tmp_path):
    (tmp_path / "file").touch()
    assert compile_in(tmp_path / "file" / "cache")(21) == 42


@pytest.mark.filterwarnings("error::numba.NumbaWarning")
@pytest.mark.parametrize("files", ["*.nbi", "*.nbc"], ids=["index", "code"])
@pytest.mark.parametrize("bytes_left", [0, 40])
def test_a_damaged_cache_is_done_without_and_then_mended(compile_in, tmp_path, files, bytes_left):
    compile_in(tmp_path)
    (file,) = tmp_path.glob(f"search-*/*/{files}")
    file.write_bytes(file.read_bytes()[:bytes_left])
    starts = [compile_in(tmp_path) for _ in range(3)]
    assert [function(21) for function in starts] == [42] * 3
    assert [len(function.stats.cache_hits) for function in starts] == [0, 0, 1]
