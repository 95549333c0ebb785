"""The answer to each request, for one buffer."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from lsprotocol import types

from cardlang.compiler.clauses import context_of
from cardlang.compiler.explanation import keyword_lines
from cardlang.compiler.passes import understood
from cardlang.diagnostics.diagnostic import Fault, Span
from cardlang.files.source import Cell
from cardlang.packs.vocabulary import keyword_words
from cardlang.reading.printer import reading_of

from ..buffers import Buffer, Mark, raw_span
from ..hover import clauses_of, keyword_at, reading_at, word_at
from ..proofreader import Checker, fix_title
from .positions import Positions

MOST_FIXES = 20
_KINDS = {
    "KEYWORD": types.CompletionItemKind.Keyword,
    "VERB": types.CompletionItemKind.Function,
    "NOUN": types.CompletionItemKind.Variable,
}


@dataclass
class Features:
    uri: str
    buffer: Buffer
    encoding: str
    hover_kind: types.MarkupKind

    def __post_init__(self) -> None:
        self.positions = Positions(self.buffer.text, self.encoding)

    def diagnostics(self) -> list[types.Diagnostic]:
        return [self._diagnostic(mark) for mark in self.buffer.marks]

    def _diagnostic(self, mark: Mark) -> types.Diagnostic:
        found, severities = mark.diagnostic, types.DiagnosticSeverity
        where = found.location
        elsewhere = Path(where.file) != self.buffer.path and Path(where.file).is_file()
        lines = [f"{where.file}:{where.line}" if elsewhere else "", found.message, found.hint]
        return types.Diagnostic(
            self.positions.range(mark.span),
            "\n".join(filter(None, lines)),
            severities.Error if found.severity == "error" else severities.Warning,
            found.code,
            source="cardlang",
        )

    def completions(self, position: types.Position) -> types.CompletionList:
        offset, items = self.positions.offset(position), []
        typed, checker = self.buffer.typed_before(offset), self.buffer.checker
        if typed is not None and checker:
            for rank, each in enumerate(checker.completer.complete(typed)):
                stem = typed[each.start :]
                if self.buffer.text.endswith(stem, 0, offset):  # Not if it is written in escapes.
                    replaced = self.positions.range(Span(offset - len(stem), offset))
                    items.append(
                        types.CompletionItem(
                            each.word,
                            kind=_KINDS.get(each.kind, types.CompletionItemKind.Text),
                            detail=each.detail or None,
                            sort_text=f"{rank:03}",
                            filter_text=stem + each.word[len(stem) :],
                            text_edit=types.TextEdit(replaced, each.word),
                        )
                    )
        return types.CompletionList(is_incomplete=True, items=items)

    def hover(self, position: types.Position) -> types.Hover | None:
        found, checker = self.buffer.text_at(self.positions.offset(position)), self.buffer.checker
        if found is None or checker is None:
            return None
        (cell, at), pack = found, checker.pack
        keyword = keyword_at(cell.value, at, pack)
        if keyword and (lines := keyword_lines(keyword[0], checker.compiler)):
            return self._hover(lines, cell, keyword[1])
        if read := self._reading(checker, cell, at):
            return self._hover(read[0], cell, read[1])
        return None

    def _reading(self, checker: Checker, cell: Cell, at: int) -> tuple[list[str], Span] | None:
        compiler, pack = checker.compiler, checker.pack
        for clause in (each for each in pack.clauses if each.cell.value == cell.value):
            with suppress(Fault):
                context = context_of(clause, pack, compiler.outline)
                return reading_of(
                    understood(cell.value, context, clause.body).meaning, pack
                ), clause.body
        own = (
            each for each in self.buffer.cards if cell in (each.cells.get("text"), each.played())
        )
        kind = next((pack.type_named(e.get("type")) for e in own), None)
        return reading_at(compiler, cell.value, at, kind or "")

    def _hover(self, lines: list[str], cell: Cell, span: Span) -> types.Hover:
        """Card text stays text: the fence is longer than any run of backticks in it."""
        text, raw = "\n".join(lines), raw_span(cell, span)
        if self.hover_kind == types.MarkupKind.Markdown:
            fence = "```" + max(re.findall("`*", text), key=len)
            text = f"{fence}text\n{text}\n{fence}"
        content = types.MarkupContent(self.hover_kind, text)
        return types.Hover(content, raw and self.positions.range(raw))

    def definitions(self, position: types.Position) -> Iterator[types.Location]:
        """A keyword's clauses, or the cards of this set that have a name."""
        found, checker = self.buffer.text_at(self.positions.offset(position)), self.buffer.checker
        if found is None or checker is None:
            return
        names = [card.cells["name"] for card in self.buffer.cards if "name" in card.cells]
        keywords = keyword_words(checker.pack.lexicon)
        words = [*keywords, *(name.value for name in names)]
        word, _ = word_at(found[0].value, found[1], words) or ("", None)
        for clause in clauses_of(checker.pack, keywords.get(word, "")):
            start = types.Position(clause.cell.line - 1, 0)
            path = Path(clause.cell.file).absolute()
            uri = self.uri if path == self.buffer.path else path.as_uri()
            yield types.Location(uri, types.Range(start, start))
        for name in names:
            if name.value == word and (span := raw_span(name, Span(0, len(word)))):
                yield types.Location(self.uri, self.positions.range(span))

    def fixes(self, within: types.Range) -> Iterator[types.CodeAction]:
        start, end = map(self.positions.offset, (within.start, within.end))
        marks = [each for each in self.buffer.marks if each.edit]
        near = [m for m in marks if m.span.start <= end and start <= m.span.end]
        if not near:  # A typo's mark may be one character, and the cursor elsewhere in the line.
            line = self.positions.offset(types.Position(within.start.line, 0))
            near = [
                m
                for m in marks
                if line <= m.span.start and "\n" not in self.buffer.text[line : m.span.start]
            ]
        for mark in near[:MOST_FIXES]:
            if mark.edit and (edits := self.positions.edits_to(self.buffer.edited([mark.edit]))):
                yield types.CodeAction(
                    fix_title(self.buffer.text[mark.span.start : mark.span.end], mark.edit[1].text),
                    types.CodeActionKind.QuickFix,
                    [self._diagnostic(mark)],
                    is_preferred=mark.safe,
                    edit=types.WorkspaceEdit({self.uri: edits}),
                )

    def formatting(self) -> list[types.TextEdit]:
        return self.positions.edits_to(self.buffer.formatted())
