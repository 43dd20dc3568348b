"""Ways into a room: a new game, the last one, or an invite."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from starhop_clients import Refused
from starhop_clients.links import parse_link
from starhop_clients.terminal.session import TerminalSession
from starhop_clients.terminal.wording import HUMAN
from starhop_engine import Rules, SetupError
from starhop_protocol import replies, requests
from starhop_protocol.codes import room_code

TABLE_SIZES = (2, 3, 4, 6)
USUAL_LEVEL = "steady"


@dataclass(frozen=True, slots=True)
class Table:
    """A room to open. One with a free seat waits in the lobby; any other starts at once."""

    seats: Sequence[str] = (HUMAN, USUAL_LEVEL)
    rules: Rules = field(default_factory=Rules)
    pace: int | None = None


class Arrived(NamedTuple):
    note: str = ""
    instead: Table | None = None
    """If an old game was resumed: what to open should the player prefer a new one."""


Arrival: TypeAlias = Callable[[TerminalSession], Awaitable[Arrived]]


def fitting_size(rules: Rules, wanted: int) -> int:
    """The table nearest in size, and larger if possible, that these rules can be played at."""
    for size in sorted(TABLE_SIZES, key=lambda size: (size < wanted, abs(size - wanted))):
        try:
            rules.check(size)
        except SetupError:
            continue
        return size
    return wanted


async def open_table(session: TerminalSession, table: Table, *, in_lobby: bool = False) -> Arrived:
    await go_home(session)
    fill = next((kind for kind in table.seats if kind != HUMAN), None)
    await session.client.create(table.seats, table.rules, pace=table.pace, fill=fill)
    if not in_lobby and list(table.seats).count(HUMAN) == 1:
        await session.client.start()
    return Arrived()


async def resume_or_open(session: TerminalSession, table: Table) -> Arrived:
    await go_home(session)
    games = await session.client.request(requests.Games(), replies.MyGames)
    if not games.unfinished:
        return await open_table(session, table)
    state = await session.client.join(games.unfinished[0].room)
    if len(state.people) > 1 and session.is_private:
        return Arrived("Friends can return once you let your network in, under Invite.", table)
    if state.phase == "lobby" or state.moves or len(state.people) > 1:
        return Arrived(instead=table)
    # Nothing has happened in it, so it is not worth a question.
    is_as_asked = [seat.kind for seat in state.seats] == list(table.seats)
    if is_as_asked and Rules.from_map(state.rules) == table.rules:
        return Arrived()
    return await open_table(session, table)


async def accept_invite(session: TerminalSession, invite: str, *, watch: bool = False) -> Arrived:
    """`invite` is a link, or a code on the present server. Raises `Refused` or `Unreachable`."""
    room = room_code(invite)
    if room is None or "/" in invite:
        try:
            site, room = parse_link(invite)
        except ValueError as error:
            raise Refused("no_such_room", str(error)) from None
        if room is None and ":" not in invite:
            raise Refused("no_such_room", "That is neither an invite nor a code like ACD-EFH-JKM.")
        if not session.is_connected or site != session.server:
            await session.connect(site)
    if room is None:
        return Arrived("That link names no room. Look through the open rooms, or open your own.")
    try:
        await session.client.join(room, watch=watch)
    except Refused as refusal:
        if refusal.code != "room_full" or watch:
            raise
        await session.client.join(room, watch=True)
        return Arrived("No seat is free, so you are watching. You can ask for a camper's seat.")
    return Arrived()


async def go_home(session: TerminalSession) -> None:
    if not session.is_connected or session.server != session.home:
        await session.connect(session.home)
