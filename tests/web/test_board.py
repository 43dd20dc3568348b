import re

import pytest
from playwright.async_api import expect

from starhop_engine import Rules, format_path, hole_name, parse_hole
from starhop_protocol.requests import History
from tests.web.positions import long_chain, next_move, play_until, reply
from tests.web.tab import PHONE


async def last_path(client):
    return tuple((await client.request(History())).moves[-1].path)


async def test_one_tap_starts_a_game_against_a_camper_who_answers(server, browse):
    tab = await browse(server.url, PHONE, reduced_motion="no-preference")
    await tab.press("Play against campers")
    await expect(tab.page).to_have_title(re.compile("Your turn"))
    await expect(tab.hole("n1")).to_have_accessible_name("n1, Guest's red star, can move")
    await tab.press("Hint")
    await tab.shows(re.compile(r"Try \w+-\w+, in pale blue\. \w"))
    hinted = await tab.page.locator(".note").inner_text()
    await tab.choose("n2" if "Try n4" in hinted else "n4")
    await expect(tab.page.locator(".trail.advice")).to_have_count(0)
    await tab.shows("A dot is a step")

    await tab.choose("n1")
    await tab.choose("m5", "step here")
    await expect(tab.page.locator(".moves li")).to_have_count(2)
    await expect(tab.page.get_by_role("log")).to_contain_text("You played n1-m5.")
    await tab.press("Undo")
    await tab.shows("You took your move back.")
    await expect(tab.page.locator(".moves li")).to_have_count(0)


async def test_new_game_alone_starts_another_at_once(server, browse):
    tab = await browse(server.url, PHONE)
    await tab.press("3", "Play against campers")
    await tab.shows("Your turn")
    first = tab.page.url
    await tab.press("Menu", "New game")
    await tab.page.wait_for_url(lambda url: url != first and "/r/" in url)
    await tab.shows("Your turn")
    await expect(tab.page.locator(".race li")).to_have_count(3)


async def test_the_board_says_why_not(duel, browse):
    ann, _ = await duel()
    tab = await browse(ann.state.invite, twin=ann)
    await tab.shows("Your turn")
    for holes, why in [
        (["q1"], ann.game.why_stuck(parse_hole("q1"))),
        (["d1"], "The marble on d1 is not yours to move."),
        (["n1", "k5"], "n1 and k5 are not in a straight line."),
    ]:
        for hole in holes:
            await tab.choose(hole)
        await tab.shows(why)
    assert ann.state.moves == 0


async def test_a_chain_goes_back_and_ends_where_you_say(duel, browse):
    ann, bob = await duel()
    path = await play_until(lambda game: long_chain(game, 3), ann, bob)
    moves = ann.state.moves
    tab = await browse(ann.state.invite, twin=ann)

    async def hop(count):
        await tab.choose(path[0], "can move")
        for hole in path[1 : count + 1]:
            await tab.choose(hole, "hop here")
        await bob.wait_for(lambda state: state.chain == list(path[: count + 1]))

    await hop(1)
    await tab.press("Undo")
    assert (await bob.wait_for(lambda state: not state.chain)).moves == moves
    await hop(2)
    await tab.choose(path[1], "go back here")
    await tab.hole(path[1], "picked up").press("Enter")  # A tap so soon would be a double tap.
    await next_move(bob, moves + 1)
    assert await last_path(bob) == path[:2]


async def test_a_near_miss_snaps_and_a_pinch_or_a_scroll_moves_nothing(duel, browse):
    ann, bob = await duel()
    tab = await browse(ann.state.invite, PHONE, twin=ann)
    await tab.choose("n1", "can move")
    await expect(tab.hole("m6", "step here")).to_be_visible()
    (x, y), (other_x, _) = await tab.centre("m5"), await tab.centre("m6")
    await tab.page.touchscreen.tap(x - (other_x - x) * 0.7, y)  # Nearer to m4, which is no target.
    await next_move(bob, 1)
    assert format_path(await last_path(bob)) == "n1-m5"

    await reply(bob)
    await tab.choose("n4", "can move")
    await expect(tab.hole("m8", "step here")).to_be_visible()
    screen = await tab.page.context.new_cdp_session(tab.page)
    for fingers in ([(0, -1)], [(-1, 0), (1, 0)]):
        x, y = await tab.centre("m8")
        for kind, reach in [("touchStart", 2), ("touchMove", 30), ("touchMove", 60)]:
            points = [{"x": x + dx * reach, "y": y + dy * reach} for dx, dy in fingers]
            await screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        await screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    await tab.keys("Escape")
    await expect(tab.hole("n4", "can move")).to_be_visible()
    await expect(tab.page.locator(".moves li")).to_have_count(2)


