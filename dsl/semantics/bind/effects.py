"""Effects, and the ways in which they combine, last and wait."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from cardlang.diagnostics.messages import tr
from cardlang.structs import branches, replace
from cardlang.syntax import nodes
from cardlang.syntax.cases import Cases
from cardlang.syntax.forms.terms import is_every
from cardlang.syntax.idioms.courses import While
from cardlang.syntax.idioms.repeats import Afresh
from cardlang.syntax.idioms.rewriting import by_this_use, is_call
from cardlang.syntax.signatures import is_thing

from .. import desugar
from .. import meaning as m
from .. import normal_forms as make
from ..context import unsupported
from ..labels import named_in
from ..normal_forms import call
from ..phrases import (
    has_trait,
    holds_any,
    is_counted,
    is_outside_play,
    subject_of,
    unmarked,
    unquoted,
)
from .durations import with_loans, with_outer
from .hindsight import after_the_steps, may_have_killed
from .option_words import words_of
from .reactions import Reaction, reaction
from .scope import Block, Mention, Scope, Step
from .terms import DEPARTURES, arguments, cannot_stand, distributive, event, resolve, term, test

REMARKS = (nodes.Note, nodes.Define, nodes.Limit)
_WRAPPERS: dict[type, tuple[Any, dict[str, Any]]] = {
    nodes.Then: (m.Then, {}),
    nodes.Together: (m.Together, {}),
    nodes.Bill: (m.Bill, {"paying": True}),
    nodes.Utmost: (m.Utmost, {"declares": None, "utmost": True}),
}
_LASTS = (nodes.Change, nodes.Forbid, nodes.When, nodes.Instead)


def block_of(effects: nodes.Effects, scope: Scope, **changes: Any) -> m.Effects:
    block: Block = []
    perform_all(effects, scope.child(block=block, **changes))
    return tuple(block)


def perform_all(effects: nodes.Effects, scope: Scope) -> None:
    for index, effect in enumerate(effects):
        rest = tuple(each for each in effects[index + 1 :] if not isinstance(each, REMARKS))
        if rest and has_trait(effect, "payment") and not scope.paying:
            # A payment that cannot be made buys nothing.
            is_bill = not any(is_thing(each.sort) for _, each in getattr(effect, "args", ()))
            paid = nodes.Bill(body=(effect,), span=effect.span) if is_bill else effect
            return perform(nodes.IfDone((paid,), rest, span=effect.span), scope)
        perform(effect, scope)


def perform(node: nodes.Effect, scope: Scope) -> None:
    """Add an effect's steps to the scope's block."""
    if type(node) in _WRAPPERS and isinstance(node, nodes.Scope):
        kind, changes = _WRAPPERS[type(node)]
        return scope.emit(kind(body=block_of(node.body, scope, **changes), span=node.span))
    match node:
        case nodes.Do():
            _do(node, scope.child(clause=node.span))
        case nodes.Change():
            _change(node, scope.child(clause=node.span))
        case nodes.Forbid() if scope.static:
            _forbid(node, scope)
        case nodes.Forbid():
            _keep(node, scope)
        case nodes.If():
            _if(node, scope)
        case Cases():
            asked = test(node.condition, scope.child(testing=True))
            ways = [block_of(e, scope.apart(declares=None)) for e in (node.then, node.otherwise)]
            scope.emit(m.If(asked, ways[1], body=ways[0], span=node.condition.span))
        case While():
            _while(node, scope)
        case Afresh():
            inside = {each.span for each in node.walk()}
            named = {key: each for key, each in scope.named.items() if key[0] not in inside}
            perform_all(node.body, scope.apart(named=named, declares=None))
        case nodes.May():
            _may(node, scope)
        case nodes.IfDone():
            _if_done(node, scope)
        case nodes.OneOf():
            _one_of(node, scope)
        case nodes.Times():
            _times(node, scope)
        case nodes.As():
            _as(node, scope)
        case nodes.EachPlayer():
            body = block_of(node.body, scope.apart(declares=None, each_player=True))
            each = m.As(call("players"), True, body=body, span=node.span)
            scope.emit(each if scope.static else m.Then(body=(each,), span=node.span))
        case nodes.Lasting():
            _lasting(node, scope)
        case nodes.AtNext():
            perform(desugar.awaiting_next(node, scope.has_done("set_aside"), scope.context), scope)
        case nodes.When() | nodes.Instead():
            _reaction(node, scope)
        case nodes.Proviso() if scope.resolves and scope.context.option("all_or_nothing"):
            scope.emit(m.Require(test(node.condition, scope.child(testing=True)), span=node.span))
        case nodes.Building() if scope.static:
            perform(desugar.deck_limit(node), scope)
        case nodes.Building():
            message = tr("{text} is about building a deck, not an effect", text=scope.text(node))
            raise unsupported(node, message, tr("write it as continuous text"))
        case _ if not isinstance(node, REMARKS):  # Those were read first: they are of the whole.
            raise cannot_stand(node, scope)


def _do(node: nodes.Do, scope: Scope) -> None:
    if scope.static:
        raise unsupported(node, tr("nothing says when {text} happens", text=scope.text(node)))
    plain = desugar.plain_step(node, scope.context, strict=not (scope.paying or scope.utmost))
    if not isinstance(plain, nodes.Do):
        return perform(plain, scope)
    if group := _picks_for_each(plain, scope):
        return _for_each(group, (plain,), scope)
    subject = subject_of(plain)
    is_found = isinstance(subject, nodes.Select) and not scope.known(subject)
    if plain.concept in ("move", "remove", "deploy") and not is_found:
        is_played = scope.setups and scope.context.passes and is_call(subject, "this")
        if is_played or scope.remains == "now" or (scope.remains and scope.setups):
            body = block_of((plain,), scope, remains=None, setups=())
            return scope.emit(m.Follow(bool(scope.setups), body=body, span=node.span))
    _record(call(plain.concept, arguments(plain, scope, acts=True), node.span), plain, scope)


def _picks_for_each(node: nodes.Call, scope: Scope) -> nodes.Select | None:
    """「各プレイヤーの手札1枚」 is one of each player's."""
    group = distributive(node, scope)
    picks = (each for each in unquoted(node) if is_counted(each) and not scope.known(each))
    return group if group and any(each not in group.walk() for each in picks) else None


