"""What a worksheet shows beyond its values, which is all that the reader gives.

That is struck-out text, number formats, merged cells, and formulas that were never worked out.
"""

from __future__ import annotations

import posixpath
import re
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple
from xml.etree.ElementTree import Element, iterparse

from .xlsx_limits import place_of

Place = tuple[int, int]
"""A row and a column, both from 1."""
Runs = list[tuple[str, bool | None]]
"""Pieces of a text, and whether each is struck out. None leaves that to the cell's font."""

_ESCAPE = re.compile(r"_x(00[0-9A-Fa-f]{2})_")


class _Style(NamedTuple):
    struck: bool = False
    number_format: str = ""


@dataclass
class Looks:
    unstruck: dict[Place, str] = field(default_factory=dict)
    """What is left of each cell that has something struck out."""
    number_formats: dict[Place, str] = field(default_factory=dict)
    unsaved: dict[Place, str] = field(default_factory=dict)
    """The formulas that have no saved value."""
    merged: list[tuple[Place, Place]] = field(default_factory=list)


class WorkbookLooks:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive = archive
        self._names = {name.lower(): name for name in archive.namelist()}
        links = self._elements("xl/_rels/workbook.xml.rels", "Relationship")
        targets = {each.get("Id"): each.get("Target", "") for _, each in links}
        self._parts: dict[str, str] = {}
        self._never_calculated = False
        for tag, each in self._elements("xl/workbook.xml", "sheet", "calcPr"):
            if tag == "calcPr":  # Such a writer may put 0 for the value of every formula.
                self._never_calculated = each.get("fullCalcOnLoad") in ("1", "true")
            else:
                link = next((v for k, v in each.items() if k.endswith("}id")), None)
                target = posixpath.normpath(targets.get(link, "")).lstrip("/")
                self._parts[each.get("name", "")] = "xl/" + target.removeprefix("xl/")
        strings = enumerate(self._elements("xl/sharedStrings.xml", "si"))
        self._rich = {str(index): runs for index, (_, each) in strings if (runs := _runs(each))}
        self._styles = self._read_styles()

    def of(self, sheet: str) -> Looks:
        looks, row = Looks(), 0
        for tag, each in self._elements(self._parts[sheet], "row", "mergeCell"):
            if tag == "mergeCell":
                first, _, last = each.get("ref", "").partition(":")
                looks.merged.append((place_of(first), place_of(last or first)))
                continue
            row, column = int(each.get("r", row + 1)), 0
            for cell in each.iterfind("{*}c"):
                row, column = place_of(cell.attrib["r"]) if cell.get("r") else (row, column + 1)
                if len(cell):
                    self._look_at(cell, (row, column), looks)
        return looks

    def _look_at(self, cell: Element, place: Place, looks: Looks) -> None:
        style = self._styles.get(cell.get("s", "0"), _Style())
        children = {_tag(each): each for each in cell}
        value, kind = children["v"].text if "v" in children else None, cell.get("t")
        if "f" in children and "is" not in children:
            is_empty_text = kind == "str" and "v" in children
            if not (value or is_empty_text) or (value == "0" and self._never_calculated):
                looks.unsaved[place] = "=" + (children["f"].text or "")
        if style.number_format:
            looks.number_formats[place] = style.number_format
        runs = _runs(children["is"]) if "is" in children else []
        runs = self._rich.get((value or "").strip(), []) if kind == "s" else runs
        kept = [text for text, struck in runs if not (style.struck if struck is None else struck)]
        if len(kept) < len(runs) or (style.struck and not runs):
            looks.unstruck[place] = _ESCAPE.sub(lambda code: chr(int(code[1], 16)), "".join(kept))

    def _read_styles(self) -> dict[str, _Style]:
        fonts: dict[str, bool] = {}
        formats: dict[str | None, str] = {}
        used: list[tuple[str, str | None]] = []
        for tag, each in self._elements("xl/styles.xml", "fonts", "numFmts", "cellXfs"):
            if tag == "fonts":
                fonts = {str(index): _is_struck(font) for index, font in enumerate(each)}
            elif tag == "numFmts":
                formats = {form.get("numFmtId"): form.get("formatCode", "") for form in each}
            else:
                used = [(style.get("fontId", "0"), style.get("numFmtId")) for style in each]
        return {
            str(index): _Style(fonts.get(font, False), formats.get(form, ""))
            for index, (font, form) in enumerate(used)
        }

    def _elements(self, part: str, *tags: str) -> Iterator[tuple[str, Element]]:
        """Each is emptied once it has been seen. A part that is absent has none."""
        if name := self._names.get(part.lower()):
            with self._archive.open(name) as stream:
                for _, element in iterparse(stream):
                    if (tag := _tag(element)) in tags:
                        yield tag, element
                        element.clear()


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _runs(text: Element) -> Runs:
    """None for text that is all in the cell's own font."""
    runs = [each for each in text if _tag(each) == "r"]
    fonts = (run.find("{*}rPr") for run in runs)
    return [
        (run.findtext("{*}t", ""), None if font is None else _is_struck(font))
        for run, font in zip(runs, fonts, strict=True)
    ]


def _is_struck(font: Element) -> bool:
    strike = font.find(".//{*}strike")
    return strike is not None and strike.get("val") not in ("0", "false")
