"""The search between two sides: alpha-beta that follows a move further the better it looks."""

from typing import Annotated

import numpy as np

from starhop_engine.campers.compiled.jit import Array, Struct, compiled, inlined
from starhop_engine.campers.compiled.ordering import TRIED, best_untried
from starhop_engine.campers.compiled.position import MOST_MOVES, NOBODY
from starhop_engine.campers.ranger.network import MOVE
from starhop_engine.campers.ranger.search import (
    MOST_PLIES,
    Search,
    line_value,
    list_moves,
    make,
    outcome,
    unmake,
)

BEYOND = 2**30
"""No value reaches this."""
PLY = 256
"""The depth that a seat's best-looking move uses up."""
_SLOTS = 2**16


class Memo(Struct):
    """What is known of a position. Most are reached by many orders of the same moves."""

    key: int
    depth: Annotated[int, np.int16]
    best: Annotated[int, np.int16]
    """Only a hint: marbles that have swapped holes list their moves in another order."""
    least: Annotated[int, np.int32]
    most: Annotated[int, np.int32]
    """Its value lies between these two."""


class Tree(Struct):
    rivalry: float
    """How much a seat's first sight of a move heeds its rival's prospects."""
    doubt: float
    """The plies by which a line is cut short, for each move that it looks worse than the best."""
    lateness: float
    """And for each move that was tried before it."""
    first_sight: Annotated[Array, np.float64, MOST_MOVES]
    """The scores of ranger's moves at the root, or `TRIED` for those that it may not play."""
    choice: int
    """The best of those so far."""
    memos: Annotated[list[Memo], Memo.dtype, _SLOTS]


@inlined
def _order_moves(search: Search, tree: Tree, ply: int, seat: int, remembered: int) -> int:
    """Score this ply's moves, and return the one to try first."""
    moves = search.lists[ply]
    if ply:
        list_moves(search, ply, seat, tree.rivalry)
    else:
        for index in range(moves.length):
            moves.score[index] = tree.first_sight[index]
    first = best_untried(moves)
    if NOBODY < remembered < moves.length and moves.score[remembered] != TRIED:
        moves.score[remembered] = moves.score[first]
        return remembered
    return first


@compiled
def negamax(search: Search, tree: Tree, ply: int, depth: int, floor: int, ceiling: int) -> int:
    """The value for the side to move: exact between the two bounds, and void if work ran out."""
    seats = search.position.seats
    seat, mover = (search.seat + ply) % seats, (search.seat + ply - 1) % seats
    ending = outcome(search, mover) if ply else 0
    if ending or depth <= 0 or ply == MOST_PLIES:
        return line_value(search, mover, ending) * (-1 if ply % 2 else 1)

    key = search.key + ply
    memo = tree.memos[key % _SLOTS]
    if ply and memo.key == key and memo.depth >= depth:
        if memo.least >= ceiling or memo.least == memo.most:
            return memo.least
        if memo.most <= floor:
            return memo.most

    moves = search.lists[ply]
    index = _order_moves(search, tree, ply, seat, memo.best if memo.key == key else NOBODY)
    top, best, chosen, full = moves.score[index], -BEYOND, index, depth - PLY
    left = full
    for tried in range(moves.length):
        least = max(floor, best)
        make(search, ply, seat, index)
        # A later move must first show, cheaply, that it is any better.
        value = -negamax(search, tree, ply + 1, left, -least - 1, -least) if tried else BEYOND
        if value > least and (not tried or (full > 0 and (left < full or value < ceiling))):
            value = -negamax(search, tree, ply + 1, full, -ceiling, -least)
        unmake(search, ply, seat, index)
        if search.work_left < 0:
            return 0
        if value > best:
            best, chosen = value, index
            tree.choice = tree.choice if ply else index
        if best >= ceiling:
            break

        moves.score[index] = TRIED
        index = best_untried(moves)
        cut = PLY * (tree.doubt * (top - moves.score[index]) / MOVE + tree.lateness * (tried + 1))
        if moves.score[index] == TRIED or cut >= depth:
            break
        left = full - int(cut)

    memo.key, memo.depth, memo.best = key, depth, chosen
    memo.least = best if best > floor else -BEYOND
    memo.most = best if best < ceiling else BEYOND
    return best
