"""The page's files. They are read once, so a request's path is only ever a key."""

import gzip
import re
from hashlib import sha256
from pathlib import Path

from starlette.requests import Request
from starlette.responses import Response

from starhop_server.addresses import host_of

# Not from `mimetypes`, which on Windows believes a registry that often has .js wrong.
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".webmanifest": "application/manifest+json",
}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; manifest-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; connect-src 'self'"
)


class File:
    def __init__(self, path: Path) -> None:
        self._type = _TYPES[path.suffix]
        self._body = path.read_bytes()
        self._packed = gzip.compress(self._body)
        self._tag = f'"{sha256(self._body).hexdigest()[:16]}"'

    def response(self, request: Request) -> Response:
        asked = request.headers.getlist
        # Older Safari does not count a websocket to the page's own host as 'self'.
        host = host_of(asked)
        policy = f"{_POLICY} ws://{host} wss://{host}" if host and "[" not in host else _POLICY
        headers = {
            "ETag": f"W/{self._tag}",
            "Vary": "Accept-Encoding",
            "Content-Security-Policy": policy,
        }
        if any(tags == "*" or self._tag in tags for tags in asked("If-None-Match")):
            return Response(None, 304, headers)
        if _takes_gzip(",".join(asked("Accept-Encoding"))):
            return Response(self._packed, 200, headers | {"Content-Encoding": "gzip"}, self._type)
        return Response(self._body, 200, headers, self._type)


def read_files(folder: Path) -> dict[str, File]:
    found = (path for path in folder.rglob("*") if path.suffix in _TYPES)
    return {path.relative_to(folder).as_posix(): File(path) for path in found}


def _takes_gzip(accepted: str) -> bool:
    """Starlette's own middleware would send it to `gzip;q=0` too."""
    weights = dict(re.findall(r"([\w*-]+)(?:\s*;\s*q=([\d.]+))?", accepted.lower()))
    weight = weights.get("gzip", weights.get("*", "0"))
    return weight == "" or bool(weight.strip("0."))
