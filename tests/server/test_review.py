from starhop_engine import Game, parse_path
from starhop_engine.campers import assess
from tests.support.processes import children_of

# Ann's second move takes her first one back.
MOVES = ["o1-m7", "d1-e5", "m7-o1"]


async def play(players, moves):
    for turn, move in enumerate(moves):
        await players[turn % 2].ok("move", turn=turn, path=parse_path(move))


async def test_a_finished_game_is_reviewed_move_by_move_and_a_live_one_is_not(server, table):
    ann, ben = await table(server)
    await play((ann, ben), MOVES)
    assert await ann.refusal("review", move=0) == "wrong_phase"
    await ann.ok("resign")

    retreat = await ben.ok("review", move=2)
    expected = assess(Game.new().play(MOVES[0]).play(MOVES[1]), parse_path(MOVES[2]))
    assert (retreat["cost"], tuple(retreat["better"])) == (expected.cost, expected.better)
    assert (retreat["seat"], retreat["reason"], retreat["unit"]) == (0, "retreat", "moves")
    assert (retreat["text"], retreat["highlights"]) == ("This goes 2 steps backwards.", None)
    assert await ben.refusal("review", move=3) == "not_allowed"

    first = await ben.ok("review", move=0)
    assert (first["following"], first["highlights"]) == ([], None)
    last = await ben.ok("review", move=1, onward=True)
    assert [verdict["cost"] for verdict in last["following"]] == [expected.cost]
    assert last["highlights"]["turning_point"] == 2


async def test_a_review_is_stored_so_another_server_gives_it_without_thinking(
    server, beside, table, wire
):
    ann, ben = await table(server)
    await play((ann, ben), MOVES)
    await ann.ok("resign")
    game = (await ann.ok("games"))["finished"][0]["game"]
    for move in range(len(MOVES)):
        await ann.ok("review", move=move)
    whole = await ann.ok("review", move=0, onward=True)

    other = beside()
    again = await (await wire(other, "Ben", ben.token)).ok("review", game=game, move=0, onward=True)
    assert (again | {"id": whole["id"]}, len(again["following"])) == (whole, 2)
    assert not children_of(other.process.pid)
    assert await (await wire(other, "Cat")).refusal("review", game=game, move=0) == "not_allowed"


async def test_under_capture_the_unit_is_marbles(redis_server, table):
    ann, _ = await table(redis_server, rules={"capture": True})
    await ann.ok("move", turn=0, path=parse_path("n1-m5"))
    await ann.ok("resign")
    assert (await ann.ok("review", move=0))["unit"] == "marbles"


async def test_a_lobby_has_no_record_and_says_why(server, wire):
    ann = await wire(server)
    await ann.ok("create", seats=["human", "human"])
    assert "not started" in (await ann.ask("record"))["message"]
