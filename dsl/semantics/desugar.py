"""AST to AST: wordings that stand for something longer are written out."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import fields
from functools import partial
from typing import Any

from cardlang.diagnostics.diagnostic import Fault
from cardlang.diagnostics.messages import tr
from cardlang.runtime.core import abilities
from cardlang.structs import replace
from cardlang.syntax import nodes
from cardlang.syntax.forms.terms import ONE, again, restrict
from cardlang.syntax.idioms.plays import for_each_x
from cardlang.syntax.idioms.rewriting import is_call, make, plain, rewrite
from cardlang.syntax.signatures import is_a, signatures

from . import meaning as m
from .context import Context, unsupported
from .normal_forms import own_nodes, trait
from .phrases import (
    has_trait,
    holds_any,
    is_counted,
    is_open,
    is_outside_play,
    is_place_test,
    location,
    sides,
    subject_of,
    unquoted,
)

_REMARKS = (nodes.Note, nodes.Define, nodes.Limit)


def _text(value: object, sort: str = "str") -> nodes.Literal:
    return nodes.Literal(value, sort=sort)


# Lines


def plain_lines(
    lines: tuple[nodes.Line, ...], context: Context, resolves: bool
) -> tuple[nodes.Line, ...]:
    made: list[nodes.Line] = []
    for line in map(_as_bought, lines):
        played = [n for n, e in enumerate(made) if type(e) is nodes.Ability and not e.frame.notes]
        if resolves and played and type(line) is nodes.Ability and line.frame == nodes.Frame():
            last: Any = made[played[-1]]  # Bare lines are one effect.
            whole = last.effects + line.effects
            made[played[-1]] = replace(last, effects=whole, span=last.span.to(line.span))
        else:
            made.append(line)
    return tuple(_plain_ability(e, context) if type(e) is nodes.Ability else e for e in made)


def _plain_ability(line: nodes.Ability, context: Context) -> nodes.Ability:
    line = line if context.passes or context.is_rule else _from_anywhere(line)
    line = _retargeted(_when_offered(line, context), context)
    present = {getattr(each, "concept", type(each)) for each in line.walk()}
    for needs, change in _REWRITES.items():
        if not present.isdisjoint(needs):
            line = rewrite(line, change)
    for test in unquoted(line) if "is_new_host" in present else ():
        if is_call(test, "is_new_host") and not isinstance(test.get("card"), nodes.Same):  # type: ignore[attr-defined]
            raise Fault("unbound", test.span, tr("nothing says what this is other than"))
    return line


def _from_anywhere(line: nodes.Ability) -> nodes.Ability:
    """Unmarked text that waits for its own card to be discarded works wherever that card is."""
    first = line.effects[0] if line.effects and line.frame == nodes.Frame() else None
    events = first.events if isinstance(first, nodes.When) else ()
    if not any(is_call(e, "discard") and is_call(subject_of(e), "this") for e in events):
        return line
    note = make("automatic", line, anywhere=_text(True, "bool"))
    return replace(line, frame=replace(line.frame, notes=(note,)))


def _as_bought(line: nodes.Line) -> nodes.Line:
    """Some costs, before a keyword or automatic text, buy that text for the turn."""
    frame = line.frame
    if frame.timing or not any(has_trait(each, "buys_text") for each in frame.costs):
        return line
    if isinstance(line, nodes.Ability) and not any(is_call(n, "automatic") for n in frame.notes):
        return line
    bare = replace(line, frame=replace(frame, costs=()))
    text = nodes.Quoted((bare,), sort="Quotation", span=line.span)
    gain = make("gain_text", line, card=make("this", line), text=text)
    anywhere = any(note.get("anywhere") for note in frame.notes)
    notes = (make("usable_outside_play", frame),) if anywhere else ()
    timing = make("Period", frame, name=_text("any time"))
    return nodes.Ability(
        nodes.Frame(timing, frame.costs, notes=notes, span=frame.span),
        (nodes.Lasting(make("Duration", line), body=(gain,), span=line.span),),
        line.protected,
        span=line.span,
    )


def with_payment(line: nodes.KeywordUse, context: Context) -> nodes.KeywordUse:
    """Text that a keyword makes a player pay is a cost."""
    if "B" not in dict(line.args):
        return line
    payload, clauses = dict(line.args)["B"], context.clauses.get(line.name) or ()
    quoted: Any = payload.lines if isinstance(payload, nodes.Quoted) else ()
    if not any(trait(each, "pays") for each in own_nodes(clauses)):
        return line
    if not (quoted and all(type(e) is nodes.Ability and e.frame == nodes.Frame() for e in quoted)):
        return line
    costs = [
        replace(e, frame=nodes.Frame(costs=e.effects, span=e.span), effects=()) for e in quoted
    ]
    payment = replace(payload, lines=tuple(costs))
    args = ((n, payment if n == "B" else for_each_x(e) or e) for n, e in line.args)
    return replace(line, args=tuple(args))


def _when_offered(line: nodes.Ability, context: Context) -> nodes.Ability:
    """Automatic text that acts, and names a condition but no event, waits for that to hold."""
    marks = [each for each in line.frame.notes if each.concept == "automatic"]
    if not (marks and context.option("optional_text_is_offered")) or context.keyword:
        return line
    body = tuple(each for each in line.effects if not isinstance(each, _REMARKS))
    if len(body) != 1 or holds_any(body, nodes.When, nodes.Instead):
        return line
    step, prompted, conditional = body[0], False, isinstance(body[0], nodes.If)
    while isinstance(step, nodes.If | nodes.As | nodes.IfDone):
        prompted = prompted or not isinstance(step, nodes.IfDone)
        step = step.first[0] if isinstance(step, nodes.IfDone) else step.body[0]
    # Without a condition or another player, できる is more likely a permission.
    acts = {each.concept for each in unquoted(step) if isinstance(each, nodes.Do)}
    is_offer = prompted and isinstance(step, nodes.May) and acts and not acts & {"attach", "play"}
    is_fate = isinstance(step, nodes.Do) and is_call(step, "discard", "destroy", "remove")
    is_fate = is_fate and conditional and is_call(subject_of(step), "this")  # type: ignore[arg-type]
    if not (is_fate or (is_offer and marks[0].get("anywhere"))):
        return line
    span = body[0].span
    when = nodes.When((nodes.Pattern("come_true", span=span),), body=body, span=span)
    remarks = (each for each in line.effects if isinstance(each, _REMARKS))
    return replace(line, effects=(when, make("offered_at_once", when), *remarks))


def _retargeted(line: nodes.Ability, context: Context) -> nodes.Ability:
    """「この効果の対象部分は、…場合、『…』に変更される」 is folded into the target."""
    last = line.effects[-1] if line.effects else None
    if not isinstance(last, nodes.If) or len(last.body) != 1:
        return line
    optional = isinstance(last.body[0], nodes.May)
    change, *more = last.body[0].body if isinstance(last.body[0], nodes.May) else last.body
    if more or not isinstance(change, nodes.Do) or change.concept != "retarget":
        return line
    rest, new = line.effects[:-1], change.get("to")
    counted = {e.span: e for e in unquoted(rest) if isinstance(e, nodes.Select) and e.quantity}
    old = next(iter(counted.values()), None)
    places = (e.args[1][1] for e in unquoted((old, new)) if is_place_test(e))
    if not (len(counted) == 1 and old and isinstance(new, nodes.Select)) or (
        (old.source, old.quantity, old.sort) != (new.source, new.quantity, new.sort)
        or any(is_outside_play(each, context) for each in places)
    ):
        message = tr("a target can be changed only if it is the only one, and keeps its count")
        raise unsupported(change, message)
    unless = () if optional else (nodes.Not(last.condition),)
    ways = ((last.condition, *new.kind, *new.where), (*unless, *old.kind, *old.where))
    merged = replace(old, kind=(nodes.AnyOf(tuple(map(nodes.AllOf, ways))),), where=())
    return replace(line, effects=rewrite(rest, lambda item: merged if item == old else item))


def _reattached(item: Any) -> Any:
    """「Aを抜き出し、Bにセットする」 is one step, and 「別の」 before B is other than A's host."""
    if not isinstance(item, tuple):
        return item
    steps: list[Any] = []
    for step in item:
        taken = steps[-1].get("cards") if steps and is_call(steps[-1], "set_aside") else None
        if taken and is_call(step, "attach") and plain(step.get("card")) == plain(taken):
            args = (("card", taken), ("host", step.get("host")))
            step = nodes.Do("attach_anew", args, span=steps.pop().span.to(step.span))
        if isinstance(step, nodes.Do) and is_call(step, "attach", "attach_anew"):
            card: Any = subject_of(step)
            same = ("card", nodes.Same(card, sort=card.sort, span=card.span))
            step = rewrite(step, _for_card(same))
        steps.append(step)
    return tuple(steps)


