from starhop_engine import parse_path


async def test_a_finished_game_is_reviewed_move_by_move_and_a_live_one_is_not(server, table):
    ann, ben = await table(server)
    for turn, move in enumerate(["n1-m5", "d1-e5", "m5-n1"]):
        await (ann, ben)[turn % 2].ok("move", turn=turn, path=parse_path(move))
    assert await ann.refusal("review", move=0) == "wrong_phase"
    await ann.ok("resign")

    retreat = await ben.ok("review", move=2)
    assert (retreat["seat"], retreat["cost"] > 0, len(retreat["better"]) > 1) == (0, True, True)
    assert await ben.refusal("review", move=3) == "not_allowed"


async def test_a_lobby_has_no_record_and_says_why(server, wire):
    ann = await wire(server)
    await ann.ok("create", seats=["human", "human"])
    assert "not started" in (await ann.ask("record"))["message"]
