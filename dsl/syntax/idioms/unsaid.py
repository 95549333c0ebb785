"""What a word leaves to be understood: the usual zone, and what 「他の」 is other than."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any

from cardlang.diagnostics.diagnostic import Fault
from cardlang.diagnostics.messages import tr
from cardlang.structs import replace, struct

from .. import nodes
from ..forms.terms import again, cards_of, form, ones_own, restrict
from ..nodes import Term
from .rewriting import is_call, make, rewrite

if TYPE_CHECKING:
    from ..passage import Passage


@struct
class Usual(Term):
    """The zone with a role, such as `deck`; or `back`, where the cards that were seen lay."""

    role: str
    own: bool = False


@struct
class Contrasted(Term):
    """What 「其他」 sets apart: an earlier pick of the same kind, or else this card."""


@struct
class Implied(Term):
    """What 「同じ部隊」 is the same as: this card, if the text has named no other."""


def place_test(cards: Term) -> nodes.Holds | None:
    tests = (each for each in getattr(cards, "where", ()) if isinstance(each, nodes.Holds))
    return next((each for each in tests if each.concept in ("is_in", "is_one_of")), None)


@form
def sought(term: Term) -> Term | None:
    """What is searched for is in the deck, unless the text says where."""
    if not isinstance(term, nodes.Select):
        return None
    deck = cards_of(Usual("deck", sort="Place", span=term.span))
    return term if place_test(term) else restrict(term, deck.where[0])


@form
def ones(term: Term, role: str) -> Term | None:
    """Cards that name no place are in this zone of whoever acts."""
    if not isinstance(term, nodes.Select) or place_test(term):
        return term if isinstance(term, nodes.Select) else None
    if _sides(term):
        return None
    return restrict(term, cards_of(Usual(role, True, sort="Place", span=term.span)).where[0])


def fill_in(ability: nodes.Ability, passage: Passage) -> nodes.Ability:
    present = set(map(type, ability.walk()))
    for kind, change in ((Usual, _usual_place), (Contrasted, _contrasted), (Implied, _implied)):
        if kind in present:
            ability = rewrite(ability, partial(change, ability, passage))
    return ability


def role_zone(role: str, at: nodes.Node, passage: Passage) -> nodes.Term:
    name = passage.lexicon.tables["grammar"]["zone_roles"].get(role)
    if name is None:
        message = tr("{text} cannot be used here", text=passage.quote(at.span))
        raise Fault("unsupported", at.span, message)
    made: nodes.Term = make("zone", at, name=nodes.Literal(name, sort="ZoneName", span=at.span))
    return made


def _usual_place(ability: nodes.Ability, passage: Passage, item: Any) -> Any:
    if not isinstance(item, Usual):
        return item
    if item.role != "back":
        zone = role_zone(item.role, item, passage)
        return ones_own(zone) if item.own else zone
    seen = (each for each in ability.walk() if is_call(each, "look_at", "reveal"))
    ends = [n for each in seen for n in each.walk() if is_call(n, "end_of")]
    if len(ends) != 1:
        message = tr("nothing earlier is what {text} refers to", text=passage.quote(item.span))
        raise Fault("unbound", item.span, message)
    return ends[0]


def _implied(ability: nodes.Ability, passage: Passage, item: Any) -> Any:
    if not isinstance(item, Implied):
        return item
    earlier = (e for e in ability.walk() if 0 < e.span.end <= item.span.start)
    if any(isinstance(e, nodes.Select | nodes.Ref) and e.sort == "Card" for e in earlier):
        message = tr("say which card {verb} is about", verb=passage.quote(item.span))
        raise Fault("ambiguous", item.span, message)
    return passage.itself(item.span)


def _contrasted(ability: nodes.Ability, passage: Passage, item: Any) -> Any:
    if not (isinstance(item, nodes.Select) and Contrasted(sort="Card") in item.walk()):
        return item
    events = (each for each in ability.walk() if isinstance(each, nodes.When))
    roles = [term for each in events for event in each.events for _, term in event.args]
    picks = [
        each
        for each in ability.walk()
        if isinstance(each, nodes.Select) and each.span.end <= item.span.start
        if each in roles or (each.quantity and not each.quantity.every and not place_test(each))
        if each.sort == "Card" and (kinds_of(each) & kinds_of(item) or not item.kind)
        if not (_sides(each) and _sides(item) and _sides(each) != _sides(item))
    ]
    parts = (each for each in ability.walk() if each.span.end <= item.span.start)
    for part in (
        e for e in parts if isinstance(e, nodes.Select) and e.quantity and len(picks) == 1
    ):
        if (test := place_test(part)) and test.concept == "is_one_of":
            # After 「其中1个」, the other is the other of those.
            them = replace(test, args=(test.args[0], (test.args[1][0], again(picks[0]))))
            item, picks = restrict(item, them), [part]
            break
    if len(picks) > 1:
        hint = tr("say which card it is other than, with 以外")
        raise Fault("ambiguous", item.span, tr("this sentence has two readings"), hint)
    other = again(picks[0]) if picks else passage.itself(item.span)
    return rewrite(item, lambda each: other if isinstance(each, Contrasted) else each)


def kinds_of(cards: nodes.Select) -> set[nodes.Node]:
    return {each for test in cards.kind for each in test.walk() if isinstance(each, nodes.Holds)}


def _sides(cards: nodes.Select) -> list[nodes.Condition]:
    return [each for each in cards.where if is_call(each, "belongs_to")]
