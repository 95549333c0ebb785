"""The words that can come next in a text, the likeliest first."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from enum import IntEnum
from functools import cache, lru_cache
from heapq import nsmallest
from itertools import pairwise
from typing import NamedTuple

from lark import Lark, Token
from lark.exceptions import UnexpectedToken

from cardlang.compiler.cards import line_spans
from cardlang.diagnostics.diagnostic import Fault
from cardlang.packs.vocabulary import keyword_words
from cardlang.syntax.lark_tables import grammar_text
from cardlang.syntax.lexer import narrow
from cardlang.syntax.parser import Parser
from cardlang.syntax.refusals import frame_of

MOST_OFFERED = 150
_ENOUGH = 12
"""Words shown to fit, after which no more are tried."""
_BUDGET = 3000
"""Characters of trial text read for one completion."""
_LAST = ("VERB", "KEYWORD", "STOP")
"""Kinds of word that a text may well end with."""
_LONGEST_STEM = 16
_LONGEST_LINE = 1000


class Fit(IntEnum):
    """How far a text gets."""

    UNKNOWN = 0
    PARSES = 1
    COMPILES = 2


class Completion(NamedTuple):
    start: int
    """The word replaces the text from here to the cursor."""
    word: str
    kind: str
    """The grammar's terminal."""
    detail: str
    """For a verb, what it takes."""
    fits: bool
    """A sentence that goes on with it was found."""


class _Place(NamedTuple):
    """A place where a word may start."""

    at: int
    accepted: frozenset[str]
    before: str
    """The word that ends here."""
    kind: str
    noun: str
    """The last one so far."""


@cache
def _lark(code: str) -> Lark:
    return Lark(grammar_text(code), parser="lalr", start="lines", lexer="basic")


