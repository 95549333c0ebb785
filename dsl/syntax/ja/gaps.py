"""「Aに1ダメージ、またはBに2ダメージを与える」: two alternatives share one verb."""

from __future__ import annotations

from dataclasses import replace

from ..words import Chunk


def with_verbs(chunks: list[Chunk]) -> list[Chunk]:
    """Both end in the same word, and each has a phrase with the same particle before that."""
    if len(chunks) < 5 or any(form.potential for _, form in chunks[-1].word.readings):
        return chunks
    *before, last, verb = chunks
    gaps = [
        at
        for at, each in enumerate(before)
        if each.joiner == "or" and each.word.kind == "NOUN" and not each.particle
        if each.word.readings and each.word.readings == last.word.readings
    ]
    if len(gaps) != 1 or not (marked := _nearest_particle(before)):
        return chunks
    (at,) = gaps
    if {_nearest_particle(before[:at]), _nearest_particle(before[at + 1 :])} != {marked}:
        return chunks
    gap = before[at]
    closed = replace(gap, particle=last.particle, joiner=None, comma=False, far=False)
    borrowed = replace(verb, span=gap.span, end=gap.end, joiner="or", comma=True)
    return [*before[:at], closed, borrowed, *chunks[at + 1 :]]


def _nearest_particle(chunks: list[Chunk]) -> str | None:
    """The one just before the closing word, or before its number."""
    found = next((each.particle for each in reversed(chunks[-2:]) if each.particle), None)
    return found if found == "に" else None
