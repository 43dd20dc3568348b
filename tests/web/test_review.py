from json import loads

from playwright.async_api import expect

from starhop_engine import format_path
from starhop_protocol import requests
from tests.web.positions import next_move, reply


async def test_review_shows_the_three_costliest_moves_and_the_better_ones(duel, browse):
    ann, bob = await duel()
    dithering = ["n1-m5", "m5-n1", "n4-m9", "m9-n4"]
    for number, move in enumerate(dithering, 1):
        await ann.move(move)
        await reply(bob)
        await next_move(ann, 2 * number)
    await ann.request(requests.Resign())
    verdicts = []

    def overhear(socket):
        socket.on("framereceived", lambda text: '"cost"' in text and verdicts.append(loads(text)))

    async def listen(page):
        page.on("websocket", overhear)

    tab = await browse(ann.state.invite, twin=ann, prepare=listen)
    await tab.press("Review")
    slips = tab.page.locator(".slips").first.get_by_role("button")
    await expect(slips.first).to_be_visible()
    await expect(tab.page.get_by_role("progressbar")).to_have_count(0)
    assert [verdict["move"] for verdict in verdicts] == list(range(8))
    costliest = sorted((v for v in verdicts[::2] if v["better"]), key=lambda v: -v["cost"])[:3]
    await expect(slips.locator("code")).to_have_text(
        [f"{v['move'] + 1}. {dithering[v['move'] // 2]}" for v in costliest]
    )
    await slips.first.click()
    await tab.shows(f"Better was {format_path(costliest[0]['better'])}.")
    await expect(tab.page.locator(".trail.advice")).to_be_visible()

    await tab.press("Starhop", "Replay")
    await tab.shows("Move 0 of 8")
    await tab.keys("End", "ArrowLeft")
    await tab.shows("Move 7 of 8")


async def test_a_replay_follows_its_chart_and_leads_back_to_its_room(duel, browse):
    ann, bob = await duel()
    for number in range(1, 21):
        await reply(ann)
        await reply(bob)
        await next_move(ann, 2 * number)
    await ann.request(requests.Resign())
    tab = await browse(ann.state.invite, twin=ann)
    await tab.press("Replay")
    line = await tab.page.locator(".chart > path").bounding_box()
    await tab.page.mouse.click(line["x"] + line["width"] / 40, line["y"] + line["height"] / 2)
    await tab.shows("Move 1 of 40")
    await tab.page.go_back()
    await tab.shows("Bob wins!")

    await tab.press("Replay")
    await tab.shows("Move 0 of 40")
    await bob.request(requests.Rematch())
    await tab.shows("Bob asks for a rematch.")
    await tab.keys("y")
    await tab.shows("Bob to move")

    await tab.press("Menu", "Resign", "Resign", "Review")
    await tab.shows("Move 0 of 0")
    await expect(tab.page.get_by_text("Costliest moves")).to_have_count(0)
