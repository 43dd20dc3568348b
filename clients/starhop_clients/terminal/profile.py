"""What the terminal remembers: who you are on each server, and how you like things."""

import getpass
import os
from pathlib import Path
from typing import Any, Literal
from urllib.parse import quote

from platformdirs import user_data_path

from starhop_clients.terminal.saved import Contents, SavedFile
from starhop_engine.text import inert

DEFAULT = "default"
HOP_SECONDS = {"off": 0.0, "fast": 0.08, "normal": 0.18, "slow": 0.4}


class Identity(Contents):
    name: str = ""
    tokens: dict[str, str] = {}  # noqa: RUF012 - pydantic copies defaults
    """By server. No server sees another's token, with which it could pose as you there."""


class Settings(Contents):
    animation: Literal["off", "fast", "normal", "slow"] = "normal"
    bell: bool = True
    paths: bool = True
    characters: Literal["auto", "unicode", "ascii"] = "auto"


def data_folder(chosen: Path | None = None) -> Path:
    folder = chosen or os.environ.get("STARHOP_DATA") or user_data_path("starhop", appauthor=False)
    return Path(os.path.expanduser(folder))  # noqa: PTH111 - Path's raises for an unknown user


class Profile:
    """One identity. Settings are shared by all the profiles in a folder."""

    def __init__(self, folder: Path, label: str = DEFAULT) -> None:
        self.warnings: list[str] = []
        self._label = label
        path = folder / "profiles" / f"{quote(label, safe='', errors='replace')}.json"
        self._identity = SavedFile(path, Identity, self.warnings.append)
        self._settings = SavedFile(folder / "settings.json", Settings, self.warnings.append)

    @property
    def name(self) -> str:
        fallback = _login() if self._label == DEFAULT else self._label
        return self._identity.contents.name or inert(fallback).capitalize()[:20] or "Player"

    @property
    def settings(self) -> Settings:
        return self._settings.contents

    def change_settings(self, **fields: Any) -> None:
        self._settings.change(**fields)

    def token(self, server: str) -> str | None:
        return self._identity.reload().tokens.get(server)

    def remember(self, server: str, token: str, name: str | None) -> None:
        known = self._identity.reload()
        tokens, name = known.tokens | {server: token}, name or known.name
        if (tokens, name) != (known.tokens, known.name):
            self._identity.change(tokens=tokens, name=name)


def _login() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError, ImportError):
        return ""
