"""Effects that last or wait: changes, bans, replacements and delayed triggers."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, fields, replace

from cardlang.codegen.program import (
    CTX,
    Branch,
    Constant,
    Expr,
    Filter,
    Lambda,
    Statement,
    Step,
    call,
    data,
    join,
)
from cardlang.diagnostics.messages import tr
from cardlang.runtime.core.abilities import Layer
from cardlang.syntax import nodes
from cardlang.syntax.idioms.rewriting import plain, rewrite
from cardlang.syntax.signatures import signatures

from .conditions import EVENT, bind_roles, event_test, is_outside_play, layer_names
from .effects import record_outcome, subject_of
from .feasibility import can_be_offered
from .ranks import as_rank_change
from .remains import finding_remains
from .scope import Mention, Scope, perform, perform_all, value
from .selections import is_counted, resolve
from .terms import Given, arguments, invoke

_LEAVES = ("move", "discard")
_LASTS = (nodes.Change, nodes.Forbid, nodes.When, nodes.Instead)


@perform.register
def _lasting(node: nodes.Lasting, scope: Scope) -> None:
    inside = [each for effect in node.body for each in effect.walk()]
    if not any(isinstance(each, _LASTS) for each in inside):
        raise scope.unsupported(
            node, tr("nothing here lasts for {text}", text=scope.quote(node.duration))
        )
    if scope.static:
        raise scope.unsupported(
            node, tr("continuous text cannot last for {text}", text=scope.quote(node.duration))
        )
    perform_all(node.body, scope.child(lasting=node))


def duration(scope: Scope) -> Expr:
    """Unless the text says, an effect lasts as long as the pack does: by default, the turn."""
    if scope.lasting:
        return value(scope.lasting.duration, scope)
    forever = scope.unit.pack.spec.options.get("effects_are_permanent")
    return invoke("Duration", {"turns": Constant(None)} if forever else {})


@perform.register
def _change(node: nodes.Change, scope: Scope) -> None:
    if for_good := as_rank_change(node, scope):
        perform(for_good, scope)
        return
    signature = signatures()[node.concept]
    subject = node.args[0][1]
    subject = subject.term if isinstance(subject, nodes.Same) else subject
    if signature.concept.layer is Layer.GAIN:  # type: ignore[attr-defined]
        for _, term in node.args:
            check_arguments(term, scope)
    if scope.static:
        scope.layers.add(signature.concept.layer)  # type: ignore[attr-defined]
        args = arguments(node, scope, subject_of(node, scope))
        scope.emit(Step(invoke(node.concept, args), comment=scope.quote(node)))
    elif _floats(subject, scope):
        keep(node, scope)
    else:
        args = arguments(node, scope, subject_of(node, scope))
        role = node.args[0][0]
        # What an earlier step acts on may not fit its description until that step is done.
        if scope.facts.acted_on.isdisjoint((args[role], *_sources(args[role], scope))):
            scope.require(invoke(node.concept, {role: args[role]}, "possible"))
        scope.facts.causes.add(node.concept)
        record_outcome(node, invoke(node.concept, args, lasts=duration(scope)), scope)


def _sources(things: Expr, scope: Scope) -> Iterator[Expr]:
    """What a selection narrows down."""
    if isinstance(narrowing := scope.early(things), Filter):
        yield narrowing.source


def check_arguments(term: nodes.Term, scope: Scope) -> None:
    """A keyword that a card has must come with every argument that its clauses need."""
    if isinstance(term, nodes.KeywordUse):
        head = scope.unit.pack.lexicon.keywords[term.name]
        if set(head.parameters) - set(head.optional) - {name for name, _ in term.args}:
            message = tr("{keyword} needs its argument", keyword=term.name)
            raise scope.fault("keyword-argument", term, message)


def _floats(term: nodes.Term, scope: Scope) -> bool:
    floating = scope.lasting is not None and scope.lasting.floating
    open_ended = isinstance(term, nodes.Select) and bool(term.quantity and term.quantity.every)
    found = isinstance(term, nodes.Apply) and bool(signatures()[term.concept].trait("floats"))
    return floating and (open_ended or found)


def _selections(node: object) -> Iterator[nodes.Select]:
    """Selections with a count or 全ての, other than in a body that runs later."""
    if isinstance(node, nodes.Select) and node.quantity:
        yield node
        yield from (
            inner for inner in _selections(node.where) if is_counted(inner) and inner.sort != "Card"
        )
    elif isinstance(node, nodes.When):
        yield from _selections(tuple(term for event in node.events for _, term in event.args))
        yield from _selections(_recipients(node))
    elif isinstance(node, nodes.Node):
        yield from _selections(
            tuple(getattr(node, f.name) for f in fields(node) if f.name not in ("body", "span"))
        )
    elif isinstance(node, tuple):
        for item in node:
            yield from _selections(item)


def _recipients(node: nodes.When) -> tuple[nodes.Term, ...]:
    """Where redirected damage goes is settled with the effect, unless it depends on the event."""
    steps = (e for e in node.body if isinstance(e, nodes.Do) and e.concept == "redirect_damage")
    found = tuple(step.args[0][1] for step in steps)
    described = (each for event in node.events for each in event.walk())
    if any(isinstance(each, nodes.Select) and not is_counted(each) for each in described):
        return tuple(t for t in found if not any(isinstance(n, nodes.Ref) for n in t.walk()))
    return found


def _fix_subjects(node: nodes.Effect, scope: Scope) -> None:
    events = node.events if isinstance(node, nodes.When) else ()
    for event in (node.event,) if isinstance(node, nodes.Forbid) else events:
        for _, term in event.args[:1]:
            if isinstance(earlier := plain(term), nodes.Ref):
                value(earlier, scope)  # 「そのユニット」 is the one that it is now.
    for select in _selections(node):
        counted = select.quantity or nodes.Quantity()
        if isinstance(node, nodes.When) and counted.picked and node.every:
            raise scope.unsupported(
                node, tr("{text} cannot be used here", text=scope.quote(select))
            )
        if isinstance(node, nodes.Forbid) and counted.least and not counted.most:
            message = tr("a ban cannot count {text}", text=scope.quote(select))
            raise scope.unsupported(select, message)
        if not _floats(select, scope):
            fixed = resolve(select, scope, acted_on=True)
            scope.require(call("core.declarations.enough", CTX, fixed))
    for each in node.walk():
        if isinstance(each, nodes.Variable) and not isinstance(node, nodes.When):
            value(each, scope)


def keep(node: nodes.Effect, scope: Scope) -> None:
    """Settle what the effect is about, and apply it as continuous text for a while."""
    _fix_subjects(node, scope)
    body: list[Statement] = []
    inner = scope.apart(
        static=True, block=body, layers=set(), lasting=None, declares=None, possible=None
    )
    inner.setups += (scope,)
    perform(node, inner)
    function = scope.hoist("lasting", body, node)
    kept = call(
        "core.changes.keep_applying", CTX, function, layer_names(inner.layers), duration(scope)
    )
    _emit_certain(node, kept, scope)


def _emit_certain(node: nodes.Effect, done: Expr, scope: Scope) -> None:
    step = Step(done, comment=scope.quote(node))
    scope.emit(step)
    scope.outcomes.append(Mention(nodes.Term(), done, step, "lasting"))


def _check_preventable(event: nodes.Pattern, scope: Scope) -> None:
    if signatures()[event.concept].trait("after_the_fact"):
        message = tr("text can react to {text}, but cannot prevent it", text=scope.quote(event))
        raise scope.unsupported(event, message)


@perform.register
def _forbid(node: nodes.Forbid, scope: Scope) -> None:
    _check_preventable(node.event, scope)
    if not scope.static:
        keep(node, scope)
        return
    for _, term in node.event.args[:1]:
        if is_counted(term) and (term.span, term) not in scope.named:
            value(term, scope)  # Continuous text cannot pick one, and must not ban them all.
    scope.layers.add(Layer.RULES)
    for event in (node.event, *_as_sortie(node.event, scope)):
        test = Lambda(event_test(event, scope.apart(), {}), "ctx, event")
        ban = call("core.changes.forbid", CTX, Constant(event.concept), test)
        scope.emit(Step(ban, comment=scope.quote(node)))


def _as_sortie(event: nodes.Pattern, scope: Scope) -> Iterator[nodes.Pattern]:
    """What cannot move to a battle area, by whatever cause, cannot sortie there."""
    args = dict(event.args)
    if event.concept != "move" or "squad_battle" not in scope.unit.pack.spec.mechanics:
        return
    if "to" in args and args.keys() <= {"card", "to", "actor"}:
        if not is_outside_play(args["to"], scope):
            renamed = (("thing" if role == "card" else role, term) for role, term in event.args)
            yield replace(event, concept="sortie", args=tuple(renamed))


@dataclass(frozen=True)
class Reaction:
    """「…状態で、…した場合、…」 taken apart."""

    events: tuple[nodes.Pattern, ...]
    conditions: tuple[nodes.Condition, ...]
    body: nodes.Effects
    every: bool = False
    instead: bool = False
    players: nodes.Term | None = None

    @property
    def intercepts(self) -> bool:
        calls = (
            each for effect in self.body[:1] for each in effect.walk() if isinstance(each, nodes.Do)
        )
        return self.instead or any(signatures()[each.concept].trait("amends") for each in calls)

    @property
    def is_timed(self) -> bool:
        return all(each.concept == "reach" for each in self.events)


def reaction(node: nodes.Effect, scope: Scope) -> Reaction | None:
    """The reaction that an effect is, with the conditions before and just after its event."""
    found = Reaction((), (), (node,))
    bare: Reaction | None = None
    while len(found.body) == 1 or (found.events and isinstance(found.body[0], nodes.Instead)):
        inner, rest = found.body[0], found.body[1:]
        if isinstance(inner, nodes.If):
            bare = bare or (found if found.events else None)
            found = replace(found, conditions=(*found.conditions, inner.condition), body=inner.body)
        elif isinstance(inner, nodes.As) and not (found.events or found.players):
            found = replace(found, players=inner.players, body=inner.body)
        elif isinstance(inner, nodes.When) and not found.events:
            found = replace(found, events=inner.events, every=inner.every, body=inner.body)
        elif isinstance(inner, nodes.Instead) and (found.events or inner.event):
            if inner.event and inner.event.concept in _LEAVES and not found.events:
                inner = rewrite(inner, _just_resolved)
            events = found.events or ((inner.event,) if inner.event else ())
            if inner.event and (leaving := _after_resolving(events, inner.event)):
                events = (leaving,)
            elif inner.event and inner.event.concept not in {each.concept for each in events}:
                raise scope.unsupported(inner, tr("this replaces another event than the one named"))
            found = replace(found, events=events, instead=True, body=inner.body + rest)
        else:
            break
    late = scope.unit.pack.spec.options.get("conditions_on_resolution") and not scope.unit.is_rule
    if bare and late and not found.intercepts:
        return bare  # Its condition is a step of the effect, and governs only its own sentence.
    return found if found.events else None


def _after_resolving(
    events: tuple[nodes.Pattern, ...], replaced: nodes.Pattern
) -> nodes.Pattern | None:
    """「解決された場合、…に移る代わりに」 replaces the move that ends the card's play."""
    if [each.concept for each in events] != ["resolve"] or replaced.concept not in _LEAVES:
        return None
    card, roles = events[0].get("card"), dict(events[0].args)
    if card is None or roles.keys() - {"card", "origin"}:
        return None
    roles["card"] = nodes.Same(card, sort=card.sort, span=card.span)
    done = nodes.Holds("has_just_resolved", tuple(roles.items()), span=events[0].span)
    rest = tuple(arg for arg in replaced.args if arg[0] == "to")
    return nodes.Pattern("move", (("card", card), *rest), (done,), span=replaced.span)


