"""The level that follows a player's results."""

from random import Random
from statistics import mean

import pytest

from starhop_engine.campers import LEVELS
from starhop_protocol import replies, requests
from starhop_server.players.matching import RESULTS_READ, next_level
from starhop_server.players.results import Result
from tests.support.players import lose_in_earnest


def result(level, place, seats=2, moves=40, rules=None, **more):
    return Result("", 0, ["A"] * seats, rules or {}, level, 0, place, "finished", moves, 0, **more)


@pytest.mark.parametrize(
    ("games", "expected"),
    [
        ("", "gentle"),
        ("gentle:1", "gentle2"),
        ("gentle:2", "gentle"),
        ("gentle:1 gentle2:1", "steady"),
        ("gentle:1 gentle2:1 steady:2", "gentle3"),
        ("sharp:1", "sharp2"),
        ("ranger:1 ranger:1", "ranger"),
        ("ranger:2", "steady"),
        ("steady:1 gentle:1 ranger:2 people:1 unheard-of:1", "steady2"),
    ],
)
def test_a_win_leads_up_and_a_loss_down_unless_it_was_to_be_expected(games, expected):
    pairs = (game.split(":") for game in games.split())
    assert next_level([result(level, int(place)) for level, place in pairs]) == expected


@pytest.mark.parametrize(
    ("game", "expected"),
    [
        (result("steady", 2, seats=3), "steady"),
        (result("steady", 3, seats=3), "gentle3"),
        (result("steady", 2, seats=4, rules={"teams": True}), "gentle3"),
        (result("steady", 2, moves=1), "gentle"),
        (result("steady", 1, moves=10, stand_in_moves=30), "gentle"),
    ],
)
def test_only_first_and_last_move_it_and_only_in_a_game_that_was_played(game, expected):
    assert next_level([game]) == expected


@pytest.mark.parametrize("skill", [2, 6, 11])
def test_a_player_soon_wins_about_half(skill):
    dice, results = Random(skill), []
    for _game in range(210):
        level = next_level(results[-RESULTS_READ:])
        is_won = dice.random() < 1 / (1 + 3 ** (LEVELS.index(level) - skill))
        results.append(result(level, 1 if is_won else 2))
    assert 0.42 < mean(game.place == 1 for game in results[10:]) < 0.58


async def test_a_game_counts_as_soon_as_it_is_over(server, connect):
    ann = await connect(server)
    assert (await ann.request(requests.NextLevel(), replies.YourLevel)).level == "gentle"
    await ann.create(["human", " Gentle 3"], pace=0, first=0)
    await ann.start()
    await lose_in_earnest(ann)
    assert (await ann.request(requests.NextLevel(), replies.YourLevel)).level == "gentle2"
    assert list((await ann.request(requests.Stats(), replies.Statistics)).levels) == ["gentle3"]
