"""Being told of your turn, installing the page, and opening it with no network."""

import io
import json
import re
from contextlib import AsyncExitStack

import pytest
import pytest_asyncio
from PIL import Image
from playwright.async_api import expect

from starhop_protocol import requests
from tests.support.processes import Server, fetch
from tests.support.proxy import Proxy
from tests.support.push_service import PushService
from tests.web.secure import SecureTab
from tests.web.tab import PHONE

PATIENCE_MS = 60_000
OFFER = "Get a notice when it is your turn?"
SWITCH = "Notices of my turn in slow games"
TURNED_ON = "This device will tell you when it is your turn."
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Version/18.0 Mobile Safari/604.1"
TURN_NOTE, ENDING_NOTE = 880, 1047
NOTE_SOUNDS = """() => {
    window.notes = [];
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
        notes.push(this.frequency.value);
        start.call(this, when);
    };
}"""


@pytest.fixture(scope="module")
def service():
    with PushService() as running:
        yield running


@pytest.fixture(scope="module")
def server(service, tmp_path_factory):
    folder = tmp_path_factory.mktemp("pushing")
    with Server(folder, "--no-rate-limit", push_services=service.url) as running:
        yield running


@pytest_asyncio.fixture(loop_scope="session")
async def phone(browser, service):
    """As `browse`, but in a secure context."""
    tabs = []
    async with AsyncExitStack() as stack:

        async def open_tab(url, twin=None):
            context = await browser.new_context(reduced_motion="reduce", **PHONE)
            stack.push_async_callback(context.close)
            context.set_default_timeout(PATIENCE_MS)
            if twin is not None:
                saved = json.dumps({"version": 1, "name": "Ann", "token": twin.token})
                await context.add_init_script(f"localStorage.starhop ??= {json.dumps(saved)}")
            tabs.append(tab := SecureTab(await context.new_page(), has_touch=True))
            await tab.open(url, service)
            return tab

        yield open_tab
        assert not [fault for tab in tabs for fault in tab.faults]


@pytest.fixture
def after_anns_move(server, duel, phone):
    """Ann's phone in a slow game, which is her only connection, and Bob, who is to move."""

    async def start():
        ann, bob = await duel(away="wait")
        await ann.move("n1-m5")
        await ann.__aexit__()
        return await phone(f"{server.url}/r/{bob.state.room}", ann), bob

    return start


async def ann_is_gone(bob):
    await bob.request(requests.Ping())  # Bob has then heard of her earlier comings and goings.
    await bob.wait_for(lambda state: not state.seats[0].present)


async def test_a_hidden_game_is_pushed_and_a_tap_brings_it_back(after_anns_move, service):
    tab, bob = await after_anns_move()
    path = f"/r/{bob.state.room}"
    await tab.shows(OFFER)
    assert await tab.subscription() is None
    await tab.press("Turn on")
    await tab.shows(TURNED_ON)
    await expect(tab.page.get_by_text(OFFER)).to_have_count(0)

    await bob.wait_for(lambda state: state.seats[0].present)
    await tab.set_hidden(True)
    await ann_is_gone(bob)
    await bob.move("d1-e5")
    [push] = await service.got(await tab.subscription())
    notice = await tab.deliver(push)
    assert notice["data"] == {"path": path}
    assert all(notice[field] == push.notice[field] for field in ("title", "body", "tag"))

    assert await tab.tap(notice) == "focused"
    await tab.page.evaluate(NOTE_SOUNDS)
    await tab.set_hidden(False)
    await expect(tab.page.locator("#voice")).to_contain_text("Your turn")
    await tab.until("tray.size === 0")
    await bob.request(requests.Resign())
    await tab.until(f"notes.includes({ENDING_NOTE})")
    assert TURN_NOTE not in await tab.page.evaluate("notes")

    await tab.press("Starhop")
    assert await tab.tap(notice) == "focused"
    await tab.page.wait_for_url(f"**{path}")
    assert await tab.tap({"data": {"path": "/r/ACD-EFH-JKM"}}) == "opened /r/ACD-EFH-JKM"


