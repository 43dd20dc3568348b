"""What the terminal remembers: who you are on each server, and how you like things."""

import getpass
import os
from pathlib import Path
from typing import Any, Literal
from urllib.parse import quote

from platformdirs import user_data_path
from pydantic import BaseModel, ConfigDict, Field

from starhop_clients.terminal.saved import Contents, SavedFile
from starhop_engine.sentences import _
from starhop_engine.text import inert

DEFAULT = "default"
OWN = "local"
"""Stands for the player's own server, whichever port it has today."""
USUAL_LEVEL = "steady"
HOP_SECONDS = {"off": 0.0, "fast": 0.08, "normal": 0.18, "slow": 0.4}


class Identity(Contents):
    name: str = ""
    tokens: dict[str, str] = {}  # noqa: RUF012 - pydantic copies defaults
    """By server. No server sees another's token, with which it could pose as you there."""
    last_server: str = ""


class Alone(BaseModel):
    """How the player likes a game against campers."""

    model_config = ConfigDict(strict=True, extra="allow")

    levels: list[str] = Field(default=[USUAL_LEVEL], min_length=1)
    """They repeat to fill the table."""
    seats: int = 2
    first: Literal["you", "camper", "random"] = "you"
    rules: dict[str, bool | int | str] = {}
    pace: int | None = None


class Settings(Contents):
    animation: Literal["off", "fast", "normal", "slow"] = "normal"
    bell: bool = True
    paths: bool = True
    characters: Literal["auto", "unicode", "ascii"] = "auto"
    board: Literal["auto", "words", "diagram"] = "auto"
    alone: Alone = Alone()


def data_folder(chosen: Path | None = None) -> Path:
    folder = chosen or os.environ.get("STARHOP_DATA") or user_data_path("starhop", appauthor=False)
    return Path(os.path.expanduser(folder))  # noqa: PTH111 - Path's raises for an unknown user


class Profile:
    """One identity. Settings are shared by all the profiles in a folder."""

    def __init__(self, folder: Path, label: str = DEFAULT) -> None:
        self.warnings: list[str] = []
        self.folder, self.label = folder, label
        self._for_now: dict[str, Any] = {}
        path = folder / "profiles" / f"{quote(label, safe='', errors='replace')}.json"
        self._identity = SavedFile(path, Identity, self.warnings.append)
        self._settings = SavedFile(folder / "settings.json", Settings, self.warnings.append)

    @property
    def has_name(self) -> bool:
        """Whether the player has chosen what to be called."""
        return bool(self._identity.contents.name) or self.label != DEFAULT

    def name_on(self, server: str) -> str:
        """The login name is for the player's own server only: strangers never see it."""
        fallback = self.label if self.label != DEFAULT else _login() if server == OWN else ""
        return self._identity.contents.name or inert(fallback).capitalize()[:20] or _("Player")

    @property
    def last_server(self) -> str | None:
        """Other than the player's own. An older file has only the order of its keys."""
        known = self._identity.contents
        return known.last_server or next((s for s in reversed(known.tokens) if s != OWN), None)

    @property
    def alone(self) -> Alone:
        return self.settings.alone.model_copy(update=self._for_now)

    def change_alone(self, *, is_kept: bool = True, **fields: Any) -> None:
        """What is not kept holds only until the player quits."""
        self._for_now |= fields
        if is_kept:
            self.change_settings(alone=self._settings.reload().alone.model_copy(update=fields))

    @property
    def settings(self) -> Settings:
        return self._settings.contents

    def change_settings(self, **fields: Any) -> None:
        self._settings.change(**fields)

    def token(self, server: str) -> str | None:
        return self._identity.reload().tokens.get(server)

    def remember(self, server: str, token: str, name: str | None) -> None:
        known = self._identity.reload()
        now = {
            "tokens": known.tokens | {server: token},
            "name": name or known.name,
            "last_server": known.last_server if server == OWN else server,
        }
        if known.model_copy(update=now) != known:
            self._identity.change(**now)


def _login() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError, ImportError):
        return ""