def _for_card(card: Any) -> Callable[[Any], Any]:
    return lambda e: replace(e, args=(e.args[0], card)) if is_call(e, "is_new_host") else e


def _answering_threats(node: Any) -> Any:
    """After 「未解決のダメージの対象になっている場合」, 「そのダメージ」 is that damage."""
    threat: Any = node.condition if isinstance(node, nodes.If) else None
    if not is_call(threat, "is_threatened"):
        return node
    those = nodes.Apply("threats_to", threat.args, sort="Reason", span=threat.span)

    def narrow(each: Any) -> Any:
        if isinstance(each, nodes.Pattern) and is_call(each, "deal_damage") and each.get("damage"):
            if plain(each.get("target")) == subject_of(threat):
                said = each.get("cause")
                cause = make("Narrowed", each, reason=said, by=those) if said else those
                return replace(each, args=tuple((dict(each.args) | {"cause": cause}).items()))
        return each

    def for_the_cut(each: nodes.Effect) -> bool:
        return isinstance(each, nodes.Lasting) and _text("stack") in each.duration.walk()

    return replace(node, body=tuple(rewrite(e, narrow) if for_the_cut(e) else e for e in node.body))


def _shared_by_a_list(node: Any) -> Any:
    """An owner or a place before a list is said of every item that names none of its own."""
    if not isinstance(node, nodes.Listing | nodes.AnyOf):
        return node
    field = "items" if isinstance(node, nodes.Listing) else "conditions"
    first, *others = getattr(node, field) or [None]
    return replace(node, **{field: (first, *(_like(first, e) for e in others))}) if others else node


