"""Who a connection is, and what they have played."""

import asyncio
from contextlib import suppress

from starhop_engine.campers import LEVELS
from starhop_engine.sentences import best_language, language
from starhop_protocol import requests
from starhop_server.handlers.context import ClientContext
from starhop_server.handlers.text import clean_name
from starhop_server.players.identity import identify
from starhop_server.players.results import Result
from starhop_server.rooms import formats
from starhop_server.rooms.membership import Visitor
from starhop_server.views import Map, players, table

_ROOMS_SHOWN = 50
_GAMES_SHOWN = 200


async def hello(client: ClientContext, request: requests.Hello) -> Map:
    identity, name = identify(request.token), clean_name(request.name, client.limits.settings)
    language.set(best_language(request.lang))  # For the rest of this connection's task.
    client.identity, client.player = identity, identity.player
    client.visitor = Visitor(identity.player, name, bool(request.bot), client.services.process)
    return {"player": identity.player, "token": identity.token, "levels": LEVELS}


async def stats(client: ClientContext, request: requests.Stats) -> Map:
    return players.statistics(await _results(client))


async def games(client: ClientContext, request: requests.Games) -> Map:
    latest = sorted(await _results(client), key=lambda result: -result.ended)[:_GAMES_SHOWN]
    return {"unfinished": await _unfinished(client), "finished": [*map(players.game_card, latest)]}


async def _results(client: ClientContext) -> list[Result]:
    if (live := client.live) is not None:  # A game that has only just ended counts too.
        await live.jobs.file_results(await live.replica.current())
    return await client.services.players.results(client.player)


async def _unfinished(client: ClientContext) -> list[Map]:
    services, cards = client.services, []

    async def add_card(code: str) -> None:
        stored = await services.store.load(code)
        with suppress(formats.Unreadable):
            room = stored and formats.load_room(stored.data)
            if not room or client.player not in room.members:
                await services.players.unbookmark(client.player, code)
            elif room.phase != "over" and room.seats_of(client.player):
                cards.append(table.card(room))

    codes = await services.players.bookmarks(client.player)
    for start in range(0, len(codes), _ROOMS_SHOWN):
        if len(cards) < _ROOMS_SHOWN:
            await asyncio.gather(*map(add_card, codes[start : start + _ROOMS_SHOWN]))
    return sorted(cards, key=lambda card: codes.index(card["room"]))[:_ROOMS_SHOWN]
