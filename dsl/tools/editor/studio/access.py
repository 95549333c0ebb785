"""Who may call the studio: whoever holds its address, from its own page.

The token is the first step of every path. A cookie would not do, since browsers send it to every
port of a host, and so to other users' servers.
"""

from __future__ import annotations

from secrets import compare_digest, token_urlsafe

from starlette.middleware.base import RequestResponseEndpoint
from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response

from cardlang.diagnostics.messages import tr

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src data:; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


class Access:
    def __init__(self, port: int) -> None:
        self.token = token_urlsafe()
        self._hosts = f"127.0.0.1:{port}", f"localhost:{port}"
        self._ticket: str | None = None

    @property
    def address(self) -> str:
        return f"http://{self._hosts[0]}/{self.token}/"

    def single_use_address(self) -> str:
        """For a browser's command line, which every user of the computer can read."""
        self._ticket = token_urlsafe()
        return f"http://{self._hosts[0]}/{self._ticket}/"

    async def guard(self, request: Request, answer: RequestResponseEndpoint) -> Response:
        response: Response
        is_own = self._is_from_own_page(request)
        if is_own and _holds(request, self.token):
            response = await answer(request)
        elif is_own and self._ticket and _holds(request, self._ticket):
            self._ticket, response = None, RedirectResponse(f"/{self.token}/", 303)
        else:
            message = tr("Open the whole address that cardlang studio printed.")
            response = PlainTextResponse(message, 403)
        response.headers.update(_HEADERS)
        return response

    def _is_from_own_page(self, request: Request) -> bool:
        """Any site can make a browser call loopback, or point its own name at it."""
        host, origin = request.headers.get("host"), request.headers.get("origin")
        is_reading = request.method in ("GET", "HEAD") and origin is None
        return host in self._hosts and (is_reading or origin == f"http://{host}")


def _holds(request: Request, secret: str) -> bool:
    offered = request.scope["path"].removeprefix("/").partition("/")[0]
    return compare_digest(offered.encode(errors="replace"), secret.encode())
