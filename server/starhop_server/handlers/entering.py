"""Requests that change who a connection is, or where."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from hashlib import sha256
from typing import Any

from starhop_engine.campers import LEVELS
from starhop_protocol import codes, replies, requests
from starhop_protocol.errors import Refused
from starhop_server.players.identity import identify
from starhop_server.rooms import lobby, membership
from starhop_server.rooms.draft import Command, Draft
from starhop_server.rooms.room import Options, Room
from starhop_server.sockets.visit import Visit
from starhop_server.views import table

_TOO_MANY_GUESSES = "Too many wrong room codes have come from your address. Wait a minute."


class _CodeTaken(Exception):
    pass


async def hello(visit: Visit, request: requests.Hello) -> replies.Welcome:
    identity, name = identify(request.token), visit.clean_name(request.name)
    process = visit.hub.services.process
    visit.identity, visit.player = identity, identity.player
    visit.visitor = membership.Visitor(identity.player, name, bool(request.bot), process)
    return replies.Welcome(player=identity.player, token=identity.token, levels=list(LEVELS))


async def create(visit: Visit, request: requests.Create) -> replies.Seated:
    if allowance := visit.limits.new_rooms(visit.address):
        allowance.spend(1, "Too many new rooms have come from your address. Wait a minute.")
    origin, options = visit.identity.room_origin(request.key), options_of(request)

    def command(draft: Draft) -> None:
        if draft.room.origin != origin:
            raise _CodeTaken
        watch = bool(request.watch)
        membership.create(draft, visit.visitor, request.seats, request.rules, options, watch)

    digest = origin
    while True:
        digest = sha256(digest).digest()
        code = codes.grouped(codes.spell(digest, codes.ROOM_CODE_LENGTH), 3)
        try:
            return await _enter(visit, code, command, lobby.blank_room(code, origin))
        except _CodeTaken:
            continue


async def join(visit: Visit, request: requests.Join) -> replies.Seated:
    with _guess(visit, request.room) as (code, admit):

        def command(draft: Draft) -> None:
            admit(draft.room)
            membership.join(draft, visit.visitor, bool(request.watch))

        return await _enter(visit, code, command)


async def peek(visit: Visit, request: requests.Peek) -> replies.Glimpse:
    with _guess(visit, request.room) as (code, admit), visit.hub.visit(code) as live:
        room = await live.replica.current()
        admit(room)
    return replies.Glimpse(card=table.card(room), seated=bool(room.seats_of(visit.player)))


async def leave(visit: Visit, request: requests.Leave) -> None:
    if visit.live is not None:
        code = visit.live.replica.code
        with visit.hub.visit(code) as live:
            await live.replica.run(partial(membership.leave, player=visit.player))
        visit.exit()
        await visit.hub.services.shelves.unbookmark(visit.player, code)


def options_of(request: requests.Setup) -> dict[str, Any]:
    chosen = {name: getattr(request, name) for name in Options.__struct_fields__}
    return {name: value for name, value in chosen.items() if value is not None}


@contextmanager
def _guess(visit: Visit, text: str) -> Iterator[tuple[str, Callable[[Room], None]]]:
    """The code in this text, and a check to make of its room. Wrong codes are rationed."""
    guesses = visit.limits.wrong_codes(visit.address)
    is_guessing = guesses is not None and not guesses.has(1)

    def admit(room: Room) -> None:
        # A lucky guess must look like any other. Those who belong in the room may still return.
        if is_guessing and visit.player not in room.members:
            raise Refused("rate_limited", _TOO_MANY_GUESSES)

    try:
        code = codes.room_code(text)
        if code is None:
            raise Refused("no_such_room", "That is not a room code. One looks like ACD-EFH-JKM.")
        yield code, admit
    except Refused as refusal:
        if guesses is not None and refusal.code == "no_such_room":
            guesses.spend(1, _TOO_MANY_GUESSES)
        raise


async def _enter(
    visit: Visit, code: str, command: Command[None], blank: Room | None = None
) -> replies.Seated:
    with visit.hub.visit(code) as live:
        await live.replica.run(command, blank)
        # Nothing may be awaited between that commit and this, or an event could slip past.
        room = live.replica.room
        assert room is not None
        visit.enter(live, room)
        if visit.player not in room.members:  # A `create` repeated after leaving.
            visit.exit()
    seats = room.seats_of(visit.player)
    if seats:
        await visit.hub.services.shelves.bookmark(visit.player, code, time.time())
    return replies.Seated(room=code, seat=seats[0] if seats else None)
