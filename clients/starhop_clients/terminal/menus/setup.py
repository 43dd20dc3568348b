"""The host's choices: the size of the table, the rules and the room's options."""

from collections.abc import Mapping
from dataclasses import asdict
from functools import partial
from typing import Any

from starhop_clients.terminal import guide, wording
from starhop_clients.terminal.arrival import TABLE_SIZES, fitting_size
from starhop_clients.terminal.menus.server_actions import send
from starhop_clients.terminal.menus.items import ON_OFF, Item, Menu, Pick, as_options, on_off
from starhop_clients.terminal.session import TerminalSession
from starhop_engine import Rules
from starhop_engine.rules import BOARDS
from starhop_protocol.events import State
from starhop_protocol.requests import Configure

_RULE_VALUES = {"marbles": (10, 15), "sets": (1, 2, 3), "board": BOARDS}
_PACES = {"0": "at once", "300": "brisk", "700": "easy", "1500": "slow", "3000": "sleepy"}
_TIMERS = {"0": "none", "15": "15 s", "30": "30 s", "60": "1 min", "120": "2 min", "300": "5 min"}


def size_pick(session: TerminalSession, state: State, *, offered: bool) -> Pick:
    async def resize(word: str) -> str | None:
        return await send(session, Configure(seats=_resized(state, int(word))))

    sizes, now = as_options(*TABLE_SIZES), str(len(state.seats))
    return Pick("seats", "Table size", sizes, resize, value=now, offered=offered)


def rules_menu(session: TerminalSession, state: State, *, offered: bool) -> Menu:
    rules = asdict(Rules.from_map(state.rules))
    picks = [
        Pick(
            name,
            name.replace("_", " ").capitalize(),
            as_options(*_RULE_VALUES[name]) if name in _RULE_VALUES else ON_OFF,
            partial(change_rule, session, state, name),
            about,
            value=_word(rules[name]),
        )
        for name, about in guide.OPTIONS.items()
    ]
    return Menu("rules", "Rules", picks, value=wording.rules_summary(rules), offered=offered)


async def change_rule(session: TerminalSession, state: State, name: str, word: str) -> str | None:
    """The table grows or shrinks to suit, so that no rule has to be chosen in two steps."""
    rules = {**state.rules, name: _value(word)}
    size = fitting_size(Rules.from_map(rules), len(state.seats))
    await send(session, Configure(rules=rules, seats=_resized(state, size)))
    return None if size == len(state.seats) else f"That is played with {size} seats."


def options_menu(session: TerminalSession, state: State, *, offered: bool) -> Menu:
    async def change(name: str, word: str) -> str | None:
        value = int(word) - 1 if name == "first" and word.isdecimal() else _value(word)
        return await send(session, Configure.model_validate({name: value}))

    def pick(name: str, label: str, options: Mapping[str, str], about: str) -> Item:
        value = getattr(state.options, name)
        word = _word(value + 1 if name == "first" and value != "random" else value)
        is_open = state.phase == "lobby" or name in ("pace", "listed")
        return Pick(name, label, options, partial(change, name), about, value=word, offered=is_open)

    seats = {str(number): name for number, name in enumerate(wording.seat_names(state), 1)}
    levels = as_options(*session.client.levels)
    picks = [
        pick("first", "First move", seats | {"random": "random"}, "Who begins."),
        pick("fill", "Spare campers", levels, "They take free seats, and stand in for the absent."),
        pick("pace", "Campers' pace", _PACES, "How long a camper waits before moving."),
        pick("timer", "Turn timer", _TIMERS, "A camper makes a late move. Three in a row forfeit."),
        pick("hints", "Hints", ON_OFF, "Whether players may ask for a good move."),
        pick("undo", "Undo", ON_OFF, "Among people, an undo also needs their consent."),
        pick("listed", "Listed", ON_OFF, "Whether everyone on this server can find the room."),
    ]
    return Menu("options", "Room options", picks, offered=offered)


def _resized(state: State, size: int) -> list[str]:
    """People keep a seat. New seats are like the last one."""
    kinds = [seat.kind for seat in state.seats]
    kinds = (kinds + kinds[-1:] * size)[:size]
    people = sum(seat.player is not None for seat in state.seats)
    for number in reversed(range(size)):
        if kinds.count(wording.HUMAN) < people:
            kinds[number] = wording.HUMAN
    return kinds


def _word(value: object) -> str:
    return on_off(value) if isinstance(value, bool) else str(value)


def _value(word: str) -> Any:
    return int(word) if word.isdecimal() else {"on": True, "off": False}.get(word, word)
