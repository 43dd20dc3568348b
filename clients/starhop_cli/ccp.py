"""CCP, the engine protocol of the CCERL rating list: its positions, its moves and its rules."""

import re

from starhop_engine import Game, IllegalMove, NotationError, Path, Rules
from starhop_engine.star import HOLES
from starhop_engine.text import quoted

RULES = Rules(anti_blocking=True)
"""The nearest to CCP's. `winner` has the difference."""
COLOURS = (3, 0)
"""By CCP's player: its player 0 starts at the top."""
NO_MOVE = "0000"

_OPENING = "cells " + "0" * 10 + "." * 101 + "1" * 10 + " player 0"
_POSITION = re.compile(r"cells ([.01]+) player ([01])(?: ply ([0-9]{1,9}))?")
_MOVE = re.compile(r"[0-9]{1,3}(?:-[0-9]{1,3})+")


def player_to_move(game: Game) -> int:
    return COLOURS.index(game.colours_to_move[0])


def write_position(game: Game, ply: int) -> str:
    cells = "".join("." if held is None else str(COLOURS.index(held)) for held in game.board)
    return f"cells {cells} player {player_to_move(game)} ply {ply}"


def read_position(text: str) -> tuple[Game, int]:
    """The game and its ply, from what follows `position`. Raises `NotationError`."""
    found = _POSITION.fullmatch(_OPENING if text == "startpos" else text)
    if found is None:
        raise NotationError("A position is startpos, or: cells CELLS player 0|1 ply N.")
    cells, player, ply = found.groups("0")
    if len(cells) != len(HOLES):
        raise NotationError(f"A position has {len(HOLES)} cells, not {len(cells)}.")
    marbles = {c: [h for h in HOLES if cells[h] == str(p)] for p, c in enumerate(COLOURS)}
    if not all(1 <= len(holes) <= RULES.marbles for holes in marbles.values()):
        raise NotationError(f"Each player has from 1 to {RULES.marbles} marbles.")
    return Game.new(2, RULES, first=1 - int(player), marbles=marbles), int(ply)


def write_move(path: Path) -> str:
    return "-".join(map(str, path)) or NO_MOVE


def read_move(game: Game, text: str) -> Path:
    """As for CCERL's referee, a chain's ends are enough. Raises `NotationError`, `IllegalMove`."""
    if not _MOVE.fullmatch(text):
        raise NotationError(f"A move is cells joined by dashes, like 6-14, not {quoted(text)}.")
    path = tuple(map(int, text.split("-")))
    try:
        game.check(path)
    except IllegalMove:
        for legal in game.legal_moves():
            if (legal[0], legal[-1]) == (path[0], path[-1]):
                return legal
        raise
    return path


def winner(game: Game) -> int | None:
    """The seat whose home is full and holds a marble of its own, even with others in its start."""
    for number, colour in game.layout.colours.items():
        held = {game.board[hole] for hole in colour.home}
        if number in held and None not in held:
            return colour.seat
    return None