def _like(first: Any, item: Any) -> Any:
    if isinstance(first, nodes.Call) and first.get("whose") and is_call(item, first.concept):
        return item if item.get("whose") else replace(item, args=(*item.args, first.args[-1]))
    if not (type(first) is type(item) is nodes.Select and first.quantity and item.quantity):
        return item
    if first.sort != item.sort or not is_open(item) or location(item) or sides(item):
        return item
    if any(has_trait(each, "identifies") for each in item.where):
        return item
    if first.kind and item.kind:
        item = replace(item, kind=(_like(first.kind[0], item.kind[0]), *item.kind[1:]))
    said = [*(sides(first) if first.kind != item.kind and not item.where else ())]
    said += [_again(where)] if (where := location(first)) else []
    return replace(item, where=(*item.where, *said))


def _again(where: nodes.Holds) -> nodes.Holds:
    (_, place), role = where.args[1], where.args[1][0]
    is_picked = any(is_counted(each) or isinstance(each, nodes.Ref) for each in place.walk())
    if isinstance(place, nodes.Apply) and place.concept == "among":
        place = replace(place, args=tuple((name, again(each)) for name, each in place.args))
    return replace(where, args=(where.args[0], (role, again(place)))) if is_picked else where


def _from_either_place(node: Any) -> Any:
    """「Aにあるカード、またはBにあるカード1枚」 looks in both, and not in play."""
    either = (
        node.kind[0] if isinstance(node, nodes.Select) and node.kind and is_open(node) else None
    )
    if not isinstance(either, nodes.AnyOf) or location(node):
        return node
    ways = [getattr(each, "conditions", (each,)) for each in either.conditions]
    if not any(is_place_test(test) for way in ways for test in way):
        return node
    items = []
    for way in ways:
        places = tuple(filter(is_place_test, way))
        kind = tuple(each for each in way if each not in places)
        items.append(replace(node, kind=kind, where=places, quantity=None))
    source = nodes.Listing("list", tuple(items), sort=node.sort, span=node.span)
    return replace(node, source=source, kind=node.kind[1:])


