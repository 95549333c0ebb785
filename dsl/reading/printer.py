"""Prints a meaning. It never sees the text, so equal meanings read alike."""

from __future__ import annotations

from collections.abc import Iterable
from enum import IntEnum
from typing import Any

from cardlang.hanzi import Script
from cardlang.packs.pack import Pack
from cardlang.semantics import meaning as m
from cardlang.syntax.lexer import READING_MARK
from cardlang.syntax.signatures import concepts_of

from .forms import WHATEVER, Form, Plain, category_of, form_of
from .wordings import QUOTES, Piece, Slot, Text, Wording, Wordings, wordings

LISTS = ("AllOf", "AnyOf")


class Bulk(IntEnum):
    ATOM = 0
    """「このカード」, 「2ダメージ」."""
    CHAIN = 1
    """「このカードの部隊」: each link adds only to the end."""
    COMPOUND = 2
    """Within anything else, it stands in brackets."""


def reading_of(
    lines: Iterable[m.Line], pack: Pack, language: str | None = None, script: Script | None = None
) -> list[str]:
    """A Chinese game's Chinese is in `script`, by default the pack's."""
    words = wordings(pack, language)
    script = (script or pack.script_for()) if words.has_scripts else None
    with concepts_of(pack.registry):
        return [READING_MARK + printed(form_of(e, words.stats), words, script) for e in lines]


def printed(form: Form, words: Wordings, script: Script | None = None) -> str:
    return _Printer(words, script or str).form(form)[0]


def escaped(text: str, closer: str) -> str:
    opener = next(each for each in QUOTES if QUOTES[each] == closer)
    depths = [text[: n + 1].count(opener) - text[: n + 1].count(closer) for n in range(len(text))]
    is_balanced = not depths or (min(depths) >= 0 and not depths[-1])
    special = "\\" + ("" if is_balanced else opener + closer)
    marked = ("\\" * (c in special or (not n and c in "[［")) + c for n, c in enumerate(text))
    return "".join(marked)


class _Printer:
    def __init__(self, words: Wordings, script: Script) -> None:
        self.words, self.script = words, script

    def form(self, form: Form) -> tuple[str, Bulk]:
        for wording in self.words.by_head.get(form.head, ()):
            parts = wording.pattern.open_parts(form)
            if parts is not None and (said := self._said(wording, parts)):
                return self._joined(said, parts)
        raise LookupError(f"no wording says {form.head} with {', '.join(form.parts)}")

    def _said(self, wording: Wording, parts: dict[str, Any]) -> list[Text | Slot] | None:
        """Its pieces, less those that have nothing to say. None if it cannot say every part."""
        said: list[Any] = []
        for piece in wording.pieces:
            said += _optional(piece, parts) if isinstance(piece, list) else [piece]
        slots = {each.name for each in said if isinstance(each, Slot)}
        spoken = {name for name, each in parts.items() if each != WHATEVER}
        return said if spoken <= slots <= parts.keys() else None

    def _joined(self, said: list[Text | Slot], parts: dict[str, Any]) -> tuple[str, Bulk]:
        texts, bulk = [], Bulk.ATOM
        for index, piece in enumerate(said):
            if isinstance(piece, Text):
                texts.append(self.script(piece.printed))
                continue
            part = parts[piece.name]
            items = [self._part(each, piece) for each in (part if piece.is_list else [part])]
            texts.append(
                self.script(self.words.separator(piece)).join(e for e, _ in items)
                if piece.is_list
                else items[0][0]
            )
            if piece.category == "Term" and (inner := [e for _, e in items if e is not None]):
                is_inside = 0 < index < len(said) - 1 and max(inner) == Bulk.ATOM
                leads = index == 0 and len(said) > 1 and not piece.is_list
                bulk = max(bulk, Bulk.CHAIN if leads or is_inside else Bulk.COMPOUND)
        return "".join(texts), bulk

    def _part(self, part: Any, slot: Slot) -> tuple[str, Bulk | None]:
        """With no bulk, it is closed on both sides."""
        if slot.signed:
            return self._signed(part, slot._replace(signed=False)), None
        if isinstance(part, Plain):
            return self._plain(part.value, slot), None
        if slot.absolute and part.head == "Stats":
            said = self._said(self.words.absolute_stats, part.parts) or []
            atoms = [e._replace(counts=True) if isinstance(e, Slot) else e for e in said]
            return self._joined(atoms, part.parts)[0], None
        text, bulk = self.form(part)
        if slot.category != "Term":
            is_set_off = slot.category == "Value" or (slot.is_list and part.head in LISTS)
            return f"［{text}］" if is_set_off else text, None
        if bulk >= Bulk.COMPOUND - slot.counts or slot.closer or category_of(part.head) != "Term":
            return f"［{text}］", None if slot.closer else Bulk.ATOM
        return text, bulk

    def _signed(self, part: Any, slot: Slot) -> str:
        if isinstance(part, Plain):
            return "*" if part.value is None else f"{part.value:+}" if part.value else "±0"
        sign, size = ("-", part.parts["one"]) if part.head == "negative" else ("+", part)
        text, bulk = self.form(size)
        return sign + (f"［{text}］" if bulk or text[0].isdigit() else text)

    def _plain(self, value: Any, slot: Slot) -> str:
        for word, meant in self.words.words(slot).items():
            if meant == value and type(meant) is type(value):
                return self.script(word)
        if not isinstance(value, str):
            return "*" if value is None else str(value)
        if slot.closer:
            return self._quoted(value, slot, slot.closer)
        is_bare = self.words.is_own_word(value, slot) and value not in self.words.words(slot)
        return self.script(value) if is_bare else f"“{self._quoted(value, slot, '”')}”"

    def _quoted(self, value: str, slot: Slot, closer: str) -> str:
        """By the pack's word for it. What would be read as another name opens with a backslash."""
        names = self.words.names(slot)
        word = names.word(value)
        said = escaped(self.words.in_script(word, self.script), closer)
        is_taken = names.name(word) != value or bool(slot.closer and word in self.words.words(slot))
        if not (is_taken or said.startswith("\\")):
            return said
        said = escaped(self.words.in_script(value, self.script), closer)
        return said if said.startswith("\\") else "\\" + said


def _optional(pieces: list[Piece], parts: dict[str, Any]) -> list[Piece]:
    slots = (each for each in pieces if isinstance(each, Slot))
    return pieces if all(parts.get(each.name, WHATEVER) != WHATEVER for each in slots) else []
