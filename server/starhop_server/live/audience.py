"""This process's connections in one room."""

import time
from collections.abc import Sequence
from typing import Protocol

from starhop_protocol.frames import Outgoing
from starhop_server.rooms.events import Changed, Ended, Event, Said, Watched
from starhop_server.rooms.room import Room
from starhop_server.sockets.framing import frame
from starhop_server.views.happenings import on_the_wire
from starhop_server.views.state import personal_state, shared_state


class Listener(Protocol):
    player: str
    binary: bool
    site: str
    """The address at which this listener's friends can reach the server."""

    def send(self, data: bytes) -> None: ...

    def dismiss(self, *, rejoin: bool) -> None:
        """You are out of the room: by someone's choice, or by a fault that joining again mends."""


class Audience:
    __slots__ = ("listeners",)

    def __init__(self) -> None:
        self.listeners: list[Listener] = []

    @property
    def players(self) -> set[str]:
        return {listener.player for listener in self.listeners}

    def tell(self, room: Room, events: Sequence[Event]) -> None:
        """Send events that end at the room's seq, encoding each once an encoding."""
        is_stale = False
        for seq, event in enumerate(events, room.seq - len(events) + 1):
            if type(event) is Watched and event.player not in room.members:
                # If that watcher is still here, another process took this one for dead.
                for listener in [each for each in self.listeners if each.player == event.player]:
                    listener.dismiss(rejoin=True)
            # In a catch-up only the latest room is at hand, so its state has to come last. Until
            # then, what would act on a state that nobody has seen is left out.
            is_stale = is_stale or type(event) is Changed
            if not is_stale or isinstance(event, Said | Ended):
                self._broadcast(on_the_wire(event, seq))
            elif seq < room.seq:
                self._broadcast({"t": "skipped", "seq": seq})
        if is_stale:
            self.show(room, self.listeners)
            self._dismiss_strangers(room, rejoin=False)

    def start_over(self, room: Room | None) -> None:
        self._dismiss_strangers(room, rejoin=True)
        if room is not None:
            self.show(room, self.listeners)

    def show(self, room: Room, listeners: Sequence[Listener]) -> None:
        shared = shared_state(room, time.time()) if listeners else {}
        for listener in listeners:
            state = personal_state(shared, room, listener.player, listener.site)
            listener.send(frame(state, binary=listener.binary))

    def _broadcast(self, message: Outgoing) -> None:
        frames = {}
        for listener in self.listeners:
            if listener.binary not in frames:
                frames[listener.binary] = frame(message, binary=listener.binary)
            listener.send(frames[listener.binary])

    def _dismiss_strangers(self, room: Room | None, *, rejoin: bool) -> None:
        for listener in list(self.listeners):
            if room is None or listener.player not in room.members:
                listener.dismiss(rejoin=rejoin)
