import asyncio
import json

from playwright.async_api import expect

from starhop_engine import format_path, parse_hole
from starhop_engine.campers import warm_up
from starhop_protocol import requests
from tests.web.positions import next_move, reply

LATER_COSTS = {1: 9.0, 2: 0.1, 3: 0, 4: 7.5, 5: 0, 6: 0.2, 7: 0}
BETTER = [parse_hole("o2"), parse_hole("m8")]
SELECTED_COSTS_CONTRAST = """() => {
    const cost = document.querySelector(".slip[aria-pressed=true] small");
    const pen = new OffscreenCanvas(1, 1).getContext("2d");
    const luminanceWith = (colour) => {
        pen.fillStyle = colour;
        pen.fillRect(0, 0, 1, 1);
        const [r, g, b] = [...pen.getImageData(0, 0, 1, 1).data]
            .map((part) => ((part / 255 + 0.055) / 1.055) ** 2.4);
        return 0.2126 * r + 0.7152 * g + 0.0722 * b;
    };
    luminanceWith(getComputedStyle(cost.closest(".card")).backgroundColor);
    const behind = luminanceWith(getComputedStyle(cost.parentElement).backgroundColor);
    return (luminanceWith(getComputedStyle(cost).color) + 0.05) / (behind + 0.05);
}"""


async def test_review_shows_the_three_costliest_moves_and_the_better_ones(duel, browse):
    # On a cold cache the server would compile ranger, at the lowest priority, while the page waits.
    await asyncio.to_thread(warm_up, "ranger")
    ann, bob = await duel()
    dithering = ["n1-m5", "m5-n1", "n4-m9", "m9-n4"]
    for number, move in enumerate(dithering, 1):
        await ann.move(move)
        await reply(bob)
        await next_move(ann, 2 * number)
    await ann.request(requests.Resign())
    verdicts = []

    def judge(socket):
        """Ranger takes a second a move, at the lowest priority, so it judges only the first."""
        server = socket.connect_to_server()

        def to_page(frame):
            if '"cost"' in frame:
                verdicts.append(json.loads(frame))
            socket.send(frame)

        def to_server(frame):
            asked = json.loads(frame)
            if asked["t"] != "review" or not (move := asked["move"]):
                return server.send(frame)
            cost = LATER_COSTS[move]
            better = BETTER if cost else None
            verdict = {"move": move, "seat": move % 2, "cost": cost, "better": better}
            return to_page(json.dumps({"t": "ok", "id": asked["id"], **verdict}))

        server.on_message(to_page)
        socket.on_message(to_server)

    async def prepare(page):
        await page.route_web_socket("**/ws", judge)

    tab = await browse(ann.state.invite, twin=ann, prepare=prepare, color_scheme="dark")
    await tab.press("Review")
    slips = tab.page.locator(".slips").first.get_by_role("button")
    await expect(slips.first).to_be_visible()
    await expect(tab.page.get_by_role("progressbar")).to_have_count(0)
    assert [verdict["move"] for verdict in verdicts] == list(range(8))
    costliest = sorted((v for v in verdicts[::2] if v["better"]), key=lambda v: -v["cost"])[:3]
    await expect(slips.locator("code")).to_have_text(
        [f"{v['move'] + 1}. {dithering[v['move'] // 2]}" for v in costliest]
    )
    for place, verdict in enumerate(costliest):
        await slips.nth(place).click()
        played, better = dithering[verdict["move"] // 2], format_path(verdict["better"])
        await tab.shows(f"Ann played {played}. Better was {better}.")
        await expect(tab.page.locator(".trail.advice")).to_be_visible()

    assert await tab.page.evaluate(SELECTED_COSTS_CONTRAST) >= 4.5
    await tab.page.reload()
    await tab.shows(f"Ann played {played}. Better was {better}.")
    await expect(slips).to_have_count(len(costliest))
    assert len(verdicts) == 8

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
    await tab.page.go_forward()
    await tab.shows("Move 1 of 40")

    await tab.press("Back", "Replay")
    await tab.shows("Move 0 of 40")
    await bob.request(requests.Rematch())
    await tab.shows("Bob asks for a rematch.")
    await tab.keys("y")
    await tab.shows("Bob to move")

    await tab.press("Menu", "Resign", "Resign", "Review")
    await tab.shows("Move 0 of 0")
    await expect(tab.page.get_by_text("Costliest moves")).to_have_count(0)
