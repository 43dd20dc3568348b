import os
import pty
import re
import signal
import socket
import subprocess

import pytest

from starhop_clients import Client
from starhop_engine import Game, Rules, format_path, read_record
from tests.cli.in_process import starhop
from tests.support.processes import STARHOP, children_of, eventually, free_port, is_running
from tests.terminal.typist import environment, piped, typing

MOVE = r"\b[a-q]\d+(?:-[a-q]\d+)+"


def test_piped_lines_wait_for_their_turn_and_the_game_is_there_next_time(tmp_path):
    lines = "moves\n N1  m5 \nnonsense\nn1-m5\nn4-m9\nundo\nquit\nn2-m6\n"
    first = piped(tmp_path, "play", "--plain", "--data", tmp_path / "data", lines=lines)
    assert (first.returncode, first.stderr) == (0, "")
    [listed] = re.findall("14 legal moves: (.*)", first.stdout)
    assert listed.split() == list(map(format_path, Game.new().legal_moves()))
    played = re.findall(f"(\\w+) plays ({MOVE})", first.stdout)
    assert (len(played), played[0], played[2]) == (4, ("Ann", "n1-m5"), ("Ann", "n4-m9"))
    assert "'nonsense' is neither a move nor a command" in first.stdout
    assert "There is no marble on n1" in first.stdout

    again = piped(tmp_path, "play", "--data", tmp_path / "data", lines="yes\nexport a\nno\n")
    assert (again.returncode, "Resume this unfinished game?" in again.stdout) == (0, True)
    assert len(read_record((tmp_path / "a").read_bytes()).moves) == 2


def test_the_last_game_may_be_declined(tmp_path, server):
    piped(tmp_path, "play", "--server", server.url, lines="n1-m5\n")
    piped(tmp_path, "play", "--server", server.url, lines="no\nexport a\n")
    assert read_record((tmp_path / "a").read_bytes()).moves == []


def test_flags_choose_the_table_and_the_rules(tmp_path, server):
    flags = ["--players", 4, "--campers", "Gentle, sharp", "--teams", "--super-hops"]
    done = piped(tmp_path, "play", "--server", server.url, *flags, lines="export a")
    assert re.findall(r"\((\w+), colour", done.stdout) == ["you", "gentle", "sharp", "gentle"]
    assert read_record((tmp_path / "a").read_bytes()).rules == Rules(teams=True, super_hops=True)


def test_the_choices_for_playing_alone_hold_from_game_to_game(tmp_path, server):
    choices = "new level gentle\nnew seats 3\nnew first camper\nnew rules super_hops on\n"
    piped(tmp_path, "play", "--server", server.url, lines=choices)
    piped(tmp_path, "play", "--server", server.url, "--capture", lines="leave")
    done = piped(tmp_path, "play", "--server", server.url, lines="no\nnew game\nexport a")
    record = read_record((tmp_path / "a").read_bytes())
    assert (record.seats, record.first, record.rules) == (3, 1, Rules(super_hops=True))
    assert re.findall(r"\((\w+), colour", done.stdout)[-3:] == ["you", "gentle", "gentle"]


