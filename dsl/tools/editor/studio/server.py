"""The studio's routes. No request names a file: it can reach only the set and its scenarios."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from functools import cached_property
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import PurePath
from typing import Any

import msgspec
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.base import BaseHTTPMiddleware
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Mount, Route

from cardlang.compiler.cards import Compiler
from cardlang.diagnostics.diagnostic import InputError
from cardlang.diagnostics.messages import tr
from cardlang.files.source import SourceCard

from ...scenarios.failures import Failed
from . import Refusal
from .access import Access
from .card_view import describe, status
from .page import page
from .sandbox import Drafts, Sandbox, Trial, moments
from .scenario_file import record
from .workbench import Changes, Workbench

MOST_COMPLETIONS = 14
_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css"}
"""The system's own table may call a script plain text, which browsers refuse to run."""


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


def application(bench: Workbench, access: Access) -> Starlette:
    studio = Studio(bench)

    async def index(request: Request) -> Response:
        return HTMLResponse(page(bench))

    calls = (studio.load, studio.check, studio.complete, studio.save, studio.play, studio.scenario)
    routes = [
        Route("/", index),
        *(_static(each) for each in (files(__package__) / "static").iterdir()),
        *(Route(f"/api/{each.__name__}", _endpoint(each), methods=["POST"]) for each in calls),
    ]
    guard = Middleware(BaseHTTPMiddleware, access.guard)
    return Starlette(routes=[Mount(f"/{access.token}", routes=routes)], middleware=[guard])


def _static(file: Traversable) -> Route:
    async def endpoint(request: Request) -> Response:
        return Response(file.read_bytes(), media_type=_MEDIA_TYPES.get(PurePath(file.name).suffix))

    return Route(f"/static/{file.name}", endpoint)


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
