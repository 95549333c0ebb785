"""Finds the longest word that the grammar can accept at a position."""

from __future__ import annotations

import re
from collections.abc import Container, Iterable, Iterator
from typing import Any, NamedTuple

from cardlang.diagnostics.diagnostic import Span

from .lexicon import KeywordHead, Lexicon
from .nodes import Apply, Quantity, Term
from .numerals import NUMERAL, number
from .patterns import Pattern
from .words import Count, Form, Word

_NARROW = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | str.maketrans(
    "\u3000\u00a0｢｣､｡･〜−", "  「」、。・~-"
)
_BREAK = re.compile(r"(?:\r\n|[\r\n]|<br ?/?>)(?:\s*[-―─]{4,}(?=\s*(?:[\r\n]|<br|$)))?", re.I)
OWN_NAME = "\ufdd0"
"""No character: it stands in for a card's own name."""
READING_MARK = "▶"
READING = re.compile(
    rf"(?:^|(?<=[\r\n>])) *{READING_MARK}(\[[^\r\n]*?) *(?=$|[\r\n]|<br ?/?>)", re.I
)
"""A line that is a meaning already, and that `cardlang.reading` parses."""
_LONG_MARK_AS_MINUS = re.compile(r"ー(?=[\dX])(?:(?<![ァ-ヶ]ー)|(?<=コストー))")
_AMOUNT = rf"X[+\-]\d|{NUMERAL}"
_SPACE = r"[ \t]+"
_ARGUMENT = re.compile(
    r"(?:>|:(?=〔[^〕]*〕(?:」|$)))?(?:\(([^()]*)\)|〔([^〔〕]*)〕|\[([^\[\]]*)\])"
)
_SIGNED_PAYLOAD = re.compile(r"(?:[+\-±]\d+/?){2,}(?=$|[】」〗\s])")
_SENTENCE_END = re.compile(r"$|[。】」\r\n<]")
_ALSO_UNABLE = re.compile("(?:、?[ァ-ー一-龠]+も)+(?:でき|出来)ない")
_PLAIN = Form()
_KEYWORD_END = re.compile(r"$|[\s】〗」<>:《〔〖「【]")


def narrow(text: str) -> str:
    """Half-width spellings, one character for one, so that spans still point into the text."""
    text = text.translate(_NARROW)
    return _LONG_MARK_AS_MINUS.sub("-", text) if "ー" in text else text


class _Chances(NamedTuple):
    """What may start with a pair of characters."""

    lengths: list[int]
    """Of the lexicon's spellings, the longest first."""
    keyword: bool
    quote: bool


