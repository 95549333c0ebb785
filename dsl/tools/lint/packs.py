"""Lints a pack's own clauses and spec."""

from __future__ import annotations

import os
from collections.abc import Iterator
from dataclasses import KW_ONLY, replace
from pathlib import Path

from cardlang.compiler.cards import Compiler
from cardlang.diagnostics.diagnostic import Diagnostic, Fault, InputError, Location, Span
from cardlang.diagnostics.messages import tr
from cardlang.files.source import Cell, SourceCard
from cardlang.packs.faults import place_in
from cardlang.packs.needs import unmet_needs
from cardlang.packs.pack import Clause, Pack
from cardlang.structs import struct
from cardlang.syntax.lexer import narrow

from .findings import Finding, Problem
from .language import Knowledge
from .parser_cache import remembering
from .problems import Found, findings, problem
from .registry import Selection, rules
from .subjects import Cards


def pack_problems(pack: Pack, selection: Selection) -> Iterator[Problem]:
    pack = remembering(pack)
    own = [each for each in pack.clauses if _is_in(each, pack.folders[0])]
    errors, typos = _errors(pack), list(_typos(pack, own, selection))
    fatal = [typo for typo in typos if _accounts_for_an_error(typo[1], errors, pack)]
    explained = {_line(finding.card.location) for _, finding in fatal}
    errors = [each for each in errors if _line(each.location) not in explained]
    for each in [*errors, *_repeated_clauses(own), *_undeclared_names(pack), *unmet_needs(pack)]:
        yield from [Problem(each)] if selection.has(each.code) else ()
    for typo in typos:
        found = problem(*typo, "error" if typo in fatal else "warning")
        yield Problem(replace(found.diagnostic, card=None))


def _errors(pack: Pack) -> list[Diagnostic]:
    try:
        return list(Compiler(pack).diagnostics)
    except InputError as error:
        return [error.diagnostic]


def _line(location: Location) -> tuple[str, int]:
    return location.file, location.line


def _accounts_for_an_error(typo: Finding, errors: list[Diagnostic], pack: Pack) -> bool:
    """Whether its clause fails, and can be read once it is corrected, or stops just at it."""
    body = typo.card.cells["text"]
    here = body.locate(typo.span)
    failed = [each for each in errors if _line(each.location) == _line(here)]
    if not failed or not isinstance(_parsed(body.value, pack), Fault):
        return False
    if typo.edit:
        return not isinstance(_parsed(typo.edit.on(body.value), pack), Fault)
    marked = failed[0].location.marked
    return marked.start < here.marked.end and here.marked.start < marked.end


def _parsed(text: str, pack: Pack) -> object:
    try:
        return pack.parser.parse(text)
    except Fault as fault:
        return fault


def _is_in(clause: Clause, folder: Path) -> bool:
    return os.path.samefile(Path(clause.cell.file).parent, folder)


def _typos(pack: Pack, clauses: list[Clause], selection: Selection) -> Iterator[Found]:
    """Each clause's body is proofread as a card's text would be."""
    codes = [
        code for code, rule in rules().items() if rule.family == "typo" and selection.has(code)
    ]
    cards = [
        SourceCard({"text": _Body(c.cell.value[c.body.start :], clause=c)}, c.cell.whole())
        for c in clauses
    ]
    found = findings(Cards(Knowledge(pack), cards), Selection(codes, ["all"]))
    return (each for own in found.values() for each in own)


@struct
class _Body(Cell):
    _: KW_ONLY
    clause: Clause

    def locate(self, span: Span) -> Location:
        offset = self.clause.body.start
        return self.clause.cell.locate(Span(span.start + offset, span.end + offset))


def _repeated_clauses(clauses: list[Clause]) -> Iterator[Diagnostic]:
    first: dict[str, Clause] = {}
    for clause in clauses:
        earlier = first.setdefault(narrow(clause.cell.value).strip(), clause)
        if earlier is not clause:
            message = tr(
                "this clause is also at {file}:{line}, so it takes effect twice",
                file=earlier.cell.file,
                line=earlier.cell.line,
            )
            yield Diagnostic("duplicate-clause", message, clause.cell.whole(), "warning")


def _undeclared_names(pack: Pack) -> Iterator[Diagnostic]:
    for name, kind in pack.spec.types.items():
        for key in ("lacks", "defaults"):
            for field in getattr(kind, key):
                if field in pack.spec.fields:
                    continue
                where = place_in(pack.folders, ("types", name, key))
                if Path(where.file).parent == pack.folders[0]:
                    message = tr("{name} is not one of the fields", name=field)
                    yield Diagnostic("undeclared-field", message, where, "warning")