def test_everything_in_the_lobby_can_be_typed(tmp_path, server):
    lines = """new table
        rules board diamond
        seat 2 guest Kim
        seat 3 sharp
        seat 1 colour purple
        options first 2
        options timer 5 min
        options pace never
        resign
        start
        resign 2
        settings name Anna
        settings bell
        stats"""
    shown = piped(tmp_path, "play", "--server", server.url, lines=lines).stdout
    expected = [
        "That is played with 3 seats.",
        "Seat 1: Player (you, colour 0), purple",
        "'never' cannot follow options pace. Choose from: 0,",
        "Your turn, Kim. You have ",
        "Kim resigned.",
        "You are now Anna.",
        "settings bell on|off: Bell (on)",
    ]
    assert [phrase for phrase in expected if phrase not in shown] == []
    assert shown.count("Resigning takes") == 1  # In the lobby there is nothing to warn of.


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--players 5", "face nobody"),
        ("--players 0", "2, 3, 4 or 6"),
        ("--campers wizard", "no level 'wizard'"),
        ("--campers human", "no level 'human'"),
        ("--players 2 --campers sharp,sharp", "do not fit"),
        ("--players 2 --teams", "4 or 6 seats"),
        ("--lan --server http://127.0.0.1:1", "not with --server"),
        ("--server http://", "takes an address"),
    ],
)
def test_a_usage_error_is_one_sentence(flags, cause):
    status, out, err = starhop(f"play {flags}")
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_a_data_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    status, _, err = starhop(f"play --data {tmp_path / 'file'}")
    assert status == 1
    assert f"Cannot keep games in {tmp_path / 'file'}" in err


def test_a_taken_port_and_a_strangers_redis_do_not_stop_a_game(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        redis = f"redis://127.0.0.1:{free_port()}"
        done = piped(tmp_path, "play", lines="invite\n", STARHOP_PORT=port, REDIS_URL=redis)
    assert done.returncode == 0
    assert re.search(r"127.0.0.1:(\d+)/r/", done.stdout)[1] != port


async def test_hosting_from_the_menu_keeps_the_port_and_quitting_warns_of_guests(tmp_path):
    port = str(free_port())
    async with typing(tmp_path, "play", STARHOP_PORT=port) as ann:
        ann.types("new friends")
        code = (await ann.reads("The code is")).split()[-1].rstrip(".")
        assert "this computer only" not in ann.seen
        async with Client(f"http://127.0.0.1:{port}", "Bob") as bob:
            await bob.join(code)
            await ann.reads("Bob joined.")
            ann.types("new table", "leave", "quit")  # Bob is still in the first room.
            await ann.reads("quitting cuts off Bob")
            assert await ann.process.wait() == 0
    again = piped(tmp_path, "play", STARHOP_PORT=port).stdout
    assert f"127.0.0.1:{port}/r/{code}" in again
    assert "Friends can return once you let your network in" in again


def test_a_host_is_asked_about_the_last_game_and_gets_the_new_invite(tmp_path):
    hosting = ["play", "--public-url", "https://games.example.org", "--players", 3]
    [old] = re.findall("The code is (.*)", piped(tmp_path, *hosting).stdout)
    before, _, after = piped(tmp_path, *hosting, lines="no").stdout.partition("Resume this")
    [new] = re.findall("The code is (.*)", after)
    assert (old in before, new == old) == (True, False)


async def test_its_server_comes_back_if_killed_and_goes_when_the_client_is(tmp_path):
    flags = ["--public-url", "https://games.example.org"]
    async with typing(tmp_path, "play", *flags, STARHOP_PORT=str(free_port())) as ann:
        await ann.reads("https://games.example.org/r/")
        os.kill(children_of(ann.process.pid)[0], signal.SIGKILL)
        await ann.reads("Connected again.")
        [child] = children_of(ann.process.pid)
    eventually(lambda: not is_running(child))


def test_on_a_terminal_it_takes_the_screen_and_gives_it_back(tmp_path):
    ours, theirs = pty.openpty()
    variables = environment(tmp_path, TERM="xterm", COLUMNS="80", LINES="24")
    streams = {"stdin": theirs, "stdout": theirs, "stderr": theirs}
    process = subprocess.Popen([*STARHOP, "play"], env=variables, **streams)
    os.close(theirs)
    try:
        for awaited, key in ((b"Your turn", b"\x11"), (b"To return, run: starhop play", b"")):
            seen = b""
            while awaited not in seen:
                seen += os.read(ours, 65536)
            os.write(ours, key)
        assert b"\x1b[?1049l" in seen
        assert process.wait(60) == 0
    finally:
        process.kill()
        os.close(ours)
