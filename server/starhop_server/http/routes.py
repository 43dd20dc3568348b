"""The page, its files, invites as QR codes, health and metrics."""

import io
from collections.abc import Callable
from pathlib import Path
from secrets import compare_digest

from prometheus_client import CONTENT_TYPE_LATEST
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from starhop_protocol.codes import room_code
from starhop_server import metrics
from starhop_server.addresses import Site, host_of
from starhop_server.http.files import read_files
from starhop_server.settings import Settings

HEADERS = [
    ("Cache-Control", "no-cache"),
    ("X-Content-Type-Options", "nosniff"),
    ("Referrer-Policy", "no-referrer"),
]
"""On every response."""

_NOT_FOUND = "There is nothing here.\n"
_PROXY_HEADERS = ("X-Forwarded-For", "Forwarded", "X-Real-IP")


def application(
    settings: Settings, site: Site, page_folder: Path, is_store_up: Callable[[], bool]
) -> Starlette:
    files = read_files(page_folder)

    async def page(request: Request) -> Response:
        return files["index.html"].response(request)

    async def static(request: Request) -> Response:
        if (file := files.get(request.path_params["name"])) is None:
            raise HTTPException(404, _NOT_FOUND)
        return file.response(request)

    def qr_code(request: Request) -> Response:
        import segno  # Few rooms ask for one, and the server starts sooner without it.

        if (code := room_code(request.path_params["name"].removesuffix(".svg"))) is None:
            raise HTTPException(404, _NOT_FOUND)
        base = site.url_for(request.headers.getlist, request.client.host if request.client else "")
        picture, symbol = io.BytesIO(), segno.make_qr(f"{base}/r/{code}")
        symbol.save(picture, kind="svg", light="#fff", omitsize=True, xmldecl=False)
        return Response(picture.getvalue(), media_type="image/svg+xml")

    async def alive(request: Request) -> Response:
        return PlainTextResponse("ok\n")

    async def healthy(request: Request) -> Response:
        if not is_store_up():
            raise HTTPException(503, "The store is unavailable.\n")
        return PlainTextResponse("ok\n")

    async def figures(request: Request) -> Response:
        if not _may_see_metrics(request, settings, site):
            raise HTTPException(404, _NOT_FOUND)
        return Response(metrics.exposition(), media_type=CONTENT_TYPE_LATEST)

    async def no_upgrade(request: Request) -> Response:
        raise HTTPException(426, "This is a websocket.\n", {"Upgrade": "websocket"})

    async def nothing(request: Request) -> Response:
        raise HTTPException(404, _NOT_FOUND)

    return Starlette(
        routes=[
            Route("/", page),
            Route("/r/{code:path}", page),
            Route("/R/{code:path}", page),
            Route("/static/{name:path}", static),
            Route("/qr/{name}", qr_code),
            Route("/livez", alive),
            Route("/healthz", healthy),
            Route("/metrics", figures),
            Route("/ws", no_upgrade),
            Route("/{rest:path}", nothing),
        ]
    )


def _may_see_metrics(request: Request, settings: Settings, site: Site) -> bool:
    """A proxy can leave no trace on a request, so behind one only a token will do."""
    if settings.metrics_token is not None:
        wanted = f"Bearer {settings.metrics_token.get_secret_value()}"
        return compare_digest(request.headers.get("Authorization", "").encode(), wanted.encode())
    if settings.public_url or settings.proxies:
        return False
    _, _, port = (host_of(request.headers.getlist) or "").rpartition(":")
    is_our_port = site.port == (int(port) if port.isdigit() else 80)
    return is_our_port and not any(name in request.headers for name in _PROXY_HEADERS)
