"""Sharp's move unless the coach finds it a mistake, with a reason that is true of it."""

from dataclasses import dataclass

from starhop_engine.campers.coach.merits import merit_of
from starhop_engine.campers.coach.reasons import Reason
from starhop_engine.campers.levels import choose_move
from starhop_engine.game import Game
from starhop_engine.star import Path


@dataclass(frozen=True, slots=True)
class Hint:
    path: Path
    reason: Reason
    text: str
    """A sentence or two for the player."""
    line: Path = ()
    """Another move that the text speaks of: a ladder, or a capture that is threatened."""
    holes: Path = ()
    """The holes that the text points out."""


def give_hint(game: Game, seed: int = 0) -> Hint:
    """Advice for the seat to move. Raises `IllegalMove` if the game is over."""
    return checked(game, choose_move(game, "sharp", seed))


def checked(game: Game, path: Path) -> Hint:
    """A hint to play this legal move or, if `assess` would fault it, the better one."""
    if path and game.to_move is not None:
        from starhop_engine.campers.coach.judging import Judge

        if mistake := Judge(game, game.to_move, think=1.0).mistake(path):
            path = mistake.better
    return explain(game, path)


def explain(game: Game, path: Path) -> Hint:
    """A hint to play this legal move. It compiles nothing."""
    return Hint(path, *merit_of(game, path))
