"""Every sentence that a player reads goes through here, and so through one gettext catalogue.

Give each whole, as a literal, with named blanks: `_("It is {name}'s turn.", name=name)`.
"""

import gettext
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import Self

language: ContextVar[str] = ContextVar("language", default="en")
"""The reader's, as a BCP 47 tag."""

_LOCALES = Path(__file__).parent / "locales"


def _(template: str, /, **blanks: object) -> str:
    """In the reader's language."""
    return _catalogue(language.get()).gettext(template).format_map(blanks)


def ngettext(one: str, many: str, count: int, /, **blanks: object) -> str:
    """In the reader's language, and the form that suits `count`, which is a blank too."""
    return _catalogue(language.get()).ngettext(one, many, count).format(count=count, **blanks)


class Sentence(str):
    """English text that can be `translated` later: a library's exception, or a constant."""

    template: str
    blanks: dict[str, object]

    def __new__(cls, template: str, /, **blanks: object) -> Self:
        sentence = super().__new__(cls, template.format_map(blanks))
        sentence.template, sentence.blanks = template, blanks
        return sentence

    def __getnewargs_ex__(self) -> tuple[tuple[str], dict[str, object]]:
        return (self.template,), self.blanks


def translated(text: str | Exception) -> str:
    """A `Sentence`, or an exception that was given one, in the reader's language."""
    said = text.args[0] if isinstance(text, Exception) and text.args else text
    if not isinstance(said, Sentence):
        return str(text)
    blanks = {k: translated(v) if isinstance(v, Sentence) else v for k, v in said.blanks.items()}
    return _catalogue(language.get()).gettext(said.template).format_map(blanks)


@cache
def _catalogue(tag: str) -> gettext.NullTranslations:
    return gettext.translation("starhop", _LOCALES, [tag.replace("-", "_")], fallback=True)
