"""The menus, as one window that goes up and down the tree."""

from collections.abc import Awaitable, Callable
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, Vertical

from starhop_clients.terminal.menus import tree
from starhop_clients.terminal.menus.items import MISHAPS, Do, Menu, Pick
from starhop_clients.terminal.menus.tree import Found
from starhop_clients.terminal.screen import looks, small_board
from starhop_clients.terminal.screen.dialogs import Dialog
from starhop_clients.terminal.screen.menu_list import Entry, MenuList, entries_of
from starhop_clients.terminal.screen.panels import Words, button
from starhop_clients.terminal.session import TerminalSession
from starhop_engine.sentences import _, translated
from starhop_engine.text import inert


class MenuDialog(Dialog[str]):
    """Closes with a note for the player, if what they chose left one."""

    BINDINGS: ClassVar[list[BindingType]] = [("escape,left,backspace", "back")]

    def __init__(
        self,
        session: TerminalSession,
        top: Found,
        perform: Callable[[Found], Awaitable[str | None]],
    ) -> None:
        """`perform` returns a note, or None if the player drew back."""
        super().__init__()
        self._session = session
        self._way = [top]
        self._perform = perform
        self._is_busy = False
        self._explained: tuple[str, ...] | None = None
        """The entry that the small print is about. A note stays until the highlight leaves it."""
        self._list = MenuList()
        self._title, self._about = Words(classes="title"), Words(id="about")
        self._board = Words(id="small-board")
        self._board.display = False

    def compose(self) -> ComposeResult:
        back = Horizontal(button(_("Back"), "Esc", "back"), classes="buttons")
        menu = Vertical(self._title, self._list, self._about, back, id="menu")
        yield Horizontal(menu, self._board, classes="dialog")

    async def on_mount(self) -> None:
        await self._list_entries()

    async def action_back(self) -> None:
        if len(self._way) == 1:
            self.finish(None)
        elif not self._is_busy:
            await self._list_entries(self._way.pop())

    def on_option_list_option_highlighted(self) -> None:
        found = self._list.current
        if found is not None and found.words != self._explained:
            self._explained = found.words
            item = found.item
            self._about.show(item.about if isinstance(item, Pick | Do) else "")
            card = item.card if isinstance(item, Do) else None
            self._board.show(small_board.small_board(card) if card else "")

    def on_menu_list_chosen(self, event: MenuList.Chosen) -> None:
        if not self._is_busy:
            self._is_busy = True
            self.run_worker(self._choose(event.found))

    async def _choose(self, found: Found) -> None:
        found = flipped(found)
        try:
            if isinstance(found.item, Menu | Pick) and not found.rest:
                self._way.append(found)
                await self._list_entries()
            elif (note := await self._perform(found)) is not None:
                await self._go_on(found, note)
        except MISHAPS as mishap:
            self._about.show(Text(translated(mishap), looks.ALARM))
        finally:
            self._is_busy = False

    async def _go_on(self, found: Found, note: str) -> None:
        """After a setting there may be more to set. After anything else, back to the board."""
        if not isinstance(found.item, Pick) or isinstance(self._way[0].item, Pick):
            self.finish(note)
            return
        if isinstance(self._way[-1].item, Pick):
            self._way.pop()
        await self._list_entries(found._replace(rest=""))
        if note:
            self._about.show(Text(note, looks.GOLD))

    async def _list_entries(self, at: Found | None = None) -> None:
        item, words = self._way[-1][:2]
        entries, trouble = [], translated(item.if_empty) if isinstance(item, Menu) else ""
        try:
            if words:  # Found afresh, since its values may have changed.
                item = (await tree.find(self._session, " ".join(words))).item
            if isinstance(item, Menu):
                entries = entries_of(await tree.open_menu(self._session, item), words)
            elif isinstance(item, Pick):
                at = Found(item, words, item.value)
                entries = [
                    Entry(label, "●" * (word == item.value), Found(item, words, word))
                    for word, label in item.options.items()
                ]
        except MISHAPS as mishap:
            trouble = translated(mishap)
        self._make_room_for_boards(entries)
        self._title.show(looks.painted(inert(item.label)))
        self._list.show(entries, at)
        self._about.show(trouble)
        self._explained = None
        self.on_option_list_option_highlighted()

    def _make_room_for_boards(self, entries: list[Entry]) -> None:
        items = (entry.found.item for entry in entries)
        has_boards = any(
            isinstance(item, Do) and item.card and item.card.position for item in items
        )
        width, height = self.app.size
        self._board.display = (
            has_boards and width >= 3 * small_board.WIDTH and height > small_board.HEIGHT + 1
        )
        self.query_one(".dialog").set_class(self._board.display, "wide")


def flipped(found: Found) -> Found:
    """A setting with two values needs no list: choosing it means the other one."""
    item = found.item
    if isinstance(item, Pick) and len(item.options) == 2 and not found.rest:
        return found._replace(rest=next(word for word in item.options if word != item.value))
    return found
