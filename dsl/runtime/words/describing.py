"""What a card is printed with, and replacing its tags."""

from __future__ import annotations

from ..abilities import Layer
from ..changes import change
from ..concepts import predicate
from ..context import Context
from ..things import Card, Field, Name


@predicate()
def is_printed_plain(ctx: Context, card: Card, field: Field) -> bool:
    """It is printed with no text, and with exactly one tag in this field."""
    printed = card.printed
    return len(printed.view.tags.get(field, ())) == 1 and not printed.lines.get("text")


@change(Layer.FORM)
def replace_tags(ctx: Context, card: Card, field: Field, tag: Name) -> None:
    ctx.state.derived.edit(card).tags[field] = frozenset([tag])
