import subprocess
import sys

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from starhop_engine import Rules, SetupError, parse_path
from starhop_engine.campers import choose_move
from starhop_engine.environment import env

TABLES = [(2, Rules()), (3, Rules()), (4, Rules()), (6, Rules())]
VARIANTS = [(3, Rules(board="diamond")), (2, Rules(sets=3)), (4, Rules(capture=True, teams=True))]


def legal_actions(table, agent):
    return np.flatnonzero(table.observe(agent)["action_mask"]).tolist()


# It gives this advice about any observation with a mask, except in PettingZoo's own games.
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy array")
@pytest.mark.filterwarnings("ignore:Observation space for each agent probably should be")
@pytest.mark.parametrize(("seats", "rules"), TABLES + VARIANTS)
def test_it_passes_pettingzoos_own_tests(seats, rules):
    api_test(env(seats, rules), num_cycles=100)
    seed_test(lambda: env(seats, rules), num_cycles=20)


@pytest.mark.parametrize(("seats", "rules"), TABLES + VARIANTS)
def test_every_seat_sees_its_opening_as_seat_0_does(seats, rules):
    table, views = env(seats, rules), []
    for seat, agent in enumerate(table.possible_agents):
        table.reset(options={"first": seat})
        actions = legal_actions(table, agent)
        assert sorted(map(table.path_of, actions)) == sorted(table.game.legal_moves())
        assert not legal_actions(table, table.possible_agents[seat - 1])
        views.append((table.observe(agent)["observation"][:, 0].tolist(), actions))
    assert views == [views[0]] * seats


@pytest.mark.parametrize(
    ("seats", "rules", "by_place"),
    [(3, Rules(play_on=True), {1: 1, 2: 0, 3: -1}), (4, Rules(teams=True), {1: 1, 2: -1})],
)
def test_the_end_rewards_each_place(seats, rules, by_place):
    table, rewards = env(seats, rules), {}
    table.reset()
    for agent in table.agent_iter():
        _, rewards[agent], is_over, _, _ = table.last(observe=False)
        table.step(None if is_over else table.action_of(choose_move(table.game, "beginner")))
    assert [rewards[a] for a in table.possible_agents] == [by_place[p] for p in table.game.places]


def test_a_seat_that_cannot_move_has_only_the_pass():
    table = env()
    table.reset(options={"marbles": {0: "q1", 3: "p1 p2 o1 o3"}})
    assert legal_actions(table, "player_0") == [121 * 121]
    table.step(121 * 121)
    assert table.agent_selection == "player_1"


def test_a_masked_action_is_refused_and_changes_nothing():
    table = env(render_mode="ansi")
    table.reset()
    before = table.render()
    with pytest.raises(ValueError, match="action_mask rules out"):
        table.step(0)
    assert table.render() == before
    origin, end = parse_path("n1-m5")
    table.step(121 * origin + end)
    assert table.game.board[end] == 0


def test_a_table_that_makes_no_game_is_refused():
    with pytest.raises(SetupError, match="five seats"):
        env(5)


def test_without_the_extra_the_error_says_how_to_get_it():
    script = "import sys; sys.modules['pettingzoo'] = None; import starhop_engine.environment"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stderr.endswith("pip install '.[learning]'\n")
