"""What can be done in a room: before its game, during it, and after."""

from functools import partial

from starhop_clients.links import parse_link
from starhop_clients.terminal import wording
from starhop_clients.terminal.menus import records, seats, setup
from starhop_clients.terminal.menus.server_actions import sending
from starhop_clients.terminal.menus.items import Do, Invite, Item, Menu, Outcome, Page, giving
from starhop_clients.terminal.session import TerminalSession
from starhop_engine.text import inert
from starhop_protocol import requests
from starhop_protocol.events import State


def lobby_items(session: TerminalSession, state: State) -> list[Item]:
    hosts = state.phase == "lobby" and state.host == session.client.player
    play_on = partial(setup.change_rule, session, state, "play_on", "on")
    return [
        Do("start", "Start the game", sending(session, requests.Start()), offered=hosts),
        Do(
            "play_on", "Tip: play on for 2nd", play_on, offered=hosts and "play_on" in state.suggest
        ),
        setup.size_pick(session, state, offered=hosts),
        Menu(
            "seat",
            "Seats" if state.phase == "lobby" else "Ask for a camper's seat",
            seats.seat_menus(session, state),
            offered=state.phase == "lobby" or not state.yours,
        ),
        setup.rules_menu(session, state, offered=hosts),
    ]


def ending_items(session: TerminalSession, state: State) -> list[Item]:
    is_over, is_host = state.phase == "over", state.host == session.client.player
    rematch, reopen = sending(session, requests.Rematch()), sending(session, requests.Reopen())
    return [
        Do("rematch", "Rematch", rematch, offered=is_over and (is_host or bool(state.yours))),
        Do("review", "Review the game", partial(records.study, session, None, True), offered=is_over),
        Do("replay", "Replay it", partial(records.study, session, None, False), offered=is_over),
        Do("lobby", "Change the table", reopen, offered=is_over and is_host),
    ]


def room_items(session: TerminalSession, state: State) -> list[Item]:
    async def share() -> Outcome:
        await session.share()
        return invite(session)

    is_playing, is_begun = state.phase == "playing", state.phase != "lobby"
    in_race = [n for n in state.yours if is_playing and not (state.places[n] or state.seats[n].out)]
    cost = "Leaving resigns your game." if in_race else ""
    end = sending(session, requests.End())
    return [
        Do("end", "End the game now", end, offered=state.can_end and bool(state.yours)),
        Do("invite", "Invite", giving(partial(invite, session)), needs_server=False),
        Do("share", "Let your network in", share, offered=session.is_private),
        seats.people_menu(session, state),
        setup.options_menu(session, state, offered=state.host == session.client.player),
        Do(
            "history",
            "All moves and chat",
            giving(partial(_history, session, state)),
            offered=is_begun,
        ),
        records.export_item(session, None, state.room, offered=is_begun),
        _resign_item(session, state, in_race),
        Do("leave", "Leave the room", sending(session, requests.Leave()), cost),
    ]


def _resign_item(session: TerminalSession, state: State, in_race: list[int]) -> Item:
    def resign(word: str, label: str, seat: int | None) -> Do:
        request = requests.Resign(seat=seat)
        warning = "Resigning takes the worst free place." if in_race else ""
        return Do(word, label, sending(session, request), warning, offered=bool(in_race))

    if len(in_race) < 2:
        return resign("resign", "Resign", next(iter(in_race), None))
    names = wording.seat_names(state)
    return Menu("resign", "Resign", [resign(str(n + 1), f"Resign {names[n]}", n) for n in in_race])


def invite(session: TerminalSession) -> Invite:
    state = session.client.state
    link = inert(state.invite)
    text = f"Open it in a browser, or give it to starhop join. The code is {inert(state.room)}."
    if session.is_private:
        text += " So far it works on this computer only. To change that, let your network in."
    return Invite(link, text, parse_link(link).host not in ("127.0.0.1", "localhost", "::1"))


def _history(session: TerminalSession, state: State) -> list[Page]:
    names, journal = wording.seat_names(state), session.journal
    moves = [
        f"{number}. {names[move.seat]}: {wording.move_text(move.path, move.captured)}"
        for number, move in enumerate(journal.moves, 1)
    ]
    chat = [f" {line}" for line in journal.lines if line.player not in (None, *session.ignored)]
    return [
        Page("Moves", "\n".join(moves) or "Nobody has moved yet."),
        Page("Chat", "\n".join(chat) or "Nobody has said anything."),
    ]
