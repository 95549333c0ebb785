"""The studio's routes. They write only the set, its drafts, its scenarios and its tables."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import PurePath

import msgspec
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.base import BaseHTTPMiddleware
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Mount, Route

from cardlang.diagnostics.diagnostic import InputError
from cardlang.diagnostics.messages import tr
from cardlang.runtime.core.registry import PluginError
from cardlang.runtime.match.positions import PositionError

from ...scenarios.failures import Failed
from . import Refusal
from .access import Access
from .calls import Answer, Call, Studio
from .page import page
from .workbench import Workbench

_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css"}
"""The system's own table may call a script plain text, which browsers refuse to run."""
_REFUSALS = (
    Refusal,
    Failed,
    InputError,
    PositionError,
    PluginError,
    msgspec.DecodeError,
    UnicodeError,
)


def application(bench: Workbench, access: Access) -> Starlette:
    studio = Studio(bench)

    async def index(request: Request) -> Response:
        return HTMLResponse(page(bench))

    routes = [
        Route("/", index),
        *(_static(each) for each in (files(__package__) / "static").iterdir()),
        *(
            Route(f"/api/{each.__name__}", _endpoint(studio, each), methods=["POST"])
            for each in studio.routes
        ),
    ]
    guard = Middleware(BaseHTTPMiddleware, access.guard)
    return Starlette(routes=[Mount(f"/{access.token}", routes=routes)], middleware=[guard])


def _static(file: Traversable) -> Route:
    async def endpoint(request: Request) -> Response:
        return Response(file.read_bytes(), media_type=_MEDIA_TYPES.get(PurePath(file.name).suffix))

    return Route(f"/static/{file.name}", endpoint)


def _endpoint(
    studio: Studio, method: Callable[[Call], Answer]
) -> Callable[[Request], Awaitable[Response]]:
    """Calls run one at a time, on the event loop, so they need no locks."""

    async def endpoint(request: Request) -> Response:
        taken = False
        try:
            call = msgspec.json.decode(await request.body(), type=Call)
            studio.drafts.take(call.edits)
            taken = True
            result, code = method(call), 200
        except _REFUSALS as error:
            result, code = {"error": str(error)}, 400
        except Exception as error:
            message = tr("error[internal]: cardlang itself went wrong: {error}", error=repr(error))
            result, code = {"error": message}, 500
        body = msgspec.json.encode(result | {"tookEdits": taken})
        return Response(body, code, media_type="application/json")

    return endpoint
