import json
import re

import pytest

from starhop_engine import Game, parse_path
from tests.cli.in_process import starhop

# Ann's second move takes her first one back.
RECORD = '[Players "2"] [Seat0 "Ann"] [Seat1 "Bob"]\n1. o1-m7 c1-e7\n2. m7-o1 d4-e9\n'
CAPTURE_RECORD = '[Players "2"] [Rules "capture"]\n1. o1-m7 c1-e7'
CAPTURE_RECORD += " 2. m7-l7 e7-f7 3. l7-k6 f7-g6 4. k6-j6 g6-h6 5. j6-i5"


@pytest.fixture
def review(tmp_path):
    def run(text, flags=""):
        (tmp_path / "game.txt").write_text(text)
        return starhop(f"review {tmp_path / 'game.txt'} {flags}")

    return run


def test_json_has_the_race_and_a_better_move_for_the_costliest(review):
    status, out, err = review(RECORD, "--json")
    summary = json.loads(out)
    assert (status, "Reviewing" in err) == (0, True)
    assert summary["race"] == [[120, 120], [118, 120], [118, 118], [120, 118], [120, 117]]
    worst = summary["costliest"][0][0]
    assert (worst["move"], tuple(worst["path"])) == (2, parse_path("m7-o1"))
    assert (worst["cost"], worst["reason"]) == (max(summary["costs"]), "retreat")
    assert (summary["turning_point"], summary["unit"]) == (worst, "moves")
    assert Game.new().play("o1-m7").play("c1-e7").play(worst["better"]).distance_left(0) < 120


def test_without_a_terminal_it_is_text(review):
    status, out, _ = review(RECORD)
    assert status == 0
    assert out.startswith("Turning point: Ann\nMove 3, m7-o1, cost ")
    assert "This goes 2 steps backwards." in out
    assert "3. Ann: m7-o1 (120, 118)" in out
    assert "Costliest moves of Ann:\n\nMove 3, m7-o1, cost " in out


def test_under_capture_the_cost_is_in_marbles(review):
    out = review(CAPTURE_RECORD)[1]
    assert re.search(r"cost \d\.\d marbles\. Better was .*\nThis lets a rival capture", out)


def test_a_campers_move_is_marked_and_not_held_against_the_person(review):
    out = review(RECORD.replace("m7-o1", "m7-o1 {camper}"))[1]
    assert "3. Camper for Ann: m7-o1" in out
    assert "Move 3" not in out


def test_a_bad_record_exits_1_with_its_line(review):
    status, _, err = review(RECORD + "3. q1-a1")
    assert (status, "Line 4" in err) == (1, True)
