"""The bytes of a saved record as text, whichever editor saved them."""

import codecs

from starhop_engine.errors import RecordError

MAX_BYTES = 1_000_000

# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def decode(data: bytes | str) -> str:
    """Raises `RecordError` past the size limit."""
    if len(data) > MAX_BYTES:
        raise RecordError("This is larger than 1 MB, which no game record is.")
    text = data if isinstance(data, str) else _decoded(data)
    # Old DOS editors end a file with Ctrl-Z.
    return text.replace("\ufeff", "").rstrip("\x1a\0")


def _decoded(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    if data.count(0) > len(data) // 4:
        is_little_endian = data[1::2].count(0) > data[0::2].count(0)
        return data.decode("utf-16-le" if is_little_endian else "utf-16-be", "replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")
