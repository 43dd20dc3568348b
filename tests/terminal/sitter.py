"""Someone at the full-screen client, who can see only what is drawn."""

import asyncio

from starhop_clients.terminal.screen.menu_list import MenuList
from starhop_engine import parse_hole


class Sitter:
    def __init__(self, pilot):
        self.pilot = pilot
        self.app = pilot.app
        self.press = pilot.press

    @property
    def state(self):
        return self.app.room.animator.state

    @property
    def strips(self):
        return self.app.screen._compositor.render_strips()

    @property
    def text(self):
        return "\n".join(strip.text for strip in self.strips)

    async def until(self, condition):
        """Textual announces no repaint, so this looks again at every frame."""
        try:
            async with asyncio.timeout(150):
                while not condition():  # noqa: ASYNC110
                    await asyncio.sleep(0.02)
        except TimeoutError:
            raise AssertionError(f"It never came true. The screen:\n{self.text}") from None

    async def sees(self, *phrases):
        await self.until(lambda: all(phrase in self.text for phrase in phrases))

    async def types(self, line):
        await self.press(*line, "enter")

    async def answers(self, rival, *rounds):
        """Each round is the rival's move and then the one typed here."""
        for theirs, ours in map(str.split, rounds):
            await rival.move(theirs)
            await self.sees(theirs, "Your turn")
            await self.types(ours)
            await rival.wait_for(lambda state: state.to_move == state.seat)

    def spot(self, hole):
        board = self.app.screen.board
        x, y = board.grid.spots[parse_hole(hole) if isinstance(hole, str) else hole]
        return board.region.x + x, board.region.y + y

    def at(self, hole):
        """The three cells of a hole."""
        x, y = self.spot(hole)
        return self.strips[y].crop(x - 1, x + 2).text

    async def sees_at(self, hole, mark):
        await self.until(lambda: mark in self.at(hole))

    async def clicks(self, *holes):
        for hole in holes:
            await self.pilot.click(offset=self.spot(hole))

    async def clicks_on(self, words):
        await self.sees(words)
        y, line = [(y, line) for y, line in enumerate(self.text.split("\n")) if words in line][-1]
        await self.pilot.click(offset=(line.index(words), y))

    async def chooses(self, *labels):
        """Walks through menus with the arrows and Enter."""
        for label in labels:
            await self.until(lambda label=label: self._row(label) is not None)
            while way := self._row(label) - self.app.focused.highlighted:
                await self.press("down" if way > 0 else "up")
            await self.press("enter")

    def _row(self, label):
        menu = self.app.focused
        entries = menu.entries if isinstance(menu, MenuList) else []
        return next((row for row, entry in enumerate(entries) if label in entry.label), None)
