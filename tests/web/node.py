"""Running the page's pure modules without a browser."""

import shutil
import subprocess
from pathlib import Path

from tests.support.needs import need

UNIT = Path(__file__).with_name("unit")


def node(*arguments, stdin=""):
    """What it printed. The test fails if node does."""
    program = need(shutil.which("node"), "The page's unit tests need Node.js 20 or later.")
    done = subprocess.run(
        [program, *arguments], input=stdin, capture_output=True, encoding="utf-8", check=False
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout
