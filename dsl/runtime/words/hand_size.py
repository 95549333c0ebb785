"""Bringing a hand to a size, and numbers that several effects set at once."""

from __future__ import annotations

from ..abilities import Layer
from ..actions import action
from ..changes import change
from ..concepts import predicate
from ..context import Context
from ..declaring import choose
from ..questions import Asking
from ..things import Field, Thing
from .moving import discard
from .piles import draw


@action(can=lambda ctx, size: len(ctx.role("hand").cards) < size, changes=0)
def draw_up_to(ctx: Context, size: int) -> Asking[bool]:
    return bool((yield from draw(ctx, size - len(ctx.role("hand").cards))))


@action(can=lambda ctx, size: len(ctx.role("hand").cards) > size, changes=0)
def discard_down_to(ctx: Context, size: int) -> Asking[bool]:
    hand: list[Thing] = list(ctx.role("hand").cards)
    over = len(hand) - max(size, 0)
    return bool((yield from discard(ctx, (yield from choose(ctx, hand, over, over)))))


@change(Layer.SET)
def set_to_highest(ctx: Context, thing: Thing, field: Field, to: int) -> None:
    """Of several such effects on one number, the highest applies."""
    view, mark = ctx.state.derived.edit(thing), f"highest {field}"
    view.numbers[field] = view.marks[mark] = max(to, view.marks.get(mark, to))


@predicate()
def keyword_is_bare(ctx: Context) -> bool:
    """The keyword whose clause this is was printed with no argument."""
    return bool(ctx.text and ctx.text.keyword and not ctx.text.keyword.arguments)
