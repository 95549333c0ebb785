"""The one wording of each node and concept, which both prints and parses it.

`docs/extending.md` has the notation.
"""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from cardlang import grammar
from cardlang.diagnostics.diagnostic import Diagnostic, InputError, Location
from cardlang.hanzi import RUN, Script
from cardlang.packs.pack import Pack
from cardlang.runtime.core.registry import Registry
from cardlang.syntax.languages import LANGUAGES
from cardlang.syntax.lexer import narrow
from cardlang.syntax.lexicon_rows import RowError
from cardlang.syntax.signatures import Role, concepts_of, signatures

from .forms import Form, Plain, category_of, is_concept, is_text, part_of, role_of
from .names import KEYWORD_SLOTS, NAME_SLOTS, Names

QUOTES = {"「": "」", "〔": "〕", "【": "】", "〖": "〗", "“": "”"}
_COUNTERS = set("枚点個回つ人张个次名")
_PIECE = re.compile(r"<([^<>]*)>|\{(\w+)(:[+=])?\}|([^<{]+)")


class Text(NamedTuple):
    printed: str
    typed: str
    """As the lexer would spell it."""


class Slot(NamedTuple):
    name: str
    key: str
    """Its head and part, by which its values have words."""
    category: str
    is_list: bool
    role: Role | None
    signed: bool = False
    closer: str = ""
    """The quotation mark after it, if it stands in a pair."""
    counts: bool = False
    """A counter follows it, so any phrase is set off: 「［Aの数］枚」."""
    absolute: bool = False
    """Stats in it are what a card has, and no change: 1/1."""


Piece = Text | Slot | list["Piece"]
"""A list is said only if its slots are filled."""


@dataclass
class Pattern:
    """A form with some of its parts fixed."""

    head: str
    fixed: dict[str, Plain | Pattern | str] = field(default_factory=dict)
    """A str gives the part's slot another name."""

    def heads(self) -> Iterator[Pattern]:
        yield self
        for each in self.fixed.values():
            yield from each.heads() if isinstance(each, Pattern) else ()

    def open_parts(self, form: Any) -> dict[str, Any] | None:
        """By the names of their slots. None if the form is not of this pattern."""
        if not isinstance(form, Form) or form.head != self.head:
            return None
        found = {name: each for name, each in form.parts.items() if name not in self.fixed}
        for name, wanted in self.fixed.items():
            part = form.parts.get(name)
            if isinstance(wanted, str):
                found |= {wanted: part} if part else {}
            elif isinstance(wanted, Plain):
                if repr(part) != repr(wanted):
                    return None
            elif (inner := wanted.open_parts(part)) is None or inner.keys() & found.keys():
                return None
            else:
                found |= inner
        return found

    def filled(self, slots: Mapping[Slot, Any]) -> Form:
        parts = {
            s.key.partition(".")[2]: e
            for s, e in slots.items()
            if s.key.startswith(self.head + ".")
        }
        for name, each in self.fixed.items():
            if not isinstance(each, str):
                parts[name] = each.filled(slots) if isinstance(each, Pattern) else each
        return Form(self.head, parts)


class Wording:
    def __init__(self, source: str, template: str) -> None:
        self.source = source
        try:
            self.pattern = _pattern(ast.parse(source, mode="eval").body)
            self.category = category_of(self.pattern.head)
            self.slots: dict[str, Slot] = {}
            self.pieces = self._pieces(template)
        except (SyntaxError, KeyError, TypeError, ValueError, StopIteration) as error:
            raise RowError(f"{source}: {template} is no wording of it ({error!r})") from None

    def _pieces(self, template: str) -> list[Piece]:
        pieces: list[Piece] = []
        for found in _PIECE.finditer(template):
            if found[1]:
                pieces.append(self._pieces(found[1]))
            elif found[4]:
                pieces.append(Text(found[4], narrow(found[4])))
            else:
                before, after = template[: found.start()][-1:], template[found.end() :][:1]
                closer = after if QUOTES.get(before) == after else ""
                pieces.append(
                    self._slot(found[2])._replace(
                        signed=found[3] == ":+",
                        absolute=found[3] == ":=",
                        closer=closer,
                        counts=after in _COUNTERS,
                    )
                )
                self.slots[found[2]] = pieces[-1]  # type: ignore[assignment]
        return pieces

    def _slot(self, name: str) -> Slot:
        patterns = list(self.pattern.heads())
        renamed = [(e.head, part) for e in patterns for part, to in e.fixed.items() if to == name]
        inner = [
            (e.head, name) for e in reversed(patterns) if _has(e.head, name) and name not in e.fixed
        ]
        head, part = next(iter([*renamed, *inner]))
        return Slot(name, f"{head}.{part}", *part_of(head, part), role_of(head, part))


