"""Bytes to text, and offsets in that text to lines and columns."""

from __future__ import annotations

import re
from bisect import bisect_right
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from cardlang.diagnostics.diagnostic import Diagnostic, InputError, Location, Span
from cardlang.diagnostics.messages import tr

from . import limits

_UNICODE = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]
_LEGACY = {"ja": {"cp932": "Shift_JIS"}, "zh": {"gb18030": "GBK", "cp950": "Big5"}}
_FEW_BYTES = 400
"""With fewer than this outside ASCII, the encoding is a guess."""
BOM = "\ufeff"
LINE_END = re.compile(r"\r\n?|\n")


@dataclass(frozen=True, eq=False)
class Document:
    """A decoded file. The text keeps its own line ends, and has no byte-order mark."""

    file: str
    text: str = field(repr=False)
    encoding: str = "utf_8"
    bom: bool = False
    doubtful_encoding: str | None = None
    """The encoding's usual name, if it may be the wrong one."""
    _excerpts: dict[int, str] = field(default_factory=dict, init=False, repr=False)

    def encode(self, text: str) -> bytes:
        """Edited text, saved as this file was."""
        return (BOM + text if self.bom else text).encode(self.encoding)

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(match.end() for match in LINE_END.finditer(self.text))]

    def line_at(self, offset: int) -> int:
        return bisect_right(self._line_starts, offset)

    def locate(self, start: int, end: int) -> Location:
        """Where a range of the text stands. The mark stops at the end of its first line."""
        line = self.line_at(start)
        first = self._line_starts[line - 1]
        if line not in self._excerpts:  # Shared, since all of a JSON set may be one line.
            line_end = LINE_END.search(self.text, first)
            self._excerpts[line] = self.text[first : line_end.start() if line_end else None]
        excerpt = self._excerpts[line]
        column = min(start - first, len(excerpt))
        marked = Span(column, max(column, min(end - first, len(excerpt))))
        return Location(self.file, line, column + 1, excerpt, marked, self.doubtful_encoding)


def read_bytes(path: Path) -> bytes:
    location = Location(str(path))
    try:
        with path.open("rb") as stream:
            data = stream.read(limits.MAX_FILE_BYTES + 1)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        hint = None
        if isinstance(error, FileNotFoundError):
            reason = tr("No such file or directory")
            hint = tr("check the name, and that you are in the right folder")
        message = tr("cannot read this file: {reason}", reason=reason)
        raise InputError(Diagnostic("unreadable-file", message, location, hint=hint)) from error
    if len(data) > limits.MAX_FILE_BYTES:
        message = tr("the file is larger than {limit} MB", limit=limits.MAX_FILE_BYTES >> 20)
        raise limits.exceeded(message, location)
    return data


def decode(data: bytes, file: str, language: str | None = None) -> Document:
    """`language` is the game's, and limits the encodings that are not Unicode."""
    from charset_normalizer import from_bytes

    names = _LEGACY.get(language or "", _LEGACY["ja"] | _LEGACY["zh"])
    # Card text is thick with symbols, which the default threshold takes for mojibake.
    found = from_bytes(
        data, cp_isolation=[*_UNICODE, *names], threshold=10.0, preemptive_behaviour=False
    )
    # Mostly ASCII, UTF-8 can score below Big5. Nothing else decodes as UTF-8 with no NUL.
    match = min(found, key=lambda m: m.encoding != "utf_8" or b"\0" in data, default=None)
    if match is None:
        listed = ", ".join(["UTF-8", "UTF-16", *names.values()])
        message = tr("this is not text in any of these encodings: {names}", names=listed)
        hint = tr("save the file as UTF-8")
        raise InputError(Diagnostic("unknown-encoding", message, Location(file), hint=hint))
    encoding = match.encoding
    if encoding in ("utf_16", "utf_32"):  # Remember the byte order, for writing back.
        encoding += "_le" if data.startswith(b"\xff\xfe") else "_be"
    is_long = encoding in names and len(data.translate(None, bytes(range(128)))) >= _FEW_BYTES
    is_sure = encoding == "utf_8" or match.bom or is_long
    doubt = None if is_sure else names.get(encoding, "UTF-16")
    return Document(file, str(match).lstrip(BOM), encoding, match.bom, doubt)


def text_document(text: str, file: str) -> Document:
    """Text that an editor has already decoded."""
    limits.check_amount(0, len(text), file)
    return Document(file, text.removeprefix(BOM), bom=text.startswith(BOM))


def read_document(path: Path, language: str | None = None) -> Document:
    return decode(read_bytes(path), str(path), language)


def read_text(path: Path, language: str | None = None) -> str:
    """A text file in any supported encoding, with every line end as a line feed."""
    return LINE_END.sub("\n", read_document(path, language).text)
