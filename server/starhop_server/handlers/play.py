"""Playing a game, and following one."""

from collections.abc import Awaitable

from starhop_protocol import requests
from starhop_server.handlers.context import ClientContext, SlowReply
from starhop_server.rooms import consent, matches, standing, timing, turns
from starhop_server.views import Map, games, reviews

# How long a room's copy is trusted, in case a notice of another process's commit was lost.
_MAX_AGE_ALONE, _MAX_AGE_SHARED = 120.0, 3.0


def chain(client: ClientContext, request: requests.Chain) -> Awaitable[None]:
    return client.act(turns.chain, request.turn, tuple(request.path))


def move(client: ClientContext, request: requests.Move) -> Awaitable[None]:
    return client.act(turns.move, request.turn, tuple(request.path))


def resign(client: ClientContext, request: requests.Resign) -> Awaitable[None]:
    return client.act(turns.resign, request.seat, request.game)


async def undo(client: ClientContext, request: requests.Undo) -> Map:
    return {"pending": await client.act(consent.ask_undo, request.turn)}


async def end(client: ClientContext, request: requests.End) -> Map:
    return {"pending": await client.act(consent.ask_end)}


async def rematch(client: ClientContext, request: requests.Rematch) -> Map:
    return {"pending": await client.act(consent.ask_rematch, bool(request.with_campers))}


def call_in(client: ClientContext, request: requests.CallIn) -> Awaitable[None]:
    return client.act(turns.call_in, request.seat)


def give_time(client: ClientContext, request: requests.GiveTime) -> Awaitable[None]:
    return client.act(timing.give, request.seat, request.key)


def answer(client: ClientContext, request: requests.Answer) -> Awaitable[None]:
    return client.act(consent.answer, request.proposal, request.yes)


async def legal(client: ClientContext, request: requests.Legal) -> Map:
    replica = client.room().replica
    # A move that another process has acknowledged may not have been heard of yet.
    room = await replica.current(0 if replica.others else _MAX_AGE_ALONE)
    return games.legal_moves(standing.game_in_play(room)[0], room.turn)


async def ping(client: ClientContext, request: requests.Ping) -> Map:
    if client.live is None:
        return {"seq": None}
    replica = client.live.replica
    room = await replica.current(_MAX_AGE_SHARED if replica.others else _MAX_AGE_ALONE)
    return {"seq": room.seq}


async def sync(client: ClientContext, request: requests.Sync) -> None:
    room = await client.room().replica.current()
    client.enter(client.room(), room)


async def hint(client: ClientContext, request: requests.Hint) -> SlowReply:
    room = await client.act(turns.take_hint)
    client.sender.flush()

    async def advise() -> Map:
        game, _ = standing.game_in_play(room)
        hint = await client.services.thinkers.hint(client.asker, game, matches.seed(room))
        return {"turn": room.turn, "path": hint.path, **reviews.why(hint)}

    return advise
