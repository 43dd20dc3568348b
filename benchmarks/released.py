"""The released commit, installed with its own pinned libraries, to measure beside this checkout."""

import subprocess
import sys
import venv
from pathlib import Path

from tests.support.released import CACHE, released_source

CHECKOUT_STARHOP = Path(sys.executable).with_name("starhop")


def programs() -> dict[str, list[str]]:
    """The `starhop` command of each."""
    return {"released": [str(_install())], "checkout": [str(CHECKOUT_STARHOP)]}


def _install() -> Path:
    # On this Python, so that the two differ only in their code and libraries.
    environment = CACHE / f"venv-{sys.version.split()[0]}"
    stamp = environment / "installed"
    if not stamp.exists():
        source = released_source()
        print(f"Installing the released commit in {environment}.", file=sys.stderr)
        venv.create(environment, with_pip=True, symlinks=True, clear=True)
        pip = [str(environment / "bin" / "pip"), "install", "-q", "--disable-pip-version-check"]
        subprocess.run([*pip, "-c", source / "constraints.txt", source], check=True)
        stamp.touch()
    return environment / "bin" / "starhop"
