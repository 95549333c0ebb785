"""The compiler's errors, set beside the typos: which are mistakes, and which are our own gaps."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from cardlang.compiler.cards import Compiler
from cardlang.compiler.outcomes import Complaint, Detail, outcome
from cardlang.diagnostics.diagnostic import Diagnostic, Span
from cardlang.diagnostics.messages import tr
from cardlang.files.source import Cell, SourceCard
from cardlang.packs.pack import Pack
from cardlang.syntax.lexer import narrow

from .findings import Edit, Finding, Problem, applied, before_edits
from .subjects import UNREADABLE

MOST_WEIGHED = 8
"""A card with more typos than this is not compiled again without each."""

_BREAK = r"[\r\n]|<br ?/?>"
_TIMING = re.compile(r"(?:^|[\s>【])\(([^()\s\u3041-\u3096/、]{1,12}(?:フェイズ|ステップ))\)")
_BEFORE_KEYWORD = re.compile(rf"(?:^|{_BREAK}|[\s】》:【〖])$", re.I)
_KEYWORD_LIKE = re.compile(
    rf"[〖「]?(?P<name>[^\s\u3041-\u3096、。,:()\[\]〔〕<>【】〖〗「」]{{1,12}})"
    rf"(?:\([^()]*\)|\[[^\[\]]*\]|〔[^〔〕]*〕)?[〗」]?(?=$|{_BREAK}|[\s】>])",
    re.I,
)


def refusals(
    compiler: Compiler, card: SourceCard, corrections: Sequence[Finding] = ()
) -> list[Complaint]:
    """The errors that the card would have once corrected, placed in the text as typed."""
    edits: dict[str | None, list[Edit]] = {}
    for typo in corrections:
        if typo.edit:
            edits.setdefault(typo.field, []).append(typo.edit)
    mended = {n: Cell(applied(edits[n], card.get(n))) for n in card.cells if n in edits}
    corrected = replace(card, cells={**card.cells, **mended}) if mended else card
    as_typed = (
        each._replace(span=before_edits(each.span, edits.get(each.field, [])))
        for each in outcome(compiler, corrected, Detail.FAULTS).complaints
    )
    return [each._replace(diagnostic=each.on(card)) for each in as_typed]


def weigh(
    compiler: Compiler, card: SourceCard, typos: Sequence[Finding]
) -> tuple[list[Finding], list[Problem]]:
    """The typos that keep a card from compiling, and the errors that no typo accounts for."""
    left = refusals(compiler, card)
    corrections = [each for each in typos if each.edit]
    fatal: list[Finding] = []
    if left and corrections:
        corrected = refusals(compiler, card, corrections)
        if len(corrections) in range(2, MOST_WEIGHED + 1):
            for each in corrections:
                others = [other for other in corrections if other is not each]
                if _places(refusals(compiler, card, others)) != _places(corrected):
                    fatal.append(each)
        elif _places(corrected) != _places(left):
            fatal = corrections
        left = refusals(compiler, card, fatal) if fatal else left
    errors = []
    for refusal in left:
        causes = [each for each in typos if _accounts_for(each, refusal)]
        fatal += causes
        if not causes:
            named = _named(refusal, card.cells, compiler.pack)
            errors.append(Problem(named, card.cells.get(refusal.field or ""), refusal.span))
    return fatal, errors


def _places(found: Sequence[Complaint]) -> list[tuple[str | None, int, str]]:
    return [(each.field, each.span.start, each.diagnostic.code) for each in found]


def _accounts_for(typo: Finding, refusal: Complaint) -> bool:
    """A typo with no correction still explains why the parser stopped on it."""
    overlaps = typo.span.start < refusal.span.end and refusal.span.start < typo.span.end
    is_vague = refusal.diagnostic.code in UNREADABLE
    return typo.edit is None and typo.field == refusal.field and overlaps and is_vague


def _named(refusal: Complaint, cells: Mapping[str, Cell], pack: Pack) -> Diagnostic:
    """Say what kind of thing the parser could not read."""
    error, (start, end) = refusal.diagnostic, refusal.span
    if refusal.field is None:
        return error
    cell = cells[refusal.field]
    plain = narrow(cell.value)
    is_ours = error.code == "unbound" and _has_antecedent(plain, refusal.span)
    if error.code not in (*UNREADABLE, "unsupported") and not is_ours:
        return error
    opened = re.search(
        r"([^\s:【〖「>]+?)[(\[〔][^()\[\]〔〕]*$", plain[max(0, start - 40) : start]
    )
    if (
        opened
        and pack.lexicon.own(opened[1]) in pack.lexicon.keywords
        and error.code != "unsupported"
    ):
        message = tr(
            "{keyword} cannot take {argument} as its argument",
            keyword=opened[1],
            argument=cell.value[start:end],
        )
        return replace(error, code="keyword-argument", message=message, hint=None)
    for timing in _TIMING.finditer(plain) if error.code == "unknown-word" else ():
        if timing.start(1) <= start < timing.end(1):
            message = tr("this game has no {time}", time=timing[1])
            return replace(error, code="impossible-timing", message=message, hint=None)
    if error.code == "unknown-word" and (name := _keyword_at(plain, start, pack)):
        message = tr("{name} is not a keyword of this game", name=cell.value[name.start : name.end])
        hint = tr("check its spelling, or define it with a clause in the pack's .rules files")
        typed = plain[name.start : name.end]
        from rapidfuzz import process

        if near := process.extractOne(typed, list(pack.lexicon.keywords), score_cutoff=50):
            hint += "\n" + tr("did you mean {name}?", name=near[0])
        place = cell.locate(name)
        return replace(error, code="unknown-keyword", message=message, location=place, hint=hint)
    if error.code == "syntax" and error.message == tr("the text stops short"):
        return error
    hint = tr("no typo was found here; the text may be right, and need rewording to compile")
    return replace(
        error,
        code="unsupported",
        message=tr("not supported yet: {reason}", reason=error.message),
        hint="\n".join(filter(None, [hint, error.hint])),
    )


def _has_antecedent(plain: str, span: Span) -> bool:
    """Whether a reader might find what a phrase refers to, though the checker did not."""
    earlier = re.split(_BREAK, plain[: span.start])[-1]
    phrase = plain[span.start : span.end]
    if pointed := re.match(r"(?:その|それらの|该|那)[张个]?(.{2,})", phrase):
        return pointed[1][-2:] in earlier
    return "。" in earlier


def _keyword_at(plain: str, at: int, pack: Pack) -> Span | None:
    """A short word that stands by itself, where a keyword would."""
    for start in range(at, max(-1, at - 12), -1):
        if _BEFORE_KEYWORD.search(plain[max(0, start - 6) : start]):
            match = _KEYWORD_LIKE.match(plain, start)
            if (
                match
                and match.end("name") > at
                and pack.lexicon.own(match["name"]) not in pack.lexicon.keywords
            ):
                is_set_off = pack.spec.language == "ja" or "〗" in plain[start : match.end()]
                return Span(*match.span("name")) if is_set_off else None
            return None
    return None
