"""A small versioned file that only its owner can read, and that a crash cannot tear."""

import os
import tempfile
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Any, Generic, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from starhop_engine.sentences import _

FORMAT = 1


class Contents(BaseModel):
    # Fields that a later release adds are kept, so that both releases can share the file.
    model_config = ConfigDict(strict=True, extra="allow", hide_input_in_errors=True)

    format: int = FORMAT


C = TypeVar("C", bound=Contents)


class SavedFile(Generic[C]):
    """Trouble with the file never stops a game: it goes to `warn`, and memory stands in."""

    def __init__(self, path: Path, kind: type[C], warn: Callable[[str], None]) -> None:
        self.contents = kind()
        self._path = path
        self._warn = warn
        self._is_usable = True
        self.reload()

    def reload(self) -> C:
        """Take in what another terminal may have saved."""
        if self._is_usable:
            try:
                self._read()
            except OSError as error:
                self._give_up(_("Cannot read {file}: {why}.", file=self._path, why=error.strerror))
        return self.contents

    def change(self, **fields: Any) -> None:
        self.contents = self.reload().model_copy(update=fields)
        if self._is_usable:
            try:
                self._write()
            except OSError as error:
                self._give_up(_("Cannot write {file}: {why}.", file=self._path, why=error.strerror))

    def _read(self) -> None:
        try:
            data = self._path.read_bytes()
            if Contents.model_validate_json(data).format > FORMAT:
                self._give_up(_("{file} is from a newer Starhop.", file=self._path))
            else:
                self.contents = self.contents.model_validate_json(data)
        except FileNotFoundError:
            pass
        except ValidationError:
            names = (self._path.with_suffix(f".damaged-{number}") for number in count(1))
            aside = self._path.rename(next(name for name in names if not name.exists()))
            self._warn(
                _(
                    "{file} was damaged. It is set aside as {aside}.",
                    file=self._path.name,
                    aside=aside,
                )
            )

    def _write(self) -> None:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        descriptor, draft = tempfile.mkstemp(dir=self._path.parent)  # Its mode is 0600.
        try:
            with os.fdopen(descriptor, "wb") as file:
                file.write(self.contents.model_dump_json(indent=2).encode() + b"\n")
                file.flush()
                os.fsync(descriptor)
            Path(draft).replace(self._path)
        finally:
            Path(draft).unlink(missing_ok=True)

    def _give_up(self, why: str) -> None:
        self._is_usable = False
        self._warn(" ".join([why, _("It is left alone, so changes last only until you quit.")]))
