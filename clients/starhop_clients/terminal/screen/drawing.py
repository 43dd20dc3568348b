"""A scene as lines of cells."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from operator import itemgetter

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment
from rich.style import Style

from starhop_clients.terminal.screen import looks
from starhop_clients.terminal.screen.grid import Grid
from starhop_clients.terminal.screen.scene import Scene
from starhop_engine import hole_name, star

_BLANK = (" ", "")
_REACH_INKS = {"step": looks.BRIGHT, "hop": looks.GOLD, "far": looks.GOLD}


def draw(scene: Scene, grid: Grid) -> list[list[Segment]]:
    canvas = _Canvas(scene, grid)
    canvas.holes()
    canvas.trails()
    canvas.coordinates()
    canvas.marbles()
    canvas.marks()
    canvas.plaques()
    return list(canvas.lines())


class _Canvas:
    """Each layer paints over the last."""

    def __init__(self, scene: Scene, grid: Grid) -> None:
        self._scene = scene
        self._grid = grid
        self._cells: dict[tuple[int, int], tuple[str, str]] = {}
        self._is_large = grid.across >= 3
        self._board = list(scene.board)
        for hole in scene.captured:
            self._board[hole] = None
        if chain := scene.chain:
            self._board[chain[0]], self._board[chain[-1]] = None, scene.board[chain[0]]

    def holes(self) -> None:
        layout = self._scene.layout
        colours = {} if layout.rules.capture else layout.colours
        homes = {hole: self._ink(n) for n, colour in colours.items() for hole in colour.home}
        for hole in layout.holes:
            self._put(hole, looks.HOLE, f"bold {homes.get(hole, looks.SOFT)}")

    def trails(self) -> None:
        scene = self._scene
        for colour, path, captured in scene.trails:
            self._link(path, self._ink(colour))
            for hole in path:
                self._put(hole, looks.TRAIL, f"bold {self._ink(colour)}")
            for hole in captured:
                self._put(hole, looks.TAKEN, self._ink(colour))
        for hole in scene.captured:
            self._put(hole, looks.TAKEN, looks.ALARM)
        self._link(scene.line, looks.REASON)
        self._link(scene.advice, looks.ADVICE)
        if scene.chain:
            self._link(scene.chain, self._ink(scene.board[scene.chain[0]]))

    def coordinates(self) -> None:
        scene, lit = self._scene, self._scene.numbered_row
        if lit is None and scene.focus is not None:
            lit = star.row(scene.focus)
        for left, y, text, row in self._grid.row_labels:
            for x, character in enumerate(text, left):
                self._cells[x, y] = (
                    character,
                    f"bold {looks.BRIGHT}" if row == lit else looks.FAINT,
                )
        for hole in scene.layout.holes:
            if star.row(hole) == scene.numbered_row and self._board[hole] is None:
                for aside, digit in enumerate(hole_name(hole)[1:]):
                    self._put(hole, digit, looks.BRIGHT, aside)

    def marbles(self) -> None:
        just_moved = {trail.path[-1] for trail in self._scene.trails}
        for hole, colour in enumerate(self._board):
            if colour is None:
                continue
            ink, shape = self._ink(colour), looks.shape(self._scene.paints[colour])
            style = f"bold {ink}{' underline' * (hole in just_moved)}"
            aside = self._scene.shaken.get(hole, 0)
            if self._is_large:
                self._put(hole, "▐", ink, aside - 1)
                self._put(hole, "▌", ink, aside + 1)
                style += " reverse"
            self._put(hole, shape, style, aside)

    def marks(self) -> None:
        scene = self._scene
        for hole in scene.ringed:
            self._ring(hole, "()", looks.SOFT)
        for hole in scene.line[1:]:
            if self._board[hole] is None:
                self._put(hole, looks.LANDING, f"bold {looks.REASON}")
        for hole in (*scene.noted, *scene.line[:1]):
            self._ring(hole, "!!", f"bold {looks.REASON}")
        for hole, reach in scene.targets.items():
            self._put(hole, looks.REACHES[reach], f"bold {_REACH_INKS[reach]}")
            if self._is_large and reach != "step":
                self._ring(hole, "()" if reach == "hop" else "::", looks.GOLD)
        for count, hole in enumerate(scene.advice):
            if self._board[hole] is None:
                self._put(hole, str(count % 10), f"bold {looks.ADVICE}")
        for hole in (*scene.advice[:1], *scene.advice[-1:]):
            self._ring(hole, "{}", f"bold {looks.ADVICE}")
        for count, hole in enumerate(scene.chain[:-1]):
            ink = self._ink(scene.board[scene.chain[0]])
            self._put(hole, str(count % 10) if count else looks.TRAIL, f"bold {ink}")
        for hole in scene.chain[-1:]:
            self._ring(hole, "<>", f"bold {looks.GOLD}")
        if scene.focus in self._grid.spots:
            self._show_focus(scene.focus)

    def plaques(self) -> None:
        scene = self._scene
        for colour, (left, top, room) in self._grid.plaques.items() if scene.names else ():
            seat = scene.layout.colours[colour].seat
            name = f"{looks.shape(scene.paints[colour])} {scene.names[seat]}"
            style = f"bold {self._ink(colour)}"
            if seat == scene.to_move:
                name, style = f" {name} ", f"{style} reverse"
            note = scene.notes[seat] if scene.notes else ""
            for line, (text, look) in enumerate([(name, style), (note, looks.SOFT)]):
                if cell_len(text) > room:
                    text = set_cell_size(text, room - 1) + "…"
                width = cell_len(text)
                centred = self._grid.corners[colour].x - width // 2
                x = max(left, min(centred, left + room - width))
                for cell in range(width):
                    self._cells[x + cell, top + line] = ("" if cell else text, look)

    def lines(self) -> Iterator[list[Segment]]:
        for y in range(self._grid.height):
            ground = self._grid.ground.get(y, ())
            cells = (
                (*self._cells.get((x, y), _BLANK), looks.WOOD if x in ground else looks.NIGHT)
                for x in range(self._grid.width)
            )
            yield [
                Segment("".join(cell[0] for cell in run), Style.parse(f"{style} on {under}"))
                for (style, under), run in groupby(cells, itemgetter(1, 2))
            ]

    def _show_focus(self, hole: int) -> None:
        x, y = self._grid.spots[hole]
        reach = self._ring_reach(hole)
        for aside, bracket in ((-reach, "["), (reach, "]")):
            text, _ = self._cells.get((x + aside, y), _BLANK)
            kept = text if text in "()<>{}" else bracket
            self._cells[x + aside, y] = (kept, f"bold reverse {looks.BRIGHT}")

    def _ring(self, hole: int, brackets: str, style: str) -> None:
        reach = self._ring_reach(hole)
        self._put(hole, brackets[0], style, -reach)
        self._put(hole, brackets[1], style, reach)

    def _ring_reach(self, hole: int) -> int:
        return 2 if self._is_large and self._board[hole] is not None else 1

    def _link(self, path: Sequence[int], style: str) -> None:
        """Lines between the holes, where the scale leaves room for them."""
        grid = self._grid
        for (x, y), (to_x, to_y) in pairwise(grid.spots[hole] for hole in path):
            if y == to_y:
                for at in range(min(x, to_x), max(x, to_x)):
                    if (at - x) % (2 * grid.across):
                        self._cells[at, y] = ("─", style)
            stroke = "╲" if (to_x > x) == (to_y > y) else "\u2571"
            for line in range(min(y, to_y), max(y, to_y)):
                if (line - y) % grid.down:
                    self._cells[x + (to_x - x) * (line - y) // (to_y - y), line] = (stroke, style)

    def _put(self, hole: int, text: str, style: str, aside: int = 0) -> None:
        x, y = self._grid.spots[hole]
        self._cells[x + aside, y] = (text, style)

    def _ink(self, colour: int | None) -> str:
        return looks.ink(None if colour is None else self._scene.paints[colour])
