"""The search in a race: a camper's likeliest moves, each answered by every other seat's best."""

from typing import Annotated

import numpy as np

from starhop_engine.campers.compiled.generator import generate
from starhop_engine.campers.compiled.jit import Array, Struct, compilable
from starhop_engine.campers.compiled.ordering import TRIED, best_untried
from starhop_engine.campers.compiled.position import NOBODY, OFF, MoveList, Position
from starhop_engine.campers.compiled.turns import finisher, next_seat, play, take_back

MOST_TURNS = 3
_FINISH = 10_000.0


class Search(Struct):
    """What one search values, in steps, and how widely it looks."""

    seat: int
    turns: int
    """How many of its own moves it looks ahead."""
    widths: Annotated[Array, np.int64, MOST_TURNS]
    """By turn: how many of its moves it tries."""
    cost: Annotated[Array, np.float64, (6, OFF + 1)]
    """By colour and hole: how far a marble there is from the tip, as the camper sees it."""
    rivalry: float
    """How much one rival's progress counts against its own."""
    patience: float
    """What a gain is worth a turn later. Below 1, so that a good move is not put off for ever."""


@compilable
def rate(position: Position, search: Search, moves: MoveList) -> None:
    """Score each move by what it brings its mover at once."""
    for index in range(moves.length):
        cost = search.cost[position.colour[moves.marble[index]]]
        moves.score[index] = cost[moves.origin[index]] - cost[moves.end[index]]


@compilable
def foresee(
    position: Position, search: Search, lists: list[MoveList], ply: int, turn: int, index: int
) -> float:
    """What move `index` of `lists[ply]`, the camper's on that turn, is worth by the search's end.

    The lists after `ply` are working memory, one for each move of each seat.
    """
    first_ply, seat, value, is_open = ply, search.seat, 0.0, True
    while True:
        moves = lists[ply]
        moves.played = index
        play(position, moves, index)
        if (seat - search.seat) % position.sides == 0:
            value += moves.score[index]
        else:
            value -= search.rivalry * moves.score[index]

        done = finisher(position, seat)
        if done != NOBODY:
            is_ours = (done - search.seat) % position.sides == 0
            value += _FINISH if is_ours else -_FINISH
            is_open = position.play_on and not is_ours
        # Seats that are skipped make a round shorter, and the camper's own may be among them.
        before, seat = (seat - search.seat) % position.seats, next_seat(position, seat)
        if not is_open or (seat - search.seat) % position.seats <= before:
            break
        ply += 1
        generate(position, seat, lists[ply])
        rate(position, search, lists[ply])
        index = best_untried(lists[ply])

    if is_open and seat == search.seat and turn + 1 < search.turns:
        moves, best = lists[ply + 1], -np.inf
        generate(position, seat, moves)
        rate(position, search, moves)
        for _ in range(min(search.widths[turn + 1], moves.length)):
            index = best_untried(moves)
            best = max(best, foresee(position, search, lists, ply + 1, turn + 1, index))
            moves.score[index] = TRIED
        value += search.patience * best

    for undone in range(ply, first_ply - 1, -1):
        take_back(position, lists[undone], lists[undone].played)
    return float(value)
