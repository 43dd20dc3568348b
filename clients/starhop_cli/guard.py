"""A script that runs a command, passes its input on, and ends it when that input ends.

Input ends even when the writer is killed. So a command that hangs cannot outlive it, and nor can
what the command has started.
"""

import os
import signal
import subprocess
import sys
from contextlib import suppress

_SECONDS_TO_QUIT = 0.5


def main(command: list[str]) -> None:
    try:
        child = subprocess.Popen(command, bufsize=0, stdin=subprocess.PIPE, start_new_session=True)
    except OSError as error:
        sys.exit(f"Cannot run {command[0]}: {error.strerror}.")
    assert child.stdin is not None
    # Only the command holds the output now, so that the reader sees when it ends.
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    try:
        with suppress(OSError, subprocess.TimeoutExpired):
            for line in sys.stdin.buffer:
                child.stdin.write(line)
            child.stdin.close()
            child.wait(_SECONDS_TO_QUIT)
    finally:
        if sys.platform == "win32":
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(child.pid)], capture_output=True)
        else:
            with suppress(OSError):
                os.killpg(child.pid, signal.SIGKILL)
        child.wait()


if __name__ == "__main__":
    main(sys.argv[1:])
