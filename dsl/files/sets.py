"""A set file to cards: picks the reader for its format."""

from __future__ import annotations

import operator
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path, PurePath

from cardlang.diagnostics.diagnostic import Diagnostic, InputError, Location
from cardlang.diagnostics.messages import tr

from .documents import Document, decode, read_bytes, read_document, text_document
from .formats.delimited import delimited_set, find_delimiter
from .formats.json_files import build_json
from .formats.yaml_recovery import build_yaml_set
from .headers import Headers
from .source import CardSet
from .tree_sets import game_of, tree_set
from .trees import TreeBuilder

_TREES = (".yaml", ".yml", ".json")
_WORKBOOKS = (".xlsx", ".xlsm")
_OTHER_WORKBOOKS = (".xls", ".xlsb", ".ods", ".numbers")
_ZIP = b"PK\x03\x04"


def read_set(
    path: Path,
    fields: Mapping[str, Sequence[str]] | None = None,
    *,
    sheet: str | Sequence[str] | None = None,
    columns: Mapping[str, str] | None = None,
    language: str | None = None,
) -> CardSet:
    """Read a set in any supported format and encoding.

    `fields` maps the game's field names to their other spellings, `columns` maps an author's
    own column names to fields, `sheet` picks one worksheet or several, and `language` is the
    game's.
    """
    file, suffix = str(path), path.suffix.lower()
    data = read_bytes(path)
    headers = Headers(fields, columns)
    if suffix in _OTHER_WORKBOOKS:
        message = tr("{suffix} workbooks cannot be read", suffix=suffix)
        hint = tr("save it as XLSX or CSV")
        raise InputError(Diagnostic("unknown-format", message, Location(file), hint=hint))
    if suffix in _WORKBOOKS or data.startswith(_ZIP):
        from .formats.xlsx import workbook_set

        sheets = [sheet] if isinstance(sheet, str) else sheet or []
        return _with_mentions(workbook_set(data, file, sheets, headers))
    return _document_set(decode(data, file, language), headers)


def parse_set(
    text: str,
    file: str,
    fields: Mapping[str, Sequence[str]] | None = None,
    *,
    columns: Mapping[str, str] | None = None,
) -> CardSet:
    """As `read_set`, for text that is already decoded. The suffix of `file` gives the format."""
    return _document_set(text_document(text, file), Headers(fields, columns))


def declared_game(path: Path) -> str | None:
    """The file's `game:`. Tables have none."""
    if path.suffix.lower() not in _TREES:
        return None
    return game_of(_build(read_document(path))[0].root)


def is_deck(path: Path, columns: Mapping[str, str] | None = None) -> bool:
    """Whether this is a `.txt` file with no header row, which makes it a deck and not a set."""
    if path.suffix.lower() != ".txt":
        return False
    return find_delimiter(read_document(path), Headers(None, columns))[0] < 2


def _build(document: Document) -> tuple[TreeBuilder, list[Diagnostic]]:
    if PurePath(document.file).suffix.lower() == ".json":
        return build_json(document), []
    return build_yaml_set(document)


def _document_set(document: Document, headers: Headers) -> CardSet:
    if PurePath(document.file).suffix.lower() not in _TREES:
        return _in_order(delimited_set(document, headers))
    built, faults = _build(document)
    result = tree_set(built, headers)
    result.diagnostics.extend(faults)
    return _in_order(result)


def _in_order(result: CardSet) -> CardSet:
    result.diagnostics.sort(key=lambda diagnostic: diagnostic.location.line)
    return _with_mentions(result)


def _with_mentions(result: CardSet) -> CardSet:
    names: dict[str, list[str]] = {}
    for name in dict.fromkeys(card.get("name") for card in result.cards):
        names.setdefault(name[:2], []).append(name)
    for index, card in enumerate(result.cards):
        text = card.get("text")
        starts = names.keys() & map(operator.add, text, text[1:])
        found = (n for start in starts for n in names[start] if n in text and n != card.get("name"))
        if mentions := tuple(sorted(found)):
            result.cards[index] = replace(card, mentions=mentions)
    return result