def _record(step: Any, node: nodes.Call, scope: Scope) -> None:
    made, subject = has_trait(node, "yields"), subject_of(node) or nodes.Term()
    subject = nodes.Term(sort=made.__name__, span=node.span) if made else subject
    if node.concept == "draw" and (count := node.get("count")) != nodes.Literal(1, sort="int"):
        subject = nodes.Select(subject, quantity=nodes.Quantity(count, count), sort="Card")
    step = replace(step, outcome=scope.label(node, subject.sort))
    scope.facts.late[step.outcome] = None
    blocks = (each for each in (*scope.within, scope.block) if each is not None)
    scope.facts.steps.append(Step(step, [(each, len(each)) for each in blocks]))
    scope.emit(step)
    scope.mentions.append(Mention(subject, step.outcome, node.concept))
    if made:
        scope.mentions.append(Mention(subject, step.outcome, aside=node.concept == "draw"))


def _if(node: nodes.If, scope: Scope) -> None:
    if not scope.static and (other := desugar.as_time(node, scope.lasting, not scope.setups)):
        return perform(other, scope)
    if not scope.static and scope.lasting and (held := desugar.as_while(node, scope.lasting)):
        return _while(held, scope)
    condition = after_the_steps(node.condition, scope)
    asked = test(condition, scope.child(testing=True))
    declares = scope.declares if scope.context.option("conditions_on_resolution") else None
    declares = scope.declares if scope.delays else declares
    body = block_of(node.body, scope, declares=declares, variables=set(scope.variables))
    scope.emit(m.If(asked, body=body, span=condition.span))


def _may(node: nodes.May, scope: Scope) -> None:
    picks: Block = []
    declares = None if scope.facts.recalled else scope.declares
    before = set(scope.facts.late)
    body = block_of(node.body, scope, declares=declares, picks=picks)
    scope.facts.optional |= scope.facts.late.keys() - before
    scope.facts.late |= dict.fromkeys(scope.facts.late.keys() - before)
    scope.emit(m.May(body=(*picks, *body), span=node.span))


def _if_done(node: nodes.IfDone, scope: Scope) -> None:
    first = block_of(node.first, scope, declares=None if node.otherwise else scope.declares)
    then = block_of(node.then, scope)
    otherwise = block_of(node.otherwise, scope, declares=None)
    scope.emit(m.IfDone(first, otherwise, body=then, span=node.span))


