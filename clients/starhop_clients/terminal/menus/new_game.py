"""Going somewhere else: a new game, or someone's room."""

from functools import partial

from starhop_clients.terminal.arrival import Table, go_home, open_table
from starhop_clients.terminal.menus.items import Ask, Do, Invite, Item, Menu
from starhop_clients.terminal.menus.records import card_label, enter
from starhop_clients.terminal.menus.room import invite
from starhop_clients.terminal.session import TerminalSession
from starhop_clients.terminal.wording import HUMAN
from starhop_protocol import replies, requests


def new_game_menu(session: TerminalSession) -> Menu:
    async def against(level: str) -> None:
        await open_table(session, Table([HUMAN, *[level] * (len(kinds) - 1)], rules))

    async def set_up() -> None:
        await open_table(
            session, Table(kinds if HUMAN in kinds else Table().seats, rules), in_lobby=True
        )

    async def host() -> Invite:
        await go_home(session)
        await session.share()
        await open_table(session, Table([HUMAN] * len(kinds), rules))
        return invite(session)

    state = session.state
    kinds = [seat.kind for seat in state.seats] if state else Table().seats
    rules = session.rules
    items = [
        *(Do(level, f"Against {level}", partial(against, level)) for level in session.client.levels),
        Do("table", "Set up a table: seats, rules, people at this device", set_up),
        Do("friends", "Host friends" + (" on this network" if session.own else ""), host),
    ]
    return Menu("new", "New game", items)


def joining_items(session: TerminalSession) -> list[Item]:
    async def open_rooms() -> list[Item]:
        listed = await session.client.request(requests.Rooms(), replies.OpenRooms)
        return [
            Do(
                str(number),
                card_label(card),
                partial(enter, session, card.room),
                value="join" if None in card.names else "watch",
            )
            for number, card in enumerate(listed.rooms, 1)
        ]

    prompt = "The invite link, or the room's code"
    return [
        Ask("join", "Join a room", prompt, partial(enter, session)),
        Ask("watch", "Watch a room", prompt, partial(enter, session, watch=True)),
        Menu("rooms", "Open rooms", open_rooms, "Nobody has listed a room on this server."),
    ]
