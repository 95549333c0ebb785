"""The words that can come next in a text, the likeliest first."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from lark import Lark, Token
from lark.exceptions import UnexpectedToken

from ..compiler import line_spans
from ..diagnostics import Fault
from ..parsing.lexer import narrow
from ..parsing.parser import Parser, grammar_text
from ..parsing.refusals import frame_of

MOST_OFFERED = 150
_VERBS_TRIED = 40
_LONGEST_STEM = 16
_LONGEST_LINE = 1000


class Completion(NamedTuple):
    start: int
    """The word replaces the text from here to the cursor."""
    word: str
    kind: str
    """The grammar's terminal."""
    detail: str
    """For a verb, what it takes."""


class _Place(NamedTuple):
    """A place where a word may start."""

    at: int
    accepted: frozenset[str]
    before: str
    """The word that ends here."""
    kind: str


@cache
def _lark(code: str) -> Lark:
    return Lark(grammar_text(code), parser="lalr", start="lines", lexer="basic")


class Completer:
    """The grammar says what may follow, and sample texts say what usually does."""

    def __init__(self, parser: Parser, samples: Iterable[str]) -> None:
        self.parser = parser
        lexicon = parser.lexicon
        self._uses: Counter[str] = Counter()
        self._pairs: Counter[tuple[str, str]] = Counter()
        words = [(name, "KEYWORD") for name in lexicon.keywords]
        words += [(f"「{name}」", "NOUN") for name in lexicon.keywords]
        words += [
            (spelling, kind)
            for spelling, kinds in lexicon.words.items()
            for kind in kinds
            if lexicon.dictionary.get(spelling, spelling) == spelling or kind != "VERB"
        ]
        for line in (line for sample in samples for line in narrow(sample).splitlines()):
            for first, second in pairwise(self._places(line)):
                if second.kind and len(second.before) <= _LONGEST_STEM:
                    words.append((second.before, second.kind))
                    self._uses[second.before] += 1
                    self._pairs[first.before, second.before] += 1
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
        after_argument = {each.at for each in places if each.kind == "PARTICLE"}
        verbs = [each[1:3] for each in ranked if each[3] == "VERB" and each[1] in after_argument]
        fitting = {(at, word) for at, word in verbs[:_VERBS_TRIED] if self._reads(line[:at] + word)}
        ranked.sort(key=lambda each: (each[0][0], each[1:3] not in fitting))
        offered: dict[str, Completion] = {}
        for _, at, word, kind in ranked:
            if len(offered) < MOST_OFFERED and word not in offered:
                offered[word] = Completion(start + at, word, kind, self._detail(word, kind))
        return list(offered.values())

    def _reads(self, line: str) -> bool:
        try:
            self.parser.parse(line)
        except Fault:
            return False
        return True

    def _detail(self, word: str, kind: str) -> str:
        lexicon = self.parser.lexicon
        found = lexicon.words.get(word, {}).get(kind) if kind == "VERB" else None
        frames = (frame_of(lexicon, row, word) for row, _ in (found.readings if found else ()))
        return "; ".join(list(dict.fromkeys(frames))[:3])

    def _places(self, line: str) -> Iterator[_Place]:
        """Each word boundary. A character that starts no word is passed over."""
        lexer, lalr = self.parser.lexer, _lark(self.parser.code).parse_interactive()
        at, before, kind = 0, "", ""
        while True:
            at = lexer.skip(line, at, len(line))
            accepted = frozenset(lalr.choices())  # type: ignore[no-untyped-call]
            yield _Place(at, accepted, before, kind)
            if at >= len(line):
                return
            stop, before, kind = at + 1, "", ""
            with suppress(Fault, UnexpectedToken):
                if found := lexer.longest(line, at, len(line), accepted):
                    lalr.feed_token(Token(found[1].kind, ""))
                    stop, before, kind = found[0], line[at : found[0]], found[1].kind
            at = stop
