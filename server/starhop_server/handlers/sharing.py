"""A finished game's link: making it, withdrawing it, and following it."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeVar
from urllib.parse import unquote

from starhop_engine.sentences import Sentence, _, translated
from starhop_protocol import codes, requests
from starhop_protocol.errors import Refused
from starhop_server.handlers.context import ClientContext, SlowReply
from starhop_server.limits import Allowance
from starhop_server.repos.games import SavedGame
from starhop_server.views import Map, games

T = TypeVar("T")

NO_SUCH_GAME = Sentence("There is no such game of yours.")
NO_SUCH_LINK = Sentence("This link is wrong, or one of the game's players has withdrawn it.")
_TOO_MANY_GUESSES = Sentence("Too many wrong links have come from your address. Wait a minute.")
_KEY = "([0-9a-f]{32})(?![0-9a-z])"


async def share(client: ClientContext, request: requests.Share) -> Map:
    saved, _seat = await _own_game(client, request.game)
    return {"link": _address(client, await client.services.games.share(request.game, saved))}


async def unshare(client: ClientContext, request: requests.Unshare) -> None:
    await _own_game(client, request.game)
    await client.services.games.unshare(request.game)


async def hide_name(client: ClientContext, request: requests.HideName) -> None:
    saved, seat = await _own_game(client, request.game)
    await client.services.games.hide(request.game, saved, seat, is_hidden=request.hidden)


async def shared_game(client: ClientContext, request: requests.SharedGame) -> SlowReply:
    guesses, find = client.limits.wrong_codes(client.address), client.services.games.shared
    link = link_in(request.link)
    if link is None or (saved := await guess(guesses, find, link)) is None:
        raise Refused("no_such_link", translated(NO_SUCH_LINK))
    client.account.charge_for_log(saved.rough_moves)

    def view() -> Map:
        return games.replay(saved.for_strangers(), saved.paints, saved.kinds, saved.by)

    return partial(asyncio.to_thread, view)


async def own_part(client: ClientContext, key: str | None) -> Map:
    """What `record` adds for a finished game of this player's. With no key, it is their room's."""
    await client.file_results()
    room = client.live.replica.room if client.live else None
    if key is None and room and room.match:
        key = room.match.key
    if not key or not (found := await saved_game(client, key)):
        return {}
    saved, seat = found
    link = saved.link and _address(client, saved.link)
    return {"seat": seat, "sharing": {"link": link, "hidden": seat in saved.hidden}}


def link_in(text: str) -> str | None:
    """The key of a game's link, alone or wherever the link stands in this text."""
    plain = codes.as_seen(unquote(text))
    found = re.search(f"/g/{_KEY}", plain) or re.match(rf"\W*+{_KEY}", plain)
    return found[1] if found else None


async def guess(
    guesses: Allowance | None, find: Callable[[str], Awaitable[T | None]], secret: str
) -> T | None:
    """What a code or a link leads to. Past the limit on wrong ones, a right one is refused too."""
    if guesses is None:
        return await find(secret)
    found = await find(secret) if guesses.has(1) else None
    # Asked again, since guesses that were made side by side all passed the first time.
    if found is None or not guesses.has(1):
        guesses.spend(1, _TOO_MANY_GUESSES)
    return found


async def saved_game(client: ClientContext, key: str) -> tuple[SavedGame, int] | None:
    """A game in which this player has a result, and their seat in it."""
    result = await client.services.players.result(client.player, key)
    saved = result and await client.services.games.of_player(client.player, key)
    return (saved, result.seat) if result and saved else None


async def _own_game(client: ClientContext, key: str) -> tuple[SavedGame, int]:
    await client.file_results()
    if found := await saved_game(client, key):
        return found
    room = client.live.replica.room if client.live else None
    if room and room.match and room.match.key == key and room.phase == "playing":
        raise Refused("wrong_phase", _("A game can be shared once it is over."))
    raise Refused("not_allowed", translated(NO_SUCH_GAME))


def _address(client: ClientContext, link: str) -> str:
    return f"{client.site}/g/{link}"
