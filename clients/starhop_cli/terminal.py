"""Opens the terminal client: on the whole screen where there is one, or else line by line."""

import asyncio
import os
import sys
from typing import NoReturn

from starhop_cli.failure import BadUsage, Failure
from starhop_clients import Refused, Unreachable
from starhop_clients.terminal.arrival import Arrival
from starhop_clients.terminal.profile import Profile, data_folder
from starhop_clients.terminal.study import Study
from starhop_clients.terminal.session import TerminalSession


def has_screen() -> bool:
    streams = (sys.stdin, sys.stdout, sys.stderr)  # Textual draws on stderr.
    is_terminal = all(stream and stream.isatty() for stream in streams)
    return is_terminal and os.environ.get("TERM") != "dumb"


def attend(session: TerminalSession, arrival: Arrival, *, plain: bool) -> None:
    try:
        if plain or not has_screen():
            from starhop_clients.terminal.plain.dialogue import play_plainly

            asyncio.run(play_plainly(session, arrival))
        else:
            from starhop_clients.terminal.screen.app import PlayApp, run

            sys.exit(run(PlayApp(session, arrival)))
    except Refused as refusal:
        is_usage = refusal.code in ("bad_setup", "bad_message")
        raise (BadUsage if is_usage else Failure)(refusal.message) from None
    except Unreachable as error:
        raise Failure(str(error)) from None


def show_study(study: Study) -> NoReturn:
    from starhop_clients.terminal.screen.app import StudyApp, run

    sys.exit(run(StudyApp(study, Profile(data_folder()))))
