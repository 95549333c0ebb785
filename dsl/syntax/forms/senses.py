"""Forms that only steer linking: they tell one sense of a word from another."""

from __future__ import annotations

from typing import Any

from cardlang.structs import replace

from .. import nodes
from ..nodes import Term
from .terms import form


@form
def provided(meaning: Any, *words: Term) -> Any:
    """The meaning, if its verb has these arguments too. They only say which sense is meant."""
    return meaning


@form
def sorted_as(term: Term, sort: str) -> Term:
    """Under a sort that only rows name, for the row that is to take it."""
    return replace(term, sort=sort)


@form
def just(sort: str) -> Term:
    """A word that means nothing by itself, and that another's row asks for."""
    return nodes.Literal(sort, sort=sort)


@form
def same(term: Term, wanted: Term | str) -> Term | None:
    is_it = term == wanted or (isinstance(term, nodes.Literal) and term.value == wanted)
    return term if is_it else None


@form
def called(term: Term, concept: str) -> Term | None:
    return term if isinstance(term, nodes.Apply) and term.concept == concept else None


@form
def referred(term: Term) -> Term | None:
    """Only 「その…」."""
    return term if isinstance(term, nodes.Ref) else None


@form
def one_sided(bound: Term, end: str) -> Term | None:
    """「3枚まで」 has only a `most`, and 「3枚以上」 only a `least`."""
    ends = [role for role, _ in bound.args] if isinstance(bound, nodes.Apply) else []
    return bound if ends == [end] else None


@form
def lying_in(cards: Term, zone: str) -> Term | None:
    """Only if all that narrows them is that they are in this zone."""
    (test, *others) = getattr(cards, "where", None) or [None]
    place = test.get("place") if isinstance(test, nodes.Holds) and not others else None
    name = place.get("name") if isinstance(place, nodes.Apply) and len(place.args) == 1 else None
    return cards if name and same(name, zone) and not getattr(cards, "quantity", None) else None


@form
def variable(term: Term) -> Term | None:
    return term if isinstance(term, nodes.Variable) else None


@form
def whose_turn(period: Term) -> Term | None:
    """Only a period that says whose it is."""
    return period if isinstance(period, nodes.Apply) and period.get("whose") else None


@form
def of_type(cards: Term, kind: str) -> Term | None:
    """Only cards whose noun names this type."""
    named = (each for test in getattr(cards, "kind", ()) for each in test.walk())
    return cards if nodes.Literal(kind, sort="CardType") in named else None
