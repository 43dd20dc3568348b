import asyncio
import os
import pty
import re
import signal
import subprocess

import pytest

from starhop_engine import format_path
from starhop_protocol import requests
from tests.cli.in_process import starhop
from tests.support.players import eager
from tests.support.processes import STARHOP, free_port
from tests.terminal.typist import environment, piped, typing


@pytest.fixture
async def bob(server, connect):
    host = await connect(server, "Bob")
    await host.create(["human", "human"])
    return host


async def test_a_whole_game_is_played_through_pipes(tmp_path, bob):
    async with typing(tmp_path, "join", bob.state.invite, "--name", "Cat", "--plain") as cat:
        cat.types("d1-e5")  # It waits through the lobby and Bob's first move.
        await bob.wait_for(lambda state: state.seats[1].name == "Cat")
        await bob.start()
        while bob.state.to_move is not None:
            turn = bob.state.turn
            if bob.state.to_move == 0:
                await bob.move(eager(bob.game))
            elif turn > 1:
                cat.types(format_path(eager(bob.game)))
            await bob.wait_for(lambda state, turn=turn: state.turn > turn)
            await cat.reads(" plays ")
        assert re.search("Places: 1st (Bob, 2nd Cat|Cat, 2nd Bob)", await cat.reads("Places"))
        cat.process.stdin.close()
        assert await cat.process.wait() == 0


async def test_chat_answers_and_quit_do_not_wait_for_a_person_to_move(tmp_path, bob):
    async with typing(tmp_path, "join", bob.state.invite) as ann:
        await bob.wait_for(lambda state: state.seats[1].name)
        await bob.start()
        await bob.move("n1-m5")
        await bob.request(requests.Undo(turn=bob.state.turn))
        await ann.reads("Type yes or no")
        ann.types("yes", "say hello", "quit")
        await ann.reads("Bob took a move back")
        await ann.reads("Player says: hello")
        assert await ann.process.wait() == 0


async def test_the_end_of_input_at_a_warning_is_no_consent(tmp_path, bob):
    keyboard, stdin = pty.openpty()
    command = [*STARHOP, "join", bob.state.invite]
    ann = await asyncio.create_subprocess_exec(
        *command, stdin=stdin, stdout=subprocess.PIPE, env=environment(tmp_path)
    )
    try:
        await bob.wait_for(lambda state: state.seats[1].name)
        await bob.start()
        await ann.stdout.readuntil(b"Bob to move")
        os.write(keyboard, b"resign\n\x04")  # Ctrl-D
        assert b"Type yes or no.\nNothing was done." in (await ann.communicate())[0]
    finally:
        os.close(keyboard)
        os.close(stdin)
    await bob.request(requests.Sync())
    assert (ann.returncode, bob.state.phase) == (0, "playing")


async def test_a_profile_keeps_its_seat_and_name_and_another_is_someone_else(tmp_path, bob):
    link = f"Join me! <{bob.state.invite.upper()}>."
    key = piped(tmp_path, "join", link, "--name", "Cat", lines="settings key").stdout
    assert "Cat (you, colour 3)" in piped(tmp_path, "join", link).stdout
    lines = f"settings use {re.search(r'(....-){7}....', key)[0].lower()}\ngames 1"
    before, _, after = piped(
        tmp_path, "join", link, "--profile", "kid", lines=lines
    ).stdout.partition("that player")
    assert "so you are watching" in before
    assert "Cat (you, colour 3)" in after


async def test_a_person_is_asked_their_name_once_hears_the_board_and_is_told_the_way_back(
    tmp_path, bob
):
    ours, theirs = pty.openpty()
    streams = {"stdin": theirs, "stdout": theirs, "stderr": theirs}
    command = [*STARHOP, "join", bob.state.invite, "--plain"]
    cat = await asyncio.create_subprocess_exec(*command, env=environment(tmp_path), **streams)
    os.close(theirs)

    async def reads(phrase):
        seen = b""
        while phrase.encode() not in seen:
            seen += await asyncio.to_thread(os.read, ours, 65536)
        return seen.decode()

    try:
        await reads("call you?")
        os.write(ours, b"Cat\n")
        await reads("Waiting for Bob to start")
        await bob.start()
        heard = await reads("Bob to move")
        cat.send_signal(signal.SIGINT)
        await reads(f"To return, run: starhop join {bob.state.invite}")
        await cat.wait()
    finally:
        os.close(ours)
    assert "Your marbles: a1, b1, b2, c1, c2, c3, d1, d2, d3, d4." in heard
    assert ". . ." not in heard

    await bob.move("n1-m5")
    again = piped(tmp_path, "join", bob.state.room.lower(), lines="moves d2\nwhere n2").stdout
    assert "Cat (you, colour 3)" in again
    assert "2 legal moves: d2-e7 d2-e6" in again
    assert "n2 has Bob's marble. Next to it: m6 is empty; m7 is empty; n1 is empty;" in again


async def test_a_watcher_takes_no_seat(tmp_path, bob):
    shown = piped(tmp_path, "join", bob.state.invite, "--watch", lines="people").stdout
    assert "Seat 2: Free seat" in shown
    assert "Player (watching)" in shown


async def test_joining_loads_no_server_search_or_textual(tmp_path, bob):
    done = piped(tmp_path, "join", bob.state.invite, lines="help\n", PYTHONPROFILEIMPORTTIME="1")
    loaded = {line.split("|")[-1].strip().split(".")[0] for line in done.stderr.splitlines()}
    assert "starhop_clients" in loaded
    assert not loaded & {"starhop_server", "numba", "numpy", "redis", "textual"}


async def test_an_ascii_locale_and_stray_bytes_are_survived(tmp_path, bob):
    await bob.request(requests.Say(text="héllo ★"))
    lines = b"\xff\xfe\x00\x1b[2J\n" + b"x" * 100_000 + b"\nseat\nhelp rules\nhelp win\r\n"
    done = piped(tmp_path, "join", bob.state.invite, lines=lines, PYTHONIOENCODING="ascii")
    assert (done.returncode, done.stdout.count("is neither a move nor a command")) == (0, 1)
    assert "Bob says: h?llo ?" in done.stdout
    assert "sidewinder" in done.stdout
    assert "\x1b" not in done.stdout


def test_a_wrong_code_or_an_absent_server_is_one_sentence(tmp_path, server):
    absent = f"http://127.0.0.1:{free_port()}"
    for site, cause in ((server.url, "room"), (absent, "no server is running there")):
        done = piped(tmp_path, "join", f"{site}/r/ACD-EFH-JKM")
        assert (done.returncode, done.stderr.count("\n")) == (1, 1)
        assert cause in done.stderr


@pytest.mark.parametrize("words", ["ACD-EFH-JKM", "http://", "", "http://127.0.0.1:1/r/A --name="])
def test_a_usage_error_is_one_sentence(words, tmp_path, monkeypatch):
    monkeypatch.setenv("STARHOP_DATA", str(tmp_path))
    status, _, err = starhop(f"join {words}")
    assert (status, err.count("\n")) == (2, 1)
