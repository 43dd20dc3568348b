"""When a line is carried out. Every line waits for campers; only a move waits for people."""

from starhop_clients import mirror
from starhop_clients.client import is_yours
from starhop_clients.terminal.session import TerminalSession
from starhop_clients.terminal.wording import is_campers_turn
from starhop_protocol.events import State


async def for_campers(session: TerminalSession) -> None:
    def are_done() -> bool:
        state = session.state
        if state is None or not session.is_online or not _has_turns_to_come(state):
            return True
        if state.proposals:
            return True  # A camper may be waiting for this very answer.
        return not is_campers_turn(state) and not _is_passing(state)

    await session.until(are_done)


async def for_turn(session: TerminalSession) -> None:
    """Or until it is clear that no turn will come."""

    def has_come() -> bool:
        state = session.state
        if state is None or not _has_turns_to_come(state):
            return True
        if state.phase == "lobby":
            return state.host == session.client.player  # Nobody else would start the game.
        return session.is_online and is_yours(state) and not _is_passing(state)

    await session.until(has_come)


def _has_turns_to_come(state: State) -> bool:
    return state.phase != "over" and any(
        not state.seats[seat].out and not state.places[seat] for seat in state.yours
    )


def _is_passing(state: State) -> bool:
    """The server plays a forced pass by itself."""
    game = mirror.game_of(state)
    return game is not None and game.to_move is not None and game.must_pass
