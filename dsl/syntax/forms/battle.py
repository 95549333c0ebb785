"""Forms for battle: descriptions of damage taken apart, and duties."""

from __future__ import annotations

from dataclasses import replace

from .. import nodes
from ..idioms.rewriting import make
from ..nodes import Term
from ..signatures import signatures
from .terms import ONE, form, type_named


@form
def striker_of(flow: Term) -> Term | None:
    """The squad in 「…の部隊が与える戦闘ダメージ」, if that is all that it says."""
    if not isinstance(flow, nodes.Apply) or flow.get("to"):
        return None
    damage, source = flow.get("damage"), flow.get("source")
    kind = damage.get("kind") if isinstance(damage, nodes.Apply) else None
    battle = isinstance(kind, nodes.Literal) and kind.value == "battle"
    return source if battle and source and source.sort == "Squad" else None


@form
def role_of(term: Term, role: str, sort: str | None = None) -> Term | None:
    """One argument of a value, if it is of that sort: the 5 of 「ポイント5」."""
    part = term.get(role) if isinstance(term, nodes.Apply) else None
    return part if part is not None and sort in (None, part.sort) else None


@form
def keyword_named(keyword: Term, name: str) -> Term | None:
    return keyword if isinstance(keyword, nodes.KeywordUse) and keyword.name == name else None


def as_duty(effects: nodes.Effects) -> nodes.Change | None:
    """「可能な限り」 makes a duty of something that only the game's procedure can do."""
    done = effects[0] if len(effects) == 1 else None
    duty = signatures()[done.concept].trait("duty") if isinstance(done, nodes.Do) else None
    if not duty or not isinstance(done, nodes.Do):
        return None
    if not dict(done.args).keys() <= signatures()[duty].roles.keys():
        return None
    (role, subject), *rest = done.args
    if subject.sort == "Squad":
        return None
    if isinstance(subject, nodes.Select) and subject.quantity == nodes.Quantity(ONE, None):
        own = make("belongs_to", subject, thing=nodes.It(), player=make("oneself", subject))
        if set(subject.where) - {own} or not type_named(replace(subject, where=(), quantity=None)):
            return None
        subject = nodes.Apply("oneself", sort="Player", span=subject.span)  # 「1枚以上を」
    return nodes.Change(duty, ((role, subject), *rest), span=done.span)


@form
def unsaid() -> None:
    """As a default, it keeps an argument from being supplied by the topic."""
