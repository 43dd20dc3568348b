"""A room's board at a glance, beside My games."""

from rich.text import Text

from starhop_clients.terminal.screen import looks
from starhop_engine import star
from starhop_protocol.views import YourRoom

WIDTH, HEIGHT = 25, 17


def small_board(card: YourRoom) -> Text:
    """A cell a hole, with the player's point at the bottom and the last move marked."""
    position = card.position
    if position is None:
        return Text()
    own = [colour.colour for colour in position.layout.colours if colour.seat == card.seat] or [0]
    bottom = own[(len(own) - 1) // 2]
    cells = [[(" ", "")] * WIDTH for _ in range(HEIGHT)]
    for hole in position.layout.holes:
        cell = (looks.TRAIL, looks.GOLD) if hole in card.last_move else (looks.HOLE, looks.FAINT)
        if (colour := position.board[hole]) is not None:
            paint = position.paints[colour]
            cell = looks.shape(paint), looks.ink(paint) + " reverse" * (hole in card.last_move)
        turned = star.rotate(hole, -bottom)
        cells[star.row(turned)][star.column(turned)] = cell
    return Text("\n").join(Text.assemble(*row) for row in cells)