def _just_resolved(item: object) -> object:
    """「解決されたコマンドは、…に移る代わりに」 replaces that same move."""
    if not isinstance(item, nodes.Happened) or item.event.concept != "resolve":
        return item
    return nodes.Holds("has_just_resolved", item.event.args, span=item.span)


def event_tests(found: Reaction, scope: Scope) -> tuple[dict[str, Expr], dict[str, nodes.Term]]:
    """For each kind of event, a test of it and of the conditions. And what its roles are."""
    tests: dict[str, list[Expr]] = {}
    described: dict[str, nodes.Term] = {}
    for pattern in found.events:
        inner = scope.apart(block=None, testing=True, declares=None, possible=None)
        test = [event_test(pattern, inner, described), *(value(c, inner) for c in found.conditions)]
        tests.setdefault(pattern.concept, []).append(join("and", test))
    return {kind: join("or", each) for kind, each in tests.items()}, described


def perform_reaction(
    found: Reaction, described: dict[str, nodes.Term], scope: Scope
) -> dict[str, str]:
    """Check a reaction's body. Returns the names that its event's roles are given."""
    binds = bind_roles(described, scope)
    own = found.events[0].given if len(found.events) == 1 else ()
    for condition in (*own, *found.conditions):
        value(condition, scope.child(testing=True))
    perform_all(found.body, scope)
    return binds


