"""Text as a checked record."""

import re
from collections.abc import Iterator
from dataclasses import replace

from starhop_engine.errors import IllegalMove, NotationError, RecordError
from starhop_engine.game import Game
from starhop_engine.notation import plainly
from starhop_engine.records.decoding import decode
from starhop_engine.records.record import Agreement, Entry, Record, Resignation, after_entry
from starhop_engine.records.tags import Tag, record_of, split_tags
from starhop_engine.text import quoted

_LINE_ENDS = re.compile("\r\r?\n|[\r\n\x85\u2028\u2029]")
_MOVE_NUMBER = re.compile(r"(?<![^ ])[0-9]++ ?[.):][. ]*+")
_GAME_TAGS = {"players", "first", "rules"}
_PGN_RESULTS = {"*", "1-0", "0-1", "1/2-1/2", "1\u20442-1\u20442"}
_RESIGNATION = re.compile("resigns?(?::([0-9]{1,6}))?")


def read_record(data: bytes | str) -> Record:
    """Read a record as people save or type it, and check every move. Raises `RecordError`.

    >>> read_record('[Players "2"] 1. N1 - m5 d1-e5').moves
    [(111, 102), (6, 14)]
    """
    tags, lines = _head_and_body(decode(data))
    record = record_of(tags)
    game = record.games()[0]
    entries: list[Entry] = []
    for line, word in _words(lines):
        try:
            # A pass is no choice, so a record may leave it out.
            while game.must_pass and word != "pass" and not word.startswith(("resign", "agreed")):
                entries.append(())
                game = game.play(())
            entries.append(_entry(game, word))
            game = after_entry(game, entries[-1])
        except NotationError as error:
            raise RecordError(str(error), line) from error
        except IllegalMove as error:
            raise RecordError(f"{quoted(word)} is illegal. {error}", line) from error
    return replace(record, entries=tuple(entries))


def _head_and_body(text: str) -> tuple[dict[str, Tag], list[tuple[int, str]]]:
    tags: dict[str, Tag] = {}
    body: list[tuple[int, str]] = []
    for number, line in enumerate(_LINE_ENDS.split(text), 1):
        found, rest = split_tags(line)
        for name, value in found:
            if name in tags and (body or tags[name].value != value):
                problem = f"{quoted(name)} is tagged twice. A record holds one game."
                raise RecordError(problem, number)
            tags[name] = Tag(value, number)
        if rest.startswith("[") and tags and not body:
            raise RecordError(f'{quoted(rest)} is not a tag. One looks like [Players "2"]', number)
        # Whatever stands above the tags is a title.
        if (
            rest
            and any(name in tags for name in _GAME_TAGS)
            and not rest.startswith(("#", "%", ";"))
        ):
            body.append((number, rest))
    return tags, body


def _words(lines: list[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    """Each word that stands for an entry, and its line."""
    for number, line in _without_comments(lines):
        unnumbered = _MOVE_NUMBER.sub(" ", plainly(line).replace(",", " "))
        for word in re.sub(" ?([-:x]) ?", r"\1", unnumbered).split():
            if word not in _PGN_RESULTS and not word.isdecimal() and word.strip(".-"):
                yield number, word.rstrip(".!?")


def _without_comments(lines: list[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    """PGN's comments: in braces, over any number of lines, or after a semicolon."""
    opened = None
    for number, line in lines:
        kept = []
        for piece in re.split("([{};])", line):
            if opened is not None:
                opened = None if piece == "}" else opened
            elif piece == "{":
                opened = number
            elif piece == ";":
                break
            else:
                kept.append(piece)
        yield number, " ".join(kept)
    if opened is not None:
        raise RecordError("A comment opens with { and is never closed with }.", opened)


def _entry(game: Game, word: str) -> Entry:
    if word == "agreed":
        return Agreement()
    if resignation := _RESIGNATION.fullmatch(word):
        return Resignation(int(resignation[1] or game.to_move or 0))
    return game.parse_move(word)
