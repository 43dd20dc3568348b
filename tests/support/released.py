"""The released commit's source, taken from git, and commands that run it."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from platformdirs import user_cache_path

COMMIT = "3dea6d3404bf37079f82e493e373ec42d60c8cda"
CACHE = user_cache_path("starhop-released") / COMMIT[:7]
"""Kept between runs, because numba reuses compiled campers only for source at the same path."""
REMEDY = f"This needs git, and a clone that has commit {COMMIT[:7]}. Try: git fetch --unshallow"

_GIT = ["git", "-C", str(Path(__file__).parents[2])]
_PACKAGES = {
    "starhop_engine": "engine",
    "starhop_protocol": "protocol",
    "starhop_server": "server",
    "starhop_clients": "clients",
    "starhop_cli": "clients",
}
# The checkout is installed in the same environment, and would stand in for a missing package.
_CHECK = """
from importlib import import_module
for package in {packages!r}:
    if not import_module(package).__file__.startswith({source!r}):
        raise SystemExit(package + " is not the released code.")
"""


def has_released_commit() -> bool:
    if not shutil.which("git"):
        return False
    return subprocess.run([*_GIT, "cat-file", "-e", COMMIT], capture_output=True).returncode == 0


def released_source() -> Path:
    """The folder that holds the commit's files. Exits with the remedy if they cannot be had."""
    source = CACHE / "source"
    if source.exists():
        return source
    if not has_released_commit():
        sys.exit(REMEDY)
    CACHE.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
        unpacked = Path(scratch, "source")
        unpacked.mkdir()
        archive = subprocess.check_output([*_GIT, "archive", COMMIT])
        subprocess.run(["tar", "-xf", "-", "-C", unpacked], input=archive, check=True)
        try:
            unpacked.rename(source)
        except OSError:
            if not source.exists():  # Otherwise another test process got there first.
                raise
    return source


def released_python(code: str) -> list[str]:
    """A command that runs `code` on the released packages, with this environment's libraries."""
    source = released_source()
    path = os.pathsep.join(str(source / folder) for folder in dict.fromkeys(_PACKAGES.values()))
    check = _CHECK.format(packages=list(_PACKAGES), source=str(source))
    return ["env", f"PYTHONPATH={path}", sys.executable, "-c", check + code]


def released_starhop() -> list[str]:
    return released_python("from starhop_cli.main import main; main()")
