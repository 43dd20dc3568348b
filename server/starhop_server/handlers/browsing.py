"""Requests about whole games and other rooms. Replays run in a thread: a game can be very long."""

import asyncio
from functools import partial

from starhop_engine import Record, campers, read_record
from starhop_protocol import replies, requests, views
from starhop_protocol.errors import Refused
from starhop_server.players import results
from starhop_server.rooms import formats, history
from starhop_server.sockets.visit import Visit
from starhop_server.views import games as game_views
from starhop_server.views import table

_ROOMS_SHOWN = 50
_GAMES_SHOWN = 200


async def rooms(visit: Visit, request: requests.Rooms) -> replies.OpenRooms:
    return replies.OpenRooms(rooms=(await visit.hub.open_rooms())[:_ROOMS_SHOWN])


async def stats(visit: Visit, request: requests.Stats) -> replies.Statistics:
    return results.statistics(await _results(visit))


async def games(visit: Visit, request: requests.Games) -> replies.MyGames:
    latest = sorted(await _results(visit), key=lambda result: -result.ended)[:_GAMES_SHOWN]
    finished = [
        views.GameCard(
            game=result.game,
            ended=int(result.ended),
            names=result.names,
            rules=result.rules,
            seat=result.seat,
            place=result.place,
            reason=result.reason,
        )
        for result in latest
    ]
    return replies.MyGames(unfinished=await _unfinished(visit), finished=finished)


async def record(visit: Visit, request: requests.Record) -> replies.Replay:
    return await asyncio.to_thread(game_views.replay, *await _find_record(visit, request.game))


async def review(visit: Visit, request: requests.Review) -> replies.Verdict:
    found, _ = await _find_record(visit, request.game)
    replay = await asyncio.to_thread(found.replay)
    if not replay.last.is_over:
        raise Refused("wrong_phase", "A game can be reviewed once it is over.")
    if request.move not in range(len(replay.turns)):
        raise Refused("not_allowed", f"That game has no move {request.move}.")
    turn = replay.turns[request.move]
    job = partial(campers.assess, turn.before, turn.path)
    verdict = await visit.hub.services.reviewers.advise(job)
    better = list(verdict.better) if verdict.better else None
    return replies.Verdict(move=request.move, seat=turn.seat, cost=verdict.cost, better=better)


async def _find_record(visit: Visit, game: str | None) -> tuple[Record, tuple[str, ...]]:
    """A game, and the paints that it was played in."""
    if game and (saved := await visit.hub.services.shelves.saved_game(visit.player, game)):
        found = await asyncio.to_thread(read_record, saved.text)
        visit.charge_for_past(len(found.entries))
        return found, saved.paints
    room = await visit.live.replica.current() if visit.live else None
    if room is not None and room.match is None and game is None:
        raise Refused("not_allowed", "The game has not started yet, so it has no record.")
    if room is None or room.match is None or game not in (None, room.match.key):
        raise Refused("not_allowed", "There is no such game of yours.")
    log = await visit.room().replica.read_log(room.match.log_start, room.seq)
    return history.record(room.match, room.rules, history.steps(log.events)), room.paints


async def _results(visit: Visit) -> list[results.Result]:
    if visit.live is not None:
        await visit.live.caretaker.file_results()  # A game that has only just ended counts too.
    return await visit.hub.services.shelves.results(visit.player)


async def _unfinished(visit: Visit) -> list[views.RoomCard]:
    services, cards = visit.hub.services, []
    for code in await services.shelves.bookmarks(visit.player):
        stored = await services.store.load(code)
        try:
            room = stored and formats.load_room(stored.data)
        except formats.Unreadable:
            continue
        if not room or visit.player not in room.members:
            await services.shelves.unbookmark(visit.player, code)
        elif room.phase != "over" and room.seats_of(visit.player):
            cards.append(table.card(room))
        if len(cards) == _ROOMS_SHOWN:
            break
    return cards
