"""Forms for counts that are worked out from other things, and for sizes of damage."""

from __future__ import annotations

from itertools import product
from typing import Any

from cardlang.structs import replace

from .. import nodes
from ..idioms.rewriting import make
from ..nodes import Quantity, Select, Term
from ..signatures import is_a, is_thing
from .terms import ONE, cards_of, each, form, quantify, restrict

MOST_SHARED = 5
_LOCATES = ("is_in", "is_one_of")


def _number(concept: str, at: Term, **args: Term) -> Term:
    return nodes.Apply(concept, tuple(args.items()), sort="int", span=at.span)


@form
def in_lots(term: Term) -> Term | None:
    """「カード3枚につき」 counts them in threes."""
    quantity = term.quantity if isinstance(term, Select) else None
    if not (isinstance(term, Select) and quantity and quantity.least and not quantity.picked):
        return None
    if quantity.least != quantity.most or quantity.least == ONE:
        return None
    number = _number("count", term, things=replace(term, quantity=None))
    return _number("bundles_of", term, number=number, size=quantity.least)


@form
def down_to(term: Term, surplus: Term) -> Term | None:
    """「手札が3枚になるように、手札を」: all but three of them, as their player chooses."""
    held = surplus.get("one") if isinstance(surplus, nodes.Apply) else None
    if not (isinstance(held, nodes.Apply) and held.get("things") == term):
        return None
    count = replace(surplus, sort="int")
    return quantify(cards_of(term) if is_a(term.sort, "Place") else term, Quantity(count, count))


@form
def uncounted(term: Term) -> Term | None:
    """In 「ユニット1枚を対象としたコマンド」 any one unit will do."""
    if not isinstance(term, Select) or not term.quantity:
        return term
    return each(term)


@form
def unmeasured(damage: Term) -> Term | None:
    """Damage of a kind, whatever its amount."""
    plain = isinstance(damage, nodes.Apply) and damage.concept == "Damage"
    return (
        damage if isinstance(damage, nodes.Apply) and plain and not damage.get("amount") else None
    )


@form
def sized(damage: Term, bound: Term) -> Term | None:
    """「3以下のダメージ」."""
    if not (isinstance(damage, nodes.Apply) and unmeasured(damage)):
        return None
    return nodes.Apply("SizedDamage", (*damage.args, ("bound", bound)), sort="Damage")


@form
def found_in(cards: Term, place: Term) -> Term | None:
    """「ユニット1枚を、ジャンクヤードから」 is 「ジャンクヤードにあるユニット1枚を」."""
    anywhere = isinstance(cards, Select) and cards.source == cards_of(place).source
    tests = cards.where if isinstance(cards, Select) else ()
    if not anywhere or any(getattr(test, "concept", "") in _LOCATES for test in tests):
        return None
    return restrict(cards, cards_of(place).where[0])


@form
def of_two(pair: Term, index: int) -> Term | None:
    """One side of 「A和B的数量之差」."""
    pair = pair.term if isinstance(pair, nodes.Same) else pair
    items = pair.items if isinstance(pair, nodes.Listing) and pair.joiner == "and" else ()
    return items[index] if len(items) == 2 and is_thing(pair.sort) else None


@form
def turned_for(cards: Term, cost: Term) -> Term:
    """In 「この効果のコストで…をロールした」 the test of the cards already names the cost."""
    return cards


@form
def so_many(coins: Term, count: Term) -> Term | None:
    """「…と同じ個数のコイン」."""
    if not isinstance(coins, nodes.Apply) or coins.get("count"):
        return None
    return replace(coins, args=(*coins.args, ("count", count)))


@form
def others_of_its_type(cards: Term) -> Term | None:
    """「Aを持つキャラクターしか」 rules out the other characters."""
    if not isinstance(cards, Select) or cards.quantity or not (cards.kind and cards.where):
        return None
    fits = cards.where[0] if len(cards.where) == 1 else nodes.AllOf(cards.where, span=cards.span)
    return replace(cards, where=(nodes.Not(fits, span=cards.span),))


def pooled(things: Term, quantity: Quantity) -> Term | None:
    """So many cards, from all of a list: 「手札と自軍カードを合計4枚」."""
    if not isinstance(things, nodes.Listing):
        return None
    items = [cards_of(each) if is_a(each.sort, "Place") else each for each in things.items]
    inside = [node for each in items for node in each.walk() if isinstance(node, Term)]
    if any(each.sort == "End" or getattr(each, "quantity", None) for each in inside):
        return None
    if not all(isinstance(each, Select) and each.sort == "Card" for each in items):
        return None
    source = nodes.Listing("list", tuple(items), sort="Card", span=things.span)
    return Select(source, quantity=quantity, sort="Card", span=things.span)


@form
def some(things: Term) -> Term | None:
    """What something is shared among is as many as its player likes, unless the text says."""
    is_open = isinstance(things, Select) and not things.quantity and things.kind
    return quantify(things, Quantity(ONE)) if is_open else things


@form
def shared_out(total: Term) -> Term | None:
    """Each way to share a small bonus among three stats."""
    if not (isinstance(total, nodes.Literal) and 0 < total.value <= MOST_SHARED):
        return None
    shares = product(range(total.value, -1, -1), repeat=3)
    ways = (each for each in shares if sum(each) == total.value)
    roles = ("first", "second", "third")
    made = (
        make("Stats", total, **{r: replace(total, value=n, sort="int") for r, n in zip(roles, way)})  # noqa: B905
        for way in ways
    )
    return nodes.Listing("or", tuple(made), sort="Stats")


@form
def some_points(amount: Term, points: Term) -> Term:
    """「2点生命」, waiting for its verb."""
    return nodes.Same(nodes.Listing("and", (amount, points), sort="int"), sort="SomePoints")


@form
def points_part(term: Any, index: int) -> Term:
    part: Term = term.term.items[index]
    return part
