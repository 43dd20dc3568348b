"""The bytes of a saved record as text, whichever editor saved them."""

from starhop_engine.errors import RecordError
from starhop_engine.sentences import Sentence

MAX_BYTES = 1_000_000

# Left to choose among all encodings, chardet misreads a record's few accented letters.
_ENCODINGS = (
    *("ascii", "cp1252", "utf-8", "utf-8-sig"),
    *("utf-16", "utf-16-le", "utf-16-be"),
    *("utf-32", "utf-32-le", "utf-32-be"),
)
# chardet expects prose: it takes a list of moves in UTF-16 for Chinese in the other byte order,
# and a title such as "BM v MZ" for a picture. So it is shown ASCII as letters, apart from the
# bytes up to 16, which are the high bytes of UTF-32.
_AS_LETTERS = bytes(ord("a") if 16 < byte < 128 else byte for byte in range(256))


def decode(data: bytes | str) -> str:
    """Raises `RecordError` past the size limit."""
    if len(data) > MAX_BYTES:
        raise RecordError(Sentence("This is larger than 1 MB, which no game record is."))
    text = data if isinstance(data, str) else _decoded(data)
    # Old DOS editors end a file with Ctrl-Z.
    return text.replace("\ufeff", "").rstrip("\x1a\0")


def _decoded(data: bytes) -> str:
    import chardet  # Late, so that a client that reads no record does not wait for it.

    # All of the text counts, since its only accent may come last. Padding would look binary.
    unpadded = max(len(data.rstrip(b"\x1a\0")), 1)
    found = chardet.detect(
        data.translate(_AS_LETTERS), max_bytes=unpadded, include_encodings=_ENCODINGS
    )
    # Binary data has no encoding, and is refused later for having no tags.
    return data.decode(found["encoding"] or "utf-8", "replace")
