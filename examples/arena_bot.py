"""A bot for the arena. From this folder: ../run arena arena_bot:bot beginner"""

import random

from starhop_engine import Game, Path


def bot(game: Game) -> Path:
    """Play the move that gains most, counting a step for more the further behind it is made."""

    def worth(path: Path) -> float:
        colour = game.layout.colours[game.board[path[0]] or 0]
        before, after = colour.to_tip[path[0]], colour.to_tip[path[-1]]
        return before**2 - after**2 + random.random()

    return max(game.legal_moves(), key=worth)
