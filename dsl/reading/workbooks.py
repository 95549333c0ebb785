"""An XLSX worksheet to rows."""

from __future__ import annotations

import datetime
import io
import re
import zipfile
import zlib
from collections.abc import Sequence
from xml.parsers.expat import ExpatError

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from ..diagnostics import Diagnostic, InputError, Location
from ..messages import tr
from ..source import CardSet, Cell
from .documents import LINE_END
from .headers import Headers
from .tables import Row, header_of, no_header, table_set
from .workbook_limits import check_workbook

_ERROR_TYPE = re.compile(rb"""( t=["'])e(?=["'][^<>]{0,200}>)""")
_DAMAGE = (
    CalamineError,
    ExpatError,
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    LookupError,
    OSError,
    OverflowError,
    RuntimeError,
    ValueError,
)


def workbook_set(data: bytes, file: str, sheet: str | None, headers: Headers) -> CardSet:
    try:
        check_workbook(data, file)
        sheets = _read_sheets(_errors_as_text(data), file, sheet)
    except BaseException as error:
        # A panic in the Rust reader arrives as a class that cannot be imported.
        if not isinstance(error, _DAMAGE) and type(error).__name__ != "PanicException":
            raise
        message = tr("this is not a readable XLSX workbook: {reason}", reason=error)
        hint = tr("save it again as XLSX with no password, or as CSV")
        raise InputError(Diagnostic("file-syntax", message, Location(file), hint=hint)) from error
    scores = {name: min(header_of(rows, headers)[0], 2) for name, rows in sheets.items()}
    if not any(scores.values()):
        raise no_header(file)
    names = [name for name, score in scores.items() if score == max(scores.values())]
    if len(names) > 1:
        message = tr("several worksheets hold cards: {names}", names=", ".join(names))
        hint = tr("pick one with --sheet")
        raise InputError(Diagnostic("which-sheet", message, Location(file), hint=hint))
    return table_set(file, sheets[names[0]], headers)


def _errors_as_text(data: bytes) -> bytes:
    """The workbook with cells such as #REF! typed as text. The reader would give them as empty."""
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(copy, "w") as target:
        for name in dict.fromkeys(source.namelist()):
            if name.lower().endswith((".xml", ".rels")):
                target.writestr(name, _ERROR_TYPE.sub(rb"\1str", source.read(name)))
    return copy.getvalue()


def _read_sheets(data: bytes, file: str, wanted: str | None) -> dict[str, list[Row]]:
    """The wanted worksheet, or else every visible one."""
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    if wanted is None:
        names = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
    else:
        names = [name for name in book.sheet_names if name.casefold() == wanted.casefold()]
        if not names:
            message = tr("there is no worksheet named {name}", name=wanted)
            hint = tr("the workbook has {names}", names=", ".join(book.sheet_names))
            raise InputError(Diagnostic("which-sheet", message, Location(file), hint=hint))
    sheets = {}
    for name in names:
        grid = book.get_sheet_by_name(name).to_python(skip_empty_area=False)
        rows = (_row(file, number, values) for number, values in enumerate(grid, start=1))
        sheets[name] = [row for row in rows if row.cells]
    return sheets


def _row(file: str, number: int, values: Sequence[object]) -> Row:
    row = Row(number, {}, len(values))
    for column, value in enumerate(values):
        if value == "" or not (text := _text(value)):
            continue
        cell = row.cells[column] = Cell(text, file, number)
        if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
            row.faults[column] = Diagnostic(
                "date-cell",
                tr("the spreadsheet turned this cell into a date or time: {value}", value=text),
                cell.whole(),
                hint=tr("format the column as text, and type the value again"),
            )
    return row


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return f"{value:.15g}"
    return LINE_END.sub("\n", str(value)).strip()
