"""Who can take a seat in the arena: a level, a `module:function` or a `ccp:COMMAND`."""

import operator
import os
import shlex
import shutil
import sys
import traceback
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout
from functools import cache
from importlib import import_module
from pathlib import Path as FilePath
from typing import TypeAlias, cast

from starhop_cli import ccp
from starhop_cli.failure import BadUsage
from starhop_engine import Game, IllegalMove, NotationError, Path, Rules
from starhop_engine.campers.levels import LEVELS, YARDSTICKS, as_level
from starhop_engine.text import inert, quoted

Bot: TypeAlias = Callable[[Game], Sequence[int] | str]

STAND_IN = "steady"
"""Moves for a bot that has failed."""
ENGINE_MOVETIME = 1000
"""Milliseconds a move, where there is an engine and no other limit."""


class Forfeit(Exception):
    """A bot has lost its game. The message says what it did."""


def is_bot(name: str) -> bool:
    """An outside engine is one too."""
    return ":" in name


def is_engine(name: str) -> bool:
    return name.startswith("ccp:")


def engine_command(name: str) -> list[str]:
    """Split as a shell would, though none is run. Raises `BadUsage`."""
    command = name.removeprefix("ccp:")
    try:
        words = shlex.split(command.replace("\\", "\\\\") if os.name == "nt" else command)
    except ValueError as error:
        raise BadUsage(f"Cannot read the command {quoted(command)}: {error}.") from None
    if not words:
        raise BadUsage("Name an engine's command after ccp:, like 'ccp:starhop engine'.")
    if shutil.which(words[0]) is None:
        raise BadUsage(f"There is no program {quoted(words[0])} that can be run.")
    return words


def rules_for(names: Sequence[str], seats: int, rules: Rules) -> Rules:
    """Those asked for or, with an engine, CCP's. Raises `BadUsage` or `SetupError`."""
    rules.check(seats)
    if not any(map(is_engine, names)):
        return rules
    if seats != 2:
        raise BadUsage(f"A CCP engine plays at two seats, not {seats}.")
    if other := rules.changes().keys() - ccp.RULES.changes().keys():
        raise BadUsage(f"A CCP engine cannot play with --{min(other).replace('_', '-')}.")
    return ccp.RULES


def entrant_named(text: str) -> str:
    """The name of a level, or of a bot that can be loaded. Raises `BadUsage`."""
    if is_engine(text):
        engine_command(text)
        return text
    if is_bot(text):
        _load_bot(text)
        return text
    if (level := as_level(text)) not in LEVELS + YARDSTICKS:
        known = ", ".join(YARDSTICKS + LEVELS)
        raise BadUsage(f"There is no level {quoted(text)}: choose {known} or module:function.")
    return level


def ask_bot(name: str, game: Game) -> Path:
    """A legal move from a bot, which is not asked about a forced pass. Raises `Forfeit`."""
    if game.must_pass:
        return ()
    bot = _load_bot(name)
    try:
        with redirect_stdout(sys.stderr):  # Its prints must not end up inside `--json`.
            answer = bot(game)
    except (Exception, SystemExit) as error:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        where = f"{FilePath(frame.filename).name} line {frame.lineno}"
        raise Forfeit(f"it raised {_described(error)} at {where}.") from error
    try:
        path = game.parse_move(answer) if isinstance(answer, str) else _holes(answer)
        game.check(path)
    except (IllegalMove, NotationError) as error:
        raise Forfeit(f"it played {quoted(str(answer))}. {error}") from error
    return path


def _holes(answer: Sequence[int]) -> Path:
    try:
        return tuple(map(operator.index, answer))
    except TypeError as error:
        raise NotationError("A move is a sequence of holes, or text like n1-m5.") from error


@cache
def _load_bot(name: str) -> Bot:
    module_name, _, function_name = name.rpartition(":")
    if not all(part.isidentifier() for part in f"{module_name}.{function_name}".split(".")):
        raise BadUsage(f"Name a bot as module:function, like mybot:bot, not {quoted(name)}.")
    if (here := str(FilePath.cwd())) not in sys.path:
        sys.path.insert(0, here)
    try:
        with redirect_stdout(sys.stderr):
            module = import_module(module_name)
    except (Exception, SystemExit) as error:
        hint = " (leave out the .py)" if module_name.endswith(".py") else ""
        raise BadUsage(f"Importing {module_name} raised {_described(error)}{hint}.") from error
    bot = getattr(module, function_name, None)
    if not callable(bot):
        raise BadUsage(f"The module {module_name} has no function {function_name}.")
    return cast(Bot, bot)


def _described(error: BaseException) -> str:
    return inert(f"{type(error).__name__}: {error}")[:200].rstrip(":.")
