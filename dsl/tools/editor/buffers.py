"""A set or a `.rules` file as an editor holds it. Offsets count code points of that text."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from cardlang.compiler.gc_tuning import collecting_seldom
from cardlang.compiler.loader import Loader
from cardlang.diagnostics.diagnostic import Diagnostic, InputError, Location, Span
from cardlang.files.cells import FileCell, JoinedCell, TableCell
from cardlang.files.documents import LINE_END, Document
from cardlang.files.source import CardSet, Cell, SourceCard
from cardlang.packs.pack import Pack, load_edited, parse_clauses

from ..lint.file_edits import SetFile
from ..lint.findings import Edit, applied
from ..lint.packs import pack_problems
from ..lint.registry import Selection
from ..lint.spelling import respellings
from ..lint.subjects import Cards
from .proofreader import Checker, Note

_KEY = re.compile(r"""[ -]*([^\s:#]+): +["']?""")


@dataclass(frozen=True)
class Mark:
    """A diagnostic, and the part of the buffer to underline."""

    diagnostic: Diagnostic
    span: Span
    edit: tuple[Cell, Edit] | None = None
    safe: bool = False


class Buffer(ABC):
    def __init__(self, path: Path, game: str | None = None, plugins: Sequence[str] = ()) -> None:
        self.path = path
        self.game = game
        self.plugins = plugins
        self.text = ""
        self.cards: list[SourceCard] = []
        """In a `.rules` file, each clause's body stands as a card's text."""
        self.marks: list[Mark] = []
        self.checker: Checker | None = None
        """For the last game that could be loaded."""

    @collecting_seldom()
    def update(self, text: str, thorough: bool = False) -> None:
        """Take new text. A thorough update also reads the game and the settings again."""
        self.text, self.cards = text, []
        try:
            self.marks = self._check(thorough)
        except InputError as error:
            self.marks = [self._mark(error.diagnostic)]

    @abstractmethod
    def _check(self, thorough: bool) -> list[Mark]: ...

    @abstractmethod
    def edited(self, edits: Sequence[tuple[Cell, Edit]]) -> str:
        """The text once these edits to its cells are made."""

    def formatted(self) -> str:
        if self.checker is None:
            return self.text
        known, wide = self.checker.known, self.checker.config.fmt.wide
        return self.edited(
            [
                (text.card.cells[text.field], edit)
                for text in Cards(known, self.cards).texts("rules")
                for edit in respellings(text, known.wide if wide is None else wide)
            ]
        )

    def text_at(self, offset: int) -> tuple[Cell, int] | None:
        """The card text that the cursor is in, and its place there."""
        for name in self.checker.text_fields if self.checker else ():
            for cell in (card.cells[name] for card in self.cards if name in card.cells):
                for part, first in _parts(cell):
                    if part.start <= offset <= part.end:
                        ends = [part.raw_span(Span(n, n + 1)).end for n in range(len(part.value))]
                        if ends and self.text[ends[-1] : offset].strip():
                            return None  # A block runs on over a card that could not be read.
                        return cell, first + bisect_right(ends, offset)
        return None

    def typed_before(self, offset: int) -> str | None:
        """The line of card text before the cursor, or None if the cursor is not in card text."""
        if found := self.text_at(offset):
            cell, at = found
            start = max(self.text.rfind("\n", 0, offset), self.text.rfind("\r", 0, offset)) + 1
            return cell.value[:at] if self.text[start:offset].strip() else ""
        return None

    def _mark(self, diagnostic: Diagnostic) -> Mark:
        """A fault in another file is shown at the top of this one."""
        where = diagnostic.location
        return Mark(diagnostic, self._span(where) if Path(where.file) == self.path else Span(0, 0))

    def _span(self, where: Location) -> Span:
        starts = [0, *(end.end() for end in LINE_END.finditer(self.text))]
        start = starts[min(max(where.line, 1), len(starts)) - 1]
        return Span(start + where.marked.start, start + where.marked.end)


class SetBuffer(Buffer):
    _declared: str | None = None

    def read(self, text: str | None = None) -> CardSet:
        assert self.checker
        return Loader().read(self.path, self.checker.pack, self.text if text is None else text)

    def _check(self, thorough: bool) -> list[Mark]:
        read = self.read() if self.checker and not thorough else None
        if read is None or read.game != self._declared:
            loader = Loader(self.game, plugins=self.plugins)
            self.checker = Checker(loader.pack(self.path, self.text), loader.config(self.path))
            read, thorough = self.read(), True
        assert self.checker
        self.cards, self._declared = read.cards, read.game
        notes = zip(self.cards, self.checker.check(self.cards, thorough), strict=True)
        marks = [_noted(card, note) for card, own in notes for note in own]
        return [*map(self._mark, read.diagnostics), *marks]

    def _span(self, where: Location) -> Span:
        """A table's line is a row, which may stand lower if cells above it hold line breaks."""
        cells = (cell for card in self.cards for cell in card.cells.values())
        above = [c for c in cells if isinstance(c, TableCell) and c.line < where.line]
        breaks = sum(len(LINE_END.findall(self.text, cell.start, cell.end)) for cell in above)
        return super()._span(Location(where.file, where.line + breaks, marked=where.marked))

    def edited(self, edits: Sequence[tuple[Cell, Edit]]) -> str:
        if not edits:
            return self.text
        file = SetFile(self.path, self.read)
        if not file.apply(edits):
            return self.text
        cells = (cell for card in file.cards.cards for cell in card.cells.values())
        return next(part for cell in cells for part, _ in _parts(cell)).document.text

    def typed_before(self, offset: int) -> str | None:
        """YAML has no value yet after a bare key, on a blank line, or inside an open quote."""
        typed = super().typed_before(offset)
        if typed is not None or self.checker is None:
            return typed
        *above, line = LINE_END.split(self.text[:offset])
        if key := _KEY.match(line):
            return line[key.end() :] if key[1] in self.checker.text_fields else None
        indent = len(line) - len(line.lstrip())
        for earlier in reversed(above):
            if earlier[:indent].strip():
                key = _KEY.match(earlier)
                opens = key and key.start(1) < indent and earlier.startswith(("|", ">"), key.end())
                return (
                    line[indent:] if key and opens and key[1] in self.checker.text_fields else None
                )
        return None


class RulesBuffer(Buffer):
    def _check(self, thorough: bool) -> list[Mark]:
        self.cards = list(self._bodies())
        pack = load_edited(self.path, LINE_END.sub("\n", self.text), self.plugins)
        config = Loader().config(self.path)
        found = pack_problems(pack, Selection(config.lint.select, config.lint.ignore))
        own = [
            each.diagnostic for each in found if Path(each.diagnostic.location.file) == self.path
        ]
        marks = [self._fixable(each) for each in own]
        try:
            self.checker = Checker(pack, config)
        except InputError as error:
            marks += [] if error.diagnostic in own else [self._mark(error.diagnostic)]
            self.checker = self.checker or Checker(_without_clauses(pack), config)
        return marks

    def _bodies(self) -> Iterator[SourceCard]:
        document = Document(str(self.path), self.text)
        starts = [0, *(end.end() for end in LINE_END.finditer(self.text))]
        for clause in parse_clauses(LINE_END.sub("\n", self.text), document.file):
            line = clause.cell.line
            start, end = (starts[line - 1] + at for at in clause.body)
            body = FileCell(
                self.text[start:end], document.file, line, document=document, start=start, end=end
            )
            yield SourceCard({"text": body}, clause.cell.whole())

    def _fixable(self, diagnostic: Diagnostic) -> Mark:
        span = self._span(diagnostic.location)
        if diagnostic.fix is None:
            return Mark(diagnostic, span)
        return Mark(diagnostic, span, (Cell(self.text), Edit(span, diagnostic.fix)))

    def edited(self, edits: Sequence[tuple[Cell, Edit]]) -> str:
        moved = (Edit(raw_span(cell, edit.span) or edit.span, edit.text) for cell, edit in edits)
        return applied(moved, self.text)


def _without_clauses(pack: Pack) -> Pack:
    """Enough for completion, while a rule does not compile."""
    keywords = [clause for clause in pack.clauses if clause.keyword]
    return Pack(
        pack.folders, pack.spec, pack.data, keywords, pack.lexicon, pack.parser, pack.sources
    )


def _parts(cell: Cell) -> Iterator[tuple[FileCell, int]]:
    """The pieces of the file that hold a value, each with its place in the value."""
    first = 0
    for part in cell.items if isinstance(cell, JoinedCell) else [cell]:
        if isinstance(part, FileCell):
            yield part, first
        first += len(part.value) + 1


def raw_span(cell: Cell, span: Span) -> Span | None:
    """Where part of a value stands in its file's text."""
    if isinstance(cell, JoinedCell):
        cell, span = cell.item_at(span)
    return cell.raw_span(span) if isinstance(cell, FileCell) else None


def _noted(card: SourceCard, note: Note) -> Mark:
    if note.field is None:
        first = next(iter(card.cells.values()), Cell(""))
        return Mark(note.diagnostic, raw_span(first, Span(0, len(first.value))) or Span(0, 0))
    cell, fix = card.cells[note.field], note.diagnostic.fix
    edit = None if fix is None else (cell, Edit(note.span, fix))
    return Mark(note.diagnostic, raw_span(cell, note.span) or Span(0, 0), edit, note.safe)
