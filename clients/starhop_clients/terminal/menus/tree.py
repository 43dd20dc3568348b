"""The whole tree of menus, and the way through it by typed words."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from starhop_clients.terminal.menus import new_game, records, room, settings, turn
from starhop_clients.terminal.menus.items import (
    Ask,
    Do,
    Item,
    Menu,
    Outcome,
    Pick,
    Quit,
    giving,
    refusal,
)
from starhop_clients.terminal.session import TerminalSession
from starhop_engine.notation import plainly
from starhop_engine.text import inert, quoted

_SYNONYMS = {"q": "quit", "exit": "quit", "y": "yes", "n": "no", "u": "undo", "color": "colour"}


class Found(NamedTuple):
    item: Item
    words: tuple[str, ...]
    """The way to it from the top."""
    rest: str = ""

    @property
    def is_complete(self) -> bool:
        return isinstance(self.item, Do) or bool(self.rest)


def everything(session: TerminalSession) -> list[Item]:
    """The top of the tree, as things stand."""
    if not session.is_connected:
        return [quit_item(session)]
    state, here = session.state, []
    if state is not None:
        for part in (turn.turn_items, room.lobby_items, room.ending_items, room.room_items):
            here += part(session, state)
    return [
        *here,
        new_game.new_game_menu(session),
        *new_game.joining_items(session),
        records.games_menu(session),
        Do("stats", "Statistics", partial(records.statistics, session)),
        settings.settings_menu(session),
        quit_item(session),
    ]


def quit_item(session: TerminalSession) -> Do:
    guests = ", ".join(name for names in session.guests.values() for name in names)
    warning = (
        guests and f"This computer is the host, so quitting cuts off {guests}. Games are kept."
    )
    return Do("quit", "Quit", giving(Quit), warning, needs_server=False)


async def find(session: TerminalSession, line: str) -> Found:
    """The item that a typed line names, or a move. Raises any of `MISHAPS`."""
    items: Sequence[Item] = everything(session)
    words: tuple[str, ...] = ()
    rest = inert(line)
    while True:
        typed, _, rest = rest.partition(" ")
        item = _named(items, typed)
        if item is None:
            if words:
                raise _no_such(typed, words, [item.word for item in items if item.offered])
            if any(map(str.isdecimal, line)) or plainly(line) == "pass":
                return Found(turn.typed_move(session, line), ())
            where = "" if session.state else " outside a room"
            raise refusal(f"{quoted(line)} is neither a move nor a command{where}. Try help.")
        words += (item.word,)
        if not (isinstance(item, Menu) and rest):
            return Found(item, words, rest)
        items = await open_menu(session, item)


async def open_menu(session: TerminalSession, menu: Menu) -> Sequence[Item]:
    if callable(menu.items):
        _require_server(session)
    return await menu.open()


async def carry_out(session: TerminalSession, found: Found) -> Outcome:
    """Do what was found, and wait until its effect has been shown. Raises any of `MISHAPS`."""
    item, words, rest = found
    if item.needs_server:
        _require_server(session)
    if isinstance(item, Do):
        if rest:
            raise refusal(f"{' '.join(words)} takes nothing after it.")
        outcome = await item.run()
    elif isinstance(item, Pick):
        by_label = {plainly(label): word for word, label in item.options.items()}
        word = plainly(rest) if plainly(rest) in item.options else by_label.get(plainly(rest))
        if word is None:
            raise _no_such(rest, words, list(item.options))
        outcome = await item.run(word)
    else:
        assert isinstance(item, Ask)
        outcome = await item.run(rest)
    if item.needs_server:
        await session.until()
    return outcome


def _named(items: Sequence[Item], typed: str) -> Item | None:
    word = plainly(typed).replace("-", "_")
    by_word = {item.word: item for item in items}
    return (
        by_word.get(typed.casefold()) or by_word.get(word) or by_word.get(_SYNONYMS.get(word, ""))
    )


def _no_such(typed: str, words: Sequence[str], known: Sequence[str]) -> Exception:
    choices = f"Choose from: {', '.join(known)}." if known else "There is nothing to choose now."
    return refusal(f"{quoted(typed)} cannot follow {' '.join(words)}. {choices}")


def _require_server(session: TerminalSession) -> None:
    if not session.is_online:
        raise refusal("The server cannot be reached just now. Try again in a moment.")
