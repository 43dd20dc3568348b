"""The moves that the search between two sides keeps for a position."""

from starhop_engine.campers.compiled.ordering import TRIED
from starhop_engine.campers.compiled.position import MoveList
from starhop_engine.campers.ranger.network import MOVE
from starhop_engine.campers.ranger.shortlist import SHORTLIST, Memo, recall, shortlist


def kept(scores):
    """The indices of the moves with these scores that are recalled, in order."""
    moves, memo = MoveList.zeroed(), Memo.zeroed()
    moves.length = len(scores)
    moves.score[: len(scores)], moves.end[: len(scores)] = scores, range(len(scores))
    shortlist(memo, moves)
    recall(memo, moves)
    return moves.end[: moves.length].tolist()


def test_the_best_moves_are_kept_best_first():
    scores = [7 * index % 30 for index in range(30)]
    assert [scores[index] for index in kept(scores)] == list(range(29, 29 - SHORTLIST, -1))


def test_retreats_and_far_worse_moves_are_dropped():
    assert kept([TRIED, 4 * MOVE, 0, 5 * MOVE]) == [3, 1]


def test_retreats_are_kept_if_there_is_nothing_else():
    assert kept([TRIED, TRIED]) == [0, 1]
