"""Requests that only read, which can simply wait when the server says that they come too fast."""

import asyncio
from typing import TypeVar

from starhop_clients import Client, Refused
from starhop_protocol.replies import Ok
from starhop_protocol.requests import Request

R = TypeVar("R", bound=Ok)
_PAUSE_SECONDS = 0.5


async def look_up(client: Client, request: Request, reply: type[R]) -> R:
    while True:
        try:
            return await client.request(request, reply)
        except Refused as refusal:
            if refusal.code != "rate_limited":
                raise
        await asyncio.sleep(_PAUSE_SECONDS)
