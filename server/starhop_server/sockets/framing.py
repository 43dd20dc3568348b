"""A message as the bytes of one websocket frame, which any number of sockets can share."""

from collections.abc import Mapping
from struct import Struct
from typing import Any

from starhop_protocol.frames import encode

_FINAL_BINARY, _FINAL_TEXT = 0x82, 0x81
_SHORT, _MEDIUM, _LONG = Struct("!BB"), Struct("!BBH"), Struct("!BBQ")


def frame(message: Mapping[str, Any], *, binary: bool) -> bytes:
    """The server offers no extension and masks nothing, so this is just RFC 6455's header."""
    data, first = encode(message, binary=binary), _FINAL_BINARY if binary else _FINAL_TEXT
    if len(data) < 126:
        return _SHORT.pack(first, len(data)) + data
    if len(data) < 2**16:
        return _MEDIUM.pack(first, 126, len(data)) + data
    return _LONG.pack(first, 127, len(data)) + data
