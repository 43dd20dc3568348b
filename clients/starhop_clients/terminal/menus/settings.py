"""How the terminal looks and sounds, and who the player is."""

from collections.abc import Mapping
from functools import partial

from starhop_clients.terminal.arrival import accept_invite
from starhop_clients.terminal.menus.items import (
    ON_OFF,
    Ask,
    Do,
    Menu,
    Page,
    Pick,
    as_options,
    giving,
    on_off,
)
from starhop_clients.terminal.profile import HOP_SECONDS
from starhop_clients.terminal.session import TerminalSession
from starhop_engine.text import inert


def settings_menu(session: TerminalSession) -> Menu:
    async def change(name: str, word: str) -> None:
        session.profile.change_settings(**{name: word == "on" if name in ("bell", "paths") else word})

    def pick(name: str, label: str, options: Mapping[str, str], about: str) -> Pick:
        value = getattr(session.profile.settings, name)
        word = on_off(value) if isinstance(value, bool) else value
        return Pick(
            name, label, options, partial(change, name), about, value=word, needs_server=False
        )

    characters, name = as_options("auto", "unicode", "ascii"), session.profile.name
    items = [
        pick("animation", "Animation", as_options(*HOP_SECONDS), "Off suits a slow link."),
        pick("paths", "Last paths", ON_OFF, "Keep everyone's last move on the board."),
        pick("bell", "Bell", ON_OFF, "Ring when your turn comes."),
        pick("characters", "Characters", characters, "Choose ascii if the shapes look wrong."),
        Ask("name", "Name", "Your name", partial(_rename, session), name, value=name),
        Do("key", "Show my key, for another device", giving(partial(_key_page, session))),
        Ask("use", "Use a key from another device", "The key", partial(_use_key, session)),
    ]
    return Menu("settings", "Settings", items, needs_server=False)


async def _rename(session: TerminalSession, name: str) -> str:
    state = session.state
    await session.connect(session.server, name=name)
    if state is not None:
        await accept_invite(session, state.room, watch=not state.yours)
    return f"You are now {inert(name)}."


def _key_page(session: TerminalSession) -> list[Page]:
    advice = (
        "Enter it under Settings on another device, and your seats, games and statistics on this "
        "server are yours there too. Keep it secret: whoever has it can play as you."
    )
    return [Page("Your key", f"{inert(session.client.token)}\n\n{advice}")]


async def _use_key(session: TerminalSession, key: str) -> list[Page]:
    earlier = inert(session.client.token)
    await session.connect(session.server, key=key)
    text = f"Its games are under My games. To go back, you will need your earlier key:\n\n{earlier}"
    return [Page("You are now that player", text)]
