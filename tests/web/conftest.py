import json

import pytest
from playwright.async_api import async_playwright, expect

from tests.web.chromium import Chromium
from tests.web.tab import DESKTOP, Tab, address

PATIENCE_MS = 60_000
expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def chromium(tmp_path_factory):
    with Chromium(tmp_path_factory.mktemp("chromium")) as running:
        yield running


@pytest.fixture
async def browse(chromium):
    """Opens an address in a new browser profile, which is the same player as the client `twin`.

    The test fails if any page had an error or asked another host for anything.
    """
    tabs = []
    async with async_playwright() as playwright:
        browser = await playwright.chromium.connect_over_cdp(chromium.url)

        async def open_tab(url, device=DESKTOP, *, twin=None, prepare=None, **options):
            url = address(url)
            if twin is not None:
                saved = json.dumps({"version": 1, "name": "Ann", "token": twin.token})
                origin = {"origin": url.partition("/r/")[0]}
                origin["localStorage"] = [{"name": "starhop", "value": saved}]
                options["storage_state"] = {"origins": [origin]}
            context = await browser.new_context(**{"reduced_motion": "reduce", **device, **options})
            context.set_default_timeout(PATIENCE_MS)
            tabs.append(tab := Tab(await context.new_page(), "has_touch" in device))
            if prepare is not None:
                await prepare(tab.page)
            await tab.page.goto(url)
            return tab

        yield open_tab
        faults = [fault for tab in tabs for fault in tab.faults]
        await browser.close()
    assert not faults


@pytest.fixture
async def duel(server, connect):
    """Starts a game between two Python clients. Ann moves first, and a page can be her twin."""

    async def start(rules=None, on=server, **options):
        ann, bob = await connect(on, "Ann"), await connect(on, "Bob")
        await ann.create(["human", "human"], rules, **options)
        await bob.join(ann.state.room)
        await ann.start()
        await bob.wait_for(lambda state: state.phase == "playing")
        return ann, bob

    return start
