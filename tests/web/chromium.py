"""A real Chromium, which reaches loopback by a made-up name and nothing else."""

import os
import shutil
import signal
import subprocess
from pathlib import Path

from tests.support.needs import need
from tests.support.processes import Child, eventually

HOST = "starhop.test"
"""Not localhost, so that pages get no secure context, as on a LAN."""

_PROGRAMS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
"""The shell is the same engine without a window to keep up, and takes much less CPU."""

_FLAGS = [
    "--headless",
    "--disable-gpu",
    "--disable-audio-output",
    "--disable-quic",
    "--disable-dev-shm-usage",
    "--no-first-run",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-extensions",
    # Each profile would otherwise start processes to draw a toolbar that nobody sees.
    "--disable-features=InitialWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIReloadButton,"
    "SpareRendererForSitePerProcess",
    "--remote-debugging-port=0",
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


class Chromium(Child):
    def __init__(self, folder):
        remedy = "The page's tests need Chromium. On Debian: apt-get install " + _PROGRAMS[0]
        self.program = need(next(filter(None, map(shutil.which, _PROGRAMS)), None), remedy)
        self.folder = folder

    def start(self):
        is_root = os.geteuid() == 0
        flags = [*_FLAGS, f"--user-data-dir={self.folder}", *["--no-sandbox"] * is_root]
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        command = [self.program, *flags, "about:blank"]
        self.process = subprocess.Popen(command, process_group=0, **quiet)
        self.url = f"http://127.0.0.1:{eventually(self._port, 90)}"
        return self

    def kill(self):
        """The whole group, since the program on PATH may be a script with the browser as child."""
        os.killpg(self.process.pid, signal.SIGKILL)
        super().kill()

    def _port(self):
        assert self.process.poll() is None, "Chromium did not start."
        note = Path(self.folder, "DevToolsActivePort")
        return note.exists() and note.read_text().rpartition("\n")[0]
