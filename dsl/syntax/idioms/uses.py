"""「そのテキスト」 after 「テキストのプレイ」 is the one line that was played."""

from __future__ import annotations

from typing import Any

from .. import nodes
from .rewriting import is_call, make, rewrite

ABOUT = ("negate_use",)


def reshape(ability: nodes.Ability) -> nodes.Ability:
    negated = min(each.span.end for each in ability.walk() if is_call(each, "negate_use"))

    def change(item: Any) -> Any:
        if not is_call(item, "is_text_of") or item.span.start < negated:
            return item
        (_, text), (_, card) = item.args
        if not isinstance(card, nodes.Ref) or card.like:
            return item
        used = nodes.Ref(sort="Pending", span=card.span)
        return make("was_used_for", item, text=text, pending=used)

    return rewrite(ability, change)
