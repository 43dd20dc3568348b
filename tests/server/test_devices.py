"""Link codes, devices' tokens and the cookie."""

import asyncio
import re

import pytest
import segno

from starhop_protocol import codes
from starhop_server.players.identity import DeviceToken, identify
from starhop_server.players.profiles import MOST_DEVICES
from tests.support.cookies import session
from tests.support.processes import Server
from tests.support.push_service import PushService


@pytest.fixture
def link(wire):
    """Links a new device to a player, and connects as it."""

    async def linked(server, owner, label="Phone"):
        code = (await owner.ok("new_link_code"))["code"]
        reply = await (await wire(server, "Guest")).ok("use_link_code", code=code, label=label)
        device = await wire(server, None)
        welcome = await device.ok("hello", v=1, name="Guest", token=reply["token"])
        assert welcome["player"] == owner.player
        device.player, device.token, device.device = owner.player, reply["token"], welcome["device"]
        return device

    return linked


@pytest.fixture
def by_cookie(wire):
    """The welcome of a browser that has lost all but its cookie."""

    async def welcome(server, cookie, origin=None, **fields):
        headers = {"Cookie": f"other=1; {cookie}"}
        bare = await wire(server, None, origin=origin or server.url, additional_headers=headers)
        return await bare.ok("hello", v=1, name="Guest", profile=True, **fields)

    return welcome


@pytest.fixture(scope="module")
def strict_server(tmp_path_factory):
    """Its codes expire, and its devices are checked, at once."""
    settings = {"link_code_seconds": 1e-6, "device_check_seconds": 1e-6}
    with Server(tmp_path_factory.mktemp("strict"), **settings) as running:
        yield running


async def labels(player):
    return [each["label"] for each in (await player.ok("devices"))["devices"]]


async def test_a_code_makes_one_other_device_the_same_player(server, wire):
    ann, phone, late = [await wire(server, name) for name in ("Ann", "Guest", "Eve")]
    room = (await ann.ok("create", seats=["human", "human"]))["room"]
    offer = await ann.ok("new_link_code")
    assert re.fullmatch(f"[{codes.ALPHABET}]{{5}}-[{codes.ALPHABET}]{{5}}", offer["code"])
    assert (offer["link"], offer["seconds"]) == (f"{server.url}/link#{offer['code']}", 600)
    assert [bytes(map(int, row)) for row in offer["qr"]] == [*segno.make_qr(offer["link"]).matrix]

    assert (await phone.ok("peek_link_code", code=offer["link"]))["name"] == "Ann"
    token = (await phone.ok("use_link_code", code=offer["code"], label="Pho\x1bne"))["token"]
    for request in ("peek_link_code", "use_link_code"):
        assert await late.refusal(request, code=offer["code"]) == "no_such_link"
    after_a_lost_reply = await wire(server, "Guest", phone.token)
    assert (await after_a_lost_reply.ok("use_link_code", code=offer["code"]))["token"] == token

    linked = await wire(server, "Ann", f" {token.lower().replace('-', ' ')}\n")
    assert (linked.player, linked.token) == (ann.player, token)
    assert (await linked.ok("join", room=room))["seat"] == 0
    for asker, is_current in ((ann, False), (linked, True)):
        (device,) = (await asker.ok("devices"))["devices"]
        assert (device["label"], device["current"]) == ("Phone", is_current)


async def test_of_many_who_use_a_code_at_once_one_gets_in(server, wire):
    ann = await wire(server)
    code = (await ann.ok("new_link_code"))["code"]
    rivals = [await wire(server, "Guest") for _ in range(5)]
    refusals = await asyncio.gather(*(each.refusal("use_link_code", code=code) for each in rivals))
    assert (refusals.count(None), refusals.count("no_such_link")) == (1, 4)
    assert await labels(ann) == ["A device"]


