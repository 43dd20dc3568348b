"""The two kinds of websocket frame that are too frequent to leave to the library's parser."""

from struct import Struct

from websockets.frames import apply_mask  # type: ignore[attr-defined]

from starhop_protocol.frames import Outgoing, encode

_FINAL_BINARY, _FINAL_TEXT = 0x82, 0x81
_MASKED = 0x80
_HEADER = 6
"""The bytes before the payload in a client's short frame: its kind, its length and its mask."""
_SHORT, _MEDIUM, _LONG = Struct("!BB"), Struct("!BBH"), Struct("!BBQ")


def frame(message: Outgoing, *, binary: bool) -> bytes:
    """Any number of sockets can share it, as the server offers no extension and masks nothing."""
    data, first = encode(message, binary=binary), _FINAL_BINARY if binary else _FINAL_TEXT
    if len(data) < 126:
        return _SHORT.pack(first, len(data)) + data
    if len(data) < 2**16:
        return _MEDIUM.pack(first, 126, len(data)) + data
    return _LONG.pack(first, 127, len(data)) + data


def short_message(data: bytes) -> tuple[bytes, bool] | None:
    """The payload and whether it is binary, if a read is exactly one message of under 126 bytes."""
    length = len(data) - _HEADER
    if (
        0 <= length < 126
        and data[1] == _MASKED + length
        and _FINAL_TEXT <= data[0] <= _FINAL_BINARY
    ):
        return apply_mask(data[_HEADER:], data[2:_HEADER]), data[0] == _FINAL_BINARY
    return None


def is_whole_frames(data: bytes) -> bool:
    """Whether a read that begins with a frame also ends with one. Very long ones don't count."""
    at = 0
    while at + _HEADER <= len(data) and _MASKED <= data[at + 1] < _MASKED + 127:
        length = data[at + 1] - _MASKED
        at += _HEADER + (length if length < 126 else 2 + _MEDIUM.unpack_from(data, at)[2])
    return at == len(data)
