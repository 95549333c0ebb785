"""Spellings that are right, but not the ones that the rest of the set uses."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from cardlang.diagnostics.diagnostic import Span
from cardlang.diagnostics.messages import tr
from cardlang.syntax.lexer import narrow

from ..findings import Edit, Finding
from ..registry import set_rule
from ..spelling import free_characters, widened
from ..subjects import Cards, Text, is_rare

_CLASSES = {
    char: group[0] for group in ("0123456789", "()", "[]", "{}", "<>", "+-") for char in group
}
_MARK_IN_NAME = re.compile(r"[(\[〔]([^\w()\[\]〔〕])[)\]〕]")


@set_rule("unusual-spelling", "style")
def unusual_spelling(cards: Cards) -> Iterator[Finding]:
    """A word, or a mark in a name, is spelt otherwise than nearly everywhere else in the set.

    Set:  4 × (常時):《(1)》全ての自軍ユニットをリロールする。
    Bad:  (常時):《(1)》すべての敵軍ユニットをロールする。
    Good: (常時):《(1)》全ての敵軍ユニットをロールする。

    The fix is safe if the line is known to mean the same after it.
    """
    for group in cards.known.language.variants:
        pattern = re.compile(rf"(?<!\d)(?:{'|'.join(group.split())})")
        found = [(t, m) for t in cards.texts("rules") for m in pattern.finditer(t.prose)]
        yield from _departures(found)
    marks: dict[str, list[tuple[Text, re.Match[str]]]] = {}
    for text in cards.texts("name"):
        for match in _MARK_IN_NAME.finditer(text.plain):
            marks.setdefault(match[1], []).append((text, match))
    for found in marks.values():
        yield from _departures(found)


def _departures(found: list[tuple[Text, re.Match[str]]]) -> Iterator[Finding]:
    counts = Counter(match[0] for _, match in found)
    for usual, count in counts.most_common(1):
        typed = Counter(t.quote(Span(*m.span())) for t, m in found if m[0] == usual)
        [(meant, _)] = typed.most_common(1)
        for text, match in found:
            if is_rare(counts[match[0]], count):
                edit = Edit(Span(*match.span()), meant)
                message = tr(
                    "the set writes {meant} {count} times, and {typed} only {rare}",
                    meant=meant,
                    count=count,
                    typed=text.quote(edit.span),
                    rare=counts[match[0]],
                )
                yield text.finding(edit, message, text.kind == "rules" and text.keeps_meaning(edit))


@set_rule("unusual-width", "style")
def unusual_width(cards: Cards) -> Iterator[Finding]:
    """A digit or a sign has another width than nearly everywhere else in the set.

    `cardlang fmt` gives a whole set the game's own widths.

    Set:  4 × (常時):《(1)》カード1枚を引く。
    Bad:  (常時):《(1)》カード２枚を引く。
    Good: (常時):《(1)》カード2枚を引く。

    The fix is safe.
    """
    free = [(text, list(free_characters(text.typed))) for text in cards.texts("rules")]
    counts = Counter(
        (_CLASSES.get(char, char), text.typed[at] == char) for text, own in free for at, char in own
    )
    odd = {key for key, count in counts.items() if is_rare(count, counts[key[0], not key[1]])}
    for text, own in free:
        edits = [
            Edit(Span(at, at + 1), widened(char) if text.typed[at] == char else char)
            for at, char in own
            if (_CLASSES.get(char, char), text.typed[at] == char) in odd
        ]
        edits += [
            Edit(Span(*mark.span()), narrow(mark[0]))
            for mark in re.finditer("[｢｣､｡･]", text.typed)
            if is_rare(cards.characters[mark[0]], cards.characters[narrow(mark[0])])
        ]
        for edit in _joined(edits):
            message = tr(
                "the set writes {meant}, not {typed}", meant=edit.text, typed=text.quote(edit.span)
            )
            yield text.finding(edit, message, safe=True)


def _joined(edits: list[Edit]) -> Iterator[Edit]:
    """Neighbouring characters as one edit."""
    for _, run in groupby(enumerate(sorted(edits)), lambda each: each[1].span.start - each[0]):
        own = [edit for _, edit in run]
        yield Edit(own[0].span.to(own[-1].span), "".join(edit.text for edit in own))
