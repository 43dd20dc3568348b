"""Reviewing a finished game. Each move is judged once, and its verdict is stored."""

import asyncio
from collections.abc import Mapping
from time import monotonic

from starhop_engine import Replay
from starhop_engine.campers import Assessment
from starhop_engine.campers.coach.review import think_for
from starhop_engine.sentences import _
from starhop_protocol import requests
from starhop_protocol.errors import Refused
from starhop_server.handlers.context import ClientContext, SlowReply
from starhop_server.handlers.games import find_game
from starhop_server.views import Map, reviews

_BATCH_SECONDS = 0.5
"""For how long `onward` goes on to further moves before it answers."""


async def review(client: ClientContext, request: requests.Review) -> SlowReply:
    key, read = await find_game(client, request.game)

    async def answer() -> Map:
        record, saved = await asyncio.to_thread(read)
        replay = await asyncio.to_thread(record.replay)
        if not replay.last.is_over:
            raise Refused("wrong_phase", _("A game can be reviewed once it is over."))
        if request.move not in range(len(replay.turns)):
            raise Refused("not_allowed", _("That game has no move {number}.", number=request.move))
        wanted = range(request.move, len(replay.turns) if request.onward else request.move + 1)
        verdicts = await client.services.reviews.get(key)
        if new := await _judge(client, replay, wanted, verdicts):
            verdicts = await client.services.reviews.add(key, new)
        return await asyncio.to_thread(reviews.review, replay, saved.by, verdicts, wanted)

    return answer


async def _judge(
    client: ClientContext, replay: Replay, wanted: range, known: Mapping[int, Assessment]
) -> dict[int, Assessment]:
    """The first of the wanted moves unless it is known, and as many more as there is time for."""
    new, think, until = {}, think_for(len(replay.turns)), monotonic() + _BATCH_SECONDS
    for move in wanted:
        if move in known:
            break
        turn = replay.turns[move]
        new[move] = await client.services.thinkers.assess(
            client.asker, turn.before, turn.path, think
        )
        if monotonic() > until:
            break
    return new
