"""A recorded game laid out for stepping through, and the review of its moves."""

from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple, TypeAlias

from starhop_clients.terminal import wording
from starhop_engine import Game, Path, Record, Turn, format_path
from starhop_engine.text import inert
from starhop_protocol.views import PAINTS

COSTLIEST = 3


class Verdict(NamedTuple):
    turn: Turn
    cost: float
    """About how many moves were thrown away."""
    better: Path | None

    def __str__(self) -> str:
        played, better = format_path(self.turn.path), format_path(self.better or ())
        return f"Move {self.turn.number}, {played}, cost {self.cost:.1f}. Better was {better}."


Judge: TypeAlias = Callable[[Turn], Awaitable[tuple[float, Sequence[int] | None]]]


class Study:
    """With a `judge` it is a review; without, a replay."""

    def __init__(
        self, record: Record, judge: Judge | None = None, paints: Sequence[str | None] = ()
    ) -> None:
        replay = record.replay()
        self.turns, self.last = replay.turns, replay.last
        self.positions = [*(turn.before for turn in self.turns), self.last]
        self.races = [game.race for game in self.positions]
        names = record.names or [""] * record.seats
        self.names = [inert(name) or f"Seat {seat + 1}" for seat, name in enumerate(names)]
        self.paints = paints or usual_paints(self.last)
        self.judge = judge
        self.verdicts: list[Verdict] = []

    @property
    def outcome(self) -> str:
        game, moves = self.last, wording.counted(len(self.turns), "move")
        if game.to_move is not None:
            return f"Unfinished after {moves}, with {self.names[game.to_move]} to move."
        winners = wording.winners(self.names, game.places)
        return f"{winners} {moves}. {wording.result(self.names, game.places, game.ending)}"

    def describe(self, turn: Turn) -> str:
        move = wording.move_text(turn.path, turn.before.check(turn.path))
        return f"{turn.number}. {self.names[turn.seat]}: {move}"

    async def review(self, on_progress: Callable[[], object]) -> None:
        while self.judge is not None and len(self.verdicts) < len(self.turns):
            turn = self.turns[len(self.verdicts)]
            cost, better = await self.judge(turn)
            self.verdicts.append(Verdict(turn, cost, tuple(better) if better else None))
            on_progress()

    def costliest(self, seat: int) -> list[Verdict]:
        slips = [v for v in self.verdicts if v.turn.seat == seat and v.better and v.cost > 0]
        return sorted(slips, key=lambda verdict: -verdict.cost)[:COSTLIEST]


def usual_paints(game: Game) -> list[str | None]:
    paints: list[str | None] = [None] * len(PAINTS)
    in_turn = (colour for each in zip(*game.layout.seating, strict=True) for colour in each)
    for colour, paint in zip(in_turn, PAINTS, strict=False):
        paints[colour] = paint
    return paints
