"""Problems as data: what is wrong, where, and what to write instead."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, NamedTuple

from .messages import tr

Severity = Literal["error", "warning"]


class Span(NamedTuple):
    """Code points `start` to `end` of one text, as it was typed."""

    start: int
    end: int

    def to(self, other: Span) -> Span:
        (start, end), (first, last) = self, other
        return tuple.__new__(Span, (start if start < first else first, end if end > last else last))


@dataclass(frozen=True, slots=True)
class Location:
    """A place in a file. In a table, `line` is the row and `column` counts within the cell."""

    file: str
    line: int = 1
    column: int = 1
    excerpt: str = ""
    """The line to quote."""
    marked: Span = Span(0, 0)
    """The part of the excerpt to underline."""
    doubtful_encoding: str | None = None
    """What the file was read as, if that was a guess."""


@dataclass(frozen=True, slots=True)
class Diagnostic:
    code: str
    message: str
    location: Location
    severity: Severity = "error"
    card: str | None = None
    hint: str | None = None
    fix: str | None = None
    """What to write in place of the marked text."""
    similar: tuple[str, ...] = ()
    """Sentences that are like the refused one, and compile."""

    @property
    def hints(self) -> list[str]:
        """The lines of its hint, and any doubt about the file's encoding."""
        hints = self.hint.split("\n") if self.hint else []
        if encoding := self.location.doubtful_encoding:
            doubt = tr(
                "the file's encoding was guessed as {encoding}; if the text is garbled, "
                "that is the likely cause: save the file as UTF-8",
                encoding=encoding,
            )
            hints.append(doubt)
        return hints

    def to_json(self) -> dict[str, object]:
        return {
            "code": self.code,
            "severity": self.severity,
            "message": self.message,
            "file": self.location.file,
            "line": self.location.line,
            "column": self.location.column,
            "card": self.card,
            "fix": self.fix,
            "hint": "\n".join(self.hints) or None,
            "similar": list(self.similar),
        }


class Fault(Exception):
    """A problem within one text. Whoever knows the text's file turns it into a diagnostic."""

    def __init__(self, code: str, span: Span, message: str, hint: str | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.span = span
        self.message = message
        self.hint = hint


class InputError(Exception):
    """A file, pack or argument that cannot be used at all. Commands exit with status 2."""

    def __init__(self, diagnostic: Diagnostic) -> None:
        super().__init__(diagnostic.message)
        self.diagnostic = diagnostic

    def __reduce__(self) -> tuple[object, ...]:
        """So that it can come back from another process."""
        return type(self), (self.diagnostic,)
