"""Opens the terminal client: on the whole screen where there is one, or else line by line."""

import asyncio
import os
import shlex
import subprocess
import sys
from collections.abc import Sequence
from typing import NoReturn

from starhop_cli.failure import BadUsage, Failure
from starhop_clients import Refused, Unreachable
from starhop_clients.terminal.arrival import Arrival
from starhop_clients.terminal.plain.console import say
from starhop_clients.terminal.profile import DEFAULT, Profile, data_folder
from starhop_clients.terminal.session import TerminalSession
from starhop_clients.terminal.study import Study
from starhop_engine.sentences import _, translated
from starhop_engine.text import inert, is_blank


def has_screen() -> bool:
    streams = (sys.stdin, sys.stdout, sys.stderr)  # Textual draws on stderr.
    is_terminal = all(stream and stream.isatty() for stream in streams)
    return is_terminal and os.environ.get("TERM") != "dumb"


def is_attended() -> bool:
    """Whether a person is there to be asked, rather than a script."""
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


def asked_name(profile: Profile) -> str | None:
    """Asks a person who has yet to choose one. A script's first line is no answer."""
    if profile.has_name or not is_attended():
        return None
    question = _("What should the others call you?")
    try:
        name = inert(input(f"{question} "))
    except (EOFError, UnicodeError):
        return None
    return _("Player") if is_blank(name) else name


def attend(
    session: TerminalSession, arrival: Arrival, *, plain: bool, command: Sequence[str] = ()
) -> None:
    """`command` resumes a game on the session's home server. Without one, the invite does."""
    try:
        if plain or not has_screen():
            from starhop_clients.terminal.plain.dialogue import play_plainly

            asyncio.run(play_plainly(session, arrival))
        else:
            from starhop_clients.terminal.screen.app import PlayApp, run

            sys.exit(run(PlayApp(session, arrival)))
    except Refused as refusal:
        is_usage = refusal.code in ("bad_setup", "bad_message")
        raise (BadUsage if is_usage else Failure)(translated(refusal)) from None
    except Unreachable as error:
        raise Failure(translated(error)) from None
    except KeyboardInterrupt:
        say("")  # Past the ^C that the terminal printed.
        raise
    finally:
        _say_how_to_return(session, command)


def _say_how_to_return(session: TerminalSession, command: Sequence[str]) -> None:
    room, profile = session.last_room, session.profile
    if room is None or room.phase == "over" or not room.yours:
        return
    if not command or session.server != session.home:
        command = ["join", inert(room.invite)]
        if profile.label != DEFAULT:
            command += ["--profile", profile.label]
    line = (subprocess.list2cmdline if os.name == "nt" else shlex.join)(["starhop", *command])
    if command[0] == "join" and profile.folder != data_folder():
        line = f"STARHOP_DATA={shlex.quote(str(profile.folder))} {line}"
    say(_("Your seat is kept. To return, run: {command}", command=line))


def show_study(study: Study) -> NoReturn:
    from starhop_clients.terminal.screen.app import StudyApp, run

    sys.exit(run(StudyApp(study, Profile(data_folder()))))
