"""Menu actions that are one request to the server."""

from starhop_clients.terminal.menus.items import Action
from starhop_clients.terminal.visit import Visit
from starhop_protocol.replies import Pending
from starhop_protocol.requests import Request


async def send(visit: Visit, request: Request) -> str | None:
    reply = await visit.client.request(request)
    return (
        "Waiting for the others to agree." if isinstance(reply, Pending) and reply.pending else None
    )


def sending(visit: Visit, request: Request) -> Action:
    return lambda: send(visit, request)
