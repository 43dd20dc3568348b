"""A worker process: runs pickled calls from stdin, and exits when that pipe closes."""

import os
import pickle
import signal
import struct
import sys
import threading
import traceback
from contextlib import suppress
from queue import SimpleQueue

LENGTH = struct.Struct("!I")


def framed(value: object) -> bytes:
    data = pickle.dumps(value)
    return LENGTH.pack(len(data)) + data


def main(niceness: int) -> None:
    # Ctrl-C reaches the whole process group, but the server decides when its workers end.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(niceness)
    results = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # A stray print must not corrupt the results.
    calls: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_read, args=[calls], daemon=True).start()
    while True:
        try:
            result = pickle.loads(calls.get())()
        except Exception:
            traceback.print_exc()
            result = None
        results.write(framed(result))
        results.flush()


def _read(calls: SimpleQueue[bytes]) -> None:
    """In a thread, so that the worker ends with its server even in the middle of compiling."""
    with os.fdopen(0, "rb") as pipe:
        while len(header := pipe.read(LENGTH.size)) == LENGTH.size:
            calls.put(pipe.read(LENGTH.unpack(header)[0]))
    os._exit(0)


if __name__ == "__main__":
    with suppress(BrokenPipeError):
        main(int(sys.argv[1]))
    os._exit(0)
