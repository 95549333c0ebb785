"""Measure a workbook before it is loaded.

The reader allocates a sheet's whole rectangle and copies a shared string for each use, so a
file of a few kilobytes could otherwise take gigabytes.
"""

from __future__ import annotations

import io
import re
import zipfile
from collections import Counter
from typing import IO
from xml.parsers import expat

from cardlang.diagnostics.diagnostic import Location
from cardlang.diagnostics.messages import tr

from .. import limits

_REFERENCE = re.compile(r"([A-Za-z]{1,7})([0-9]{1,10})")


def place_of(reference: str) -> tuple[int, int]:
    """The row and column of a cell such as `B7`, both from 1."""
    found = _REFERENCE.fullmatch(reference)
    if found is None:
        raise ValueError(reference[:20])
    column = 0
    for letter in found[1].upper():
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(found[2]), column


def check_workbook(data: bytes, file: str) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        if sum(part.file_size for part in parts) > limits.MAX_UNPACKED_BYTES:
            message = tr(
                "the workbook unpacks to more than {limit} MB",
                limit=limits.MAX_UNPACKED_BYTES >> 20,
            )
            raise limits.exceeded(message, Location(file))
        archive.getinfo("xl/workbook.xml")
        survey = _Survey(file)
        for part in parts:
            if part.filename.lower().endswith((".xml", ".rels")):
                with archive.open(part) as stream:
                    survey.read(stream)
    survey.check_shared_strings()


class _Survey:
    def __init__(self, file: str) -> None:
        self._file = file
        self._elements = self._values = self._earlier_area = 0
        self._row = self._column = self._rows = self._columns = 0
        self._string_lengths: list[int] = []
        self._string_uses: Counter[str] = Counter()
        self._inside = ""

    def read(self, stream: IO[bytes]) -> None:
        self._earlier_area += self._rows * self._columns
        self._row = self._column = self._rows = self._columns = 0
        self._inside = ""
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = self._element
        parser.CharacterDataHandler = self._text
        parser.ParseFile(stream)

    def check_shared_strings(self) -> None:
        lengths = enumerate(self._string_lengths)
        total = sum(length * self._string_uses[str(index)] for index, length in lengths)
        limits.check_amount(0, total, self._file)

    def _element(self, tag: str, attributes: dict[str, str]) -> None:
        tag = tag.rpartition(":")[2]
        self._elements += 1
        limits.check_amount(self._elements // 4, 0, self._file)
        if tag == "row":
            self._row, self._column = int(attributes.get("r", self._row + 1)), 0
        elif tag == "c":
            self._enter_cell(attributes)
        elif tag in ("v", "is", "f"):  # A cell with only a style takes no room.
            self._count_value()
        elif tag == "si":
            self._inside = "string"
            self._string_lengths.append(0)
        elif tag == "sst":
            limits.check_amount(int(attributes.get("uniqueCount", 0)), 0, self._file)

    def _enter_cell(self, attributes: dict[str, str]) -> None:
        self._inside = "index" if attributes.get("t") == "s" else ""
        self._column += 1
        if "r" in attributes:
            self._row, self._column = place_of(attributes["r"])

    def _count_value(self) -> None:
        self._values += 1
        limits.check_amount(self._values, 0, self._file)
        if self._row > self._rows or self._column > self._columns:
            self._rows = max(self._rows, self._row)
            self._columns = max(self._columns, self._column)
            limits.check_grid(self._rows, self._columns, self._file)
            limits.check_area(self._earlier_area + self._rows * self._columns, self._file)

    def _text(self, text: str) -> None:
        if self._inside == "string":
            self._string_lengths[-1] += len(text)
        elif self._inside == "index":
            self._string_uses[text.strip().lstrip("0") or "0"] += not text.isspace()
