"""Cards and packs through every stage: parse, check, emit."""

from __future__ import annotations

import hashlib
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING

from cardlang.codegen.abilities import lower
from cardlang.codegen.module import (
    LaidOut,
    Section,
    lay_out,
    lay_out_rules,
    render_cards,
    render_module,
)
from cardlang.codegen.program import Expr, Function, Name, call, data
from cardlang.diagnostics.diagnostic import Diagnostic, Fault, InputError, Span
from cardlang.diagnostics.messages import tr
from cardlang.files.cache import cached
from cardlang.files.kana import composed
from cardlang.files.shelves import shelf
from cardlang.files.source import PLAYS_AS, Cell, SourceCard
from cardlang.hanzi import Script
from cardlang.packs.fields import check_fields
from cardlang.packs.pack import Pack
from cardlang.runtime.core.modules import run_module
from cardlang.runtime.core.registry import PluginError
from cardlang.semantics.context import Context
from cardlang.semantics.meaning import Keyword
from cardlang.syntax.lexer import narrow
from cardlang.syntax.nodes import Line
from cardlang.syntax.signatures import concepts_of

from .clauses import Outline, compile_clauses, located, unit_for
from .gc_tuning import collecting_seldom
from .hand_written import Replaced, declared_on_card, remainder, replaced_in, title
from .passes import Meaning, quoting, understood

if TYPE_CHECKING:
    from cardlang.runtime.core.game import Game


_LINE = re.compile(r"(?:\r\n|[\r\n]|<br ?/?>)", re.I)
_LONGEST_SLUG = 40
_OPENERS, _CLOSERS = "「【(", "」】)"


@dataclass
class CompiledCard:
    source: SourceCard
    fields: dict[str, str]
    """Its fields in their usual spelling."""
    lines: dict[str, tuple[Line, ...]] = field(default_factory=dict)
    """The AST of each field that holds text."""
    meanings: dict[str, Meaning] = field(default_factory=dict)
    replaced: list[Replaced] = field(default_factory=list)
    """The abilities that plug-ins give it."""
    section: Section | None = None
    diagnostics: list[Diagnostic] = field(default_factory=list)

    @property
    def compiled(self) -> bool:
        return self.section is not None

    def keywords_named(self) -> list[str]:
        inside = (node for lines in self.meanings.values() for e in lines for node in e.walk())
        return list(dict.fromkeys(each.name for each in inside if isinstance(each, Keyword)))


