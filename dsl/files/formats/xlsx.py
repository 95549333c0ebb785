"""The worksheets of an XLSX file to rows."""

from __future__ import annotations

import datetime
import io
import re
import zipfile
import zlib
from collections.abc import Sequence
from xml.etree.ElementTree import ParseError
from xml.parsers.expat import ExpatError

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from cardlang.diagnostics.diagnostic import Diagnostic, InputError, Location
from cardlang.diagnostics.messages import tr

from ..documents import LINE_END
from ..headers import Headers
from ..source import CardSet, Cell
from ..table_sets import header_of, no_header, table_set
from .rows import Row
from .xlsx_limits import check_workbook
from .xlsx_looks import Looks, WorkbookLooks
from .xlsx_merges import fill_down
from .xlsx_numbers import shown

_ERROR_TYPE = re.compile(rb"""( t=["'])e(?=["'][^<>]{0,200}>)""")
_DAMAGE = (
    CalamineError,
    ExpatError,
    ParseError,
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    LookupError,
    OSError,
    OverflowError,
    RuntimeError,
    ValueError,
)


def workbook_set(data: bytes, file: str, wanted: Sequence[str], headers: Headers) -> CardSet:
    """The cards of the wanted worksheets in that order, or else of the one that has any."""
    try:
        check_workbook(data, file)
        sheets = _read_sheets(data, file, wanted)
    except BaseException as error:
        # A panic in the Rust reader arrives as a class that cannot be imported.
        if not isinstance(error, _DAMAGE) and type(error).__name__ != "PanicException":
            raise
        message = tr("this is not a readable XLSX workbook: {reason}", reason=error)
        hint = tr("save it again as XLSX with no password, or as CSV")
        raise InputError(Diagnostic("file-syntax", message, Location(file), hint=hint)) from error
    scores = {name: min(header_of(rows, headers)[0], 2) for name, rows in sheets.items()}
    if not any(scores.values()):
        raise no_header(Location(file))
    names = [name for name, score in scores.items() if wanted or score == max(scores.values())]
    if len(names) > 1 and not wanted:
        message = tr("several worksheets hold cards: {names}", names=", ".join(names))
        hint = tr("name each one that you want with --sheet")
        raise InputError(Diagnostic("which-sheet", message, Location(file), hint=hint))
    result = CardSet(file, None, [])
    for name in names:
        if not scores[name]:
            message = tr("the worksheet {name} has no header row", name=name)
            raise InputError(Diagnostic("no-header", message, Location(file)))
        table = table_set(file, sheets[name], headers)
        result.cards.extend(table.cards)
        result.diagnostics.extend(table.diagnostics)
    return result


def _errors_as_text(data: bytes) -> bytes:
    """The workbook with cells such as #REF! typed as text. The reader would give them as empty."""
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(copy, "w") as target:
        for name in dict.fromkeys(source.namelist()):
            if name.lower().endswith((".xml", ".rels")):
                target.writestr(name, _ERROR_TYPE.sub(rb"\1str", source.read(name)))
    return copy.getvalue()


def _read_sheets(data: bytes, file: str, wanted: Sequence[str]) -> dict[str, list[Row]]:
    """The wanted worksheets, or else every visible one."""
    book = CalamineWorkbook.from_filelike(io.BytesIO(_errors_as_text(data)))
    visible = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
    known = {name.casefold(): name for name in book.sheet_names}
    for name in (name for name in wanted if name.casefold() not in known):
        message = tr("there is no worksheet named {name}", name=name)
        hint = tr("the workbook has {names}", names=", ".join(book.sheet_names))
        raise InputError(Diagnostic("which-sheet", message, Location(file), hint=hint))
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        looks = WorkbookLooks(archive)
        return {
            name: _rows(
                file, book.get_sheet_by_name(name).to_python(skip_empty_area=False), looks.of(name)
            )
            for name in dict.fromkeys([known[name.casefold()] for name in wanted] or visible)
        }


def _rows(file: str, grid: Sequence[Sequence[object]], looks: Looks) -> list[Row]:
    """Those that have something which is not struck out."""
    width = max([*map(len, grid[:1]), *(column for _, column in looks.unsaved)], default=0)
    rows: dict[int, Row] = {}
    for number, values in enumerate(grid, start=1):
        row = Row(number, {}, width)
        for column, value in enumerate(values):
            if value != "" and _text(value):
                _put(row, column, value, file, looks)
        if row.cells:
            rows[number] = row
    for (number, column), formula in looks.unsaved.items():
        row = rows.setdefault(number, Row(number, {}, width))
        cell = row.cells[column - 1] = Cell(formula, file, number)
        message = tr("this formula has no saved value")
        hint = tr("open the workbook in a spreadsheet program, and save it again")
        row.faults[column - 1] = Diagnostic("formula-cell", message, cell.whole(), hint=hint)
    fill_down(rows, looks.merged, file)
    return [rows[number] for number in sorted(rows) if rows[number].cells]


def _put(row: Row, column: int, value: object, file: str, looks: Looks) -> None:
    place = row.number, column + 1
    cell = Cell(_text(looks.unstruck.get(place, value)), file, row.number)
    if not cell.value:
        row.faults[column] = Diagnostic(
            "struck-cell",
            tr("all of this cell is struck out, and the rest of its row is not"),
            Cell(_text(value), file, row.number).whole(),
            hint=tr("empty the cell, or strike out the whole row to leave the card out"),
        )
        return
    row.cells[column] = cell
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        row.faults[column] = Diagnostic(
            "date-cell",
            tr("the spreadsheet turned this cell into a date or time: {value}", value=cell.value),
            cell.whole(),
            hint=tr("format the column as text, and type the value again"),
        )
    elif isinstance(value, float) and place in looks.number_formats:
        row.shown[column] = shown(value, looks.number_formats[place]) or cell.value


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return f"{value:.15g}"
    return LINE_END.sub("\n", str(value)).strip()
