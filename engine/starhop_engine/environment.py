"""A PettingZoo environment. It needs the extra `learning`."""

import operator
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from starhop_engine.diagram import diagram
from starhop_engine.game import Game
from starhop_engine.rules import Rules
from starhop_engine.star import HOLES, Path, rotate

try:
    from gymnasium.spaces import Box, Dict, Discrete
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        "The PettingZoo environment needs Starhop's extra `learning`. "
        "In a clone of Starhop, run: pip install '.[learning]'",
        name=error.name,
    ) from None

__all__ = ["env"]

_POINTS = 6
_PASS = len(HOLES) ** 2
_ACTIONS = _PASS + 1
_TURNED = [[rotate(hole, -sixths) for hole in HOLES] for sixths in range(_POINTS)]


def env(
    seats: int = 2, rules: Rules | None = None, render_mode: str | None = None
) -> AECEnv[str, Any, Any]:
    """A game for agents `player_0`, `player_1` and so on. Raises `SetupError`, `ValueError`."""
    return OrderEnforcingWrapper(_Environment(seats, rules or Rules(), render_mode))


class _Environment(AECEnv[str, Any, Any]):
    """Each agent sees the board turned so that it sits where seat 0 does, and acts on that view."""

    metadata: ClassVar[dict[str, Any]] = {  # type: ignore[misc]
        "name": "starhop_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(self, seats: int, rules: Rules, render_mode: str | None) -> None:
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f"render_mode is None, 'ansi' or 'human', not {render_mode!r}.")
        self.render_mode = render_mode
        self.game = Game.new(seats, rules)
        self.possible_agents = [f"player_{seat}" for seat in range(seats)]
        self.action_spaces = {agent: Discrete(_ACTIONS) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: Dict(
                observation=Box(0, 1, (len(HOLES), _POINTS), np.int8),
                action_mask=Box(0, 1, (_ACTIONS,), np.int8),
            )
            for agent in self.possible_agents
        }

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """The game has no chance to seed. `options` may hold `Game.new`'s `first` and `marbles`."""
        start = {name: v for name, v in (options or {}).items() if name in ("first", "marbles")}
        game = Game.new(self.game.seats, self.game.rules, **start)
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._move_on(game)

    def observe(self, agent: str) -> dict[str, NDArray[np.int8]]:
        seat = self.possible_agents.index(agent)
        sixths = self._sixths(seat)
        planes, mask = np.zeros((len(HOLES), _POINTS), np.int8), np.zeros(_ACTIONS, np.int8)
        for hole, colour in zip(_TURNED[sixths], self.game.board, strict=True):
            if colour is not None:
                planes[hole, (colour - sixths) % _POINTS] = 1
        if seat == self.game.to_move:
            mask[list(self._paths)] = 1
        return {"observation": planes, "action_mask": mask}

    def step(self, action: int | None) -> None:
        """Raises `ValueError` for an action that the mask rules out, and changes nothing."""
        if self.game.is_over:
            self._was_dead_step(action)
            return
        self._move_on(self.game.play(self.path_of(action)))
        if self.render_mode == "human":
            self.render()

    def action_of(self, path: Path) -> int:
        """The action that makes this move of the seat to move."""
        turned = _TURNED[self._sixths(self.game.to_move or 0)]
        return turned[path[0]] * len(HOLES) + turned[path[-1]] if path else _PASS

    def path_of(self, action: int | None) -> Path:
        """The move that a legal action makes, in the board's own holes. Raises `ValueError`."""
        if action is None or operator.index(action) not in self._paths:
            raise ValueError(f"{self.agent_selection}'s action_mask rules out the action {action}.")
        return self._paths[operator.index(action)]

    def render(self) -> str | None:
        if self.render_mode == "human":
            print(diagram(self.game), end="\n\n")
        return diagram(self.game) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """It holds nothing."""

    def _sixths(self, seat: int) -> int:
        seating = self.game.layout.seating
        return (seating[seat][0] - seating[0][0]) % _POINTS

    def _move_on(self, game: Game) -> None:
        self.game = game
        paths = [()] if game.must_pass else game.legal_moves()
        if game.rules.capture:  # Of two chains with the same ends, the later one gets the action.
            paths.sort(key=lambda path: len(game.check(path)))
        self._paths: dict[int, Path] = {self.action_of(path): path for path in paths}
        if game.to_move is not None:
            self.agent_selection = self.possible_agents[game.to_move]
            return
        places = np.array(game.places)
        rivals = game.seats - len(game.layout.partners(0))
        for agent, place in zip(self.agents, places, strict=True):
            self.rewards[agent] = float(np.sign(places - place).sum() / rivals)
            self.terminations[agent] = True
            self.infos[agent] = {"place": int(place), "ending": game.ending}
        self._accumulate_rewards()
