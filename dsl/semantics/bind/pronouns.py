"""What 「その…」, 「它」 and 「対象」 refer to: docs/language/references.md.

It is the nearest thing that can be reached and agrees in sort, type, side and number.
"""

from __future__ import annotations

import re

from cardlang.diagnostics.diagnostic import Fault
from cardlang.diagnostics.messages import tr
from cardlang.structs import replace
from cardlang.syntax import nodes
from cardlang.syntax.forms.terms import is_every
from cardlang.syntax.idioms.rewriting import is_call
from cardlang.syntax.signatures import is_a

from .. import meaning as m
from ..normal_forms import ONESELF, THIS, call, listing, select
from ..phrases import (
    has_trait,
    is_counted,
    is_counted_one,
    is_plural,
    is_sole,
    is_unseen,
    sides,
    types_of,
)
from .scope import Mention, Scope


def referent(ref: nodes.Ref, scope: Scope) -> m.Term:
    latest = antecedent(ref, scope)
    is_made = latest is not None and type(latest.term) is nodes.Term  # A token, just now.
    if ref.near and scope.context.own_type and not is_made and types_of(ref):
        own = Mention(nodes.Apply("this", sort="Card"), THIS)
        if _fits(own, ref, scope):
            return THIS
    if ref.near and ref.like is None and not (latest and is_counted(latest.term)):  # 「これ」
        if latest is None or is_call(latest.term, "this"):
            return THIS
        latest = replace(latest, vague=True)
    if latest is None:
        return _squad_of_the_pick(ref, scope)
    if area := _area_of_its_card(latest, ref, scope):
        return area
    if latest.vague or _is_one_of_any(latest, ref, scope) or _has_a_rival(latest, ref, scope):
        message = tr("{text} could be any of several", text=scope.text(ref))
        raise Fault("ambiguous", ref.span, message, tr("repeat its type and its side"))
    if ref.plural and not ref.via and is_counted_one(latest.term):
        picks = (each for each in _fitting(ref, scope) if is_counted(each.term))
        return listing(dict.fromkeys(map(scope.recall, picks)), ref.sort, ref.span)
    found = scope.recall(latest)
    if scope.each_player and found in scope.facts.per_player:  # Each has their own part of it.
        it = scope.candidate(found.sort)
        return select(found, [call("belongs_to", thing=it, player=ONESELF)], it, ref.span)
    return found


def _is_one_of_any(mention: Mention, ref: nodes.Ref, scope: Scope) -> bool:
    """After 「敵軍ユニットがいる場合」, それ is neither all of them nor any that was picked."""
    term = mention.term
    if ref.plural or ref.via or not mention.is_asked:
        return False
    if not (type(term) is nodes.Select and term.sort == "Card"):
        return False
    return _is_only_a_kind(term, tags=True) and not is_sole(term, scope.context)


def _has_a_rival(nearest: Mention, ref: nodes.Ref, scope: Scope) -> bool:
    """Being nearest settles nothing within one clause, or for a thing named only in passing."""
    if ref.via or ref.plural or ref.sort != "Card" or isinstance(nearest.term, nodes.Listing):
        return False
    inside, wanted = set(nearest.term.walk()), types_of(ref)
    for other in (each for each in _fitting(ref, scope) if not (each.vague or each.term in inside)):
        is_beside = other.clause == nearest.clause
        if other.value == nearest.value or (wanted and not wanted & types_of(other.term)):
            continue
        is_own = is_call(other.term, "this", "bearer")
        if is_own and not (ref.like is None and is_beside and nearest.aside and other.aside):
            continue
        if other.within is None and (is_beside or nearest.aside or nearest.clause == scope.clause):
            return True
    return False


def unbound(node: nodes.Node, scope: Scope) -> Fault:
    message = tr("nothing earlier is what {text} refers to", text=scope.text(node))
    return Fault("unbound", node.span, message)


def antecedent(ref: nodes.Ref, scope: Scope) -> Mention | None:
    earlier = _fitting(ref, scope)
    if earlier and ref.via and " " in ref.via:  # What several actions saw, the first saw most of.
        return earlier[0]
    wanted = types_of(ref)

    def rank(each: Mention) -> tuple[bool, bool]:
        """そのユニット is a card that was called a unit, before one that only might be.

        Text has a word of its own for this card, so a pronoun means another if there is one.
        """
        return not is_call(each.term, "this", "bearer"), bool(wanted & types_of(each.term))

    return max(reversed(earlier), key=rank, default=None)


def _fitting(ref: nodes.Ref, scope: Scope) -> list[Mention]:
    vias = re.split("[ |]", ref.via) if ref.via else [None]
    found = [each for each in scope.mentions if each.via in vias and _fits(each, ref, scope)]
    # 「自分のリーダー」 is as quickly said again, so a pronoun means another if there is one.
    others = [each for each in found if not is_sole(each.term, scope.context)]
    return others if any(not is_call(each.term, "this") for each in others) else found


