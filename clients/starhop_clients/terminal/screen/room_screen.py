"""The main screen. It turns keys and clicks into choices, and news into pictures."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.screen import Screen
from textual.widgets import Button

from starhop_clients.client import is_yours
from starhop_clients.terminal.menus.items import MISHAPS
from starhop_clients.terminal.screen import looks
from starhop_clients.terminal.screen.bars import BottomBar, TopBar
from starhop_clients.terminal.screen.board import Board
from starhop_clients.terminal.screen.chooser import Chooser
from starhop_clients.terminal.screen.controls import Controls
from starhop_clients.terminal.screen.menu_list import MenuList
from starhop_clients.terminal.screen.sidebar import Sidebar
from starhop_clients.terminal.screen.animator import Animator, backdrop
from starhop_clients.terminal.session import Change, TerminalSession
from starhop_clients.terminal.wording import COMPILING
from starhop_engine.notation import ROW_LETTERS
from starhop_engine.text import inert
from starhop_protocol.events import Moved, State

_BUTTON_KEYS = {"e": "end_turn", "u": "undo", "h": "hint", "t": "chat", "v": "invite", "?": "help"}
_ANSWER_KEYS = {"y": "yes", "n": "no", "w": "withdraw", "x": "end"}
_NEXT_KEY_SECONDS = 0.25
"""H waits so long, in case it begins a typed move on row h."""


class RoomScreen(Screen[None]):
    AUTO_FOCUS = ""

    def __init__(self, session: TerminalSession) -> None:
        super().__init__()
        self.animator = Animator(session, self._redraw_board)
        self.board, self.bottom = Board(backdrop()), BottomBar()
        self.controls = Controls(session, self.animator, self.board, self.attempt)
        self._session = session
        self._top, self._side = TopBar(), Sidebar(session)
        self._last_letter = ""

    @property
    def chooser(self) -> Chooser:
        return Chooser(self.app, self._session, self.controls.advise)

    def compose(self) -> ComposeResult:
        yield from (self._top, Horizontal(self.board, self._side, id="middle"), self.bottom)

    def on_mount(self) -> None:
        self.set_interval(0.5, self._tick)

    def on_resize(self) -> None:
        self.call_after_refresh(self.redraw)

    async def show(self, change: Change) -> None:
        animator, before, state = self.animator, self.animator.state, self._session.state
        if isinstance(change.event, Moved):
            await animator.animate(change.event)
        animator.take(state)
        if change.begins_a_wait:
            self._explain(COMPILING)
        if not (state and before) or (before.turn, before.phase) != (state.turn, state.phase):
            self.bottom.note = Text()
            self.controls.begin_turn()
            if (
                state
                and before
                and _has_waited(before, state)
                and self._session.profile.settings.bell
            ):
                self.app.bell()
        elif before.proposals != state.proposals:
            self.bottom.note = Text()
        self.redraw()

    def redraw(self) -> None:
        self._redraw_board()
        self._top.show(self._session, self.animator.state)
        self._side.show(self.animator.state, self.board.scene)
        self.set_focus(self._side.menu if self._side.menu.display else None)

    def attempt(self, errand: Callable[[], Awaitable[str | None]], group: str = "default") -> None:
        """Run it without holding up the keys, and show its note or its refusal."""

        async def run() -> None:
            try:
                if note := await errand():
                    self.bottom.note = Text(note, looks.ADVICE)
            except MISHAPS as mishap:
                self.bottom.note = Text(str(mishap), looks.ALARM)
            self.redraw()

        self.bottom.note = Text()
        self.run_worker(run(), group=group)

    def command(self, line: str) -> None:
        self.attempt(partial(self.chooser.typed, line))

    def on_key(self, event: events.Key) -> None:
        """Every key is taken here, in order. Bindings would act after the letters that follow."""
        if self.bottom.line.display:
            self._type(event)
        elif event.key == "escape":
            if not self.controls.put_back():
                self.command("menu")
        elif event.is_printable and event.key != "space":
            self._letter((event.character or "").lower())
        elif self._side.menu.display or not self.controls.press(event.key):
            return
        event.stop()
        event.prevent_default()
        self._redraw_board()

    def on_paste(self, event: events.Paste) -> None:
        if not self.bottom.line.display:
            self.bottom.line.open("join " * ("://" in event.text))
        self.bottom.line.add(inert(event.text))
        self._redraw_board()

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self._press(event.button.id or "")
        self._redraw_board()

    def on_menu_list_chosen(self, event: MenuList.Chosen) -> None:
        self.attempt(partial(self.chooser.choose, event.found))

    def on_board_pointed(self, event: Board.Pointed) -> None:
        self.controls.cursor.put(event.hole)
        if event.is_click:
            self.controls.choose()
        self._redraw_board()

    def _type(self, event: events.Key) -> None:
        line = self.bottom.line
        if event.key in ("enter", "escape"):
            if (typed := line.close()) and event.key == "enter":
                self.command(typed)
        elif event.is_printable:
            line.add(event.character or "")
        else:
            line.edit(event.key)

    def _letter(self, key: str) -> None:
        last, self._last_letter = self._last_letter, ""
        if key.isdecimal() and last:
            # That E, H or N was a row's letter after all.
            self.workers.cancel_group(self, "hint")
            self.bottom.note = Text()
            self.bottom.line.open(last + key)
        elif key in _BUTTON_KEYS or self.bottom.offers(_ANSWER_KEYS.get(key)):
            self._last_letter = key if key in ROW_LETTERS else ""
            self._press((_BUTTON_KEYS | _ANSWER_KEYS)[key])
        elif key in ROW_LETTERS or key in "/:":
            self.bottom.line.open(key.strip("/:"))

    def _press(self, button: str) -> None:
        match button:
            case "chat":
                self.bottom.line.open(is_chat=True)
            case "end_turn":
                self.controls.end_turn()
            case "undo":
                self.attempt(self._undo)
            case "hint":
                self.attempt(self._hint, "hint")
            case _:
                self.command(button)

    async def _undo(self) -> str:
        async with self.animator.in_order:
            return await self.chooser.typed("undo")

    async def _hint(self) -> str:
        self._explain("Thinking…")
        await asyncio.sleep(_NEXT_KEY_SECONDS)
        return await self.chooser.typed("hint")

    def _explain(self, wait: str) -> None:
        self.bottom.note = Text(wait, looks.SOFT)
        self._redraw_board()

    def _tick(self) -> None:
        if self._session.journal.seconds_left is not None:
            self._redraw_board()

    def _redraw_board(self) -> None:
        focus = self.controls.focus
        self.board.show(self.animator.scene(focus))
        self.bottom.show(self._session, self.animator, focus)


def _has_waited(before: State, state: State) -> bool:
    """Whether the player's turn has come after someone else kept them waiting."""
    return is_yours(state) and not is_yours(before) and (state.moves > 0 or len(state.people) > 1)
