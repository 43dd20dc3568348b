"""A player's games, a page at a time, and their statistics."""

from starhop_protocol import requests
from starhop_server.handlers.context import ClientContext
from starhop_server.views import Map, players


async def stats(client: ClientContext, request: requests.Stats) -> Map:
    await client.file_results()
    return players.statistics(await client.services.players.results(client.player))


async def games(client: ClientContext, request: requests.Games) -> Map:
    await client.file_results()
    return {"unfinished": [], "finished": []}
