"""A card as printed, and the one spelling of its fields."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from cardlang.hanzi import simplified

from .abilities import Ability, Keyword
from .immutable import Constant
from .spec import FieldSpec, Spec
from .things import View

Line = Ability | Keyword


_QUOTED_OR_BARE = re.compile(r"(?:「[^」]*」|\S)+")


@lru_cache(maxsize=8192)
def fold(text: str) -> str:
    """One spelling for full-width and half-width text."""
    if unicodedata.is_normalized("NFKC", text):
        return text.replace("\N{GREEK CAPITAL LETTER ZETA}", "Z")
    return "".join(
        char if "①" <= char <= "⑳" else unicodedata.normalize("NFKC", char)
        for char in unicodedata.normalize("NFC", text).replace("\N{GREEK CAPITAL LETTER ZETA}", "Z")
    )


def plain_name(name: str, spec: Spec) -> str:
    """As names are compared. A Chinese name is the same in either script."""
    plain = re.sub(spec.ignored_in_names or "$^", "", fold(name)).strip()
    return simplified(plain) if spec.language == "zh" else plain


def split_tags(text: str, field: FieldSpec) -> list[str]:
    spaced = fold(text).translate(dict.fromkeys(map(ord, field.separators), " "))
    usual = {other: tag for tag, others in field.values.items() for other in others}
    return [usual.get(tag, tag) for tag in _QUOTED_OR_BARE.findall(spaced)]


class Printed(Constant):
    """A card as printed. Every copy in a match shares one."""

    def __init__(
        self,
        game: Any,
        fields: Mapping[str, str],
        lines: Mapping[str, Sequence[Line]] | None = None,
        token: bool = False,
    ) -> None:
        spec = game.spec
        self.id = fields.get("id", "")
        self.name = fields.get("name", "")
        self.type = fields.get("type", "")
        self.token = token
        self.is_played_unseen = False
        """Only its player sees it while it is being played."""
        self.lines = lines or {}
        """The compiled text of each `rules` field."""
        kind = spec.types.get(self.type)
        defaults = {name: field.default for name, field in spec.fields.items()} if kind else {}
        if kind:
            defaults |= kind.defaults | dict.fromkeys(kind.lacks)
        self.fields = {name: str(item) for name, item in defaults.items() if item is not None}
        self.fields |= fields
        view = View(frozenset([self.type, *kind.also] if kind else []))
        view.names = (game.plain_name(self.name),) if self.name else ()
        for name, field in spec.fields.items():
            typed = self.fields.get(name)
            if typed is not None and field.kind == "number":
                digits = re.match(r"[+-]?\d+", fold(typed))
                view.numbers[name] = int(digits[0]) if digits else None if "*" in fold(typed) else 0
            elif typed is not None and field.kind == "tags":
                view.tags[name] = frozenset(split_tags(typed, field))
        game.write(view, self.lines.get("text", ()))
        self.view = view
        for mechanic in game.mechanics:
            mechanic.complete(game, self)

    @property
    def plays_as(self) -> str:
        """The wording that was compiled in place of its text, if any was."""
        return self.fields.get("plays_as", "")
