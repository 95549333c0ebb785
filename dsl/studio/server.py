"""The studio's routes. No request names a file: it can reach only the set and its scenarios."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from functools import cached_property
from typing import Any

import msgspec
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.base import BaseHTTPMiddleware, RequestResponseEndpoint
from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from ..compiler import Compiler
from ..diagnostics import InputError
from ..messages import tr
from ..scenarios.failures import Failed
from ..source import SourceCard
from . import Refusal
from .describing import describe, status
from .page import page
from .recording import record
from .sandbox import Drafts, Sandbox, Trial, moments
from .workbench import Changes, Workbench

MOST_COMPLETIONS = 14
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src data:; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


class Call(msgspec.Struct):
    version: str = ""
    changes: Changes = {}
    index: int = 0
    """The card that is open."""
    typed: str = ""
    """The text before the cursor."""
    trial: Trial = msgspec.field(default_factory=Trial)
    name: str = ""


class Studio:
    """Each public method answers the route of its name."""

    def __init__(self, bench: Workbench) -> None:
        self.bench = bench
        self._drafts: tuple[list[SourceCard], Drafts] | None = None
        self._proofread = ""

    def load(self, call: Call) -> dict[str, Any]:
        bench = self.bench
        bench.reload()
        cards, thorough = bench.saved.cards, self._proofread != bench.version
        self._proofread = bench.version
        return self._game | {
            "version": bench.version,
            "cards": [bench.values(card) for card in cards],
            "statuses": [status(notes) for notes in bench.checker.check(cards, thorough)],
            "faults": [
                f"{bench.path.name}:{each.location.line}: {each.message}"
                for each in bench.saved.diagnostics
            ],
        }

    @cached_property
    def _game(self) -> dict[str, Any]:
        bench, spec = self.bench, self.bench.pack.spec
        own = bench.checker.known.own_cards
        return {
            "fields": bench.fields,
            "usualFields": [
                n for n in bench.fields if 10 * sum(n in c.cells for c in own) > len(own)
            ],
            "textFields": bench.checker.text_fields,
            "types": {name: each.lacks for name, each in spec.types.items()},
            "zones": list(spec.zones),
            "roles": spec.roles,
            "numbers": spec.numbers,
            "moments": moments(self._library([])),
            "packCards": [{name: c.get(name) for name in ("id", "name", "type")} for c in own],
        }

    def check(self, call: Call) -> dict[str, Any]:
        cards = self.bench.cards(call.version, call.changes)
        if call.index not in range(len(cards)):
            raise Refusal(tr("The page does not match the set. Reload it."))
        notes = self.bench.checker.check(cards)
        described = describe(self.bench.checker, cards[call.index], notes[call.index])
        return described | {"statuses": [status(each) for each in notes]}

    def complete(self, call: Call) -> dict[str, Any]:
        found = self.bench.checker.completer.complete(call.typed)
        # After a mistake nothing fits, but a word that is half typed can still be finished.
        begun = [each for each in found if each.start < len(call.typed)]
        found = [each for each in found if each.fits] or begun
        return {"words": [each._asdict() for each in found[:MOST_COMPLETIONS]]}

    def save(self, call: Call) -> dict[str, Any]:
        self.bench.save(call.version, call.changes)
        return self.load(call) | {"message": tr("Saved {file}.", file=self.bench.path.name)}

    def play(self, call: Call) -> dict[str, Any]:
        library = self._library(self.bench.cards(call.version, call.changes))
        return Sandbox(library, call.trial).view()

    def scenario(self, call: Call) -> dict[str, Any]:
        """The scenario reads its cards from the set, so that is saved first."""
        bench = self.bench
        bench.save(call.version, {})
        if call.changes:
            raise Refusal(tr("Save the set first."))
        library = self._library(bench.saved.cards)
        record(
            Sandbox(library, call.trial).scenario(call.name), bench.scenarios, bench.path, library
        )
        return {"message": tr("Saved. To run it: cardlang test {file}", file=bench.scenarios)}

    def _library(self, cards: list[SourceCard]) -> Drafts:
        if self._drafts is None or self._drafts[0] != cards:
            self._drafts = cards, Drafts(Compiler(self.bench.pack), self.bench.path, cards)
        return self._drafts[1]


def application(bench: Workbench, port: int) -> Starlette:
    studio, hosts = Studio(bench), (f"127.0.0.1:{port}", f"localhost:{port}")

    async def own_page_only(request: Request, answer: RequestResponseEndpoint) -> Response:
        """Any site can make a browser call loopback, or point its own name at it."""
        host, origin = request.headers.get("host"), request.headers.get("origin")
        is_reading = request.method in ("GET", "HEAD") and origin is None
        if host not in hosts or not (is_reading or origin == f"http://{host}"):
            return PlainTextResponse(tr("The studio answers only its own page."), 403)
        response = await answer(request)
        response.headers.update(_HEADERS)
        return response

    async def index(request: Request) -> Response:
        return HTMLResponse(page(bench))

    calls = (studio.load, studio.check, studio.complete, studio.save, studio.play, studio.scenario)
    routes = [
        Route("/", index),
        Mount("/static", StaticFiles(packages=[(str(__package__), "static")], follow_symlink=True)),
        *(Route(f"/api/{each.__name__}", _endpoint(each), methods=["POST"]) for each in calls),
    ]
    return Starlette(routes=routes, middleware=[Middleware(BaseHTTPMiddleware, own_page_only)])


def _endpoint(method: Callable[[Call], dict[str, Any]]) -> Callable[[Request], Awaitable[Response]]:
    """Calls run one at a time, on the event loop, so they need no locks."""

    async def endpoint(request: Request) -> Response:
        try:
            result, code = method(msgspec.json.decode(await request.body(), type=Call)), 200
        except (Refusal, Failed, InputError, msgspec.DecodeError, UnicodeError) as error:
            result, code = {"error": str(error)}, 400
        except Exception as error:
            message = tr("error[internal]: cardlang itself went wrong: {error}", error=repr(error))
            result, code = {"error": message}, 500
        return Response(msgspec.json.encode(result), code, media_type="application/json")

    return endpoint
