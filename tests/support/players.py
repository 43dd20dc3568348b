"""Stand-ins for people."""

import random


def eager(game):
    """Heads for home, with a lean to the hindmost and enough chance to get out of a rut."""
    chance = random.Random(str((game.board, game.stalled_turns)))

    def worth(path):
        to_tip = game.layout.colours[game.board[path[0]]].to_tip
        return to_tip[path[0]] - to_tip[path[-1]] + to_tip[path[0]] / 8 + chance.random()

    return max(game.legal_moves(), key=worth, default=())
