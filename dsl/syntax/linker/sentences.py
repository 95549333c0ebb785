"""Folds clauses into sentences, and sentences into an ability's effects."""

from __future__ import annotations

from itertools import pairwise
from typing import NamedTuple

from cardlang.diagnostics.diagnostic import Fault, Span
from cardlang.diagnostics.messages import tr
from cardlang.structs import replace, struct

from .. import nodes
from ..forms.battle import as_duty
from ..idioms.exceptions import OpponentChooses, is_exception
from ..idioms.rewriting import make, rewrite
from ..idioms.unsaid import Usual
from ..nodes import Effect, Effects, Scope
from ..signatures import is_thing, signatures
from ..words import Chunk
from .partial import Clause, Partial

_YOU = (nodes.Apply("you", sort="Player"), nodes.Apply("oneself", sort="Player"))
_LASTING = (nodes.Change, nodes.Forbid, nodes.Instead, nodes.Lasting, nodes.When, nodes.Befalls)
_THIS_TURN = nodes.Apply("Duration", sort="Duration")


@struct
class Sentence:
    chunks: list[Chunk]
    connective: str | None
    """`if so`, `then`, `also`, `or` or `however`."""
    span: Span


class Linked(NamedTuple):
    sentence: Sentence
    effects: Effects
    opening: Clause
    has_agent: bool = False
    """It says which player carries it out."""


def _effects(clause: Clause) -> Effects:
    return tuple(node for node in clause.nodes if isinstance(node, Effect))


def fold_sentence(partial: Partial) -> Effects:
    """A scope covers the rest of its sentence."""
    for misplaced in (clause for clause in partial.clauses[1:] if clause.role == "otherwise"):
        raise Fault("unbound", misplaced.nodes[0].span, tr("the sentence before does not do this"))
    return _fold_clauses([c for c in partial.clauses if c.role != "otherwise"])


def _fold_clauses(clauses: list[Clause]) -> Effects:
    clauses = [each for each in clauses if not isinstance(each.nodes[0], nodes.Further)]
    clauses = _merge_alternatives(_gather_alternatives(_negative_conditions(clauses)))
    _check_reports(clauses)
    effects: Effects = ()
    while clauses:
        clause = clauses.pop()
        own = _effects(clause)
        if clause.role == "scope":
            assert isinstance(own[0], Scope)
            if not effects:
                raise Fault("unlinked", own[0].span, tr("nothing follows for this to apply to"))
            if isinstance(own[0], nodes.Utmost) and (duty := as_duty(effects)):
                effects = (duty,)
            elif isinstance(own[0], nodes.Times) and type(each := effects[0]) is nodes.Define:
                product = make("times", each, one=each.value, other=own[0].amount)
                effects = (replace(each, value=product), *effects[1:])  # 「3枚につき1とする」
            elif not (_is_own(own[0]) or _dates_an_event(own[0], effects)):
                effects = (replace(own[0], body=effects, span=own[0].span.to(effects[-1].span)),)
        elif clause.optional:
            while clauses and _leads_into_option(clauses[-1]):
                own = (*_effects(clauses.pop()), *own)
            effects = (nodes.May(body=own, span=own[0].span.to(own[-1].span)), *effects)
        else:
            effects = (*own, *effects)
    return effects


def _check_reports(clauses: list[Clause]) -> None:
    """「Aされて、Bした場合」 is one condition of two events, and must not be read as doing A."""
    for clause, following in pairwise(clauses):
        if (
            clause.reports
            and clause.role == "effect"
            and following.reports
            and following.role == "scope"
        ):
            message = tr("this could be an effect, or part of the condition after it")
            hint = tr("end an effect with 。, and write an earlier event as …ている状態で")
            raise Fault("ambiguous", clause.nodes[0].span, message, hint)


def _is_own(scope: Scope) -> bool:
    return isinstance(scope, nodes.As) and scope.players in _YOU


