"""The head of a record: tags such as `[Players "2"]`."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import fields
from typing import NamedTuple

from starhop_engine.errors import RecordError, SetupError
from starhop_engine.game import Game
from starhop_engine.notation import plainly
from starhop_engine.records.record import FORMAT, Record
from starhop_engine.rules import Rules
from starhop_engine.text import inert, quoted

_QUOTES = "\"'\u2018\u2019\u201a\u201c\u201d\u201e\u00ab\u00bb\u2033"
# A value in straight quotes is exact. In any other, or none, it runs to the bracket.
_TAG = re.compile(r'\s*+\[\s*+(\w++)\s*+(?:"((?:[^"\\]|\\.)*+)"\s*+|([^\]]*+))\]')
_SWITCHES = {"true": True, "on": True, "yes": True, "false": False, "off": False, "no": False}


class Tag(NamedTuple):
    value: str
    line: int | None


def split_tags(line: str) -> tuple[list[tuple[str, str]], str]:
    """The (name, value) of each tag at the start of a line, and the rest of the line."""
    tags, at = [], 0
    while match := _TAG.match(line, at):
        name, exact, loose = match.groups()
        value = loose.strip().strip(_QUOTES) if exact is None else re.sub(r"\\(.)", r"\1", exact)
        tags.append((name.lower(), inert(value)))
        at = match.end()
    return tags, line[at:].strip()


def record_of(tags: dict[str, Tag]) -> Record:
    """The record that these tags describe, before any move. Raises `RecordError`."""
    if "players" not in tags:
        raise RecordError('There is no Players tag. A record begins like this: [Players "2"]')
    if _number(tags, "format", FORMAT) > FORMAT:
        raise RecordError("This record needs a newer Starhop.", tags["format"].line)
    seats, first = _number(tags, "players", 0), _number(tags, "first", 0)
    absent = Tag("", None)
    with _blaming(tags["players"]):
        Rules().check(seats)
    with _blaming(tags.get("rules", absent)):
        rules = _rules(tags.get("rules", absent).value)
        rules.check(seats)
    with _blaming(tags.get("first", absent)):
        Game.new(seats, rules, first=first)
    names = tuple(tags.get(f"seat{seat}", absent).value for seat in range(seats))
    date = tags.get("date", absent).value
    return Record(
        seats=seats, rules=rules, first=first, names=names if any(names) else (), date=date
    )


@contextmanager
def _blaming(tag: Tag) -> Iterator[None]:
    try:
        yield
    except SetupError as error:
        raise RecordError(str(error), tag.line) from error


def _number(tags: dict[str, Tag], name: str, default: int) -> int:
    if name not in tags:
        return default
    value, line = tags[name]
    if not _is_number(plainly(value)):
        raise RecordError(f"The {name.title()} tag takes a number, not {quoted(value)}.", line)
    return int(plainly(value))


def _is_number(text: str) -> bool:
    return re.fullmatch("[0-9]{1,6}", text) is not None


def _rules(text: str) -> Rules:
    spaced = re.sub(" ?= ?", "=", re.sub("[-_, ]+", " ", plainly(text)))
    for field in fields(Rules):
        spaced = spaced.replace(field.name.replace("_", " "), field.name)
    options: dict[str, bool | int | str] = {}
    for word in spaced.split():
        name, _, value = word.partition("=")
        options[name] = int(value) if _is_number(value) else _SWITCHES.get(value or "on", value)
    options.pop("standard", None)
    return Rules.from_map(options)
