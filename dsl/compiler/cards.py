"""Cards and packs through every stage: parse, check, emit."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from cardlang.codegen.module import LaidOut, Section, game_section, render_cards, render_module
from cardlang.codegen.program import Expr, Function, Name, call, data
from cardlang.diagnostics.diagnostic import Diagnostic, Fault, InputError, Span
from cardlang.diagnostics.messages import tr
from cardlang.files.cache import cached
from cardlang.files.kana import composed
from cardlang.files.source import Cell, SourceCard
from cardlang.packs.fields import check_fields
from cardlang.packs.pack import Clause, Pack
from cardlang.semantics.keyword_moments import check_keyword_moments, manners
from cardlang.semantics.lines import check_lines
from cardlang.semantics.scope import Unit
from cardlang.semantics.validation import validate
from cardlang.syntax.lexer import narrow
from cardlang.syntax.nodes import Line

from .gc_tuning import collecting_seldom

if TYPE_CHECKING:
    from cardlang.runtime.core.game import Game


_LINE = re.compile(r"(?:\r\n|[\r\n]|<br ?/?>)", re.I)
_OPENERS, _CLOSERS = "「【(", "」】)"


@dataclass
class CompiledCard:
    source: SourceCard
    fields: dict[str, str]
    """Its fields in their usual spelling."""
    lines: dict[str, tuple[Line, ...]] = field(default_factory=dict)
    """The AST of each field that holds text."""
    section: Section | None = None
    diagnostics: list[Diagnostic] = field(default_factory=list)

    @property
    def compiled(self) -> bool:
        return self.section is not None


class _Outline(NamedTuple):
    """What compiling a pack's clauses leaves for its cards."""

    names: set[str]
    diagnostics: list[Diagnostic]
    broken: set[str]
    resolving: set[str]
    manners: dict[str, set[str]]