def _fits(mention: Mention, ref: nodes.Ref, scope: Scope) -> bool:
    term, context = mention.term, scope.context
    if not is_a(term.sort, ref.sort) or (mention.by_type and not types_of(ref) & types_of(term)):
        return False
    if isinstance(term, nodes.Listing) and term.sort == "Card" and not mention.via:
        # After 「AとBを…」, その is both of them only if it could be each.
        return all(_fits(replace(mention, term=item), ref, scope) for item in term.items)
    if isinstance(ref.like, nodes.Apply) and ref.like.concept == "zone":
        zones = (e for e in term.walk() if isinstance(e, nodes.Apply) and e.concept == "zone")
        names = {each.get("name") for each in zones}
        if term.sort == "End" or (names and ref.like.get("name") not in names):
            return False
    if _cells(term) and _cells(ref.like) and _cells(term).isdisjoint(_cells(ref.like)):
        return False
    is_own = is_call(term, "this") and context.own_type
    own, types = {context.fields["type"]} if is_own else types_of(term), context.spec.types
    own |= {also for kind in own if kind in types for also in types[kind].also}
    wanted = types_of(ref)
    if wanted and (term.sort == "SetGroup" or (own and not own & wanted)):
        return False
    return not (sides(term) and sides(ref.like) and sides(term) != sides(ref.like))


def _cells(term: nodes.Term | None) -> set[object]:
    tests = (test for each in getattr(term, "kind", ()) for test in each.walk())
    return {each.args[1] for each in tests if has_trait(each, "singular")}


def is_several(holder: nodes.Term, scope: Scope, acted_on: bool = False) -> bool:
    """Whether it is several things, which the text speaks of as one.

    What was `acted_on` (廃棄したカード) is left out unless asked for: its numbers are added up.
    """
    if isinstance(holder, nodes.Select):
        if is_sole(holder, scope.context):
            return False
        is_any_card = holder.sort == "Card" and not holder.quantity and _is_only_a_kind(holder)
        return is_any_card or (holder.sort == "Player" and not is_counted_one(holder))
    latest = antecedent(holder, scope) if isinstance(holder, nodes.Ref) else None
    return bool(latest and (acted_on or not latest.via) and is_plural(latest.term))


def _is_only_a_kind(phrase: nodes.Select, tags: bool = False) -> bool:
    """「敵軍ユニット」, with nothing to say which."""
    inside = [node for each in (*phrase.kind, *phrase.where) for node in each.walk()]
    if not has_trait(phrase.source, "default_scope") or nodes.Happened in map(type, inside):
        return False
    tests = (e for e in inside if isinstance(e, nodes.Holds) and not (tags and e.concept == "has"))
    return all(has_trait(each, "type_test") or has_trait(each, "side_test") for each in tests)


def _picks(scope: Scope) -> list[Mention]:
    """The counted and 全ての phrases so far."""
    settled = set(map(id, scope.named.values()))
    counted = (each for each in scope.mentions if getattr(each.term, "quantity", None))
    return [
        e for e in counted if id(e) in settled or (e.term.sort == "Player" and is_every(e.term))
    ]


def picked(node: nodes.Picked, scope: Scope) -> m.Term:
    picks = _picks(scope)
    if isinstance(node.number, nodes.Literal):
        found = picks[node.number.value - 1 : node.number.value]
    else:
        found = [each for each in picks if is_a(each.term.sort, node.sort)]
        found = [each for each in found if not is_unseen(each.term, scope.context)] or found
    if len(found) > 1:
        message = tr("{text} could be any of several things", text=scope.text(node))
        raise Fault("ambiguous", node.span, message, tr("number it, counting from 1"))
    if not found or not is_a(found[0].term.sort, node.sort):
        raise unbound(node, scope)
    return scope.recall(found[0])


def _is_acted_since(mention: Mention, scope: Scope) -> bool:
    at = next(n for n, each in enumerate(scope.mentions) if each is mention)
    return any(each.via for each in scope.mentions[at:])


def _squad_of_the_pick(ref: nodes.Ref, scope: Scope) -> m.Term:
    """After 「ユニット1枚を」, その部隊 is that unit's, unless a step may have moved it."""
    like, picks = ref.like, _picks(scope)
    is_bare = isinstance(like, nodes.Select) and not (like.where or like.kind)
    if ref.sort == "Squad" and is_bare and len(picks) == 1 and picks[0].term.sort == "Card":
        if is_counted_one(picks[0].term) and not _is_acted_since(picks[0], scope):
            squad: m.Term = call("squad_of", span=ref.span, card=scope.recall(picks[0]))
            return squad
    raise unbound(ref, scope)


def _area_of_its_card(place: Mention, ref: nodes.Ref, scope: Scope) -> m.Term | None:
    """After 「Aが戦闘エリアにいる」, その戦闘エリア is the one of those areas that A is in."""
    term = place.term
    name = term.get("name") if isinstance(term, nodes.Apply) and term.concept == "zone" else None
    if getattr(name, "value", None) not in scope.context.spec.zone_groups:
        return None
    at = next(n for n, each in enumerate(scope.mentions) if each is place)
    described = [each for each in scope.mentions[at:] if each.term.span == place.within]
    cards = [e for e in (*scope.mentions[:at], *described) if e.term.sort == "Card" and not e.via]
    if not cards or _is_acted_since(place, scope):  # It was a destination.
        raise unbound(ref, scope)
    area: m.Term = call("place_of", span=ref.span, card=scope.recall(cards[-1]))
    for setup in scope.setups:  # It stays that area, wherever the card goes next.
        if any(each is place for each in setup.mentions):
            return setup.let(ref, area)
    return area
