"""Getting a game to where a test wants it."""

from tests.support.players import eager


def long_chain(game, hops=2):
    return next((path for path in game.legal_moves() if len(path) > hops), None)


async def play_until(found, ann, bob):
    """Plays whole rounds until `found` finds something in Ann's position, and returns that."""
    while not (result := found(ann.game)):
        await ann.move(eager(ann.game))
        await reply(bob)
        await ann.wait_for(lambda state: state.to_move == 0)
    return result


async def reply(client):
    await client.wait_for(lambda state: state.to_move in state.yours)
    await client.move(eager(client.game))


async def next_move(client, count):
    """The state once so many moves stand."""
    return await client.wait_for(lambda state: state.moves == count)
