"""The board widget: shows a scene, and says which hole the pointer is on."""

from dataclasses import dataclass

from textual import events
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from starhop_clients.terminal.screen.drawing import draw
from starhop_clients.terminal.screen.grid import Grid, grid_for
from starhop_clients.terminal.screen.scene import Scene


class Board(Widget):
    ALLOW_SELECT = False

    @dataclass
    class Pointed(Message):
        hole: int
        is_click: bool

    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self.scene = scene
        self._strips: list[Strip] = []

    @property
    def grid(self) -> Grid:
        return grid_for(self.scene.layout, self.scene.bottom, *self.size)

    def show(self, scene: Scene) -> None:
        if scene != self.scene:
            self.scene = scene
            self._redraw()

    def on_resize(self) -> None:
        self._redraw()

    def render_line(self, y: int) -> Strip:
        return self._strips[y] if y < len(self._strips) else Strip.blank(self.size.width)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self._point(event, is_click=False)

    def on_click(self, event: events.Click) -> None:
        if event.button == 1:
            self._point(event, is_click=True)

    def _point(self, event: events.MouseEvent, *, is_click: bool) -> None:
        hole = self.grid.hole_at(event.x, event.y)
        if hole is not None and (is_click or hole != self.scene.focus):
            self.post_message(self.Pointed(hole, is_click))

    def _redraw(self) -> None:
        """Only the lines that changed are sent, which is what a slow link needs."""
        old, width = self._strips, self.size.width
        self._strips = [Strip(line, width) for line in draw(self.scene, self.grid)]
        for y, strip in enumerate(self._strips):
            if y >= len(old) or strip != old[y]:
                self.refresh(Region(0, y, width, 1))
