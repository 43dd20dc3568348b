"""Tells a server that was stopped from one that cannot be reached."""

import asyncio

from websockets.exceptions import InvalidStatus

from starhop_clients.channel import Channel, Unreachable
from starhop_clients.links import parse_link

_RESTART_SECONDS = 2.0


async def until_stopped(url: str) -> None:
    """Returns once its machine or its tunnel answers that no server is there."""
    link = parse_link(url)
    while True:
        await asyncio.sleep(_RESTART_SECONDS)
        try:
            await (await Channel.open(link, lambda event: None)).close()
        except Unreachable as error:
            if _is_absence(error.__cause__):
                return


def _is_absence(cause: BaseException | None) -> bool:
    if isinstance(cause, InvalidStatus):
        return cause.response.status_code == 404 or cause.response.status_code >= 500
    return isinstance(cause, ConnectionRefusedError)
