"""A message as the bytes of one websocket frame, which any number of sockets can share."""

from collections.abc import Mapping
from typing import Any

from websockets.frames import BINARY, TEXT, Frame

from starhop_protocol.frames import encode


def frame(message: Mapping[str, Any], *, binary: bool) -> bytes:
    # The server offers no extension, so a frame is the same on every connection.
    return Frame(BINARY if binary else TEXT, encode(message, binary=binary)).serialize(mask=False)
