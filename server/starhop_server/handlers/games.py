"""Looking back over a game. It can be very long, so going through it is left to a thread."""

import asyncio
from collections.abc import Callable
from functools import partial

from starhop_engine import Record, read_record
from starhop_protocol import requests
from starhop_protocol.errors import Refused
from starhop_server.handlers.context import ClientContext, SlowReply
from starhop_server.rooms import history as past_moves
from starhop_server.views import Map, games

_CHAT_REACH = 1000
"""How many log entries from before the game are searched for chat."""
_LETTERS_A_MOVE = 10


async def history(client: ClientContext, request: requests.History) -> SlowReply:
    replica = client.room().replica
    room = await replica.current()
    start = max(0, (room.match.log_start if room.match else room.seq) - _CHAT_REACH)
    log = await replica.read_log(start, room.seq, client.account.charge_for_log)
    return partial(asyncio.to_thread, games.game_so_far, room, log)


async def record(client: ClientContext, request: requests.Record) -> SlowReply:
    read, paints = await _find_game(client, request.game)
    return partial(asyncio.to_thread, lambda: games.replay(read(), paints))


async def review(client: ClientContext, request: requests.Review) -> SlowReply:
    read, _ = await _find_game(client, request.game)

    async def judge() -> Map:
        replay = await asyncio.to_thread(lambda: read().replay())
        if not replay.last.is_over:
            raise Refused("wrong_phase", "A game can be reviewed once it is over.")
        if request.move not in range(len(replay.turns)):
            raise Refused("not_allowed", f"That game has no move {request.move}.")
        turn = replay.turns[request.move]
        found = await client.services.thinkers.assess(client.asker, turn.before, turn.path)
        return {"move": request.move, "seat": turn.seat, "cost": found.cost, "better": found.better}

    return judge


async def _find_game(
    client: ClientContext, game: str | None
) -> tuple[Callable[[], Record], tuple[str, ...]]:
    """What makes a game's record, and the paints that it was played in."""
    charge = client.account.charge_for_log
    if game and (saved := await client.services.players.saved_game(client.player, game)):
        charge(len(saved.text) // _LETTERS_A_MOVE)
        return partial(read_record, saved.text), saved.paints
    room = await client.live.replica.current() if client.live else None
    if room is not None and room.match is None and game is None:
        raise Refused("not_allowed", "The game has not started yet, so it has no record.")
    if room is None or room.match is None or game not in (None, room.match.key):
        raise Refused("not_allowed", "There is no such game of yours.")
    match, rules = room.match, room.rules
    log = await client.room().replica.read_log(match.log_start, room.seq, charge)
    return lambda: past_moves.record(match, rules, past_moves.steps(log.events)), room.paints
