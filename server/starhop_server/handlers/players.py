"""Who a connection is."""

from starhop_engine.campers import LEVELS
from starhop_engine.sentences import best_language, language
from starhop_protocol import requests
from starhop_server.handlers.context import ClientContext
from starhop_server.handlers.text import clean_name
from starhop_server.players.identity import identify
from starhop_server.rooms.membership import Visitor
from starhop_server.views import Map


async def hello(client: ClientContext, request: requests.Hello) -> Map:
    identity, name = identify(request.token), clean_name(request.name, client.limits.settings)
    language.set(best_language(request.lang))  # For the rest of this connection's task.
    client.identity, client.player = identity, identity.player
    client.visitor = Visitor(identity.player, name, bool(request.bot), client.services.process)
    return {"player": identity.player, "token": identity.token, "levels": LEVELS}
