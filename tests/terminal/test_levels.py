"""Choosing a level, being matched, and the step that follows a game."""

import pytest

from starhop_clients import Refused
from tests.support.players import lose_in_earnest
from tests.terminal.commander import commanding


def camper(ann):
    return ann.session.state.seats[1].kind


async def test_the_next_level_is_offered_after_a_game_and_then_holds(tmp_path, server):
    async with commanding(tmp_path, server, "Ann") as ann:
        await ann.types("new pace 0")
        await ann.types("new Gentle 3")
        assert camper(ann) == "gentle3"
        with pytest.raises(Refused, match="no other level"):
            await ann.types("level")
        await lose_in_earnest(ann.session.client)
        await ann.session.until()
        await ann.types("level")
        assert (camper(ann), ann.profile.alone.levels) == ("gentle2", ["gentle2"])

        await ann.types("new level Match me")
        await lose_in_earnest(ann.session.client)
        await ann.types("new game")
        assert (camper(ann), ann.profile.alone.levels) == ("gentle", ["match"])
