"""The flags that choose a variant, shared by every command that starts a game."""

import inspect
from collections.abc import Callable
from dataclasses import fields
from functools import wraps
from typing import Annotated, Any

import typer

from starhop_engine import Rules

_HELP = {
    "anti_blocking": "A home counts as full even with someone else's marble in it.",
    "super_hops": "A hop may cross a distant marble, landing as far behind it.",
    "play_on": "Keep playing for second place, third and so on.",
    "marbles": "Marbles a colour: 10, or 15 at two seats.",
    "sets": "Colours that each seat runs: 1, 2 or 3.",
    "teams": "Opposite seats are partners (4 or 6 seats).",
    "capture": "Hopped opponents leave the board; the last with marbles wins.",
    "board": "star, rhombus (two seats) or diamond (three).",
}


def with_rule_flags(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command one flag an option, gathered into its keyword-only `rules` parameter."""

    @wraps(command)
    def run(**arguments: Any) -> None:
        arguments["board"] = arguments["board"].strip().lower()
        rules = Rules(**{field.name: arguments.pop(field.name) for field in fields(Rules)})
        command(rules=rules, **arguments)

    own = [p for p in inspect.signature(command).parameters.values() if p.name != "rules"]
    flags = [_flag(field.name, field.default) for field in fields(Rules)]
    run.__signature__ = inspect.Signature(own + flags)  # type: ignore[attr-defined]
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in own + flags}
    return run


def _flag(name: str, default: object) -> inspect.Parameter:
    metavar = {int: "N", str: "NAME"}.get(type(default))
    option = typer.Option(f"--{name.replace('_', '-')}", metavar=metavar, help=_HELP[name])
    annotation = Annotated[type(default), option]  # type: ignore[valid-type]
    return inspect.Parameter(
        name, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=annotation
    )
