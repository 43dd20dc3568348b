"""What a Redis URL says: where to ask, and how to connect. redis-py's URL options all apply."""

from dataclasses import dataclass
from ssl import SSLContext
from typing import Any, NamedTuple, TypeAlias
from urllib.parse import urlsplit

from redis.asyncio.connection import SSLConnection, parse_url
from redis.exceptions import RedisError

Address: TypeAlias = tuple[str, int]

_SCHEMES = ("redis", "rediss", "redis+sentinel", "rediss+sentinel", "unix")
_PORT, _SENTINEL_PORT = 6379, 26379


class Endpoint(NamedTuple):
    address: Address
    path: str | None
    tls: SSLContext | None
    greeting: list[tuple[str | int, ...]]
    """The commands that log in and choose the database."""


@dataclass(frozen=True, repr=False)
class RedisUrl:
    seeds: tuple[Address, ...]
    """The one node, any nodes of a cluster, or the sentinels."""
    service: str | None
    """The name under which sentinels know the master."""
    options: dict[str, Any]
    tls: SSLContext | None

    def __str__(self) -> str:
        """Without the password."""
        return self.options.get("path") or ", ".join(f"{host}:{port}" for host, port in self.seeds)

    def endpoint(self, address: Address) -> Endpoint:
        options = self.options
        if self.service is not None and address in self.seeds:
            options = {"password": options.get("sentinel_password")}
        greeting: list[tuple[str | int, ...]] = []
        if login := [options[part] for part in ("username", "password") if options.get(part)]:
            greeting.append(("AUTH", *login))
        if options.get("db"):
            greeting.append(("SELECT", options["db"]))
        return Endpoint(address, options.get("path"), self.tls, greeting)


def read_url(text: str) -> RedisUrl:
    """Raises `ValueError` with a sentence that leaves the password out."""
    try:
        url = urlsplit(text.strip() if "://" in text else f"redis://{text.strip()}")
        scheme, _, is_sentinel = url.scheme.partition("+")
        login, at, hosts = url.netloc.rpartition("@")
        places = [urlsplit(f"//{host}") for host in hosts.split(",")]
        port = _SENTINEL_PORT if is_sentinel else _PORT
        seeds = tuple((place.hostname or "localhost", place.port or port) for place in places)
    except ValueError:
        raise ValueError("The Redis URL has a host or a port that makes no sense.") from None
    if url.scheme not in _SCHEMES:
        raise ValueError(
            f"A Redis URL begins with one of {', '.join(s + '://' for s in _SCHEMES)}."
        )
    service, _, database = url.path.strip("/").partition("/") if is_sentinel else ("", "", "")
    if is_sentinel and not service:
        raise ValueError("A Sentinel URL names its service: redis+sentinel://host:26379/service")
    path = f"/{database}" if is_sentinel else url.path
    try:
        options = dict(parse_url(f"{scheme}://{login}{at}{places[0].netloc}{path}?{url.query}"))
        return RedisUrl(
            seeds, service or None, options, _tls(options) if scheme == "rediss" else None
        )
    except (ValueError, TypeError, OSError, RedisError) as error:
        raise ValueError(f"An option of the Redis URL does not work: {error}") from None


def _tls(options: dict[str, Any]) -> SSLContext:
    chosen = {name: value for name, value in options.items() if name.startswith("ssl_")}
    return SSLConnection(**chosen).ssl_context.get()
