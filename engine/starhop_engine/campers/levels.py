"""The levels by name, and the way in to their play."""

from starhop_engine.errors import SetupError
from starhop_engine.game import Game
from starhop_engine.refusals import game_over
from starhop_engine.rules import Rules
from starhop_engine.sentences import Sentence
from starhop_engine.star import Path
from starhop_engine.text import quoted

# Each name is that of a function in `players`, which is too slow to import until it is needed.
LEVELS = ("gentle", "steady", "sharp", "ranger")
"""The levels that can sit in a room, weakest first."""
PLAIN_LEVELS = ("gentle", "steady")
"""Those that compile nothing and never import numba, under any rules."""
YARDSTICKS = ("random", "beginner")
"""Players for measuring only."""


def choose_move(game: Game, level: str, seed: int = 0, *, think: float = 1.0) -> Path:
    """A camper's move for the seat to move, or `()` for a forced pass.

    The same arguments give the same move. `think` scales the effort; only ranger goes above 1.
    Raises `SetupError` for an unknown level, and `IllegalMove` if the game is over.
    """
    if level not in LEVELS + YARDSTICKS:
        raise SetupError(
            Sentence(
                "There is no level {level}. Choose from {levels}.",
                level=quoted(level),
                levels=", ".join(LEVELS),
            )
        )
    if game.to_move is None:
        raise game_over()
    if game.must_pass:
        return ()
    from starhop_engine.campers import players
    from starhop_engine.campers.turn import Turn

    turn = Turn(game, game.to_move, seed, think)
    move: int = getattr(players, level)(turn)
    return turn.paths[move]


def warm_up(level: str = "sharp") -> None:
    """Load all that a level needs under any rules, so that its first move does not wait.

    Sharp and ranger compile their searches or read them from the cache. Ranger warms sharp too.
    """
    if level == "ranger":
        warm_up("sharp")
    for rules in (Rules(), Rules(capture=True)):
        choose_move(Game.new(2, rules), level, think=0)
