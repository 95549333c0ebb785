"""What stands at a place in a text: a keyword, a card's name, or a phrase that was read."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress

from cardlang.compiler.cards import line_spans
from cardlang.compiler.explanation import Phrase, phrases_of
from cardlang.diagnostics.diagnostic import Fault, Span
from cardlang.packs.pack import Clause, Pack
from cardlang.syntax.lexer import narrow


def word_at(text: str, at: int, words: Iterable[str]) -> tuple[str, Span] | None:
    """The longest of some words that covers a place, in either width."""
    plain = narrow(text)
    for word in sorted(filter(None, words), key=len, reverse=True):
        start = plain.find(narrow(word), max(0, at - len(word) + 1), at + len(word))
        if start >= 0:
            return word, Span(start, start + len(word))
    return None


def clauses_of(pack: Pack, keyword: str) -> list[Clause]:
    return [each for each in pack.clauses if each.keyword and each.keyword.name == keyword]


def readable_phrases(pack: Pack, text: str) -> Iterator[Phrase]:
    """The reading of every line that has one, whatever is wrong with the others."""
    try:
        yield from phrases_of(pack.parser.parse(text), text)
    except Fault:
        for line in line_spans(text):
            with suppress(Fault):
                yield from phrases_of(pack.parser.parse(text, line), text)


def phrases_at(pack: Pack, text: str, at: int) -> list[Phrase]:
    """From the whole ability down to the smallest phrase round a place."""
    return [each for each in readable_phrases(pack, text) if each.span.start <= at < each.span.end]
