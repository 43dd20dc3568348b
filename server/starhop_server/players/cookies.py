"""The cookie that keeps a browser's player when its scripts' storage is erased.

It stands for a device token that is derived from it. So one stored hash decides on both, and a
script that is given the token learns nothing of the cookie.
"""

import re
import secrets

from starlette.requests import cookie_parser

from starhop_server.addresses import Headers, host_of
from starhop_server.players.identity import DeviceToken

_VERSION_1 = re.compile(r"1\.([\w-]{20})\.[\w-]{32}", re.ASCII)


def mint(player: str) -> str:
    return f"1.{player}.{secrets.token_urlsafe(24)}"


def token_of(cookie: str) -> DeviceToken:
    return DeviceToken.derived(cookie.split(".")[1], cookie)


def sent_with(headers: Headers) -> str | None:
    """Our cookie, if the request has one that is well formed."""
    if not (lines := headers("Cookie")):
        return None
    cookie = cookie_parser("; ".join(lines)).get(name_for(headers), "")
    return cookie if _VERSION_1.fullmatch(cookie) else None


def name_for(headers: Headers) -> str:
    """It has the port, which cookies ignore. The prefix bars sibling hosts from setting it."""
    port = re.search(r":([0-9]{1,5})$", _origin(headers))
    name = f"starhop-{port[1]}" if port else "starhop"
    return f"__Host-{name}" if is_secure(headers) else name


def is_secure(headers: Headers) -> bool:
    return _origin(headers).startswith("https://")


def _origin(headers: Headers) -> str:
    """As the browser sees it, whatever a proxy has made of the scheme and the Host."""
    return next(iter(headers("Origin")), f"http://{host_of(headers)}").lower()
