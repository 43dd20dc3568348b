"""People's text: inert on its way to a terminal, a page, a log or a record, and how it looks."""

import re
import unicodedata

# Emoji and several scripts need the joiners. Other format characters hide or reorder text.
_JOINERS = "\u200c\u200d"
_UNSAFE = {"Cc", "Cf", "Cs"}
# A black flag, a region's code in tag characters, and a cancel tag. Other tags only hide text.
_REGIONAL_FLAG = re.compile(
    "(\U0001f3f4[\U000e0030-\U000e0039\U000e0061-\U000e007a]{3,7}\U000e007f)"
)
# No property marks the few symbols that are drawn without ink, so those are named.
_INVISIBLE = (
    r"\p{White_Space}\p{Default_Ignorable_Code_Point}\p{Cc}\p{Cf}\p{Cs}"
    "\N{BRAILLE PATTERN BLANK}\N{MUSICAL SYMBOL NULL NOTEHEAD}\N{OBJECT REPLACEMENT CHARACTER}"
    "\U00013441-\U00013442"  # The blank hieroglyphs.
)


def inert(text: str) -> str:
    """One trimmed line, without control codes, direction overrides or lone surrogates."""
    if not text.isprintable():
        pieces = _REGIONAL_FLAG.split(text)
        pieces[::2] = ("".join(filter(_is_safe, between)) for between in pieces[::2])
        text = "".join(pieces)
    return " ".join(text.split())


def quoted(text: str) -> str:
    """Someone's input, made short and safe enough to repeat in an error."""
    shown = inert(text[:200])
    return f"'{shown if len(shown) <= 40 else inert(shown[:37] + '...')}'"


def is_blank(text: str) -> bool:
    r"""Whether there is nothing to see, or only accents with no letter to sit on.

    >>> is_blank("\u3164 \u2800")
    True
    """
    return not _without(_INVISIBLE + r"\p{Nonspacing_Mark}\p{Enclosing_Mark}", text)


def likeness(name: str) -> str:
    r"""The same for names that differ only in case, width, spacing or invisible characters.

    >>> likeness("\uff21nn\u200d Lee") == likeness("annlee")
    True
    """
    folded = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", name).casefold())
    return unicodedata.normalize("NFC", _without(_INVISIBLE, folded))


def _is_safe(character: str) -> bool:
    is_kept = character.isspace() or character in _JOINERS
    return is_kept or unicodedata.category(character) not in _UNSAFE


def _without(characters: str, text: str) -> str:
    import regex  # Late, so that a client does not wait for it at the start.

    return regex.sub(f"[{characters}]+", "", text)