class Completer:
    """The grammar says what may follow, and sample texts say what usually does.

    The grammar knows no sorts, so a word goes first only once `judge` has passed a whole sentence
    that goes on with it.
    """

    def __init__(
        self, parser: Parser, samples: Mapping[str, int], judge: Callable[[str], Fit]
    ) -> None:
        """Each sample comes with its weight."""
        self._judge = lru_cache(4096)(judge)
        self._endings: defaultdict[tuple[str, ...], Counter[str]] = defaultdict(Counter)
        """The rest of the sentence, after each of `_likenesses`."""
        self.parser = parser
        lexicon = parser.lexicon
        self._uses: Counter[str] = Counter()
        self._pairs: Counter[tuple[str, str]] = Counter()
        words = [(name, "KEYWORD") for name in keyword_words(lexicon)]
        words += [(f"「{name}」", "NOUN") for name in keyword_words(lexicon)]
        words += [
            (spelling, kind)
            for spelling, kinds in lexicon.words.items()
            for kind in kinds
            if lexicon.dictionary.get(spelling, spelling) == spelling or kind != "VERB"
        ]
        lines = ((line, n) for text, n in samples.items() for line in narrow(text).splitlines())
        for line, weight in lines:
            for first, second in pairwise(self._places(line)):
                if second.kind and len(second.before) <= _LONGEST_STEM:
                    words.append((second.before, second.kind))
                    self._uses[second.before] += weight
                    ending = line[second.at :].partition("。")[0]
                    for key in _likenesses(first, second.before, second.kind):
                        self._endings[key][ending] += weight
                    self._pairs[first.before, second.before] += weight
        self._words = list(dict.fromkeys(words))

    def complete(self, typed: str) -> list[Completion]:
        """For a cursor at the end of `typed`: words that finish the last, then words to follow."""
        start = max(list(line_spans(typed))[-1].start, len(typed) - _LONGEST_LINE)
        line = narrow(typed[start:])
        places = list(self._places(line))
        is_mid_word = not self._uses[places[-1].before]
        ranked: list[tuple[tuple[int, ...], int, str, str]] = []
        for place in (each for each in places if len(line) - each.at <= _LONGEST_STEM):
            stem = line[place.at :]
            for word, kind in self._words:
                if kind in place.accepted and word.startswith(stem) and word != stem:
                    pairs, uses = self._pairs[place.before, word], self._uses[word]
                    typed_part = len(stem) if is_mid_word or uses else 0
                    rank = (-typed_part, -pairs, kind != "KEYWORD" or place.at > 0, -uses)
                    ranked.append(((*rank, -len(stem), len(word)), place.at, word, kind))
        ranked.sort()
        by_start = {place.at: place for place in places}
        fit = self._fit(line, [(by_start[at], word, kind) for _, at, word, kind in ranked])
        ranked.sort(key=lambda each: (-fit.get(each[1:3], Fit.UNKNOWN), each[3] == "COMMA"))
        offered: dict[str, Completion] = {}
        for _, at, word, kind in ranked:
            if len(offered) < MOST_OFFERED and word not in offered:
                detail, fits = self._detail(word, kind), bool(fit.get((at, word)))
                offered[word] = Completion(start + at, word, kind, detail, fits)
        return list(offered.values())

    def _fit(self, line: str, words: list[tuple[_Place, str, str]]) -> dict[tuple[int, str], Fit]:
        """Try the likeliest words, each with endings that the samples give to such a word."""
        fit: dict[tuple[int, str], Fit] = {}
        budget, proven = _BUDGET, 0
        for place, word, kind in words:
            at = place.at
            if budget <= 0 or proven == _ENOUGH:
                break
            if (at, word) in fit:
                continue
            best = Fit.UNKNOWN
            for ending in self._endings_of(place, word, kind):
                budget -= len(text := line[:at] + word + ending)
                if (best := max(best, self._judge(text))) is Fit.COMPILES or budget <= 0:
                    break
            fit[at, word] = best
            proven += best is Fit.COMPILES
        return fit

    def _endings_of(self, place: _Place, word: str, kind: str) -> list[str]:
        """The short and common ones, from the samples that are most like this text."""
        found = [""] if kind in _LAST else []
        keys = _likenesses(place, word, kind)
        is_usual = keys[0] in self._endings
        for key in keys:
            endings = self._endings.get(key, Counter())
            found += nsmallest(
                2 + 2 * is_usual, endings, key=lambda each: len(each) / endings[each] ** 0.5
            )
        return list(dict.fromkeys(found))[: 10 if is_usual else 2 if kind in _LAST else 4]

    def _detail(self, word: str, kind: str) -> str:
        lexicon = self.parser.lexicon
        found = lexicon.words.get(word, {}).get(kind) if kind == "VERB" else None
        frames = (frame_of(lexicon, row, word) for row, _ in (found.readings if found else ()))
        return "; ".join(list(dict.fromkeys(frames))[:3])

    def _places(self, line: str) -> Iterator[_Place]:
        """Each word boundary. A character that starts no word is passed over."""
        lexer, lalr = self.parser.lexer, _lark(self.parser.code).parse_interactive()
        at, before, kind, noun = 0, "", "", ""
        while True:
            at = lexer.skip(line, at, len(line))
            accepted = frozenset(lalr.choices())  # type: ignore[no-untyped-call]
            yield _Place(at, accepted, before, kind, noun)
            if at >= len(line):
                return
            stop, before, kind = at + 1, "", ""
            with suppress(Fault, UnexpectedToken):
                if found := lexer.longest(line, at, len(line), accepted):
                    lalr.feed_token(Token(found[1].kind, ""))
                    stop, before, kind = found[0], line[at : found[0]], found[1].kind
            at, noun = stop, before if kind == "NOUN" else noun


def _likenesses(place: _Place, word: str, kind: str) -> list[tuple[str, ...]]:
    """What a word here may share with one in a sample, the most first."""
    return [(place.noun, place.before, word), (place.noun, word), (word,), (kind,)]