def _one_of(node: nodes.OneOf, scope: Scope) -> None:
    """What every option names, and an X that each has, is settled before the choice."""
    inside = [unquoted(option) for option in node.options]
    for each in inside[0]:
        if isinstance(each, nodes.Term) and (each in scope.facts.shared or _is_free_x(each, scope)):
            is_x = isinstance(each, nodes.Variable)
            if all(any(e == each and (is_x or e.span == each.span) for e in o) for o in inside):
                resolve(each, scope, True) if isinstance(each, nodes.Select) else term(each, scope)
    options, mentions, before = [], [], set(scope.facts.late)
    for option in node.options:
        inner = scope.child(mentions=list(scope.mentions), variables=set(scope.variables))
        words, asked = words_of(option, node, scope.context), None
        if len(option) == 1 and isinstance(gate := option[0], nodes.If):
            asked, option = test(gate.condition, inner.child(testing=True)), gate.body
        options.append(m.Option(block_of(option, inner, declares=None), asked, words=words))
        mentions += inner.mentions[len(scope.mentions) :]  # One cannot refer to another's picks.
    scope.mentions += mentions
    scope.facts.late |= dict.fromkeys(scope.facts.late.keys() - before)
    scope.facts.recalled.add(m.Label("option"))
    scope.emit(m.OneOf(tuple(options), span=node.span))


def _is_free_x(each: nodes.Term, scope: Scope) -> bool:
    defined = scope.facts.definitions.get(each.name) if isinstance(each, nodes.Variable) else None
    return defined is not None and not holds_any(defined, nodes.Ref, nodes.Picked)


def _times(node: nodes.Times, scope: Scope) -> None:
    things = node.amount.get("things") if isinstance(node.amount, nodes.Apply) else None
    if isinstance(things, nodes.Select) and holds_any(node.body, nodes.Ref) and not scope.static:
        # 「コマンド1枚ごとに、そのコマンドを…」 is about one of them each time.
        return _for_each(things, node.body, scope)
    for phrase in _selections(node.about) if scope.resolves else ():
        if not (phrase.quantity and phrase.quantity.picked == "random"):
            resolve(phrase, scope, acted_on=True)
    times = term(node.amount, scope)
    body = block_of(node.body, scope, looping=node.apiece or scope.looping)
    scope.emit(m.Repeat(times, body=body, span=node.amount.span))


def _for_each(group: nodes.Select, body: nodes.Effects, scope: Scope) -> None:
    among, label = term(group, scope.apart(block=None)), scope.label(group, group.sort)
    scope.facts.late[label] = None
    scope.named[group.span, group] = scope.mention(group, label)
    scope.emit(m.ForEach(label, among, body=block_of(body, scope, looping=True), span=group.span))


def _as(node: nodes.As, scope: Scope) -> None:
    for batch in (each for each in node.body if isinstance(each, nodes.Together)):
        # 「双方同时…」 is one batch for all of them, not one each.
        steps = (step for e in node.body for step in (batch.body if e is batch else (e,)))
        return perform(replace(batch, body=(replace(node, body=tuple(steps)),)), scope)
    count = getattr(node.players, "quantity", None)
    several = isinstance(node.players, nodes.Select) and not (count and count.most)
    players = term(node.players, scope)
    spares = (n for n, each in enumerate(node.body) if n and _spares_a_pick(each))
    if several and (at := next(spares, 0)):  # They all pick, and then the others are acted on.
        _as(replace(node, body=node.body[:at]), scope)
        body = block_of(node.body[at:], scope, declares=None, agent=node.players, looping=True)
        return scope.emit(m.As(players, True, body=body, span=node.players.span))
    inner = scope.child(declares=None, agent=node.players, each_player=several)
    body = block_of(node.body, inner, looping=several or scope.looping)
    if several:
        scope.facts.per_player |= named_in(body)
        scope.facts.late |= dict.fromkeys(named_in(body))
    scope.emit(m.As(players, several, body=body, span=node.players.span))


def _spares_a_pick(effect: nodes.Effect) -> bool:
    denied = (each.condition for each in unquoted(effect) if isinstance(each, nodes.Not))
    return any(has_trait(e, "identity") and holds_any(e, nodes.Same, nodes.Ref) for e in denied)


# What lasts


def _lasting(node: nodes.Lasting, scope: Scope) -> None:
    text = scope.text(node.duration)
    node = with_outer(node, scope.lasting, scope.context)
    lasts = holds_any(node.body, *_LASTS, nodes.AtNext)
    body = with_loans(node, scope.context, lasts)
    if not (lasts or body):
        raise unsupported(node, tr("nothing here lasts for {text}", text=text))
    if scope.static:
        raise unsupported(node, tr("continuous text cannot last for {text}", text=text))
    perform_all(body or node.body, scope.child(lasting=node))


