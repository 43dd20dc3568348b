"""Outside engines, and bots under a time limit."""

import json
import os
import shlex
import signal
import subprocess
import sys

import pytest

from starhop_cli import ccp, entrant_process
from starhop_cli.entrants import Forfeit
from starhop_cli.failure import Failure
from starhop_cli.match import Match
from starhop_engine import Game, Resignation, read_record
from tests.cli.in_process import starhop
from tests.support.processes import STARHOP, eventually, is_running

PATIENT = 60_000
ENGINE = """
import contextlib, os, subprocess, sys, time

for line in sys.stdin:
    if line == "isready\\n":
        print("info string hello\\nreadyok", flush=True)
    elif line.startswith("go") and sys.argv[1] == "hang":
        helper = subprocess.Popen(["sleep", "600"])
        print(os.getpid(), helper.pid, file=sys.stderr, flush=True)
        while True:
            with contextlib.suppress(OSError):
                os.write(1, b"readyok\\n")
            time.sleep(0.01)
    elif line.startswith("go") and sys.argv[1] == "crash":
        os._exit(1)
    elif line.startswith("go"):
        print("bestmove", sys.argv[1], flush=True)
    else:
        print(line, end="", file=sys.stderr, flush=True)
"""
BOTS = """
import os, random, threading

def fickle(game):
    os.write(1, b"bestmove 1 2\\n")
    if game.to_move == 1:
        threading.Event().wait()
    return game.legal_moves()[0] if game.seats == 2 else 1 / 0
"""


@pytest.fixture
def engine(tmp_path):
    """The name of an engine that answers every `go` in this way."""
    (script := tmp_path / "an engine.py").write_text(ENGINE)
    return lambda answer: "ccp:" + shlex.join([sys.executable, "-S", str(script), answer])


@pytest.fixture
def started():
    processes = []

    def start(name, movetime=PATIENT):
        processes.append(entrant_process.process_for(name, movetime))
        return processes[-1]

    yield start
    for process in processes:
        process.close()


def test_starhops_own_engine_plays_a_match_by_ccps_rules(tmp_path):
    # The limit is lifted, so that a busy machine cannot forfeit the game.
    script = "sed -u 's/movetime.*/depth 1/' | " + shlex.join([*STARHOP, "engine"])
    command = [*STARHOP, "arena", f"ccp:sh -c {shlex.quote(script)}", "gentle", "--games", "1"]
    flags = ["--movetime", str(PATIENT), "--json", "--records", tmp_path]
    result = json.loads(subprocess.check_output([*command, *flags]))
    assert (result["wins"], result["forfeits"]) == ([1, 0], [0, 0])
    record = read_record((tmp_path / "game-1.txt").read_bytes())
    assert record.rules.anti_blocking
    assert record.games()[-1].places == (1, 2)


@pytest.mark.parametrize(("first", "player", "move"), [(0, 1, (111, 102)), (1, 0, (6, 14))])
def test_an_engine_is_told_the_position_from_either_end(
    engine, started, capfd, first, player, move
):
    process = started(engine(ccp.write_move(move)))
    assert process.ask(Game.new(2, ccp.RULES, first=first), 4, 0) == move
    process.close()
    position = f"position cells {'0' * 10}{'.' * 101}{'1' * 10} player {player} ply 4"
    assert capfd.readouterr().err.splitlines() == ["ccp", position, "quit"]


def test_a_chain_may_be_given_by_its_ends():
    game = Game.new(2, ccp.RULES).play("n1-m5").play("d1-e5")
    chain = max(game.legal_moves(), key=len)
    assert len(chain) > 2
    assert ccp.read_move(game, f"{chain[0]}-{chain[-1]}") == chain


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        ("crash", "its process ended"),
        ("111-60", "not in a straight line"),
        ("111-999", "it played '111-999'"),
        ("0000", "cells joined by dashes"),
        ("", "cells joined by dashes"),
    ],
)
def test_a_faulty_engine_forfeits_and_is_started_again(engine, started, answer, words):
    process = started(engine(answer))
    for _ in range(2):
        with pytest.raises(Forfeit, match=words):
            process.ask(Game.new(2, ccp.RULES), 0, 0)


def test_an_engine_that_overruns_loses_however_much_it_chatters(engine):
    outcome = Match((engine("hang"), "gentle"), ccp.RULES, 1, 0, movetime=5).play(1)
    assert (outcome.forfeits, outcome.end.places) == ({0: "it took longer than 5 ms."}, (2, 1))


def test_an_engine_that_never_gets_ready_is_an_error(started, monkeypatch):
    with pytest.raises(Failure, match="ended before it was ready"):
        started("ccp:true").start()
    monkeypatch.setattr(entrant_process, "START_SECONDS", 0.1)
    with pytest.raises(Failure, match="not ready within"):
        started("ccp:sleep 600").start()


def test_a_full_home_wins_though_a_marble_is_in_its_start(engine, monkeypatch):
    marbles = {0: "q1 e5 d2 d3 d4 c1 c2 c3 b1 b2", 3: "a1 i1"}
    position = Game.new(2, ccp.RULES, marbles=marbles)
    monkeypatch.setattr(Game, "new", lambda *_, **__: position)
    outcome = Match((engine("14-6"), "gentle"), ccp.RULES, 1, 0, movetime=PATIENT).play(1)
    assert (outcome.record.entries, outcome.forfeits) == (((14, 6), Resignation(1)), {})


def test_a_limited_function_may_print_raise_or_hang(started, tmp_path, monkeypatch):
    (tmp_path / "timed_bots.py").write_text(BOTS)
    monkeypatch.chdir(tmp_path)
    process, game = started("timed_bots:fickle"), Game.new()
    with pytest.raises(Forfeit, match=r"ZeroDivisionError.* at timed_bots\.py line"):
        process.ask(Game.new(3), 0, 0)
    process.movetime = 5
    with pytest.raises(Forfeit, match="longer than 5 ms"):
        process.ask(Game.new(first=1), 0, 0)
    process.movetime = PATIENT
    assert process.ask(game, 0, 0) == game.legal_moves()[0]


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_neither_an_engine_nor_its_helper_outlives_the_arena(engine, how):
    command = [*STARHOP, "arena", engine("hang"), "gentle", "--games=1", f"--movetime={PATIENT}"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, process_group=0) as match:
        pids = next(line for line in match.stderr if line[0].isdigit()).split()
        os.killpg(match.pid, how)
        assert "Traceback" not in match.stderr.read()
    eventually(lambda: not any(map(is_running, pids)))


@pytest.mark.parametrize(
    ("words", "sentence"),
    [
        ("ccp: gentle", "Name an engine's command"),
        ("ccp:./absent gentle", "no program './absent'"),
        ("ccp:'true gentle", "No closing quotation"),
        ("ccp:true gentle gentle", "two seats, not 3"),
        ("ccp:true gentle --super-hops", "cannot play with --super-hops"),
        ("gentle gentle --movetime 0", "--movetime"),
    ],
)
def test_a_usage_error_is_one_line(words, sentence):
    status, out, err = starhop(f"arena {words}")
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert sentence in err
