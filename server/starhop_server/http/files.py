"""A file in memory, packed once and tagged by its content."""

import gzip
import re
from hashlib import sha256
from pathlib import PurePosixPath

from starlette.requests import Request
from starlette.responses import Response

# Not from `mimetypes`, which on Windows believes a registry that often has .js wrong.
TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".webmanifest": "application/manifest+json",
}


class File:
    def __init__(self, name: str, body: bytes) -> None:
        self._type = TYPES[PurePosixPath(name).suffix]
        self._body = body
        self._packed = gzip.compress(body)
        self._tag = f'"{sha256(body).hexdigest()[:16]}"'

    def response(self, request: Request, headers: dict[str, str], status: int = 200) -> Response:
        asked = request.headers.getlist
        headers = headers | {"ETag": f"W/{self._tag}", "Vary": "Accept-Encoding"}
        if status == 200 and any(t == "*" or self._tag in t for t in asked("If-None-Match")):
            return Response(None, 304, headers)
        if _takes_gzip(",".join(asked("Accept-Encoding"))):
            packed = headers | {"Content-Encoding": "gzip"}
            return Response(self._packed, status, packed, self._type)
        return Response(self._body, status, headers, self._type)


def _takes_gzip(accepted: str) -> bool:
    """Starlette's own middleware would send it to `gzip;q=0` too."""
    weights = dict(re.findall(r"([\w*-]+)(?:\s*;\s*q=([\d.]+))?", accepted.lower()))
    weight = weights.get("gzip", weights.get("*", "0"))
    return weight == "" or bool(weight.strip("0."))
