"""Read on past a card whose YAML is broken, by blanking that card out and parsing again."""

from __future__ import annotations

import re

from cardlang.diagnostics.diagnostic import Diagnostic, InputError

from ..documents import Document
from ..trees import TreeBuilder
from .yaml_files import build_yaml

_MOST_BROKEN_CARDS = 100
_REPARSED_CHARACTERS = 2_000_000
"""Bounds the time spent: a large file gets fewer tries."""

_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")
_CARDS = re.compile(r"cards *:\s*(#|$)", re.IGNORECASE)
_ITEM = re.compile(r" *-(?=\s|$)")
_TOP_LEVEL_KEY = re.compile(r"[a-z]+:\s|---", re.IGNORECASE)


def build_yaml_set(document: Document) -> tuple[TreeBuilder, list[Diagnostic]]:
    """The tree without its broken cards, and what was wrong with each."""
    text = document.text
    faults: list[Diagnostic] = []
    tries = min(_MOST_BROKEN_CARDS, _REPARSED_CHARACTERS // (len(text) + 1))
    while True:
        try:
            return build_yaml(document, text), faults
        except InputError as error:
            if error.diagnostic.code == "limit":
                raise
            faults.append(error.diagnostic)
            rest = _without_card(text, error.diagnostic.location.line) if tries else None
            if rest is None or rest == text:
                raise InputError(faults[0]) from error
            text, tries = rest, tries - 1


def _without_card(text: str, line: int) -> str | None:
    """The text with spaces in place of the card on `line`, so that no offset moves."""
    lines = _LINE.findall(text)
    bounds = _card_bounds(lines)
    for first, end in zip(bounds, bounds[1:], strict=False):
        if first < line <= end:
            lines[first:end] = [re.sub(r"[^\r\n]", " ", each) for each in lines[first:end]]
            return "".join(lines)
    return None


def _card_bounds(lines: list[str]) -> list[int]:
    """The index of each card's first line, then that of the line after the last card."""
    heading = next((index for index, line in enumerate(lines) if _CARDS.match(line)), None)
    if heading is None:
        return []
    bounds: list[int] = []
    dash = None
    for index in range(heading + 1, len(lines)):
        if _TOP_LEVEL_KEY.match(lines[index]):
            return [*bounds, index]
        if item := _ITEM.match(lines[index]):
            dash = dash or item.group()
            if item.group() == dash:
                bounds.append(index)
    return [*bounds, len(lines)]
