"""What a process with many sockets needs from its operating system."""

import asyncio
import sys


def allow_many_sockets() -> None:
    """The usual soft limit of 1,024 open files would be a limit on players."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        # macOS reports no hard limit, yet refuses more than 10,240.
        ceiling = 10_240 if hard == resource.RLIM_INFINITY else hard
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, ceiling), hard))


def new_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        # asyncio's own loop there closes the listener for good if a client resets as it connects.
        import winloop as library
    else:
        import uvloop as library
    return library.new_event_loop()
