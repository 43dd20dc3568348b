"""The cases that the page's narration is held to as well."""

import json
from copy import deepcopy
from pathlib import Path

import pytest

from starhop_clients import mirror
from starhop_clients.terminal import wording
from starhop_clients.terminal.narration import narrate
from starhop_clients.terminal.narration.returning import welcome_back
from starhop_protocol.events import State
from starhop_protocol.views import PastMove

CASES = json.loads((Path(__file__).parents[1] / "cases" / "narration.json").read_bytes())


def each(section):
    return pytest.mark.parametrize("case", CASES[section], ids=lambda case: case["name"])


def seen_by(reader, *patches):
    room = deepcopy(CASES["room"])
    for path, value in (change for patch in patches for change in patch.items()):
        *way, last = (int(key) if key.isdecimal() else key for key in path.split("."))
        inner = room
        for key in way:
            inner = inner[key]
        inner[last] = deepcopy(value)
    yours = [number for number, seat in enumerate(room["seats"]) if seat["player"] == reader]
    member = any(person["player"] == reader for person in room["people"])
    return State(**room | {"yours": yours, "seat": next(iter(yours), None), "member": member})


@each("events")
def test_an_event_is_told_to_each_reader(case):
    for reader, told in case["told"].items():
        before = seen_by(reader, case.get("before", {}))
        patches = case.get("before", {}), case.get("after", {}), {"seq": before.seq + 1}
        after, fields = seen_by(reader, *patches), case.get("event", {})
        moves = [*case.get("earlier", []), *[fields] * (fields.get("t") == "moved")]
        event = mirror.event_of(after.model_dump() | fields)
        assert narrate(before, event, after, reader, [PastMove(**m) for m in moves]) == told


@each("headlines")
def test_the_headline(case):
    told = {reader: wording.headline(seen_by(reader, case["state"])) for reader in case["told"]}
    assert told == case["told"]


@each("returns")
def test_a_returner_is_told_what_was_played_for_them(case):
    moves = [PastMove(**move) for move in case["moves"]]
    for reader, told in case["told"].items():
        assert list(welcome_back(seen_by(reader, case.get("state", {})), reader, moves)) == told


@each("authors")
def test_a_moves_author(case):
    assert wording.author_of(seen_by("ann"), PastMove(**case["move"])) == case["told"]


def test_a_guest_is_not_you_when_the_devices_owner_has_stood_up():
    state = seen_by("bob").model_copy(update={"seat": None})
    assert wording.headline(state) == "Your turn, Bob."
