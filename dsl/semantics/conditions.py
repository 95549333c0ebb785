"""Conditions, and tests of events."""

from __future__ import annotations

from cardlang.codegen.program import (
    CTX,
    Constant,
    Expr,
    Group,
    Lambda,
    Name,
    Operation,
    Referent,
    call,
    join,
)
from cardlang.diagnostics.messages import tr
from cardlang.runtime.core.abilities import Layer
from cardlang.structs import replace
from cardlang.syntax import nodes
from cardlang.syntax.lexicon_rows import EVENT_ROLES
from cardlang.syntax.signatures import SORTS, is_a, is_thing, signatures

from .distributing import check_is_about_one, of_each
from .scope import Mention, Scope, name_for, value
from .selections import candidates, is_counted, is_open, location, qualifies, resolve, uncounted
from .terms import Given, arguments, invoke

EVENT = Name("event")
_DEPARTURES = ("move", "discard", "remove", "enter")


@value.register
def _not(node: nodes.Not, scope: Scope) -> Expr:
    each = _for_each(node, scope) or _of_some(node, scope)
    return each or Operation("not", (value(node.condition, scope.apart()),))


def _of_some(node: nodes.Not, scope: Scope) -> Expr | None:
    """「Aが…ではない」 needs an A. Only 「Aがいない」 and its like hold when there is none."""
    inner = node.condition
    if not isinstance(inner, nodes.Holds) or not inner.args or scope.it is not None:
        return None
    signature, subject = signatures()[inner.concept], _unmarked(inner.args[0][1])
    if signature.trait("existence") or signature.trait("presence") or not is_thing(subject.sort):
        return None
    if isinstance(subject, nodes.Select) and not subject.quantity:
        if (subject.span, subject) not in scope.named and subject.sort != "Coin":
            return _enough(subject, (nodes.Not(_of_candidate(inner, 0)),), scope)
    if isinstance(subject, nodes.Apply) and not signatures()[subject.concept].trait("definite"):
        there = call(Name("bool"), value(subject, scope.apart(block=None)))
        return join("and", [there, Operation("not", (value(inner, scope.apart()),))])
    return None


def _for_each(node: nodes.Condition, scope: Scope) -> Expr | None:
    found = of_each(node, scope)
    return _enough(found[0], found[1:], scope) if found else None


@value.register
def _all(node: nodes.AllOf, scope: Scope) -> Expr:
    return _for_each(node, scope) or join("and", [value(each, scope) for each in node.conditions])


@value.register
def _any(node: nodes.AnyOf, scope: Scope) -> Expr:
    if each_one := _for_each(node, scope):
        return each_one
    holds = (each for each in node.conditions if isinstance(each, nodes.Holds) and each.args)
    tests = [each for each in holds if not signatures()[each.concept].trait("scope")]
    subjects = {_unmarked(each.args[0][1]) for each in tests}
    if len(tests) == len(node.conditions) and len(subjects) == 1 and not is_counted(*subjects):
        (term,) = subjects
        if isinstance(term, nodes.Select) and (term.span, term) not in scope.named:
            # One subject of several predicates: its things are those that satisfy any.
            either = nodes.AnyOf(tuple(_of_candidate(each, 0) for each in tests))
            return _enough(term, (either,), scope)
    return join("or", [value(each, scope) for each in node.conditions])


def _unmarked(term: nodes.Term) -> nodes.Term:
    return term.term if isinstance(term, nodes.Same) else term


def _of_candidate(node: nodes.Holds, index: int) -> nodes.Holds:
    role = node.args[index][0]
    return replace(node, args=(*node.args[:index], (role, nodes.It()), *node.args[index + 1 :]))


@value.register
def _holds(node: nodes.Holds, scope: Scope) -> Expr:
    if each_one := _for_each(node, scope):
        return each_one
    check_is_about_one(node, scope)
    signature = signatures()[node.concept]
    args = [(role, _pinned(term, scope)) for role, term in node.args]
    for index, (role, term) in enumerate(args):
        if isinstance(term, nodes.Listing) and is_thing(term.sort) and _is_each(term, index, scope):
            parts = [
                replace(node, args=(*args[:index], (role, item), *args[index + 1 :]))
                for item in term.items
            ]
            # 「AとB以外」 leaves out whatever is either.
            both = term.joiner == "and" and not (index and signature.trait("identity"))
            return join("and" if both else "or", [value(part, scope) for part in parts])
        if not isinstance(term, nodes.Select):
            continue
        if signature.trait("identity") and index and is_open(term):
            # 「G以外」 describes: it does not look for the G in play.
            return join("and", qualifies(term, value(args[0][1], scope), scope.apart()))
        if index and signature.trait("scope") and term.quantity and term.quantity.every:
            continue  # 「全てのユニットが持つ」 is had by any of them.
        if index and scope.it and term.quantity and term.quantity.every:
            continue  # 「双方的单位」 are either's; 「全てのユニットの上の」 is on any.
        if not term.quantity and term.kind and isinstance(kinds := term.kind[0], nodes.EachOf):
            singles = (replace(term, kind=(each,)) for each in kinds.conditions)
            asked = ((*args[:index], (role, each), *args[index + 1 :]) for each in singles)
            return join("and", [value(replace(node, args=each), scope) for each in asked])
        if index and not term.quantity and signature.roles[role].many:
            continue  # The predicate is about all of them together.
        if _is_picked(term, index, scope):
            picked = resolve(term, scope.child(testing=False))
            args[index] = (role, Given(picked, sort=term.sort))
        elif index == 0 or term.quantity or (scope.it is None and _is_referred_to(term, scope)):
            return _some(replace(node, args=tuple(args)), index, term, scope)
    checked = arguments(replace(node, args=tuple(args)), scope)
    if signature.trait("existence") and isinstance(args[0][1], nodes.Apply | nodes.Ref):
        return call(Name("bool"), *checked.values())
    return invoke(node.concept, checked)


