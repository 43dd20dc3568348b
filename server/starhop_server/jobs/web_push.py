"""One message to one browser, encrypted and signed by pywebpush.

Its libraries take half a second to load, so that is done in the thread that first needs them.
"""

import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Sequence
from fnmatch import fnmatchcase
from http import HTTPStatus
from typing import NamedTuple
from urllib.parse import urlsplit

from msgspec import Struct

from starhop_server.repos.subscriptions import Subscription

# Narrow enough that no two URL parsers can disagree about the host.
_ENDPOINT = re.compile(r"(https?://[a-z0-9.-]+(?::[0-9]{1,5})?)/[!-\[\]-~]*")
_AUTH_BYTES = 16


class ServerKeys(Struct, frozen=True):
    """Stored by field name, in URL-safe base64."""

    private: str
    public: str


class Message(NamedTuple):
    body: str
    topic: str
    """A push service that still holds a message of this topic replaces it."""
    seconds: int
    """How long the service may hold it for a browser that is switched off."""


def is_allowed(endpoint: str, services: Sequence[str]) -> bool:
    found = _ENDPOINT.fullmatch(endpoint)
    return found is not None and any(fnmatchcase(found[1], service) for service in services)


def are_browser_keys(p256dh: str, auth: str) -> bool:
    from cryptography.hazmat.primitives.asymmetric import ec

    try:
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), _decoded(p256dh))
        return len(_decoded(auth)) == _AUTH_BYTES
    except ValueError:
        return False


def new_keys() -> ServerKeys:
    from cryptography.hazmat.primitives.asymmetric import ec
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

    key = ec.generate_private_key(ec.SECP256R1())
    public = key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return ServerKeys(_encoded(key.private_numbers().private_value.to_bytes(32)), _encoded(public))


def post(
    to: Subscription, message: Message, keys: ServerKeys, contact: str | None, seconds: float
) -> int | None:
    """The push service's status, or None if it gave none in so many seconds. It blocks."""
    import requests
    from py_vapid import Vapid
    from pywebpush import WebPushException, webpush

    signer = Vapid.from_raw(keys.private.encode())
    signer.conf["no-strict"] = True  # Or a host name without a dot could send nothing.
    with requests.Session() as session:
        session.max_redirects = 0  # One could lead anywhere.
        try:
            webpush(
                {"endpoint": to.endpoint, "keys": {"p256dh": to.p256dh, "auth": to.auth}},
                message.body,
                vapid_private_key=signer,
                vapid_claims={"sub": contact or f"https://{urlsplit(to.site).hostname}"},
                headers={"Topic": message.topic},
                ttl=message.seconds,
                timeout=seconds,
                requests_session=session,
            )
        except WebPushException as error:
            return error.status_code
        except requests.TooManyRedirects:
            return HTTPStatus.TEMPORARY_REDIRECT
        except requests.RequestException:
            return None
    return HTTPStatus.CREATED


def _encoded(data: bytes) -> str:
    return urlsafe_b64encode(data).decode().rstrip("=")


def _decoded(text: str) -> bytes:
    return urlsafe_b64decode(text + "==")