async def test_a_code_works_as_people_type_and_paste_it(redis_server, wire):
    ann = await wire(redis_server)
    offer = await ann.ok("new_link_code")
    code, url = offer["code"], offer["link"]
    for text in (
        code.lower().replace("-", ""),
        f" {' '.join(code)}.\n",
        code.replace("-", "\N{EN DASH}"),
        f"My code is {code}, quick!",
        f"Open <{url.lower()}>.",
        url.replace("#", "%23"),
        url.replace("#", "?from=chat#")[:-3] + "\u200b" + url[-3:],
    ):
        assert (await ann.ok("peek_link_code", code=text))["player"] == ann.player, text
    for text in ("", code[:-1], code + "A", ann.token, "ACD-EFH-JKM"):
        assert "One looks like" in (await ann.ask("peek_link_code", code=text))["message"]


async def test_a_code_expires(strict_server, wire):
    ann, phone = await wire(strict_server), await wire(strict_server, "Guest")
    code = (await ann.ok("new_link_code"))["code"]
    for request in ("peek_link_code", "use_link_code"):
        assert await phone.refusal(request, code=code) == "no_such_link"


async def test_past_the_limit_a_right_code_looks_like_a_wrong_one(serve, wire):
    server = serve(wrong_codes_a_minute=0.01)
    ann, guest = await wire(server), await wire(server, "Guest")
    code = (await ann.ok("new_link_code"))["code"]
    await guest.ok("peek_link_code", code=code)
    assert await guest.refusal("peek_link_code", code="ACDEF-HJKMN") == "no_such_link"
    for request in ("peek_link_code", "use_link_code"):
        wrong, right = [await guest.ask(request, id=1, code=each) for each in ("A" * 10, code)]
        assert wrong == right
        assert right["code"] == "rate_limited"
    assert await guest.refusal("peek", room="ACD-EFH-JKM") == "rate_limited"
    assert await labels(ann) == []


async def test_a_token_that_no_profile_holds_is_nobody(redis_server, wire, link):
    ann = await wire(redis_server)
    phone = await link(redis_server, ann)
    slip = ("A" if phone.token[0] != "A" else "C") + phone.token[1:]
    for token, words in ((slip, "slip"), (DeviceToken.derived(ann.player, "x").text, "removed")):
        refusal = await (await wire(redis_server, None)).ask("hello", v=1, name="Ann", token=token)
        assert refusal["code"] == "bad_token"
        assert words in refusal["message"]


def test_a_device_token_spells_any_player():
    for player in ("A" * 20, "_" * 20, identify(None).player):
        token = DeviceToken.derived(player, "source")
        assert identify(token.text) == token
        assert token.secret not in repr(token)


async def test_a_revoked_device_has_no_way_back(server, wire):
    ann, guest = await wire(server), await wire(server, "Guest")
    code = (await ann.ok("new_link_code"))["code"]
    token = (await guest.ok("use_link_code", code=code))["token"]
    sockets = [await wire(server, "Ann", token) for _ in range(3)]
    spare = (await sockets[0].ok("new_link_code"))["code"]
    device = (await ann.ok("devices"))["devices"][0]["device"]
    for _repeat in range(2):
        await ann.ok("revoke", device=device)

    for each in (code, spare):
        assert await guest.refusal("use_link_code", code=each) == "no_such_link"
    attempts = [("new_link_code", {}), ("revoke", {"device": "x"}), ("save_profile", {"name": "E"})]
    for socket, (request, fields) in zip(sockets, attempts, strict=True):
        assert await socket.refusal(request, **fields) == "bad_token"
        await socket.socket.wait_closed()
    assert (
        await (await wire(server, None)).refusal("hello", v=1, name="A", token=token) == "bad_token"
    )
    assert await labels(ann) == []


async def test_a_connection_is_checked_again_as_time_passes(strict_server, wire, by_cookie):
    ann = await wire(strict_server)
    kept = session(strict_server, ann.token)
    browser = await wire(
        strict_server, token=(await by_cookie(strict_server, kept.cookie))["token"]
    )
    await browser.ok("ping")
    await ann.ok("revoke", device=kept.device)
    assert await browser.refusal("ping") == "bad_token"
    await browser.socket.wait_closed()
    await ann.ok("ping")