class Compiler:
    """Compiles cards for one game. Function names are unique across all that it compiles."""

    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self._key = pack.fingerprint()
        self._fresh: tuple[Section, _Outline] | None = None
        outline = cached(b"outline" + self._key, lambda: self._compile_pack()[1])
        self._names = set(outline.names)
        self.diagnostics = outline.diagnostics
        """Faults in the pack's clauses."""
        pack.broken_keywords, pack.resolving_keywords = outline.broken, outline.resolving
        pack.keyword_manners = outline.manners
        self._library = [self.card(source) for source in pack.library]
        for card in (each for each in self._library if not each.compiled):
            raise InputError(card.diagnostics[0])
        self._pack_names = frozenset(self._names)

    def forget_names(self) -> None:
        """Start afresh, for cards that will not share a module with those compiled so far."""
        self._names = set(self._pack_names)

    @cached_property
    def rules(self) -> Section:
        """The pack's clauses. Checking cards needs only their outline."""
        return cached(b"rules" + self._key, lambda: self._compile_pack()[0])

    def _compile_pack(self) -> tuple[Section, _Outline]:
        if self._fresh is None:
            outline = _Outline(set(), [], set(), set(), {})
            pack = replace(
                self.pack,
                broken_keywords=outline.broken,
                resolving_keywords=outline.resolving,
                keyword_manners=outline.manners,
            )
            self._fresh = self._compile_rules(pack, outline), outline
        return self._fresh

    @staticmethod
    def _compile_rules(pack: Pack, outline: _Outline) -> Section:
        functions: list[Function] = []
        made: dict[Clause, list[Expr]] = {}
        read: list[tuple[Clause, tuple[Line, ...], Unit]] = []

        def refuse(clause: Clause, fault: Fault) -> None:
            outline.diagnostics.append(located(fault, clause.cell, None))
            if clause.keyword is None:
                raise InputError(outline.diagnostics[-1]) from None
            pack.broken_keywords.add(clause.keyword.name)

        retired = [clause for each in pack.earlier.values() for clause in each.clauses]
        for clause in dict.fromkeys([*pack.clauses, *retired]):
            head, is_current = clause.keyword, clause in pack.clauses
            stem = ("" if is_current else "retired_") + ("keyword" if head else "rule")
            unit = Unit(pack, clause.cell.value, stem, is_rule=not head, printed=clause.printed)
            unit.names, unit.rule_name = outline.names, clause.name
            unit.keyword, unit.parameters = (head.name, head.parameters) if head else (None, "")
            try:
                lines = pack.parser.parse(unit.text, clause.body)
                made[clause] = check_lines(lines, unit)
            except Fault as fault:
                if is_current:  # A variant may lack the words that a retired one needs.
                    refuse(clause, fault)
                continue
            read.append((clause, lines, unit))
            functions += unit.functions
            if head and is_current:
                outline.manners.setdefault(head.name, set()).update(manners(made[clause], unit))
        for clause, lines, unit in read:  # A clause may name a keyword that is defined after it.
            try:
                check_keyword_moments(lines, unit)
            except Fault as fault:
                refuse(clause, fault)

        defined = {each.keyword.name for each in pack.clauses if each.keyword}
        markers = [name for name in pack.lexicon.keywords if name not in defined]

        def sorted_out(clauses: list[Clause]) -> tuple[list[Expr], dict[str, list[Expr]]]:
            rules: list[Expr] = []
            keywords: dict[str, list[Expr]] = {name: [] for name in markers}
            for each in clauses:
                into = keywords.setdefault(each.keyword.name, []) if each.keyword else rules
                into += made.get(each, ())
            return rules, keywords

        rules, keywords = sorted_out(pack.clauses)
        editions = {}
        for revision, was in pack.earlier.items():
            old_rules, old = sorted_out(was.clauses)
            spec = {key: item for key, item in was.data.items() if item != pack.data.get(key)}
            changed = {name: old.get(name) for name in keywords if old.get(name) != keywords[name]}
            parts = map(data, (spec, old_rules, changed, was.reread))
            editions[revision] = call("core.corrections.Edition", *parts)
        return Section(pack.name, functions, game_section(pack.data, rules, keywords, editions))

    def card(self, source: SourceCard) -> CompiledCard:
        fields, diagnostics = check_fields(source, self.pack)
        card = CompiledCard(source, fields, diagnostics=diagnostics)
        spec = self.pack.spec
        kind = spec.types.get(fields.get("type", ""))
        functions: list[Function] = []
        held: dict[str, Expr] = {}
        for name in ["text", *(n for n, each in spec.fields.items() if each.kind == "rules")]:
            if cell := source.cells.get(name):
                unit = Unit(self.pack, cell.value, _slug(source.id), fields, names=self._names)
                try:
                    card.lines[name] = self.pack.parser.parse(cell.value)
                    held[name] = data(
                        check_lines(card.lines[name], unit, bool(kind and not kind.stays))
                    )
                    validate(card.lines[name], unit)
                except Fault as fault:
                    faults = [fault, *self._later_faults(cell.value, fault)]
                    diagnostics += [located(each, cell, source.id) for each in faults]
                functions += unit.functions
        if not any(each.severity == "error" for each in diagnostics):
            printed = data(fields | {name: source.get(name) for name in held})
            statement = call(Name("GAME.card"), printed, *([data(held)] if held else []))
            card.section = Section(
                f"{source.id} {source.get('name')}".strip(), functions, statement
            )
        return card

    def _later_faults(self, text: str, first: Fault) -> Iterator[Fault]:
        """A fault in one line does not hide those in the next."""
        for span in line_spans(text):
            if span.start >= first.span.end:
                try:
                    self.pack.parser.parse(text, span)
                except Fault as fault:
                    yield fault

    def module(self, cards: Iterable[CompiledCard]) -> str:
        return self.module_of([(card.source.id, card.section) for card in cards if card.section])

    def module_of(self, cards: Sequence[tuple[str, Section | LaidOut]]) -> str:
        """From each card's id and section."""
        given = {card_id for card_id, _ in cards}
        created = [each.section for each in self._library if each.source.id not in given]
        sections = [*(section for _, section in cards), *filter(None, created)]
        with collecting_seldom():
            return render_module(self.pack.name, self.rules, sections)

    def load(self, cards: Iterable[CompiledCard] = ()) -> Game:
        return self.run(self.module(cards))

    def run(self, module: str) -> Game:
        """Run a module's source, exactly as importing it would."""
        namespace: dict[str, Any] = {}
        exec(compile(module, f"<{self.pack.name}>", "exec"), namespace)
        game: Game = namespace["GAME"]
        return game


def add_cards(game: Game, cards: Iterable[CompiledCard]) -> None:
    """Run more cards' source in a game that is already loaded."""
    source = render_cards([card.section for card in cards if card.section])
    exec(compile(source, "<cards>", "exec"), {"GAME": game})


def line_spans(text: str) -> Iterator[Span]:
    """A text's lines. A break inside brackets does not end one."""
    plain, start = narrow(text), 0
    for match in _LINE.finditer(plain):
        line = plain[start : match.start()]
        if sum(map(line.count, _OPENERS)) <= sum(map(line.count, _CLOSERS)):
            yield Span(start, match.start())
            start = match.start()
    yield Span(start, len(text))


def located(fault: Fault, cell: Cell, card: str | None) -> Diagnostic:
    return Diagnostic(
        fault.code, fault.message, cell.locate(fault.span), card=card, hint=fault.hint
    )


def _slug(card_id: str) -> str:
    words = re.findall(r"[a-z0-9]+", unicodedata.normalize("NFKC", card_id).lower())
    return "_".join(["card", *words])[:40]


def compile_card(compiler: Compiler, source: SourceCard) -> CompiledCard:
    """A fault of our own fails the one card, so that it hides nothing about the others."""
    try:
        return compiler.card(composed(source))
    except MemoryError:
        raise
    except Exception as error:
        where = source.cells["text"].whole() if "text" in source.cells else source.location
        if isinstance(error, RecursionError):
            code, message, hint = "limit", tr("the text nests too deep"), None
        else:
            code, hint = "internal", tr("the card may well be right: please report this")
            message = tr("cardlang itself went wrong on this card: {error}", error=repr(error))
        diagnostic = Diagnostic(code, message, where, card=source.id, hint=hint)
        return CompiledCard(source, {}, diagnostics=[diagnostic])