def _duration(scope: Scope, waits: bool = False) -> m.Term:
    """Unless the text says, an effect lasts as long as the pack does: by default, the turn."""
    if scope.lasting:
        return term(scope.lasting.duration, scope)
    forever = scope.context.option("effects_are_permanent") and not waits
    lasts: m.Term = call("Duration", {"turns": m.Value(None)} if forever else {})
    return lasts


def _change(node: nodes.Change, scope: Scope) -> None:
    if not (scope.static or scope.lasting) and (
        step := desugar.as_rank_change(node, scope.context)
    ):
        return perform(step, scope)
    if not scope.static and _floats(subject_of(node), scope):
        return _keep(node, scope)
    if scope.resolves and (group := _picks_for_each(node, scope)):
        return _for_each(group, (node,), scope)
    made = call(node.concept, arguments(node, scope, acts=True), node.span)
    if scope.static:
        return scope.emit(made)
    _record(replace(made, lasts=_duration(scope)), node, scope)


def _floats(things: nodes.Term | None, scope: Scope) -> bool:
    """Whether it is found afresh for as long as the effect lasts."""
    if things and things.sort == "HeldText" and not any(map(is_counted, unquoted(things))):
        things = next(filter(is_every, unquoted(things)), things)  # Those of all such cards.
    is_open = is_every(things) or bool(has_trait(things, "floats"))
    return is_open and scope.lasting is not None and scope.lasting.floating


def _selections(item: object) -> Iterator[nodes.Select]:
    """Selections with a count or 全ての, other than in a body that runs later."""
    if isinstance(item, nodes.Select) and item.quantity:
        yield item
        yield from (e for e in _selections(item.where) if is_counted(e) and e.sort != "Card")
    elif isinstance(item, nodes.When):
        for awaited in item.events:  # 「カード1枚をプレイした場合」 is about any one.
            is_any = has_trait(awaited, "from_anywhere")
            found = _selections(awaited.args)
            yield from (e for e in found if not (is_any and _is_any_one(e, awaited)))
        # Where redirected damage goes is settled now, unless it depends on the event.
        is_open = any(type(e) is nodes.Select and not is_counted(e) for e in unquoted(item.events))
        goals = (e.args[0][1] for e in item.body if is_call(e, "redirect_damage"))  # type: ignore[attr-defined]
        yield from _selections(tuple(e for e in goals if not (is_open and holds_any(e, nodes.Ref))))
    elif isinstance(item, nodes.Node):
        yield from _selections(tuple(part for name, part in branches(item) if name != "body"))
    elif type(item) is tuple:
        for each in item:
            yield from _selections(each)


def _is_any_one(phrase: nodes.Select, awaited: nodes.Pattern) -> bool:
    return is_counted(phrase) and phrase == subject_of(awaited)


def _settle_subjects(node: nodes.Effect, scope: Scope) -> None:
    """What a lasting or waiting effect is about is picked now."""
    for phrase in _selections(node):
        count = phrase.quantity or nodes.Quantity()
        if isinstance(node, nodes.When) and count.picked and node.every:
            raise unsupported(node, tr("{text} cannot be used here", text=scope.text(phrase)))
        if isinstance(node, nodes.Forbid) and count.least and not count.most:
            raise unsupported(phrase, tr("a ban cannot count {text}", text=scope.text(phrase)))
        if not _floats(phrase, scope):
            resolve(phrase, scope, acted_on=True)
    amends = any(has_trait(each, "amends") for each in unquoted(node))
    for each in (each for each in unquoted(node) if isinstance(each, nodes.Variable)):
        if not isinstance(node, nodes.When) or (amends and _is_free_x(each, scope)):
            term(each, scope)


def _keep(node: nodes.Effect, scope: Scope, *subjects: nodes.Effect) -> None:
    for each in subjects or (node,):
        _settle_subjects(each, scope)
    inner = scope.apart(static=True, lasting=None, declares=None, setups=(*scope.setups, scope))
    body = block_of((node,), inner)
    scope.emit(m.Keep(_duration(scope), body=body, span=node.span))


