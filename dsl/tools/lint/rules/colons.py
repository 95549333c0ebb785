"""The colon between an ability's frame and its text."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from cardlang.diagnostics.diagnostic import Span
from cardlang.diagnostics.messages import tr

from ..findings import Edit, Finding
from ..registry import set_rule
from ..subjects import Cards, Text, is_rare

ENOUGH = 5
"""A set with this many frames of a shape has a convention of its own for it."""

_PART = re.compile(r"(\([^()。]+\)(?:[AB]F)?|〔[^〔〕。]+〕|《[^《》。]+》|『[^『』。]+』)(:?)")


class Frame(NamedTuple):
    text: Text
    parts: list[re.Match[str]]

    @property
    def shape(self) -> str:
        """Its opening brackets."""
        return "".join(part[0][0] for part in self.parts)

    @property
    def colons(self) -> tuple[bool, ...]:
        return tuple(bool(part[2]) for part in self.parts)


@set_rule("colon", "typo")
def colon(cards: Cards) -> Iterator[Finding]:
    """The colon of an ability's frame is missing or out of place.

    The right place is where the rest of the set has it, or, in a small set, the pack's own cards.

    Bad:  (常時)《(1)》:カード1枚を引く。
    Good: (常時):《(1)》カード1枚を引く。

    The fix is safe.
    """
    if cards.pack.spec.language != "ja":
        return
    frames = list(_frames(cards))
    own, packs = _conventions(frames), _conventions(list(_frames(cards.of_pack)))
    for frame in frames:
        counts = own[frame.shape]
        if counts.total() < ENOUGH:
            counts = packs.get(frame.shape, counts)
        [(usual, count)] = counts.most_common(1)
        if not counts[frame.colons] or is_rare(counts[frame.colons], count):
            yield _finding(frame, usual)


def _frames(cards: Cards) -> Iterator[Frame]:
    """Those that open a line of sentences."""
    lexer = cards.pack.parser.lexer
    for text in cards.texts("rules"):
        for start, end in text.lines:
            at, parts = start + (text.plain[start] in "【<"), []
            while (part := _PART.match(text.plain, at, end)) and lexer.skip(
                text.plain, at, end
            ) == at:
                parts.append(part)
                at = part.end()
            is_phrase = re.match(r"[をにがのは、;:\s]", text.plain[at:end])
            is_word = parts and "CONNECTIVE" in cards.pack.lexicon.words.get(parts[0][1], {})
            if parts and not is_word and not is_phrase and _has_sentence(text.plain[at:end]):
                yield Frame(text, parts)


def _has_sentence(rest: str) -> bool:
    """And not a keyword, which is framed in its own way."""
    return bool(re.match(r"[^\s\[〔《]*[をにはが、][^\r\n]*(?:。|[るくすい]】)", rest))


def _conventions(frames: list[Frame]) -> dict[str, Counter[tuple[bool, ...]]]:
    counts: dict[str, Counter[tuple[bool, ...]]] = {}
    for frame in frames:
        counts.setdefault(frame.shape, Counter())[frame.colons] += 1
    return counts


def _finding(frame: Frame, usual: tuple[bool, ...]) -> Finding:
    text, mark = frame.text, frame.text.cards.usual_width(":")
    whole = Span(frame.parts[0].start(), frame.parts[-1].end())
    meant = "".join(
        text.quote(Span(*part.span(1))) + mark * wanted
        for part, wanted in zip(frame.parts, usual, strict=True)
    )
    message = tr("the colon is missing or out of place: write {meant}", meant=meant)
    return text.finding(Edit.between(whole.start, text.quote(whole), meant), message, safe=True)
