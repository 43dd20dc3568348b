"""One player at several terminals."""

import pytest

from starhop_clients import Refused
from starhop_clients.terminal.profile import Profile
from starhop_protocol import requests
from tests.terminal.commander import commanding


async def link(first, second):
    made = await first.types("settings code")
    offer = await second.types(f"join Here it is: {made.link.lower()}")
    assert "will play as Ann" in offer.warning
    await offer.run()


async def test_a_link_brings_the_name_and_settings_and_keeps_the_old_key(tmp_path, server):
    async with (
        commanding(tmp_path / "desk", server, "Ann") as desk,
        commanding(tmp_path / "laptop", server, "Old") as laptop,
    ):
        old = laptop.session.client.player
        await desk.types("settings bell off")
        await desk.types("settings characters ascii")
        await link(desk, laptop)
        assert laptop.session.client.player == desk.session.client.player
        assert laptop.profile.name_on(server.url) == "Ann"
        assert (laptop.profile.settings.bell, laptop.profile.settings.characters) == (False, "auto")

        await laptop.types("settings earlier 1")
        assert (laptop.session.client.player, laptop.profile.name_on(server.url)) == (old, "Old")
        assert [item.label for item in await laptop.types("settings earlier")] == ["Ann"]


async def test_changes_made_here_and_elsewhere_are_both_kept(tmp_path, server, connect):
    async with commanding(tmp_path, server, "Ann") as ann:
        await ann.types("settings animation fast")
    elsewhere = await connect(server, token=ann.profile.token(server.url))
    changes = {"terminal.paths": False, "terminal.board": "hologram"}
    await elsewhere.request(requests.SaveProfile(name="Anna", settings=changes))
    Profile(tmp_path).change_settings(animation="slow")

    async with commanding(tmp_path, server) as ann:
        await ann.types("new game")
        assert ann.session.state.seats[0].name == "Anna"
    settings, saved = ann.profile.settings, await elsewhere.request(requests.Profile())
    assert (settings.animation, settings.paths, settings.board) == ("slow", False, "auto")
    assert saved.settings == changes | {"terminal.animation": "slow"}


async def test_a_revoked_terminal_is_told_once_and_starts_afresh(tmp_path, server):
    async with commanding(tmp_path / "desk", server, "Ann") as desk:
        async with commanding(tmp_path / "laptop", server) as laptop:
            await link(desk, laptop)
        await desk.types("settings devices 1 revoke")
        assert await desk.types("settings devices") == []
    with pytest.raises(Refused, match="link to Ann was revoked"):
        async with commanding(tmp_path / "laptop", server):
            pass
    async with commanding(tmp_path / "laptop", server) as laptop:
        assert laptop.session.client.player != desk.session.client.player


async def test_a_terminal_that_is_revoked_while_open_is_told(tmp_path, server):
    async with (
        commanding(tmp_path / "desk", server, "Ann") as desk,
        commanding(tmp_path / "laptop", server) as laptop,
    ):
        await link(desk, laptop)
        await laptop.types("settings devices 1 revoke")
        with pytest.raises(Refused):
            await laptop.types("settings code")
        await laptop.session.until(lambda: any("was revoked" in line for line in laptop.told))
        assert laptop.session.client.player != desk.session.client.player


async def test_a_wrong_code_or_your_own_changes_nothing(tmp_path, server):
    async with commanding(tmp_path, server, "Ann") as ann:
        token, made = ann.session.client.token, await ann.types("settings code")
        with pytest.raises(Refused, match="that player already"):
            await ann.types(f"settings link {made.link.partition('#')[2]}")
        with pytest.raises(Refused) as refusal:
            await ann.types("settings link AAAAA-AAAAA")
    assert (refusal.value.code, ann.profile.token(server.url)) == ("no_such_link", token)
