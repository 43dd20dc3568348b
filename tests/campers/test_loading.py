"""Loading the compiled code, in processes of their own."""

import os
import subprocess
import sys

from starhop_engine import Game, Rules
from starhop_engine.campers import LEVELS, choose_move

EVERY_LEVEL = """
from starhop_engine import Game, Rules
from starhop_engine.campers import LEVELS, choose_move
from starhop_engine.campers.compiled.lookahead import foresee

games = [Game.new(3), Game.new(2, Rules(capture=True))]
print([choose_move(game, level, 7, think=0.02) for game in games for level in LEVELS])
print(len(foresee.stats.cache_hits))
"""
SMALLEST_MODULE = """
from starhop_engine.campers.compiled.ordering import best_untried
from starhop_engine.campers.compiled.position import MoveList

moves = MoveList.zeroed()
moves.length, moves.score[2] = 4, 1
print(best_untried(moves))
"""


def run(script, **environment):
    command = [sys.executable, "-c", script]
    done = subprocess.run(command, env=os.environ | environment, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.splitlines()


def test_importing_the_campers_loads_neither_numba_nor_numpy():
    script = "import sys, starhop_engine.campers; print({'numba', 'numpy'} & set(sys.modules))"
    assert run(script) == ["set()"]


def test_every_level_plays_alike_in_two_successive_processes():
    games = [Game.new(3), Game.new(2, Rules(capture=True))]
    here = str([choose_move(game, level, 7, think=0.02) for game in games for level in LEVELS])
    assert run(EVERY_LEVEL)[0] == here
    assert run(EVERY_LEVEL) == [here, "1"]


def test_a_cache_folder_that_cannot_be_made_is_done_without(tmp_path):
    (tmp_path / "file").touch()
    assert run(SMALLEST_MODULE, NUMBA_CACHE_DIR=str(tmp_path / "file" / "cache")) == ["2"]


def test_a_damaged_cache_is_done_without(tmp_path):
    run(SMALLEST_MODULE, NUMBA_CACHE_DIR=str(tmp_path))
    cached = list(tmp_path.rglob("*.nb?"))
    assert cached
    for file in cached:
        file.write_bytes(file.read_bytes()[:40])
    assert run(SMALLEST_MODULE, NUMBA_CACHE_DIR=str(tmp_path)) == ["2"]