def _while(node: While, scope: Scope) -> None:
    """In an effect that resolves, the condition is read afresh for as long as the effect lasts."""
    tested = nodes.If(node.condition, body=node.body, span=node.span)
    if scope.static:
        return perform(tested, scope)
    if not all(isinstance(each, nodes.Change | nodes.Forbid) for each in node.body):
        raise cannot_stand(node, scope)
    if scope.lasting is None:
        message = tr("this does not say how long it lasts at most")
        raise unsupported(node, message, tr("add ターン終了時まで"))
    _keep(tested, scope, *node.body)


def _forbid(node: nodes.Forbid, scope: Scope) -> None:
    banned = node.event
    if banned.concept == "designate" and banned.args[0][0] == "thing":
        banned = replace(
            banned, concept="target", args=(("subject", banned.args[0][1]), *banned.args[1:])
        )
    if banned.concept == "sortie" and any(is_call(e, "stands_at") for e in banned.walk()):
        raise cannot_stand(node, scope)  # A card has no rank until it has set out.
    if is_counted(subject := subject_of(banned)):
        term(subject, scope)  # Continuous text cannot pick one, and must not ban them all.
    scope.emit(m.Forbid(event(banned, scope.apart()), span=node.span))
    roles = dict(banned.args)
    if banned.concept == "move" and "squad_battle" in scope.context.spec.mechanics:
        if "to" in roles and roles.keys() <= {"card", "to", "actor"}:
            if not is_outside_play(roles["to"], scope.context):  # A sortie is a move too.
                args = tuple(("thing" if role == "card" else role, e) for role, e in banned.args)
                _forbid(replace(node, event=replace(banned, concept="sortie", args=args)), scope)


# What waits


def _reaction(node: nodes.When | nodes.Instead, scope: Scope) -> None:
    found = reaction(node, scope.context)
    if found is None or (scope.static and not found.intercepts):
        raise cannot_stand(node, scope)
    if found.intercepts:
        return intercept(found, node, scope) if scope.static else _keep(node, scope)
    if isinstance(node, nodes.When) and _looks_back(node, scope):
        return
    if scope.lasting is None and (coming := desugar.as_next_turns(node)):
        return perform(coming, scope)
    _settle_subjects(node, scope)
    waiting = trigger(found, node, scope.child(setups=(*scope.setups, scope)))
    stays = waiting.every and "enchantments" in scope.context.spec.mechanics
    scope.emit(m.Delay(waiting, _duration(scope, waits=not stays), span=node.span))


def _looks_back(node: nodes.When, scope: Scope) -> bool:
    """After the step that does it, 「…された場合」 asks what that step did, and awaits no other."""
    if may_have_killed(scope) and not scope.lasting and (now := desugar.if_fatal(node)):
        perform(now, scope)
        return True
    asked, *others = node.events
    is_ours = is_call(asked.get("cause"), "ThisEffect")
    if (
        others
        or (not is_ours and (scope.lasting or asked.get("cause")))
        or (is_ours and node.every)
    ):
        return False
    said = {r: e for r, e in asked.args[1:] if e.sort == "Status"}
    steps = [
        step.node
        for step in scope.facts.steps
        if step.node.concept == asked.concept
        if all(step.node.get(role) == term(each, scope) for role, each in said.items())
    ]
    if not steps:
        return False
    if not node.every:
        perform(nodes.If(by_this_use(asked), body=node.body, span=node.span), scope)
        return True
    like = subject_of(asked)
    things: nodes.Term = nodes.Ref(via=asked.concept, sort="Card", span=asked.span)
    if isinstance(like, nodes.Select):
        things = replace(like, source=things, quantity=None)
    elif like is None or not has_trait(asked, "yields"):
        raise cannot_stand(node, scope)
    amount = nodes.Apply("count", (("things", things),), sort="int", span=asked.span)
    perform(nodes.Times(amount, True, body=node.body, span=node.span), scope)
    return True


@dataclass
class _Awaited:
    events: tuple[m.Event, ...]
    given: list[m.Condition]
    scope: Scope
    """For the body: it knows the events' things."""
    unit: m.Label | None
    """An amount, for each 1 of which the body is done."""


