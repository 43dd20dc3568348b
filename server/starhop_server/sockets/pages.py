"""Everything that is plain HTTP: the page, its files, health and metrics."""

import gzip
import io
from collections.abc import Callable
from hashlib import sha256
from http import HTTPStatus
from pathlib import Path
from typing import NamedTuple

from prometheus_client import CONTENT_TYPE_LATEST
from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from starhop_protocol.codes import room_code
from starhop_server import metrics
from starhop_server.sockets.addresses import host_of

_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".webmanifest": "application/manifest+json",
}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; manifest-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; connect-src 'self'"
)
_PROXY_HEADERS = ("X-Forwarded-For", "Forwarded", "X-Real-IP")


class _File(NamedTuple):
    content_type: str
    body: bytes
    packed: bytes
    tag: str


class Pages:
    def __init__(self, folder: Path, is_ready: Callable[[], bool]) -> None:
        # Read once, so that a request's path is only ever a key and never reaches the disk.
        self._files = {
            f"/static/{file.relative_to(folder).as_posix()}": _read(file)
            for file in folder.rglob("*")
            if file.suffix in _TYPES
        }
        self._is_ready = is_ready

    def respond(self, request: Request, site: str) -> Response:
        if request.method not in ("GET", "HEAD"):
            response = plain(HTTPStatus.METHOD_NOT_ALLOWED, "Only GET and HEAD work here.")
            response.headers["Allow"] = "GET, HEAD"
            return response
        response = self._route(request, request.path.partition("?")[0], site)
        if request.method == "HEAD":
            response.body = b""
        return response

    def _route(self, request: Request, path: str, site: str) -> Response:
        if path == "/" or path.lower().startswith("/r/"):
            path = "/static/index.html"
        if path in self._files:
            return _served(self._files[path], request.headers)
        if path == "/livez" or (path == "/healthz" and self._is_ready()):
            return plain(HTTPStatus.OK, "ok")
        if path == "/healthz":
            return plain(HTTPStatus.SERVICE_UNAVAILABLE, "The store is unavailable.")
        if path == "/metrics" and not any(name in request.headers for name in _PROXY_HEADERS):
            return _response(HTTPStatus.OK, CONTENT_TYPE_LATEST, metrics.exposition())
        if path.startswith("/qr/") and (code := room_code(path[4:].removesuffix(".svg"))):
            return _response(HTTPStatus.OK, _TYPES[".svg"], _qr_code(f"{site}/r/{code}"))
        return plain(HTTPStatus.NOT_FOUND, "There is nothing here.")


def plain(status: HTTPStatus, text: str) -> Response:
    return _response(status, "text/plain; charset=utf-8", f"{text}\n".encode())


def _read(file: Path) -> _File:
    body = file.read_bytes()
    return _File(
        _TYPES[file.suffix], body, gzip.compress(body), f'W/"{sha256(body).hexdigest()[:16]}"'
    )


def _served(file: _File, asked: Headers) -> Response:
    if file.tag in asked.get_all("If-None-Match"):
        response = _response(HTTPStatus.NOT_MODIFIED, file.content_type, b"")
        del response.headers["Content-Length"]
    elif any("gzip" in encodings for encodings in asked.get_all("Accept-Encoding")):
        response = _response(HTTPStatus.OK, file.content_type, file.packed)
        response.headers["Content-Encoding"] = "gzip"
    else:
        response = _response(HTTPStatus.OK, file.content_type, file.body)
    # Older Safari does not count a websocket to the page's own host as 'self'.
    sockets = f" ws://{host} wss://{host}" if (host := host_of(asked)) and "[" not in host else ""
    response.headers.update(
        {"ETag": file.tag, "Vary": "Accept-Encoding", "Content-Security-Policy": _POLICY + sockets}
    )
    return response


def _response(status: HTTPStatus, content_type: str, body: bytes) -> Response:
    headers = {
        "Content-Type": content_type,
        "Content-Length": str(len(body)),
        "Connection": "close",
        "Cache-Control": "no-cache",
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "no-referrer",
    }
    return Response(status.value, status.phrase, Headers(headers), body)


def _qr_code(link: str) -> bytes:
    import segno  # Few rooms ask for one, and the server starts sooner without it.

    picture = io.BytesIO()
    segno.make_qr(link).save(picture, kind="svg", light="#fff", omitsize=True, xmldecl=False)
    return picture.getvalue()
