"""Reads a reading, by the wordings that printed it. It infers nothing."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import Any

from cardlang.diagnostics.diagnostic import Fault, Span
from cardlang.diagnostics.messages import tr
from cardlang.packs.pack import Pack
from cardlang.semantics import meaning as m
from cardlang.syntax.languages import LANGUAGES
from cardlang.syntax.lexer import READING, narrow

from .forms import Form, Malformed, Plain, form_of, line_of
from .printer import LISTS, Bulk, printed
from .wordings import QUOTES, Piece, Slot, Text, Wording, Wordings, wordings

MAX_DEPTH = 40
MAX_WAYS = 200
LONGEST_WORD = 16
_NUMBER = re.compile(r"-?\d{1,6}(?!\d)")
_SIGNED = re.compile(r"[+\-]\d{1,6}(?!\d)|±0")
Ways = list[tuple[int, Any]]
"""Each way of reading on from a position: where it ends, and what it read."""


def readings_in(text: str, span: Span, pack: Pack) -> Iterator[tuple[Span, m.Line]]:
    """The lines that are readings. The kind of ability that opens one tells its language."""
    plain = " " * span.start + narrow(text)[span.start : span.end]
    for found in READING.finditer(plain):
        line, known = Span(*found.span(1)), (wordings(pack, each) for each in LANGUAGES)
        words = next(
            (each for each in known if _opens(each.folded(found[1]), each)), wordings(pack)
        )
        yield line, _Reader(text, words.folded(plain[: line.end]), words).line(line)


def _opens(line: str, words: Wordings) -> bool:
    firsts = (each.pieces[0] for each in words.rows if each.category == "Line")
    return any(line.startswith(e.typed.partition("]")[0] + "]") for e in firsts if type(e) is Text)


def _may_be_led(pieces: Sequence[Piece]) -> bool:
    first = pieces[0] if pieces else None
    if isinstance(first, list):
        return _may_be_led([*first, *pieces[1:]]) or _may_be_led(pieces[1:])
    return isinstance(first, Slot) and first.category == "Term" and len(pieces) > 1


class _Reader:
    def __init__(self, typed: str, text: str, words: Wordings) -> None:
        self.typed, self.text, self.words = typed, text, words
        self.rows: dict[str, list[Wording]] = {}
        for each in words.rows:
            if all(piece.typed in text for piece in each.pieces if type(piece) is Text):
                self.rows.setdefault(each.category, []).append(each)
        self.links = [each for each in self.rows["Term"] if _may_be_led(each.pieces)]
        """Those that can add to the end of another term."""
        self.known: dict[tuple[object, ...], Ways] = {}
        self.reach = self.depth = 0

    def line(self, span: Span) -> m.Line:
        found: dict[m.Line, None] = {}
        for form in (form for end, form in self.whole("Line", span.start) if end == span.end):
            try:
                found[line_of(form)] = None
            except (Malformed, AttributeError, KeyError, TypeError):  # A part of the wrong kind.
                continue
        if len(found) > 1:  # Only one of them can be spelt with just these brackets.
            said = {e: narrow(printed(form_of(e, self.words.stats), self.words)) for e in found}
            same = (e for e in found if self.words.folded(said[e]) == self.text[span.start :])
            found = dict.fromkeys(same) or found
        if len(found) > 1:
            raise Fault("ambiguous", span, tr("this sentence has two readings"))
        if not found:
            at = min(max(self.reach, span.start), span.end - 1)
            hint = tr("a line that opens so is a reading, in the words that explain prints")
            raise Fault(
                "syntax", Span(at, span.end), tr("the reading cannot go on like this"), hint
            )
        return next(iter(found))

    def _once(self, key: tuple[Any, ...], read: Callable[[], Iterator[tuple[int, Any]]]) -> Ways:
        if key not in self.known:
            self.known[key], self.depth = [], self.depth + 1
            self.known[key] = self._few(read(), key[-1])
            self.depth -= 1
        return self.known[key]

    def _few(self, ways: Iterator[tuple[int, Any]], at: int) -> Ways:
        if self.depth > MAX_DEPTH or len(found := list(islice(ways, MAX_WAYS + 1))) > MAX_WAYS:
            raise Fault("limit", Span(at, len(self.text)), tr("the text nests too deep"))
        return found

    def whole(self, category: str, at: int) -> Ways:
        rows = self.rows.get(category, ())
        return self._once((category, at), lambda: (e for r in rows for e in self._row(r, at)))

    def _row(
        self, row: Wording, at: int, bulk: Bulk | None = None, lead: Any = None
    ) -> Iterator[tuple[int, Form]]:
        """With `bulk`, it reads no more than an atom, or a link that adds to `lead`."""
        if isinstance(first := row.pieces[0], Text) and not self.text.startswith(first.typed, at):
            return
        for end, slots in self._pieces(row.pieces, at, {}, bulk, lead, at):
            yield end, row.pattern.filled(slots)._replace(span=Span(at, end))

    def _pieces(
        self,
        pieces: Sequence[Piece],
        at: int,
        slots: dict[Slot, Any],
        bulk: Bulk | None,
        lead: Any,
        start: int,
    ) -> Iterator[tuple[int, dict[Slot, Any]]]:
        if not pieces:
            yield from [(at, slots)] if at > start and not lead else []
            return
        first, rest = pieces[0], pieces[1:]
        if isinstance(first, Text):
            if not lead and self.text.startswith(first.typed, at):
                self.reach = max(self.reach, end := at + len(first.typed))
                yield from self._pieces(rest, end, slots, bulk, None, start)
        elif isinstance(first, list):
            for more in ([*first, *rest], rest):
                yield from self._pieces(more, at, slots, bulk, lead, start)
        elif lead:
            if rest and first.category == "Term" and not (first.is_list or first.signed):
                yield from self._pieces(rest, lead[0], {first: lead[1]}, bulk, None, start)
        else:
            limit = Bulk.CHAIN if bulk is None else Bulk.ATOM if at > start else None
            limit = None if first.category == "Value" and at == start and not rest else limit
            for end, part in self._slot(first, at, limit):
                yield from self._pieces(rest, end, slots | {first: part}, bulk, None, start)

    def _slot(self, slot: Slot, at: int, limit: Bulk | None) -> Ways:
        if not slot.is_list:
            return self._part(slot, at, limit)
        separator = narrow(self.words.separator(slot))
        least = 2 if slot.name in ("items", "conditions") else 1
        ways = [(end, (item,)) for end, item in self._part(slot, at, limit)]
        for end, items in ways:  # It grows as it is read.
            if self.text.startswith(separator, end):
                more = self._part(slot, end + len(separator), limit)
                ways += [(stop, (*items, item)) for stop, item in more]  # type: ignore[misc]
                self._few(iter(ways[MAX_WAYS * 4 :]), at)
        return [each for each in ways if len(each[1]) >= least]

    def _part(self, slot: Slot, at: int, limit: Bulk | None) -> Ways:
        """A term is no bulkier than `limit`. With none, it is only a value."""
        if slot.category == "Condition" and slot.is_list:
            rows = (e for e in self.rows.get("Condition", ()) if e.pattern.head not in LISTS)
            tight = self._once(("tight", at), lambda: (e for r in rows for e in self._row(r, at)))
            return tight + [e for e in self._bracketed("Condition", at) if e[1].head in LISTS]
        if slot.category not in ("Term", "Value"):
            return self.whole(slot.category, at)
        if slot.signed:
            return self._signed(at)
        values = self._once((slot.key, slot.closer, at), lambda: self._values(slot, at))
        if slot.absolute:
            values = values + self._absolute_stats(at)
        if slot.category == "Term" and not slot.closer:
            return values if limit is None else values + self._terms(at, limit)
        if (slot.role or slot.category == "Term") and (slot.closer or limit is not None):
            return values + self._bracketed("Term", at) + self._bracketed("Condition", at)
        return values

    def _absolute_stats(self, at: int) -> Ways:
        row = self.words.absolute_stats
        ways = self._pieces(
            row.pieces, at, {}, Bulk.ATOM, None, -1
        )  # Its first part is an atom too.
        return [(end, row.pattern.filled(each)._replace(span=Span(at, end))) for end, each in ways]

    def _bracketed(self, category: str, at: int) -> Ways:
        inside = self.whole(category, at + 1) if self.text.startswith("[", at) else ()
        return [(end + 1, form) for end, form in inside if self.text.startswith("]", end)]

    def _terms(self, at: int, limit: Bulk) -> Ways:
        def atoms() -> Iterator[tuple[int, Any]]:
            yield from self._bracketed("Term", at) + self._bracketed("Condition", at)
            yield from (e for row in self.rows["Term"] for e in self._row(row, at, Bulk.ATOM))

        def chains() -> Iterator[tuple[int, Any]]:
            found = list(self._terms(at, Bulk.ATOM))
            for lead in found:  # It grows as it is read.
                yield lead
                for row in self.links:
                    found += self._row(row, at, Bulk.ATOM, lead)

        return self._once((limit, at), chains if limit else atoms)

    def _signed(self, at: int) -> Ways:
        if found := _SIGNED.match(self.text, at):
            return [(found.end(), Plain(int(found[0].strip("±"))))]
        if self.text.startswith("*", at):
            return [(at + 1, Plain(None))]
        sizes = self._terms(at + 1, Bulk.ATOM) if self.text.startswith(("+", "-"), at) else []
        is_minus = self.text.startswith("-", at)
        return [(end, Form("negative", {"one": e}) if is_minus else e) for end, e in sizes]

    def _values(self, slot: Slot, at: int) -> Iterator[tuple[int, Plain]]:
        words, text = self.words.words(slot), self.text
        for word, value in words.items():
            if text.startswith(self.words.folded(narrow(word)), at):
                yield at + len(word), Plain(value)
        if slot.closer:
            found = [] if text.startswith("[", at) else self._quoted(at, slot, slot.closer)
            yield from (e for e in found if self.words.own(self.typed[at : e[0]]) not in words)
            return
        if not slot.role and words:
            return
        if (number := _NUMBER.match(text, at)) and (slot.category == "Term" or not slot.role):
            yield number.end(), Plain(int(number[0]))
        elif text.startswith("*", at) and slot.category == "Term":
            yield at + 1, Plain(None)
        elif text.startswith("“", at) and (slot.role or slot.category == "Term"):
            yield from ((end + 1, value) for end, value in self._quoted(at + 1, slot, "”"))
        for end, noun in self._once(("noun", at), lambda: self._nouns(at)) if slot.role else ():
            if self.words.is_own_word(noun, slot) and noun not in words:
                yield end, Plain(noun)

    def _nouns(self, at: int) -> Iterator[tuple[int, str]]:
        ends = range(at + 1, min(at + LONGEST_WORD, len(self.text)) + 1)
        spelt = ((end, self.words.own(self.text[at:end])) for end in ends)
        return (each for each in spelt if self.words.is_noun(each[1]))

    def _quoted(self, at: int, slot: Slot, closer: str) -> list[tuple[int, Plain]]:
        """Up to the mark that closes it. One that opens with a backslash is no word for a name."""
        opener, depth = next(each for each in QUOTES if QUOTES[each] == closer), 0
        for found in re.compile(r"\\.|.").finditer(self.text, at):
            depth += (found[0] == opener) - (found[0] == closer)
            if depth < 0:
                quoted = re.sub(r"\\(.)", r"\1", self.typed[at : found.start()])
                own = self.words.own(quoted)
                value = own if self.typed[at] == "\\" else self.words.names(slot).name(own)
                return [(found.start(), Plain(value))]
        return []
