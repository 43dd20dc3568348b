"""What a player does during a game. The screen has keys and buttons for these."""

from starhop_clients.client import is_yours
from starhop_clients.terminal import wording
from starhop_clients.terminal.menus.server_actions import send
from starhop_clients.terminal.menus.items import Ask, Do, Item, Outcome, refusal
from starhop_clients.terminal.session import TerminalSession
from starhop_engine import Game, format_path, parse_path
from starhop_protocol import replies, requests
from starhop_protocol.events import State
from starhop_protocol.views import Proposal


def turn_items(session: TerminalSession, state: State) -> list[Item]:
    async def hint() -> Outcome:
        return await session.client.request(requests.Hint(), replies.Advice)

    async def legal_moves() -> Outcome:
        paths = your_game(session).legal_moves()
        return f"{wording.counted(len(paths), 'legal move')}: {' '.join(map(format_path, paths))}"

    async def undo() -> Outcome:
        return await send(session, requests.Undo(turn=session.client.state.turn))

    async def answer(yes: bool) -> Outcome:
        if question is None:
            raise refusal("No request is open.")
        return await send(session, requests.Answer(proposal=question.proposal, yes=yes))

    question, plays = open_question(session, state), state.phase == "playing" and bool(state.yours)
    is_asked = question is not None and session.client.player in question.waiting
    is_asking = question is not None and not is_asked
    return [
        Do("moves", "List your legal moves", legal_moves, offered=plays, needs_turn=True),
        Do("hint", "Get a hint", hint, offered=plays and state.options.hints, needs_turn=True),
        Do("undo", "Take your last move back", undo, offered=plays and state.options.undo),
        Do("yes", "Agree", lambda: answer(True), offered=is_asked),
        Do("no", "Decline", lambda: answer(False), offered=is_asked),
        Do("withdraw", "Withdraw your request", lambda: answer(False), offered=is_asking),
        Ask("say", "Chat", "What to say", lambda text: send(session, requests.Say(text=text))),
    ]


def typed_move(session: TerminalSession, text: str) -> Do:
    """Raises `NotationError` at once for what is no move, so that it does not wait for a turn."""
    parse_path(text)

    async def play() -> None:
        await session.client.move(your_game(session).parse_move(text))

    return Do(text, "Move", play, needs_turn=True)


def your_game(session: TerminalSession) -> Game:
    """The position, if it is the player's turn. Otherwise a refusal says why not."""
    state, game = session.client.state, session.client.game
    if state.phase == "over":
        raise refusal("The game is over.")
    if not state.yours:
        raise refusal("You are watching this game.")
    if not is_yours(state):
        raise refusal(f"It is not your turn. {wording.headline(state)}")
    return game


def open_question(session: TerminalSession, state: State) -> Proposal | None:
    """A proposal that waits for this player, or else their own."""
    me = session.client.player
    asked = [proposal for proposal in state.proposals if me in proposal.waiting]
    return next(iter(asked + [p for p in state.proposals if p.player == me]), None)
