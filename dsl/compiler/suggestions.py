"""For a sentence that was refused, the closest ones that do compile."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from itertools import islice
from pathlib import Path

import yaml

from cardlang.diagnostics.diagnostic import Diagnostic, InputError, Span
from cardlang.files.cache import cached, digest
from cardlang.files.sets import read_set
from cardlang.files.source import Cell, SourceCard
from cardlang.packs.pack import Pack
from cardlang.syntax.lexer import narrow

from .cards import CompiledCard, Compiler, compile_card, line_spans

MOST_SHOWN = 3
MOST_COMPARED = 5000
"""Sentences of the author's. With no limit, ten times the cards would be 100 times the search."""
LEAST_LIKENESS = 45
"""Out of 100."""
LONGEST = 400
"""A longer sentence is no use as an example, and slow to compare."""

_OPENERS, _CLOSERS = "「『〖(（《〔", "」』〗)）》〕"
_MARK = re.compile(f"[{_OPENERS}{_CLOSERS}。｡]")
_FRAME = re.compile(r"[^。、,]*?[:→](?:《[^》]*》)?")
_GRAMMAR = re.compile(r"[\u3041-\u3096的]|\W")
_LEADING_BREAK = re.compile(r"(?:\s|<br ?/?>)*", re.I)


class Examples:
    """The sentences of an author's cards that compile, and of the pack's."""

    def __init__(self, pack: Pack, compiled: Iterable[SourceCard] = ()) -> None:
        self._pack = pack
        self._compiled = compiled

    def added_to(self, diagnostic: Diagnostic, card: SourceCard) -> Diagnostic:
        """The diagnostic, with examples if it refuses a sentence of that card."""
        if diagnostic.severity != "error" or diagnostic.code in ("limit", "internal"):
            return diagnostic
        for cell in _text_cells(card, self._pack):
            for span in sentences(cell.value):
                if _is_within(diagnostic, cell, span):
                    return replace(diagnostic, similar=self.like(cell.value[slice(*span)]))
        return diagnostic

    def like(self, sentence: str) -> tuple[str, ...]:
        """The closest first. Of those that differ only in frame or grammar, the closest alone."""
        from rapidfuzz import fuzz, process

        if len(sentence) > LONGEST or not (gist := self._gist(sentence)):
            return ()
        found = process.extract(
            gist, self._gists, scorer=fuzz.ratio, limit=MOST_SHOWN, score_cutoff=LEAST_LIKENESS
        )
        groups = ([s for s in self._by_gist[each] if s != sentence] for each, _, _ in found)
        return tuple(max(g, key=lambda s: fuzz.ratio(s, sentence)) for g in groups if g)

    def _gist(self, sentence: str) -> str:
        """What it is about: without its timing, cost, particles and endings."""
        text = narrow(sentence)
        if (frame := _FRAME.match(text)) and _GRAMMAR.sub("", text[frame.end() :]):
            text = text[frame.end() :]
        pattern, usual = self._wordings
        return _GRAMMAR.sub("", pattern.sub(lambda found: usual[found[0]], text))

    @cached_property
    def _wordings(self) -> tuple[re.Pattern[str], dict[str, str]]:
        loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
        table = yaml.load(Path(__file__).with_name("suggestions.yaml").read_bytes(), loader)
        rows = table.get(self._pack.spec.language, {}).items()
        usual = {word: printed for words, printed in rows for word in words.split()}
        usual |= self._pack.lexicon.synonyms
        longest_first = sorted(usual, key=len, reverse=True)
        return re.compile("|".join(map(re.escape, longest_first)) or "(?!)"), usual

    @cached_property
    def _by_gist(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        own = islice(dict.fromkeys(_texts(self._compiled, self._pack)), MOST_COMPARED)
        for each in dict.fromkeys([*own, *_of_pack(self._pack)]):
            found.setdefault(self._gist(each), []).append(each)
        return found

    @cached_property
    def _gists(self) -> list[str]:
        return list(self._by_gist)


def add_examples(pack: Pack, cards: list[CompiledCard], others: Iterable[SourceCard] = ()) -> None:
    """Nothing is read or compiled for this unless a card has failed."""
    examples = Examples(pack, [*(card.source for card in cards if card.compiled), *others])
    for card in cards:
        card.diagnostics[:] = [examples.added_to(each, card.source) for each in card.diagnostics]


def sentences(text: str) -> Iterator[Span]:
    """Each with the timing and cost that open it. A 。 inside brackets ends none."""
    for start, end in line_spans(text):
        depth = 0
        marks = [each.start() for each in _MARK.finditer(text, start, max(start, end - 1))]
        for at in [*marks, end - 1] if start < end else ():
            depth = max(0, depth + (text[at] in _OPENERS) - (text[at] in _CLOSERS))
            if at == end - 1 or (text[at] in "。｡" and not depth):
                lead = _LEADING_BREAK.match(text, start, at + 1)
                if lead and lead.end() <= at:
                    yield Span(lead.end(), at + 1)
                start = at + 1


def _is_within(diagnostic: Diagnostic, cell: Cell, span: Span) -> bool:
    """In a table every cell of a row has one line, so the quoted text must agree too."""
    at = diagnostic.location
    first, last = cell.locate(span), cell.locate(Span(span.end - 1, span.end))
    inside = (first.line, first.column) <= (at.line, at.column) <= (last.line, last.column)
    return inside and (
        first.line < at.line < last.line or at.excerpt in (first.excerpt, last.excerpt)
    )


def _text_cells(card: SourceCard, pack: Pack) -> list[Cell]:
    names = ["text", *(name for name, each in pack.spec.fields.items() if each.kind == "rules")]
    return [cell for name in names if (cell := card.played(name))]


def _texts(cards: Iterable[SourceCard], pack: Pack) -> Iterator[str]:
    for cell in (cell for card in cards for cell in _text_cells(card, pack)):
        for start, end in sentences(cell.value):
            if end - start <= LONGEST:
                yield " ".join(cell.value[start:end].split())


def _of_pack(pack: Pack) -> list[str]:
    """A variant may refuse cards of the game that it extends, so each is compiled."""
    paths = [path for folder in pack.folders for path in sorted(folder.glob("sets/*.yaml"))]

    def gather() -> list[str]:
        compiler, cards = Compiler(pack), list[SourceCard]()
        for path in paths:
            with suppress(InputError):
                cards += read_set(path, pack.headers).cards
        return list(_texts((c for c in cards if compile_card(compiler, c).compiled), pack))

    try:
        sets, library = digest(paths), ascii([card.get("name") for card in pack.library])
        key = b"examples" + pack.fingerprint() + sets + library.encode()
        return cached(key, gather, lambda _: digest(paths) == sets)
    except OSError:
        return []
