"""Chinese that takes one of two courses: 否则, 除非 and 若…改为."""

from __future__ import annotations

from typing import Any

from cardlang.diagnostics.diagnostic import Fault
from cardlang.diagnostics.messages import tr

from .. import nodes
from ..cases import Otherwise, is_option, join_otherwise, offer_of, split, upgraded
from ..idioms.rewriting import rewrite
from ..passage import Passage
from .ambiguities import doubt


def _check_otherwise(ability: nodes.Ability) -> None:
    """In 「若A，你可以B。否则C」 either the condition or the option may have failed."""
    for node in ability.walk():
        before, other = split(node.body) if isinstance(node, nodes.If) else ((), None)
        if other and not other.declined and is_option(before):
            raise doubt(other.span, tr("write 若不如此做, or give the second case its own 若"))


def _unless_done(item: Any, passage: Passage) -> Any:
    """「除非对手丢弃1张手牌」 offers that player the choice."""
    test = item.condition if isinstance(item, nodes.If) else None
    if not (isinstance(test, nodes.Not) and isinstance(test.condition, nodes.Happened)):
        return item
    event, text = test.condition.event, passage.text
    opening = text.rfind("除非", 0, event.span.start)
    clause = text[opening : event.span.end]
    if opening < 0 or any(mark in clause for mark in (*",。;过了已", "回合")):
        return item
    actor = event.get("actor")
    if actor is None:
        raise Fault("unsupported", event.span, tr("this does not say since when"), tr("add 本回合"))
    if isinstance(actor, nodes.Select):
        raise doubt(event.span, tr("name one player"))
    return nodes.IfDone((offer_of(event),), (), item.body, span=item.span)


def join_cases(ability: nodes.Ability, passage: Passage) -> nodes.Ability:
    text = passage.text[ability.span.start : ability.span.end]
    if "除非" in text:
        ability = rewrite(ability, lambda item: _unless_done(item, passage))
    if "改为" in text:
        ability = rewrite(ability, upgraded)
    if any(isinstance(each, Otherwise) for each in ability.walk()):
        _check_otherwise(ability)
        ability = join_otherwise(ability)
    return ability
