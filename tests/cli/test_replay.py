import json

import pytest

from starhop_engine import Game, parse_path, read_record
from tests.cli.in_process import starhop

OPENING = '[Players "2"]\n[Seat0 "Ann\x1b[2J"]\n\n1. n1-m5 d1-e5\n'


@pytest.fixture
def replay(tmp_path):
    def run(text, flags="", encoding="utf-8"):
        (tmp_path / "game.txt").write_text(text, encoding)
        return starhop(f"replay {tmp_path / 'game.txt'} {flags}")

    return run


def test_json_has_the_count_the_board_and_no_places_while_unfinished(replay):
    status, out, _ = replay(OPENING, "--json", "utf-16")
    board = list(Game.new().play("n1-m5").play("d1-e5").board)
    assert (status, json.loads(out)) == (0, {"moves": 2, "board": board, "places": None})


def test_a_resignation_decides_places_and_is_no_move(replay):
    summary = json.loads(replay(OPENING + "resign", "--json")[1])
    assert (summary["moves"], summary["places"]) == (2, [2, 1])


def test_a_record_s_turns_skip_resignations_but_its_games_hold_them():
    played = read_record('[Players "3"] n1-m5 resign:2 e3-e5 resign:1').replay()
    first, second = played.turns
    assert (first.before, first.after) == (played.opening, Game.new(3).play("n1-m5"))
    assert (second.number, second.seat, second.path) == (2, 1, parse_path("e3-e5"))
    assert (first.after.resigned, second.before.resigned) == (set(), {2})
    assert (second.after.ending, played.last.ending) == (None, "resigned")


def test_without_a_terminal_it_prints_the_outcome_inertly(replay):
    status, out, _ = replay(OPENING)
    assert status == 0
    assert "m  . . . . 0 . . . . . . . ." in out
    assert out.endswith("Unfinished after 2 moves, with Ann[2J to move.\n")


@pytest.mark.parametrize(("move", "rule"), [("n2-k4", "too far"), ("hello", "is not a move")])
def test_a_bad_move_exits_1_with_its_line_and_the_rule(replay, move, rule):
    status, out, err = replay(f"{OPENING}2. {move}\n", "--json")
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert "Line 5" in err
    assert rule in err


def test_an_endless_file_is_refused_without_reading_it_all():
    status, _, err = starhop("replay /dev/zero")
    assert (status, "larger than 1 MB" in err) == (1, True)


def test_a_missing_file_is_named(tmp_path):
    status, _, err = starhop(f"replay {tmp_path / 'lost.txt'}")
    assert (status, "lost.txt: No such file" in err) == (2, True)
