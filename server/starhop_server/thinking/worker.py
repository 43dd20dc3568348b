"""A worker process: runs pickled calls from stdin, and exits when that pipe closes."""

import os
import pickle
import signal
import struct
import sys
import traceback
from contextlib import suppress

from starhop_engine import campers

LENGTH = struct.Struct("!I")
_NICENESS = 10


def framed(value: object) -> bytes:
    data = pickle.dumps(value)
    return LENGTH.pack(len(data)) + data


def main() -> None:
    # Ctrl-C reaches the whole process group, but the server decides when its workers end.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(_NICENESS)
    calls, results = sys.stdin.buffer, os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # A stray print must not corrupt the results.
    campers.warm_up()
    while header := calls.read(LENGTH.size):
        call = pickle.loads(calls.read(LENGTH.unpack(header)[0]))
        try:
            result = call()
        except Exception:
            traceback.print_exc()
            result = None
        results.write(framed(result))
        results.flush()


if __name__ == "__main__":
    with suppress(BrokenPipeError):
        main()
