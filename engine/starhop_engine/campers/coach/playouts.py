"""Quick games from each of a few moves, in which every seat follows the network, a little freely.

The moves of one round of playouts meet the same luck, so most of it cancels between them.
"""

from starhop_engine.campers.compiled.jit import Ints, Struct, compiled
from starhop_engine.campers.compiled.turns import next_seat
from starhop_engine.campers.ranger.search import (
    Search,
    line_value,
    list_moves,
    make,
    outcome,
    unmake,
)
from starhop_engine.campers.ranger.whims import choose_on_a_whim


class Style(Struct):
    plies: int
    """After so many moves, the network's estimate stands in for the rest of the game."""
    rivalry: float
    """How much a seat heeds its rivals' prospects, in every other round of playouts."""
    haste: float
    """Its liking for each step gained, beyond what the network makes of it."""
    whim: float
    """The scale of the noise on its scores."""
    round: int
    """It fixes every whim. A move keeps its whim from turn to turn, so playouts stay in step."""


@compiled
def _play_out(search: Search, style: Style, ply: int, mover: int, index: int) -> int:
    """The value at the end of one playout from `mover`'s move in this ply's list."""
    make(search, ply, mover, index)
    ending = outcome(search, mover)
    if ending or ply + 1 == style.plies:
        value = line_value(search, mover, ending)
    else:
        seat = next_seat(search.position, mover)
        list_moves(search, ply + 1, seat, style.rivalry * (style.round % 2))
        reply = choose_on_a_whim(search, ply + 1, style.round, style.haste, style.whim)
        value = _play_out(search, style, ply + 1, seat, reply)
    unmake(search, ply, mover, index)
    return value


@compiled
def play_rounds(search: Search, style: Style, moves: Ints, values: Ints) -> int:
    """Fill `values`, a round of `moves` at a time, while there is work. Returns how many rounds."""
    rounds = 0
    while (rounds < 2 or search.work_left > 0) and rounds < len(values) // len(moves):
        style.round += 1
        for at, index in enumerate(moves):
            values[rounds * len(moves) + at] = _play_out(search, style, 0, search.seat, index)
        rounds += 1
    return rounds