def _dates_an_event(scope: Scope, effects: Effects) -> bool:
    """In 「このターン、…している場合」 the turn is that of the event, where it is implied."""
    if not (isinstance(scope, nodes.Lasting) and scope.duration == _THIS_TURN):
        return False
    first, inside = effects[0], [node for each in effects for node in each.walk()]
    only_acts = not any(isinstance(each, _LASTING) for each in inside)
    asked = first.condition.walk() if isinstance(first, nodes.If) else inside if only_acts else ()
    return any(isinstance(each, nodes.Happened) for each in asked)


def _negative_conditions(clauses: list[Clause]) -> list[Clause]:
    """In 「Aせず、Bしていない場合」 the first is part of the condition, and no ban."""
    read = list(clauses)
    for index in reversed(range(len(read) - 1)):
        bans, following = read[index].nodes, read[index + 1].nodes[0]
        if not (isinstance(following, nodes.If) and isinstance(following.condition, nodes.Not)):
            continue
        events = [each.event for each in bans if isinstance(each, nodes.Forbid)]
        if read[index].role == "effect" and len(events) == len(bans) and not read[index].joiner:
            tests = [nodes.Not(nodes.Happened(e, span=e.span), span=e.span) for e in events]
            read[index : index + 1] = [Clause((nodes.If(t, span=t.span),), "scope") for t in tests]
    return read


def _gather_alternatives(clauses: list[Clause]) -> list[Clause]:
    """Make one clause of an alternative that opens with a scope of its own."""
    for index, (before, clause) in enumerate(pairwise(clauses), 1):
        if not before.joiner or clause.role != "scope":
            continue
        head, rest = clauses[:index], clauses[index:]
        if before.role == "effect":
            optional = rest[-1].optional and not before.optional
            rest[-1] = replace(rest[-1], optional=rest[-1].optional and not optional)
            return [*head, Clause(_fold_clauses(rest), "effect", optional)]
        opening, following = rest[0].nodes[0], rest[1].nodes[0] if rest[1:] else None
        if (
            isinstance(before.nodes[0], nodes.When)
            and isinstance(opening, nodes.If)
            and isinstance(following, nodes.When)
        ):
            events = tuple(replace(each, given=(opening.condition,)) for each in following.events)
            guarded = replace(rest[1], nodes=(replace(following, events=events),))
            return _gather_alternatives([*head, guarded, *rest[2:]])
    return clauses


def _leads_into_option(clause: Clause) -> bool:
    """In 「Aして、Bできる」 both are optional, unless A only shows the cards to choose from."""
    last = clause.nodes[-1]
    if clause.role != "effect" or clause.optional or clause.apart or not isinstance(last, nodes.Do):
        return False
    return not signatures()[last.concept].trait("opens_choice")


def _merge_alternatives(clauses: list[Clause]) -> list[Clause]:
    merged: list[Clause] = []
    for clause in clauses:
        before = merged[-1] if merged and merged[-1].joiner else None
        if before is None:
            _check_after_alternative(merged[-1:], clause)
            merged.append(clause)
            continue
        one, other = before.nodes[0], clause.nodes[0]
        span = one.span.to(other.span)
        both: nodes.Node
        if isinstance(one, nodes.When) and isinstance(other, nodes.When):
            both = replace(other, events=one.events + other.events, span=span)
        elif isinstance(one, nodes.If) and isinstance(other, nodes.If):
            both = nodes.If(nodes.AnyOf((one.condition, other.condition), span=span), span=span)
        elif before.role == clause.role == "effect":
            both = nodes.OneOf((_effects(before), _effects(clause)), span=span)
        else:
            raise Fault("unsupported", span, tr("these two clauses cannot be alternatives"))
        merged[-1] = replace(clause, nodes=(both,), is_choice=isinstance(both, nodes.OneOf))
    return merged


def _check_after_alternative(before: list[Clause], clause: Clause) -> None:
    """In 「A、または、Bし、C」, C may belong to B alone."""
    if before and before[0].is_choice and before[0].leads_on:
        message = tr("this could be part of the last alternative, or follow either")
        raise Fault("ambiguous", clause.nodes[0].span, message)