def trigger(
    found: Reaction, scope: Scope, stacked: bool = False, offered: bool = False
) -> tuple[list[Statement], dict[str, Expr]]:
    """A trigger's body, and the fields of its declaration."""
    found = replace(found, body=finding_remains(found.events, found.body, scope))
    if found.is_timed and scope.unit.pack.spec.options.get("conditions_on_resolution"):
        gated = found.body
        for condition in reversed(found.conditions):
            gated = (nodes.If(condition, body=gated, span=condition.span),)
        found = replace(found, conditions=(), body=gated)
    tests, described = event_tests(found, scope)
    if found.players is not None:
        found, tests = _for_players(found, tests, scope)
    body: list[Statement] = []
    declares: list[Expr] = []
    possible: list[Expr] = []
    optional = any(isinstance(each, nodes.May) for effect in found.body for each in effect.walk())
    facts = replace(scope.facts, late={}, causes=set(), acted_on=set())
    inner = scope.apart(
        facts=facts,
        static=False,
        block=body,
        possible=possible,
        lasting=None,
        outcomes=[],
        looping=False,
    )
    inner.declares = declares if stacked and not optional else None
    inner.picks = declares
    binds = perform_reaction(found, described, inner)
    feasible = can_be_offered(body, inner) if offered else []
    tests = {kind: join("and", [test, *feasible]) for kind, test in tests.items()}
    on = {kind: Lambda(test, "ctx, event") for kind, test in tests.items()}
    singly = found.every and any(map(is_counted, described.values()))
    return body, declaration(
        on=on,
        binds=binds,
        declares=declares,
        condition=feasible,
        possible=possible,
        causes=facts.causes,
        repeatable=found.every,
        singly=singly,
    )


