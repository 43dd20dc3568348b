"""A server's address or an invite, as people paste it."""

import re
from typing import NamedTuple
from urllib.parse import urlsplit

from starhop_engine.text import inert, quoted
from starhop_protocol.codes import room_code

_URL = re.compile(r"(?:https?|wss?)://\S+", re.IGNORECASE)
_WRAPPING = "<>()\"'`.,;!?\u2018\u2019\u201c\u201d"


class Link(NamedTuple):
    site: str
    """As in `https://example.org:8642`."""
    room: str | None

    @property
    def socket_url(self) -> str:
        return f"ws{self.site.removeprefix('http')}/ws"

    @property
    def host(self) -> str:
        return urlsplit(self.site).hostname or ""


def parse_link(text: str) -> Link:
    """Takes a link within a sentence too, or one without its scheme. Raises `ValueError`.

    >>> parse_link("Join me! <HTTPS://Example.org/r/acd-efh-jkm>.")
    Link(site='https://example.org', room='ACD-EFH-JKM')
    """
    found = _URL.search(inert(text))
    address = (found[0] if found else f"http://{inert(text).strip(_WRAPPING)}").rstrip(_WRAPPING)
    try:
        url = urlsplit(address)
        is_address = bool(url.hostname) and " " not in url.netloc and url.port != 0
    except ValueError:
        is_address = False
    if not is_address or (not found and "://" in text):
        raise ValueError(f"{quoted(text)} is not a link. One looks like http://host:8642/r/CODE.")
    scheme = "https" if url.scheme in ("https", "wss") else "http"
    _, marker, typed = url.path.lower().partition("/r/")
    room = (room_code(url.path) or typed) if marker else None
    return Link(f"{scheme}://{url.netloc.lower()}", room or None)
