"""Room codes and tokens as people read them aloud, type them and paste them."""

import re

from starhop_engine.notation import plainly

# No two of these look alike, in either case.
ALPHABET = "ACDEFHJKMNPRTWXY3479"
ROOM_CODE_LENGTH = 9


def spell(digest: bytes, length: int) -> str:
    """So many characters of the alphabet, drawn from random bytes."""
    number, base = int.from_bytes(digest), len(ALPHABET)
    return "".join(ALPHABET[number // base**place % base] for place in range(length))


def bare(text: str) -> str:
    """Upper case, without spaces or dashes."""
    return re.sub("[- .]", "", plainly(text)).upper()


def grouped(text: str, size: int) -> str:
    return "-".join(text[at : at + size] for at in range(0, len(text), size))


def room_code(text: str) -> str | None:
    """The code in a typed code or a pasted link, as the server spells it, or None.

    >>> room_code("https://example.org/r/acd efh-jkm/?from=chat")
    'ACD-EFH-JKM'
    """
    in_link = re.search(r"/r/([^/?#>\"')\],]+)", text.replace("%20", " "), re.IGNORECASE)
    code = bare(in_link[1] if in_link else text)
    is_code = len(code) == ROOM_CODE_LENGTH and set(code) <= set(ALPHABET)
    return grouped(code, 3) if is_code else None
