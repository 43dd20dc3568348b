"""When someone steps away, everyone sees who is waited for and who really moved."""

import asyncio
import json
import re

from playwright.async_api import expect

from starhop_protocol import requests
from tests.web.positions import next_move
from tests.web.tab import PHONE

NOTE_REMARKS = """() => {
    window.remarks = new Set();
    new MutationObserver(() => remarks.add(document.querySelector(".note")?.textContent))
        .observe(document.body, { subtree: true, childList: true, characterData: true });
}"""


async def test_a_camper_is_called_in_and_its_move_stays_its_own(serve, duel, browse):
    ann, bob = await duel(on=serve(grace_seconds=0.1), away="ask", pace=0)
    tab = await browse(ann.state.invite, PHONE, twin=ann)
    await tab.shows("Your turn")
    await ann.move("n1-m5")
    await bob.__aexit__()
    await tab.shows("Waiting for Bob, who is away.")
    await tab.press("Call in a camper")
    await tab.shows(re.compile(r"A camper played \S+ for Bob\."))
    await expect(tab.page.locator(".author")).to_have_text(["Ann", "Camper for Bob"])

    saved = json.dumps({"version": 1, "name": "Bob", "token": bob.token})
    as_bob = f"localStorage.starhop = {json.dumps(saved)}"
    returner = await browse(
        ann.state.invite, PHONE, prepare=lambda page: page.add_init_script(as_bob)
    )
    await returner.shows("Welcome back. While you were away, a camper played 1 move for you")
    await tab.shows("Bob is back.")

    await tab.press("Menu", "Resign", "Resign", "Replay", "Last move")
    await tab.shows(re.compile(r"A camper played \S+ for Bob\."))


async def test_a_result_stays_and_a_rematch_with_a_camper_is_chosen(duel, browse):
    ann, bob = await duel()
    tab = await browse(ann.state.invite, PHONE, twin=ann)
    await ann.request(requests.Resign())
    await tab.shows("Bob wins!")
    await expect(tab.button("Rematch with a camper")).to_have_count(0)
    await bob.request(requests.Leave())
    await expect(tab.button("Rematch")).to_have_count(0)
    await tab.shows("Bob wins!")

    await tab.press("Rematch with a camper")
    state = await ann.wait_for(lambda state: state.phase == "playing")
    assert state.seats[1].kind != "human"


async def test_a_forfeit_is_warned_of(server, connect, browse):
    ann = await connect(server)
    await ann.create(["human", "gentle"], timer=1, pace=0)
    tab = await browse(ann.state.invite, twin=ann)
    await tab.shows("Start the game")
    await tab.page.evaluate(NOTE_REMARKS)
    await ann.start()
    await tab.shows("You lost on time.")
    remarks = await tab.page.evaluate("[...remarks].join(' ')")
    assert "One more missed turn and you forfeit." in remarks


async def test_help_is_shown_and_the_host_locks_the_room(duel, browse):
    ann, bob = await duel()
    tab = await browse(ann.state.invite, twin=ann)
    await tab.shows("Your turn")
    await ann.move("n1-m5")
    await next_move(bob, 1)
    await asyncio.gather(bob.request(requests.Hint()), tab.shows("Bob took a hint."))
    await expect(tab.page.locator(".race li").last).to_contain_text("1 hint")

    await tab.press("Menu")
    await tab.page.get_by_role("switch", name="Lock").click()
    await bob.wait_for(lambda state: state.options.locked)
