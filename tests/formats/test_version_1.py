"""What version 1 stored. Every release must open these samples, so never regenerate them.

Ann, her guest Kit and Ben finished one game and are in a rematch. The server was killed with Ann in
mid-chain and Ben asking to undo. Cat was watching, muted.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import msgpack
import pytest

from starhop_engine import Resignation, format_path, read_record
from starhop_protocol import requests
from starhop_server.rooms import formats
from tests.support.processes import Redis

SAMPLES = Path(__file__).parent / "v1"
PLAYERS = json.loads((SAMPLES / "players.json").read_text())


@pytest.fixture(params=["embedded", "redis"])
def old_server(request, running, serve, tmp_path):
    if request.param == "embedded":
        with closing(sqlite3.connect(tmp_path / "starhop.sqlite3")) as db:
            db.executescript((SAMPLES / "embedded.sql").read_text())
        return serve(redis=None)
    redis = running(Redis(tmp_path))
    for key, held in json.loads((SAMPLES / "redis.json").read_text()).items():
        for field, value in held.get("hash", {}).items():
            redis.client.hset(key, field, bytes.fromhex(value))
        for value in held.get("list", []):
            redis.client.rpush(key, bytes.fromhex(value))
        for member, score in held.get("zset", {}).items():
            redis.client.zadd(key, {member: score})
    return serve(redis=redis.url)


async def test_a_stored_evening_opens_whole_and_goes_on(old_server, connect):
    ann = await connect(old_server, token=PLAYERS["keys"]["Ann"])
    games = await ann.request(requests.Games())
    assert [card.room for card in games.unfinished] == [PLAYERS["room"]]
    replay = await ann.request(requests.Record(game=games.finished[0].game))
    assert (replay.text, replay.moves[0].by) == ((SAMPLES / "record.txt").read_text(), None)
    game = games.finished[0].game
    verdicts = [await ann.request(requests.Review(game=game, move=move)) for move in (0, 1)]
    assert [(bool(v.text), bool(v.highlights)) for v in verdicts] == [(True, False), (True, True)]
    assert (await ann.request(requests.Stats())).levels["people"].won == 1

    state = await ann.join(PLAYERS["room"])
    assert ([seat.name for seat in state.seats], state.yours) == (["Ann", "Ben", "Kit"], [0, 2])
    assert (state.rules["super_hops"], state.options.timer, state.paints[2]) == (
        True,
        3600,
        "purple",
    )
    assert (format_path(state.chain), state.turn) == ("o1-m5", 7)
    past = await ann.request(requests.History())
    assert [format_path(move.path) for move in past.moves] == ["h1-h2", "e10-e9"]
    assert [said.text for said in past.chat] == ["Oops"]
    assert (await ann.request(requests.Rooms())).rooms[0].host == "Ann"

    await ann.request(requests.Answer(proposal=state.proposals[0].proposal, yes=True))
    assert (ann.state.moves, ann.state.to_move) == (0, 1)


def test_a_stored_record_opens_whole():
    record = read_record((SAMPLES / "record.txt").read_bytes())
    assert (record.names, record.date) == (("Ann", "Ben", "Kit"), "2026.12.25")
    assert record.entries[2:] == (Resignation(2), Resignation(1))
    assert record.games()[-1].places == (1, 2, 3)


def test_a_later_version_is_told_apart_from_damage():
    with pytest.raises(formats.TooNew):
        formats.load_room(msgpack.packb([formats.NEWEST_VERSION + 1, "anything"]))
