"""Looking up a secret, within the limit on wrong ones."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

from starhop_engine.sentences import Sentence
from starhop_server.limits import Allowance

T = TypeVar("T")

_TOO_MANY_GUESSES = Sentence(
    "Too many wrong codes or links have come from your address. Wait a minute."
)


async def guess(
    guesses: Allowance | None, find: Callable[[str], Awaitable[T | None]], secret: str
) -> T | None:
    """What a code or a link leads to. Past the limit on wrong ones, a right one is refused too."""
    if guesses is None:
        return await find(secret)
    found = await find(secret) if guesses.has(1) else None
    # Asked again, since guesses that were made side by side all passed the first time.
    if found is None or not guesses.has(1):
        guesses.spend(1, _TOO_MANY_GUESSES)
    return found