def _awaited(found: Reaction, scope: Scope, body: Block, **changes: Any) -> _Awaited:
    facts = replace(scope.facts, late={}, recalled=set(), steps=[])
    inner = scope.apart(facts=facts, static=False, block=body, within=(), lasting=None, **changes)
    inner.looping, inner.shared_roles = False, {}
    units: list[m.Label] | None = [] if found.every and not found.intercepts else None
    events, mentions, named = [], list(inner.mentions), dict(inner.named)
    for each in found.events:
        apart = inner.apart()
        kinds = map(type, getattr(subject_of(each), "kind", ()))
        is_both = getattr(subject_of(each), "joiner", "") == "and" or nodes.EachOf in kinds
        if is_both and not found.intercepts:
            message = tr(
                "an event can be about one thing, or any, but not {text}",
                text=scope.text(each.args[0][1]),
            )
            raise unsupported(each.args[0][1], message)
        for _, role in each.args if len(found.events) > 1 else ():
            if isinstance(ref := unmarked(role), nodes.Ref):  # It is that, whichever happens.
                apart.pin(ref, term(ref, apart))
        events.append(event(each, apart, units))
        roles = [term_ for _, term_ in each.args]
        own = apart.mentions[len(inner.mentions) :]
        for said in own:  # What only describes a role cannot be referred to, and is in the way.
            if any(said.term is role or _is_same(role, said.term) for role in roles):
                mentions.append(said)
            elif isinstance(said.term, nodes.Select) and said.term.sort == "Card":
                mentions.append(dataclasses.replace(said, vague=True))
        named |= apart.named
    inner.mentions, inner.named = mentions, named
    testing = inner.apart(block=None, testing=True, declares=None)
    given = [test(each, testing) for each in found.conditions]
    own_tests = found.events[0].given if len(found.events) == 1 else ()
    for each_test in (*own_tests, *found.conditions):  # The body can refer to what these name.
        test(each_test, inner.child(testing=True))
    if units and len(events) > 1:
        raise cannot_stand(found.events[0], scope)
    return _Awaited(tuple(events), given, inner, units[0] if units else None)


def _is_same(role: nodes.Term, term_: nodes.Term) -> bool:
    return role.span == term_.span and role.sort == term_.sort


def trigger(found: Reaction, node: nodes.Node, scope: Scope, stacked: bool = False) -> m.Triggered:
    context, players = scope.context, None
    if found.is_timed and (context.option("conditions_on_resolution") or scope.setups):
        found = found.with_conditions_inside()
    if isinstance(found.players, nodes.Select):  # It happens for each whom the event fits.
        if len({each.concept for each in found.events}) > 1:
            raise unsupported(found.players, tr("these two clauses cannot be alternatives"))
        players = term(found.players, scope.apart(block=None))
    elif found.players:
        found = found.for_its_player()
    body: Block = []
    own: Block = []
    kinds = {each.concept for each in found.events} if not context.is_rule else set()
    remains = "later" if context.option("all_or_nothing") else "now"
    delays = found.is_timed and bool(scope.setups) and not scope.looping
    awaited = _awaited(
        found,
        scope,
        body,
        declares=own if stacked and not (players or holds_any(found.body, nodes.May)) else None,
        picks=own,
        departed=not kinds.isdisjoint(DEPARTURES) or scope.departed,
        remains=remains if "destroy" in kinds else scope.remains,
        each_player=bool(players),
        delays=delays,
    )
    if delays:  # Its targets are named on play, like those of the rest of the text.
        awaited.scope.declares = scope.declares
        awaited.scope.facts.late = dict.fromkeys(scope.facts.late)
        awaited.scope.facts.definitions = scope.facts.definitions
    if awaited.unit:
        steps = block_of(found.body, awaited.scope, looping=True)
        body.append(m.Repeat(awaited.unit, body=steps, span=node.span))
    else:
        perform_all(found.body, awaited.scope.child(looping=bool(players)))
    counted = any(is_counted(subject_of(each)) for each in found.events)
    is_each = context.option("immediate_triggers")  # Each event has a trigger to itself.
    return m.Triggered(
        tuple(body),
        declares=tuple(own),
        gate=make.parts_of(awaited.given[found.before :]) if stacked and not players else (),
        events=awaited.events,
        given=make.parts_of(awaited.given),
        every=found.every or (is_each and not scope.setups),
        singly=is_each or (found.every and (counted or bool(awaited.unit))),
        players=players,
        span=node.span,
    )


def intercept(found: Reaction, node: nodes.Node, scope: Scope) -> None:
    if found.players is not None:
        raise cannot_stand(node, scope)
    body: Block = []
    awaited = _awaited(found, scope, body)
    perform_all(found.body, awaited.scope)
    given, events = make.parts_of(awaited.given), awaited.events
    scope.emit(m.Intercept(events, given, found.instead, body=tuple(body), span=node.span))
