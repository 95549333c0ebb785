"""What rules look at: a set, and each cell of it, with the means to try a correction out."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from cardlang.compiler.cards import line_spans
from cardlang.diagnostics.diagnostic import Fault, Span
from cardlang.files.source import PLAYS_AS, SourceCard
from cardlang.hanzi import Script, script_of, traditional
from cardlang.packs.fields import check_fields
from cardlang.syntax.lexer import narrow
from cardlang.syntax.words import Word

from .findings import Edit, Finding
from .language import Knowledge
from .parses import Parsed, parsed

MASK = "\ufffc"
UNREADABLE = ("unknown-word", "syntax", "unlinked")
"""The codes with which the parser says only that it could not read something."""

MAX_TRIALS = 150
"""Parses spent on the corrections of one text."""
LONGEST_TRIED = 600

MARKUP = re.compile(r"</?(?!br\b)[a-z][^<>]{0,80}>")
_NAMES = {
    "ja": re.compile(
        r"(?<=「)[^「」。]+(?=」)|(?<=\[)[^\[\]。]+(?=\])|(?<=[^\s:)]〔)[^〔〕。]+(?=〕)"
    ),
    "zh": re.compile(r"(?<=【)[^【】。]+(?=】)|(?<=“)[^“”。]+(?=”)"),
}
_LEADING = re.compile(r"(?:<br ?/?>|[\s\-―─])*", re.I)
_STOP_OR_QUOTED = re.compile(r"「[^「」]*」|『[^『』]*』|\([^()]*\)|。")


class Token(NamedTuple):
    span: Span
    word: Word | None
    """None for a run of characters that no word covers."""


class Cards:
    """The cards that are proofread together."""

    def __init__(self, known: Knowledge, cards: Sequence[SourceCard], meant: Sequence[str] = ()):
        self.known = known
        self.pack = known.pack
        self.cards = cards
        self.meant = [narrow(word) for word in meant if word]
        self._counts: dict[str, int] = {}

    @cached_property
    def _cells(self) -> list[tuple[SourceCard, str, str]]:
        kinds = {"name": "name", "text": "rules", PLAYS_AS: "rules"}
        kinds |= {name: field.kind for name, field in self.pack.spec.fields.items()}
        return [(card, n, kinds[n]) for card in self.cards for n in card.cells if n in kinds]

    @cached_property
    def _texts(self) -> list[Text]:
        return [Text(self, *each) for each in self._cells]

    def texts(self, *kinds: str) -> list[Text]:
        """Of the kinds `name`, `rules`, `tags`, `number` and `label`."""
        return [text for text in self._texts if text.kind in kinds]

    @cached_property
    def _all_text(self) -> str:
        return "\n".join(text.plain for text in self.texts("rules"))

    def uses(self, wording: str) -> int:
        """How often the set's card text has this, in half-width spelling."""
        if wording not in self._counts:
            self._counts[wording] = self._all_text.count(wording)
        return self._counts[wording]

    def mentions(self, wording: str) -> bool:
        """Whether any text, name or tag of the set has this."""
        return self.uses(wording) > 0 or wording in self._all_names

    @cached_property
    def _all_names(self) -> str:
        return "\n".join(text.plain for text in self.texts("name", "tags"))

    @cached_property
    def of_pack(self) -> Cards:
        """The pack's own cards, which show its conventions to a set too small to have any."""
        return Cards(self.known, self.known.own_cards)

    @cached_property
    def characters(self) -> Counter[str]:
        kinds = ("rules", "name", "tags")
        return Counter("".join([card.get(n) for card, n, kind in self._cells if kind in kinds]))

    @cached_property
    def script(self) -> Script | None:
        """The one that most of a Chinese set's text is in."""
        if not self.pack.lexicon.has_scripts:
            return None
        texts = (masked(_NAMES["zh"], text.typed) for text in self.texts("rules"))
        return script_of(texts) or self.pack.script_for()

    def usual_width(self, char: str) -> str:
        """A half-width character as this set most often types it, or else as the game does."""
        if not "!" <= char <= "~":
            return char
        wide = chr(ord(char) + 0xFEE0)
        lead = self.characters[wide] - self.characters[char]
        return wide if lead > 0 or (lead == 0 and char in self.known.wide) else char

    @cached_property
    def typed_cards(self) -> list[tuple[SourceCard, dict[str, str]]]:
        """Each card of a known type, with its fields as the compiler takes them."""
        checked = ((card, check_fields(card, self.pack)[0]) for card in self.cards)
        return [(card, fields) for card, fields in checked if "type" in fields]

    def type_of(self, card: SourceCard) -> str:
        return check_fields(card, self.pack)[0].get("type", "")

    def parse(self, text: str, name: str = "") -> Parsed | Fault:
        return parsed(self.known.shelf, self.pack.parser, text, name)

    def reading(self, text: str) -> object | None:
        """What a line or a sentence means, or None if the parser cannot read it."""
        found = self.parse(text)
        if isinstance(found, Fault):
            return None if found.code in UNREADABLE else found.code
        return found