async def test_a_device_that_revokes_itself_is_out_at_once(redis_server, wire, link):
    phone = await link(redis_server, await wire(redis_server))
    await phone.ok("revoke", device=phone.device)
    assert await phone.refusal("ping") == "bad_token"


async def test_revoke_ends_that_devices_push_notices(redis, running, serve, wire, link):
    service = running(PushService())
    server = serve(push_services=service.url)
    ann = await wire(server)
    phone = await link(server, ann)
    await phone.ok("subscribe", **service.browser())
    assert redis.client.keys(f"*subscriptions:{ann.player}")
    await ann.ok("revoke", device=phone.device)
    assert not redis.client.keys(f"*subscriptions:{ann.player}")


async def test_devices_are_limited_and_no_code_is_wasted_on_that(redis_server, wire):
    ann, guest = await wire(redis_server), await wire(redis_server, "Guest")
    code = (await ann.ok("new_link_code"))["code"]
    kept = [session(redis_server, ann.token, browser=str(n)) for n in range(MOST_DEVICES + 1)]
    assert [each.status for each in kept] == [200] * MOST_DEVICES + [409]
    assert await ann.refusal("new_link_code") == "not_allowed"
    assert await guest.refusal("use_link_code", code=code) == "not_allowed"
    await ann.ok("revoke", device=kept[0].device)
    await guest.ok("use_link_code", code=code)


async def test_the_cookie_brings_a_browser_back_without_its_key(server, wire, by_cookie):
    ann = await wire(server)
    await ann.ok("save_profile", name="Ann")
    kept = session(server, ann.token, label="Safari on iPhone")
    cookie = kept.cookies[f"starhop-{server.port}"]
    assert (cookie["httponly"], cookie["samesite"], cookie["secure"]) == (True, "lax", "")
    assert int(cookie["max-age"]) == 400 * 86_400

    welcome = await by_cookie(server, kept.cookie)
    assert (welcome["player"], welcome["device"]) == (ann.player, kept.device)
    assert welcome["profile"]["name"] == "Ann"
    assert welcome["token"] != ann.token
    assert cookie.value.split(".")[-1] not in str(welcome) + kept.text
    for token in (ann.token, welcome["token"]):
        assert session(server, token, cookie=kept.cookie).cookies == kept.cookies
    assert await labels(await wire(server, token=welcome["token"])) == ["Safari on iPhone"]


async def test_only_its_own_valid_cookie_counts_and_a_token_comes_first(
    redis_server, wire, by_cookie
):
    ann, ben = await wire(redis_server), await wire(redis_server, "Ben")
    cookie = session(redis_server, ann.token).cookie
    assert (await by_cookie(redis_server, cookie, token=ben.token))["player"] == ben.player
    other_port = cookie.replace(str(redis_server.port), "1", 1)
    for wrong in (other_port, cookie[:-32] + "A" * 32, cookie[:-1], cookie[:20] + '"\\'):
        assert (await by_cookie(redis_server, wrong))["player"] != ann.player
    replaced = session(redis_server, ben.token, cookie=cookie).cookie
    assert (await by_cookie(redis_server, replaced))["player"] == ben.player


async def test_on_https_the_cookie_is_secure_and_no_http_page_can_use_it(
    redis_server, wire, by_cookie
):
    ann, origin = await wire(redis_server), redis_server.url.replace("http", "https")
    kept = session(redis_server, ann.token, origin=origin)
    assert kept.cookies[f"__Host-starhop-{redis_server.port}"]["secure"]
    assert (await by_cookie(redis_server, kept.cookie, origin))["player"] == ann.player
    assert (await by_cookie(redis_server, kept.cookie))["player"] != ann.player


async def test_a_revoked_cookie_stays_dead_though_its_browser_has_the_key(server, wire, by_cookie):
    ann = await wire(server)
    old = session(server, ann.token, browser="one")
    await ann.ok("revoke", device=old.device)
    new = session(server, ann.token, browser="one", cookie=old.cookie)
    assert (await by_cookie(server, new.cookie))["player"] == ann.player
    assert (await by_cookie(server, old.cookie))["player"] != ann.player


