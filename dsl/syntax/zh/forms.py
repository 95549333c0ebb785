"""Ways of reshaping terms that Chinese rows call by name, beside those in `forms`."""

from __future__ import annotations

from typing import Any

from cardlang.structs import replace, struct

from .. import nodes
from ..forms.terms import again, as_selection, cards_of, every, form, restrict, type_named
from ..idioms.rewriting import is_call, make, plain, rewrite, with_args
from ..idioms.tokens import with_description
from ..idioms.unsaid import place_test
from ..nodes import Term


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


@struct
class Requisite(nodes.Effect):
    """「才能发动」, until what stands before it is made a cost or a condition."""


def _is_from(term: Term, zone: str) -> bool:
    cards = plain(term)
    test = place_test(cards) if isinstance(cards, nodes.Select) else None
    return bool(test and nodes.Literal(zone, sort="ZoneName") in test.walk())


@form
def taken_from(term: Term, zone: str) -> Term | None:
    return term if _is_from(term, zone) else None


@form
def not_taken_from(term: Term, zone: str) -> Term | None:
    return None if _is_from(term, zone) else term


@form
def unplaced(term: Term) -> Term | None:
    return term if isinstance(term, nodes.Select) and not place_test(term) else None


@form
def of_a_type(term: Term) -> Term | None:
    """Only a noun that names a card type, with nothing else said of it."""
    is_bare = isinstance(term, nodes.Select) and term.kind and not (term.where or term.quantity)
    return term if is_bare else None


@form
def typed_card(kind: Term, card: Term) -> Term | None:
    """「生物牌」."""
    is_bare = isinstance(card, nodes.Select) and not (card.kind or card.where or card.quantity)
    return of_a_type(kind) if is_bare and is_call(card.source, "in_play") else None  # type: ignore[attr-defined]


@form
def the_opponent(term: Term) -> Term | None:
    """「每位对手」: a game has two players."""
    return term if is_call(term, "opponent") else None


@form
def all_of(term: Term) -> Term | None:
    """「将手牌全部…」."""
    return every_one(cards_of(term) if term.sort == "Place" else term)


@form
def shuffled_in(cards: Term, pile: Term) -> nodes.Effects | None:
    """Cards go to their owners' piles, so those are the piles to shuffle."""
    if not (isinstance(pile, nodes.Apply) and pile.concept == "zone"):
        return None
    whose, shuffled = pile.get("whose"), again(pile)
    if whose is None or whose.sort == "Owner":
        moved = nodes.Ref(via="move", sort="Card", span=cards.span.to(pile.span))
        owners = make("owner_of", pile, card=moved)
        shuffled = replace(pile, args=(pile.args[0], ("whose", owners)))
    at = nodes.Node(span=cards.span.to(pile.span))
    return make("move", at, card=cards, to=pile), make("shuffle", at, place=shuffled)


@form
def counterpart(mine: Term, other: Term) -> Term | None:
    """「手牌比对手多」, 「位阶低于对手的主角色」: the same zone or number, but another's."""
    mine = plain(mine) or mine
    if not isinstance(mine, nodes.Apply):
        return None
    role = {"zone": "whose", "number_of": "thing"}.get(mine.concept, "")
    holder = mine.get(role)
    if not role or other.sort != (holder.sort if holder else "Player"):
        return None
    return replace(with_args(mine, **{role: other}), span=other.span)


@form
def itself(term: Term) -> Term | None:
    return term if is_call(term, "this") else None


@form
def without(quality: Term) -> Term:
    """「非魔兽」, waiting for its noun."""
    return nodes.Same(quality, sort="Lacking")


@form
def lacked(term: nodes.Same) -> Term:
    return term.term


