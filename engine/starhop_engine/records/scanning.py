"""A record's text, cut into tags, comments and moves before any of them is given a meaning."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from starhop_engine.errors import RecordError
from starhop_engine.sentences import Sentence
from starhop_engine.text import inert

_LINE_ENDS = re.compile("\r\r?\n|[\r\x85\u2028\u2029]")
_SPACE = re.compile(r"\s*+")
_QUOTES = "\"'\u2018\u2019\u201a\u201c\u201d\u201e\u00ab\u00bb\u2033"
# A value in straight quotes is exact. In any other, or none, it runs to the bracket.
_TAG = re.compile(r'\[\s*+(\w++)\s*+(?:"((?:[^"\\]|\\.)*+)"\s*+|([^\]]*+))\]')
_GAME_TAGS = {"players", "first", "rules"}
_PLAYERS_TAG = re.compile(r"\[\s*+players\b", re.IGNORECASE)
_MOVES = re.compile(r"[^{;\n]++")
_TITLE = re.compile(r"[^{\n]++")


class Piece(NamedTuple):
    kind: Literal["tag", "title", "comment", "moves"]
    line: int
    text: str
    name: str = ""
    """A tag's, as it was written. Its value is the `text`."""


def scan(text: str) -> Iterator[Piece]:
    """Raises `RecordError` for a comment that is never closed."""
    text = _LINE_ENDS.sub("\n", text) + "\n"
    # Whatever stands above the tags is a title, where a brace may be just a brace.
    is_title, last_brace = True, _last_brace_above_tags(text)
    at, line, line_end, may_be_tag = 0, 1, text.index("\n"), True
    while (start := _end_of(_SPACE, text, at)) < len(text):
        line += text.count("\n", at, start)
        if start > line_end:
            line_end, may_be_tag = text.index("\n", start), True
        if may_be_tag and (tag := _TAG.match(text, start, line_end)):
            at, is_title = tag.end(), is_title and tag[1].lower() not in _GAME_TAGS
            yield Piece("tag", line, _value(tag), tag[1])
        elif text[start] == ";" or (may_be_tag and text[start] in "#%"):
            at = line_end
            yield Piece("comment", line, text[start + 1 : at])
        elif text[start] == "{" and (not is_title or start < last_brace):
            if not (at := text.find("}", start) + 1):
                raise RecordError(
                    Sentence("A comment opens with {{ and is never closed with }}."), line
                )
            yield Piece("comment", line, text[start + 1 : at - 1])
            line += text.count("\n", start, at)
        elif is_title:
            at, may_be_tag = _end_of(_TITLE, text, start) if start < last_brace else line_end, False
            yield Piece("title", line, text[start:at])
        else:
            at, may_be_tag = _end_of(_MOVES, text, start), False
            yield Piece("moves", line, text[start:at])


def _last_brace_above_tags(text: str) -> int:
    players = max((tag.start() for tag in _PLAYERS_TAG.finditer(text)), default=0)
    return text.rfind("}", 0, players)


def _end_of(pattern: re.Pattern[str], text: str, start: int) -> int:
    match = pattern.match(text, start)
    return match.end() if match else start


def _value(tag: re.Match[str]) -> str:
    exact, loose = tag[2], tag[3]
    return inert(loose.strip().strip(_QUOTES) if exact is None else re.sub(r"\\(.)", r"\1", exact))
