"""The short codes that link one device to another."""

import re
import secrets
from hashlib import sha256
from urllib.parse import unquote

from starhop_protocol import codes

_HALF = 5
_LETTER = f"[{codes.ALPHABET.lower()}]"
_AS_TYPED = rf"({_LETTER}(?:[- .]*+{_LETTER}){{{2 * _HALF - 1}}})(?![a-z0-9])"
# The surest first: a link, the code alone, and the code as it is shown, among words.
_FORMS = (
    re.compile(rf"/link\b[^# ]*#[- .]*+{_AS_TYPED}"),
    re.compile(rf"\A[\W_]*+{_AS_TYPED}[\W_]*+\Z"),
    re.compile(rf"(?<![a-z0-9])({_LETTER}{{{_HALF}}}-{_LETTER}{{{_HALF}}})(?![a-z0-9])"),
)


def new() -> str:
    return codes.grouped(codes.spell(secrets.token_bytes(32), 2 * _HALF), _HALF)


def found_in(text: str) -> str | None:
    """The code in what someone typed or pasted, as `new` spells it."""
    plain = codes.as_seen(unquote(text))
    match = next(filter(None, (form.search(plain) for form in _FORMS)), None)
    return codes.grouped(codes.bare(match[1]), _HALF) if match else None


def digest(code: str) -> str:
    """What is stored in its place."""
    return sha256(f"link {code}".encode()).hexdigest()
