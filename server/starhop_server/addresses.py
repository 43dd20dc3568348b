"""Who is at the other end, and by what address they and their friends know this server."""

import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network
from urllib.parse import urlsplit

import ifaddr

from starhop_server.settings import Settings

Network = IPv4Network | IPv6Network
Headers = Callable[[str], list[str]]
"""Gives the values of one of a request's headers."""

_HOST = re.compile(r"(?:[a-z0-9._-]{1,253}|\[[0-9a-f:.]{2,45}\])(?::[0-9]{1,5})?")
_HOME = IPv4Network("192.168.0.0/16")
_VIRTUAL = re.compile(
    "^(br-|bridge|docker|lxc|u?tun|tap|veth|vir|vm|wg|zt)|tailscale|virtual|vpn", re.I
)
_EVERYWHERE = ("0.0.0.0", "::", "")


class Site:
    def __init__(self, settings: Settings, port: int) -> None:
        self.port = port
        self._public_url = settings.public_url
        self._proxies = settings.proxies
        is_everywhere = settings.host in _EVERYWHERE
        self.local_url = _url("127.0.0.1" if is_everywhere else settings.host, port)
        lan = lan_address() if is_everywhere else None
        self._lan_url = lan and _url(lan, port)
        self.shared_url = settings.public_url or self._lan_url
        """What to give to friends, if they can reach this server at all."""

    def url_for(self, headers: Headers, peer: str) -> str:
        """The base of the invites that this visitor will pass on."""
        host = host_of(headers)
        if self._public_url or host is None or (self._lan_url and _is_local(host)):
            return self.shared_url or self.local_url
        is_secure = self.is_proxy(peer) and "https" in headers("X-Forwarded-Proto")
        return f"{'https' if is_secure else 'http'}://{host}"

    def admits_origin(self, headers: Headers) -> bool:
        """Other sites' pages may not open a socket. A terminal client sends no Origin."""
        host = host_of(headers)
        allowed = {self._public_url, *((f"http://{host}", f"https://{host}") if host else ())}
        return all(origin.lower() in allowed for origin in headers("Origin"))

    def is_proxy(self, peer: str) -> bool:
        return _is_within(_parsed(peer), self._proxies)

    def client_of(self, headers: Headers, peer: str) -> str:
        """The nearest address that no configured proxy owns. Anything beyond it could be forged."""
        forwarded = ",".join(headers("X-Forwarded-For")).split(",")
        while forwarded and self.is_proxy(peer) and _parsed(forwarded[-1]):
            peer = forwarded.pop()
        return address_for_limits(peer)


def address_for_limits(peer: str) -> str:
    """One IPv6 subscriber holds a whole /64."""
    address = _parsed(peer)
    if isinstance(address, IPv6Address):
        return str(ip_network((int(address), 64), strict=False) if int(address) >> 64 else address)
    return str(address or peer)


def host_of(headers: Headers) -> str | None:
    hosts = [host.lower() for host in headers("Host")]
    return hosts[0] if len(hosts) == 1 and _HOST.fullmatch(hosts[0]) else None


def lan_address() -> str | None:
    """This machine's address on its own network. The default route may well be a VPN's."""
    return likeliest(
        (adapter.nice_name, IPv4Address(address.ip))
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str)
    )


def likeliest(interfaces: Iterable[tuple[str, IPv4Address]]) -> str | None:
    """A real adapter before a container's or a tunnel's, and a home range before any other."""
    ranked = [
        (bool(_VIRTUAL.search(name)), address.is_link_local, address not in _HOME, address)
        for name, address in interfaces
        if not address.is_loopback
    ]
    return str(min(ranked)[-1]) if ranked else None


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


@lru_cache(maxsize=1024)
def _parsed(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text.strip())
    except ValueError:
        return None
    return (isinstance(address, IPv6Address) and address.ipv4_mapped) or address


def _is_within(address: IPv4Address | IPv6Address | None, networks: Sequence[Network]) -> bool:
    return address is not None and any(address in network for network in networks)


def _is_local(host: str) -> bool:
    with suppress(ValueError):
        host = urlsplit(f"//{host}").hostname or ""
    address = _parsed(host)
    return host == "localhost" or bool(address and (address.is_loopback or address.is_unspecified))