@form
def with_stats(cards: Term, stats: Term, name: Term | None = None) -> Term | None:
    """「1/2的单位」, 「1/2的“士兵”衍生单位」: a description, which relative clauses may add to."""
    kind = type_named(cards)
    if kind is None:
        return None
    tags = nodes.Listing("and", (), sort="Tag")
    description = make("Description", cards, kind=kind, stats=stats, tags=tags)
    if name is not None:
        named = make("is_token_named", name, card=nodes.It(), name=replace(name, sort="str"))
        cards = replace(as_selection(cards), kind=(named,))
    return restrict(cards, make("is_described", cards, card=nodes.It(), description=description))


@form
def description_of(cards: Term) -> Term | None:
    """The description, with the tags and the text that the cards are said to have."""
    first: Any = cards.where[0] if isinstance(cards, nodes.Select) and cards.where else None
    if not (isinstance(cards, nodes.Select) and is_call(first, "is_described")):
        return None
    given: Any = dict(first.args)["description"]
    tags: list[Term] = []
    lines: list[nodes.Line] = []
    for test in (t for each in cards.where[1:] for t in getattr(each, "conditions", (each,))):
        quality: Any = dict(getattr(test, "args", ()))["quality"] if is_call(test, "has") else None
        if is_call(quality, "Tag"):
            tags.append(quality)
        elif isinstance(quality, nodes.KeywordUse):
            lines.append(quality)
        else:
            return None
    if any(isinstance(each, nodes.AnyOf) for each in cards.where):
        return None
    args = dict(given.args) | {"tags": nodes.Listing("and", (*tags,), sort="Tag")}
    if lines:
        args["text"] = nodes.Quoted(tuple(lines), sort="Quotation", span=cards.span)
    made: Term = make("Description", cards, **args)
    return made


@form
def new_tokens(cards: Term) -> Term | None:
    description = description_of(cards)
    if not (description and isinstance(cards, nodes.Select) and cards.quantity):
        return None
    token = with_description(replace(cards, where=()), description)
    return replace(token, sort="Token") if is_call(cards.kind[0], "is_token_named") else None


@form
def described(cards: Term) -> Term | None:
    return None if getattr(cards, "quantity", None) else description_of(cards)


@form
def lowered(by: Term) -> Term:
    """「减少2」 as -2."""
    if isinstance(by, nodes.Literal):
        return replace(by, value=-by.value)
    return nodes.Apply("negative", (("one", by),), sort=by.sort, span=by.span)


@form
def spoken(term: Term) -> Term | None:
    """Anything but the noun that a relative clause describes."""
    return None if isinstance(term, nodes.It) else term


@form
def every_one(term: Term) -> Term | None:
    """A noun such as 副角色 is all of its kind already, and may still take 所有."""
    if isinstance(term, nodes.Select) and term.quantity and term.quantity.every:
        said = replace(term, quantity=replace(term.quantity, apiece=True))
        return said if any(is_call(each, "holds_cell") for each in term.kind) else None
    return every(term)


@form
def open_ended(term: Term, end: str) -> Term | None:
    """「至少有3张」: an exact count, less its `most` or its `least`."""
    count = term.quantity if isinstance(term, nodes.Select) else None
    if not (isinstance(term, nodes.Select) and count and count.least and count.least == count.most):
        return None
    ends = {"least": count.least, "most": count.most} | {end: None}
    return replace(term, quantity=nodes.Quantity(ends["least"], ends["most"]))


@form
def theirs(term: Term, player: Term) -> Term | None:
    """「你的单位比对手少」: the same description, with its one player changed."""
    mine = plain(term) or term
    sides = [each for each in mine.walk() if is_call(each, "you", "opponent", "oneself")]
    if len(sides) != 1 or getattr(mine, "quantity", None):
        return None
    if not (isinstance(mine, nodes.Select) or is_call(mine, "count")):
        return None
    return replace(rewrite(mine, lambda e: player if e == sides[0] else e), span=player.span)


@form
def unquantified(term: Term) -> Term | None:
    """「没有任何单位」 is 「没有单位」."""
    return term if isinstance(term, nodes.Select) and not term.quantity else None