def fold_paragraph(linked: list[Linked]) -> Effects:
    """A sentence with a connective continues the one before it, under the same conditions."""
    if starts := [n for n, each in enumerate(linked) if each.sentence.connective == "option"]:
        return _with_options(linked, starts)
    groups: list[list[Linked]] = []
    remarks: Effects = ()
    for index, each in enumerate(linked):
        if all(isinstance(e, nodes.Note | nodes.Define | nodes.Limit) for e in each.effects):
            remarks += each.effects
        elif groups and isinstance(excepted := each.effects[0], nodes.Excepting):
            groups[-1][-1] = groups[-1][-1]._replace(effects=_less(groups[-1][-1], excepted))
        elif groups and each.sentence.connective == "however" and _excepts(linked[index:]):
            groups.append([each])
        elif each.sentence.connective or each.opening.role == "otherwise":
            if not groups:
                message = tr("there is no earlier sentence for this one to continue")
                raise Fault("unbound", each.sentence.span, message)
            groups[-1].append(each)
        else:
            groups.append([each])
    return (*(effect for group in groups for effect in _fold_group(group)), *remarks)


def _with_options(linked: list[Linked], starts: list[int]) -> Effects:
    """Each option runs from its bullet to the next."""
    opening, first = fold_paragraph(linked[: starts[0]]), linked[starts[0]].sentence
    if len(starts) < 2 or [type(n) for e in opening for n in e.walk()].count(nodes.Modes) != 1:
        raise Fault(
            "unbound", first.span, tr("there is no earlier sentence for this one to continue")
        )
    plain = [
        e._replace(sentence=replace(e.sentence, connective=None)) if n in starts else e
        for n, e in enumerate(linked)
    ]
    options = tuple(fold_paragraph(plain[a:b]) for a, b in pairwise([*starts, len(linked)]))
    choice = nodes.OneOf(options, span=first.span.to(linked[-1].sentence.span))
    return rewrite(opening, lambda each: choice if type(each) is nodes.Modes else each)


def _less(before: Linked, excepted: nodes.Excepting) -> Effects:
    inside = (node for effect in before.effects for node in effect.walk())
    groups = {node for node in inside if getattr(node, "quantity", None) and node.sort == "Card"}  # type: ignore[attr-defined]
    if len(groups) != 1:
        raise Fault("ambiguous", excepted.span, tr("say which cards this is left out of"))
    out, it = excepted.left_out, nodes.It()
    either = out.items if isinstance(out, nodes.Listing) and not is_thing(out.sort) else (out,)
    concept, roles = (
        ("is_among", ("thing", "others")) if is_thing(out.sort) else ("has", ("thing", "quality"))
    )
    tests = [
        nodes.Not(make(concept, out, **dict(zip(roles, (it, e), strict=True)))) for e in either
    ]
    return rewrite(
        before.effects, lambda e: replace(e, where=(*e.where, *tests)) if e in groups else e
    )


def _excepts(linked: list[Linked]) -> bool:
    """Whether a 「ただし」 is about the whole effect, and not only the sentence before it."""
    sequel = [each for each in linked[1:2] if each.sentence.connective == "if so"]
    effects = (effect for each in (linked[0], *sequel) for effect in each.effects)
    return any(is_exception(node) for effect in effects for node in effect.walk())


def _only_adds(effect: Effect) -> bool:
    timed = isinstance(effect, nodes.When) and all(e.concept == "reach" for e in effect.events)
    return timed or isinstance(effect, nodes.Lasting | OpponentChooses)


