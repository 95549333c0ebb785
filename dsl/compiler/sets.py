"""Whole sets through the compiler: every card's outcome, and the module of those that compile."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from cardlang.codegen.module import LaidOut, lay_out
from cardlang.diagnostics.diagnostic import Diagnostic
from cardlang.diagnostics.messages import tr
from cardlang.files.source import PLAYS_AS, CardSet, SourceCard
from cardlang.packs.pack import Pack
from cardlang.runtime.core.game import Game
from cardlang.runtime.core.printed import fold
from cardlang.semantics.meaning import Call, Keyword

from .cards import CompiledCard, Compiler, compile_card
from .gc_tuning import collecting_seldom
from .hand_written import of_keywords
from .suggestions import Examples

Via = Literal["plays_as", "plugin"]


@dataclass(frozen=True)
class CardResult:
    """What became of one card."""

    id: str
    compiled: bool
    diagnostics: tuple[Diagnostic, ...]
    has_sentence: bool
    """Whether it counts towards coverage. A card that could not be read does."""
    behaviour: str | None = None
    """A digest of its fields and meaning. Respelling a card leaves it as it was."""
    reading: str | None = None
    """Its meaning in words, with one ability a line."""
    via: Via | None = None
    """What it compiles by, if not by its print alone. Such a card adds nothing to coverage."""

    def to_json(self) -> dict[str, object]:
        return {
            "id": self.id,
            "compiled": self.compiled,
            "diagnostics": [each.to_json() for each in self.diagnostics],
            "behaviour": self.behaviour,
            "reading": self.reading,
            "via": self.via,
        }


class Compilation:
    """Sets compiled for one game."""

    @collecting_seldom()
    def __init__(self, pack: Pack, sets: Sequence[CardSet], readings: bool = True) -> None:
        self._has_readings = readings
        self._compiler = Compiler(pack)
        self._sections: list[tuple[str, LaidOut]] = []
        sources = [card for each in sets for card in each.cards]
        outcomes = [(card.source, self._take(card)) for card in _each(self._compiler, sources)]
        examples = Examples(pack, [source for source, result in outcomes if result.compiled])
        results = [_with_examples(result, source, examples) for source, result in outcomes]
        from_files = [each for cards in sets for each in cards.diagnostics]
        self.cards: list[CardResult] = [*results, *_left_out(from_files)]
        """Every card in order, and then those that could not be read."""
        self.diagnostics: list[Diagnostic] = [
            *self._compiler.diagnostics,
            *from_files,
            *(each for card in results for each in card.diagnostics),
        ]
        """Of the pack, the files and the cards."""

    @property
    def ok(self) -> bool:
        """Whether there is no error at all."""
        return all(each.severity != "error" for each in self.diagnostics)

    @property
    def coverage(self) -> tuple[int, int]:
        """Of the cards whose text has a sentence, how many compile as printed, and of how many."""
        counted = [card.compiled and not card.via for card in self.cards if card.has_sentence]
        return sum(counted), len(counted)

    def compiled_via(self, via: Via) -> list[str]:
        """The ids of the cards that compile in this way."""
        return [card.id for card in self.cards if card.via == via]

    @cached_property
    def source(self) -> str:
        """The Python module, without the cards that failed."""
        return self._compiler.module_of(self._sections)

    def load(self) -> Game:
        """Run the module, and return its `GAME`."""
        return self._compiler.run(self.source)

    def _take(self, card: CompiledCard) -> CardResult:
        """Keep a card's source and let its trees go: they would be most of the memory."""
        if card.section:
            self._sections.append((card.source.id, lay_out(card.section)))
        text = card.source.get("text")
        has_sentence = "。" in text or "。" in fold(text)
        behaviour = self._behaviour(card) if card.compiled else None
        is_read = card.compiled and self._has_readings
        reading = "\n".join(self._compiler.reading(card)) if is_read else None
        outcome = (card.compiled, tuple(card.diagnostics), has_sentence, behaviour, reading)
        return CardResult(card.source.id, *outcome, _via(card))

    def _behaviour(self, card: CompiledCard) -> str:
        inside = (node for lines in card.meanings.values() for e in lines for node in e.walk())
        keywords = sorted({node.name for node in inside if isinstance(node, Keyword)})
        fields = sorted((name, fold(value).split()) for name, value in card.fields.items())
        clauses = [self._compiler.outline.keywords.get(name) for name in keywords]
        known: tuple[object, ...] = (fields, card.meanings, clauses)
        if digests := self._plugins_behind(card, keywords):
            known += (digests,)
        return hashlib.sha256(ascii(known).encode()).hexdigest()[:16]

    def _plugins_behind(self, card: CompiledCard, keywords: list[str]) -> list[str]:
        """The digests of those whose abilities, keywords or concepts it has."""
        pack = self._compiler.pack
        if not pack.registry.plugins:
            return []
        used = {each.ability.plugin for each in card.replaced}
        used.update(each.plugin for each, name, _ in of_keywords(pack) if name in keywords)
        inside = (node for lines in card.meanings.values() for e in lines for node in e.walk())
        concepts = {node.concept for node in inside if isinstance(node, Call)}
        plugins = pack.registry.plugins
        return [
            e.digest for e in plugins if e.name in used or not concepts.isdisjoint(e.concepts())
        ]


def _via(card: CompiledCard) -> Via | None:
    if not card.compiled:
        return None
    if card.replaced:
        return "plugin"
    return "plays_as" if PLAYS_AS in card.source.cells else None


def _each(compiler: Compiler, sources: Sequence[SourceCard]) -> Iterator[CompiledCard]:
    """Each card by itself, except that one may not take another's id."""
    repeats = dict(repeated_ids(sources))
    for index, source in enumerate(sources):
        card = compile_card(compiler, source)
        if index in repeats:
            card.diagnostics.append(repeats[index])
            card.section = None
        yield card


def _with_examples(result: CardResult, source: SourceCard, examples: Examples) -> CardResult:
    added = tuple(examples.added_to(each, source) for each in result.diagnostics)
    return replace(result, diagnostics=added) if added else result


def repeated_ids(sources: Iterable[SourceCard]) -> Iterator[tuple[int, Diagnostic]]:
    first: dict[str, SourceCard] = {}
    for index, source in enumerate(sources):
        if (earlier := first.setdefault(source.id, source)) is not source:
            yield index, _repeated_id(source, earlier)


def _repeated_id(card: SourceCard, earlier: SourceCard) -> Diagnostic:
    cell = card.cells.get("id") or card.cells.get("name")
    message = tr(
        "{id} is already the id of the card at {file}:{line}",
        id=card.id,
        file=earlier.location.file,
        line=earlier.location.line,
    )
    where = cell.whole() if cell else card.location
    hint = tr("give each card an id of its own")
    return Diagnostic("duplicate-id", message, where, card=card.id, hint=hint)


def _left_out(diagnostics: Iterable[Diagnostic]) -> Iterable[CardResult]:
    """Each error in reading a set cost a card, other than that there were none."""
    cards: dict[tuple[str, str], CardResult] = {}
    for each in diagnostics:
        if each.severity == "error" and each.code != "empty-set":
            name = each.card or f"#{each.location.line}"
            card = cards.get((each.location.file, name), CardResult(name, False, (), True))
            cards[each.location.file, name] = replace(card, diagnostics=(*card.diagnostics, each))
    return cards.values()
