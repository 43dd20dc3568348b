"""Narrows a turn's moves to those that a well-mannered camper may choose from."""

import numpy as np

from starhop_engine.campers.compiled.jit import Array
from starhop_engine.campers.routes import count_blockers, shorten_way_home
from starhop_engine.campers.turn import Turn

# A start must be cleared once so many marbles have arrived: others' in it, and its own at home.
OVERDUE_ARRIVALS = 8
# With no more marbles than this still out, every move must bring the finish nearer.
LAST_MARBLES = 3


def mannerly_moves(turn: Turn) -> Array:
    """Never empty: each rule in turn applies only as far as some move obeys it."""
    moves = turn.everything
    if turn.game.rules.capture or len(moves) == 1:
        return moves
    for rule in (_letting_guests_out, _clearing_the_start, _finishing):
        if len(obedient := rule(turn, moves)):
            moves = obedient
    return moves


def _letting_guests_out(turn: Turn, moves: Array) -> Array:
    """The moves that shut no other colour into a home, or do most to open a way for it."""
    if turn.game.rules.anti_blocking:
        return moves
    blockers = np.array(count_blockers(turn.game, turn.seat, [turn.paths[m] for m in moves]))
    return moves[np.flatnonzero(blockers == blockers.min())]


def _clearing_the_start(turn: Turn, moves: Array) -> Array:
    """The moves that bring on a marble which is overdue in its start."""
    board, overdue = turn.game.board, np.zeros(6, np.bool_)
    for number in turn.game.colours_to_move:
        colour = turn.game.layout.colours[number]
        arrivals = sum(board[hole] == number for hole in colour.home)
        arrivals += sum(board[hole] not in (None, number) for hole in colour.start)
        overdue[number] = arrivals >= OVERDUE_ARRIVALS
    colours = turn.colour[moves]
    in_start = turn.position.start[colours, turn.origin[moves]]
    return _progressing(turn, moves[np.flatnonzero(overdue[colours] & in_start)])


def _finishing(turn: Turn, moves: Array) -> Array:
    """The moves that make progress, when the end is near or no move leads forward."""
    runner = turn.position.seat[turn.colour[0]]
    if turn.position.to_do[runner] > LAST_MARBLES and turn.gain[moves].max() > 0:
        return moves
    return _progressing(turn, moves)


def _progressing(turn: Turn, moves: Array) -> Array:
    """Forward moves, and sideways ones that shorten the way home. No run of these can loop."""
    gains = turn.gain[moves]
    is_progress, is_sideways = gains > 0, gains == 0
    sideways = [turn.paths[move] for move in moves[is_sideways]]
    is_progress[is_sideways] = shorten_way_home(turn.game, sideways)
    return moves[np.flatnonzero(is_progress)]
