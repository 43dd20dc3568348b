from starhop_protocol import requests
from tests.web.positions import next_move


async def test_a_host_runs_an_evening_from_the_page(server, connect, browse):
    ann, bob = await connect(server, "Ann"), await connect(server, "Bob")
    await ann.create(["human", "human", "human"], pace=60_000)
    tab = await browse(ann.state.invite, twin=ann)
    await bob.join(ann.state.room)
    await tab.press("Unseat", "Sit here")
    await ann.wait_for(lambda state: [seat.name for seat in state.seats] == [None, "Ann", None])
    await bob.request(requests.Sit(seat=2))
    await ann.request(requests.Configure(first=1))
    await tab.press("Start the game")

    await ann.wait_for(lambda state: state.to_move == 1)
    marble, end = ann.game.legal_moves()[0]
    await tab.hole(marble, "can move").drag_to(tab.hole(end), force=True)
    await next_move(ann, 1)
    await tab.shows("Bob to move")
    await tab.keys("u")
    await bob.wait_for(lambda state: state.proposals)
    await tab.shows("Withdraw")
    await tab.keys("w")
    await bob.wait_for(lambda state: not state.proposals)
    await tab.keys("t")
    await tab.page.keyboard.type("Back soon?\n")
    await tab.shows("Back soon?")

    await bob.request(requests.Resign())
    await tab.shows("Bob resigned.")
    await tab.press("Menu", "Resign", "Resign", "Menu", "Change the table")
    await ann.wait_for(lambda state: state.phase == "lobby")
    await tab.press("People 2", "Remove", "Remove")
    await bob.wait_for(lambda state: not state.member)
