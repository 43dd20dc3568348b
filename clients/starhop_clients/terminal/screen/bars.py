"""The lines above and below the board: where you are, what is awaited, and the buttons."""

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from starhop_clients.terminal import guide, narration, wording
from starhop_clients.terminal.menus.turn import open_question
from starhop_clients.terminal.screen import looks
from starhop_clients.terminal.screen.panels import Words, button
from starhop_clients.terminal.screen.animator import Animator
from starhop_clients.terminal.screen.typed_line import TypedLine
from starhop_clients.terminal.session import TerminalSession
from starhop_engine import Rules, hole_name
from starhop_engine.text import inert
from starhop_protocol.events import State

_HURRY_SECONDS = 10
_ANSWERS = (
    ("Yes", "Y", "yes"),
    ("No", "N", "no"),
    ("Withdraw", "W", "withdraw"),
    ("End now", "X", "end"),
)
_BUTTONS = (
    ("End turn", "E", "end_turn"),
    ("Undo", "U", "undo"),
    ("Hint", "H", "hint"),
    ("Chat", "T", "chat"),
    ("Invite", "V", "invite"),
    ("Menu", "Esc", "menu"),
    ("Help", "?", "help"),
)


class TopBar(Horizontal):
    def __init__(self) -> None:
        self._left, self._right = Words(classes="fill"), Words(classes="fit")
        super().__init__(self._left, self._right, id="top")

    def show(self, session: TerminalSession, state: State | None) -> None:
        rules = wording.rules_summary(state.rules) if state else "Chinese checkers"
        self._left.show(Text.assemble(("★ Starhop  ", f"bold {looks.GOLD}"), (rules, looks.SOFT)))
        link = ("● online", looks.INKS["green"])
        if not session.is_online:
            link = (
                "○ reconnecting" if session.is_connected else "○ connecting",
                f"bold {looks.ALARM}",
            )
        here = sum(person.present for person in state.people) if state else 0
        room = f"{f'{here} here  ' * (here > 1)}{inert(state.room)}  " if state else ""
        self._right.show(Text.assemble((room, looks.SOFT), link))


class BottomBar(Vertical):
    def __init__(self) -> None:
        super().__init__(id="bottom")
        self.note = Text()
        """The answer to what the player last did. It stands until they do something else."""
        self.line = TypedLine()
        self._tag, self._hole = Words(id="tag", classes="fill"), Words(id="hole", classes="fit")
        self._note = Words(id="note")
        self._buttons = {action: button(label, key, action) for label, key, action in _BUTTONS}
        self._answers = {action: button(label, key, action) for label, key, action in _ANSWERS}

    def compose(self) -> ComposeResult:
        for answer in self._answers.values():
            answer.display = False
        yield Horizontal(self._tag, *self._answers.values(), self._hole, id="status")
        yield from (self._note, self.line)
        yield Horizontal(*self._buttons.values(), id="buttons")

    def show(self, session: TerminalSession, animator: Animator, focus: int | None) -> None:
        state = animator.state
        plays = state is not None and state.phase == "playing" and bool(state.yours)
        in_chain = animator.move_builder is not None and len(animator.chain) > 1
        question = state and open_question(session, state)
        self._tag.show(_tag(session, animator))
        self._hole.show("" if focus is None else f" {hole_name(focus):>3}")
        self._note.show(self.note or Text(_standing_note(session, animator), looks.SOFT))
        self._note.set_class(self.line.display, "short")
        is_asked = bool(question and session.client.player in question.waiting)
        self._answers["yes"].display = self._answers["no"].display = is_asked
        self._answers["withdraw"].display = bool(question) and not is_asked
        self._answers["end"].display = bool(state and plays and state.can_end and not question)
        usable = {
            "end_turn": in_chain,
            "undo": in_chain or bool(state and plays and state.options.undo and state.moves),
            "hint": bool(state and animator.move_builder and state.options.hints),
            "chat": state is not None,
            "invite": state is not None,
        }
        for action, is_usable in usable.items():
            self._buttons[action].disabled = not is_usable

    def offers(self, answer: str | None) -> bool:
        return answer in self._answers and self._answers[answer].display


def _tag(session: TerminalSession, animator: Animator) -> Text:
    state, loud = animator.state, f"bold reverse {looks.GOLD}"
    if state is None:
        return Text("You are not in a room." if session.is_connected else "Setting the board…")
    if animator.move_builder is not None and len(animator.chain) > 1:
        tag = Text.assemble((" Hop again or end turn ", loud))
    elif state.phase == "lobby" and state.host == session.client.player:
        tag = Text("Set the table, then start the game.")
    elif animator.move_builder is not None or state.phase == "over":
        tag = Text.assemble((f" {wording.headline(state).rstrip('.')} ", loud))
    else:
        tag = Text(wording.headline(state))
    if (seconds := session.journal.seconds_left) is not None and state.phase == "playing":
        style = f"bold {looks.ALARM}" if seconds <= _HURRY_SECONDS else ""
        tag.append(f" {seconds // 60}:{seconds % 60:02}", style)
    if question := open_question(session, state):
        is_mine = question.player == session.client.player
        asked = "You have asked. Waiting…" if is_mine else narration.request_text(state, question)
        tag.append(f" {asked}", f"bold {looks.ADVICE}")
    return tag


def _standing_note(session: TerminalSession, animator: Animator) -> str:
    state, builder = animator.state, animator.move_builder
    if state is None:
        return ""
    if state.phase == "lobby":
        reach = "This computer only, until you invite: " if session.is_private else "Invite: "
        return reach + inert(state.invite)
    if state.phase == "over":
        return wording.result(wording.seat_names(state), state.places, state.reason)
    if warning := wording.stall_warning(state):
        return warning
    unusual = guide.unusual_rules(Rules.from_map(state.rules))
    if unusual and state.moves < len(state.seats) and not animator.chain:
        return " ".join(unusual)
    if not state.yours:
        return "You are watching. The menu lets you ask for a camper's seat."
    if builder is None:
        return ""
    if len(builder.chain) > 1:
        return "E or the marble itself ends the turn. An earlier landing goes back to it."
    if builder.chain:
        return "• is a step, ○ a hop, and ◌ the far end of a chain. Tab visits each."
    return "Choose a ringed marble: click it, or use the arrows and Enter. Or type a move."
