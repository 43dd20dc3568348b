import asyncio
import shutil
from pathlib import Path

from starhop_protocol.requests import Resign
from tests.support.needs import need
from tests.web.node import node
from tests.web.positions import next_move

GAME = Path(__file__).with_name("firefox_game.js")
PUPPETEER = Path(__file__).parents[2] / "node_modules/puppeteer-core"


async def test_a_short_game_in_firefox(server, connect):
    firefox = shutil.which("firefox-esr") or shutil.which("firefox")
    need(firefox, "This test needs Firefox. On Debian: apt-get install firefox-esr")
    need(PUPPETEER.exists(), "This test needs Puppeteer. Run: npm install")
    ann = await connect(server)
    await ann.create(["human", "human"], first=1)

    async def play_ann():
        await ann.wait_for(lambda state: state.seats[1].name == "Fay")
        await ann.start()
        await next_move(ann, 1)
        await ann.move("n1-m5")
        await next_move(ann, 3)
        await ann.request(Resign())

    async with asyncio.TaskGroup() as tasks:
        tasks.create_task(play_ann())
        assert await asyncio.to_thread(node, GAME, firefox, ann.state.invite) == ""
    assert (ann.state.places, ann.state.moves) == ([2, 1], 3)
