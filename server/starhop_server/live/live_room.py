"""One room in this process: its copy, its connections, its campers and its chores."""

from collections.abc import Callable, Sequence

from starhop_server.live.audience import Audience, Listener
from starhop_server.live.camper import Camper
from starhop_server.live.caretaker import Caretaker
from starhop_server.live.replica import Follower, Replica
from starhop_server.live.services import Services
from starhop_server.rooms.events import Chained, Event, Moved
from starhop_server.rooms.room import HUMAN, Room


class LiveRoom(Follower):
    def __init__(
        self, code: str, services: Services, on_idle: Callable[["LiveRoom"], None]
    ) -> None:
        self.replica = Replica(code, services, self)
        self.audience = Audience()
        self.caretaker = Caretaker(self.replica, self.audience, services, self.release)
        self.visitors = 0
        """Those who are using the room but are not, or not yet, in its audience."""
        self._camper = Camper(self.replica, services.thinkers)
        self._services = services
        self._on_idle = on_idle
        self._is_stopped = False

    def admit(self, listener: Listener, room: Room) -> None:
        """A listener's first event is a `state`."""
        if listener not in self.audience.listeners:
            self.audience.listeners.append(listener)
        self.audience.show(room, [listener])
        self.caretaker.review()

    def let_go(self, listener: Listener) -> None:
        self.audience.listeners.remove(listener)
        self.caretaker.review()
        self.release()

    def release(self) -> None:
        if not (self.visitors or self.audience.listeners or self.caretaker.task):
            self.stop()
            self._on_idle(self)

    def stop(self) -> None:
        """For good. Its parts let go of it, so that it is freed without the collector."""
        self._is_stopped = True
        self.replica.lose_follower()
        self._camper.stop()
        self.caretaker.stop()

    def advanced(self, room: Room, events: Sequence[Event], *, here: bool) -> None:
        self.audience.tell(room, events)
        if self._is_stopped:  # That dismissed the last listener.
            return
        self._camper.review(room, here=here)
        # Without a turn timer, a move or a hop leaves the caretaker nothing new to do.
        if room.options.timer or not here or not events or type(events[-1]) not in (Moved, Chained):
            self.caretaker.review()
            self._warm_campers(room)

    def replaced(self, room: Room | None) -> None:
        self.audience.start_over(room)
        if self._is_stopped:
            return
        self._camper.stop()
        if room is not None:
            self._camper.review(room, here=True)
            self._warm_campers(room)
        self.caretaker.suspects = self.replica.others
        self.caretaker.review()

    def doubted(self) -> None:
        self.caretaker.review()

    def _warm_campers(self, room: Room) -> None:
        for seat in room.seats:
            if seat.kind != HUMAN and room.is_attended:
                self._services.thinkers.warm(seat.kind)
