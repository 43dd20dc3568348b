"""`starhop join`."""

from typing import Annotated

from typer import Argument, Option

from starhop_cli.failure import BadUsage
from starhop_cli.flags import Plain
from starhop_cli.terminal import asked_name, attend
from starhop_clients.links import parse_link
from starhop_clients.terminal.arrival import Arrived, accept_invite
from starhop_clients.terminal.profile import DEFAULT, Profile, data_folder
from starhop_clients.terminal.session import TerminalSession
from starhop_engine.sentences import _, ngettext, translated
from starhop_engine.text import inert, is_blank, quoted
from starhop_protocol.codes import room_code

_LONGEST_PROFILE = 40


def join(
    link: Annotated[
        str, Argument(metavar="LINK", help="The invite, or its code on the last server used.")
    ],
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
    if name is not None and is_blank(name):
        raise BadUsage(_("--name cannot be empty."))
    if not 0 < len(profile) <= _LONGEST_PROFILE:
        raise BadUsage(
            ngettext(
                "--profile takes a short name, of up to {count} character.",
                "--profile takes a short name, of up to {count} characters.",
                _LONGEST_PROFILE,
            )
        )
    own = Profile(data_folder(), profile)
    site, invite = _destination(link, own)
    session = TerminalSession(own, site, inert(name) if name else asked_name(own))

    async def arrive(session: TerminalSession) -> Arrived:
        await session.connect(site)
        return await accept_invite(session, invite, watch=watch)

    attend(session, arrive, plain=plain)


def _destination(link: str, profile: Profile) -> tuple[str, str]:
    """The server, and what to ask it for."""
    if (code := room_code(link)) and "/" not in link:
        if profile.last_server is None:
            raise BadUsage(
                _(
                    "A code works on the last server that you used, and you have used none. "
                    "Give the whole invite, like http://host:8642/r/{code}.",
                    code=code,
                )
            )
        return profile.last_server, code
    try:
        site, room = parse_link(link)
    except ValueError as error:
        raise BadUsage(translated(error)) from None
    if room is None and ":" not in link:
        raise BadUsage(
            _("{text} is not a whole invite, like http://host:8642/r/CODE.", text=quoted(link))
        )
    return site, link
