"""Writes changed values, new cards and deletions into a set's file. Every other byte stays."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from pathlib import PurePath

from cardlang.diagnostics.diagnostic import Span
from cardlang.diagnostics.messages import tr
from cardlang.files.documents import Document
from cardlang.files.headers import Headers
from cardlang.files.source import SourceCard

from ...lint.findings import Edit
from . import Refusal
from .table_edits import TableFile
from .tree_edits import TreeFile


def rewritten(
    data: bytes,
    document: Document,
    headers: Headers,
    changed: Sequence[tuple[SourceCard, Mapping[str, str]]],
    new: Sequence[Mapping[str, str]],
) -> bytes:
    """The caller reads the result back, since no layout is ruled out beforehand."""
    file = _file(document, headers)
    edits = [edit for card, values in changed for edit in file.change(card, values)]
    return spliced(data, document, [*edits, *map(file.append, new)])


def without(
    data: bytes, document: Document, headers: Headers, cards: Sequence[SourceCard]
) -> bytes:
    return spliced(data, document, _file(document, headers).delete(cards))


def is_tree(path: PurePath) -> bool:
    return path.suffix.lower() in (".yaml", ".yml", ".json")


def _file(document: Document, headers: Headers) -> TreeFile | TableFile:
    return (TreeFile if is_tree(PurePath(document.file)) else TableFile)(document, headers)


def spliced(data: bytes, document: Document, edits: Iterable[Edit]) -> bytes:
    """Only what is edited is encoded anew, since Shift_JIS has two codes for some characters.

    Insertions at one place keep their order.
    """

    def size(span: Span) -> int:
        return len(document.text[span.start : span.end].encode(document.encoding))

    parts, at, kept = [], 0, 0
    offset = len(data) - size(Span(0, len(document.text)))
    for span, text in sorted(edits, key=lambda edit: edit.span):
        offset += size(Span(at, span.start))
        parts += [data[kept:offset], _encoded(text, document.encoding)]
        at, kept = span.end, offset + size(span)
        offset = kept
    return b"".join([*parts, data[kept:]])


def _encoded(text: str, encoding: str) -> bytes:
    """Shift_JIS would write 〜 as ～, and other look-alikes too, with no error."""
    for character in text:
        if character.encode(encoding, "replace").decode(encoding) != character:
            message = tr(
                "The file's encoding has no {character}. Save the file as UTF-8 first.",
                character=character,
            )
            raise Refusal(message)
    return text.encode(encoding)
