"""Stand-ins for people."""

import random

from starhop_clients.load.moves import plausible_move
from starhop_protocol.requests import Resign


def eager(game):
    """Heads for home. Its chance comes from the position, so a game repeats but leaves a rut."""
    return plausible_move(game, random.Random(str((game.board, game.stalled_turns))))


async def lose_in_earnest(client):
    """Plays enough of a game against campers for it to count, and resigns."""
    for _ in range(5):
        await client.wait_for(lambda state: state.to_move in state.yours)
        await client.move(eager(client.game))
    await client.request(Resign())
    await client.wait_for(lambda state: state.phase == "over")
