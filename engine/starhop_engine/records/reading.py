"""Text as a checked record."""

import re
from dataclasses import replace

from starhop_engine.errors import IllegalMove, NotationError, RecordError
from starhop_engine.game import Game
from starhop_engine.records.decoding import decode
from starhop_engine.records.record import Agreement, Entry, Record, Resignation, after_entry
from starhop_engine.records.scanning import Piece, scan
from starhop_engine.records.tags import Tag, record_of
from starhop_engine.records.words import words_of
from starhop_engine.sentences import Sentence
from starhop_engine.text import quoted

_RESIGNATION = re.compile("resigns?(?::([0-9]{1,6}))?")


def read_record(data: bytes | str) -> Record:
    """Read a record as people save or type it, and check every move. Raises `RecordError`.

    >>> read_record('[Players "2"] 1. N1 - m5 d1-e5').moves
    [(111, 102), (6, 14)]
    """
    tags, body = _head_and_body(decode(data))
    record = record_of(tags)
    game = record.games()[0]
    entries: list[Entry] = []
    comments: list[tuple[int, str]] = []
    for line, word, is_comment in words_of(body):
        if is_comment:
            comments.append((len(entries), word))
            continue
        try:
            # A pass is no choice, so a record may leave it out.
            while game.must_pass and word != "pass" and not word.startswith(("resign", "agreed")):
                entries.append(())
                game = game.play(())
            entries.append(_entry(game, word))
            game = after_entry(game, entries[-1])
        except NotationError as error:
            raise RecordError(error.args[0], line) from error
        except IllegalMove as error:
            problem = Sentence("{move} is illegal. {why}", move=quoted(word), why=error.args[0])
            raise RecordError(problem, line) from error
    return replace(record, entries=tuple(entries), comments=tuple(comments))


def _head_and_body(text: str) -> tuple[dict[str, Tag], list[Piece]]:
    """The tags, by their names in lower case, and all the rest."""
    tags: dict[str, Tag] = {}
    body: list[Piece] = []
    has_moves = False
    for piece in scan(text):
        if piece.kind == "tag":
            name = piece.name.lower()
            if name in tags and (has_moves or tags[name].value != piece.text):
                problem = Sentence(
                    "{tag} is tagged twice. A record holds one game.", tag=quoted(name)
                )
                raise RecordError(problem, piece.line)
            tags[name] = Tag(piece.name, piece.text, piece.line)
        elif piece.kind != "comment" and piece.text.startswith("[") and tags and not has_moves:
            problem = Sentence(
                '{text} is not a tag. One looks like [Players "2"]', text=quoted(piece.text)
            )
            raise RecordError(problem, piece.line)
        else:
            body.append(piece)
            has_moves = has_moves or piece.kind == "moves"
    return tags, body


def _entry(game: Game, word: str) -> Entry:
    if word == "agreed":
        return Agreement()
    if resignation := _RESIGNATION.fullmatch(word):
        return Resignation(int(resignation[1] or game.to_move or 0))
    return game.parse_move(word)