def _is_referred_to(term: nodes.Select, scope: Scope) -> bool:
    """Whether later text may say その of it, and mean only those that the condition holds of."""
    return term.sort == "Squad" or scope.facts.last_reference > term.span.end


def _is_each(term: nodes.Listing, index: int, scope: Scope) -> bool:
    """「AとBがいる」 asks about each."""
    return index == 0 or (term.joiner == "and" and scope.testing and term.sort == "Card")


def _pinned(term: nodes.Term, scope: Scope) -> nodes.Term:
    """A candidate, or a topic that is already settled, as a checked term."""
    term = term.term if isinstance(term, nodes.Same) else term
    if isinstance(term, nodes.It) or (term.span, term) in scope.named:
        return Given(value(term, scope), sort=term.sort, span=term.span)
    return term


def _is_picked(term: nodes.Select, index: int, scope: Scope) -> bool:
    """Whether a count picks (「部隊1つにいる」) or counts (「ユニットが2枚いる」)."""
    if not is_counted(term):
        return False
    if term in scope.facts.shared:
        return not scope.static
    exact = term.quantity is not None and term.quantity.least == term.quantity.most
    return exact and index > 0 and not scope.testing


def _some(node: nodes.Holds, index: int, term: nodes.Select, scope: Scope) -> Expr:
    """A predicate of a selection holds if enough of its things satisfy it."""
    existence = signatures()[node.concept].trait("existence")
    return _enough(term, () if existence else (_of_candidate(node, index),), scope)


def _enough(term: nodes.Select, extra: tuple[nodes.Condition, ...], scope: Scope) -> Expr:
    found = candidates(replace(term, where=(*term.where, *extra)), scope)
    if scope.it is None:
        mention = scope.mention(term, found)
        if term in scope.facts.shared:
            scope.named[term.span, term] = mention
    quantity, size = term.quantity, call(Name("len"), found)
    if quantity is None or (quantity.every and term in scope.facts.shared):
        return call(Name("bool"), found)
    if quantity.every:
        everything = call(Name("len"), candidates(term, scope))
        return join("and", [call(Name("bool"), found), Operation("==", (size, everything))])
    ends = {"least": quantity.least, "most": quantity.most}
    bound = invoke("Bound", {end: value(limit, scope) for end, limit in ends.items() if limit})
    return invoke("compares", {"number": size, "bound": bound})


@value.register
def _happened(node: nodes.Happened, scope: Scope) -> Expr:
    if each_one := _for_each(node, scope):
        return each_one
    args = tuple((role, _pinned(term, scope)) for role, term in node.event.args)
    test = event_test(replace(node.event, args=args), scope.apart(), {}, "earlier")
    return call(
        "core.events.happened", CTX, Constant(node.event.concept), Lambda(test, "ctx, earlier")
    )


def event_test(
    pattern: nodes.Pattern, scope: Scope, found: dict[str, nodes.Term], event: str = "event"
) -> Expr:
    """Whether `event` fits. `found` gets the term that describes each role's things."""
    _check_dealer(pattern, scope)
    roles = signatures()[pattern.concept].roles | EVENT_ROLES
    inner = scope.child(block=None, testing=True)
    tests: list[Expr] = []
    for role, term in sorted(_with_origin(pattern, scope), key=lambda arg: arg[1].span.end):
        term = term.term if isinstance(term, nodes.Same) else term
        actual = Name(f"{event}.{role}")
        if role == "during":
            tests.append(
                call("concepts.causes.took_place_during", CTX, Name(event), value(term, inner))
            )
        elif role in ("cause", "where"):
            helper = "caused_by" if role == "cause" else "took_place_in"
            tests.append(call(f"concepts.causes.{helper}", CTX, Name(event), value(term, inner)))
        elif not is_thing(term.sort) or (term.span, term) in scope.named:
            tests.append(call("core.events.fits", actual, value(term, inner)))
            if term.sort == "Damage":
                found[role] = term
        else:
            tests += _describes(term, actual, roles[role].sorts, inner)
            found[role] = term
            scope.named[term.span, term] = scope.mention(term, actual)
    return join("and", [*tests, *(value(each, inner) for each in pattern.given)])