def _has(head: str, part: str) -> bool:
    if is_concept(head):
        return part in signatures()[head].roles
    return head not in ("Anything", "Whatever") or part == "of"


def _pattern(node: ast.expr) -> Pattern:
    if isinstance(node, ast.Name):
        return Pattern(node.id)
    if not (isinstance(node, ast.Call) and isinstance(node.func, ast.Name)):
        raise ValueError(ast.unparse(node))
    head = node.func.id
    given = dict(zip(signatures()[head].roles if node.args else (), node.args, strict=False))
    fixed: dict[str, Plain | Pattern | str] = {}
    for name, each in (given | {str(each.arg): each.value for each in node.keywords}).items():
        if isinstance(each, ast.Name):
            fixed[name] = each.id
        else:
            fixed[name] = (
                _pattern(each) if isinstance(each, ast.Call) else Plain(ast.literal_eval(each))
            )
    return Pattern(head, fixed)


@cache
def _shared(language: str) -> tuple[dict[str, Wording], dict[str, dict[Any, str]]]:
    which, rows = LANGUAGES.index(language), dict[str, Wording]()
    values: dict[str, dict[Any, str]] = {}
    for path in sorted(Path(grammar.__file__).with_name("readings").glob("*.yaml")):
        listed = yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
        for key, words in listed.pop("values", {}).items():
            values.setdefault(key, {}).update({each: words[each][which] for each in words})
        rows |= {source: Wording(source, both[which]) for source, both in listed.items()}
    return rows, values


def _of_plugins(registry: Registry, language: str) -> dict[str, Wording]:
    """A concept that its plug-in gives no wording in this language reads as a call."""
    rows: dict[str, Wording] = {}
    for plugin in registry.plugins:
        for name in plugin.concepts():
            roles = signatures()[name].roles.values()
            slots = (f"<；{{{e.name}}}>" if e.optional else f"；{{{e.name}}}" for e in roles)
            rows[name] = Wording(name, f"（{name}{''.join(slots)}）")
        for words in (each for each in plugin.lexicons if each.language == language):
            try:
                rows |= {k: Wording(k, e) for k, e in words.sections.get("readings", {}).items()}
            except RowError as error:
                raise plugin.fault(str(error), words.where) from None
    return rows


