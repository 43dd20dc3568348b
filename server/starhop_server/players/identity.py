"""Tokens. None is stored: a player is the hash of a key, and a profile has its devices' hashes."""

import secrets
from base64 import urlsafe_b64decode, urlsafe_b64encode
from hashlib import sha256
from typing import NamedTuple

from starhop_engine.sentences import _
from starhop_protocol import codes
from starhop_protocol.errors import Refused

# Version 1. A key is 28 random characters (121 bits), then 4 that catch a slip in typing it.
# A device's token has 28 more in front, which spell its player.
_PART, _CHECK = 28, 4
_PLAYER_BYTES = 15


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


class DeviceToken(NamedTuple):
    """Anyone can spell one for any player. It counts only while that profile has its `digest`."""

    player: str
    secret: str

    def __repr__(self) -> str:
        return f"DeviceToken({self.player})"

    @classmethod
    def derived(cls, player: str, source: str) -> "DeviceToken":
        """The same for the same `source`, which cannot be worked out from it."""
        return cls(player, codes.spell(sha256(f"derive {source}".encode()).digest(), _PART))

    @property
    def digest(self) -> bytes:
        return sha256(f"device {self.secret}".encode()).digest()

    @property
    def text(self) -> str:
        return _with_check(codes.spell(urlsafe_b64decode(self.player), _PART) + self.secret)


def identify(token: str | None) -> Identity | DeviceToken:
    """What this token is, in any case or spacing, or someone new. Raises `Refused`."""
    body = codes.spell(secrets.token_bytes(32), _PART) if token is None else _checked(token)
    if len(body) == _PART:
        return Identity(_with_check(body), _player(sha256(f"player {body}".encode()).digest()))
    digits = enumerate(map(codes.ALPHABET.find, body[:_PART]))
    number = sum(digit * len(codes.ALPHABET) ** place for place, digit in digits)
    spelled = (number % 256**_PLAYER_BYTES).to_bytes(_PLAYER_BYTES)
    return DeviceToken(_player(spelled), body[_PART:])


def _player(digest: bytes) -> str:
    return urlsafe_b64encode(digest[:_PLAYER_BYTES]).decode()


def _checked(token: str) -> str:
    given = codes.bare(token[:200])
    body, check = given[:-_CHECK], given[-_CHECK:]
    if not given.isascii() or len(body) not in (_PART, 2 * _PART) or check != _check(body):
        raise Refused("bad_token", _("That is not a player's key. Check it for a slip."))
    return body


def _with_check(body: str) -> str:
    return codes.grouped(body + _check(body), 4)


def _check(body: str) -> str:
    return codes.spell(sha256(f"check {body}".encode()).digest(), _CHECK)
