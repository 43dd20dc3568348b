"""A push service on loopback, with the browsers behind it. It checks and decrypts all it gets."""

import asyncio
import json
import secrets
import threading
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections import defaultdict
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.support.processes import eventually


class Push(NamedTuple):
    notice: dict
    headers: dict
    server_key: str
    status: int
    at: float


class PushService:
    """Give a server `push_services=service.url`, and subscribe it to a `browser()`."""

    def __init__(self):
        self.pushes = defaultdict(list)
        """By endpoint, every one that was posted, whatever it was answered."""
        self.answers = defaultdict(list)
        """By endpoint, the statuses to give before going back to 201."""
        self.requests = 0
        self._browsers = {}
        service = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                service.requests += 1
                body = self.rfile.read(int(self.headers["Content-Length"]))
                self.send_response(service._take(service.url + self.path, self.headers, body))
                self.send_header("Location", "/elsewhere")
                self.send_header("Content-Length", "0")
                self.end_headers()

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    def browser(self):
        """The fields of a `subscribe`."""
        endpoint, auth = f"{self.url}/{secrets.token_hex(8)}", secrets.token_bytes(16)
        key = ec.generate_private_key(ec.SECP256R1())
        self._browsers[endpoint] = (key, auth)
        public = key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        return {"endpoint": endpoint, "p256dh": _encoded(public), "auth": _encoded(auth)}

    async def got(self, browser, count=1):
        """Its pushes, once there are so many."""
        pushes = self.pushes[browser["endpoint"]]
        await asyncio.to_thread(eventually, lambda: len(pushes) >= count)
        return pushes

    def _take(self, endpoint, headers, body):
        key, auth = self._browsers[endpoint]
        assert headers["Content-Encoding"] == "aes128gcm"
        notice = json.loads(http_ece.decrypt(body, private_key=key, auth_secret=auth))
        status = self.answers[endpoint].pop(0) if self.answers[endpoint] else 201
        named = {name.lower(): value for name, value in headers.items()}
        signer = self._signer(headers["Authorization"])
        self.pushes[endpoint].append(Push(notice, named, signer, status, time.time()))
        return status

    def _signer(self, authorization):
        """The key that signed this VAPID header, as RFC 8292 has a service check it."""
        fields = dict(each.split("=") for each in authorization.removeprefix("vapid ").split(","))
        signed, _, signature = fields["t"].rpartition(".")
        raw, claims = _decoded(signature), json.loads(_decoded(signed.split(".")[1]))
        key = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), _decoded(fields["k"]))
        halves = int.from_bytes(raw[:32]), int.from_bytes(raw[32:])
        key.verify(encode_dss_signature(*halves), signed.encode(), ec.ECDSA(SHA256()))
        assert claims["aud"] == self.url
        assert 0 < claims["exp"] - time.time() <= 86_400
        assert claims["sub"].startswith(("https://", "mailto:"))
        return fields["k"]


def _encoded(data):
    return urlsafe_b64encode(data).decode().rstrip("=")


def _decoded(text):
    return urlsafe_b64decode(text + "==")
