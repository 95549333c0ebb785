"""Fields that a card should not have, or should."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from cardlang.diagnostics.diagnostic import Span
from cardlang.diagnostics.messages import tr
from cardlang.files.source import SourceCard
from cardlang.runtime.core.printed import fold

from ..findings import Finding
from ..registry import set_rule, text_rule
from ..subjects import Cards, Text

_PLACEHOLDER = re.compile(r"[\s\-―—ー*]*")


def _is_filled(card: SourceCard, name: str) -> bool:
    return not _PLACEHOLDER.fullmatch(fold(card.get(name)))


@set_rule("extra-field", "meaning")
def extra_field(cards: Cards) -> Iterator[Finding]:
    """A card has a field that its type lacks.

    The value is probably in the wrong row, or the type is wrong. A dash counts as no value.

    Bad:  {type: COMMAND, 格闘力: 3, text: "(常時):カード1枚を引く。"}
    Good: {type: COMMAND, text: "(常時):カード1枚を引く。"}
    """
    for card, fields in cards.typed_cards:
        lacks = cards.pack.spec.types[fields["type"]].lacks
        if extra := [name for name in lacks if _is_filled(card, name)]:
            message = tr(
                "a card of type {type} has no {fields}",
                type=fields["type"],
                fields=", ".join(extra),
            )
            span, hint = Span(0, len(card.get(extra[0]))), tr("remove it, or correct the type")
            yield Finding(card, extra[0], span, message, hint=hint)


@set_rule("missing-field", "meaning")
def missing_field(cards: Cards) -> Iterator[Finding]:
    """A card lacks a field that its type needs.

    A type needs a number or a fixed tag that nearly all its other cards in the set have. In a small
    set, a card that gives some numbers needs the stats that all the pack's cards of its type have.

    Bad:  {type: UNIT, 合計国力: 2, 格闘力: 2, 射撃力: 1}
    Good: {type: UNIT, 合計国力: 2, 格闘力: 2, 射撃力: 1, 防御力: 2}
    """
    spec = cards.pack.spec
    own, packs = _Census(cards.typed_cards), _Census(cards.of_pack.typed_cards)
    numbers = [name for name, field in spec.fields.items() if field.kind == "number"]
    for card, fields in cards.typed_cards:
        kind = fields["type"]
        has_numbers = any(name in fields for name in numbers)
        missing = [
            name
            for name, field in spec.fields.items()
            if field.kind in ("number", "tags") and name not in spec.types[kind].lacks
            if name not in fields and not _is_filled(card, name)
            if own.needs(kind, name, field.kind)
            or (has_numbers and name in spec.stats and packs.all_have(kind, name))
        ]
        if missing:
            at = next(name for name in [*missing, "type"] if name in card.cells)
            message = tr(
                "this card has no {fields}, as other cards of type {type} do",
                fields=", ".join(missing),
                type=kind,
            )
            yield Finding(card, at, Span(0, len(card.get(at))), message)


class _Census:
    """How many cards of each type have each field."""

    def __init__(self, cards: Sequence[tuple[SourceCard, dict[str, str]]]) -> None:
        self.types = Counter(fields["type"] for _, fields in cards)
        self.filled = Counter((fields["type"], name) for _, fields in cards for name in fields)
        self.cards = len(cards)
        self.anywhere = Counter(name for _, fields in cards for name in fields)

    def needs(self, kind: str, name: str, field_kind: str) -> bool:
        """Traits are optional, however common; a tag that every type carries is not."""
        filled = self.filled[kind, name]
        if field_kind == "tags":
            return filled >= 20 and self.anywhere[name] >= 0.99 * self.cards
        return filled >= 4 and filled >= 0.8 * self.types[kind]

    def all_have(self, kind: str, name: str) -> bool:
        return self.filled[kind, name] == self.types[kind] > 0


@text_rule("stray-value", "meaning", "tags", "number")
def stray_value(text: Text) -> Iterator[Finding]:
    """Part of a field is no value of that field, and the game ignores it.

    Game: gundam-war-nexa
    Bad:  {type: UNIT, 属性: OO(青黒)}
    Good: {type: UNIT, 属性: OO}
    """
    ignored = text.cards.pack.spec.fields[text.field].ignored
    for match in re.finditer(ignored, text.plain) if ignored else ():
        if not _PLACEHOLDER.fullmatch(match[0]) and not match[0].startswith("<"):
            span = Span(*match.span())
            message = tr(
                "{value} means nothing in {field}", value=text.quote(span), field=text.field
            )
            yield text.finding(span, message, hint=tr("remove it, or move it to its own field"))
