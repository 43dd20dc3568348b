"""A worker process: runs pickled calls from stdin, and ends with its server."""

import os
import pickle
import signal
import struct
import sys
import threading
import time
import traceback
from contextlib import suppress

LENGTH = struct.Struct("!I")
HEARTBEAT = LENGTH.pack(0)
_HEARTBEAT_SECONDS = 0.5


def framed(value: object) -> bytes:
    data = pickle.dumps(value)
    return LENGTH.pack(len(data)) + data


def main(niceness: int) -> None:
    # Ctrl-C reaches the whole process group, but the server decides when its workers end.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(niceness)
    # Only this thread reads stdin: on Windows, importing numpy hangs while another one does.
    calls, results = sys.stdin.buffer, os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # A stray print must not corrupt the results.
    is_busy, writing = threading.Event(), threading.Lock()

    def send(data: bytes) -> None:
        with writing:
            results.write(data)
            results.flush()

    def beat() -> None:
        """Shows the server that a long call is alive, and finds out if the server is not."""
        with suppress(OSError):
            while is_busy.wait():
                time.sleep(_HEARTBEAT_SECONDS)
                send(HEARTBEAT)
        os._exit(0)

    threading.Thread(target=beat, daemon=True).start()
    while len(header := calls.read(LENGTH.size)) == LENGTH.size:
        call = calls.read(LENGTH.unpack(header)[0])
        is_busy.set()
        try:
            result = pickle.loads(call)()
        except Exception:
            result = RuntimeError(traceback.format_exc())
        is_busy.clear()
        send(framed(result))


if __name__ == "__main__":
    with suppress(OSError):
        main(int(sys.argv[1]))
    os._exit(0)
