"""What a Redis URL says: where to ask, and how to connect."""

from dataclasses import dataclass
from typing import Any, TypeAlias
from urllib.parse import urlsplit

from redis.asyncio.connection import (
    AbstractConnection,
    Connection,
    UnixDomainSocketConnection,
    parse_url,
)

Address: TypeAlias = tuple[str, int]

_SCHEMES = ("redis", "rediss", "redis+sentinel", "rediss+sentinel", "unix")
_SENTINEL_PORT = 26379


@dataclass(frozen=True, repr=False)
class RedisUrl:
    seeds: tuple[Address, ...]
    """Any nodes of a cluster, the one node, or the sentinels."""
    service: str | None
    """The name under which sentinels know the master."""
    options: dict[str, Any]
    sentinel_password: str | None

    def __str__(self) -> str:
        """Without the password."""
        return self.options.get("path") or ", ".join(f"{host}:{port}" for host, port in self.seeds)

    def connection(
        self, address: Address, timeout: float, *, sentinel: bool = False
    ) -> AbstractConnection:
        """Not yet connected. It never retries: a write that is sent twice can happen twice."""
        options: dict[str, Any] = {**self.options, "protocol": 2, "socket_timeout": None}
        kind = options.pop("connection_class", Connection)
        if kind is not UnixDomainSocketConnection:
            options.update(host=address[0], port=address[1], socket_keepalive=True)
        if sentinel:
            options.update(db=0, username=None, password=self.sentinel_password)
        connection: AbstractConnection = kind(**{**options, "socket_connect_timeout": timeout})
        return connection


def read_url(text: str) -> RedisUrl:
    """Raises `ValueError` with a sentence that leaves the password out."""
    url = urlsplit(text.strip() if "://" in text else f"redis://{text.strip()}")
    if url.scheme not in _SCHEMES:
        raise ValueError(
            f"A Redis URL begins with one of: {', '.join(s + '://' for s in _SCHEMES)}"
        )
    scheme, _, is_sentinel = url.scheme.partition("+")
    login, at, hosts = url.netloc.rpartition("@")
    service, _, database = url.path.strip("/").partition("/") if is_sentinel else ("", "", "")
    if is_sentinel and not service:
        raise ValueError("A Sentinel URL names its service: redis+sentinel://host:26379/service")
    try:
        places = [urlsplit(f"//{host}") for host in hosts.split(",")]
        default_port = _SENTINEL_PORT if is_sentinel else 6379
        seeds = tuple((p.hostname or "localhost", p.port or default_port) for p in places)
        path = f"/{database}" if is_sentinel else url.path
        options = dict(parse_url(f"{scheme}://{login}{at}{places[0].netloc}{path}?{url.query}"))
        sentinel_password = options.pop("sentinel_password", None)
        parsed = RedisUrl(seeds, service or None, options, sentinel_password)  # type: ignore[arg-type]
        parsed.connection(seeds[0], 1)
    except (ValueError, TypeError):
        raise ValueError("The Redis URL has a port or an option that makes no sense.") from None
    return parsed
