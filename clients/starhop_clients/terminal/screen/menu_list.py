"""A list of things to choose from."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from rich.text import Text
from textual.binding import BindingType
from textual.message import Message
from textual.widgets import OptionList

from starhop_clients.terminal.menus.items import Item, Menu, Pick
from starhop_clients.terminal.menus.tree import Found
from starhop_clients.terminal.screen import looks
from starhop_engine.text import inert


class Entry(NamedTuple):
    label: str
    value: str
    found: Found


def entries_of(items: Sequence[Item], words: tuple[str, ...] = ()) -> list[Entry]:
    return [
        Entry(item.label, _value(item), Found(item, (*words, item.word)))
        for item in items
        if item.offered
    ]


def _value(item: Item) -> str:
    if isinstance(item, Pick):
        return item.options.get(item.value, item.value)
    return f"{item.value} \u203a" if isinstance(item, Menu) else item.value


class MenuList(OptionList):
    BINDINGS: ClassVar[list[BindingType]] = [("space", "select")]

    @dataclass
    class Chosen(Message):
        found: Found

    def __init__(self) -> None:
        super().__init__(markup=False, compact=True)
        self.entries: Sequence[Entry] = []
        self._rows: list[Text] = []

    @property
    def current(self) -> Found | None:
        return None if self.highlighted is None else self.entries[self.highlighted].found

    def show(self, entries: Sequence[Entry], at: Found | None = None) -> None:
        """The highlight goes to `at`, or else stays on what it was on."""
        at = at or self.current
        self.entries = entries
        if (rows := [self._row(entry) for entry in entries]) != self._rows:
            self._rows = rows
            self.set_options(rows)
        same = (n for n, entry in enumerate(entries) if at and entry.found[1:] == at[1:])
        self.highlighted = next(same, 0) if entries else None

    def on_resize(self) -> None:
        self.show(self.entries)

    def on_show(self) -> None:
        self.call_after_refresh(self.on_resize)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if event.option_index < len(self.entries):
            self.post_message(self.Chosen(self.entries[event.option_index].found))

    def _row(self, entry: Entry) -> Text:
        width = max(20, self.scrollable_content_region.width) - 2
        label, value = looks.painted(inert(entry.label)), looks.painted(inert(entry.value))
        value.truncate(max(width // 2, width - label.cell_len - 1), overflow="ellipsis")
        label.truncate(width - value.cell_len, overflow="ellipsis", pad=True)
        return Text.assemble(" ", label, value)
