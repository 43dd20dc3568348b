import asyncio
from functools import partial

import pytest
from textual._context import active_app

from starhop_clients.terminal.arrival import accept_invite
from starhop_clients.terminal.profile import Profile
from starhop_clients.terminal.screen.app import PlayApp
from starhop_clients.terminal.session import TerminalSession
from starhop_engine import Rules
from tests.terminal.sitter import Sitter


@pytest.fixture
async def launch(monkeypatch):
    """Runs an app until the test ends, in a task of its own as Textual requires."""
    monkeypatch.delenv("NO_COLOR", raising=False)
    done, tasks = asyncio.Event(), []

    async def start(app, size=(80, 24)):
        ready = asyncio.Future()

        async def run():
            async with app.run_test(size=size) as pilot:
                ready.set_result(Sitter(pilot))
                await done.wait()

        tasks.append(asyncio.create_task(run()))
        sitter = await next(asyncio.as_completed([ready, tasks[-1]]))
        active_app.set(app)  # The pilot repaints from the test's task.
        return sitter

    yield start
    done.set()
    await asyncio.gather(*tasks)


@pytest.fixture
def sit(launch, server, tmp_path):
    """Opens Ann's terminal, on an invite or any other way in."""

    async def open_terminal(way_in, *, size=(80, 24), home=None, **settings):
        profile = Profile(tmp_path, "ann")
        profile.change_settings(**{"animation": "off", "characters": "unicode", **settings})
        arrival = partial(accept_invite, invite=way_in) if isinstance(way_in, str) else way_in
        ann = await launch(PlayApp(TerminalSession(profile, home or server.url), arrival), size)
        await ann.until(lambda: ann.state is not None)
        return ann

    return open_terminal


@pytest.fixture
def duel(server, connect, sit):
    """Ann at the terminal and Bob on the library, in a game that has begun. Bob hosts."""

    async def begin(*, seat=0, rules=None, name="Bob", options=None, **terminal):
        bob = await connect(server, name)
        await bob.create(["human", "human"], rules or Rules(), watch=seat == 0, **options or {})
        ann = await sit(bob.state.invite, **terminal)
        await bob.join(bob.state.room)
        await bob.start()
        await ann.sees("─Moves")
        return ann, bob

    return begin
