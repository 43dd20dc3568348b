"""Going somewhere else: a new game, or someone's room."""

from functools import partial

from starhop_clients.terminal.arrival import Table, go_home, open_table
from starhop_clients.terminal.menus.items import Ask, Do, Invite, Item, Menu
from starhop_clients.terminal.menus.records import card_label, enter
from starhop_clients.terminal.menus.room import invite
from starhop_clients.terminal.visit import Visit
from starhop_clients.terminal.wording import HUMAN
from starhop_protocol import replies, requests


def new_game_menu(visit: Visit) -> Menu:
    async def against(level: str) -> None:
        await open_table(visit, Table([HUMAN, *[level] * (len(kinds) - 1)], rules))

    async def set_up() -> None:
        await open_table(
            visit, Table(kinds if HUMAN in kinds else Table().seats, rules), in_lobby=True
        )

    async def host() -> Invite:
        await go_home(visit)
        await visit.share()
        await open_table(visit, Table([HUMAN] * len(kinds), rules))
        return invite(visit)

    state = visit.state
    kinds = [seat.kind for seat in state.seats] if state else Table().seats
    rules = visit.rules
    items = [
        *(Do(level, f"Against {level}", partial(against, level)) for level in visit.client.levels),
        Do("table", "Set up a table: seats, rules, people at this device", set_up),
        Do("friends", "Host friends" + (" on this network" if visit.own else ""), host),
    ]
    return Menu("new", "New game", items)


def joining_items(visit: Visit) -> list[Item]:
    async def open_rooms() -> list[Item]:
        listed = await visit.client.request(requests.Rooms(), replies.OpenRooms)
        return [
            Do(
                str(number),
                card_label(card),
                partial(enter, visit, card.room),
                value="join" if None in card.names else "watch",
            )
            for number, card in enumerate(listed.rooms, 1)
        ]

    prompt = "The invite link, or the room's code"
    return [
        Ask("join", "Join a room", prompt, partial(enter, visit)),
        Ask("watch", "Watch a room", prompt, partial(enter, visit, watch=True)),
        Menu("rooms", "Open rooms", open_rooms, "Nobody has listed a room on this server."),
    ]