def _for_players(
    found: Reaction, tests: dict[str, Expr], scope: Scope
) -> tuple[Reaction, dict[str, Expr]]:
    """「全てのプレイヤーは、…」: it happens for each player whom the event fits."""
    assert found.players is not None
    if not isinstance(found.players, nodes.Select):
        return replace(
            found, body=(nodes.As(found.players, body=found.body, span=found.players.span),)
        ), tests
    if len(tests) > 1:
        raise scope.unsupported(found.players, tr("these two clauses cannot be alternatives"))
    ((kind, test),) = tests.items()
    given = (CTX, value(found.players, scope.apart(block=None)), Lambda(test, "ctx, event"))
    fitting = Given(call("core.triggers.players_for", *given), True, sort="Player")
    players = nodes.Select(fitting, sort="Player", span=found.players.span)
    body = (nodes.As(players, body=found.body, span=players.span),)
    return replace(found, conditions=(), body=body), {
        kind: call("core.triggers.players_for", *given, EVENT)
    }


def declaration(**given: object) -> dict[str, Expr]:
    """A declaration's fields, less those that say nothing."""
    made: dict[str, Expr] = {}
    for name, item in given.items():
        if name in ("possible", "payable", "condition", "requires") and isinstance(item, list):
            item = Lambda(join("and", item)) if item else None
        if isinstance(item, set):
            item = sorted(item)
        if item:
            made[name] = data(item)
    return made


@perform.register(nodes.When)
@perform.register(nodes.Instead)
def _reaction(node: nodes.Effect, scope: Scope) -> None:
    found = reaction(node, scope)
    if found is None or (scope.static and not found.intercepts):
        raise scope.unsupported(node, tr("{text} cannot be used here", text=scope.quote(node)))
    if any(each.concept == "come_true" for each in found.events):
        raise scope.unsupported(node, tr("{text} cannot be used here", text=scope.quote(node)))
    if not found.intercepts:
        _fix_subjects(node, scope)
        body, declared = trigger(found, scope.child(setups=(*scope.setups, scope)))
        function = scope.hoist("later", body, node, call("core.abilities.triggered", **declared))
        lasts = (duration(scope),) if scope.lasting else ()
        _emit_certain(node, call("core.triggers.later", CTX, function, *lasts), scope)
    elif scope.static:
        intercept(found, node, scope)
    else:
        keep(node, scope)


def intercept(found: Reaction, node: nodes.Effect, scope: Scope) -> None:
    if found.players is not None:
        raise scope.unsupported(node, tr("{text} cannot be used here", text=scope.quote(node)))
    for event in found.events:
        _check_preventable(event, scope)
    scope.layers.add(Layer.RULES)
    tests, described = event_tests(found, scope)
    body: list[Statement] = []
    facts = replace(scope.facts, late={}, causes=set(), acted_on=set())
    inner = scope.apart(
        facts=facts, static=False, block=body, outcomes=[], amending=found.events[0].concept
    )
    picks = any(is_counted(term) for e in found.body[:1] for _, term in getattr(e, "args", ()))
    if found.instead and picks and scope.unit.pack.spec.options.get("all_or_nothing"):
        inner.possible = []
    binds = perform_reaction(found, described, inner)
    if found.instead and picks and inner.possible:  # With nothing to pick, nothing is replaced.
        unreplaced: list[Statement] = [Step(call("core.actions.carry_on", CTX))]
        body = [Branch(join("and", inner.possible), body, unreplaced)]
    function = scope.hoist("instead" if found.instead else "amend", body, node)
    for kind, test in tests.items():
        named = {"instead": Constant(found.instead)} | declaration(binds=binds)
        watch = call(
            "core.changes.intercept",
            CTX,
            Constant(kind),
            Lambda(test, "ctx, event"),
            function,
            **named,
        )
        scope.emit(Step(watch))
