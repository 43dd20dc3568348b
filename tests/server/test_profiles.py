"""A player's name and settings, as the server keeps them."""

import pytest

from tests.support.processes import Redis


async def test_a_key_brings_its_name_and_settings_only_to_a_hello_that_asks(server, wire):
    ann = await wire(server, "Ann")
    assert (await ann.ok("profile"))["name"] == "Ann"
    await ann.ok("save_profile", name=" Ann \u202e Lee ", settings={"web.pace": 0, "old": True})
    saved = await ann.ok("save_profile", settings={"web.theme": "dark", "old": None})
    assert saved["settings"] == {"web.pace": 0, "web.theme": "dark"}

    for asks, name in ((True, "Ann Lee"), (None, "Guest")):
        other = await wire(server, None)
        welcome = await other.ok("hello", v=1, name="Guest", token=ann.token, profile=asks)
        assert welcome["profile"] == (asks and {"name": name, "settings": saved["settings"]})
        await other.ok("create", seats=["human", "human"])
        assert (await other.state())["seats"][0]["name"] == name


async def test_a_saved_name_is_the_one_that_its_connection_joins_with(redis_server, wire):
    ann = await wire(redis_server, None)
    assert (await ann.ok("hello", v=1, name="Guest", profile=True))["profile"] is None
    await ann.ok("save_profile", name="Ann")
    await ann.ok("create", seats=["human", "human"])
    assert (await ann.state())["seats"][0]["name"] == "Ann"


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"name": "n" * 41}, "bad_message"),
        ({"name": "\u200b"}, "bad_message"),
        ({"settings": {"a": float("nan")}}, "bad_message"),
        ({"settings": {"a": [1]}}, "bad_message"),
        ({"name": "Bea", "settings": {str(n): n for n in range(100)}}, "not_allowed"),
        ({"settings": {str(n): "x" * 200 for n in range(20)}}, "not_allowed"),
    ],
)
async def test_a_refused_change_leaves_the_profile_as_it_was(redis_server, wire, fields, code):
    ann = await wire(redis_server)
    await ann.ok("save_profile", name="Ann", settings={"kept": 1.5})
    assert await ann.refusal("save_profile", **fields) == code
    profile = await ann.ok("profile")
    assert (profile["name"], profile["settings"]) == ("Ann", {"kept": 1.5})


async def test_text_that_cannot_be_stored_is_refused(redis_server, wire):
    ann = await wire(redis_server, binary=False)
    for settings in ({"a": "\ud800"}, {"\ud800": 1}):
        assert await ann.refusal("save_profile", settings=settings) == "bad_message"


async def test_a_damaged_profile_keeps_no_key_out(redis, redis_server, wire):
    ann = await wire(redis_server)
    await ann.ok("save_profile", name="Ann")
    (key,) = redis.client.keys(f"*profile:{ann.player}")
    redis.client.set(key, b"torn")
    again = await wire(redis_server, None)
    welcome = await again.ok("hello", v=1, name="Ann", token=ann.token, profile=True)
    assert (welcome["player"], welcome["profile"]) == (ann.player, None)


async def test_a_plain_hello_needs_no_store(running, serve, tmp_path, wire):
    redis = running(Redis(tmp_path))
    server = serve(redis=redis.url)
    redis.kill()
    ann = await wire(server)
    assert (await wire(server, token=ann.token)).player == ann.player
    asking = await wire(server, None)
    assert (
        await asking.refusal("hello", v=1, name="Ann", token=ann.token, profile=True)
        == "unavailable"
    )
