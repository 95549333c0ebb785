"""What text says about playing a card becomes the terms of that play."""

from __future__ import annotations

from typing import Any

from cardlang.diagnostics.diagnostic import Fault
from cardlang.diagnostics.messages import tr
from cardlang.structs import replace, struct

from .. import nodes
from ..forms.terms import again
from ..forms.terms import each as any_of_them
from . import coins, hosts
from .rewriting import is_call, make, plain, rewrite
from .unsaid import place_test

ABOUT = ("playable_for", "AsCost", "Manner", "CostBecomes", "attach", "also_played_onto")
_ON_A_PLAY = ("play", "negate_play", "negate_link")
_TERMS = (
    "also_played_onto",
    "playable_for",
    "playable_free",
    "in_return_for",
    "if_played_so",
    "playable_from_there",
)


@struct
class Manner(nodes.Scope):
    """「コストを支払わずに」, 「手札のように」: how the card of this sentence can be played."""

    change: str


@struct
class AsHost(nodes.Scope):
    """「セット先として、Aを場に出し、このカードをセットできる」."""


@struct
class CostBecomes(nodes.Effect):
    """「この効果のコストは…に変更される」."""

    cost: nodes.Effect
    of: nodes.Term


def _card_of(effects: nodes.Effects) -> nodes.Term | None:
    """The card, if these effects are nothing but terms for playing it."""
    first = effects[0] if effects else None
    if isinstance(first, nodes.Change) and all(is_call(each, *_TERMS) for each in effects):
        return again(first.args[0][1])
    return None


def _quoted(at: nodes.Node, effects: nodes.Effects = (), costs: nodes.Effects = ()) -> nodes.Term:
    line = coins.reshape(
        nodes.Ability(nodes.Frame(costs=costs, span=at.span), effects, span=at.span)
    )
    line = hosts.reshape(line)
    return nodes.Quoted((line,), sort="Quotation", span=at.span)


def _is_subject(select: nodes.Select, within: nodes.Node) -> bool:
    calls = (each for each in within.walk() if isinstance(each, nodes.Do | nodes.Change))
    return is_call(select.source, "in_play") and any(
        plain(each.get("card")) is select for each in calls
    )


def _manner(node: Manner) -> nodes.Effects:
    for each in node.walk():
        tests = each.where if isinstance(each, nodes.Select) and _is_subject(each, node) else None
        if node.change == "playable_from_there" and tests is not None:
            if not any(is_call(test, "is_in", "is_one_of") for test in tests):
                raise Fault("unsupported", each.span, tr("a card in play cannot be played"))
    first = node.body[0]
    if len(node.body) == 1 and isinstance(first, nodes.May) and len(first.body) == 1:
        played = first.body[0]
        if isinstance(played, nodes.Do) and played.concept == "play" and len(played.args) == 1:
            return (make(node.change, node, card=played.args[0][1]),)
    if card := _card_of(node.body):
        return (*node.body, make(node.change, node, card=card))
    raise Fault("unsupported", node.span, tr("this can only say how a card may be played"))


def _paid(node: nodes.AsCost) -> nodes.Effects:
    """「コストとして、…する事で、合計国力-2してプレイできる」."""
    split = next((n for n, each in enumerate(node.body) if is_call(each, *_TERMS)), 0)
    costs, terms = node.body[:split], node.body[split:]
    if not (costs and (card := _card_of(terms))):
        return (node,)
    return (*terms, make("in_return_for", node, card=card, payment=_quoted(node, costs=costs)))


def _then(node: nodes.IfDone) -> nodes.Effects:
    """その場合 after terms is their sequel. Before them, it makes them the reward of a cost."""
    first = node.first[0]
    if node.otherwise:
        return (node,)
    if card := _card_of(node.first):
        sequel = _quoted(node, node.then)
        return (*node.first, make("if_played_so", node, card=card, sequel=sequel))
    if len(node.first) == 1 and isinstance(first, nodes.AsCost) and _card_of(node.then):
        if len(first.body) == 1 and isinstance(first.body[0], nodes.May):
            return _paid(replace(first, body=(*first.body[0].body, *node.then)))
    return (node,)


