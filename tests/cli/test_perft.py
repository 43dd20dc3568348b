import json
import sys

import pytest

from starhop_cli.main import main


@pytest.fixture
def perft(monkeypatch, capsys):
    def run(flags):
        monkeypatch.setattr(sys, "argv", ["starhop", "perft", *flags.split()])
        with pytest.raises(SystemExit) as ended:
            main()
        return ended.value.code, *capsys.readouterr()

    return run


@pytest.mark.parametrize(
    ("flags", "nodes"),
    [
        ("--players 6 --depth 4", 40189),
        ("--players 2 --depth 3 --board rhombus --super-hops", 4872),
        ("--depth 0", 1),
    ],
)
def test_json_holds_the_count_and_the_time(perft, flags, nodes):
    status, out, _ = perft(f"{flags} --json")
    answer = json.loads(out)
    assert (status, answer["nodes"], list(answer)) == (0, nodes, ["nodes", "seconds"])


def test_the_count_is_readable_without_json(perft):
    assert perft("--depth 4")[1].startswith("Depth 4: 115,600 in ")


@pytest.mark.parametrize(
    ("flags", "words"),
    [("--depth -1", "0 to 15"), ("--depth 99", "0 to 15"), ("--players 5", "five seats")],
)
def test_a_usage_error_is_one_line(perft, flags, words):
    status, out, err = perft(flags)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert words in err
