"""One serving process, from its start to its drain."""

import asyncio
import gc
import secrets
import socket
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from pathlib import Path

from starhop_server import logs, startup
from starhop_server.live.hub import Hub
from starhop_server.live.leases import Leases
from starhop_server.live.services import Lifetimes, Services
from starhop_server.logs import log
from starhop_server.players.shelves import Shelves
from starhop_server.rooms.draft import Policy
from starhop_server.settings import Settings
from starhop_server.sockets.addresses import Site
from starhop_server.sockets.connection import Connection
from starhop_server.sockets.door import Door
from starhop_server.store.base import Store
from starhop_server.thinking.thinkers import Thinkers

_DAY = 86_400


async def serve(
    settings: Settings,
    listener: socket.socket,
    page_folder: Path,
    stop: asyncio.Event,
    on_ready: Callable[[], None],
) -> None:
    """Serve until `stop` is set. Raises `CannotStart`."""
    logs.configure(settings.log_format)
    async with AsyncExitStack() as stack:
        store = await startup.open_store(settings)
        stack.push_async_callback(store.close)
        for risk in await store.risks():
            log.warning(risk)
        hub = Hub(_services(settings, store))
        stack.push_async_callback(hub.services.thinkers.close)
        stack.push_async_callback(hub.services.reviewers.close)
        door = Door(settings, Site(settings, listener.getsockname()[1]), hub, page_folder)

        tasks = await stack.enter_async_context(asyncio.TaskGroup())
        await hub.services.leases.renew()
        for duty in (hub.run, door.patrol):
            stack.callback(tasks.create_task(duty()).cancel)
        if not await _comes_first(hub.is_listening, stop):
            return
        server = await asyncio.get_running_loop().create_server(
            lambda: Connection(door), sock=listener, backlog=startup.BACKLOG
        )
        gc.freeze()  # What is loaded by now lasts, so no collection need look at it.
        on_ready()

        await stop.wait()
        server.close()
        await door.drain()
        with suppress(TimeoutError):
            await asyncio.wait_for(hub.finish_chores(), settings.store_timeout_seconds)


async def _comes_first(event: asyncio.Event, other: asyncio.Event) -> bool:
    waits = [asyncio.create_task(each.wait()) for each in (event, other)]
    await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED)
    for wait in waits:
        wait.cancel()
    return event.is_set()


def _services(settings: Settings, store: Store) -> Services:
    process = secrets.token_urlsafe(6)
    kept = settings.room_days * _DAY
    # Games on someone's own machine never expire.
    lifetimes = Lifetimes(kept if settings.redis else None, kept, settings.empty_room_seconds)
    return Services(
        process=process,
        store=store,
        policy=Policy(
            settings.grace_seconds,
            settings.host_grace_seconds,
            settings.watchers,
            settings.log_entries,
        ),
        lifetimes=lifetimes,
        leases=Leases(store, process, settings.lease_seconds),
        shelves=Shelves(store, lifetimes.game),
        thinkers=Thinkers(settings.thinkers, settings.queued_thinking, niceness=10),
        reviewers=Thinkers(1, settings.queued_thinking, niceness=19),
    )
