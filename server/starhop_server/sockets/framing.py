"""The two kinds of websocket frame that are too frequent to leave to the library's parser."""

from collections.abc import Mapping
from struct import Struct
from typing import Any

from websockets.frames import apply_mask  # type: ignore[attr-defined]

from starhop_protocol.frames import encode

_FINAL_BINARY, _FINAL_TEXT = 0x82, 0x81
_MASKED = 0x80
_SHORT, _MEDIUM, _LONG = Struct("!BB"), Struct("!BBH"), Struct("!BBQ")


def frame(message: Mapping[str, Any], *, binary: bool) -> bytes:
    """Any number of sockets can share it, as the server offers no extension and masks nothing."""
    data, first = encode(message, binary=binary), _FINAL_BINARY if binary else _FINAL_TEXT
    if len(data) < 126:
        return _SHORT.pack(first, len(data)) + data
    if len(data) < 2**16:
        return _MEDIUM.pack(first, 126, len(data)) + data
    return _LONG.pack(first, 127, len(data)) + data


def is_one_short_frame(data: bytes) -> bool:
    """Whether a read is exactly one masked frame of under 126 bytes, as nearly every read is."""
    return 6 <= len(data) < 6 + 126 and data[1] == _MASKED + len(data) - 6


def short_message(data: bytes) -> tuple[bytes, bool] | None:
    """Such a frame's payload and whether it is binary, if it is a whole message."""
    if data[0] not in (_FINAL_BINARY, _FINAL_TEXT):
        return None
    return apply_mask(data[6:], data[2:6]), data[0] == _FINAL_BINARY
