"""Cards and packs through every stage: parse, check, emit."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any

from cardlang.codegen.abilities import lower
from cardlang.codegen.module import LaidOut, Section, render_cards, render_module
from cardlang.codegen.program import Expr, Function, Name, call, data
from cardlang.diagnostics.diagnostic import Diagnostic, Fault, InputError, Span
from cardlang.diagnostics.messages import tr
from cardlang.files.cache import cached
from cardlang.files.kana import composed
from cardlang.files.source import SourceCard
from cardlang.hanzi import Script
from cardlang.packs.fields import check_fields
from cardlang.packs.pack import Pack
from cardlang.semantics.context import Context
from cardlang.syntax.lexer import narrow
from cardlang.syntax.nodes import Line

from .clauses import Outline, compile_clauses, located, unit_for
from .gc_tuning import collecting_seldom
from .passes import Meaning, quoting, understood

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
    meanings: dict[str, Meaning] = field(default_factory=dict)
    section: Section | None = None
    diagnostics: list[Diagnostic] = field(default_factory=list)

    @property
    def compiled(self) -> bool:
        return self.section is not None


class Compiler:
    """Compiles cards for one game. Function names are unique across all that it compiles."""

    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self._key = pack.fingerprint()
        self._fresh: tuple[Section, Outline] | None = None
        self.outline = cached(b"outline" + self._key, lambda: self._compile_pack()[1])
        self._names = set(self.outline.names)
        self.diagnostics = self.outline.diagnostics
        """Faults in the pack's clauses."""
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

    def _compile_pack(self) -> tuple[Section, Outline]:
        self._fresh = self._fresh or compile_clauses(self.pack)
        return self._fresh

    def context(self, text: str, fields: Mapping[str, str]) -> Context:
        known: Any = {"clauses": self.outline.keywords, "riders": self.outline.riders}
        return Context(self.pack, quoting(text), fields, **known)

    def card(self, source: SourceCard) -> CompiledCard:
        fields, diagnostics = check_fields(source, self.pack)
        card = CompiledCard(source, fields, diagnostics=diagnostics)
        spec = self.pack.spec
        functions: list[Function] = []
        held: dict[str, Expr] = {}
        for name in ["text", *(n for n, each in spec.fields.items() if each.kind == "rules")]:
            if cell := source.cells.get(name):
                # A second text is that of the card when it has become something else.
                known = fields if name == "text" else fields | {"type": ""}
                context = self.context(cell.value, known)
                context.names = self._names_for(source)
                unit = unit_for(self.pack, cell.value, _slug(source.id), self._names)
                unit.resolves = context.passes
                try:
                    card.lines[name], card.meanings[name] = understood(cell.value, context)
                    held[name] = data(lower(card.meanings[name], unit))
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

    def _names_for(self, source: SourceCard) -> tuple[str, ...]:
        """Where text can create cards, it may name bare those of its own set and of the library."""
        if "creation" not in self.pack.spec.mechanics:
            return ()
        return (*source.mentions, *(card.get("name") for card in self.pack.library))

    def reading(self, card: CompiledCard, language: str | None = None) -> list[str]:
        """One ability a line. Those of a second text follow its field's name."""
        from cardlang.reading.printer import reading_of

        lines: list[str] = []
        script = self.script_of(card)
        for name, meaning in card.meanings.items():
            lines += [] if name == "text" else [f"{name}:"]
            lines += reading_of(meaning, self.pack, language, script)
        return lines

    def script_of(self, card: CompiledCard) -> Script | None:
        """That of its text, or else of the rest of it."""
        rest = "".join(cell.value for cell in card.source.cells.values())
        return self.pack.script_for(card.source.get("text"), rest)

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
