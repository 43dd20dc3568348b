"""What ranger's searches share: their memory, making a move, and the value of a line.

A value is the moves that the rivals need, weighted, less those that ranger's side needs, both
counted from where the search began.
"""

from typing import Annotated

import numpy as np

from starhop_engine.campers.compiled.generator import generate
from starhop_engine.campers.compiled.jit import Array, Ints, Struct, compiled, inlined
from starhop_engine.campers.compiled.position import NOBODY, OFF, MoveList, Position
from starhop_engine.campers.compiled.turns import finisher, play, take_back
from starhop_engine.campers.ranger.network import (
    HAS_MOVED,
    MOVE,
    TO_MOVE,
    Network,
    follow,
    moves_left,
)
from starhop_engine.campers.ranger.rating import rate

MOST_PLIES = 40
# A value is off by less than this, by the seed, so that games differ.
LUCK = MOVE // 32
# What listing a seat's moves and playing one of them costs, beside a unit of work for each move.
_WORK_A_LIST = 20
# And what each colour adds to the cost of valuing a line.
_WORK_A_COLOUR = 2

# Zobrist keys, by colour and hole. This generator's stream is frozen.
KEYS = np.random.RandomState(0).randint(2**62, size=(6, OFF + 1), dtype=np.int64)


class Search(Struct):
    network: Annotated[Network, Network.dtype]
    """First, so that its rows begin on cache lines."""
    seat: int
    weight: Annotated[Array, np.int64, 6]
    """By seat: what each move that it needs adds to a value."""
    prize: int
    """What finishing first adds."""
    work_left: int
    """In estimates by the network, or the like. It stands in for a clock."""
    spent: int
    """The value of the moves made so far."""
    key: int
    """Stands for the board. It starts as the seed."""
    position: Annotated[Position, Position.dtype]
    lists: Annotated[list[MoveList], MoveList.dtype, MOST_PLIES]
    """By ply."""


@inlined
def is_ours(search: Search, seat: int) -> bool:
    return bool(search.weight[seat] < 0)


@compiled
def list_moves(search: Search, ply: int, seat: int, rivalry: float) -> None:
    moves = search.lists[ply]
    generate(search.position, seat, moves)
    estimates = rate(search.network, search.position, seat, moves, rivalry)
    search.work_left -= _WORK_A_LIST + moves.length + estimates


@inlined
def _carry(search: Search, marble: int, origin: int, end: int, spent: int) -> None:
    if origin != OFF:
        colour = search.position.colour[marble]
        follow(search.network, search.position, colour, origin, end)
        search.key ^= KEYS[colour, origin] ^ KEYS[colour, end]
        search.spent += spent


@compiled
def make(search: Search, ply: int, seat: int, index: int) -> None:
    moves = search.lists[ply]
    play(search.position, moves, index)
    _carry(search, moves.marble[index], moves.origin[index], moves.end[index], search.weight[seat])


@compiled
def unmake(search: Search, ply: int, seat: int, index: int) -> None:
    moves = search.lists[ply]
    take_back(search.position, moves, index)
    _carry(search, moves.marble[index], moves.end[index], moves.origin[index], -search.weight[seat])


@compiled
def outcome(search: Search, mover: int) -> int:
    """1 if the move just made ends ranger's race well, -1 if badly, and 0 if the race goes on."""
    position = search.position
    done = finisher(position, mover)
    if done != NOBODY and not is_ours(search, done):
        return 0 if position.play_on and position.sides > 2 else -1
    is_home = position.to_do[search.seat] + position.to_do[position.partner[search.seat]] == 0
    return 1 if done != NOBODY or is_home else 0


@compiled
def line_value(search: Search, mover: int, ending: int) -> int:
    """The value of the line so far, whose last move had this `outcome`."""
    position, to_come = search.position, 0
    for colour in range(6):
        if search.network.still_out[colour]:
            seat = position.seat[colour]
            when = HAS_MOVED if seat == mover else TO_MOVE
            to_come += search.weight[seat] * moves_left(search.network, position, colour, when)
            search.work_left -= _WORK_A_COLOUR
    return search.spent + to_come // MOVE + ending * search.prize + search.key % LUCK


@compiled
def first_sight(search: Search, candidates: Ints, values: Ints) -> None:
    """The value of each of these moves of ranger's, without looking further."""
    for at, index in enumerate(candidates):
        make(search, 0, search.seat, index)
        values[at] = line_value(search, search.seat, outcome(search, search.seat))
        unmake(search, 0, search.seat, index)
