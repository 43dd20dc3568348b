"""Every hop of a turn as data, for clients that hold no rules."""

from collections.abc import Iterator
from typing import NamedTuple

from starhop_engine.game import Game
from starhop_engine.star import Path


class Hop(NamedTuple):
    """A hop that a marble of `colour` standing on `start` may be able to make.

    Call a chain's origin, and each `over` that it has captured, *emptied*. The hop is open when
    `over` is not emptied, all of `needs` are, and the chain has not yet been on `end`.
    """

    colour: int
    start: int
    over: int
    end: int
    needs: Path
    captures: bool


def hop_map(game: Game) -> list[Hop]:
    return [hop for colour in game.colours_to_move for hop in _hops_of(game, colour)]


def _hops_of(game: Game, number: int) -> Iterator[Hop]:
    board, colour = game.board, game.layout.colours[number]
    reached = game.marbles(number)
    for start in reached:
        for over, end, way in colour.hops[start]:
            if board[over] is None or board[end] == number:
                continue
            needs = tuple(hole for hole in way if board[hole] is not None)
            # Besides prey, only the moving marble itself ever gets out of the way.
            lasting = [board[hole] for hole in needs if board[hole] not in colour.prey]
            if lasting in ([], [number]):
                yield Hop(number, start, over, end, needs, board[over] in colour.prey)
                if end not in reached:
                    reached.append(end)