class Lexer:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        counters, suffixes = (lexicon.tables[name] for name in ("counters", "count_suffixes"))
        self._count = Pattern(
            rf"(?:{_any_of(lexicon.tables['count_openers'])})?"
            rf"({_AMOUNT})(?:~({_AMOUNT}))? ?({_any_of(counters)})({_any_of(suffixes)})?"
        )
        self.heads = {lexicon.folded(name): head for name, head in lexicon.keywords.items()}
        for spelling, name in lexicon.tables["grammar"].get("keyword_spellings", {}).items():
            if name in lexicon.keywords:
                self.heads[lexicon.folded(spelling)] = lexicon.keywords[name]
        self._is_bare = bool(lexicon.tables["grammar"].get("keywords_in_lists"))
        self._keyword = Pattern(_any_of(self.heads))
        self._quotes = dict(lexicon.tables["grammar"].get("quotes", {}))
        brackets = lexicon.tables["grammar"].get("keyword_brackets", "")
        self._brackets = "".join(each for each in brackets if each in self._quotes)
        modified = _any_of(lexicon.tables["grammar"].get("after_a_describing_keyword", ()))
        bracketed = (
            _any_of([])
            if not self._brackets
            else "|".join(
                f"{opening}[^{self._quotes[opening]}]*{self._quotes[opening]}"
                for opening in self._brackets
            )
        )
        self._describes = Pattern(f"(?:{bracketed})*(?:{modified})")
        spelt = lexicon.tables["grammar"].get("keyword_arguments", {})
        self._arguments = {name: re.compile(pattern) for name, pattern in spelt.items()}
        self.note = re.compile(lexicon.tables["grammar"]["note"])
        self._forward = re.compile(lexicon.tables["grammar"].get("forward_quote", "(?!)"))
        self._skipped = [Pattern(_SPACE), *(Pattern(each.pattern) for each in lexicon.reminders)]
        self._lengths: dict[str, set[int]] = {}
        for spelling in lexicon.words:
            self._lengths.setdefault(spelling[:2], set()).add(len(spelling))
        self._chances: dict[str, _Chances] = {}
        self._tried: tuple[str, list[Pattern], dict[str, list[tuple[Pattern, Word]]]] = ("", [], {})

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_chances": {}, "_tried": ("", [], {})}

    def _learn(self, pair: str) -> _Chances:
        lengths = {*self._lengths.get(pair, ()), *self._lengths.get(pair[0], ())}
        chances = self._chances[pair] = _Chances(
            sorted(lengths, reverse=True),
            any(name[:2] in (pair, pair[0]) for name in self.heads),
            pair[0] in self._quotes,
        )
        return chances

    def _patterns(self, text: str) -> tuple[list[Pattern], dict[str, list[tuple[Pattern, Word]]]]:
        """The reminders that this text could hold, and the patterns, by their first character."""
        if (tried := self._tried)[0] is not text:
            held = [each for each in self.lexicon.patterns if each[0].needs in text]
            firsts = {"", *(pattern.start[:1] for pattern, _ in held)}
            by_first = {c: [each for each in held if each[0].start[:1] in ("", c)] for c in firsts}
            tried = self._tried = text, [p for p in self._skipped if p.needs in text], by_first
        return tried[1:]

    def skip(self, text: str, at: int, end: int) -> int:
        """Pass over spaces and reminder text."""
        while at < end:
            for each in self._patterns(text)[0]:
                if (match := each.regex.match(text, at, end)) and match.end() > at:
                    at = match.end()
                    break
            else:
                break
        return at

    def longest(
        self, text: str, at: int, end: int, accepted: Container[str]
    ) -> tuple[int, Word] | None:
        """Of equally long words, the first found."""
        best, reach = None, at
        for found in self.candidates(text, at, end):
            if found[0] > reach and found[1].kind in accepted:
                best, reach = found, found[0]
        return best

    def candidates(self, text: str, at: int, end: int) -> Iterator[tuple[int, Word]]:
        lexicon, pair = self.lexicon, text[at : at + 2]
        lengths, keyword, quote = self._chances.get(pair) or self._learn(pair)
        if pair[0] in "\r\n<" and (match := _BREAK.match(text, at, end)):
            yield match.end(), Word("BREAK")
        if keyword and (match := self._keyword.regex.match(text, at, end)):
            yield from self._keyword_at(self.heads[match[0]], text, match.end(), end)
        if pair[0] == OWN_NAME:
            yield at + 1, lexicon.words[lexicon.tables["grammar"]["itself"]]["NOUN"]
        if pair[0] in self._brackets:
            yield from self._bracketed_keyword(text, at, end)
        spellings = lexicon.words.entries
        for length in lengths:
            if (spelling := text[at : at + length]) in spellings and at + length <= end:
                for word in lexicon.words[spelling].values():
                    form = word.readings[0][1] if word.readings else _PLAIN
                    after = _SENTENCE_END if form.final else _ALSO_UNABLE if form.paired else None
                    if after is None or after.match(text, at + length, end):
                        yield at + length, word
        if match := self._count.regex.match(text, at, end):
            yield match.end(), Word("COUNT", meaning=self._quantity(match))
        patterns = self._patterns(text)[1]
        for pattern, word in patterns.get(pair[0]) or patterns.get("", []):
            if match := pattern.regex.match(text, at, end):
                yield (
                    match.end(),
                    Word(word.kind, word.readings, word.meaning, lexicon.caught(match)),
                )
        if quote and (close := self.closing(text, at, end)):
            yield close, Word("NOUN", meaning=Span(at, close))

    def points_ahead(self, text: str, at: int, end: int) -> bool:
        return bool(self._forward.search(text, at, end))

    def forward_quote(self, text: str, at: int, end: int) -> tuple[int, int, Span] | None:
        """For a word that points ahead: where it and its line end, and the next line's quote."""
        if not (word := self._forward.match(text, at, end)):
            return None
        line_end = _BREAK.search(text, at, end)
        start = self.skip(text, line_end.end(), end) if line_end else end
        close = start < end and self.closing(text, start, end)
        return (word.end(), line_end.start(), Span(start, close)) if line_end and close else None

    def closing(self, text: str, at: int, end: int) -> int | None:
        """Where the quotation that opens here ends, if one does."""
        if text[at] not in self._quotes:
            return None
        depth = 0
        for position in range(at, end):
            depth += (text[position] == text[at]) - (text[position] == self._quotes[text[at]])
            if depth == 0:
                return position + 1
        return None

    def _bracketed_keyword(self, text: str, at: int, end: int) -> Iterator[tuple[int, Word]]:
        """〖A〗 is a line of the card, unless it describes a noun after it."""
        close = text.find(self._quotes[text[at]], at, end) + 1
        match = self._keyword.regex.match(text, at + 1, close - 1) if close else None
        if match and not self._describes.regex.match(text, close, end):
            found = self._keyword_at(self.heads[match[0]], text, match.end(), close - 1)
            takes_text = close < end and not _BREAK.match(text, close, end)
            for word in (word for stop, word in found if stop == close - 1):
                is_label = takes_text and word.meaning[0].parameters == "B" and not word.meaning[1]
                yield close, Word("KEYWORD_OPEN", meaning=word.meaning) if is_label else word

    def _quantity(self, match: re.Match[str]) -> Count:
        span, tables = Span(*match.span()), self.lexicon.tables
        least, most = _amount(match[1], span), _amount(match[2] or match[1], span)
        opener = tables["count_openers"].get(match.string[match.start() : match.start(1)])
        suffix = tables["count_suffixes"].get(match[4], opener)
        quantity = Quantity(
            None if suffix == "at most" else least,
            None if suffix == "at least" else most,
            span=span,
        )
        sorts = tuple(tables["counters"][match[3]])
        return Count(quantity, sorts, suffix == "apiece", opener == "in all")

    def _keyword_at(
        self, head: KeywordHead, text: str, at: int, end: int
    ) -> Iterator[tuple[int, Word]]:
        """The keyword with its arguments' spans. A pack may say how they are written."""
        arguments: list[Span] = []
        while len(arguments) < max(len(head.parameters.replace("B", "")), not head.parameters):
            match = self._arguments.get(head.name, _ARGUMENT).match(text, at, end)
            if match is None or (not head.parameters and text.startswith(":", match.end())):
                break  # Brackets before a colon are the cost of what comes next.
            arguments.append(Span(*match.span(match.lastindex or 0)))
            at = match.end()
        if "B" in head.parameters and (match := _SIGNED_PAYLOAD.match(text, at, end)):
            yield match.end(), Word("KEYWORD", meaning=(head, [*arguments, Span(*match.span())]))
        elif "B" in head.parameters and at < end and text[at] not in "】」〗\r\n":
            if text[at] in ">:" or not self._is_bare:
                yield at + (text[at] in ">:"), Word("KEYWORD_OPEN", meaning=(head, arguments))
        elif arguments or _KEYWORD_END.match(text, at, end):
            yield at, Word("KEYWORD", meaning=(head, arguments))


def _amount(text: str, span: Span) -> Term | None:
    """A numeral, or X give or take one: 「X-1枚」."""
    if not (text[0] == "X" and text[1:]):
        return number(text, span)
    x, change = number("X", span), number(text[2:], span)
    assert x and change
    concept = "plus" if text[1] == "+" else "minus"
    return Apply(concept, (("one", x), ("other", change)), sort="int", span=span)


def _any_of(words: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True))) or "(?!)"