_REWRITES: dict[tuple[object, ...], Callable[[Any], Any]] = {
    ("attach",): _reattached,
    ("is_threatened",): _answering_threats,
    (nodes.Listing, nodes.AnyOf, nodes.EachOf): _shared_by_a_list,
    (nodes.AnyOf, nodes.EachOf): _from_either_place,
}
"""Each runs only on a line that has one of these concepts or nodes."""


def fits_note(note: m.Note, ability: m.Ability) -> bool:
    """Whether it says anything of an ability of this kind."""
    signature, kind = signatures()[note.concept], type(ability).__name__
    if kind not in signature.trait("on") or not all(type(e) is m.Value for _, e in note.args):
        return False
    said = signature.concept.function(**{role: each.value for role, each in note.args})
    return bool(said.keys() <= {each.name for each in fields(getattr(abilities, kind))})


# Steps


def plain_step(node: nodes.Do, context: Context, strict: bool) -> nodes.Effect:
    args = {role: _one_among(each) for role, each in node.args}
    role, first = next(iter(args.items()), ("", None))
    if isinstance(first, nodes.Listing) and first.joiner == "or":
        # 「A1枚、またはB2枚を廃棄する」 is a choice between two effects.
        ways = [
            replace(node, args=tuple((args | {role: e}).items()), span=e.span) for e in first.items
        ]
        return nodes.OneOf(tuple((each,) for each in ways), span=node.span)
    if strict and context.option("all_or_nothing") and not has_trait(node, "only_shows"):
        args = {role: _from_piles_that_suffice(each) for role, each in args.items()}
    if "to" in args and is_call(node, "move"):
        args["to"] = rewrite(args["to"], lambda each: _owners(each, context))
    return replace(node, args=tuple(args.items()))


def _owners(place: Any, context: Context) -> Any:
    """Named bare, a hand or a pile that a card goes to is its owner's."""
    whose = place.get("whose") if is_call(place, "zone") else place
    if whose and not is_call(whose, "LastHolder") or whose is place:
        return place
    zone = context.spec.zones.get(place.get("name").value)
    if zone is None or zone.in_play or zone.foreign:
        return place
    owner = () if zone.shared else (("whose", make("Owner", place)),)
    return replace(place, args=(place.args[0], *owner))


def _one_among(term: nodes.Term) -> nodes.Term:
    """「敵軍本国、または敵軍ユニット1枚」 is one target."""
    if not isinstance(term, nodes.Listing) or term.joiner != "or":
        return term
    counts = {each.quantity for each in term.items if isinstance(each, nodes.Select)}
    others = (each for each in term.items if not isinstance(each, nodes.Select))
    count = counts.pop() if len(counts) == 1 else None
    if not count or (count.least, count.most) != (ONE, ONE):
        return term
    if not all(is_a(each.sort, "Place") or each.sort == "Player" for each in others):
        return term
    if any(getattr(each, "sort", "") == "End" for each in term.walk()):
        return term
    items = tuple(replace(e, quantity=None) if type(e) is nodes.Select else e for e in term.items)
    source = replace(term, joiner="list", items=items)
    return nodes.Select(source, quantity=count, sort=term.sort, span=term.span)


def one_place(node: Any) -> Any:
    """In 「本国、または捨て山の上のカード」 the player picks the pile."""
    if isinstance(node, nodes.Listing) and node.joiner == "or" and is_a(node.sort, "Place"):
        one, source = nodes.Quantity(ONE, ONE, picked="chosen"), replace(node, joiner="list")
        return nodes.Select(source, quantity=one, sort=node.sort, span=node.span)
    if isinstance(node, nodes.Apply):
        return replace(node, args=tuple((role, one_place(each)) for role, each in node.args))
    return node


