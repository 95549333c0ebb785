"""What stands at a place in a text: a keyword, a card's name, or a phrase that was read."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress

from cardlang.compiler.cards import Compiler, line_spans
from cardlang.compiler.explanation import Phrase, phrases_of
from cardlang.compiler.passes import understood
from cardlang.diagnostics.diagnostic import Fault, Span
from cardlang.packs.pack import Clause, Pack
from cardlang.packs.vocabulary import keyword_words
from cardlang.reading.printer import reading_of
from cardlang.syntax.lexer import narrow


def word_at(text: str, at: int, words: Iterable[str]) -> tuple[str, Span] | None:
    """The longest of some words that covers a place, in either width."""
    plain = narrow(text)
    for word in sorted(filter(None, words), key=len, reverse=True):
        start = plain.find(narrow(word), max(0, at - len(word) + 1), at + len(word))
        if start >= 0:
            return word, Span(start, start + len(word))
    return None


def keyword_at(text: str, at: int, pack: Pack) -> tuple[str, Span] | None:
    """Its name, whichever of the pack's words for it covers a place."""
    names = keyword_words(pack.lexicon)
    found = word_at(text, at, names)
    return found and (names[found[0]], found[1])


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


def reading_at(compiler: Compiler, text: str, at: int, kind: str) -> tuple[list[str], Span] | None:
    """Of the ability round a place, on a card of this type, whatever is wrong with other lines."""
    for span in (None, *(each for each in line_spans(text) if each.start <= at < each.end)):
        with suppress(Fault):
            meaning = understood(text, compiler.context(text, {"type": kind}), span).meaning
            if here := [each for each in meaning if each.span.start <= at < each.span.end]:
                script = compiler.pack.script_for(text)
                return reading_of(here, compiler.pack, script=script), here[0].span
    return None
