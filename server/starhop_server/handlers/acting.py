"""Requests that change a room. Each becomes a command on the pure state machine."""

import time
from collections.abc import Awaitable, Callable
from typing import Concatenate, ParamSpec, TypeVar

from starhop_protocol import replies, requests
from starhop_server.handlers.entering import options_of
from starhop_server.rooms import chat, consent, lobby, matches, membership, seating, turns
from starhop_server.rooms.draft import Draft
from starhop_server.sockets.visit import Visit

P = ParamSpec("P")
T = TypeVar("T")


def _act(
    visit: Visit, rule: Callable[Concatenate[Draft, str, P], T], *args: P.args, **kwargs: P.kwargs
) -> Awaitable[T]:
    replica, player = visit.room().replica, visit.player
    visit.hold()
    return replica.run(lambda draft: rule(draft, player, *args, **kwargs))


def move(visit: Visit, request: requests.Move) -> Awaitable[None]:
    return _act(visit, turns.move, request.turn, tuple(request.path))


def chain(visit: Visit, request: requests.Chain) -> Awaitable[None]:
    return _act(visit, turns.chain, request.turn, tuple(request.path))


def resign(visit: Visit, request: requests.Resign) -> Awaitable[None]:
    return _act(visit, turns.resign, request.seat, request.game)


def start(visit: Visit, request: requests.Start) -> Awaitable[None]:
    return _act(visit, matches.start)


def reopen(visit: Visit, request: requests.Reopen) -> Awaitable[None]:
    return _act(visit, matches.reopen)


def configure(visit: Visit, request: requests.Configure) -> Awaitable[None]:
    return _act(visit, lobby.configure, request.seats, request.rules, options_of(request))


def add_guest(visit: Visit, request: requests.AddGuest) -> Awaitable[None]:
    return _act(visit, seating.add_guest, visit.clean_name(request.name), request.seat)


def vacate(visit: Visit, request: requests.Vacate) -> Awaitable[None]:
    return _act(visit, seating.vacate, request.seat)


def paint(visit: Visit, request: requests.Paint) -> Awaitable[None]:
    return _act(visit, seating.paint, request.seat, request.paint)


def remove(visit: Visit, request: requests.Remove) -> Awaitable[None]:
    return _act(visit, membership.remove, request.player)


def mute(visit: Visit, request: requests.Mute) -> Awaitable[None]:
    return _act(visit, membership.mute, request.player, request.muted)


def hand_over(visit: Visit, request: requests.HandOver) -> Awaitable[None]:
    return _act(visit, membership.hand_over, request.player)


async def say(visit: Visit, request: requests.Say) -> None:
    text = visit.clean_chat(request.text)
    room = visit.room().replica.room
    is_repeat = room is not None and chat.was_said(room, visit.player, request.key)
    if not is_repeat and (allowance := visit.limits.chat(visit.player)):
        allowance.spend(1, "You are chatting too fast. Wait a moment.")
    await _act(visit, chat.say, text, request.key)


async def sit(visit: Visit, request: requests.Sit) -> replies.Pending:
    # Before the seat is granted, which may be later and on another process.
    await visit.hub.services.shelves.bookmark(visit.player, visit.room().replica.code, time.time())
    pending = await _act(visit, consent.ask_seat, request.seat, request.instead_of)
    return replies.Pending(pending=pending)


async def undo(visit: Visit, request: requests.Undo) -> replies.Pending:
    return replies.Pending(pending=await _act(visit, consent.ask_undo, request.turn))


async def end(visit: Visit, request: requests.End) -> replies.Pending:
    return replies.Pending(pending=await _act(visit, consent.ask_end))


async def rematch(visit: Visit, request: requests.Rematch) -> replies.Pending:
    return replies.Pending(pending=await _act(visit, consent.ask_rematch))


def answer(visit: Visit, request: requests.Answer) -> Awaitable[None]:
    return _act(visit, consent.answer, request.proposal, request.yes)
