from playwright.async_api import expect

from starhop_protocol import requests
from tests.web.positions import next_move, reply
from tests.web.tab import PHONE

SHORT_PHONE = {**PHONE, "viewport": {"width": 360, "height": 600}}
OUT_OF_REACH = """() => [...document.querySelectorAll(".hole, .play-area :is(button, h1, .note)")]
    .filter((each) => {
        const { x, y, width, height, bottom } = each.getBoundingClientRect();
        const front = document.elementFromPoint(x + width / 2, y + height / 2);
        return bottom > innerHeight || (height > 0 && !each.contains(front));
    })
    .map((each) => each.outerHTML)"""


async def test_questions_and_news_leave_the_board_and_its_buttons_in_view(server, connect, browse):
    ann, bob = await connect(server), await connect(server, "W" * 40)
    await ann.create(["human", "human", "gentle"], pace=0)
    await bob.join(ann.state.room)
    await ann.start()
    tab = await browse(ann.state.invite, SHORT_PHONE, twin=ann)

    async def check(text):
        await tab.shows(text)
        assert await tab.page.evaluate(OUT_OF_REACH) == [], text
        assert await tab.overflowing() == [], text
        await expect(tab.page.locator(".notice:not(:empty)")).to_have_count(0)

    await check("Your turn")
    await ann.move("n1-m5")
    await check("…WWW to move.")
    await reply(bob)
    await next_move(bob, 3)
    await tab.page.evaluate("scrollTo(0, 9999)")
    await tab.enter("Type a move", "hello")
    await expect(tab.page.get_by_text("That is not a move.").last).to_be_in_viewport()
    await bob.request(requests.Undo(turn=bob.state.turn))
    await expect(tab.button("Agree")).to_be_in_viewport(ratio=1)
    await tab.page.evaluate("scrollTo(0, 0)")

    lee = await connect(server, "Lee")
    await lee.join(ann.state.room, watch=True)
    await lee.request(requests.Sit(seat=2))
    await lee.request(requests.Say(text="Hello there! " * 38))
    await check("Lee asks to take over")
    await tab.press("Agree")
    await check("took a move back.")
