"""What can be told of a phrase by itself."""

from __future__ import annotations

from itertools import repeat
from typing import Any, TypeGuard

from cardlang.structs import own_parts
from cardlang.syntax import nodes
from cardlang.syntax.forms.terms import ONE
from cardlang.syntax.signatures import SORTS, signatures

from .context import Context


def has_trait(node: object, trait: str) -> Any:
    node = node.condition if isinstance(node, nodes.Was) and trait == "identifies" else node
    return isinstance(node, nodes.Call) and signatures()[node.concept].trait(trait)


def subject_of(node: nodes.Call) -> nodes.Term | None:
    return unmarked(node.args[0][1]) if node.args else None


def unmarked(term: nodes.Term) -> nodes.Term:
    return unmarked(term.term) if isinstance(term, nodes.Same) else term


def unquoted(item: object) -> list[nodes.Node]:
    """Every node within, less the text that is quoted or follows a keyword."""
    return own_parts(item, nodes.Node)


def holds_any(item: object, *kinds: type) -> bool:
    return any(map(isinstance, unquoted(item), repeat(kinds)))


def is_counted(term: object) -> TypeGuard[nodes.Select]:
    return isinstance(term, nodes.Select) and bool(term.quantity and not term.quantity.every)


def is_counted_one(term: object) -> bool:
    return isinstance(term, nodes.Select) and bool(term.quantity and term.quantity.most == ONE)


def is_plural(term: nodes.Term) -> bool:
    """By its count. 「主角色」 is all of those in a cell that holds one."""
    if not isinstance(term, nodes.Select) or not term.quantity or is_counted_one(term):
        return False
    cells = (each for each in term.kind if has_trait(each, "singular"))
    return all(holds_any(each, nodes.Select) for each in cells)


def is_open(phrase: nodes.Select) -> bool:
    """Whether it names no source of its own, and so looks in play unless told where to look."""
    return bool(has_trait(phrase.source, "default_scope"))


def is_place_test(test: object) -> TypeGuard[nodes.Holds]:
    is_scope = isinstance(test, nodes.Holds) and has_trait(test, "scope")
    return bool(is_scope and isinstance(test, nodes.Holds) and type(test.args[0][1]) is nodes.It)


def location(phrase: nodes.Select) -> nodes.Holds | None:
    """The modifier that says where to look."""
    return next(filter(is_place_test, phrase.where), None) if is_open(phrase) else None


def is_ordered(phrase: nodes.Select) -> bool:
    where = location(phrase)
    return bool(where and getattr(SORTS.get(where.args[1][1].sort), "ordered", False))


def is_unseen(phrase: nodes.Term, context: Context) -> bool:
    """Whether it picks from cards that not everyone can see, or that the effect has turned up."""
    if not isinstance(phrase, nodes.Select):
        return False
    if isinstance(phrase.source, nodes.Listing):
        return any(is_unseen(each, context) for each in phrase.source.items)
    where = location(phrase)
    for node in where.walk() if where else ():
        name = node.get("name") if isinstance(node, nodes.Apply) else None
        if has_trait(node, "names_zone") and isinstance(name, nodes.Literal):
            if any(context.spec.zones[each].seen_by != "all" for each in context.zones(name.value)):
                return True
        elif has_trait(node, "unseen"):
            return True
    return False


def is_outside_play(place: nodes.Term, context: Context) -> bool:
    if isinstance(place, nodes.Listing):
        return all(is_outside_play(item, context) for item in place.items)
    name = place.get("name") if isinstance(place, nodes.Apply) and place.concept == "zone" else None
    zone = context.spec.zones.get(name.value) if isinstance(name, nodes.Literal) else None
    return zone is not None and not zone.in_play


def sides(term: nodes.Term | None) -> list[nodes.Condition]:
    return [each for each in getattr(term, "where", ()) if has_trait(each, "side_test")]


def types_of(term: nodes.Term | None) -> set[str]:
    """The card types that a term's head noun names."""
    if isinstance(term, nodes.Same | nodes.Ref):
        return types_of(term.term if isinstance(term, nodes.Same) else term.like)
    if isinstance(term, nodes.Listing):
        return set().union(*map(types_of, term.items))
    if not isinstance(term, nodes.Select):
        return set()
    tests = (n for each in term.kind for n in each.walk() if isinstance(n, nodes.Holds))
    kinds = (each.get("kind") for each in tests if has_trait(each, "type_test"))
    return {each.value for each in kinds if isinstance(each, nodes.Literal)} or types_of(
        term.source
    )


def is_sole(term: nodes.Term, context: Context) -> bool:
    """「自分のリーダー」: it says whose, and that player has at most one."""
    kinds = [context.spec.types.get(each) for each in types_of(term)]
    return bool(kinds and sides(term)) and all(each and each.one_each for each in kinds)
