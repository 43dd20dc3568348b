"""`starhop join`."""

from typing import Annotated

from typer import Argument, Option

from starhop_cli.failure import BadUsage
from starhop_cli.flags import Plain
from starhop_cli.terminal import attend
from starhop_clients.links import parse_link
from starhop_clients.terminal.arrival import Arrived, accept_invite
from starhop_clients.terminal.profile import DEFAULT, Profile, data_folder
from starhop_clients.terminal.session import TerminalSession
from starhop_engine.text import inert, quoted

_LONGEST_PROFILE = 40


def join(
    link: Annotated[str, Argument(metavar="LINK", help="The invite: http://host:port/r/CODE.")],
    name: Annotated[
        str | None, Option("--name", metavar="NAME", help="What others call you. It is remembered.")
    ] = None,
    profile: Annotated[
        str, Option(metavar="P", help="A separate name and keys, for someone else.")
    ] = DEFAULT,
    watch: Annotated[bool, Option("--watch", help="Watch instead of taking a seat.")] = False,
    plain: Plain = False,
) -> None:
    """Join a friend's room."""
    try:
        site, room = parse_link(link)
    except ValueError as error:
        raise BadUsage(str(error)) from None
    if room is None and ":" not in link:
        raise BadUsage(f"{quoted(link)} is not a whole invite, like http://host:8642/r/CODE.")
    if name is not None and not inert(name):
        raise BadUsage("--name cannot be empty.")
    if not 0 < len(profile) <= _LONGEST_PROFILE:
        raise BadUsage(f"--profile takes a short name, of up to {_LONGEST_PROFILE} characters.")

    async def arrive(session: TerminalSession) -> Arrived:
        await session.connect(site, name=name and inert(name))
        return await accept_invite(session, link, watch=watch)

    attend(TerminalSession(Profile(data_folder(), profile), site), arrive, plain=plain)
