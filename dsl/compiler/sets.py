"""Whole sets through the compiler: every card's outcome, and the module of those that compile."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Literal

from cardlang.codegen.module import LaidOut
from cardlang.diagnostics.diagnostic import Diagnostic
from cardlang.diagnostics.messages import tr
from cardlang.files.source import PLAYS_AS, CardSet, SourceCard
from cardlang.packs.pack import Pack
from cardlang.runtime.core.game import Game
from cardlang.runtime.core.printed import fold

from .cards import Compiler
from .gc_tuning import collecting_seldom
from .outcomes import Detail, Outcome, known_outcome, outcome
from .suggestions import Examples
from .workers import ALONE, Workers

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
    def __init__(
        self, pack: Pack, sets: Sequence[CardSet], readings: bool = True, workers: Workers = ALONE
    ) -> None:
        self._detail = detail = Detail.READING if readings else Detail.CODE
        self._compiler = compiler = Compiler(pack)
        self._sections: list[tuple[SourceCard, LaidOut]] = []
        sources = [card for each in sets for card in each.cards]
        changed = [card for card in sources if not known_outcome(compiler, card, detail)]
        workers.prepare(compiler, changed, partial(outcome, detail=detail))
        repeats = dict(repeated_ids(sources))
        outcomes = [(card, self._take(card, repeats.get(n))) for n, card in enumerate(sources)]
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
        source = self._compiler.module_of(self._sections, self._code_apart)
        self._compiler.shelf.save()
        return source

    def load(self) -> Game:
        """Run the module, and return its `GAME`."""
        return self._compiler.run(self.source)

    def _take(self, card: SourceCard, repeat: Diagnostic | None) -> CardResult:
        """Each card stands by itself, except that one may not take another's id."""
        found, text = outcome(self._compiler, card, self._detail), card.get("text")
        diagnostics = (*(each.on(card) for each in found.complaints), *filter(None, [repeat]))
        has_sentence = "。" in text or "。" in fold(text)
        if repeat or found.code is None:
            return CardResult(card.id, False, diagnostics, has_sentence)
        self._sections.append((card, found.code))
        reading = found.reading if self._detail is Detail.READING else None
        via = _via(card, found)
        return CardResult(card.id, True, diagnostics, has_sentence, found.behaviour, reading, via)

    def _code_apart(self, card: SourceCard) -> LaidOut | None:
        return outcome(self._compiler, card, Detail.CODE, apart=True).code


def _via(card: SourceCard, found: Outcome) -> Via | None:
    if found.is_hand_written:
        return "plugin"
    return "plays_as" if PLAYS_AS in card.cells else None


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
