"""How the people of a load test play."""

import random

from starhop_engine import Game, Path


def plausible_move(game: Game, chance: random.Random) -> Path:
    """Mostly forward, and the hindmost first, so that games end."""

    def worth(path: Path) -> float:
        to_tip = game.layout.colours[game.board[path[0]] or 0].to_tip
        return 1.125 * to_tip[path[0]] - to_tip[path[-1]] + chance.random()

    return max(game.legal_moves(), key=worth, default=())


def whole_game(chance: random.Random) -> list[Path]:
    """Made beforehand for many rooms, since choosing a move costs more than serving it."""
    game, paths = Game.new(), []
    while not game.is_over:
        paths.append(plausible_move(game, chance))
        game = game.play(paths[-1])
    return paths
