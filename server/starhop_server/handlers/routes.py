"""Which handler takes each request, and on what terms."""

from collections.abc import Awaitable, Callable
from typing import Any, Literal, NamedTuple

from starhop_protocol import requests
from starhop_server.handlers import (
    devices,
    games,
    lists,
    lobby,
    play,
    players,
    push,
    reviews,
    rooms,
    sharing,
)
from starhop_server.handlers.context import ClientContext, SlowReply
from starhop_server.limits import Purpose
from starhop_server.views import Map


class Route(NamedTuple):
    handler: Callable[[ClientContext, Any], Awaitable[Map | SlowReply | None]]
    """Gives the fields of the `ok`, or raises."""
    purpose: Purpose = "act"
    cost: int = 1
    """Against the connection's requests a second for that purpose."""
    reply: Literal["after_events", "before_state", "any_time"] = "after_events"
    """Where the `ok` goes. With `any_time`, later requests do not wait for it."""


ROUTES: dict[type[requests.Request], Route] = {
    requests.Hello: Route(players.hello),
    requests.Profile: Route(players.profile, "look_up", 5),
    requests.SaveProfile: Route(players.save_profile, "look_up", 10),
    requests.NewLinkCode: Route(devices.new_link_code, "look_up", 50),
    requests.PeekLinkCode: Route(devices.peek_link_code, "look_up", 10),
    requests.UseLinkCode: Route(devices.use_link_code, "look_up", 10),
    requests.Devices: Route(devices.devices, "look_up", 5),
    requests.Revoke: Route(devices.revoke, "look_up", 10),
    requests.PushKey: Route(push.key, "look_up", 5),
    requests.Subscribe: Route(push.subscribe, "look_up", 20),
    requests.Unsubscribe: Route(push.unsubscribe, "look_up", 10),
    requests.Games: Route(lists.games, "look_up", 20),
    requests.Stats: Route(lists.stats, "look_up", 20),
    requests.NextLevel: Route(lists.next_level, "look_up", 10),
    requests.Create: Route(rooms.create, cost=5, reply="before_state"),
    requests.Join: Route(rooms.join, cost=5, reply="before_state"),
    requests.Leave: Route(rooms.leave, cost=5),
    requests.Peek: Route(rooms.peek, "look_up", 5),
    requests.Rooms: Route(rooms.listed, "look_up", 20),
    requests.Configure: Route(lobby.configure, cost=5),
    requests.Start: Route(lobby.start),
    requests.Reopen: Route(lobby.reopen),
    requests.Sit: Route(lobby.sit, cost=5),
    requests.AddGuest: Route(lobby.add_guest, cost=5),
    requests.Vacate: Route(lobby.vacate, cost=5),
    requests.Paint: Route(lobby.paint, cost=5),
    requests.Remove: Route(lobby.remove),
    requests.Mute: Route(lobby.mute, cost=5),
    requests.HandOver: Route(lobby.hand_over, cost=5),
    requests.Say: Route(lobby.say),
    requests.Chain: Route(play.chain),
    requests.Move: Route(play.move),
    requests.Resign: Route(play.resign),
    requests.Undo: Route(play.undo, cost=5, reply="before_state"),
    requests.End: Route(play.end, cost=5),
    requests.Rematch: Route(play.rematch, cost=5),
    requests.CallIn: Route(play.call_in, cost=5),
    requests.GiveTime: Route(play.give_time, cost=5),
    requests.Answer: Route(play.answer),
    requests.Legal: Route(play.legal, "position", 2),
    requests.Ping: Route(play.ping, "position"),
    requests.Sync: Route(play.sync, "position", 2, reply="before_state"),
    requests.Hint: Route(play.hint, "look_up", 5, reply="any_time"),
    requests.History: Route(games.history, "look_up", 20),
    requests.Record: Route(games.record, "look_up", 50),
    requests.Review: Route(reviews.review, "look_up", 10, reply="any_time"),
    requests.Share: Route(sharing.share, "look_up", 20),
    requests.Unshare: Route(sharing.unshare, "look_up", 20),
    requests.HideName: Route(sharing.hide_name, "look_up", 20),
    requests.SharedGame: Route(sharing.shared_game, "look_up", 50),
}
