"""Tokens. A player is the hash of a random token, so a server never stores the token itself."""

import secrets
from base64 import urlsafe_b64encode
from hashlib import sha256
from typing import NamedTuple

from starhop_engine.sentences import _
from starhop_protocol import codes
from starhop_protocol.errors import Refused

# Version 1: 28 random characters (121 bits), then 4 that catch a slip in typing it.
_RANDOM, _CHECK = 28, 4


class Identity(NamedTuple):
    token: str
    player: str
    device: str | None = None
    """Which of the profile's devices holds this token. None for a player's key."""

    def __repr__(self) -> str:
        return f"Identity({self.player})"

    def room_origin(self, key: str | int | None) -> bytes:
        """The same for the same key, so that a repeated `create` finds its room. Unguessable."""
        if key is None:
            return secrets.token_bytes(12)
        return sha256(f"room {self.token} {key!r}".encode()).digest()[:12]


def identify(token: str | None) -> Identity:
    """The holder of this token, in any case or spacing, or someone new. Raises `Refused`."""
    if token is None:
        secret = codes.spell(secrets.token_bytes(32), _RANDOM)
    else:
        given = codes.bare(token[:200])
        secret = given[:_RANDOM]
        if not given.isascii() or given != secret + _check(secret):
            raise Refused("bad_token", _("That is not a player's key. Check it for a slip."))
    player = urlsafe_b64encode(sha256(f"player {secret}".encode()).digest()[:15]).decode()
    return Identity(codes.grouped(secret + _check(secret), 4), player)


def _check(secret: str) -> str:
    return codes.spell(sha256(f"check {secret}".encode()).digest(), _CHECK)
