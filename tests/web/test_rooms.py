import re

from playwright.async_api import expect

from starhop_protocol import requests
from tests.web.positions import next_move, reply
from tests.web.tab import PHONE, address

HOSTILE = "<img src=x onerror=alert(1)>[b]\u202eWWWWWW"


async def test_a_wrong_link_says_so_and_offers_a_new_game(server, browse):
    tab = await browse(f"{server.url}/r/ACD-EFH-JKM", PHONE)
    await tab.shows("This link is wrong, or has expired")
    await tab.press("Go to the front page")
    await tab.enter("Room code or link", "nonsense")
    await tab.shows("That is not a room code.")
    await tab.press("Play against campers")
    await tab.shows("Your turn")


async def test_the_host_sets_the_table_and_two_people_share_the_device(server, connect, browse):
    ann = await connect(server)
    tab = await browse(server.url, twin=ann)
    await tab.press("Make a room for friends", "Now")
    await tab.shows("Invite friends")
    await ann.join(tab.page.url)
    levels = tab.page.get_by_role("combobox", name="Spare campers").locator("option")
    names = [re.sub(r"\d", r" \g<0>", level.capitalize()) for level in ann.levels]
    await expect(levels).to_have_text(names)

    await expect(tab.switch("Allow hints")).not_to_be_checked()
    assert ann.state.options.away == "ask"
    await tab.switch("Anti-blocking").click()
    await tab.switch("Teams").click()
    await tab.shows("That is played with 4 seats. Anti-blocking does not go with that")
    await expect(tab.switch("Anti-blocking")).not_to_be_checked()
    await tab.pick("Seat 4", "Sharp")
    await tab.pick("Turn timer", "5 minutes")
    await tab.pick("If someone is away", "A camper plays")
    await tab.switch("Lock the room").click()
    await tab.press("purple cross", "Share this device")
    await tab.enter("Their name", "Kit")
    await tab.press("Start the game")

    state = await ann.wait_for(lambda state: state.phase == "playing")
    assert [seat.kind for seat in state.seats] == ["human", "human", "gentle", "sharp"]
    assert (state.options.away, state.options.locked) == ("camper", True)
    assert (state.rules["teams"], state.paints[0], state.yours) == (True, "purple", [0, 1])
    await tab.shows("Your turn, Ann")
    await tab.shows("Opposite seats are partners.")
    await expect(tab.page.get_by_role("timer")).to_have_text(re.compile(r"^[345]:\d\d$"))
    await expect(tab.button("Hint")).to_be_disabled()
    await tab.enter("Type a move", "n1-m5")
    await tab.shows("Your turn, Kit")


async def test_the_invite_is_copied_over_plain_http_and_holds_no_token(duel, browse):
    ann, _ = await duel()
    tab = await browse(ann.state.invite, twin=ann)
    await tab.press("Invite", "Copy invite")
    await tab.shows("Invite copied.")
    await tab.press("Close")
    await tab.field("Type a move").press("ControlOrMeta+v")
    await expect(tab.field("Type a move")).to_have_value(tab.page.url)
    assert tab.page.url.endswith(f"/r/{ann.state.room}")


async def test_a_late_friend_watches_and_takes_a_campers_seat(server, connect, browse):
    ann = await connect(server)
    await ann.create(["human", "gentle"], listed=True)
    await ann.start()
    tab = await browse(server.url, PHONE)
    await tab.field("Your name").fill("Lee")
    await tab.shows(ann.state.room)  # Among the open rooms.
    await tab.enter("Room code or link", ann.state.room.lower().replace("-", " "))
    await tab.shows("Every seat is taken.")
    await tab.press("Watch")
    await tab.shows("You are watching.")
    await tab.page.reload()

    camper = ann.state.seats[1].name
    await tab.press("Menu", f"Ask for {camper}'s seat")
    state = await ann.wait_for(lambda state: state.proposals)
    await ann.request(requests.Answer(proposal=state.proposals[0].proposal, yes=True))
    await tab.shows(f"You take over from {camper}.")
    await ann.move("n1-m5")
    await tab.shows("Your turn")

    await tab.press("Menu", "Leave the room", "Leave")
    await tab.shows("Play against campers")
    assert (await ann.wait_for(lambda state: state.phase == "over")).places == [1, 2]


async def test_an_undo_among_people_needs_consent(duel, browse):
    ann, bob = await duel()
    await ann.move("n1-m5")
    await reply(bob)
    tab = await browse(ann.state.invite, twin=ann)
    await bob.request(requests.Undo(turn=bob.state.turn))
    await tab.shows("Bob asks to take a move back.")
    await tab.keys("n")
    await tab.shows("You declined Bob's request.")
    await bob.request(requests.Undo(turn=bob.state.turn))
    await tab.press("Agree")
    await tab.shows_board(await next_move(bob, 1))


async def test_typing_a_move_in_row_h_or_n_asks_no_hint_and_declines_nothing(duel, browse):
    ann, bob = await duel()
    await ann.move("n1-m5")
    await reply(bob)
    await bob.request(requests.Undo(turn=bob.state.turn))
    tab = await browse(ann.state.invite, twin=ann, prepare=lambda page: page.clock.install(time=0))
    await expect(tab.hole("n2", "can move")).to_be_visible()
    await tab.page.clock.pause_at(600)  # However slow this machine, each digit is in time.
    for start in ("h5", "n2"):
        await tab.keys(*start)
        await expect(tab.field("Type a move")).to_have_value(start)
        await tab.keys("Escape")
        await tab.page.clock.run_for(1000)
    await tab.keys("y")
    await tab.shows("Bob took a move back.")
    assert (await next_move(bob, 1)).seats[0].hints == 0