def _check_dealer(pattern: nodes.Pattern, scope: Scope) -> None:
    """Where squads fight, no damage has a card as its source, so such an event would never come."""
    source = pattern.get("source") if pattern.concept == "deal_damage" else None
    if source and source.sort == "Card" and "squad_battle" in scope.unit.pack.spec.mechanics:
        message = tr("in this game damage is dealt by a squad or by an effect, not by a card")
        raise scope.unsupported(source, message)


def _with_origin(pattern: nodes.Pattern, scope: Scope) -> tuple[tuple[str, nodes.Term], ...]:
    """A card that is played from a place is no longer in it: the place is the event's origin."""
    if pattern.concept in _DEPARTURES:
        return _with_former_place(pattern, scope)
    if pattern.concept != "play":
        return pattern.args
    args = dict(pattern.args)
    card = args.get("card")
    if isinstance(card, nodes.Select) and (where := location(card)) and where.concept == "is_in":
        args["card"] = replace(card, where=tuple(each for each in card.where if each is not where))
        args["origin"] = where.args[1][1]
    if "origin" in args:
        args["origin"] = _of_either_player(args["origin"])
    return tuple(args.items())


def _with_former_place(pattern: nodes.Pattern, scope: Scope) -> tuple[tuple[str, nodes.Term], ...]:
    """Nor is one that has left a hand or a pile. Only cards in play are remembered as they were."""
    args = dict(pattern.args)
    card = args.get("card")
    if not isinstance(card, nodes.Select) or "where" in args or (card.span, card) in scope.named:
        return pattern.args
    where = location(card)
    if where is None or where.concept != "is_in" or not is_outside_play(where.args[1][1], scope):
        return pattern.args
    rest = replace(card, where=tuple(each for each in card.where if each is not where))
    place = _of_either_player(where.args[1][1]) if "actor" in args else where.args[1][1]
    return tuple((args | {"card": rest, "where": place}).items())


def is_outside_play(place: nodes.Term, scope: Scope) -> bool:
    if isinstance(place, nodes.Listing):
        return all(is_outside_play(item, scope) for item in place.items)
    name = place.get("name") if isinstance(place, nodes.Apply) and place.concept == "zone" else None
    zone = scope.unit.pack.spec.zones.get(name.value) if isinstance(name, nodes.Literal) else None
    return zone is not None and not zone.in_play


def _of_either_player(place: nodes.Term) -> nodes.Term:
    """Named bare, it is the zone of whoever acts."""
    if isinstance(place, nodes.Listing):
        return replace(place, items=tuple(map(_of_either_player, place.items)))
    if isinstance(place, nodes.Apply) and place.concept == "zone" and not place.get("whose"):
        return replace(place, args=(*place.args, ("whose", nodes.Apply("Anyone", sort="Anyone"))))
    return place


def _describes(term: nodes.Term, actual: Name, sorts: tuple[str, ...], scope: Scope) -> list[Expr]:
    if isinstance(term, nodes.Listing):
        return [join("or", [join("and", _describes(i, actual, sorts, scope)) for i in term.items])]
    if not isinstance(term, nodes.Select):
        return [call("core.events.fits", actual, value(term, scope.apart()))]
    one = nodes.Literal(1, sort="int")
    if is_counted(term) and term.quantity and (term.quantity.least != one or term.quantity.picked):
        raise scope.unsupported(
            term,
            tr("an event can be about one thing, or any, but not {text}", text=scope.quote(term)),
        )
    if not is_open(term):
        return [call("core.events.fits", actual, candidates(uncounted(term), scope))]
    tests = qualifies(term, actual, scope)
    if not all(is_a(sort, term.sort) for sort in sorts):
        tests.insert(
            0, call(Name("isinstance"), actual, Name(term.sort, SORTS[term.sort].__module__))
        )
    return tests


def bind_roles(found: dict[str, nodes.Term], scope: Scope) -> dict[str, str]:
    """Let a body refer to an event's things. Returns each name's role."""
    binds: dict[str, str] = {}
    names: dict[object, str] = {}
    for role, term in found.items():
        if (term.span, term) in names:  # Alternative events call one thing by different roles.
            binds[names[term.span, term]] += f" {role}"
        elif isinstance(term, nodes.Apply) and signatures()[term.concept].trait("definite"):
            scope.mentions.append(Mention(term, value(term, scope.apart()), at=term.span.end))
        elif isinstance(term, nodes.Apply) and is_thing(term.sort):
            value(term, scope)
        else:
            name = names[term.span, term] = scope.fresh(name_for(term))
            scope.named[term.span, term] = scope.mention(term, Referent(name))
            binds[name] = role
    return binds


def layer_names(layers: set[Layer]) -> Expr:
    return Group(tuple(Name(f"Layer.{each.name}", Layer.__module__) for each in sorted(layers)))
