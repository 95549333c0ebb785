"""The located tree that YAML and JSON are read into, and how it is put together."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Any, TypeAlias

from cardlang.diagnostics.diagnostic import Diagnostic, InputError, Location
from cardlang.diagnostics.messages import tr

from . import limits
from .cells import Scalar
from .documents import Document

Tree: TypeAlias = "Scalar | TreeList | TreeMap"

_INTEGER = re.compile(rf"0|-?[1-9][0-9]{{0,{limits.MAX_INTEGER_DIGITS - 1}}}")
_BOOLEANS = {
    "true": True,
    "True": True,
    "TRUE": True,
    "false": False,
    "False": False,
    "FALSE": False,
}


class _Placed:
    def __init__(self, document: Document, start: int) -> None:
        self.document = document
        self.start = start

    @property
    def location(self) -> Location:
        return self.document.locate(self.start, self.start + 1)


class TreeList(_Placed, list[Tree]):
    """A list with a `location`."""


class TreeMap(_Placed, dict[str, Tree]):
    """A mapping with a `location`. `key_cells` holds its keys as located cells."""

    def __init__(self, document: Document, start: int) -> None:
        super().__init__(document, start)
        self.key_cells: dict[str, Scalar] = {}
        self.merged_keys: set[str] = set()
        self.repeated_keys: list[Scalar] = []


def location_of(tree: Tree) -> Location:
    return tree.whole() if isinstance(tree, Scalar) else tree.location


def plain(tree: Tree) -> Any:
    """Ordinary Python values. Only decimal integers, true, false and null lose their spelling."""
    if isinstance(tree, TreeMap):
        return {key: plain(value) for key, value in tree.items()}
    if isinstance(tree, TreeList):
        return [plain(item) for item in tree]
    if tree.style != "plain":
        return tree.value
    if tree.is_null:
        return None
    if _INTEGER.fullmatch(tree.value):
        return int(tree.value)
    return _BOOLEANS.get(tree.value, tree.value)


def repeated_key(mapping: TreeMap, key: Scalar, card: str | None = None) -> Diagnostic:
    first = mapping.key_cells[key.value].line
    message = tr("{key} is given twice, first on line {line}", key=key.value, line=first)
    return Diagnostic("duplicate-key", message, key.whole(), card=card)


@dataclass(slots=True)
class _Extent:
    """How large a node is with its aliases written out."""

    values: int
    characters: int
    depth: int


@dataclass(slots=True)
class _Open:
    node: TreeList | TreeMap
    anchor: str | None
    values_before: int
    characters_before: int
    depth: int = 1
    key: Scalar | None = None


class TreeBuilder:
    """Builds a tree from a parser's events, within the limits.

    An alias shares its anchor's node, but counts as the copy that a reader will walk.
    """

    def __init__(self, document: Document) -> None:
        self.document = document
        self.root: Tree = Scalar("", document.file, document=document, start=0, end=0)
        self.with_repeats: list[TreeMap] = []
        self._open: list[_Open] = []
        self._anchors: dict[str, tuple[Tree, _Extent]] = {}
        self._values = 0
        self._characters = 0

    def scalar(self, cell: Scalar, anchor: str | None = None) -> None:
        if anchor:
            self._anchors[anchor] = cell, _Extent(1, len(cell.value), 0)
        self._count(1, len(cell.value))
        self._attach(cell, 0)

    def alias(self, anchor: str, start: int, end: int) -> None:
        if anchor not in self._anchors:
            message = tr("no finished anchor &{name} comes before this alias", name=anchor)
            hint = tr("put text that starts with * in quotes")
            location = self.document.locate(start, end)
            raise InputError(Diagnostic("file-syntax", message, location, hint=hint))
        node, extent = self._anchors[anchor]
        self._check_depth(extent.depth, start)
        self._count(extent.values, extent.characters)
        self._attach(node, extent.depth)

    def open(self, node: TreeList | TreeMap, anchor: str | None = None) -> None:
        self._check_depth(1, node.start)
        self._open.append(_Open(node, anchor, self._values, self._characters))
        self._count(1, 0)

    def close(self) -> None:
        done = self._open.pop()
        if done.anchor:
            values = self._values - done.values_before
            characters = self._characters - done.characters_before
            self._anchors[done.anchor] = done.node, _Extent(values, characters, done.depth)
        if isinstance(done.node, TreeMap) and done.node.repeated_keys:
            self.with_repeats.append(done.node)
        self._attach(done.node, done.depth)

    def _count(self, values: int, characters: int) -> None:
        self._values += values
        self._characters += characters
        limits.check_amount(self._values, self._characters, self.document.file)

    def _check_depth(self, added: int, start: int) -> None:
        if len(self._open) + added > limits.MAX_NESTING:
            raise limits.too_deep(self.document.locate(start, start + 1))

    def _attach(self, node: Tree, depth: int) -> None:
        if not self._open:
            self.root = node
            return
        parent = self._open[-1]
        parent.depth = max(parent.depth, depth + 1)
        if isinstance(parent.node, TreeList):
            parent.node.append(node)
        elif parent.key is not None:
            _put(parent.node, parent.key, node)
            parent.key = None
        elif isinstance(node, Scalar):
            parent.key = node
        else:
            message = tr("a key must be text, not a list or a mapping")
            hint = tr("put text that starts with a bracket in quotes")
            raise InputError(Diagnostic("file-syntax", message, node.location, hint=hint))


def _put(mapping: TreeMap, key: Scalar, value: Tree) -> None:
    if key.value == "<<" and not key.quoted:
        _merge(mapping, value)
        return
    if key.value in mapping and key.value not in mapping.merged_keys:
        mapping.repeated_keys.append(key)
        return
    mapping.merged_keys.discard(key.value)
    mapping[key.value] = value
    mapping.key_cells[key.value] = key


def _merge(mapping: TreeMap, value: Tree) -> None:
    for source in value if isinstance(value, TreeList) else [value]:
        if not isinstance(source, TreeMap):
            message = tr("<< takes a mapping, or a list of mappings")
            raise InputError(Diagnostic("file-syntax", message, location_of(source)))
        for name, item in source.items():
            if name not in mapping:
                mapping[name] = item
                mapping.key_cells[name] = source.key_cells[name]
                mapping.merged_keys.add(name)
