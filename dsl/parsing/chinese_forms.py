"""Ways of reshaping terms that Chinese rows call by name, beside those in `forms`."""

from __future__ import annotations

from dataclasses import replace

from .. import nodes
from ..nodes import Term
from .forms import as_selection, cards_of, form, restrict


@form
def until(moment: Term) -> nodes.Effect:
    """Only the end of the present turn, or of a part of it, is sure to come within this turn."""
    period = moment.get("period") if isinstance(moment, nodes.Apply) else None
    given = [*getattr(moment, "args", ()), *getattr(period, "args", ())]
    later = any(
        role == "whose" or getattr(term, "value", None) in ("start", "round", "game")
        for role, term in given
    )
    turns = (("turns", nodes.Literal(None, sort="int")),) if later else ()
    duration = nodes.Apply("Duration", (("until", moment), *turns), sort="Duration")
    return nodes.Lasting(replace(duration, span=moment.span))


@form
def quoted_words(listed: nodes.Literal) -> Term:
    """「制导」，「抛射」 as plain words, parted by spaces."""
    words = (part.partition("」")[0] for part in listed.value.split("「")[1:])
    return replace(listed, value=" ".join(words))


@form
def having(term: Term, role: str) -> Term | None:
    """Only a value that is written with this part."""
    return term if isinstance(term, nodes.Apply) and term.get(role) is not None else None


@form
def owned(term: Term, player: Term) -> Term:
    """「你有3张手牌」, 「对手没有单位」: the player's zone, or else the player's cards."""
    cards = cards_of(term) if term.sort == "Place" else as_selection(term)
    for test in cards.where:
        place = test.get("place") if isinstance(test, nodes.Holds) else None
        if isinstance(place, nodes.Apply) and place.concept == "zone" and not place.get("whose"):
            theirs = cards_of(replace(place, args=(*place.args, ("whose", player)))).where[0]
            return replace(cards, where=tuple(theirs if c is test else c for c in cards.where))
    return restrict(cards, nodes.Holds("belongs_to", (("thing", nodes.It()), ("player", player))))


@form
def with_role(term: Term, role: str, given: Term) -> Term | None:
    """「等同于其攻击力的伤害」: a value, with the part that it was written without."""
    if not isinstance(term, nodes.Apply) or term.get(role) is not None:
        return None
    return replace(term, args=((role, given), *term.args))