class Compiler:
    """Compiles cards for one game, each by itself."""

    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self._key = pack.fingerprint()
        self._fresh: tuple[Section, Outline] | None = None
        self.outline = cached(b"outline" + self._key, lambda: self._compile_pack()[1])
        self.shelf = shelf(self._key)
        """Where its cards' outcomes are kept."""
        self.diagnostics = self.outline.diagnostics
        """Faults in the pack's clauses."""
        self._library = [self.card(source) for source in pack.library]
        for card in (each for each in self._library if not each.compiled):
            raise InputError(card.diagnostics[0])

    @cached_property
    def rules(self) -> LaidOut:
        """The pack's clauses. Checking cards needs only their outline."""
        return cached(
            b"rules" + self._key, lambda: lay_out_rules(self._compile_pack()[0], self.pack.registry)
        )

    def _compile_pack(self) -> tuple[Section, Outline]:
        self._fresh = self._fresh or compile_clauses(self.pack)
        return self._fresh

    def context(self, text: str, fields: Mapping[str, str]) -> Context:
        clauses, riders = self.outline.keywords, self.outline.riders
        return Context(self.pack, quoting(text), fields, clauses=clauses, riders=riders)

    def card(self, source: SourceCard, apart: bool = False) -> CompiledCard:
        """Its functions are named after its id. With `apart`, no other card's have those names."""
        fields, diagnostics = check_fields(source, self.pack)
        card = CompiledCard(source, fields, diagnostics=diagnostics)
        spec = self.pack.spec
        functions: list[Function] = []
        held: dict[str, Expr] = {}
        for name in ["text", *(n for n, each in spec.fields.items() if each.kind == "rules")]:
            try:
                if name == "text":
                    card.replaced = replaced_in(source.played_text, source.id, self.pack)
                if source.played(name) or (name == "text" and card.replaced):
                    with concepts_of(self.pack.registry):
                        held[name] = data(self._lines(card, name, functions, apart))
            except PluginError as error:
                diagnostics.append(replace(error.diagnostic, card=source.id))
        if not any(each.severity == "error" for each in diagnostics):
            texts = [name for name in (*held, PLAYS_AS) if name in source.cells]
            printed = data(fields | {name: source.get(name) for name in texts})
            statement = call(Name("GAME.card"), printed, *([data(held)] if held else []))
            card.section = Section(_heading(source), functions, statement)
        return card

    def names_for(self, source: SourceCard) -> tuple[str, ...]:
        """Where text can create cards, it may name bare those of its own set and of the library."""
        if "creation" not in self.pack.spec.mechanics:
            return ()
        return (*source.mentions, *(card.get("name") for card in self.pack.library))

    def _lines(
        self, card: CompiledCard, name: str, functions: list[Function], apart: bool
    ) -> list[Expr]:
        """What a card holds for one field, in printed order. Its faults are added to the card."""
        source, replaced = card.source, card.replaced if name == "text" else []
        cell = source.played(name) or Cell("")
        text = remainder(cell.value, replaced)
        # A second text is that of the card when it has become something else.
        context = self.context(text, card.fields if name == "text" else card.fields | {"type": ""})
        context.names = self.names_for(source)
        unit = unit_for(self.pack, text, _prefix(source, apart), {each.name for each in functions})
        unit.resolves, unit.functions = context.passes, functions
        try:
            is_left = not replaced or text.strip()
            card.lines[name], meaning = understood(text, context) if is_left else ((), ())
            card.meanings[name] = meaning
            lines = list(zip((each.span for each in meaning), lower(meaning, unit), strict=True))
        except Fault as fault:
            faults = [fault, *self._later_faults(text, fault)]
            card.diagnostics += [located(each, cell, source.id) for each in faults]
            return []
        if replaced:
            lines += [(e.span, declared_on_card(e, cell.value, context, unit)) for e in replaced]
            lines.sort(key=lambda each: each[0].start)
        return [line for _, line in lines]

    def blanked(self, source: SourceCard) -> CompiledCard:
        """With its fields and no text. A fault in a field still fails it."""
        fields, diagnostics = check_fields(source, self.pack)
        statement = call(Name("GAME.card"), data(fields), blanked=data(True))
        section = None if diagnostics else Section(_heading(source), [], statement)
        return CompiledCard(source, fields, section=section, diagnostics=diagnostics)

    def reading(self, card: CompiledCard, language: str | None = None) -> list[str]:
        """One ability a line. Those of a second text follow the name of its form."""
        from cardlang.reading.printer import reading_of

        lines: list[str] = []
        script = self.script_of(card)
        for name, meaning in card.meanings.items():
            lines += [] if name == "text" else [f"{name.removesuffix('_text')}:"]
            lines += reading_of(meaning, self.pack, language, script)
            lines += [title(each.ability) for each in card.replaced if name == "text"]
        return lines

    def script_of(self, card: CompiledCard) -> Script | None:
        """That of its text, or else of the rest of it."""
        rest = "".join(cell.value for cell in card.source.cells.values())
        return self.pack.script_for(card.source.played_text, rest)

    def _later_faults(self, text: str, first: Fault) -> Iterator[Fault]:
        """A fault in one line does not hide those in the next."""
        for span in line_spans(text):
            if span.start >= first.span.end:
                try:
                    self.pack.parser.parse(text, span)
                except Fault as fault:
                    yield fault

    def module(self, cards: Iterable[CompiledCard]) -> str:
        def code_apart(source: SourceCard) -> LaidOut | None:
            section = self.card(source, apart=True).section
            return lay_out(section) if section else None

        with collecting_seldom():
            laid = [(card.source, lay_out(card.section)) for card in cards if card.section]
            return self.module_of(laid, code_apart)

    def module_of(
        self,
        cards: Sequence[tuple[SourceCard, LaidOut]],
        code_apart: Callable[[SourceCard], LaidOut | None],
    ) -> str:
        """Cards whose functions share a name, as those of A-1 and a_1 do, are all set apart."""
        given = {source.id for source, _ in cards}
        created = (each for each in self._library if each.source.id not in given)
        cards = [*cards, *((e.source, lay_out(e.section)) for e in created if e.section)]
        uses, laid = Counter(name for _, code in cards for name in code.names), []
        for source, code in cards:
            own = code_apart(source) if any(uses[name] > 1 for name in code.names) else code
            assert own is not None
            laid.append(own)
        return render_module(self.rules, laid)

    def load(self, cards: Iterable[CompiledCard] = ()) -> Game:
        return self.run(self.module(cards))

    def run(self, module: str) -> Game:
        """Run a module's source, exactly as importing it would."""
        game: Game = run_module(module, self.pack.name)
        return game


def add_cards(game: Game, cards: Iterable[CompiledCard]) -> None:
    """Run more cards' source in a game that is already loaded."""
    for source in (render_cards([card.section]) for card in cards if card.section):
        exec(compile(source, "<cards>", "exec"), {"GAME": game, "REGISTRY": game.registry})


def line_spans(text: str) -> Iterator[Span]:
    """A text's lines. A break inside brackets does not end one."""
    plain, start = narrow(text), 0
    for match in _LINE.finditer(plain):
        line = plain[start : match.start()]
        if sum(map(line.count, _OPENERS)) <= sum(map(line.count, _CLOSERS)):
            yield Span(start, match.start())
            start = match.start()
    yield Span(start, len(text))


def _heading(card: SourceCard) -> str:
    return f"{card.id} {card.get('name')}".strip()


def _prefix(card: SourceCard, apart: bool) -> str:
    """A digest stands for what the letters and digits of its id leave out."""
    plain = unicodedata.normalize("NFKC", card.id).lower()
    slug = "_".join(["card", *re.findall(r"[a-z0-9]+", plain)])
    if not apart and plain.isascii() and len(slug) <= _LONGEST_SLUG:
        return slug
    values = [(name, cell.value) for name, cell in card.cells.items()] if apart else []
    digest = hashlib.sha256(ascii((card.id, values)).encode()).hexdigest()
    return f"{slug[:_LONGEST_SLUG]}_{digest[: 16 if apart else 6]}"


def compile_card(compiler: Compiler, source: SourceCard, apart: bool = False) -> CompiledCard:
    """A fault of our own fails the one card, so that it hides nothing about the others."""
    try:
        return compiler.card(composed(source), apart)
    except MemoryError:
        raise
    except Exception as error:
        where = cell.whole() if (cell := source.played()) else source.location
        if isinstance(error, RecursionError):
            code, message, hint = "limit", tr("the text nests too deep"), None
        else:
            code, hint = "internal", tr("the card may well be right: please report this")
            message = tr("cardlang itself went wrong on this card: {error}", error=repr(error))
        diagnostic = Diagnostic(code, message, where, card=source.id, hint=hint)
        return CompiledCard(source, {}, diagnostics=[diagnostic])