class Wordings:
    """Of one game, in one language."""

    def __init__(self, pack: Pack, language: str) -> None:
        shared, values = _shared(language)
        own = pack.lexicon.readings if language == pack.spec.language else {}
        self.stats, self._lexicon = len(pack.spec.stats), pack.lexicon
        self.has_scripts = language == pack.spec.language and pack.lexicon.has_scripts
        mine = {key: Wording(key, self.folded(each)) for key, each in own.items()}
        self.rows = list((shared | _of_plugins(pack.registry, language) | mine).values())
        self.by_head: dict[str, list[Wording]] = {}
        """The most particular first."""
        for each in sorted(self.rows, key=_fixed_parts, reverse=True):
            self.by_head.setdefault(each.pattern.head, []).append(each)
        self.absolute_stats = Wording("Stats", "{first}/{second}</{third}>")
        spec, titles = pack.spec, pack.titles(language)
        worded = [name for name in (*spec.numbers, *spec.fields) if name in titles]
        named = {
            "CardType": [*spec.types],
            "ZoneName": [*spec.zones, *spec.zone_groups],
            "Period.name": [e for e in pack.lexicon.tables["grammar"]["periods"] if e in titles],
            "Field": [*spec.fields, *worded],
            **dict.fromkeys(("Points", "Facet", "Aspect"), worded),
        }
        self._values = values | {
            sort: {name: titles.get(name, name) for name in names} | values.get(sort, {})
            for sort, names in named.items()
        }
        self._words: dict[str, dict[str, Any]] = {}
        keywords = {name: titles[name] for name in pack.lexicon.keywords if name in titles}
        taken = {*spec.types, *spec.zones, *worded, *keywords} - spec.states.keys()
        others = {name: word for name, word in titles.items() if name not in taken}
        self._names = dict.fromkeys(KEYWORD_SLOTS, Names(keywords, self._as_read))
        self._names |= dict.fromkeys(NAME_SLOTS, Names(others, self._as_read))

    def _as_read(self, text: str) -> str:
        return self.folded(narrow(text))

    def names(self, slot: Slot) -> Names:
        """Those that have a word of their own where this slot quotes them."""
        return self._names.get(slot.key) or Names({})

    def folded(self, text: str) -> str:
        return self._lexicon.folded(text) if self.has_scripts else text

    def own(self, text: str) -> str:
        return self._lexicon.own(text) if self.has_scripts else text

    def in_script(self, name: str, script: Script) -> str:
        """Only what `own` puts back is converted, so that a reading compiles to its meaning."""
        known = self._lexicon.own_spellings
        return RUN.sub(
            lambda e: script(e[0]) if known.get(self.folded(e[0])) == e[0] else e[0], name
        )

    def words(self, slot: Slot) -> dict[str, Any]:
        """The values that have a word of their own in this slot, by that word."""
        if slot.key not in self._words:
            keys = [slot.key, f"*.{slot.key.partition('.')[2]}"][: 1 if slot.role else 2]
            keys += slot.role.sorts if slot.role else ()
            if slot.key in self._values and "bool" in keys:  # It has better words than yes and no.
                keys.remove("bool")
            tables = (self._values.get(key, {}) for key in keys)
            self._words[slot.key] = {w: value for each in tables for value, w in each.items()}
        return self._words[slot.key]

    def is_own_word(self, text: str, slot: Slot) -> bool:
        """Whether the game has it as a word, so that it needs no quotation marks."""
        sorts = slot.role.sorts if slot.role else ()
        is_open = any(is_text(each) and each not in ("CardType", "ZoneName") for each in sorts)
        return is_open and self.is_noun(text) and self.names(slot).word(text) == text

    def is_noun(self, text: str) -> bool:
        words = self._lexicon.words
        folded = self._lexicon.folded(text)
        if self._lexicon.own(folded) != text or text.isascii():
            return False
        if folded not in words or "NOUN" not in words[folded]:
            return False
        # 名称 and 种类 are parts of every card, and never a field of the game's own.
        return not any("Facet" in row.source for row, _ in words[folded]["NOUN"].readings[:1])

    def separator(self, slot: Slot) -> str:
        separators = self._values["separators"]
        return separators.get(slot.key) or separators[slot.category]


def _fixed_parts(wording: Wording) -> int:
    fixed = (each for pattern in wording.pattern.heads() for each in pattern.fixed.values())
    return sum(not isinstance(each, str) for each in fixed)


def wordings(pack: Pack, language: str | None = None) -> Wordings:
    language = language or pack.spec.language
    if language not in pack.lexicon.wordings:
        try:
            with concepts_of(pack.registry):
                pack.lexicon.wordings[language] = Wordings(pack, language)
        except RowError as error:
            where = Location(str(pack.folders[0] / "game.yaml"))
            raise InputError(Diagnostic("pack", f"readings: {error}", where)) from None
    found: Wordings = pack.lexicon.wordings[language]
    return found