def _fold_group(group: list[Linked]) -> Effects:
    head, *rest = group
    if not rest:
        return head.effects
    last, follower = head.effects[-1], rest[0]
    connective, span = follower.sentence.connective, follower.sentence.span
    carried = isinstance(last, nodes.As) and _goes_on_with_the_player(follower)
    if (
        isinstance(last, nodes.As)
        and not carried
        and _could_be_either_player(last.players, follower)
    ):
        raise Fault("ambiguous", span, tr("say which player does this"))
    if isinstance(last, nodes.Scope) and (
        carried
        or isinstance(last, nodes.When | nodes.AtNext)
        or (isinstance(last, nodes.If) and connective != "or")
    ):
        inner = _fold_group([head._replace(effects=last.body), *rest])
        return (*head.effects[:-1], replace(last, body=inner))
    if connective == "or":
        either = nodes.OneOf((head.effects, follower.effects), span=span)
        return _fold_group([head._replace(effects=(either,)), *rest[1:]])
    if connective == "however" and not _only_adds(follower.effects[0]):
        raise Fault("unsupported", span, tr("an exception of this kind is not supported"))
    if connective == "however" and _starts_a_turn(last):
        rest = [follower._replace(effects=tuple(map(_in_new_turn, follower.effects))), *rest[1:]]
    if connective == "then":
        return (*head.effects, nodes.Then(body=_fold_group(rest), span=span))
    if connective in ("also", "however"):
        return (*head.effects, *_fold_group(rest))
    # 「その場合」 and 「しない場合」 reach as far as the next 「その後」.
    stop = next((n for n, each in enumerate(rest) if each.sentence.connective == "then"), len(rest))
    split = next(
        (n for n, each in enumerate(rest[:stop]) if each.opening.role == "otherwise"), stop
    )
    if split < stop:
        _check_otherwise(rest[split], head.effects)
    branches = [_fold_group(part) if part else () for part in (rest[:split], rest[split:stop])]
    done = nodes.IfDone(head.effects, branches[0], branches[1], span=span)
    return _fold_group([head._replace(effects=(done,)), *rest[stop:]])


def _starts_a_turn(effect: Effect) -> bool:
    return isinstance(effect, nodes.Do) and effect.concept == "take_extra_turn"


def _in_new_turn(effect: Effect) -> Effect:
    """After 「新たなターンを開始する。ただし」, このターン is the new turn."""
    if not (isinstance(effect, nodes.Lasting) and effect.duration == _THIS_TURN):
        return effect
    ends = (("turns", nodes.Literal(2, sort="int")), ("after", nodes.Literal(1, sort="int")))
    return replace(effect, duration=replace(_THIS_TURN, args=ends, span=effect.duration.span))


def _goes_on_with_the_player(follower: Linked) -> bool:
    """「敵軍は、A。その後、自分の…」: 自分 is still the player of the sentence before."""
    said = {node for effect in follower.effects for node in effect.walk() if node.span.end}
    return not follower.has_agent and not said.isdisjoint((_YOU[1], nodes.Ref(sort="Player")))


def _could_be_either_player(players: nodes.Term, follower: Linked) -> bool:
    """「全てのプレイヤーは、A。その後、カード1枚を引く」: who draws?"""
    links = ("then", "also", "if so") if isinstance(players, nodes.Select) else ("then", "also")
    goes_on = follower.sentence.connective in links
    if follower.has_agent or follower.opening.role != "effect" or not goes_on:
        return False
    inside = [node for effect in follower.effects for node in effect.walk()]
    calls = (each for each in inside if isinstance(each, nodes.Call))
    return Usual in map(type, inside) or any(
        (each.concept == "zone" and each.get("whose") is None and _is_handled(each, follower))
        or (isinstance(each, nodes.Do) and not any(is_thing(term.sort) for _, term in each.args))
        for each in calls
    )


def _is_handled(zone: nodes.Call, follower: Linked) -> bool:
    """Whether cards are picked from it."""
    picks = (n for e in follower.effects for n in e.walk() if isinstance(n, nodes.Select))
    return any(each.quantity and zone in each.walk() for each in picks)


def _check_otherwise(follower: Linked, before: Effects) -> None:
    done = {node.concept for e in before for node in e.walk() if isinstance(node, nodes.Do)}
    named = follower.opening.nodes[0]
    # To decline an option is not to be unable to take it.
    declined = follower.opening.optional and any(
        isinstance(node, nodes.May) for e in before for node in e.walk()
    )
    if not isinstance(named, nodes.Pattern) or named.concept not in done or declined:
        raise Fault("unbound", named.span, tr("the sentence before does not do this"))
