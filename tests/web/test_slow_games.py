"""Games over days, as the page plays and lists them."""

import re

from playwright.async_api import expect

from starhop_protocol import requests
from tests.web.positions import next_move, reply
from tests.web.tab import PHONE, address

DAY = 86_400
SEEN_AGAIN = "document.dispatchEvent(new Event('visibilitychange'))"


async def test_a_room_over_days_is_left_and_starts_when_a_friend_sits(server, connect, browse):
    ann = await connect(server)
    tab = await browse(server.url, PHONE, twin=ann)
    await tab.press("Make a room for friends", "Over days")
    await tab.shows("You may close this page.")
    await tab.pick("Time for a move", "5 days")
    await ann.join(invite := tab.page.url)
    await ann.wait_for(lambda state: state.options.timer == 5 * DAY)
    await ann.__aexit__()
    await tab.press("Starhop")
    await tab.shows("1 free seat")

    friend = await browse(invite, PHONE)
    await friend.shows("Over days: 5 days a move")
    await friend.press("Take a seat")
    await friend.shows("Ann to move.")
    await expect(friend.page.locator("main")).not_to_contain_text("away")
    await tab.page.evaluate(SEEN_AGAIN)
    lead = tab.page.locator("main > :first-child")
    await expect(lead).to_contain_text(
        re.compile("My games.*Your turn(4 days, 23 hours|5 days) left")
    )


async def test_a_move_is_sent_only_when_confirmed(duel, browse):
    ann, bob = await duel(away="wait")
    tab = await browse(ann.state.invite, twin=ann)
    await tab.choose("n1", "can move")
    await tab.choose("m5", "step here")
    await tab.shows("Send n1-m5, or take it back?")
    await tab.press("Take back")

    await tab.page.mouse.move(*await tab.centre("n4"))
    await tab.page.mouse.down()
    await tab.page.mouse.move(*await tab.centre("m9"))
    await tab.page.mouse.up()
    await tab.shows("Send n4-m9, or take it back?")
    await tab.keys("Escape")

    await tab.enter("Type a move", "n2-m6")
    await tab.shows("Send n2-m6, or take it back?")
    await bob.request(requests.Sync())
    assert (bob.state.moves, bob.state.chain) == (0, [])
    await tab.press("Send move")
    await reply(bob)
    await tab.shows_board(await next_move(bob, 2))

    await tab.hole("n1", "can move").focus()
    await tab.keys("Enter")
    await tab.hole("m5", "step here").focus()
    await tab.keys("Enter")
    await tab.shows("Send n1-m5, or take it back?")
    await tab.keys("Enter")
    await next_move(bob, 3)


async def test_a_return_tells_what_was_missed_and_a_move_leads_on(server, connect, duel, browse):
    ann, bob = await duel(away="wait", timer=DAY)
    elsewhere = await connect(server, token=ann.token)
    await elsewhere.create(["human", "gentle"], away="wait")
    await elsewhere.start()
    await bob.request(requests.Say(text="Old news"))
    await ann.move("n1-m5")
    await ann.__aexit__()
    await bob.wait_for(lambda state: not state.seats[0].present)
    await bob.move("d1-e5")
    await bob.request(requests.GiveTime(seat=0))
    await bob.request(requests.Say(text="No hurry"))

    tab = await browse(server.url, PHONE, twin=ann)
    first = tab.page.locator(".lead li").first
    await expect(first).to_contain_text(re.compile("Bob.*New chat.*Last move d1-e5"))
    await first.get_by_role("img").click()
    await tab.shows("Bob gave you more time. Bob played d1-e5. Bob: No hurry")
    await tab.press("Chat 1")
    await expect(tab.page.locator(".chat .new")).to_have_text(["Bob No hurry"])

    await tab.press("+1 day for Bob")
    await bob.wait_for(lambda state: state.seats[1].extra == DAY)
    await tab.choose("n2", "can move")
    await tab.choose("m6", "step here")
    await tab.press("Send move")
    await tab.shows("Bob to move.")
    await tab.press("Next game")
    await expect(tab.page).to_have_url(address(elsewhere.state.invite))
    state = await bob.wait_for(lambda state: not state.seats[0].present)
    assert (state.phase, state.moves, state.seats[0].out) == ("playing", 3, None)


async def test_all_my_games_are_paged_and_a_refresh_keeps_the_pages(server, connect, browse):
    ann = await connect(server)
    for _ in range(21):
        await ann.create(["human", "human"], away="wait")
    tab = await browse(server.url, twin=ann)
    await tab.press("See all")
    await expect(tab.page).to_have_url(address(f"{server.url}/games"))
    rows = tab.page.get_by_role("listitem")
    await expect(rows).to_have_count(20)
    await tab.press("More")
    await expect(rows).to_have_count(21)
    await expect(tab.button("More")).to_have_count(0)

    await ann.create(["human", "gentle"], away="wait")
    await ann.start()
    await tab.page.evaluate(SEEN_AGAIN)
    await expect(rows).to_have_count(22)
    await expect(rows.first).to_contain_text("Your turn")
