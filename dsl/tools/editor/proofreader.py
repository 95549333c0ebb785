"""Proofreads a set that is being edited, redoing only the cards that changed."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

from cardlang.compiler.cards import CompiledCard, Compiler, compile_card
from cardlang.compiler.passes import understood
from cardlang.compiler.sets import repeated_ids
from cardlang.diagnostics.diagnostic import Diagnostic, Fault, Span
from cardlang.diagnostics.messages import tr
from cardlang.files.settings import Config
from cardlang.files.source import PLAYS_AS, Cell, SourceCard
from cardlang.packs.pack import Pack

from ..lint.findings import Problem
from ..lint.language import Knowledge
from ..lint.parser_cache import remembering
from ..lint.problems import findings, problem, problems
from ..lint.registry import Selection, rules
from ..lint.subjects import Cards
from .completion import Completer, Fit

_COMPARING = ("set", "style")
"""The families of rules that compare a card with all the others."""

_CARD_WEIGHT = 4
"""As a sample of what designers write, a card counts for this many of the game's clauses."""

_Values = tuple[object, ...]
"""All that a card says, and the names of the other cards that it mentions."""


@dataclass(frozen=True)
class Note:
    """A problem, placed within its card so that it holds wherever the card moves."""

    diagnostic: Diagnostic
    field: str | None
    span: Span
    safe: bool = False


class Checker:
    def __init__(self, pack: Pack, config: Config) -> None:
        self.pack = pack
        self.config = config
        self.compiler = Compiler(pack)
        self.known = Knowledge(pack)
        self._notes: dict[_Values, list[Note]] = {}

    @cached_property
    def completer(self) -> Completer:
        own = (card.get(name) for card in self.known.own_cards for name in self.text_fields)
        clauses = (each.cell.value[each.body.start :] for each in self.pack.clauses)
        samples = dict.fromkeys(clauses, 1) | dict.fromkeys(own, _CARD_WEIGHT)
        return Completer(self.pack.parser, samples, self._judge)

    def _judge(self, text: str) -> Fit:
        """On a card that stays in play, or on one that does not."""
        try:
            self.pack.parser.parse(text)
        except Fault:
            return Fit.UNKNOWN
        types = {kind.stays: name for name, kind in reversed(self.pack.spec.types.items())}
        for name in types.values():
            with suppress(Fault):
                understood(text, self.compiler.context(text, {"type": name}))
                return Fit.COMPILES
        return Fit.PARSES

    @property
    def text_fields(self) -> list[str]:
        own = (name for name, each in self.pack.spec.fields.items() if each.kind == "rules")
        return ["text", PLAYS_AS, *own]

    def compile(self, card: SourceCard) -> CompiledCard:
        return compile_card(self.compiler, card)

    def check(self, cards: Sequence[SourceCard], thorough: bool = False) -> list[list[Note]]:
        """Each card's notes. Only a thorough check looks again at cards that did not change."""
        keys: list[_Values] = [
            (c.mentions, *((name, cell.value) for name, cell in c.cells.items())) for c in cards
        ]
        known = {} if thorough else {key: self._notes[key] for key in keys if key in self._notes}
        changed = {key: card for key, card in zip(keys, cards, strict=True) if key not in known}
        if changed:
            found = self._proofread(list(changed.values()), cards, thorough)
            known |= zip(changed, found, strict=True)
        self._notes = known
        notes = [list(known[key]) for key in keys]
        for index, repeat in repeated_ids(cards) if self._selected("duplicate-id") else ():
            field = next((name for name in ("id", "name") if name in cards[index].cells), None)
            notes[index].append(Note(repeat, field, Span(0, len(cards[index].id))))
        return notes

    def compare(self, cards: Sequence[SourceCard]) -> list[list[Note]]:
        """Each card's notes from the rules that set it beside the others. Nothing is compiled."""
        lint = self.config.lint
        others = [code for code, rule in rules().items() if rule.family not in _COMPARING]
        selection = Selection(lint.select, [*lint.ignore, *others])
        found = findings(Cards(self._known_for_comparing, cards, lint.words), selection)
        return [[_note(problem(*each, "warning"), c) for each in found[id(c)]] for c in cards]

    @cached_property
    def _known_for_comparing(self) -> Knowledge:
        """Its parser goes on remembering, since every comparison reads every card."""
        return Knowledge(remembering(self.known.pack))

    def _selected(self, code: str) -> bool:
        return Selection(self.config.lint.select, self.config.lint.ignore).has(code)

    def _proofread(
        self, changed: list[SourceCard], cards: Sequence[SourceCard], thorough: bool
    ) -> list[list[Note]]:
        lint = self.config.lint
        comparing = [code for code, rule in rules().items() if rule.family in _COMPARING]
        left_out = ["duplicate-id", *([] if thorough else comparing)]
        selection = Selection(lint.select, [*lint.ignore, *left_out])
        self.compiler.pack = self.known.pack = remembering(self.pack)
        # Cards that share a value through a YAML alias must not share a cell.
        changed = [replace(c, cells={n: replace(v) for n, v in c.cells.items()}) for c in changed]
        some = _Among(changed, Cards(self.known, cards, lint.words))
        notes: list[list[Note]] = [[] for _ in changed]
        by_cell = {id(cell): n for n, card in enumerate(changed) for cell in card.cells.values()}
        by_place = {card.location: n for n, card in enumerate(changed)}
        for each in problems(some, self.compiler, selection):
            index = by_cell.get(id(each.cell), by_place.get(each.diagnostic.location))
            if index is not None:
                notes[index].append(_note(each, changed[index]))
        return notes


def _note(problem: Problem, card: SourceCard) -> Note:
    field = next((name for name, cell in card.cells.items() if cell is problem.cell), None)
    return Note(problem.diagnostic, field, problem.span or Span(0, 0), problem.safe)


def fix_title(typed: str, meant: str) -> str:
    if not meant:
        return tr("Remove {typed}", typed=typed)
    if not typed:
        return tr("Insert {meant}", meant=meant)
    return tr("Change {typed} to {meant}", typed=typed, meant=meant)


def with_values(card: SourceCard, values: dict[str, str]) -> SourceCard:
    """The card with some fields changed. An empty value removes its field."""
    cells = {**card.cells, **{name: Cell(value) for name, value in values.items()}}
    return replace(card, cells={name: cell for name, cell in cells.items() if cell.value})


class _Among(Cards):
    """Some cards of a set, judged by the habits of all of it."""

    def __init__(self, cards: Sequence[SourceCard], whole: Cards) -> None:
        super().__init__(whole.known, cards, whole.meant)
        self._whole = whole

    def uses(self, wording: str) -> int:
        return self._whole.uses(wording)

    def mentions(self, wording: str) -> bool:
        return self._whole.mentions(wording)

    @cached_property
    def characters(self) -> Counter[str]:
        return self._whole.characters
