"""A short way for the three requests that are nearly all of the traffic: move, chain and ping.

They meet the same rules and the same commit as on the general way, but need no task and no model.
Only plain success is handled here. Anything else is handed back untouched, to be run as usual.
"""

from collections.abc import Callable
from functools import partial
from typing import Annotated, TypeAlias

import msgspec

from starhop_engine import Path
from starhop_server.handlers import asking
from starhop_server.rooms import turns
from starhop_server.sockets.refusals import error_reply
from starhop_server.sockets.visit import Visit
from starhop_server.store.base import StoreUnavailable

Frame: TypeAlias = tuple[bytes, bool]
OnDone: TypeAlias = Callable[[Frame | None], None]
"""Takes None once the request has its reply, or its frame if it must go the general way."""


class _Request(msgspec.Struct, tag_field="t", tag=str.lower, forbid_unknown_fields=True):
    id: Annotated[int, msgspec.Meta(ge=-(2**63), le=2**63 - 1)]


class Move(_Request):
    turn: int
    path: Path


class Chain(_Request):
    turn: int
    path: Path


class Ping(_Request):
    pass


_FROM_BINARY = msgspec.msgpack.Decoder(Move | Chain | Ping).decode
_FROM_TEXT = msgspec.json.Decoder(Move | Chain | Ping).decode


def take(visit: Visit, data: bytes, binary: bool, done: OnDone) -> bool:
    """Return whether the request was taken. Only then is `done` called, now or later."""
    live, allowance = visit.live, visit.allowance
    if live is None or (allowance is not None and not allowance.has(1)):
        return False
    try:
        request = _FROM_BINARY(data) if binary else _FROM_TEXT(data)
    except (ValueError, RecursionError):
        return False
    if type(request) is Ping:
        if room := asking.trusted(live.replica):
            _answer(visit, {"t": "ok", "id": request.id, "seq": room.seq}, done)
        return room is not None
    rule = turns.move if type(request) is Move else turns.chain
    is_offered = live.replica.offer(
        lambda draft: rule(draft, visit.player, request.turn, request.path),
        partial(_landed, visit, request.id, (data, binary), done),
    )
    if is_offered:
        visit.hold()
    return is_offered


def _landed(visit: Visit, number: int, frame: Frame, done: OnDone, is_stored: bool | None) -> None:
    if is_stored:
        _answer(visit, {"t": "ok", "id": number}, done)
    elif is_stored is None:
        _answer(visit, error_reply(StoreUnavailable(), number), done)
    else:
        done(frame)


def _answer(visit: Visit, reply: dict[str, object], done: OnDone) -> None:
    if visit.allowance is not None:
        visit.allowance.owe(1)
    visit.reply(reply)
    done(None)
