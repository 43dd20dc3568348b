"""A board as plain text."""

from starhop_engine import star
from starhop_engine.game import Game
from starhop_engine.notation import ROW_LETTERS, hole_name


def diagram(game: Game) -> str:
    """The board unrotated, marbles as colour numbers, each row labelled with its ends' names."""
    lines = []
    for letter, row in zip(ROW_LETTERS, star.ROWS, strict=True):
        holes = [hole for hole in row if hole in game.layout.holes]
        if holes:
            marks = " ".join("." if game.board[h] is None else str(game.board[h]) for h in holes)
            span = "..".join(dict.fromkeys(map(hole_name, (holes[0], holes[-1]))))
            lines.append(f"{letter}  {' ' * star.column(holes[0]) + marks:25}  {span}")
    return "\n".join(lines)
