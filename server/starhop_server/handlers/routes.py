"""Which handler takes each request."""

from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple

from starhop_protocol import requests
from starhop_protocol.replies import Ok
from starhop_server.handlers import acting, asking, browsing, entering
from starhop_server.sockets.visit import Visit


class Route(NamedTuple):
    handler: Callable[[Visit, Any], Awaitable[Ok | None]]
    extra_cost: int = 0
    """Against the connection's requests a second, for those that take real work."""
    promises_state: bool = False
    """Its `ok` goes before the events. Any other's follows them, so the client is up to date."""


ROUTES: dict[type[requests.Request], Route] = {
    requests.Hello: Route(entering.hello),
    requests.Create: Route(entering.create, 4, promises_state=True),
    requests.Join: Route(entering.join, 4, promises_state=True),
    requests.Peek: Route(entering.peek, 4),
    requests.Leave: Route(entering.leave, 4),
    requests.Move: Route(acting.move),
    requests.Chain: Route(acting.chain),
    requests.Undo: Route(acting.undo, 4, promises_state=True),
    requests.Resign: Route(acting.resign),
    requests.Start: Route(acting.start),
    requests.Reopen: Route(acting.reopen),
    requests.Configure: Route(acting.configure, 4),
    requests.Sit: Route(acting.sit, 4),
    requests.AddGuest: Route(acting.add_guest, 4),
    requests.Vacate: Route(acting.vacate, 4),
    requests.Paint: Route(acting.paint, 4),
    requests.Remove: Route(acting.remove),
    requests.Mute: Route(acting.mute, 4),
    requests.HandOver: Route(acting.hand_over, 4),
    requests.Say: Route(acting.say),
    requests.End: Route(acting.end, 4),
    requests.Rematch: Route(acting.rematch, 4),
    requests.Answer: Route(acting.answer),
    requests.Ping: Route(asking.ping),
    requests.Sync: Route(asking.sync, 1, promises_state=True),
    requests.Legal: Route(asking.legal, 1),
    requests.Hint: Route(asking.hint, 4),
    requests.History: Route(asking.history, 19),
    requests.Record: Route(browsing.record, 49),
    requests.Review: Route(browsing.review, 9),
    requests.Rooms: Route(browsing.rooms, 19),
    requests.Games: Route(browsing.games, 19),
    requests.Stats: Route(browsing.stats, 19),
}