def _from_piles_that_suffice(cards: nodes.Term) -> nodes.Term:
    """In 「本国、または捨て山の上のカード3枚」 only a pile that holds three can be picked."""
    where = location(cards) if isinstance(cards, nodes.Select) else None
    count: Any = getattr(cards, "quantity", None)
    if not (where and where.args[1][1].sort == "End" and count and count.least) or count.picked:
        return cards

    def change(item: Any) -> Any:
        pile = one_place(item) if isinstance(item, nodes.Listing) else item
        if pile is item or count.least != count.most:
            return item
        size = make("count", item, things=nodes.It(span=item.span))
        bound = make("Bound", item, least=count.least)
        return restrict(pile, make("compares", item, number=size, bound=bound))

    return rewrite(cards, change)


def as_rank_change(node: nodes.Change, context: Context) -> nodes.Do | None:
    """A rank changes for good, so 「位阶+1」 with no duration is a rise and no modifier."""
    ranks, card = context.spec.mechanics.get("ranks"), node.get("thing")
    given: Any = node.get("adjustment") or node
    if not ranks or card is None or card.sort != "Card" or not isinstance(given, nodes.Call):
        return None
    if getattr(given.get("field"), "value", None) != ranks["field"]:
        return None
    if node.concept == "set_number":
        return nodes.Do("set_rank", (("card", card), ("rank", node.args[-1][1])), span=node.span)
    steps: Any = given.get("by")
    if node.concept != "adjust":
        return None
    drops = is_call(steps, "negative") or getattr(steps, "value", 0) < 0
    if drops:
        steps = steps.args[0][1] if is_call(steps, "negative") else _text(-steps.value, steps.sort)
    concept = "drop_rank" if drops else "raise_rank"
    return nodes.Do(concept, (("card", card), ("steps", steps)), span=node.span)


def deck_limit(node: nodes.Building) -> nodes.Change:
    """「このカード」 and 「この名称のカード」 both speak of its copies."""
    limit, this = node.limit, make("this", node)
    subject = subject_of(limit)
    namesake = make("shares_name", node, card=nodes.It(), other=this)
    tests = (*subject.kind, *subject.where) if isinstance(subject, nodes.Select) else ()
    if limit.concept == "limit_total" and (subject == this or tests == (namesake,)):
        return replace(limit, concept="limit_copies", args=(("card", this), *limit.args[1:]))
    return limit


# Conditions


def said_of_each_item(node: nodes.Node) -> nodes.Node:
    """「自分か相手の手札が0枚」 asks about each hand, and not about the two together."""
    if not isinstance(node, nodes.Holds | nodes.Not):
        return node
    inside = list(unquoted(node))
    summed = {part for each in inside if is_call(each, "total") for part in each.walk()}
    described = {part for e in inside if isinstance(e, nodes.Select) for part in e.walk()}
    for listed in (e for e in inside if isinstance(e, nodes.Listing) and e not in summed):
        is_either = listed.joiner == "or" and listed.sort in ("Player", "Place")
        is_said = listed.sort == "Player" and listed.joiner in ("or", "each")
        is_counted_out = listed not in described and any(
            is_call(e, "count", "number_of") for e in inside
        )
        if is_said or (is_counted_out and (is_either or listed.sort == "Player")):
            ways = (rewrite(node, partial(_swapped, listed, item)) for item in listed.items)
            return (nodes.AnyOf if is_either else nodes.AllOf)(tuple(ways), span=node.span)
    return node


def _swapped(old: nodes.Term, new: nodes.Term, item: Any) -> Any:
    return new if item == old else item


# Time