def _when(node: nodes.When) -> nodes.Effects:
    """「プレイする場合」 and 「…にセットする場合」 before terms are no triggers."""
    event, first = node.events[0], node.body[0]
    roles = {role: term for role, term in event.args if role != "actor"}
    card, subject = _card_of(node.body), roles.get("card")
    if len(node.events) > 1 or subject is None or (card and plain(card) != plain(subject)):
        return (node,)
    if event.concept == "attach" and card and roles.keys() - {"played"} == {"card", "host"}:
        return (*node.body, _onto(node, card, roles["host"]))
    if event.concept != "play" or len(roles) > 1:
        return (node,)
    if len(node.body) == 1 and isinstance(first, AsHost):
        return _onto_newcomer(first, subject) or (node,)
    if len(node.body) == 1 and isinstance(first, nodes.AsCost):
        if not any(isinstance(each, nodes.May) for each in first.walk()):
            payment = _quoted(first, costs=first.body)
            return (make("costs_besides", node, card=subject, payment=payment),)
    if len(node.body) == 1 and isinstance(first, nodes.IfDone) and not first.otherwise:
        if costs := _optional_costs(first.first):
            return (
                make("in_return_for", node, card=subject, payment=_quoted(first, costs=costs)),
                make("if_played_so", node, card=again(subject), sequel=_quoted(node, first.then)),
            )
    return node.body if card else _host_permissions(node, subject) or (node,)


def _onto_newcomer(node: AsHost, card: nodes.Term) -> nodes.Effects:
    match node.body:
        case (nodes.May(body=(nodes.Do("move") as move, nodes.Do("attach") as setting)),):
            (_, hosts), *arrival = move.args
            among = any_of_them(hosts) if place_test(hosts) else None
            if among and [plain(e) for _, e in setting.args] == [plain(card), hosts]:
                given = {"card": card, "hosts": among, **dict(arrival)}
                return (make("played_onto_newcomer", node, **given),)
    return ()


def _optional_costs(effects: nodes.Effects) -> nodes.Effects:
    """Those of 「コストとして、…する事ができる」."""
    match effects:
        case (nodes.AsCost(body=(nodes.May(body=costs),)),):
            return costs
    return ()


def _host_permissions(node: nodes.When, card: nodes.Term) -> nodes.Effects:
    """「プレイする場合、…にセットする事ができる。その場合、…」 widens the hosts of the play."""
    made: list[nodes.Effect] = []
    for effect in node.body:
        may, *more = effect.first if isinstance(effect, nodes.IfDone) else (effect,)
        setting: Any = may.body[0] if isinstance(may, nodes.May) and len(may.body) == 1 else None
        if more or not is_call(setting, "attach") or plain(setting.get("card")) != plain(card):
            return ()
        where: Any = setting.get("host")
        occupied = [is_call(test, "is_occupied") for test in getattr(where, "where", ())]
        if not occupied or (any(occupied) and len(occupied) > 1):
            return ()
        if any(occupied):
            made.append(make("take_a_full_seat", may, card=card))
        else:
            made.append(make("also_played_onto", may, card=card, hosts=where))
        if isinstance(effect, nodes.IfDone):
            if effect.otherwise or not any(occupied):
                return ()
            played = nodes.Literal(True, sort="bool")
            event = nodes.Pattern("attach", (("card", card), ("played", played)), span=may.span)
            made.append(nodes.When((event,), body=effect.then, span=effect.span))
    return tuple(made)


def _onto(at: nodes.Node, card: nodes.Term, hosts: nodes.Term) -> nodes.Effect:
    """A host that must suit the card is tested for each card."""
    where = hosts.where if isinstance(hosts, nodes.Select) else ()
    rest = tuple(each for each in where if not is_call(each, "would_match"))
    made = make("if_played_onto", at, card=card, hosts=hosts)
    if isinstance(hosts, nodes.Select) and rest != where:
        made = make("if_played_to_match", at, card=card, hosts=replace(hosts, where=rest))
    effect: nodes.Effect = made
    return effect


_RULES: dict[type, Any] = {Manner: _manner, nodes.AsCost: _paid, nodes.IfDone: _then}
_RULES[nodes.When] = _when


