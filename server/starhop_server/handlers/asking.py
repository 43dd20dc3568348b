"""Requests that only look at a room."""

from functools import partial

from starhop_engine import Game, campers
from starhop_protocol import replies, requests
from starhop_protocol.errors import Refused
from starhop_server.live.replica import Replica
from starhop_server.rooms import matches, turns
from starhop_server.rooms.draft import Draft
from starhop_server.rooms.room import Room
from starhop_server.sockets.visit import Visit
from starhop_server.views import games

# A heartbeat checks the store, in case a notice was lost, unless that was done so recently.
_TRUST_SHARED, _TRUST_ALONE = 3.0, 120.0
_CHAT_REACH = 1000
"""How many log entries from before the game are searched for chat."""


async def ping(visit: Visit, request: requests.Ping) -> replies.Pong:
    if visit.live is None:
        return replies.Pong(seq=None)
    room = trusted(visit.live.replica) or await visit.live.replica.current()
    return replies.Pong(seq=room.seq)


def trusted(replica: Replica) -> Room | None:
    """The room, if a heartbeat need not check it against the store."""
    return replica.recent(_TRUST_SHARED if replica.others else _TRUST_ALONE)


async def sync(visit: Visit, request: requests.Sync) -> None:
    room = await visit.room().replica.current()
    visit.enter(visit.room(), room)


async def legal(visit: Visit, request: requests.Legal) -> replies.LegalMoves:
    game, turn = await visit.room().replica.run(lambda d: (d.game_in_play()[0], d.room.turn))
    return games.legal_moves(game, turn)


async def hint(visit: Visit, request: requests.Hint) -> replies.Advice:
    def position(draft: Draft) -> tuple[Game, int, int]:
        game, _ = turns.require_turn(draft, visit.player, draft.room.turn)
        if not draft.room.options.hints:
            raise Refused("not_allowed", "The host has turned hints off for this game.")
        return game, draft.room.turn, matches.seed(draft.room)

    game, turn, seed = await visit.room().replica.run(position)
    advice = await visit.hub.services.thinkers.advise(partial(campers.give_hint, game, seed))
    return replies.Advice(turn=turn, path=list(advice.path), reason=advice.reason, text=advice.text)


async def history(visit: Visit, request: requests.History) -> replies.Past:
    replica = visit.room().replica
    room = await replica.current()
    start = max(0, (room.match.log_start if room.match else room.seq) - _CHAT_REACH)
    return games.past(room, await replica.read_log(start, room.seq))
