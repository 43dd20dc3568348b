"""What a chat app sees of an invite, and the limits on looking."""

import io
import signal

import pytest
from PIL import Image, ImageChops

from starhop_engine import Game, Rules
from starhop_protocol.views import PAINTS
from starhop_server.http.picture import png
from tests.support.previews import picture_at, tags_at
from tests.support.processes import Redis, fetch


async def test_an_invite_unfurls_as_its_room_stands_and_changes_nothing(server, wire):
    ann, ben = await wire(server, "<Ann>"), await wire(server, "Ben")
    setup = {"seats": ["human", "human"], "away": "wait", "timer": 3 * 86_400}
    room = (await ann.ok("create", **setup))["room"]
    link, before = f"{server.url}/r/{room}", await ann.state()
    lobby = tags_at(f"{link.lower()}).?from=chat")
    assert (lobby["og:title"], lobby["og:url"]) == ("<Ann> invites you to Chinese checkers", link)
    assert lobby["og:description"] == "1 seat is free. It is a slow game, with 3 days a move."
    opening = picture_at(lobby["og:image"])
    assert await ann.state() == before

    await ben.ok("join", room=room)
    await ann.ok("start")
    legal = await ann.ok("legal")
    await ann.ok("move", turn=legal["turn"], path=legal["paths"][0])
    playing = tags_at(link)
    assert playing["twitter:description"].startswith("It is Ben's turn.")
    assert playing["og:image"] != lobby["og:image"]
    assert picture_at(playing["og:image"]).tobytes() != opening.tobytes()


async def test_a_locked_room_shows_nothing(redis_server, wire):
    ann = await wire(redis_server)
    room = (await ann.ok("create", seats=["human", "human"], locked=True))["room"]
    assert fetch(f"{redis_server.url}/r/{room}")[::2] == fetch(redis_server.url)[::2]
    assert fetch(f"{redis_server.url}/r/{room}.png")[0] == 404


async def test_looking_counts_as_guessing_for_the_address_behind_the_proxy(serve, wire):
    server = serve(wrong_codes_a_minute=1, pictures_a_minute=1, proxies="127.0.0.1")
    ann = await wire(server)
    room = (await ann.ok("create", seats=["human", "gentle"]))["room"]
    await ann.ok("start")
    await ann.ok("resign")
    key = (await ann.ok("share", game=(await ann.state())["game"]))["link"][-32:]

    def seen(path, address="192.0.2.1"):
        status, headers, body = fetch(server.url + path, X_Forwarded_For=address)
        return status, {name: headers[name] for name in headers if name != "date"}, body

    assert [b"og:title" in seen(f"/r/{room}")[2] for _ in range(2)] == [True, True]
    wrong = seen("/r/ACD-EFH-JKM")
    assert seen(f"/r/{room}") == wrong
    assert seen(f"/r/{room}.png") == seen("/r/ACD-EFH-JKM.png")
    assert seen(f"/g/{key}") == seen(f"/g/{'0' * 32}")
    guesser = await wire(server, additional_headers={"X-Forwarded-For": "192.0.2.1"})
    assert await guesser.refusal("join", room=room) == "rate_limited"
    assert await guesser.refusal("shared_game", link=key) == "rate_limited"
    assert [seen(f"/g/{key}.txt", "192.0.2.2")[0] for _ in range(2)] == [200, 429]
    assert seen(f"/r/{room}.png", "192.0.2.2")[0] == 429


def test_an_invite_has_its_page_while_the_store_hangs(running, serve, tmp_path):
    redis = running(Redis(tmp_path))
    server = serve(redis=redis.url, store_timeout_seconds=600)
    redis.process.send_signal(signal.SIGSTOP)
    try:
        assert fetch(f"{server.url}/r/ACD-EFH-JKM")[::2] == fetch(server.url)[::2]
    finally:
        redis.kill()
    assert fetch(f"{server.url}/g/{'0' * 32}")[0] == 503


@pytest.mark.parametrize("board", ["star", "rhombus"])
def test_the_picture_has_the_first_seats_red_nearest_and_blue_across(board):
    game = Game.new(2, Rules(board=board))
    image = Image.open(io.BytesIO(png(game.layout, game.board, PAINTS, (300, 300))))
    red, _, blue = image.split()
    is_red, is_blue = (
        ImageChops.subtract(one, other, offset=-130).getbbox()
        for one, other in ((red, blue), (blue, red))
    )
    assert is_blue[3] < 150 < is_red[1]