def _change(item: Any) -> Any:
    if not isinstance(item, tuple):
        return item
    return tuple(new for e in item for new in (_RULES[type(e)](e) if type(e) in _RULES else (e,)))


def reshape(ability: nodes.Ability) -> nodes.Ability:
    return _with_picked_x(_with_other_cost(rewrite(ability, _change)))


def _with_other_cost(ability: nodes.Ability) -> nodes.Ability:
    """Under a condition, another cost is paid in place of the printed one."""
    for effect in ability.effects:
        new = effect.body[0] if isinstance(effect, nodes.If) and len(effect.body) == 1 else None
        if isinstance(effect, nodes.If) and isinstance(new, CostBecomes) and ability.frame.costs:
            otherwise = nodes.Not(effect.condition, span=effect.condition.span)
            options = (
                (replace(effect, body=(new.cost,)),),
                (replace(effect, condition=otherwise, body=ability.frame.costs),),
            )
            frame = replace(ability.frame, costs=(nodes.OneOf(options, span=effect.span),))
            rest = tuple(each for each in ability.effects if each is not effect)
            return replace(ability, frame=frame, effects=rest)
    return ability


def _with_picked_x(ability: nodes.Ability) -> nodes.Ability:
    """In 「合計国力-Xして」 with X undefined, whoever plays the card picks X."""
    if any(isinstance(each, nodes.Define | nodes.Limit) for each in ability.walk()):
        return ability
    if any(isinstance(n, nodes.Variable) for cost in ability.frame.costs for n in cost.walk()):
        return ability

    def change(item: Any) -> Any:
        cost = for_each_x(item.get("cost")) if is_call(item, "playable_for") else None
        return replace(item, args=(item.args[0], ("cost", cost))) if cost else item

    return rewrite(ability, change)


def for_each_x(cost: nodes.Term) -> nodes.Term | None:
    """「合計国力-X」 as a change of 1 that is made X times."""
    by, field = (
        (cost.get("by"), cost.get("field")) if isinstance(cost, nodes.Apply) else (None, None)
    )
    negative = is_call(by, "negative")
    if not (by and field and isinstance(by.get("one") if negative else by, nodes.Variable)):  # type: ignore[attr-defined]
        return None
    sign = nodes.Literal(-1 if negative else 1, sort="Delta", span=by.span)
    made: nodes.Term = make("EachX", cost, field=field, by=sign)
    return made


def _is_about_own_play(effect: nodes.Effect) -> bool:
    if isinstance(effect, nodes.If):
        return all(map(_is_about_own_play, effect.body))
    if isinstance(effect, nodes.Forbid) and is_call(effect.event, *_ON_A_PLAY):
        return is_call(plain(effect.event.get("card")), "this")
    return is_call(plain(_card_of((effect,))), "this")


def _moves_own_card(effect: nodes.Effect) -> bool:
    moves = (each for each in effect.walk() if isinstance(each, nodes.Do))
    return any(is_call(each, "move") and is_call(plain(each.get("card")), "this") for each in moves)


def apart_from_own_play(ability: nodes.Ability) -> tuple[nodes.Ability, ...]:
    """What played text says about playing its own card has to hold before it resolves.

    Text that is paid for, or that moves its card, could as well grant the terms by resolving.
    """
    about = tuple(filter(_is_about_own_play, ability.effects))
    if not about or any(note.concept == "automatic" for note in ability.frame.notes):
        return (ability,)
    rest = tuple(each for each in ability.effects if each not in about)
    frame = ability.frame
    if frame.costs or (frame != nodes.Frame() and not rest) or any(map(_moves_own_card, rest)):
        message = tr("this could hold at all times, or only once this text has resolved")
        hint = tr("give it a line of its own, or say how long it lasts")
        raise Fault("ambiguous", about[0].span, message, hint)
    anywhere = make("automatic", about[0], anywhere=nodes.Literal(True, sort="bool"))
    standing = replace(ability, frame=nodes.Frame(notes=(anywhere,)), effects=about)
    return (replace(ability, effects=rest), standing) if rest else (standing,)
