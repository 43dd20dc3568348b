"""The search between two sides: alpha-beta that follows a move further the better it looks."""

from typing import Annotated

import numpy as np

from starhop_engine.campers.compiled.jit import Array, Struct, compiled, inlined
from starhop_engine.campers.compiled.ordering import TRIED, best_untried
from starhop_engine.campers.compiled.position import MOST_MOVES, WALL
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
from starhop_engine.campers.ranger.shortlist import Memo, recall, shortlist

BEYOND = 2**30
"""No value reaches this."""
WIN = 1000 * MOVE
"""The prize that outweighs any lead."""
PLY = 256
"""The depth that a seat's best-looking move uses up."""
MOST_SLOTS = 2**17
# What trying a move costs, beside valuing it and listing the replies.
_WORK_A_TRY = 6


class Tree(Struct):
    memos: Annotated[list[Memo], Memo.dtype, MOST_SLOTS]
    """First, so that each fills one cache line."""
    rivalry: float
    """How much a seat's first sight of a move heeds its rival's prospects."""
    doubt: float
    """The plies by which a line is cut short, for each move that it looks worse than the best."""
    lateness: float
    """And for each move that was tried before it."""
    surprise: float
    """The most that one more ply is expected to change a value. Many add up as a random walk."""
    first_sight: Annotated[Array, np.float64, MOST_MOVES]
    """The scores of ranger's moves at the root, or `TRIED` for those that it may not play."""
    choice: int
    """The best of those so far."""
    slots: int
    """How many memos are in use: a power of two. A short search is quicker with few."""


@inlined
def _is_settled(tree: Tree, value: int, depth: int, bound: int) -> bool:
    """Whether a search is unlikely to bring this value down to the bound."""
    is_result = abs(bound) > WIN // 2
    return not is_result and bool(value - bound > tree.surprise * np.sqrt(depth / PLY))


@inlined
def _order_moves(search: Search, tree: Tree, ply: int, seat: int, memo: Memo, key: int) -> int:
    """Score this ply's moves, and return the one to try first."""
    moves = search.lists[ply]
    if ply:
        if memo.key != key:
            list_moves(search, ply, seat, tree.rivalry)
            shortlist(memo, moves)
            memo.key, memo.depth, memo.best = key, 0, 0
        recall(memo, moves)
    else:
        for index in range(moves.length):
            moves.score[index] = tree.first_sight[index]
    first = np.int64(memo.best) if ply else tree.choice
    moves.score[first] = moves.score[best_untried(moves)]
    return int(first)


@inlined
def _marble_on(search: Search, seat: int, hole: int) -> int:
    position = search.position
    runner = seat if position.to_do[seat] else position.partner[seat]
    for marble in range(position.first_marble[runner], position.first_marble[runner + 1]):
        if position.hole[marble] == hole:
            return marble
    return WALL


@compiled
def negamax(search: Search, tree: Tree, ply: int, depth: int, floor: int, ceiling: int) -> int:
    """The value for the side to move: exact between the two bounds, and void if work ran out."""
    seats = search.position.seats
    seat, mover = (search.seat + ply) % seats, (search.seat + ply - 1) % seats
    key = search.key + ply
    memo = tree.memos[key & tree.slots - 1]
    if ply:
        search.work_left -= _WORK_A_TRY
        ending = outcome(search, mover)
        value = line_value(search, mover, ending) * (-1 if ply % 2 else 1)
        if ending or depth <= 0 or ply == MOST_PLIES:
            return value
        if _is_settled(tree, value, depth, ceiling):
            return ceiling
        if _is_settled(tree, -value, depth, -floor):
            return floor
        if memo.key == key and memo.depth >= depth:
            if memo.least >= ceiling or memo.least == memo.most:
                return memo.least
            if memo.most <= floor:
                return memo.most

    moves = search.lists[ply]
    index = _order_moves(search, tree, ply, seat, memo, key)
    top, best, chosen, full = moves.score[index], -BEYOND, index, depth - PLY
    left = full
    for tried in range(moves.length):
        least = max(floor, best)
        moves.marble[index] = _marble_on(search, seat, moves.origin[index])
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

    # A later position may have taken the slot.
    if ply and memo.key == key:
        memo.depth, memo.best = depth, chosen
        memo.least = best if best > floor else -BEYOND
        memo.most = best if best < ceiling else BEYOND
    return best
