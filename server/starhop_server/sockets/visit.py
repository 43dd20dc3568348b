"""Who is on a connection, which room they are in, and what is on its way to them."""

from websockets.frames import CloseCode

from starhop_engine.text import inert
from starhop_protocol.errors import Refused
from starhop_protocol.frames import Outgoing
from starhop_server.live.hub import Hub
from starhop_server.live.live_room import LiveRoom
from starhop_server.players.identity import Identity
from starhop_server.rooms.membership import Visitor
from starhop_server.rooms.room import Room
from starhop_server.settings import Settings
from starhop_server.sockets.connection import Connection
from starhop_server.sockets.framing import frame
from starhop_server.sockets.limits import Limits

_FREE_ENTRIES = 3000
_ENTRIES_A_REQUEST = 20


class Visit:
    def __init__(
        self, connection: Connection, site: str, hub: Hub, limits: Limits, settings: Settings
    ) -> None:
        self.connection = connection
        self.address = connection.address or ""
        self.site = site
        self.hub = hub
        self.limits = limits
        self.settings = settings
        self.allowance = limits.requests()
        self.binary = True
        self.player = ""
        self.identity: Identity
        self.visitor: Visitor
        self.live: LiveRoom | None = None
        self._held: bytes | None = None

    def room(self) -> LiveRoom:
        if self.live is None:
            raise Refused("not_seated", "You are not in a room. Create or join one first.")
        return self.live

    def enter(self, live: LiveRoom, room: Room) -> None:
        """The `state` that this sends is held until the reply has gone."""
        held, self._held = self._held, None
        if held:
            self.connection.write(held)
        if live is not self.live:
            self.exit()
        self.live = live
        self.hold()
        live.admit(self, room)

    def exit(self) -> None:
        live, self.live = self.live, None
        if live is not None:
            live.let_go(self)

    def dismiss(self, *, rejoin: bool) -> None:
        self.exit()
        if rejoin:
            self.connection.close(CloseCode.SERVICE_RESTART, "Please join again.")

    def send(self, data: bytes) -> None:
        if self._held is None:
            self.connection.write(data)
        else:
            self._held += data

    def hold(self) -> None:
        """Keep events back, to share one write with the reply."""
        self._held = self._held or b""

    def reply(self, message: Outgoing, *, first: bool = False) -> None:
        """It goes after the events that were held or, with `first`, before them."""
        data, held, self._held = frame(message, binary=self.binary), self._held or b"", None
        self.connection.write(data + held if first else held + data)

    def charge_for_past(self, entries: int) -> None:
        """Going through a very long game counts against the connection's rate."""
        if self.allowance is not None and entries > _FREE_ENTRIES:
            self.allowance.owe(entries / _ENTRIES_A_REQUEST)

    def clean_name(self, name: str) -> str:
        return _clean(name, "A name", self.settings.name_length)

    def clean_chat(self, text: str) -> str:
        return _clean(text, "A line of chat", self.settings.chat_length)


def _clean(text: str, what: str, limit: int) -> str:
    cleaned = inert(text[: 4 * limit + 100])
    if len(cleaned) > limit or len(text) > 4 * limit + 100:
        raise Refused("bad_message", f"{what} can have {limit} characters at most.")
    if not cleaned.strip("\u200c\u200d "):
        raise Refused("bad_message", f"{what} cannot be empty.")
    return cleaned
