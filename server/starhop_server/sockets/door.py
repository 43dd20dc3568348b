"""Lets connections in, keeps an eye on them, and shows them out."""

import asyncio
import time
from pathlib import Path

from websockets.frames import CloseCode

from starhop_server import collector, metrics
from starhop_server.live.hub import Hub
from starhop_server.settings import Settings
from starhop_server.sockets.addresses import Site
from starhop_server.sockets.connection import Connection, Receiver
from starhop_server.sockets.limits import Limits
from starhop_server.sockets.pages import Pages
from starhop_server.sockets.session import Session
from starhop_server.sockets.visit import Visit

_SOCKETS_AT_A_TIME = 50


class Door:
    def __init__(self, settings: Settings, site: Site, hub: Hub, page_folder: Path) -> None:
        self.settings = settings
        self.site = site
        self.limits = Limits(settings)
        self.pages = Pages(page_folder, lambda: hub.services.leases.is_held)
        self.connections: set[Connection] = set()
        self._hub = hub

    def session_for(self, connection: Connection, site: str) -> Receiver:
        return Session(Visit(connection, site, self._hub, self.limits, self.settings))

    async def patrol(self) -> None:
        """A round over all sockets does the work of a timer on each.

        Its batches are spread over the round's time, or a crowd's pings would hold up moves.
        """
        period = min(self.settings.hello_seconds, self.settings.silence_seconds / 2) / 4
        while True:
            self.limits.sweep()
            metrics.COMMITS.flush()
            metrics.CONNECTIONS.set(len(self.connections))
            collector.allow_for(len(self.connections))
            connections = list(self.connections)
            starts = range(0, len(connections) or 1, _SOCKETS_AT_A_TIME)
            for start in starts:
                await asyncio.sleep(period / len(starts))
                for connection in connections[start : start + _SOCKETS_AT_A_TIME]:
                    self._inspect(connection, time.monotonic())

    async def drain(self) -> None:
        """Finish the requests in hand, and send every client to find another process."""
        sessions = [c.receiver for c in self.connections if isinstance(c.receiver, Session)]
        await asyncio.gather(*(session.wind_up() for session in sessions))
        for connection in list(self.connections):
            connection.close(CloseCode.SERVICE_RESTART, "The server is restarting.")
        await asyncio.sleep(0)

    def _inspect(self, connection: Connection, now: float) -> None:
        if connection not in self.connections:
            return
        silence = now - connection.last_heard
        if connection.receiver is None or not connection.receiver.is_greeted:
            if now - connection.opened > self.settings.hello_seconds:
                connection.close(CloseCode.POLICY_VIOLATION, "No hello came in time.")
                connection.abort("hello")
        elif silence > self.settings.silence_seconds:
            connection.abort("silence")
        elif silence > self.settings.silence_seconds / 2:
            connection.ping()