def as_time(node: nodes.If, outer: nodes.Lasting | None, may_wait: bool) -> nodes.Effect | None:
    """In an effect that resolves, a period says how long its changes apply, or when it acts."""
    tests: Any = getattr(node.condition, "conditions", (node.condition,))
    if isinstance(node.condition, nodes.AllOf) or not all(is_call(e, "is_during") for e in tests):
        return None
    periods, span = tuple(each.args[0][1] for each in tests), node.condition.span
    if all(map(_lasts, node.body)):
        within = {"periods": nodes.Listing("or", periods, sort="Period", span=span)}
        lasts = make(
            "only_within", node.condition, **within, **({"lasts": outer.duration} if outer else {})
        )
        return nodes.Lasting(
            lasts, outer.floating if outer else True, body=node.body, span=node.span
        )
    if not (node.dated and may_wait) or holds_any(node.body[:1], nodes.When, nodes.Instead):
        return None
    starts = (make("Moment", each, edge=_text("start"), period=each) for each in periods)
    events = tuple(nodes.Pattern("reach", (("moment", each),), span=span) for each in starts)
    return nodes.When(events, body=node.body, span=node.span)


def _lasts(effect: nodes.Effect) -> bool:
    if isinstance(effect, nodes.As):
        return all(map(_lasts, effect.body))
    return isinstance(effect, nodes.Change | nodes.Forbid)


def _edge_and_period(moment: Any) -> tuple[Any, Any]:
    period: Any = moment.get("period") if is_call(moment, "Moment") else None
    if period is None:
        return None, None
    name = period.get("name") if isinstance(period, nodes.Call) else None
    return moment.get("edge").value, getattr(name, "value", None)


def as_next_turns(node: nodes.Effect) -> nodes.AtNext | None:
    """This turn has started, so a text that waits for a turn to start means the next."""
    if not isinstance(node, nodes.When) or node.every or len(node.events) > 1:
        return None
    moment = node.events[0].get("moment") if node.events[0].concept == "reach" else None
    if moment is None or _edge_and_period(moment) != ("start", "turn"):
        return None
    return nodes.AtNext(moment, body=node.body, span=node.span)


def awaiting_next(node: nodes.AtNext, sets_aside: bool, context: Context) -> nodes.Lasting:
    """「次のステップ開始時に」 waits for that moment, even past the end of the turn."""
    edge, name = _edge_and_period(node.moment)
    if name != "turn" and edge != "start":
        raise unsupported(node, tr("{text} cannot be used here", text=context.text(node.moment)))
    # A card that is still set aside when the turn ends is out of the game for good.
    turns = _text(1 if sets_aside and name != "turn" else None, "int")
    lasts = make("Duration", node.moment, turns=turns, after=_text(int(name == "turn"), "int"))
    reached = nodes.Pattern("reach", (("moment", node.moment),), span=node.moment.span)
    waiting = nodes.When((reached,), body=node.body, span=node.span)
    return nodes.Lasting(lasts, body=(waiting,), span=node.span)


# Events


def with_former_place(
    event: nodes.Pattern, context: Context, known: Callable[[nodes.Term], object]
) -> nodes.Pattern:
    """A card that is played, or leaves a hand or a pile, is no longer where the text puts it."""
    event = rewrite(event, _without_last_holder)
    args, is_played = dict(event.args), event.concept == "play"
    if not is_played and event.concept not in ("move", "discard", "remove", "enter"):
        return event
    card = args.get("card")
    where = location(card) if isinstance(card, nodes.Select) and not known(card) else None
    if isinstance(card, nodes.Select) and where and where.concept == "is_in":
        place = where.args[1][1]
        if is_played or ("where" not in args and is_outside_play(place, context)):
            args["card"] = replace(card, where=tuple(e for e in card.where if e is not where))
            args["origin" if is_played else "where"] = _anyones(place) if "actor" in args else place
    if is_played and "origin" in args:
        args["origin"] = _anyones(args["origin"])
    return replace(event, args=tuple(args.items()))


def _without_last_holder(item: Any) -> Any:
    """To come back is, as an event, to arrive."""
    is_back = is_call(item, "zone") and is_call(item.get("whose"), "LastHolder")
    return replace(item, args=item.args[:1]) if is_back else item


def _anyones(place: Any) -> Any:
    """Named bare, it is the zone of whoever acts."""
    if isinstance(place, nodes.Listing):
        return replace(place, items=tuple(map(_anyones, place.items)))
    if is_call(place, "zone") and not place.get("whose"):
        return replace(place, args=(*place.args, ("whose", make("Anyone", place))))
    return place
