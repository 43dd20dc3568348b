"""How soon an invite opens in Chromium, on a link of 150 ms and 1.6 Mbit/s. Medians, in seconds.

A friend follows the link with an empty cache (`first`), and again on new connections with a full
one (`return`). `name_field` and `host_named` count from the navigation to the frame that shows
them. `lobby` counts from the press, after typing for two seconds; `lobby_at_once` is for a press
as soon as the host is named. `known_to_lobby` is the whole way for a friend with a saved name.

python -m benchmarks.invite [--rounds N] [--released]
"""

import argparse
import asyncio
import json
import tempfile
from statistics import median

from playwright.async_api import Browser, BrowserContext, Page, async_playwright

from benchmarks.released import CHECKOUT_STARHOP, programs
from benchmarks.slow_link import SlowLink
from starhop_clients import Client
from tests.support.processes import Server
from tests.web.chromium import Chromium
from tests.web.tab import PHONE, address

ROUND_TRIP = 0.15
BITS_A_SECOND = 1.6e6
TYPING_SECONDS = 2

STOPWATCH = """
window.seen = {};
const signs = {
    name_field: () => document.getElementById("name"),
    host_named: () => document.querySelector("h1")?.textContent.startsWith("Hal invites"),
    lobby: () => document.querySelector("main.lobby"),
};
new MutationObserver(() => {
    for (const [name, isThere] of Object.entries(signs)) {
        if (!isThere()) continue;
        delete signs[name];
        requestAnimationFrame(() => setTimeout(() => (seen[name] = performance.now())));
    }
}).observe(document, { childList: true, characterData: true, subtree: true });
addEventListener("submit", () => (seen.pressed = performance.now()), true);
"""
WHEN_SEEN = """(sign) => new Promise((done, fail) => {
    setInterval(() => seen[sign] && done(seen[sign]), 50);
    setTimeout(() => fail(new Error(`No ${sign} was seen.`)), 60_000);
})"""
FETCHED_FIRST = """() => performance.getEntries().filter(
    (entry) => entry.transferSize > 0 && entry.responseEnd < seen.name_field
).map((entry) => entry.transferSize)"""


async def seconds_to(page: Page, sign: str) -> float:
    return float(await page.evaluate(WHEN_SEEN, sign)) / 1000


async def follow(context: BrowserContext, link: SlowLink, room: str) -> Page:
    for page in context.pages:
        await page.close()
    link.cut()
    page = await context.new_page()
    await page.goto(address(f"{link.url}/r/{room}"), wait_until="commit")
    return page


async def door(page: Page, visit: str) -> dict[str, float]:
    times = {sign: await seconds_to(page, sign) for sign in ("name_field", "host_named")}
    sizes = await page.evaluate(FETCHED_FIRST)
    figures = times | {"requests": len(sizes), "kb": sum(sizes) / 1000}
    return {f"{visit}_{name}": figure for name, figure in figures.items()}


async def go_in(page: Page, typing_seconds: float) -> float:
    await seconds_to(page, "host_named")
    await page.fill("#name", "Fay")
    await asyncio.sleep(typing_seconds)
    await page.press("#name", "Enter")
    return await seconds_to(page, "lobby") - await seconds_to(page, "pressed")


async def one_round(browser: Browser, server: Server) -> dict[str, float]:
    async with (
        Client(server.url, "Hal") as host,
        SlowLink(server.port, ROUND_TRIP, BITS_A_SECOND) as link,
    ):
        room = (await host.create(["human"] * 6)).room
        looker, typist, hurried = [await browser.new_context(**PHONE) for _ in range(3)]
        for context in (looker, typist, hurried):
            await context.add_init_script(STOPWATCH)
        figures = await door(await follow(looker, link, room), "first")
        figures |= await door(await follow(looker, link, room), "return")
        await looker.close()
        figures["lobby_at_once"] = await go_in(await follow(hurried, link, room), 0)
        await hurried.close()
        figures["lobby"] = await go_in(await follow(typist, link, room), TYPING_SECONDS)
        figures["known_to_lobby"] = await seconds_to(await follow(typist, link, room), "lobby")
        await typist.close()
        return figures


async def measure(commands: dict[str, list[str]], rounds: int) -> None:
    with tempfile.TemporaryDirectory() as profile, Chromium(profile) as chromium:
        async with async_playwright() as playwright:
            browser = await playwright.chromium.connect_over_cdp(chromium.url)
            for version, program in commands.items():
                with tempfile.TemporaryDirectory() as data, Server(data, program=program) as server:
                    runs = [await one_round(browser, server) for _ in range(rounds)]
                medians = {name: round(median(run[name] for run in runs), 2) for name in runs[0]}
                print(json.dumps({"version": version} | medians), flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--released", action="store_true", help="measure the released commit too")
    options = parser.parse_args()
    chosen = programs() if options.released else {"checkout": [str(CHECKOUT_STARHOP)]}
    asyncio.run(measure(chosen, options.rounds))
