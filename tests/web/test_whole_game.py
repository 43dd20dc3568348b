import asyncio
import re
from functools import partial

from playwright.async_api import expect

from starhop_engine import format_path, read_record
from starhop_protocol.requests import Rematch
from tests.support.players import eager
from tests.web.positions import long_chain, next_move
from tests.web.tab import PHONE


async def test_a_phone_a_desktop_and_a_python_client_finish_a_game(server, connect, browse):
    desktop = await browse(server.url)
    await desktop.field("Your name").fill("Ann")
    await desktop.press("3", "Make a room for friends", "Now")
    await desktop.shows("Invite friends")
    phone = await browse(desktop.page.url, PHONE)
    await phone.enter("Your name", "Bob")
    await phone.shows("Waiting for Ann to start.")
    cat = await connect(server, "Cat")
    await cat.join(desktop.page.url)
    await desktop.press("Start the game")
    assert not await phone.page.evaluate("isSecureContext")

    tabs, played = [desktop, phone], []

    async def tap(path):
        seat = cat.state.to_move
        await (play(tabs[seat], cat.game, path) if seat < len(tabs) else cat.move(path))

    async def turn(make, path):
        await make(path)
        played.append(path)
        await next_move(cat, len(played))

    await cat.wait_for(lambda state: state.phase == "playing")
    while not (chain := cat.state.to_move == 1 and long_chain(cat.game)):
        await turn(tap, eager(cat.game))
    await turn(partial(hop_through_a_reload, phone, desktop, cat), chain)

    # Tapping is slow, so in most rounds the pages only follow, while their twins move for them.
    twins = [
        await connect(server, "Ann", token=await desktop.key()),
        await connect(server, "Bob", token=await phone.key()),
    ]
    for twin in twins:
        await twin.join(cat.state.room)
    while (seat := cat.state.to_move) is not None:
        path = eager(cat.game)
        is_tapped = len(played) // 3 % 10 == 0 or cat.game.play(path).is_over
        send = partial([*twins, cat][seat].move, turn=cat.state.turn)
        await turn(tap if is_tapped else send, path)

    state = cat.state
    winner = state.places.index(1)
    for seat, tab in enumerate(tabs):
        await tab.shows("You win!" if seat == winner else f"{state.seats[winner].name} wins!")
        await tab.shows_board(state)
        await expect(tab.page.locator(".moves li")).to_have_count(len(played))

    async with desktop.page.expect_download() as download:
        await desktop.press("Export")
    text = await asyncio.to_thread((await (await download.value).path()).read_text)
    assert list(read_record(text).games()[-1].board) == state.board

    await phone.press("Replay", "Last move")
    await phone.shows(f"Move {len(played)} of {len(played)}")
    await phone.press("First move", "Next move")
    await phone.shows(f"Ann played {format_path(played[0])}.")
    await expect(phone.page.locator(".chart polyline")).to_have_count(3)
    await phone.press("Back")

    await desktop.press("Menu", "Statistics")
    await expect(desktop.page.get_by_role("row", name="3 seats 1")).to_be_visible()
    await desktop.press("Close", "Rematch")
    await phone.press("Agree")
    await desktop.shows("Waiting for Cat.")
    await cat.request(Rematch())
    await phone.shows("Your turn")


async def play(tab, game, path):
    await tab.choose(path[0], "can move")
    await tab.choose(path[-1], "here")
    is_first_hop = len(path) == 2 and path in game.continuations(path[:1])
    if is_first_hop and game.next_hops(path):
        await tab.press("End turn")


async def hop_through_a_reload(phone, desktop, cat, path):
    await phone.choose(path[0], "can move")
    await phone.choose(path[1], "hop here")
    await cat.wait_for(lambda state: state.chain == list(path[:2]))
    await expect(desktop.hole(path[1])).to_have_accessible_name(re.compile("Bob's"))
    await phone.page.reload()
    await phone.shows("Hop again or end turn")
    await expect(phone.hole(path[1], "picked up")).to_be_visible()
    could_go_on = len(path) == 3 and cat.game.next_hops(path)
    await phone.choose(path[-1], "here")
    if could_go_on:
        await phone.press("End turn")