class Text:
    """One cell of one card."""

    def __init__(self, cards: Cards, card: SourceCard, field: str, kind: str) -> None:
        self.cards = cards
        self.card = card
        self.field = field
        self.kind = kind
        self.typed = card.get(field)
        self.plain = narrow(self.typed)
        """Half-width, with every character in its place. Text is in the lexicon's script."""
        if kind == "rules":
            self.plain = cards.pack.parser.spelling(self.plain)
        self.language = cards.pack.spec.language
        self._trials = 0

    def finding(
        self, edit: Edit | Span, message: str, safe: bool = False, hint: str | None = None
    ) -> Finding:
        span, write = edit if isinstance(edit, Edit) else (edit, None)
        if write and self.kind == "rules" and self.cards.script is traditional:
            write = traditional(write)
        return Finding(self.card, self.field, span, message, write, safe, hint)

    def quote(self, span: Span) -> str:
        return self.typed[span.start : span.end]

    @cached_property
    def prose(self) -> str:
        """`plain`, with names and markup masked: they may be spelt in any way."""
        return masked(_NAMES[self.language], masked(MARKUP, self.plain))

    @cached_property
    def parsed(self) -> Parsed | None:
        found = self.cards.parse(self.typed, self.card.get("name"))
        return None if isinstance(found, Fault) else found

    @cached_property
    def lines(self) -> list[Span]:
        spans = (Span(self._content(each), each.end) for each in line_spans(self.typed))
        return [each for each in spans if each.start < each.end]

    def _content(self, line: Span) -> int:
        blank = _LEADING.match(self.plain, line.start, line.end)
        return blank.end() if blank else line.start

    def sentences(self, line: Span) -> Iterator[Span]:
        """Less any bracket that encloses several of them."""
        stops = _STOP_OR_QUOTED.finditer(self.plain, line.start, line.end)
        start = line.start
        for end in [*(stop.end() for stop in stops if stop[0] == "。"), line.end]:
            part = self.plain[start:end]
            if part.strip():
                opens = part[0] in "【<" and not re.search("[】>]", part)
                closes = part[-1] in "】>" and not re.search("[【<]", part)
                yield Span(start + opens, end - closes)
            start = end

    @cached_property
    def unread(self) -> list[Span]:
        """The sentences that the parser cannot read, other than any too long to try mending."""
        if self.kind != "rules" or self.parsed is not None:
            return []
        lines = (line for line in self.lines if not self._is_read(line))
        sentences = (each for line in lines for each in self.sentences(line))
        short = (each for each in sentences if each.end - each.start <= LONGEST_TRIED)
        return [each for each in short if not self._is_read(each)]

    def _is_read(self, span: Span) -> bool:
        return self.cards.reading(self.quote(span)) is not None

    def mended(self, edit: Edit) -> object | None:
        """If an edit lets the parser read a sentence or line that it could not: what it means."""
        if self.kind != "rules" or self.parsed is not None or self._trials > MAX_TRIALS:
            return None
        for start, end in self._units(edit.span):
            self._trials += 1
            if self._trials > MAX_TRIALS or end - start > LONGEST_TRIED:
                break
            reading = self.cards.reading(edit.on(self.typed)[start : end + edit.growth])
            if reading is not None:
                return reading
        return None

    def _units(self, span: Span) -> Iterator[Span]:
        """The unread sentence round a span; then its line, if it may need what comes before."""
        sentence, line = (
            next((each for each in units if each.start <= span.start <= span.end <= each.end), None)
            for units in (self.unread, self.lines)
        )
        if sentence:
            yield sentence
        if line and (sentence is None or sentence.start > line.start) and not self._is_read(line):
            if sentence is None or sum(line.to(each) == line for each in self.unread) == 1:
                yield line

    def mending(self, edits: Iterable[Edit]) -> list[Edit]:
        """Those that mend the text: the first for each meaning."""
        meanings: dict[object, Edit] = {}
        for edit in edits:
            if (meaning := self.mended(edit)) is not None:
                meanings.setdefault(meaning, edit)
        return list(meanings.values())

    def keeps_meaning(self, edit: Edit) -> bool:
        """Whether the edited line is known to mean what it did."""
        for start, end in self.lines:
            if start <= edit.span.start and edit.span.end <= end <= start + LONGEST_TRIED:
                before = self.cards.parse(self.typed[start:end])
                after = self.cards.parse(edit.on(self.typed)[start : end + edit.growth])
                return not isinstance(before, Fault) and before == after
        return False

    @cached_property
    def unread_tokens(self) -> list[list[Token]]:
        return [list(self._tokens(sentence)) for sentence in self.unread]

    def _tokens(self, span: Span) -> Iterator[Token]:
        """The longest word at each place, whatever the grammar would accept there."""
        lexer = self.cards.pack.parser.lexer
        at, unknown = span.start, span.start
        while at < span.end:
            stop, word = lexer.skip(self.plain, at, span.end), None
            if stop == at:
                stop, word = self._longest(at, span.end)
            if stop > at:
                yield from [Token(Span(unknown, at), None)] if unknown < at else ()
                yield from [Token(Span(at, stop), word)] if word else ()
                unknown = stop
            at = max(stop, at + 1)
        yield from [Token(Span(unknown, at), None)] if unknown < at else ()

    def _longest(self, at: int, end: int) -> tuple[int, Word | None]:
        found: list[tuple[int, Word | None]] = [(at + (self.prose[at] == MASK), None)]
        try:
            found += self.cards.pack.parser.lexer.candidates(self.plain, at, end)
        except Fault as fault:  # A number past the limit.
            found.append((fault.span.end, None))
        phrases, keywords = self.cards.known.fixed_phrases, self.cards.pack.parser.lexer.heads
        found += [
            (stop, Word("PHRASE"))
            for stop in range(at + 2, min(end, at + 12) + 1)
            if self.plain[at:stop] in phrases or self.plain[at:stop] in keywords
        ]
        return max(found, key=lambda each: each[0])


def masked(pattern: re.Pattern[str], text: str) -> str:
    return pattern.sub(lambda match: MASK * len(match[0]), text)


def is_rare(count: int, usual: int) -> bool:
    """Whether one spelling is so outnumbered by another that it is a slip, and not a choice."""
    return count > 0 and usual >= (4 if count <= 2 else 8) * count
