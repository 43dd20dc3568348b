"""The ways in which the engine refuses. Each message is a sentence for a player."""

from starhop_engine.sentences import Sentence


class SetupError(ValueError):
    """A table size, an option or a combination of them that makes no game."""


class NotationError(ValueError):
    """Text that names no hole or no single move."""


class IllegalMove(ValueError):
    """A move that breaks `rule`, at `hole` if any one hole is to blame."""

    def __init__(self, message: str, rule: str, hole: int | None = None) -> None:
        super().__init__(message, rule, hole)
        self.rule = rule
        self.hole = hole

    def __str__(self) -> str:
        return str(self.args[0])


class RecordError(ValueError):
    """A record that is malformed or holds an illegal move, at `line` if one line is to blame."""

    def __init__(self, message: str, line: int | None = None) -> None:
        if line is not None:
            message = Sentence("Line {line}: {problem}", line=line, problem=message)
        super().__init__(message)
        self.line = line
