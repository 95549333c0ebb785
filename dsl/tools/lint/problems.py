"""Runs the rules and the compiler over cards, and makes one list of what they say."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from cardlang.compiler.cards import Compiler
from cardlang.compiler.outcomes import Detail, known_outcome, outcome
from cardlang.compiler.sets import repeated_ids
from cardlang.compiler.suggestions import Examples
from cardlang.compiler.workers import ALONE, CARDS_EACH, Workers
from cardlang.diagnostics.diagnostic import Diagnostic, Fault, Severity
from cardlang.files.source import PLAYS_AS, SourceCard
from cardlang.syntax.lexer import narrow

from .blame import weigh
from .findings import Finding, Problem
from .parses import is_known, parsed
from .plays_as import outgrown
from .registry import MAX_FINDINGS, Selection, rules
from .subjects import LONGEST_TRIED, Cards

Found = tuple[str, Finding]


def findings(cards: Cards, selection: Selection) -> dict[int, list[Found]]:
    """Each rule's code with what it finds, by the `id()` of the card."""
    found: dict[int, list[Found]] = {id(card): [] for card in cards.cards}
    for code, rule in rules().items():
        if rule.check and selection.has(code):
            for finding in rule.check(cards):
                others = found[id(finding.card)]
                if _is_news(code, finding, others) and not _is_meant(finding, cards.meant):
                    others.append((code, _harmless(finding, cards)))
    return found


def _is_news(code: str, finding: Finding, others: Sequence[Found]) -> bool:
    """One slip often trips two rules, and two corrections of one place cannot both be made."""
    same_cell = [each for each in others if each[1].field == finding.field]
    if sum(other == code for other, _ in same_cell) >= MAX_FINDINGS:
        return False
    edit = finding.edit
    return not any(edit and other.edit and edit.touches(other.edit) for _, other in same_cell)


def _is_meant(finding: Finding, meant: Iterable[str]) -> bool:
    start, end = finding.span
    return any(
        word in narrow(finding.card.get(finding.field)[max(0, end - len(word)) : start + len(word)])
        for word in meant
    )


def _harmless(finding: Finding, cards: Cards) -> Finding:
    """No fix is safe that would keep the parser from reading a text that it reads now.

    A text far longer than any card's is not tried again for each of its typos.
    """
    value = finding.card.get(finding.field)
    field = cards.pack.spec.fields.get(finding.field)
    is_text = finding.field in ("text", PLAYS_AS) or (field is not None and field.kind == "rules")
    if finding.safe and len(value) > 2 * LONGEST_TRIED and is_text:
        return replace(finding, safe=False)
    if finding.safe and finding.edit and is_text and not isinstance(cards.parse(value), Fault):
        if narrow(edited := finding.edit.on(value)) != narrow(value):
            return replace(finding, safe=not isinstance(cards.parse(edited), Fault))
    return finding


def prepare(cards: Cards, compiler: Compiler, workers: Workers = ALONE) -> None:
    """Parse and compile the cards that have changed. Many are left ready for `compile` too."""
    changed = [card for card in cards.cards if not _is_prepared(compiler, card)]
    detail = Detail.CODE if len(changed) >= CARDS_EACH else Detail.FAULTS
    workers.prepare(compiler, changed, partial(_prepare, detail=detail))


def _is_prepared(compiler: Compiler, card: SourceCard) -> bool:
    return is_known(compiler.shelf, card.get("text"), card.get("name")) and bool(
        known_outcome(compiler, card, Detail.FAULTS)
    )


def _prepare(compiler: Compiler, card: SourceCard, detail: Detail) -> None:
    parsed(compiler.shelf, compiler.pack.parser, card.get("text"), card.get("name"))
    outcome(compiler, card, detail)


def problems(
    cards: Cards, compiler: Compiler, selection: Selection, workers: Workers = ALONE
) -> Iterator[Problem]:
    """A typo is an error if it keeps its card from compiling, and else a warning."""
    prepare(cards, compiler, workers)
    found = findings(cards, selection)
    weighed = [
        (
            card,
            *weigh(compiler, card, [f for c, f in found[id(card)] if _can_be_fatal(c)]),
        )
        for card in cards.cards
    ]
    compiler.shelf.save()
    examples = Examples(cards.pack, [card for card, *faults in weighed if not any(faults)])
    for card, fatal, errors in weighed:
        for code, finding in found[id(card)]:
            yield problem(code, finding, "error" if finding in fatal else "warning")
        for each in (each for each in errors if selection.has(each.diagnostic.code)):
            yield replace(each, diagnostic=examples.added_to(each.diagnostic, card))
        if (news := outgrown(card, compiler)) and selection.has(news[0]):
            yield problem(*news, "warning")
    if selection.has("duplicate-id"):
        yield from (Problem(each) for _, each in repeated_ids(cards.cards))


def _can_be_fatal(code: str) -> bool:
    return rules()[code].family == "typo" or code == "run-together"


def problem(code: str, finding: Finding, severity: Severity) -> Problem:
    card = finding.card
    cell = card.cells.get(finding.field)
    location = cell.locate(finding.span) if cell else card.location
    diagnostic = Diagnostic(
        code, finding.message, location, severity, card.id, finding.hint, finding.write
    )
    return Problem(diagnostic, cell, finding.span, finding.safe)
