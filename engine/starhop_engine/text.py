"""Keeps people's text inert on its way to a terminal, a page, a log or a record."""

import unicodedata

# Emoji and several scripts need the joiners. Other format characters hide or reorder text.
_JOINERS = "\u200c\u200d"
_UNSAFE = {"Cc", "Cf", "Cs"}


def inert(text: str) -> str:
    """One trimmed line, without control codes, direction overrides or lone surrogates."""
    kept = (
        c for c in text if c.isspace() or c in _JOINERS or unicodedata.category(c) not in _UNSAFE
    )
    return " ".join("".join(kept).split())


def quoted(text: str) -> str:
    """Someone's input, made short and safe enough to repeat in an error."""
    shown = inert(text[:200])
    return f"'{shown if len(shown) <= 40 else shown[:37] + '...'}'"