async def test_one_revoke_ends_a_linked_devices_token_and_cookie(server, wire, link, by_cookie):
    ann = await wire(server)
    phone = await link(server, ann)
    kept = session(server, phone.token, cookie=session(server, ann.token).cookie)
    assert (await by_cookie(server, kept.cookie))["device"] == kept.device == phone.device
    await ann.ok("revoke", device=phone.device)
    assert (await by_cookie(server, kept.cookie))["player"] != ann.player
    assert session(server, phone.token, cookie=kept.cookie).status == 403


async def test_a_browser_that_refuses_cookies_piles_up_nothing(redis, redis_server, wire, link):
    ann = await wire(redis_server)
    phone = await link(redis_server, ann)
    sizes = []
    for _visit in range(8):
        for token in (ann.token, phone.token):
            assert session(redis_server, token, label="Laptop", browser="one").status == 200
        sizes.append(redis.client.strlen(*redis.client.keys(f"*profile:{ann.player}")))
    assert len(set(sizes[4:])) == 1
    assert await labels(await wire(redis_server, token=phone.token)) == ["Phone", "Laptop"]


async def test_delete_forgets_the_cookie_on_both_sides(redis_server, wire, link, by_cookie):
    ann = await wire(redis_server)
    phone = await link(redis_server, ann)
    for token in (ann.token, phone.token):
        cookie = session(redis_server, token).cookie
        gone = session(redis_server, method="DELETE", cookie=cookie)
        assert (gone.status, gone.cookies[f"starhop-{redis_server.port}"]["max-age"]) == (204, "0")
        assert (await by_cookie(redis_server, cookie))["player"] != ann.player
    assert await labels(await wire(redis_server, token=phone.token)) == ["Phone"]
    assert session(redis_server, method="DELETE").status == 204


async def test_session_refuses_other_origins_and_bad_bodies(redis_server, wire):
    ann = await wire(redis_server)
    refusals = [
        (403, {"token": ann.token, "origin": None}),
        (403, {"token": ann.token, "origin": "http://127.0.0.1:1"}),
        (403, {"method": "DELETE", "origin": "null"}),
        (403, {"token": ann.token[:-1]}),
        (413, {"token": ann.token, "label": "x" * 1024}),
        *((400, {"body": body}) for body in ("", "[]", '{"token": 7}', b'{"token": "\xff"}')),
        (400, {"body": '{"more": ' + "[" * 1000}),
    ]
    for status, request in refusals:
        answer = session(redis_server, **request)
        assert (answer.status, answer.cookies) == (status, {}), request
    assert await labels(ann) == []


def test_an_address_can_store_only_so_many_new_profiles(serve):
    server, tokens = serve(rooms_a_minute=2), [identify(None).token for _ in range(3)]
    assert [session(server, each).status for each in [*tokens, tokens[0]]] == [200, 200, 429, 200]


async def test_no_key_token_cookie_or_code_is_stored_or_logged(redis, server, wire, by_cookie):
    ann, guest = await wire(server), await wire(server, "Guest")
    await ann.ok("save_profile", name="Findable")
    used, unused = [(await ann.ok("new_link_code"))["code"] for _ in range(2)]
    token = (await guest.ok("use_link_code", code=used))["token"]
    cookies = [session(server, each).cookie for each in (ann.token, token)]
    recovered = (await by_cookie(server, cookies[0]))["token"]
    await (await wire(server, token=token)).ok("create", seats=["human", "human"], key="k")

    stored = b"".join(path.read_bytes() for path in server.folder.iterdir() if path.is_file())
    if server.redis:
        redis.client.config_set("rdbcompression", "no")
        stored += b"".join(
            key + (redis.client.dump(key) or b"") for key in redis.client.scan_iter()
        )
    assert b"Findable" in stored
    secrets = [used, unused, *(each[-24:-5] for each in (ann.token, guest.token, token, recovered))]
    for secret in [*secrets, *map(codes.bare, secrets), *(each[-32:] for each in cookies)]:
        assert secret.encode() not in stored
