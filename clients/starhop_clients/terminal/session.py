"""One person's time at the terminal: their connection, their room, and the news from it."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, suppress
from typing import NamedTuple, Protocol

from starhop_clients import Client, Refused, Status, Unreachable
from starhop_clients.feed import Update
from starhop_clients.terminal.journal import Journal, Line
from starhop_clients.terminal.narration import narrate
from starhop_clients.terminal.profile import Profile
from starhop_engine import Rules
from starhop_engine.text import inert
from starhop_protocol import replies, requests
from starhop_protocol.events import Event, State

OWN = "local"
"""Stands for the player's own server, whichever port it has today."""


class OwnServer(Protocol):
    """The server that `starhop play` runs. Each method raises `Unreachable` if it cannot start."""

    @property
    def is_shared(self) -> bool: ...

    async def url(self) -> str: ...
    async def share(self) -> None: ...
    async def revive(self) -> None: ...


class Change(NamedTuple):
    event: Event | Status
    before: State | None
    lines: list[Line]

    @property
    def begins_a_wait(self) -> bool:
        """For a camper whose level is getting ready."""
        was_waiting = self.before is not None and self.before.getting_ready
        return isinstance(self.event, State) and self.event.getting_ready and not was_waiting


class TerminalSession:
    def __init__(self, profile: Profile, home: str | OwnServer) -> None:
        self.profile = profile
        self.own = None if isinstance(home, str) else home
        self.home = self.server = home if isinstance(home, str) else OWN
        self.client: Client
        self.is_connected = False
        self.state: State | None = None
        """The room as the player has been shown it, which may be a little behind the client's."""
        self.journal = Journal()
        self.ignored: set[str] = set()
        self.guests: dict[str, list[str]] = {}
        """Who else was last seen in each room of the player's own server."""
        self._open = AsyncExitStack()
        self._feeds: asyncio.Queue[AsyncIterator[Update]] = asyncio.Queue()
        self._shown: State | None = None
        self._changed = asyncio.Event()
        self._missed_some = self._is_restarting = False

    @property
    def is_online(self) -> bool:
        return self.is_connected and self.client.is_online

    @property
    def is_private(self) -> bool:
        """Whether only this computer can reach the room."""
        return self.own is not None and self.server == OWN and not self.own.is_shared

    @property
    def is_hosting(self) -> bool:
        """Whether the player's own server is open to friends."""
        return self.own is not None and self.own.is_shared

    @property
    def rules(self) -> Rules:
        """The room's, or outside one the standard rules."""
        return Rules.from_map(self.state.rules) if self.state else Rules()

    async def connect(
        self, server: str, *, name: str | None = None, key: str | None = None
    ) -> None:
        """Raises `Unreachable` or `Refused`, and then the old connection stands."""
        url = await self.own.url() if self.own and server == OWN else server
        client = Client(url, name or self.profile.name, token=key or self.profile.token(server))
        opened = AsyncExitStack()
        await opened.enter_async_context(client)
        self.profile.remember(server, client.token, name)
        self._feeds.put_nowait(client.updates())
        old, self._open = self._open, opened
        self.client, self.server, self.is_connected = client, server, True
        await old.aclose()

    async def close(self) -> None:
        await self._open.aclose()

    async def share(self) -> None:
        """Let the network reach the player's own server."""
        if self.own is None or not self.is_private:
            return
        self._is_restarting = True
        try:
            await self.own.share()
            await self.client.request(requests.Ping())
            await self.until(lambda: self.is_online)
        finally:
            self._is_restarting = False

    async def until(self, condition: Callable[[], object] = lambda: True) -> None:
        """Wait until all the news so far has been shown, and the condition holds."""
        while self._shown is not self._latest() or not condition():
            self._changed.clear()
            await self._changed.wait()

    async def follow(self, show: Callable[[Change], Awaitable[None]]) -> None:
        """Pass on each piece of change, for ever. `show` may take its time."""
        last_refusal = None
        while True:
            updates = await self._feeds.get()
            farewell = []
            try:
                async for event, state in updates:
                    await self._tell(show, await self._digest(event, state))
                    is_lost = event == Status(False) and not self._is_restarting
                    if is_lost and self.own and self.server == OWN:
                        await self._revive(self.own, show)
            except Unreachable:
                pass  # That client was closed, and another may take its place.
            except Refused as refusal:
                if refusal is not last_refusal:
                    self._feeds.put_nowait(self.client.updates())
                    farewell, last_refusal = [Line(refusal.message)], refusal
            before, self.state = self.state, None
            await self._tell(show, Change(Status(self.is_online), before, farewell))

    async def _revive(self, own: OwnServer, show: Callable[[Change], Awaitable[None]]) -> None:
        try:
            await own.revive()
        except Unreachable as error:
            await self._tell(show, Change(Status(False), self.state, [Line(str(error))]))

    async def _tell(self, show: Callable[[Change], Awaitable[None]], change: Change) -> None:
        self.journal.lines.extend(change.lines)
        await show(change)
        self._shown = self.state
        self._changed.set()

    async def _digest(self, event: Event | Status, state: State | None) -> Change:
        before, lines = self.state, []
        if isinstance(event, Status):
            self._missed_some |= not event.is_online
            if not self._is_restarting:
                text = "Connected again." if event.is_online else "Connection lost. Trying again."
                lines = [Line(text)]
        elif state is None or not state.member:
            lines = [Line("You are no longer in that room.")] if before else []
        elif before is None or before.room != state.room:
            before, self.journal = None, Journal()
            lines = self.journal.take(event) + await self._catch_up()
        else:
            lines = self.journal.take(event) + [Line(t) for t in narrate(before, event, state)]
            if self._missed_some or not self.journal.agrees_with(state):
                lines += await self._catch_up()
        self.state = state if state and state.member else None
        if state is not None and self.server == OWN:
            others = (p for p in state.people if p.present and p.player != self.client.player)
            self.guests[state.room] = [inert(person.name) for person in others]
        return Change(event, before, [line for line in lines if line.player not in self.ignored])

    async def _catch_up(self) -> list[Line]:
        self._missed_some = False
        with suppress(Refused):
            past = await self.client.request(requests.History(), replies.Past)
            return self.journal.catch_up(past)
        return []

    def _latest(self) -> State | None:
        with suppress(Refused):
            if self.is_connected and self.client.state.member:
                return self.client.state
        return None
