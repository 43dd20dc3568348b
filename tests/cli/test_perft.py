import json

import pytest

from tests.cli.in_process import starhop


@pytest.mark.parametrize(
    ("flags", "nodes"),
    [
        ("--players 6 --depth 4", 40189),
        ("--players 2 --depth 3 --board rhombus --super-hops", 4872),
        ("--depth 0", 1),
    ],
)
def test_json_holds_the_count_and_the_time(flags, nodes):
    status, out, _ = starhop(f"perft {flags} --json")
    answer = json.loads(out)
    assert (status, answer["nodes"], list(answer)) == (0, nodes, ["nodes", "seconds"])


def test_the_count_is_readable_without_json():
    assert starhop("perft --depth 4")[1].startswith("Depth 4: 115,600 in ")


@pytest.mark.parametrize(
    ("flags", "words"),
    [("--depth -1", "0 to 15"), ("--depth 99", "0 to 15"), ("--players 5", "five seats")],
)
def test_a_usage_error_is_one_line(flags, words):
    status, out, err = starhop(f"perft {flags}")
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert words in err
