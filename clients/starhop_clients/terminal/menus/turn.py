"""What a player does during a game. The screen has keys and buttons for these."""

from starhop_clients.client import is_yours
from starhop_clients.terminal import wording
from starhop_clients.terminal.menus.asking import send
from starhop_clients.terminal.menus.items import Ask, Do, Item, Outcome, refusal
from starhop_clients.terminal.visit import Visit
from starhop_engine import Game, format_path, parse_path
from starhop_protocol import replies, requests
from starhop_protocol.events import State
from starhop_protocol.views import Proposal


def turn_items(visit: Visit, state: State) -> list[Item]:
    async def hint() -> Outcome:
        return await visit.client.request(requests.Hint(), replies.Advice)

    async def legal_moves() -> Outcome:
        paths = your_game(visit).legal_moves()
        return f"{wording.counted(len(paths), 'legal move')}: {' '.join(map(format_path, paths))}"

    async def undo() -> Outcome:
        return await send(visit, requests.Undo(turn=visit.client.state.turn))

    async def answer(yes: bool) -> Outcome:
        if question is None:
            raise refusal("No request is open.")
        return await send(visit, requests.Answer(proposal=question.proposal, yes=yes))

    question, plays = open_question(visit, state), state.phase == "playing" and bool(state.yours)
    is_asked = question is not None and visit.client.player in question.waiting
    is_asking = question is not None and not is_asked
    return [
        Do("moves", "List your legal moves", legal_moves, offered=plays, needs_turn=True),
        Do("hint", "Get a hint", hint, offered=plays and state.options.hints, needs_turn=True),
        Do("undo", "Take your last move back", undo, offered=plays and state.options.undo),
        Do("yes", "Agree", lambda: answer(True), offered=is_asked),
        Do("no", "Decline", lambda: answer(False), offered=is_asked),
        Do("withdraw", "Withdraw your request", lambda: answer(False), offered=is_asking),
        Ask("say", "Chat", "What to say", lambda text: send(visit, requests.Say(text=text))),
    ]


def typed_move(visit: Visit, text: str) -> Do:
    """Raises `NotationError` at once for what is no move, so that it does not wait for a turn."""
    parse_path(text)

    async def play() -> None:
        await visit.client.move(your_game(visit).parse_move(text))

    return Do(text, "Move", play, needs_turn=True)


def your_game(visit: Visit) -> Game:
    """The position, if it is the player's turn. Otherwise a refusal says why not."""
    state, game = visit.client.state, visit.client.game
    if state.phase == "over":
        raise refusal("The game is over.")
    if not state.yours:
        raise refusal("You are watching this game.")
    if not is_yours(state):
        raise refusal(f"It is not your turn. {wording.headline(state)}")
    return game


def open_question(visit: Visit, state: State) -> Proposal | None:
    """A proposal that waits for this player, or else their own."""
    me = visit.client.player
    asked = [proposal for proposal in state.proposals if me in proposal.waiting]
    return next(iter(asked + [p for p in state.proposals if p.player == me]), None)
