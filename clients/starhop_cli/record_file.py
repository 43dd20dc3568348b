"""A game record named on the command line."""

from pathlib import Path
from typing import Annotated

from typer import Argument

from starhop_cli.failure import BadUsage, Failure
from starhop_engine import Record, RecordError, read_record
from starhop_engine.records.decoding import MAX_BYTES
from starhop_engine.sentences import _, translated
from starhop_engine.text import inert

RecordFile = Annotated[Path, Argument(metavar="FILE", help="A game record.")]


def load_record(path: Path) -> Record:
    name = inert(str(path))
    try:
        with path.open("rb") as file:
            # One byte more than the limit is enough to refuse it.
            return read_record(file.read(MAX_BYTES + 1))
    except OSError as error:
        raise BadUsage(_("Cannot read {file}: {why}.", file=name, why=error.strerror)) from None
    except RecordError as error:
        raise Failure(f"{name}: {translated(error)}") from None
