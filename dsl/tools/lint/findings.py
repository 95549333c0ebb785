"""What a rule reports, and the edits that would put it right."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cardlang.diagnostics.diagnostic import Diagnostic, Span
from cardlang.files.source import Cell, SourceCard


class Edit(NamedTuple):
    """Write `text` in place of part of a cell's value."""

    span: Span
    text: str

    @staticmethod
    def insert(at: int, text: str) -> Edit:
        return Edit(Span(at, at), text)

    @staticmethod
    def between(start: int, typed: str, meant: str) -> Edit:
        """The least change that turns `typed`, which stands at `start`, into `meant`."""
        while typed and meant and typed[0] == meant[0]:
            start, typed, meant = start + 1, typed[1:], meant[1:]
        while typed and meant and typed[-1] == meant[-1]:
            typed, meant = typed[:-1], meant[:-1]
        return Edit(Span(start, start + len(typed)), meant)

    @property
    def growth(self) -> int:
        return len(self.text) - (self.span.end - self.span.start)

    def on(self, value: str) -> str:
        return value[: self.span.start] + self.text + value[self.span.end :]

    def touches(self, other: Edit) -> bool:
        """An insertion conflicts with its neighbours too: either might be what mends the text."""
        first, second = sorted([self.span, other.span])
        inserts = first.start == first.end or second.start == second.end
        return second.start < first.end + inserts


def applied(edits: Iterable[Edit], value: str) -> str:
    parts, at = [], 0
    for (start, end), text in sorted(edits):
        parts += [value[at:start], text]
        at = end
    return "".join([*parts, value[at:]])


def before_edits(span: Span, edits: Sequence[Edit]) -> Span:
    """Where a span of the edited value stood in the value as typed."""

    def earlier(at: int) -> int:
        for edit in sorted(edits):
            if at > edit.span.start:
                at = max(edit.span.start, at - edit.growth)
        return at

    return Span(earlier(span.start), earlier(span.end))


@dataclass(frozen=True)
class Finding:
    card: SourceCard
    field: str
    span: Span
    message: str
    write: str | None = None
    """What should stand in place of the span."""
    safe: bool = False
    """Whether `--fix` may write it: the correction is evident, and no guess."""
    hint: str | None = None

    @property
    def edit(self) -> Edit | None:
        return None if self.write is None else Edit(self.span, self.write)


@dataclass(frozen=True)
class Problem:
    """A diagnostic, with the part of a cell that it is about."""

    diagnostic: Diagnostic
    cell: Cell | None = None
    span: Span | None = None
    safe: bool = False
    """Whether `--fix` would make the diagnostic's fix."""

    def to_json(self) -> dict[str, object]:
        marked = self.diagnostic.location.marked
        extra = {"length": marked.end - marked.start, "fixable": self.safe}
        return self.diagnostic.to_json() | extra
