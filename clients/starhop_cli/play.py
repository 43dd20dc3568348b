"""`starhop play`."""

import sys
from contextlib import nullcontext
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from typing import Annotated

from typer import Option

from starhop_cli.child_server import ChildServer
from starhop_cli.failure import BadUsage
from starhop_cli.flags import Plain
from starhop_cli.rule_flags import with_rule_flags
from starhop_cli.terminal import attend
from starhop_clients.links import parse_link
from starhop_clients.terminal import arrival
from starhop_clients.terminal.profile import Profile, data_folder
from starhop_clients.terminal.session import TerminalSession
from starhop_clients.terminal.wording import HUMAN
from starhop_engine import Rules
from starhop_engine.campers import LEVELS
from starhop_engine.text import quoted


@with_rule_flags
def play(
    *,
    players: Annotated[
        int | None,
        Option(metavar="N", help="Seats at the table: 2, 3, 4 or 6. By default, as few as fit."),
    ] = None,
    campers: Annotated[
        str | None,
        Option(
            metavar="LEVEL[,LEVEL...]",
            help=f"Your opponents: {', '.join(LEVELS)}. By default, {arrival.USUAL_LEVEL}.",
        ),
    ] = None,
    lan: Annotated[bool, Option("--lan", help="Host friends on your network.")] = False,
    public_url: Annotated[
        str | None, Option(metavar="URL", help="Host friends through your tunnel or proxy.")
    ] = None,
    server: Annotated[
        str | None, Option(metavar="URL", help="Open the room on this server instead.")
    ] = None,
    data: Annotated[
        Path | None, Option(metavar="DIR", help="Keep games and settings in this folder.")
    ] = None,
    plain: Plain = False,
    rules: Rules,
) -> None:
    """Play at once, against campers or with friends."""
    is_hosting = lan or public_url is not None
    if server is not None and is_hosting:
        raise BadUsage("--lan and --public-url are for a server of your own, so not with --server.")
    levels = _levels(campers, is_checked=server is None)
    is_scripted = not (is_hosting or (sys.stdin and sys.stdin.isatty()))
    pace = 0 if is_scripted else None  # A pause is for eyes.
    table = arrival.Table(_seats(players, levels, rules, is_hosting), rules, pace)
    is_particular = players is not None or levels or rules.changes()
    arrive = arrival.open_table if is_particular else arrival.resume_or_open

    folder = data_folder(data)
    own = ChildServer(folder, on_network=lan, public_url=public_url)
    with own if server is None else nullcontext(_site(server)) as home:
        attend(TerminalSession(Profile(folder), home), partial(arrive, table=table), plain=plain)


def _site(url: str) -> str:
    try:
        return parse_link(url).site
    except ValueError:
        raise BadUsage("--server takes an address like https://games.example.org.") from None


def _levels(campers: str | None, *, is_checked: bool) -> list[str]:
    """Another server may have other levels, and judges them itself."""
    levels = [] if campers is None else campers.lower().replace(",", " ").split() or [""]
    for level in levels:
        if level == HUMAN or (is_checked and level not in LEVELS):
            raise BadUsage(f"There is no level {quoted(level)}. Choose from {', '.join(LEVELS)}.")
    return levels


def _seats(players: int | None, levels: list[str], rules: Rules, is_hosting: bool) -> list[str]:
    """When hosting, the seats without a named camper stay free. Otherwise the levels repeat."""
    if players is None:
        players = arrival.fitting_size(rules, 1 + is_hosting + len(levels))
    rules.check(players)
    if len(levels) >= players:
        raise BadUsage(f"{len(levels)} campers and you do not fit at a table of {players}.")
    if is_hosting:
        return [HUMAN] * (players - len(levels)) + levels
    return [HUMAN, *islice(cycle(levels or [arrival.USUAL_LEVEL]), players - 1)]
