"""Finding the camper that gives the player an even game."""

from contextlib import suppress

from starhop_clients import Client, Refused, Unreachable
from starhop_clients.terminal.wording import HUMAN
from starhop_protocol import replies, requests
from starhop_protocol.events import State

MATCH = "match"
"""In place of a level: whichever the server suggests when a game is made."""


async def next_level(client: Client) -> str:
    return (await client.request(requests.NextLevel(), replies.YourLevel)).level


async def step_after(client: Client, state: State) -> str | None:
    """The level to try after a game alone against campers, if it is another one."""
    kinds = [seat.kind for seat in state.seats]
    if state.phase == "over" and state.yours and kinds.count(HUMAN) == 1:
        with suppress(Refused, Unreachable):  # An older server has no suggestion.
            if (level := await next_level(client)) not in kinds:
                return level
    return None
