import re
from importlib.metadata import version

import pytest

from starhop_cli.main import COMMANDS
from tests.cli.in_process import starhop


def test_the_list_of_commands_cuts_no_summary_short(monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    status, out, _ = starhop("")
    assert status == 0
    assert re.findall(r"^  (\w+) .*\w\.$", out, re.MULTILINE) == list(COMMANDS)


@pytest.mark.parametrize("command", COMMANDS)
def test_a_flag_shows_a_value_only_if_it_takes_one_and_never_a_python_type(command):
    status, out, _ = starhop(f"{command} --help")
    assert status == 0
    assert re.findall(r"--\S+ +<.*|default: \(.*", out) == []


def test_the_version_is_the_installed_one():
    assert starhop("--version") == (0, f"Starhop {version('starhop')}\n", "")
