"""The move generator. `referee` judges a given move, and property tests hold the two together."""

from collections.abc import Collection, Iterator

from starhop_engine.layout import Colour
from starhop_engine.star import Board, Path

# Under `capture` two chains to one hole can differ, and there can be millions. So many of one
# marble's chains are followed in full; after that, only those that reach a new hole.
CAPTURE_CHAINS = 200


def steps_from(board: Board, colour: Colour, origin: int) -> list[int]:
    return [hole for hole in colour.steps[origin] if board[hole] is None]


def hops_from(
    board: Board, colour: Colour, chain: Path, captured: Collection[int] = ()
) -> Iterator[tuple[int, int]]:
    """Each (over, landing) with which a chain can go on."""
    gone = {chain[0], *captured}
    for over, landing, way in colour.hops[chain[-1]]:
        if (
            board[over] is not None
            and over not in gone
            and landing not in chain
            and all(board[hole] is None or hole in gone for hole in way)
        ):
            yield over, landing


def chains_from(board: Board, colour: Colour, chain: Path, captured: Path = ()) -> list[Path]:
    """The shortest way to extend a chain to each outcome: an end, and the marbles captured."""
    in_full = CAPTURE_CHAINS if colour.prey else 0
    queue = [(chain, captured)]
    reached = set(chain)
    outcomes: dict[tuple[int, frozenset[int]], Path] = {}
    for path, taken in queue:
        for over, landing in hops_from(board, colour, path, taken):
            if landing in reached and len(queue) > in_full:
                continue
            reached.add(landing)
            now_taken = (*taken, over) if board[over] in colour.prey else taken
            queue.append(((*path, landing), now_taken))
            outcomes.setdefault((landing, frozenset(now_taken)), (*path, landing))
    return list(outcomes.values())


def moves_from(board: Board, colour: Colour, origin: int) -> list[Path]:
    steps: list[Path] = [(origin, hole) for hole in steps_from(board, colour, origin)]
    return steps + chains_from(board, colour, (origin,))


def can_move(board: Board, colour: Colour, origin: int) -> bool:
    for hole in colour.steps[origin]:
        if board[hole] is None:
            return True
    return any(hops_from(board, colour, (origin,)))
