"""The levels by name, and the way in to their play."""

from starhop_engine.errors import IllegalMove, SetupError
from starhop_engine.game import Game
from starhop_engine.star import Path
from starhop_engine.text import quoted

# Each name is that of a function in `players`, which is too slow to import until it is needed.
LEVELS = ("gentle", "steady", "sharp", "ranger")
"""The levels that can sit in a room, weakest first."""
YARDSTICKS = ("random", "beginner")
"""Players for measuring only."""


def choose_move(game: Game, level: str, seed: int = 0, *, think: float = 1.0) -> Path:
    """A camper's move for the seat to move, or `()` for a forced pass.

    The same arguments give the same move. `think` scales the effort; only ranger goes above 1.
    Raises `SetupError` for an unknown level, and `IllegalMove` if the game is over.
    """
    if level not in LEVELS + YARDSTICKS:
        raise SetupError(f"There is no level {quoted(level)}. Choose from {', '.join(LEVELS)}.")
    if game.to_move is None:
        raise IllegalMove("The game is over.", "game_over")
    if game.must_pass:
        return ()
    from starhop_engine.campers import players
    from starhop_engine.campers.turn import Turn

    turn = Turn(game, game.to_move, seed, think)
    return turn.path(getattr(players, level)(turn))


def warm_up(level: str = "sharp") -> None:
    """Compile a level's search, or load it from the cache, so that its first move does not wait.

    Any level warms gentle, steady and sharp. Ranger takes longer, and is warmed only by name.
    """
    choose_move(Game.new(), level, think=0)
