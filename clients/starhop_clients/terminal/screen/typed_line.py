"""The line for a typed move, a command or chat."""

from rich.text import Text

from starhop_clients.terminal.screen import looks
from starhop_clients.terminal.screen.panels import Words
from starhop_engine.text import inert

_LONGEST = 500


class TypedLine(Words):
    """The screen feeds it: an `Input` needs the focus, and fast keys would overtake that."""

    def __init__(self) -> None:
        super().__init__(id="line")
        self.display = False
        self._typed = ""
        self._is_chat = False

    def open(self, typed: str = "", *, is_chat: bool = False) -> None:
        self.display, self._is_chat = True, is_chat
        self._set(typed)

    def close(self) -> str:
        """Returns what was typed, as a command."""
        self.display, typed = False, inert(self._typed)
        return f"say {typed}" if typed and self._is_chat else typed

    def add(self, text: str) -> None:
        self._set(self._typed + text)

    def edit(self, key: str) -> None:
        last_word_gone = self._typed.rstrip().rpartition(" ")[0]
        edits = {"backspace": self._typed[:-1], "ctrl+w": last_word_gone, "ctrl+u": ""}
        self._set(edits.get(key, self._typed))

    def _set(self, typed: str) -> None:
        self._typed = typed[:_LONGEST]
        prompt = "Say: " if self._is_chat else "Move or command: "
        room = max(1, self.screen.size.width - len(prompt) - 3)
        shown = self._typed[-room:]
        while Text(shown).cell_len > room:
            shown = shown[1:]
        self.show(Text.assemble((prompt, f"bold {looks.GOLD}"), shown, (" ", "reverse")))
