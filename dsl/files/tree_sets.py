"""The cards of a YAML or JSON tree."""

from __future__ import annotations

import re
from collections.abc import Iterator

from cardlang.diagnostics.diagnostic import Diagnostic, InputError, Span
from cardlang.diagnostics.messages import tr

from . import limits
from .cards import admit, card_id, repeated_field
from .cells import JoinedCell, Scalar
from .headers import Headers
from .source import PLAYS_AS, CardSet, Cell, SourceCard
from .trees import Tree, TreeBuilder, TreeList, TreeMap, location_of, repeated_key

_MOST_KEYS_HINTED = 200
_GLUED = re.compile(r"([^:：]+)[:：].")


def game_of(root: Tree) -> str | None:
    game = _top_level(root, "game")
    if game is None:
        return None
    if not isinstance(game, Scalar):
        message = tr("game takes the name of one game, or a pack's folder")
        raise InputError(Diagnostic("not-a-set", message, game.location))
    return None if game.is_null else game.value.strip()


def tree_set(built: TreeBuilder, headers: Headers) -> CardSet:
    entries = _entries(built.root)
    limits.check_grid(len(entries), 1, built.document.file)
    result = CardSet(built.document.file, game_of(built.root), [])
    hinted: set[str] = set()
    for entry in entries:
        if isinstance(entry, TreeMap):
            _read_card(entry, headers, hinted, result)
        elif not (isinstance(entry, Scalar) and entry.is_null):
            message = tr("a card is a mapping of fields, such as name and text")
            hint = tr("write a half-width colon and a space after a key")
            result.diagnostics.append(
                Diagnostic("bad-card", message, location_of(entry), hint=hint)
            )
    result.diagnostics.extend(_wide_indents(built.root, entries))
    cards = {id(entry) for entry in entries}
    for mapping in built.with_repeats:
        if id(mapping) not in cards:
            result.diagnostics.extend(repeated_key(mapping, key) for key in mapping.repeated_keys)
    return result


def _wide_indents(root: Tree, entries: list[Tree]) -> Iterator[Diagnostic]:
    """To YAML a full-width space is a letter, so what it indents is not part of any card."""
    for mapping in (each for each in (root, *entries) if isinstance(each, TreeMap)):
        keys = mapping.key_cells.values()
        key = next((k for k in keys if k.value.startswith("\u3000") and not k.quoted), None)
        if key and (mapping is root or key.value.lstrip().startswith("-")):
            message = tr("this line is indented with full-width spaces, so its card is not read")
            hint = tr("indent with half-width spaces, not tabs or full-width spaces")
            yield Diagnostic("bad-card", message, key.locate(Span(0, 1)), hint=hint)


def _top_level(root: Tree, name: str) -> Tree | None:
    if not isinstance(root, TreeMap):
        return None
    return next((value for key, value in root.items() if key.casefold() == name), None)


def _entries(root: Tree) -> list[Tree]:
    cards = root if isinstance(root, TreeList) else _top_level(root, "cards")
    if isinstance(cards, TreeList):
        return cards
    if isinstance(cards, Scalar) and cards.is_null:
        return []
    message = tr("a set needs cards: with a list of cards under it")
    has_scenarios = _top_level(root, "scenarios") is not None
    hint = tr("this file holds scenarios: run it with cardlang test") if has_scenarios else None
    raise InputError(Diagnostic("not-a-set", message, location_of(cards or root), hint=hint))


def _read_card(entry: TreeMap, headers: Headers, hinted: set[str], into: CardSet) -> None:
    keys = list(entry.key_cells.values())
    names, repeats = headers.assign([key.value.strip() for key in keys])
    cells: dict[str, Cell] = {}
    nested: list[tuple[str, Tree]] = []
    for name, value in zip(names, entry.values(), strict=True):
        cell = _cell(value, "\n" if name in ("text", PLAYS_AS) else " ")
        if cell is None:
            nested.append((name, value))
        elif cell.value:
            cells[name] = cell
    card = SourceCard(cells, entry.location)
    label = card_id(card)
    faults = [repeated_key(entry, key, label) for key in entry.repeated_keys]
    faults += [repeated_field(headers.field(keys[i].value) or "", keys[i], label) for i in repeats]
    for name, value in nested:
        if name in headers.fields:
            message = tr("{field} takes text, or a list of texts", field=name)
            hint = tr("put text in quotes if it holds ': ' or starts with a bracket")
            faults.append(
                Diagnostic("bad-card", message, location_of(value), card=label, hint=hint)
            )
    faults += _glued_keys(keys, headers, label)
    if cells or faults:
        admit(card, faults, headers, into)
    if len(hinted) < _MOST_KEYS_HINTED:
        others = [key for key in keys if key.value not in hinted and not headers.field(key.value)]
        hinted.update(key.value for key in others)
        into.diagnostics.extend(headers.near_misses(names, others[:_MOST_KEYS_HINTED]))


def _glued_keys(keys: list[Scalar], headers: Headers, card: str) -> Iterator[Diagnostic]:
    """YAML takes `text：a: b`, or `text:a` between braces, for a key of that whole name."""
    for key in keys:
        glued = _GLUED.match(key.value)
        if glued and not key.quoted and headers.field(glued[1]) and not headers.field(key.value):
            message = tr("{key} is not separated from its value", key=glued[1])
            hint = tr("write a half-width colon and a space after a key")
            location = key.locate(Span(glued.end(1), glued.end(1) + 1))
            yield Diagnostic("bad-card", message, location, card=card, hint=hint)


def _cell(value: Tree, separator: str) -> Cell | None:
    """A value as one text, or None if it is nested too deeply to be one."""
    if isinstance(value, Scalar):
        return Cell("") if value.is_null else value.trimmed()
    if isinstance(value, TreeMap):
        return None
    scalars = [item for item in value if isinstance(item, Scalar)]
    if len(scalars) < len(value):
        return None
    items = tuple(item.trimmed() for item in scalars if item.value.strip() and not item.is_null)
    if not items:
        return Cell("")
    text = separator.join(item.value for item in items)
    return JoinedCell(text, items[0].file, items[0].line, items=items)
