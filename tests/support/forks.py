"""Runs the `starhop` command in a process forked from one that has imported the server.

Importing takes about a second, and the tests start dozens of servers.
"""

import multiprocessing
import os
import sys
from contextlib import suppress

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(
    ["starhop_cli.main", "starhop_server.app.process", "starhop_server.store.redis_store", "uvloop"]
)


class Fork:
    """As much of a `Popen` as the tests use."""

    def __init__(self, arguments, environment, log):
        self._process = _FORKS.Process(target=_run, args=(arguments, environment, log))
        self._process.start()
        self.pid = self._process.pid

    def poll(self):
        return self._process.exitcode

    returncode = property(poll)

    def send_signal(self, number):
        if self.poll() is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)

    def wait(self, seconds):
        self._process.join(seconds)
        assert self.poll() is not None, "The process did not end."


def _run(arguments, environment, log):
    from starhop_cli.main import main

    os.setsid()
    with log.open("a") as output:
        for stream in (1, 2):
            os.dup2(output.fileno(), stream)
    os.environ.clear()
    os.environ.update(environment)
    sys.argv[1:] = arguments
    main()
