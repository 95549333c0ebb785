"""Ways of reshaping terms. Lexicon rows call them by name; one returns None to refuse."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeGuard, TypeVar

from cardlang.structs import replace

from .. import nodes
from ..nodes import Condition, Quantity, Select, Term
from ..signatures import is_a, is_thing, signatures

F = TypeVar("F", bound=Callable[..., Any])
ONE = nodes.Literal(1, sort="int")
_ANY_AT_RANDOM = Quantity(picked="random")


def form(function: F) -> F:
    """Let rows call it by name."""
    vars(function)["is_form"] = True
    return function


def is_definite(term: Term) -> bool:
    if isinstance(term, nodes.Apply):
        return bool(signatures()[term.concept].trait("definite"))
    return isinstance(term, nodes.Ref | nodes.Picked)


def is_every(term: object) -> TypeGuard[Select]:
    return isinstance(term, Select) and bool(term.quantity and term.quantity.every)


def as_selection(term: Term) -> Select:
    return term if isinstance(term, Select) else Select(term, sort=term.sort, span=term.span)


@form
def select(source: Term, *kind: Condition) -> Term:
    return Select(source, kind, sort=source.sort)


@form
def restrict(term: Term, condition: Condition) -> Term:
    if isinstance(term, nodes.Listing) and all(isinstance(item, Select) for item in term.items):
        return replace(term, items=tuple(restrict(item, condition) for item in term.items))
    selection = as_selection(term)
    return replace(selection, where=(*selection.where, condition))


@form
def quantify(term: Term, quantity: Quantity) -> Term | None:
    if isinstance(term, nodes.Listing) and isinstance(term.items[-1], Select):
        last = quantify(term.items[-1], quantity)
        return last and replace(term, items=(*term.items[:-1], last))
    if isinstance(term, nodes.Ref) and quantity.every and is_thing(term.sort):
        return replace(term, every=True)
    if not is_thing(term.sort) or is_definite(term):
        return None
    if isinstance(term, nodes.Apply) and term.concept == "zone" and not term.get("whose"):
        term = replace(term, args=(*term.args, ("whose", nodes.Apply("Anyone", sort="Anyone"))))
    if quantity.every and term.sort == "Player":
        quantity = replace(quantity, apiece=True)
    selection = as_selection(term)
    if selection.quantity == _ANY_AT_RANDOM and not quantity.every:
        return replace(selection, quantity=replace(quantity, picked="random"))
    return None if selection.quantity else replace(selection, quantity=quantity)


@form
def cards_of(place: Term) -> Select:
    """「手札1枚」 is 「手札にあるカード1枚」."""
    names = (
        ("is_in", "card", "place")
        if is_a(place.sort, "Place")
        else ("is_one_of", "thing", "things")
    )
    inside = nodes.Holds(names[0], ((names[1], nodes.It()), (names[2], place)), span=place.span)
    source = nodes.Apply("in_play", sort="Card", span=place.span)
    return Select(source, where=(inside,), sort="Card", span=place.span)


@form
def picked(term: Term, how: str) -> Term | None:
    """「選んで」, 「無作為に」. Choosing at random is still random."""
    if isinstance(term, nodes.Listing):
        *others, last = term.items
        places = [each for each in others if isinstance(each, nodes.Apply) and term.joiner == "or"]
        made = (each if each in places else picked(each, how) for each in others)
        items = tuple(filter(None, (*made, picked(last, how))))
        return replace(term, items=items) if len(items) == len(term.items) else None
    if not isinstance(term, Select) or not term.quantity or term.quantity.every:
        return None
    how = "random" if term.quantity.picked == "random" else how
    return replace(term, quantity=replace(term.quantity, picked=how))


@form
def at_random(term: Term) -> Term | None:
    """「ランダムな」 comes before its noun, and the count after."""
    return picked(term, "random") or quantify(term, _ANY_AT_RANDOM)


@form
def each(term: Term) -> Term | None:
    """「ユニット1枚につき」 counts units: the 1枚 is the unit of counting."""
    if isinstance(term, Select) and term.quantity == Quantity(ONE, ONE):
        return replace(term, quantity=None)
    return None


@form
def that(term: Term) -> Term | None:
    return None if is_definite(term) else nodes.Ref(term, sort=term.sort)


@form
def this_one(term: Term) -> Term | None:
    return None if is_definite(term) else nodes.Ref(term, near=True, sort=term.sort)


@form
def those(term: Term) -> Term | None:
    return None if is_definite(term) else nodes.Ref(term, plural=True, sort=term.sort)


@form
def ones_own(place: Term) -> Term:
    """「手札に加える」 and 「加入手牌」 are about the hand of whoever does it."""
    if not isinstance(place, nodes.Apply) or place.concept != "zone" or place.get("whose"):
        return place
    player = nodes.Apply("oneself", sort="Player")
    return replace(place, args=(*place.args, ("whose", player)))


@form
def back_to(place: Term) -> Term:
    """A card goes back to the side that it came from, unless the text names another."""
    if not isinstance(place, nodes.Apply) or place.concept != "zone" or place.get("whose"):
        return place
    holder = nodes.Apply("LastHolder", sort="LastHolder", span=place.span)
    return replace(place, args=(*place.args, ("whose", holder)))


@form
def again(term: Term) -> Term:
    """A second use of a term. Only one that could involve a choice needs marking."""
    fixed = isinstance(term, nodes.Apply) and is_definite(term)
    if fixed or isinstance(term, nodes.Same | nodes.It) or not is_thing(term.sort):
        return term
    return nodes.Same(term, sort=term.sort, span=term.span)


@form
def event(call: nodes.Call) -> nodes.Pattern:
    return nodes.Pattern(call.concept, call.args, span=call.span)


@form
def every(term: Term) -> Term | None:
    return quantify(term, Quantity(every=True))


@form
def each_one(term: Term) -> Term | None:
    return quantify(term, Quantity(every=True, apiece=True))


@form
def both(players: Term) -> Term:
    """「双方的单位」 are those of the two together."""
    return replace(as_selection(players), quantity=Quantity(every=True))


@form
def counted(term: Term, count: Term) -> Term | None:
    return quantify(term, Quantity(count, count))


@form
def at_most(term: Term, count: Term) -> Term | None:
    return quantify(term, Quantity(None, count))


@form
def any_one(term: Term) -> Term | None:
    return counted(term, ONE)


@form
def from_an_end(term: Term) -> Term | None:
    """Only cards taken from the top or bottom of a pile."""
    places = (
        arg for c in as_selection(term).where if isinstance(c, nodes.Holds) for _, arg in c.args
    )
    return term if any(place.sort == "End" for place in places) else None


@form
def type_named(term: Term) -> Term | None:
    """The card type that a bare noun names: 「ユニットとして」."""
    if not isinstance(term, Select) or term.where or term.quantity or len(term.kind) != 1:
        return None
    test = term.kind[0]
    is_type = isinstance(test, nodes.Holds) and signatures()[test.concept].trait("type_test")
    return test.get("kind") if isinstance(test, nodes.Holds) and is_type else None


@form
def being(term: Term, kind: Term) -> Term | None:
    """「Aが、Bとして…」: A, provided that it is a B."""
    return restrict(term, kind.kind[0]) if isinstance(kind, Select) and type_named(kind) else None


@form
def card_of_type(cards: Term, kind: Term) -> Term | None:
    """「ユニットカード」."""
    is_bare = cards == Select(nodes.Apply("in_play", sort="Card"), sort="Card")
    return kind if is_bare and type_named(kind) else None


@form
def printed_in(where: Term, quality: Term) -> Term:
    """「本来の記述に「A」を持つ」."""
    return nodes.Apply("Original", (("quality", quality),), sort="Original", span=quality.span)


@form
def holder_of(number: Term, *sorts: str) -> Term | None:
    """Whose number 「ユニット1枚の格闘力」 is, if they are of one of these sorts."""
    thing = number.get("thing") if isinstance(number, nodes.Apply) else None
    fits = thing is not None and any(is_a(thing.sort, sort) for sort in sorts)
    return thing if fits and field_of(number) else None


@form
def field_of(number: Term) -> Term | None:
    read = isinstance(number, nodes.Apply) and number.concept == "number_of"
    return number.get("field") if isinstance(number, nodes.Apply) and read else None


@form
def summed(number: Term) -> Term:
    """With 合計値, 「そのユニットの格闘力」 and 「敵軍ユニットの格闘力」 may be about several."""
    if not isinstance(number, nodes.Apply) or not field_of(number):
        return number
    whole = replace(number, args=tuple((role, _all_of(term)) for role, term in number.args))
    return nodes.Apply("total", (("number", whole),), sort="int", span=number.span)


def _all_of(term: Term) -> Term:
    if isinstance(term, Select) and term.sort == "Card" and not term.quantity:
        is_bare = isinstance(term.source, nodes.Apply) and len(term.where) < 2
        return replace(term, quantity=nodes.Quantity(every=True)) if is_bare else term
    return as_selection(term) if isinstance(term, nodes.Ref) and not term.via else term


@form
def of_any_card(count: Term, cards: Term) -> Term | None:
    """The count, if the cards are named with a bare 「カード」."""
    return count if cards == Select(nodes.Apply("in_play", sort="Card"), sort="Card") else None


@form
def one_of(listing: nodes.Listing) -> Term | None:
    """「A、B、Cのいずれか1つ」."""
    return None if listing.joiner == "and" else replace(listing, joiner="or")


@form
def taken_out(term: Term) -> Term | nodes.Do:
    """「抜き出す」 only picks among cards that are being looked through. Others it sets aside."""
    if any(isinstance(node, Term) and node.sort == "Handful" for node in term.walk()):
        return term
    return nodes.Do("set_aside", (("cards", term),))


def among_those_seen(term: Term) -> Term:
    """After 「…を見て、」, cards named with no place and no side are among those looked at."""
    if isinstance(term, nodes.Listing):
        return replace(term, items=tuple(map(among_those_seen, term.items)))
    if not isinstance(term, Select) or term.source != nodes.Apply("in_play", sort="Card"):
        return term
    traits = (
        signatures()[c.concept].concept.traits for c in term.where if isinstance(c, nodes.Holds)
    )
    if any("scope" in each or "side_test" in each for each in traits):
        return term
    seen = nodes.Ref(via="look_at", sort="Card", span=term.span)
    handful = nodes.Apply("among", (("things", seen),), sort="Handful", span=term.span)
    return restrict(term, cards_of(handful).where[0])


@form
def whole(place: Term) -> Term | None:
    """A pile named bare, for all its cards."""
    counts_cards = isinstance(place, Select) and place.quantity and not place.quantity.most
    return None if counts_cards else every(cards_of(place))


@form
def narrowed(term: Term, among: Term) -> Term | None:
    """「自軍ユニット中、…のユニット」."""
    if not (isinstance(term, Select) and isinstance(among, Select)) or among.quantity:
        return None
    fresh = (each for each in (*among.kind, *among.where) if each not in term.kind)
    return replace(term, where=(*term.where, *fresh)) if term.source == among.source else None


@form
def described_as(term: Term) -> Term | None:
    """A type, with the qualities said of it, as one quality: 「Aを持つユニット」."""
    kind = isinstance(term, Select) and type_named(replace(term, where=()))
    if not isinstance(term, Select) or not kind:
        return None
    made = nodes.Apply("OfType", (("kind", kind),), sort="OfType", span=term.span)
    for test in term.where:
        quality = isinstance(test, nodes.Holds) and test.concept == "has" and test.get("quality")
        if not quality:
            return None
        made = nodes.Apply("Both", (("one", made), ("other", quality)), sort="Both", span=term.span)
    return made


@form
def of_several_kinds(cards: Term) -> Term | None:
    """「A、B、Cのいずれか」, before its count."""
    kinds = cards.kind[0] if isinstance(cards, Select) and cards.kind else None
    return cards if type(kinds) is nodes.AnyOf and not getattr(cards, "quantity", None) else None


@form
def done_to(cards: Term, via: str) -> Term | None:
    """「抽到的随从牌」: of what an earlier step was done to, those that fit."""
    if not (isinstance(cards, Select) and cards.source == nodes.Apply("in_play", sort="Card")):
        return None
    return replace(cards, source=nodes.Ref(via=via, sort="Card", span=cards.span))
