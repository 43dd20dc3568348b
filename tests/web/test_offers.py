"""The page and the terminal offer the same moves: those of tests/cases/offers.json."""

import json
from pathlib import Path

import msgspec
import pytest

from starhop_clients.terminal.move_builder import MoveBuilder
from starhop_engine import Game, IllegalMove, Rules, hole_name, parse_hole
from starhop_server.views.games import legal_moves
from tests.web.node import UNIT, node

CASES = json.loads((Path(__file__).parents[1] / "cases/offers.json").read_text())["cases"]
KINDS = ["movable", "step", "hop", "far"]
HOLES = range(121)

each_case = pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])


def position(case):
    marbles = {int(colour): holes for colour, holes in case["marbles"].items()}
    game = Game.new(2, Rules(**case.get("rules", {})), marbles=marbles)
    return game, tuple(parse_hole(name) for name in case["chain"].split("-") if name)


def outcome(path, ends_turn):
    return {"move" if ends_turn else "chain": "-".join(map(hole_name, path))}


def in_the_terminal(case):
    """The kind of each hole on offer, and what choosing each hole does."""
    builder = MoveBuilder(*position(case))
    choices = {}
    for hole in HOLES:
        try:
            choices[hole_name(hole)] = outcome(*builder.choose(hole))
        except IllegalMove:
            choices[hole_name(hole)] = None
    kinds = {hole_name(hole): kind for hole, (kind, _) in builder.targets.items()}
    if len(builder.chain) < 2:
        kinds |= {hole_name(h): "movable" for h in builder.movable if h not in builder.chain}
    return kinds, choices


@pytest.fixture(scope="session")
def on_the_page():
    """The same, from the server's `legal`."""
    asked = [
        {"legal": legal_moves(game, 0), "board": list(game.board), "chain": chain}
        for game, chain in map(position, CASES)
    ]
    answers = json.loads(node(UNIT / "offers_of.js", stdin=msgspec.json.encode(asked).decode()))

    def look_up(case):
        answer = answers[CASES.index(case)]
        kinds = {hole_name(hole): kind for hole, kind in answer["offers"] if kind in KINDS}
        return kinds, {
            hole_name(hole): choice and outcome(choice["path"], choice["endsTurn"])
            for hole, choice in enumerate(answer["choices"])
        }

    return look_up


@each_case
def test_the_terminal_offers_what_the_case_says(case):
    kinds, choices = in_the_terminal(case)
    assert kinds == {hole: kind for kind, holes in case["offers"].items() for hole in holes.split()}
    assert {hole: choices[hole] for hole in case["choices"]} == case["choices"]


@each_case
def test_the_page_agrees_with_the_terminal_on_every_hole(case, on_the_page):
    assert on_the_page(case) == in_the_terminal(case)
