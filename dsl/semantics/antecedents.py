"""Which earlier mention 「その…」 refers to, and whether that is one thing."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import combinations

from cardlang.structs import replace
from cardlang.syntax import nodes
from cardlang.syntax.idioms.rewriting import is_call
from cardlang.syntax.signatures import is_a, signatures

from .scope import Mention, Scope, types_of


def antecedent(node: nodes.Ref, scope: Scope) -> Mention | None:
    earlier = [m for m in scope.mentions if m.at <= node.span.end and _fits(m, node, scope)]
    if earlier and node.via and " " in node.via:  # What several actions saw, the first saw most of.
        return earlier[0]
    wanted = types_of(node)

    def rank(each: Mention) -> tuple[bool, bool, int]:
        """そのユニット is a card that was called a unit, before one that only might be."""
        return not _is_itself(each.term), bool(wanted & types_of(each.term)), each.at

    return max(reversed(earlier), key=rank, default=None)


def is_several(holder: nodes.Term, scope: Scope, acted_on: bool = False) -> bool:
    """Whether it is several things, which the text speaks of as one.

    What was `acted_on` (廃棄したカード) is left out unless asked for: its numbers are added up.
    """
    if isinstance(holder, nodes.Select):
        is_any_card = holder.sort == "Card" and not holder.quantity and _is_only_a_kind(holder)
        return is_any_card or (holder.sort == "Player" and not is_counted_one(holder))
    latest = antecedent(holder, scope) if isinstance(holder, nodes.Ref) else None
    named = latest.term if latest and (acted_on or not latest.via) else None
    return named is not None and is_plural(named)


def is_plural(term: nodes.Term) -> bool:
    """By its count. 「主角色」 is all of those in a cell that holds one."""
    if not isinstance(term, nodes.Select) or not term.quantity or is_counted_one(term):
        return False
    return not any(_has_trait(each, "singular") for each in term.kind)


def _is_only_a_kind(select: nodes.Select) -> bool:
    """「敵軍ユニット」, with nothing to say which."""
    inside = [node for each in (*select.kind, *select.where) for node in each.walk()]
    if not _has_trait(select.source, "default_scope") or nodes.Happened in map(type, inside):
        return False
    tests = (each for each in inside if isinstance(each, nodes.Holds))
    return all(_has_trait(each, "type_test") or _has_trait(each, "side_test") for each in tests)


def _has_trait(node: nodes.Node, trait: str) -> bool:
    return isinstance(node, nodes.Call) and bool(signatures()[node.concept].trait(trait))


def is_counted_one(select: nodes.Select) -> bool:
    return bool(select.quantity and select.quantity.most == nodes.Literal(1, sort="int"))


def _is_itself(term: nodes.Term) -> bool:
    """Text has a word of its own for these, so 「该单位」 is another if there is one."""
    return is_call(term, "this", "bearer")


def _fits(mention: Mention, ref: nodes.Ref, scope: Scope) -> bool:
    term = mention.term
    if mention.via not in (re.split("[ |]", ref.via) if ref.via else [None]) or not is_a(
        term.sort, ref.sort
    ):
        return False
    if isinstance(term, nodes.Listing) and term.sort == "Card" and not mention.via:
        # After 「AとBを…」, その is both of them only if it could be each.
        return all(_fits(replace(mention, term=item), ref, scope) for item in term.items)
    if isinstance(ref.like, nodes.Apply) and ref.like.concept == "zone":
        named = (each for each in term.walk() if isinstance(each, nodes.Apply))
        names = {each.get("name") for each in named if each.concept == "zone"}
        if term.sort == "End" or (names and ref.like.get("name") not in names):
            return False
    if not mention.via and term.span.end > ref.span.start:
        return False
    own = (
        {scope.unit.fields["type"]}
        if is_call(term, "this") and "type" in scope.unit.fields
        else types_of(term)
    )
    types = scope.unit.pack.spec.types
    own |= {also for kind in own if kind in types for also in types[kind].also}
    wanted = types_of(ref)
    if wanted and term.sort == "SetGroup":
        return False
    sides = [_sides(each) for each in (term, ref.like)]
    return not (own and wanted and not own & wanted) and not (all(sides) and sides[0] != sides[1])


def may_overlap(items: Sequence[nodes.Term]) -> bool:
    """Whether a list could name one card twice: 「このカードと、全ての自軍ユニット」."""
    pairs = combinations([each for each in items if each.sort == "Card"], 2)
    return any(not (_sides(a) and _sides(b) and _sides(a) != _sides(b)) for a, b in pairs)


def _sides(term: nodes.Term | None) -> list[nodes.Condition]:
    where = term.where if isinstance(term, nodes.Select) else ()
    return [
        c
        for c in where
        if isinstance(c, nodes.Holds) and signatures()[c.concept].trait("side_test")
    ]
