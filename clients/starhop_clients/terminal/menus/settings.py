"""How the terminal looks and sounds, and who the player is."""

from collections.abc import Mapping
from functools import partial

from starhop_clients.terminal.arrival import accept_invite
from starhop_clients.terminal.menus.items import (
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
from starhop_engine.sentences import _
from starhop_engine.text import inert


def settings_menu(session: TerminalSession) -> Menu:
    async def change(name: str, word: str) -> None:
        session.profile.change_settings(
            **{name: word == "on" if name in ("bell", "paths") else word}
        )

    def pick(name: str, label: str, options: Mapping[str, str], about: str) -> Pick:
        value = getattr(session.profile.settings, name)
        word = on_off(value) if isinstance(value, bool) else value
        return Pick(
            name, label, options, partial(change, name), about, value=word, needs_server=False
        )

    characters, name = (
        as_options("auto", "unicode", "ascii"),
        session.profile.name_on(session.server),
    )
    switch, boards = as_options("on", "off"), as_options("auto", "words", "diagram")
    items = [
        pick("animation", _("Animation"), as_options(*HOP_SECONDS), _("Off suits a slow link.")),
        pick("paths", _("Last paths"), switch, _("Keep everyone's last move on the board.")),
        pick("bell", _("Bell"), switch, _("Ring when your turn comes.")),
        pick(
            "characters", _("Characters"), characters, _("Choose ascii if the shapes look wrong.")
        ),
        pick("board", _("Board in plain mode"), boards, _("Words suit a screen reader.")),
        Ask("name", _("Name"), _("Your name"), partial(_rename, session), name, value=name),
        Do("key", _("Show my key, for another device"), giving(partial(_key_page, session))),
        Ask("use", _("Use a key from another device"), _("The key"), partial(_use_key, session)),
    ]
    return Menu("settings", _("Settings"), items, needs_server=False)


async def _rename(session: TerminalSession, name: str) -> str:
    state = session.state
    await session.connect(session.server, name=name)
    if state is not None:
        await accept_invite(session, state.room, watch=not state.yours)
    return _("You are now {name}.", name=inert(name))


def _key_page(session: TerminalSession) -> list[Page]:
    advice = _(
        "Enter it under Settings on another device, and your seats, games and statistics on this "
        "server are yours there too. Keep it secret: whoever has it can play as you."
    )
    return [Page(_("Your key"), f"{inert(session.client.token)}\n\n{advice}")]


async def _use_key(session: TerminalSession, key: str) -> list[Page]:
    earlier = inert(session.client.token)
    await session.connect(session.server, key=key)
    text = _("Its games are under My games. To go back, you will need your earlier key:")
    return [Page(_("You are now that player"), f"{text}\n\n{earlier}")]