async def test_the_keyboard_alone_plays(server, browse):
    tab = await browse(server.url)
    await tab.button("Play against campers").press("Enter")
    await expect(
        tab.hole("n2", "can move").and_(tab.page.locator(":focus-visible"))
    ).to_be_visible()

    await tab.keys("ArrowLeft", "Enter")
    await expect(tab.hole("n1", "picked up")).to_be_focused()
    await tab.keys("Escape", "ArrowRight", "Space", "ArrowUp", "Enter")
    await expect(tab.page.locator(".moves li").first).to_contain_text("n2-m6")
    await expect(tab.page.locator(".focused")).to_have_text("m6")
    await expect(tab.hole("m6", "can move")).to_be_focused()

    await tab.keys("u")
    await tab.shows("You took your move back.")
    await tab.keys("h")
    await tab.shows("Try ")
    await tab.keys("?")
    await tab.shows("Race across")
    await tab.keys("Escape")
    await tab.page.keyboard.type("N4 \u2013 m9 \n")
    await expect(tab.page.locator(".moves li").first).to_contain_text("n4-m9")


async def test_e_ends_a_chain_and_a_typed_chain_needs_only_its_ends(duel, browse):
    ann, bob = await duel()
    path = await play_until(long_chain, ann, bob)
    moves = ann.state.moves
    tab = await browse(ann.state.invite, twin=ann)
    for hole, offer in [(path[0], "can move"), (path[1], "hop here")]:
        await tab.hole(hole, offer).press("Enter")
    await tab.shows("Hop again or end turn")
    await tab.keys("e")
    await next_move(bob, moves + 1)
    assert await last_path(bob) == path[:2]

    await reply(bob)
    await next_move(ann, moves + 2)
    path = await play_until(long_chain, ann, bob)
    moves = ann.state.moves
    await tab.shows_board(ann.state)
    await tab.enter("Type a move", f"{hole_name(path[0])} to {hole_name(path[-1])}")
    await next_move(bob, moves + 1)
    assert len(await last_path(bob)) == len(path)


@pytest.mark.parametrize("rules", [Rules(), Rules(board="diamond")], ids=["star", "diamond"])
async def test_your_point_is_at_the_bottom_and_arrows_reach_every_hole(
    server, connect, browse, rules
):
    ann = await connect(server)
    await ann.create(["gentle", "human", "gentle"], rules, first=1)
    await ann.start()
    tab = await browse(ann.state.invite, twin=ann)
    await tab.shows("Your turn")
    own = next(colour for colour in ann.state.layout.colours if colour.seat == 1)
    (x, top), (_, bottom) = await tab.centre(own.tip), await tab.centre(120 - own.tip)
    assert x == pytest.approx((await tab.centre(120 - own.tip))[0], abs=1)
    assert bottom > top

    reached = await tab.page.evaluate("""() => {
        const seen = new Set([document.querySelector('[data-hole][tabindex="0"]')]);
        for (const hole of seen) {
            for (const key of ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"]) {
                hole.focus();
                hole.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
                seen.add(document.activeElement);
            }
        }
        return [...seen].map((hole) => Number(hole.dataset.hole));
    }""")
    assert sorted(reached) == ann.state.layout.holes


@pytest.mark.parametrize(
    "rules",
    [
        Rules(capture=True, super_hops=True, sets=2),
        Rules(super_hops=True, anti_blocking=True, marbles=15, board="rhombus"),
    ],
    ids=["capture", "rhombus"],
)
async def test_the_holes_on_offer_are_those_that_the_engine_allows(duel, browse, rules):
    ann, bob = await duel(rules)
    tab = await browse(ann.state.invite, twin=ann)
    for _ in range(3):
        path = await play_until(long_chain, ann, bob)
        game, moves = ann.game, ann.state.moves
        await tab.shows_board(ann.state)
        await tab.choose(path[0], "can move")
        ends = {move[-1] for move in game.legal_moves() if move[0] == path[0]}
        assert await offered(tab, path[0], "here") == ends
        await tab.choose(path[1], "hop here")
        hops = {chain[-1] for chain in game.continuations(path[:2]) if len(chain) == 3}
        assert await offered(tab, path[1], "hop here") == hops
        await tab.press("End turn")
        await next_move(bob, moves + 1)
        await reply(bob)
        await next_move(ann, moves + 2)


async def offered(tab, held, offer):
    await expect(tab.hole(held, "picked up")).to_be_visible()
    holes = tab.page.locator(f'[aria-label$="{offer}"]')
    return set(await holes.evaluate_all("holes => holes.map(hole => Number(hole.dataset.hole))"))
