"""Holes and moves as people write them: `n1`, `n1-m5`, `b1-d1-f4`."""

import operator
import re
import unicodedata
from collections.abc import Iterable
from typing import SupportsIndex, TypeAlias

from starhop_engine.errors import IllegalMove, NotationError
from starhop_engine.sentences import Sentence
from starhop_engine.star import ROWS, Path
from starhop_engine.text import quoted

Holes: TypeAlias = Iterable[SupportsIndex]
"""A path as a program may hold it: a tuple, a list or a numpy array."""

ROW_LETTERS = "abcdefghijklmnopq"

_NAMES = tuple(
    f"{letter}{place}"
    for letter, holes in zip(ROW_LETTERS, ROWS, strict=True)
    for place in range(1, len(holes) + 1)
)
_HOLES = {name: hole for hole, name in enumerate(_NAMES)}
# U+30FC is what the dash key gives on a Japanese keyboard.
_DASHES = re.compile("->|[\u2010-\u2015\u2212\u2192\u00ad\u30fc]")
_HOLE = re.compile(r"[a-z] ?[0-9]+")
_JOINTS = re.compile(r"(?:[-,>x ]|to)*+")  # x marks a capture


def hole_name(hole: int) -> str:
    """The row letter and the place in that row.

    >>> hole_name(111)
    'n1'
    """
    return _NAMES[hole]


def parse_hole(text: str) -> int:
    """The hole of that name, in any case. Raises `NotationError`."""
    name = plainly(text).replace(" ", "")
    if name in _HOLES:
        return _HOLES[name]
    if name and name[0] in ROW_LETTERS:
        last = hole_name(ROWS[ROW_LETTERS.index(name[0])][-1])
        raise NotationError(
            Sentence(
                "There is no hole {text}: row {row} ends at {last}.",
                text=quoted(text),
                row=name[0],
                last=last,
            )
        )
    raise NotationError(
        Sentence("There is no hole {text}: the rows go from a to q.", text=quoted(text))
    )


def as_path(holes: Holes) -> Path:
    """A tuple of Python's own integers. Raises `IllegalMove` unless all are whole numbers."""
    try:
        return tuple(map(operator.index, holes))
    except TypeError as error:
        problem = Sentence("A move is a sequence of holes, or text like n1-m5.")
        raise IllegalMove(problem, "off_board") from error


def format_path(path: Holes) -> str:
    """A move as a record holds it.

    >>> format_path([111, 102])
    'n1-m5'
    """
    return "-".join(map(hole_name, as_path(path))) or "pass"


def parse_path(text: str) -> Path:
    """The holes of a typed move, in any case or spacing. Raises `NotationError`.

    >>> parse_path(" N1 m5 ")
    (111, 102)
    """
    plain = plainly(text)
    if plain == "pass":
        return ()
    names = _HOLE.findall(plain)
    if not names or not _JOINTS.fullmatch(_HOLE.sub("", plain)):
        raise NotationError(
            Sentence("{text} is not a move. A move names its holes, like n1-m5.", text=quoted(text))
        )
    return tuple(map(parse_hole, names))


def plainly(text: str) -> str:
    """Undo what keyboards and word processors do to notation: case, width, dashes, spaces."""
    dashed = _DASHES.sub("-", unicodedata.normalize("NFKC", text))
    return " ".join(dashed.replace("\u200b", "").replace("\ufeff", "").lower().split())
