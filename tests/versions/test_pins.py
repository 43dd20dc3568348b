import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
DEPENDENCIES = [Requirement(line) for line in PROJECT["dependencies"]]
MACHINES = ["linux x86_64", "linux aarch64", "win32 AMD64", "darwin arm64", "darwin x86_64"]


def pins_in(text):
    return [Requirement(line) for line in text.splitlines() if line and line[0] != "#"]


def versions_of(name, pins):
    same = [pin for pin in pins if canonicalize_name(pin.name) == canonicalize_name(name)]
    return [clause.version for pin in same for clause in pin.specifier]


@pytest.mark.parametrize("machine", MACHINES)
@pytest.mark.parametrize("python", ["3.11", "3.12", "3.15"])
def test_each_dependency_has_one_pin_and_it_is_allowed(machine, python):
    system, processor = machine.split()
    facts = {"sys_platform": system, "platform_machine": processor, "python_version": python}

    def that_apply(requirements):
        return [each for each in requirements if not each.marker or each.marker.evaluate(facts)]

    pins = that_apply(pins_in((ROOT / "constraints.txt").read_text()))
    for dependency in that_apply(DEPENDENCIES):
        [version] = versions_of(dependency.name, pins)
        assert version in dependency.specifier, dependency


def test_the_lowest_environment_holds_every_dependency_at_a_lower_bound():
    pins = pins_in(subprocess.check_output([sys.executable, ROOT / ".ci/lowest.py"], text=True))
    bounds = {
        each.name: [clause.version]
        for each in DEPENDENCIES
        for clause in each.specifier
        if clause.operator == ">="
    }
    assert {each.name: versions_of(each.name, pins) for each in DEPENDENCIES} == bounds
