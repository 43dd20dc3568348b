"""A bot that takes a seat in a live room: python examples/bot.py INVITE_LINK"""

import asyncio
import sys

from starhop_clients import Client
from starhop_engine import Game, Path


def greedy(game: Game) -> Path:
    """The move that leaves this seat nearest home."""
    seat = game.to_move or 0
    return min(game.legal_moves(), key=lambda path: game.play(path).distance_left(seat))


async def main(link: str) -> None:
    async with Client(link, "Greedy", bot=True) as client:
        await client.join()
        state = await client.play(greedy)
        print("Places by seat:", state.places)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    asyncio.run(main(sys.argv[1]))
