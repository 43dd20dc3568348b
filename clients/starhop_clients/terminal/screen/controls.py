"""Playing a turn with keys or the pointer."""

from collections.abc import Awaitable, Callable
from functools import partial

from starhop_clients.terminal.hand import Choice
from starhop_clients.terminal.menus.turn import your_game
from starhop_clients.terminal.screen.board import Board
from starhop_clients.terminal.screen.cursor import Cursor
from starhop_clients.terminal.screen.stage import Stage
from starhop_clients.terminal.visit import Visit
from starhop_engine import IllegalMove
from starhop_protocol.replies import Advice

_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_TABS = {"tab": 1, "shift+tab": -1}


class Controls:
    def __init__(
        self,
        visit: Visit,
        stage: Stage,
        board: Board,
        attempt: Callable[[Callable[[], Awaitable[None]]], None],
    ) -> None:
        self.cursor = Cursor()
        self._visit = visit
        self._stage = stage
        self._board = board
        self._attempt = attempt

    @property
    def focus(self) -> int | None:
        state = self._stage.state
        return self.cursor.hole if state and state.phase == "playing" else None

    def begin_turn(self) -> None:
        state, hand = self._stage.state, self._stage.hand
        if hand is not None and (holes := hand.chain[-1:] or hand.movable):
            self.cursor.settle(holes)
        elif state is not None:
            self.cursor.settle(state.layout.holes)

    def press(self, key: str) -> bool:
        """Returns whether the key means anything on the board."""
        hand = self._stage.hand
        if key in _ARROWS:
            self.cursor.move(self._board.grid, *_ARROWS[key])
        elif key in _TABS and hand is not None:
            holes = hand.targets if hand.chain else hand.movable
            self.cursor.cycle(self._board.grid, holes, _TABS[key])
        elif key in ("enter", "space"):
            self.choose()
        else:
            return False
        return True

    def choose(self) -> None:
        hand, hole = self._stage.hand, self.cursor.hole
        if hand is None:
            self._attempt(self._explain_the_wait)
            return
        try:
            self._play(hand.choose(hole))
        except IllegalMove as why:
            culprit = hand.chain[-1] if hand.chain and why.rule != "stuck" else hole
            self._board.run_worker(self._stage.shake(culprit))
            self._attempt(partial(_raise, why))

    def end_turn(self) -> None:
        if self._stage.hand is not None and len(self._stage.chain) > 1:
            self._play(Choice(self._stage.chain, ends_turn=True))

    def put_back(self) -> bool:
        """Returns whether a marble was in hand."""
        if self._stage.hand is None or not self._stage.chain:
            return False
        self.cursor.put(self._stage.chain[0])
        self._play(Choice((), ends_turn=False))
        return True

    def advise(self, advice: Advice) -> None:
        self._stage.advise(advice)
        if self._stage.advice and not self._stage.chain:
            self.cursor.put(self._stage.advice[0])

    def _play(self, choice: Choice) -> None:
        assert self._stage.state is not None
        self._attempt(partial(self._stage.send, choice, self._stage.state.turn))
        self._stage.hold(choice)

    async def _explain_the_wait(self) -> None:
        if self._stage.state is not None:
            your_game(self._visit)


async def _raise(why: IllegalMove) -> None:
    raise why