async def test_a_subscription_outlasts_being_replaced_or_lost_but_not_its_player(
    after_anns_move, server, connect, service
):
    tab, bob = await after_anns_move()
    await tab.press("Turn on")
    await tab.shows(TURNED_ON)
    await tab.until("performance.getEntriesByName(`${origin}/session`).length")  # The cookie.
    await tab.replace_subscription(replacement := service.browser())
    await tab.page.evaluate("delete localStorage.subscription")
    await tab.page.reload()
    await tab.until("localStorage.subscription")
    anns = await tab.subscription()
    await tab.press("Settings")
    await expect(tab.switch(SWITCH)).to_be_enabled()
    await tab.press("Close", "Starhop")
    await ann_is_gone(bob)
    await bob.move("d1-e5")
    assert await service.got(replacement)
    assert await service.got(anns)

    eve = await connect(server, "Eve")
    await tab.page.evaluate(
        "(token) => localStorage.starhop ="
        " JSON.stringify({ ...JSON.parse(localStorage.starhop), token, device: '' })",
        eve.token,
    )
    await tab.page.evaluate("dispatchEvent(new Event('storage'))")  # As from another tab.
    await tab.until("!localStorage.subscription")
    await tab.press("Settings")
    await tab.switch(SWITCH).click()
    await expect(tab.switch(SWITCH)).to_be_checked()
    assert await tab.subscription() not in (None, anns)
    await tab.switch(SWITCH).click()
    await tab.until("!localStorage.subscription")


async def test_each_obstacle_is_explained_and_a_closed_offer_does_not_return(
    after_anns_move, service
):
    tab, _ = await after_anns_move()
    unlisted = service.browser() | {"endpoint": service.url.replace("http", "https")}
    await tab.page.evaluate("(text) => localStorage.subscription = text", json.dumps(unlisted))
    await tab.press("Turn on")
    await tab.shows("This server does not send to this browser's push service.")
    await tab.page.evaluate("window.answer = 'denied'")
    await tab.press("Close", "Turn on")
    await tab.shows("This browser blocks Starhop's notices.")
    await tab.press("Close")
    tools = await tab.page.context.new_cdp_session(tab.page)
    await tools.send("Emulation.setUserAgentOverride", {"userAgent": IPHONE})
    await tab.press("Why?")
    await tab.shows("Add to Home Screen")
    await tab.shows("link code")
    assert await tab.overflowing() == []
    await tools.send("Emulation.setUserAgentOverride", {"userAgent": ""})
    await tab.press("Close", "No thanks")

    await tab.page.add_init_script("delete window.PushManager")
    await tab.page.reload()
    await tab.shows("Bob to move")
    await expect(tab.page.locator(".offer")).to_have_count(0)
    await tab.press("Settings")
    await tab.shows("This browser cannot show notices")


async def test_a_server_with_push_turned_off_says_so(phone, serve):
    tab = await phone(f"{serve(push_services='none').url}/#settings")
    await tab.shows("This server sends no notices.")
    await expect(tab.switch(SWITCH)).to_be_disabled()


async def test_plain_http_says_why_and_has_a_nudge(duel, browse):
    ann, _ = await duel(away="wait")
    await ann.move("n1-m5")
    tab = await browse(ann.state.invite, PHONE, twin=ann)
    await tab.press("Why?")
    await tab.shows("this page came over plain http")
    await tab.page.evaluate(
        "addEventListener('copy', () => { window.copied = document.activeElement.value; })"
    )
    await tab.press("Nudge Bob")
    await tab.shows("Paste it into a chat with Bob.")
    assert await tab.page.evaluate("copied") == f"Your turn in our game: {tab.page.url}"


async def test_with_no_network_the_page_says_so_and_comes_back(server, duel, phone):
    ann, _ = await duel()
    async with Proxy(server.port) as proxy:
        tab = await phone(f"{proxy.url}/r/{ann.state.room}", ann)
        await tab.shows("Your turn")
        await tab.worker()
        proxy.ports = []
        proxy.cut()
        await tab.page.context.set_offline(True)
        await tab.shows("You are offline. Starhop will reconnect by itself.")
        await tab.page.reload()
        await tab.shows("This page will come back by itself")
        proxy.ports = [server.port]
        await tab.page.context.set_offline(False)
        await tab.shows("Your turn")


def test_the_manifests_icons_are_served_at_their_sizes(server):
    icons = json.loads(fetch(f"{server.url}/static/manifest.webmanifest")[2])["icons"]
    served = [Image.open(io.BytesIO(fetch(server.url + icon["src"])[2])) for icon in icons]
    assert [f"{each.width}x{each.height}" for each in served] == [icon["sizes"] for icon in icons]


def test_the_worker_is_revalidated_and_names_its_release(server):
    _, headers, worker = fetch(f"{server.url}/service-worker.js")
    assert headers["Cache-Control"] == "no-cache"
    release = re.search(rb'"(/static/\w+)/main.js"', fetch(server.url)[2])[1]
    assert release + b"/offline.html" in worker
