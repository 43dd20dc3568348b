"""Stand-ins for people."""

import random

from starhop_clients.load.moves import plausible_move


def eager(game):
    """Heads for home. Its chance comes from the position, so a game repeats but leaves a rut."""
    return plausible_move(game, random.Random(str((game.board, game.stalled_turns))))
