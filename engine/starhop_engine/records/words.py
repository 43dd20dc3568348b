"""The body of a record, as the words that stand for entries and the comments between them."""

import re
from collections.abc import Iterable, Iterator
from heapq import merge
from itertools import groupby
from operator import attrgetter, itemgetter
from typing import NamedTuple

from starhop_engine.notation import plainly
from starhop_engine.records.scanning import Piece
from starhop_engine.text import inert

_MOVE_NUMBER = re.compile(r"(?<![^ ])[0-9]++ ?[.):][. ]*+")
_WORD = re.compile("(?: ?[-:x] ?|[^ ])++")
_PGN_RESULTS = {"*", "1-0", "0-1", "1/2-1/2", "1\u20442-1\u20442"}
_PGN_ANNOTATION = re.compile(r"\$[0-9]+")


class Word(NamedTuple):
    line: int
    text: str
    is_comment: bool = False


def words_of(body: Iterable[Piece]) -> Iterator[Word]:
    """In order. A title, and an annotation such as `?!`, count as comments."""
    for line, pieces in groupby(body, attrgetter("line")):
        # A comment may stand in the middle of a move, so the moves of a line are read as one.
        moves: list[str] = []
        comments: list[tuple[int, Word]] = []
        column = 0
        for piece in pieces:
            if piece.kind != "moves":
                if text := inert(piece.text):
                    comments.append((column, Word(line, text, is_comment=True)))
            elif text := plainly(piece.text):
                moves.append(text)
                column += len(text) + 1
        in_order = merge(comments, _by_column(line, " ".join(moves)), key=itemgetter(0))
        yield from map(itemgetter(1), in_order)


def _by_column(line: int, moves: str) -> Iterator[tuple[int, Word]]:
    unnumbered = _MOVE_NUMBER.sub(lambda number: " " * len(number[0]), moves.replace(",", " "))
    for match in _WORD.finditer(unnumbered):
        word = match[0].replace(" ", "")
        if word in _PGN_RESULTS or word.isdecimal() or not word.strip(".-"):
            continue
        entry = "" if _PGN_ANNOTATION.fullmatch(word) else word.rstrip(".!?")
        if entry:
            yield match.start(), Word(line, entry)
        if annotation := word[len(entry) :].replace(".", ""):
            yield match.start(), Word(line, annotation, is_comment=True)
