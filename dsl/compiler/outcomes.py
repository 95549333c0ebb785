"""What becomes of a card, kept on disk so that it is compiled only when it has changed.

An outcome does not depend on where its card stands, or on the cards before it.
"""

from __future__ import annotations

import hashlib
from dataclasses import replace
from enum import IntEnum
from typing import NamedTuple

from cardlang.codegen.module import LaidOut, lay_out
from cardlang.diagnostics.diagnostic import Diagnostic, Location, Span
from cardlang.files.source import Cell, SourceCard
from cardlang.runtime.core.printed import fold
from cardlang.semantics.meaning import Call

from .cards import CompiledCard, Compiler, compile_card
from .hand_written import of_keywords

_IN_CELL, _ON_CARD = "\0cell ", "\0card"
"""No file has such a name."""
_PASSING = ("internal", "limit", "plugin")
"""These may come of the depth of the stack, or of a plug-in's surroundings, and are not kept."""


class Detail(IntEnum):
    """How much of an outcome is wanted. Each includes those before it."""

    FAULTS = 0
    CODE = 1
    READING = 2


class Complaint(NamedTuple):
    """A diagnostic, placed within its card."""

    field: str | None
    """None if it is about no one cell."""
    span: Span
    diagnostic: Diagnostic

    def on(self, card: SourceCard) -> Diagnostic:
        if self.field is not None:
            return replace(self.diagnostic, location=card.cells[self.field].locate(self.span))
        if self.diagnostic.location.file == _ON_CARD:
            return replace(self.diagnostic, location=card.location)
        return self.diagnostic


class Outcome(NamedTuple):
    detail: Detail
    compiled: bool
    complaints: tuple[Complaint, ...]
    is_hand_written: bool
    """Whether a plug-in gives it an ability."""
    code: LaidOut | None = None
    behaviour: str | None = None
    reading: str | None = None


class _Placeless(Cell):
    """A cell whose locations are just its field's name and a span."""

    def locate(self, span: Span) -> Location:
        return Location(self.file, marked=span)


def placeless(card: SourceCard) -> SourceCard:
    """With nothing of its file, but the line that stands for its id if it has none."""
    cells = {name: _Placeless(cell.value, _IN_CELL + name) for name, cell in card.cells.items()}
    return SourceCard(cells, Location(_ON_CARD, card.location.line), card.mentions)


def known_outcome(
    compiler: Compiler, card: SourceCard, detail: Detail, apart: bool = False
) -> Outcome | None:
    kept: Outcome | None = compiler.shelf.get(_key(compiler, card, apart))
    return kept if kept and kept.detail >= detail else None


def outcome(compiler: Compiler, card: SourceCard, detail: Detail, apart: bool = False) -> Outcome:
    """`apart` is as for `Compiler.card`. Saving the compiler's shelf is the caller's."""
    if kept := known_outcome(compiler, card, detail, apart):
        return kept
    made = _summed_up(compiler, compile_card(compiler, placeless(card), apart), detail)
    if not any(each.diagnostic.code in _PASSING for each in made.complaints):
        compiler.shelf.put(_key(compiler, card, apart), made)
    return made


def _key(compiler: Compiler, card: SourceCard, apart: bool) -> object:
    """The shelf's own key has the pack, its plug-ins, the language and cardlang's source."""
    values = [(name, cell.value) for name, cell in card.cells.items()]
    return "card", card.id, values, compiler.names_for(card), apart


def _summed_up(compiler: Compiler, card: CompiledCard, detail: Detail) -> Outcome:
    complaints, replaced = tuple(map(_complaint, card.diagnostics)), bool(card.replaced)
    if card.section is None:
        return Outcome(max(Detail), False, complaints, replaced)
    if detail is Detail.FAULTS:
        return Outcome(detail, True, complaints, replaced)
    reading = "\n".join(compiler.reading(card)) if detail is Detail.READING else None
    code, behaviour = lay_out(card.section), _behaviour(compiler, card)
    return Outcome(detail, True, complaints, replaced, code, behaviour, reading)


def _complaint(diagnostic: Diagnostic) -> Complaint:
    where = diagnostic.location
    if where.file.startswith(_IN_CELL):
        return Complaint(where.file.removeprefix(_IN_CELL), where.marked, diagnostic)
    return Complaint(None, Span(0, 0), diagnostic)


def _behaviour(compiler: Compiler, card: CompiledCard) -> str:
    keywords = sorted(card.keywords_named())
    fields = sorted((name, fold(value).split()) for name, value in card.fields.items())
    clauses = [compiler.outline.keywords.get(name) for name in keywords]
    known: tuple[object, ...] = (fields, card.meanings, clauses)
    if digests := _plugins_behind(compiler, card, keywords):
        known += (digests,)
    return hashlib.sha256(ascii(known).encode()).hexdigest()[:16]


def _plugins_behind(compiler: Compiler, card: CompiledCard, keywords: list[str]) -> list[str]:
    """The digests of those whose abilities, keywords or concepts it has."""
    pack = compiler.pack
    if not (plugins := pack.registry.plugins):
        return []
    used = {each.ability.plugin for each in card.replaced}
    used.update(each.plugin for each, name, _ in of_keywords(pack) if name in keywords)
    inside = (node for lines in card.meanings.values() for e in lines for node in e.walk())
    concepts = {node.concept for node in inside if isinstance(node, Call)}
    return [e.digest for e in plugins if e.name in used or not concepts.isdisjoint(e.concepts())]
