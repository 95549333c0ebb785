"""Lists of terms: と, または and the comma."""

from __future__ import annotations

from dataclasses import replace

from .. import nodes
from ..forms.terms import ONE
from ..nodes import Condition, Select, Term
from ..signatures import is_a, is_thing, signatures

_QUOTED_SORTS = ("Keyword", "Tag", "Name", "NamePart")
"""Only quoted words are listed with nothing between them."""
_UNLISTED_SORTS = ("int", "Delta", "Duration", "Field")
_LISTED_WITH = (("Field", "and"), ("Delta", "or"))


def join_list(joiner: str, first: Term, second: Term, adjacent: bool) -> Term | None:
    things = is_thing(first.sort)
    if first.sort == "Player" and first == second:
        return None
    if isinstance(first, Select) and first.quantity and isinstance(second, nodes.Ref):
        if second.like is None or getattr(second.like, "kind", None) == first.kind:
            return None  # In 「A1体とそれに…」, それ is A, and no other item.
    if things or is_thing(second.sort):
        mixed = {_family(first), _family(second)} <= {"Card", "Place", "Player", "Squad", "Thing"}
        if (adjacent and not (_is_name(first) and _is_name(second))) or (
            first.sort != second.sort
            and not (mixed and (joiner != "list" or _family(first) == "Place"))
        ):
            return None
    elif first.sort == second.sort and (first.sort, joiner) in _LISTED_WITH:
        pass
    elif not all(_is_listable(term, adjacent) for term in (first, second)) or (
        _is_unclear(joiner, first, second) and not adjacent
    ):
        return None
    if (
        isinstance(first, Select)
        and isinstance(second, Select)
        and not second.quantity
        and first.sort == second.sort
    ):
        is_counted = first.quantity and not first.quantity.every
        if joiner == "or" and _is_one(first) and _is_another_kind(second, first):
            return _merge(first, second, joiner)
        is_whole = _is_ones_own(second, first) or any(map(_is_about_another, second.where))
        if is_counted and not (joiner == "and" and is_whole):
            return None  # The second item's own count is still to come.
        if first.source == second.source and not is_counted:
            return _merge(first, second, joiner)
    grows = isinstance(first, nodes.Listing) and first.joiner in ("list", joiner)
    items = first.items if isinstance(first, nodes.Listing) and grows else (first,)
    sort = first.sort if first.sort == second.sort else "Thing" if things else "Quality"
    return nodes.Listing(joiner, (*items, second), sort=sort)


def _is_unclear(joiner: str, first: Term, second: Term) -> bool:
    """In 「A、またはB、C」, C may go with B or with either."""
    before, after = (getattr(each, "joiner", None) for each in (first, second))
    return (before, joiner) == ("or", "list") or (joiner, after) == ("or", "list")


def _is_name(term: Term) -> bool:
    """「A」「B」 lists cards by their names."""
    if not isinstance(term, Select) or term.where or term.quantity:
        return False
    tests = (node for each in term.kind for node in each.walk() if isinstance(node, nodes.Holds))
    return {each.concept for each in tests} == {"is_named"}


def _family(term: Term) -> str:
    return "Place" if is_a(term.sort, "Place") and term.sort != "End" else term.sort


def _is_listable(term: Term, adjacent: bool) -> bool:
    if isinstance(term, nodes.Listing):
        return _is_listable(term.items[-1], adjacent)
    return term.sort in _QUOTED_SORTS if adjacent else term.sort not in _UNLISTED_SORTS


def _is_side(condition: Condition) -> bool:
    return isinstance(condition, nodes.Holds) and bool(
        signatures()[condition.concept].trait("side_test")
    )


def _is_one(cards: Select) -> bool:
    return bool(cards.quantity and cards.quantity.least == cards.quantity.most == ONE)


def _is_another_kind(cards: Select, other: Select) -> bool:
    """「敵のミニオン1体か敵のヒーロー」: each says whose, and one of either is picked."""
    is_told = all(any(map(_is_side, each.where)) for each in (cards, other))
    return is_told and cards.kind != other.kind and cards.source == other.source


def _is_about_another(condition: Condition) -> bool:
    """「それに隣接する」 says which cards, and so they need no count."""
    if not isinstance(condition, nodes.Holds) or not condition.args[1:]:
        return False
    identifies = signatures()[condition.concept].trait("identifies")
    return bool(identifies) and isinstance(condition.args[1][1], nodes.Ref)


def _is_ones_own(cards: Select, other: Select) -> bool:
    """「ミニオン1体と自分のヒーロー」: the second says whose, and may need no count."""
    return cards.kind != other.kind and not other.where and any(map(_is_side, cards.where))


def _merge(first: Select, second: Select, joiner: str) -> Select:
    """「ユニットまたはキャラ」 is one selection. The first item's modifiers cover a bare second."""
    named = any(isinstance(c, nodes.Holds) and c.concept == "is_named" for c in second.kind)
    bare = all(map(_is_side, second.where)) and not (named and second.where)
    shared = tuple(c for c in first.where if bare and not (second.where and _is_side(c)))
    options = [
        (*first.kind, *(c for c in first.where if c not in shared)),
        (*second.kind, *second.where),
    ]
    either = tuple(each[0] if len(each) == 1 else nodes.AllOf(each) for each in options)
    if joiner != "and":
        return replace(first, kind=(nodes.AnyOf(either),), where=shared)
    flat = (
        c for each in either for c in (each.conditions if isinstance(each, nodes.AnyOf) else [each])
    )
    return replace(first, kind=(nodes.EachOf(tuple(flat)),), where=shared)
