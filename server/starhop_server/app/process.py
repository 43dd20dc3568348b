"""The process around a server: its event loop, its signals and its workers."""

import asyncio
import multiprocessing
import os
import signal
import socket
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess
from pathlib import Path

from prometheus_client.multiprocess import mark_process_dead

from starhop_server import logs, metrics
from starhop_server.addresses import Site
from starhop_server.app import host, startup
from starhop_server.app.serving import end_tasks, serve
from starhop_server.settings import Settings

_RESPAWN_SECONDS = 0.5


def run(
    settings: Settings, page_folder: Path, on_ready: Callable[[Site], None], *, as_child: bool
) -> None:
    """Serve until a signal or, `as_child`, until stdin closes. Raises `CannotStart`."""
    host.allow_many_sockets()
    with startup.listen(settings.host, settings.port) as listener:
        site = Site(settings, listener.getsockname()[1])
        if settings.workers == 1:
            parent_gone = _read_to_end if as_child else None
            _run_one(settings, listener, page_folder, lambda: on_ready(site), parent_gone)
        else:
            asyncio.run(_try_store(settings))
            listeners = startup.share_out(listener, settings.host, settings.workers)
            on_ready(site)
            _supervise(settings, listeners, page_folder)


def _run_one(
    settings: Settings,
    listener: socket.socket,
    page_folder: Path,
    on_ready: Callable[[], None],
    wait_for_parent: Callable[[], object] | None,
) -> None:
    async def main() -> None:
        stop, loop = asyncio.Event(), asyncio.get_running_loop()

        def ask_to_stop(*_: object) -> None:
            with suppress(RuntimeError):  # The loop has already closed.
                loop.call_soon_threadsafe(stop.set)

        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, ask_to_stop)
        if wait_for_parent is not None:
            threading.Thread(target=lambda: ask_to_stop(wait_for_parent()), daemon=True).start()
        await serve(settings, listener, page_folder, stop, on_ready)
        await end_tasks(asyncio.all_tasks() - {asyncio.current_task()})

    with asyncio.Runner(loop_factory=host.new_loop) as runner:
        runner.run(main())


def _read_to_end() -> None:
    # Unbuffered, because a thread that holds stdin's buffer blocks the interpreter's exit.
    while os.read(0, 1024):
        pass


async def _try_store(settings: Settings) -> None:
    await (await startup.open_store(settings)).close()


def _supervise(settings: Settings, listeners: list[socket.socket], page_folder: Path) -> None:
    """Keep a worker on each listener, and drain them all on a signal."""
    logs.configure(settings.log_format)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    spawn = multiprocessing.get_context("spawn")
    workers: dict[int, BaseProcess] = {}
    with tempfile.TemporaryDirectory(prefix="starhop-metrics-") as folder:
        os.environ[metrics.SHARED_FOLDER] = folder
        with suppress(KeyboardInterrupt):
            while True:
                for number, listener in enumerate(listeners):
                    if number not in workers:
                        arguments = (settings, listener, page_folder)
                        workers[number] = spawn.Process(target=_work, args=arguments)
                        workers[number].start()
                wait([worker.sentinel for worker in workers.values()])
                for number in [n for n, worker in workers.items() if not worker.is_alive()]:
                    dead = workers.pop(number)
                    logs.log.warning("A serving process ended.", status=dead.exitcode)
                    mark_process_dead(dead.pid)  # type: ignore[no-untyped-call]
                time.sleep(_RESPAWN_SECONDS)
        for listener in listeners:
            listener.close()
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        for end in (BaseProcess.terminate, BaseProcess.join):
            for worker in workers.values():
                end(worker)


def _work(settings: Settings, listener: socket.socket, page_folder: Path) -> None:
    logs.configure(settings.log_format)
    parent = multiprocessing.parent_process()
    try:
        _run_one(settings, listener, page_folder, lambda: None, parent.join if parent else None)
    except startup.CannotStart as error:
        logs.log.error(str(error))
        sys.exit(1)
