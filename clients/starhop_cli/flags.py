"""Flags that several commands share, apart from the rules."""

from typing import Annotated

from typer import Option

AsJson = Annotated[bool, Option("--json", help="Print one JSON object.")]
Plain = Annotated[bool, Option("--plain", help="Line by line, for pipes and screen readers.")]
