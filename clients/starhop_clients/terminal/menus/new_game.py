"""Going somewhere else: a new game, or someone's room."""

from functools import partial

from starhop_clients.terminal.arrival import Table, go_home, open_table, table_for
from starhop_clients.terminal.labels import label
from starhop_clients.terminal.menus.alone import alone_items
from starhop_clients.terminal.menus.items import Ask, Do, Invite, Item, Menu
from starhop_clients.terminal.menus.records import card_label, enter
from starhop_clients.terminal.menus.room import invite
from starhop_clients.terminal.session import TerminalSession
from starhop_clients.terminal.wording import HUMAN
from starhop_engine.sentences import _
from starhop_protocol import replies, requests


def new_game_menu(session: TerminalSession) -> Menu:
    async def play() -> None:
        await open_table(session, table_for(session.profile.alone))

    async def against(level: str) -> None:
        session.profile.change_alone(levels=[level])
        await play()

    async def set_up() -> None:
        seats = kinds if HUMAN in kinds else usual.seats
        await open_table(session, Table(seats, rules, usual.pace), in_lobby=True)

    async def host() -> Invite:
        await go_home(session)
        await session.share()
        await open_table(session, Table([HUMAN] * len(kinds), rules))
        return invite(session)

    state, usual = session.state, table_for(session.profile.alone)
    kinds = [seat.kind for seat in state.seats] if state else usual.seats
    rules = session.rules if state else usual.rules
    items = [
        Do("game", _("Play against campers"), play),
        *alone_items(session),
        Do("table", _("Set up a table: seats, rules, people at this device"), set_up),
        Do(
            "friends", _("Host friends on this network") if session.own else _("Host friends"), host
        ),
        *(
            Do(level, label(level), partial(against, level), offered=False)
            for level in session.client.levels
        ),
    ]
    return Menu("new", _("New game"), items)


def joining_items(session: TerminalSession) -> list[Item]:
    async def open_rooms() -> list[Item]:
        listed = await session.client.request(requests.Rooms(), replies.OpenRooms)
        return [
            Do(
                str(number),
                card_label(card),
                partial(enter, session, card.room),
                value=_("join") if None in card.names else _("watch"),
            )
            for number, card in enumerate(listed.rooms, 1)
        ]

    prompt = _("The invite link, or the room's code")
    return [
        Ask("join", _("Join a room"), prompt, partial(enter, session)),
        Ask("watch", _("Watch a room"), prompt, partial(enter, session, watch=True)),
        Menu("rooms", _("Open rooms"), open_rooms, _("Nobody has listed a room on this server.")),
    ]
