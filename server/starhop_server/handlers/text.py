"""What people type, made safe to show."""

from starhop_engine.text import inert
from starhop_protocol.errors import Refused
from starhop_server.settings import Settings


def clean_name(name: str, settings: Settings) -> str:
    return _clean(name, "A name", settings.name_length)


def clean_chat(text: str, settings: Settings) -> str:
    return _clean(text, "A line of chat", settings.chat_length)


def _clean(text: str, what: str, limit: int) -> str:
    cleaned = inert(text[: 4 * limit + 100])
    if len(cleaned) > limit or len(text) > 4 * limit + 100:
        raise Refused("bad_message", f"{what} can have {limit} characters at most.")
    if not cleaned.strip("\u200c\u200d "):
        raise Refused("bad_message", f"{what} cannot be empty.")
    return cleaned
