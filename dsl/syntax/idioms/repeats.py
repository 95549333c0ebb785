"""「”…”内の効果をもう一度適用する」 does the marked steps once more, or else the only one."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from cardlang.diagnostics.diagnostic import Fault, Span
from cardlang.diagnostics.messages import tr
from cardlang.structs import branches, replace, struct

from .. import nodes
from ..cases import Otherwise
from .rewriting import rewrite

_MARKED = re.compile(r'[”“"][^”“" ]+[”"]')


@struct
class Again(nodes.Effect):
    """Until it is given the steps that it repeats."""

    is_marked: bool = True


@struct
class Afresh(nodes.Scope):
    """Steps that are done already, with picks of their own."""


def with_repeats(ability: nodes.Ability, text: str) -> nodes.Ability:
    asked = [each for each in ability.walk() if isinstance(each, Again)]
    if not asked:
        return ability
    marked = list(_MARKED.finditer(text, max(ability.span.start - 1, 0), asked[0].span.start))
    steps = tuple(_within(ability.effects, Span(*marked[0].span()))) if len(marked) == 1 else ()
    if (
        not asked[0].is_marked
        and len(ability.effects) == 2
        and asked[0] in ability.effects[1].walk()
    ):
        steps = ability.effects[:1]
    if not steps or len(asked) > 1:
        raise Fault("unbound", asked[0].span, tr("nothing earlier is marked to be done again"))
    again = Afresh(body=rewrite(steps, _less_otherwise), span=asked[0].span)
    return rewrite(ability, lambda each: again if isinstance(each, Again) else each)


def _within(item: object, span: Span) -> Iterator[nodes.Effect]:
    if isinstance(item, nodes.Effect) and span.start <= item.span.start < span.end:
        yield item
    elif isinstance(item, nodes.Effect):
        yield from _within(tuple(part for _, part in branches(item)), span)
    elif type(item) is tuple:
        for each in item:
            yield from _within(each, span)


def _less_otherwise(item: Any) -> Any:
    """The sentence that asks for the repeat may be the other case of the last one."""
    if isinstance(item, nodes.If) and isinstance(item.body[-1], Otherwise):
        return replace(item, body=item.body[:-1])
    return item
