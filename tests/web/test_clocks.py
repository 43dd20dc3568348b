"""A total time for every seat."""

from playwright.async_api import expect

from tests.web.tab import PHONE
from tests.web.test_small_phone import OUT_OF_REACH

SHORT_PHONE = {**PHONE, "viewport": {"width": 360, "height": 640}}


async def test_a_clock_is_chosen_shown_for_six_and_warns_when_low(server, connect, browse):
    ann, bob = await connect(server), await connect(server, "Bob")
    await ann.create(["human", "human", *["gentle"] * 4], timer=30)
    await bob.join(ann.state.room)
    tab = await browse(
        ann.state.invite, SHORT_PHONE, twin=ann, prepare=lambda page: page.clock.install()
    )
    await tab.pick("Clock", "5+3")
    options = (await bob.wait_for(lambda state: state.options.total)).options
    assert (options.total, options.increment, options.timer) == (300, 3, 0)
    await tab.pick("Clock", "Your own…")
    await tab.page.get_by_role("spinbutton", name="Minutes each").fill("90")
    await tab.press("Set the clock", "Start the game", "+15 s for Bob")

    clocks = tab.page.locator(".plate .clock:not(.running)")
    await expect(clocks).to_have_text(["1:30:15", *["1:30:00"] * 4])
    await tab.page.evaluate("scrollTo(0, 0)")
    assert await tab.page.evaluate(OUT_OF_REACH) == []
    assert await tab.overflowing() == []
    await expect(tab.page.locator(".clock.short")).to_have_count(0)
    await tab.page.clock.fast_forward("01:29:45")
    await expect(tab.page.get_by_role("timer")).to_contain_class("short")
    await expect(tab.page.get_by_role("log")).to_contain_text("You have")

    await tab.page.set_viewport_size({"width": 1280, "height": 720})
    assert await tab.page.evaluate("document.documentElement.scrollHeight") == 720
