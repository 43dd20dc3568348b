"""Menu actions that are one request to the server."""

from starhop_clients.terminal.menus.items import Action
from starhop_clients.terminal.session import TerminalSession
from starhop_engine.sentences import _
from starhop_protocol.replies import Pending
from starhop_protocol.requests import Request


async def send(session: TerminalSession, request: Request) -> str | None:
    reply = await session.client.request(request)
    is_pending = isinstance(reply, Pending) and reply.pending
    return _("Waiting for the others to agree.") if is_pending else None


def sending(session: TerminalSession, request: Request) -> Action:
    return lambda: send(session, request)