async def test_my_games_takes_the_name_just_typed_and_no_unread_chat_along(
    server, connect, duel, browse
):
    ann, bob = await duel()
    elsewhere = await connect(server, token=ann.token)
    await elsewhere.create(["human", "gentle"])
    await elsewhere.start()
    tab = await browse(ann.state.invite, twin=ann)
    await tab.shows("Your turn")
    await bob.request(requests.Say(text="Hello"))
    await expect(tab.button("Chat 1")).to_be_visible()

    await tab.press("Starhop")
    await tab.field("Your name").fill("Nan")
    row = tab.page.get_by_role("listitem").filter(has_text=elsewhere.state.room)
    await row.get_by_role("button", name="Resume").click()
    await expect(tab.hole("n1")).to_have_accessible_name("n1, Nan's red star, can move")
    await expect(tab.button("Chat")).to_be_visible()


async def test_hostile_names_and_chat_stay_text_and_can_be_muted(server, connect, browse):
    ann, eve = await connect(server), await connect(server, HOSTILE)
    await ann.create(["human", "human"])
    await eve.join(ann.state.room)
    tab = await browse(ann.state.invite, PHONE, twin=ann)
    await tab.press("Start the game")
    await tab.shows("Your turn")
    await eve.request(requests.Say(text="<script>alert(1)</script>" + "W" * 400))
    await tab.press("Chat 1")
    await expect(tab.page.locator(".chat")).to_contain_text(HOSTILE.replace("\u202e", ""))
    await expect(tab.page.locator(".chat")).to_contain_text("<script>alert(1)</script>")
    await expect(tab.page.locator("img[src=x], body script")).to_have_count(0)
    assert await tab.overflowing() == []

    await tab.press("People 2", "Mute", "Chat")
    await tab.enter("Say something", "Peace at last")
    await expect(tab.page.locator(".chat li")).to_have_text(["Ann Peace at last"])
    await tab.press("People 2", "Mute for all")
    await eve.wait_for(lambda state: any(person.muted for person in state.people))
    await tab.press("Make host")
    await eve.wait_for(lambda state: state.host == eve.player)


async def test_a_friend_at_a_full_lobby_waits_and_the_host_makes_room(server, connect, browse):
    ann, bob = await connect(server), await connect(server, "Bob")
    await ann.create(["human", "human"])
    await bob.join(ann.state.room)
    host = await browse(ann.state.invite, PHONE, twin=ann)
    friend = await browse(ann.state.invite, PHONE)
    await friend.field("Your name").fill("Cy")
    await friend.press("Wait for a seat")
    await friend.shows("You will get the next free one.")
    await friend.page.reload()
    await friend.shows("You will get the next free one.")

    await host.press("Start the game")
    await host.shows("Start without them")
    await host.press("Cancel", "Make it 3 seats")
    await bob.wait_for(lambda state: [s.name for s in state.seats] == ["Ann", "Bob", "Cy"])
    await expect(friend.button("Stand up")).to_be_visible()


async def test_the_owner_of_a_shared_device_sits_down_again(server, connect, browse):
    ann = await connect(server)
    await ann.create(["human"] * 3)
    await ann.request(requests.AddGuest(name="Kit", seat=1))
    tab = await browse(ann.state.invite, PHONE, twin=ann)
    await tab.press("Stand up")
    rows = tab.page.locator(".seats li .grow")
    await expect(rows.first).to_contain_text("Free seat")
    await expect(rows.nth(1)).not_to_contain_text("host")
    await tab.press("Sit here")
    await expect(rows.first).to_contain_text(re.compile("Ann.*you · host"))
    assert [seat.name for seat in ann.state.seats][1] == "Kit"


async def test_an_invite_is_found_in_whatever_it_was_sent_with(server, connect, browse):
    ann = await connect(server)
    await ann.create(["human", "human"])
    tab = await browse(f"{server.url}/nonsense", missing=True)
    await tab.press("Go to the front page")
    await tab.enter("Room code or link", f"{'So! ' * 80}Join me at “{ann.state.invite}” tonight")
    await tab.shows("Ann invites you")
    await tab.page.goto(address(f"{ann.state.invite}”。"))
    await tab.press("Take a seat")
    await tab.shows("Waiting for Ann to start.")
    await expect(tab.page).to_have_url(address(ann.state.invite))


async def test_someone_unseated_or_removed_is_told_so(server, connect, browse):
    host, ann = await connect(server, "Hal"), await connect(server)
    await host.create(["human", "human"])
    tab = await browse(host.state.invite, twin=ann)
    await tab.shows("Waiting for Hal to start.")
    await host.request(requests.Vacate(seat=1))
    await tab.shows("Hal freed your seat")
    await tab.press("Settings")
    await tab.shows("Animation")
    await tab.page.reload()
    await tab.press("Close")
    await tab.shows("You are watching.")
    await host.request(requests.Remove(player=ann.player))
    await tab.shows("Hal removed you from the room.")
    await tab.page.reload()
    await tab.shows("The host has removed you from this room.")
