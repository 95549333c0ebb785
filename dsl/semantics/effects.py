"""Effects that happen as an ability resolves, and the ways in which they combine."""

from __future__ import annotations

import re

from cardlang.codegen.program import (
    CTX,
    Branch,
    Constant,
    Expr,
    Filter,
    Group,
    Lambda,
    Loop,
    Name,
    Operation,
    Referent,
    Statement,
    Step,
    Wait,
    call,
    data,
    join,
)
from cardlang.diagnostics.messages import tr
from cardlang.runtime.concepts.damage import DAMAGE_TO_ALL
from cardlang.structs import replace
from cardlang.syntax import nodes
from cardlang.syntax.lexicon_rows import EVENT_ROLES
from cardlang.syntax.signatures import is_thing, signatures

from .alternatives import one_among
from .antecedents import may_overlap
from .periodic import as_duration
from .pile_ends import from_piles_that_suffice, require_whole_counts
from .scope import Mention, Scope, perform, perform_all, value
from .selections import candidates, is_open, resolve
from .terms import arguments, as_list, invoke

_WORD = re.compile(r"[\u30a1-\u30fc]+|[\u4e00-\u9fff]{2,}")
_REFILLS = ("move", "draw", "draw_these", "look_at", "reveal")
"""After one of these, what a later step will find cannot, or must not, be known beforehand."""
_IN_PLACE = {"cancel_destruction", "clear_damage", "turn", "gain_stats", "gain_text", "gain_tag"}
"""These change no card's host, so whether a card can be set after them is known beforehand."""


@perform.register
def _do(node: nodes.Do, scope: Scope) -> None:
    signature = signatures()[node.concept]
    _check_statable(node, scope)
    node = replace(node, args=tuple((role, one_among(term)) for role, term in node.args))
    if alternatives := _alternatives(node):
        perform(alternatives, scope)
        return
    if scope.facts.causes.intersection(_REFILLS) and not scope.paying:
        scope = scope.child(possible=None)
    node = from_piles_that_suffice(node, scope)
    args = arguments(node, scope, _with_host(node, subject_of(node, scope), scope))
    require_whole_counts(node, args, scope)
    subject = next(iter(args.values()), None)
    plain = not signature.has("can") and not is_thing(node.args[0][1].sort if node.args else "")
    unmoved = node.get("host") is not None and scope.facts.causes <= _IN_PLACE
    if (unmoved or subject not in scope.facts.acted_on) and not (plain and not scope.paying):
        scope.require(invoke(node.concept, args, "allowed" if scope.paying else "possible"))
    if signature.trait("essential") and scope.declares is not None:
        if allowed := scope.early(invoke(node.concept, args, "allowed")):
            scope.declares.append(call("core.declarations.Provided", Lambda(allowed)))
    if subject and is_thing(node.args[0][1].sort):
        scope.facts.acted_on.add(subject)
    scope.facts.causes.add(node.concept)
    if node.concept == "deal_damage" and scope.declares and _is_all(node.args[0][1]):
        scope.facts.causes.add(DAMAGE_TO_ALL)
    record_outcome(node, Wait(invoke(node.concept, args)), scope)


def _is_all(term: nodes.Term) -> bool:
    selections = (each for each in term.walk() if isinstance(each, nodes.Select))
    return any(each.quantity and each.quantity.every for each in selections)


def _with_host(node: nodes.Do, ready: dict[str, Expr], scope: Scope) -> dict[str, Expr]:
    """A host that is picked on resolution is picked among those that can take the card."""
    host = node.get("host")
    if not (isinstance(host, nodes.Select) and host.quantity) or scope.declares is not None:
        return ready
    others = tuple(arg for arg in node.args if arg[0] != "host")
    given = arguments(replace(node, args=others), scope, ready)
    scope.require(call("core.declarations.enough", CTX, candidates(host, scope.apart(block=None))))

    def narrow(options: Expr) -> Expr:
        fits = invoke(node.concept, given | {"host": Name("host")}, "possible")
        return Filter("host", options, fits)

    return given | {"host": resolve(host, scope, narrow)}


def record_outcome(node: nodes.Call, done: Expr, scope: Scope) -> None:
    step = Step(done, comment=scope.quote(node), operator="+=" if scope.looping else "=")
    scope.emit(step)
    yields = signatures()[node.concept].trait("yields")
    subject = node.args[0][1] if node.args else nodes.Term()
    term = nodes.Term(sort=yields.__name__, span=node.span) if yields else subject
    outcome = Mention(term, done, step, node.concept, node.span.end)
    scope.mentions += [outcome, replace(outcome, via=None)] if yields else [outcome]
    scope.outcomes.append(outcome)


def subject_of(node: nodes.Call, scope: Scope) -> dict[str, Expr]:
    """What an effect acts on, if it is a selection. Only these can be barred as targets."""
    if not node.args:
        return {}
    role, term = node.args[0]
    term = term.term if isinstance(term, nodes.Same) else term
    items = term.items if isinstance(term, nodes.Listing) else (term,)
    if not any(isinstance(item, nodes.Select) for item in items):
        return {}
    signature = signatures()[node.concept]
    others = node.args[1:]
    simple = not any(
        isinstance(n, nodes.Select | nodes.Variable | nodes.Ref | nodes.Picked)
        for _, t in others
        for n in t.walk()
    )
    inner = scope.child(selects_from=signature.trait("selects_from"))

    def narrow(options: Expr) -> Expr:
        rest = arguments(replace(node, args=others), scope.apart(block=None))
        return invoke(node.concept, {role: options} | rest, "among")

    resolved = []
    for item in items:
        if not isinstance(item, nodes.Select):
            resolved.append(as_list(item, scope))
            continue
        if item.quantity is None and not scope.static and (item.span, item) not in scope.named:
            _check_particular(item, scope)
        usable = narrow if simple and signature.has("can") else None
        resolved.append(resolve(item, inner, usable, acted_on=True))
    subjects = join("+", resolved)
    if may_overlap(items):
        subjects = call("core.concept.unique", subjects)
    if isinstance(term, nodes.Listing) and term.joiner != "or" and scope.block is not None:
        scope.mention(term, subjects)
    return {role: subjects}


def _check_particular(select: nodes.Select, scope: Scope) -> None:
    """With no count, the text must already say which things it means."""
    tests = (c for c in (*select.kind, *select.where) if isinstance(c, nodes.Holds))
    if (
        is_open(select)
        and not scope.unit.is_rule
        and not any(
            signatures()[c.concept].trait("identifies") in (True, select.sort) for c in tests
        )
    ):
        message = tr("{text} does not say how many", text=scope.quote(select))
        raise scope.fault("no-count", select, message)


def _alternatives(node: nodes.Do) -> nodes.OneOf | None:
    """「A1枚、またはB2枚を廃棄する」 is a choice between two effects."""
    role, term = node.args[0] if node.args else ("", None)
    if not isinstance(term, nodes.Listing) or term.joiner != "or":
        return None
    options = (
        replace(node, args=((role, item), *node.args[1:]), span=item.span) for item in term.items
    )
    return nodes.OneOf(tuple((each,) for each in options), span=node.span)


def _check_statable(node: nodes.Do, scope: Scope) -> None:
    signature, text = signatures()[node.concept], scope.quote(node)
    only = signature.trait("event_only") or ()
    if only is True or any(role in only or role in EVENT_ROLES for role, _ in node.args):
        raise scope.unsupported(node, tr("text can react to {text}, but cannot do it", text=text))
    if scope.static:
        raise scope.unsupported(node, tr("nothing says when {text} happens", text=text))
    if node.concept == "designate" and scope.facts.last_reference <= node.span.end:
        if node.args[0][1] not in scope.facts.shared:
            raise scope.unsupported(node, tr("no later text uses {text}", text=text))
    if signature.trait("amends") not in (None, scope.amending):
        raise scope.unsupported(
            node, tr("{text} needs the event that it changes before it", text=text)
        )
    for _, term in node.args:
        needed = (
            signatures()[term.concept].trait("needs") if isinstance(term, nodes.Apply) else None
        )
        if isinstance(term, nodes.Apply) and any(term.get(role) is None for role in needed or ()):
            raise scope.fault(
                "no-count", term, tr("{text} does not say how many", text=scope.quote(term))
            )


def _check_resolving(node: nodes.Node, scope: Scope) -> None:
    if scope.static:
        raise scope.unsupported(
            node, tr("nothing says when {text} happens", text=scope.quote(node))
        )


@perform.register
def _may(node: nodes.May, scope: Scope) -> None:
    _check_resolving(node, scope)
    branch = Branch(CTX, comment=scope.quote(node))
    possible: list[Expr] = []
    outer, scope.facts.causes = scope.facts.causes, set()
    # Here "beforehand" is when the question is asked, so all that came before is known.
    late, scope.facts.late = scope.facts.late, {}
    declares = scope.declares if not late else None
    picks: list[Expr] = []
    inner = scope.child(block=branch.body, possible=possible, declares=declares, picks=picks)
    perform_all(node.body, inner)
    if picks:
        steps = (CTX, data(picks), Lambda(join("and", possible)))
        branch.body.insert(0, Step(Wait(call("core.declarations.declare", *steps))))
        possible = [call("core.declarations.can_declare", *steps)]
        branch.otherwise.append(Step(Constant(0), "X"))
    scope.facts.late = late | dict.fromkeys(scope.facts.late)
    scope.facts.causes |= outer
    branch.test = join("and", [*possible, Wait(call("core.declarations.may", CTX))])
    if scope.amending and not scope.outcomes[: -len(node.body)]:
        branch.otherwise.append(Step(call("core.actions.carry_on", CTX)))
    scope.emit(branch)


@perform.register
def _if(node: nodes.If, scope: Scope) -> None:
    if not scope.static and (lasting := as_duration(node, scope.lasting)):
        perform(lasting, scope)
        return
    branch = Branch(
        value(node.condition, scope.child(testing=True)), comment=scope.quote(node.condition)
    )
    scope.emit(branch)
    targets_first = scope.unit.pack.spec.options.get("conditions_on_resolution")
    declares = scope.declares if targets_first else None
    inner = scope.child(
        block=branch.body, possible=None, declares=declares, variables=set(scope.variables)
    )
    perform_all(node.body, inner)


@perform.register
def _then(node: nodes.Then, scope: Scope) -> None:
    _check_resolving(node, scope)
    perform_all(node.body, scope.child(possible=None))


@perform.register
def _if_done(node: nodes.IfDone, scope: Scope) -> None:
    _check_resolving(node, scope)
    outcomes: list[Mention] = []
    fallible = bool(node.otherwise)
    first = (nodes.Attempt(body=node.first, span=node.span),) if fallible else node.first
    perform_all(first, scope.child(outcomes=outcomes))
    if not outcomes:
        raise scope.unsupported(
            node, tr("the sentence before has no outcome for this to depend on")
        )
    either = any(isinstance(each, nodes.OneOf) for effect in node.first for each in effect.walk())
    branch = Branch(join("or" if either else "and", [scope.recall(each) for each in outcomes]))
    scope.emit(branch)
    optional = fallible or any(
        isinstance(each, nodes.May) for effect in node.first for each in effect.walk()
    )
    perform_all(
        node.then, scope.child(block=branch.body, possible=None if optional else scope.possible)
    )
    perform_all(node.otherwise, scope.child(block=branch.otherwise, possible=None, declares=None))


@perform.register
def _utmost(node: nodes.Utmost, scope: Scope) -> None:
    _check_resolving(node, scope)
    if not all(isinstance(each, nodes.Do) for each in node.body):
        raise scope.unsupported(node, tr("{text} cannot be used here", text=scope.quote(node)))
    perform_all(node.body, scope.child(possible=None, declares=None, utmost=True))


@perform.register
def _attempt(node: nodes.Attempt, scope: Scope) -> None:
    branch = Branch(CTX)
    possible: list[Expr] = []
    perform_all(node.body, scope.child(block=branch.body, possible=possible, declares=None))
    branch.test = join("and", possible)
    scope.emit(branch)


@perform.register
def _one_of(node: nodes.OneOf, scope: Scope) -> None:
    _check_resolving(node, scope)
    name = scope.fresh("option")
    offers: list[Expr] = []
    tests: list[Expr] = []
    branches: list[Statement] = []
    causes, acted_on = set(scope.facts.causes), set(scope.facts.acted_on)
    shared = [t for t in scope.facts.shared if all(_names(t, option) for option in node.options)]
    for term in sorted(shared, key=lambda each: each.span):
        resolve(term, scope, acted_on=True) if isinstance(term, nodes.Select) else value(
            term, scope
        )
    _fix_shared_x(node, scope)
    found = set()
    mentions: list[Mention] = []
    # An option is tested when the question is asked, so all that came before is known.
    late, scope.facts.late = scope.facts.late, {}
    for number, option in enumerate(node.options, 1):
        branch = Branch(Operation("==", (Referent(name), Constant(number))))
        possible: list[Expr] = []
        scope.facts.causes, scope.facts.acted_on = set(), set()
        inner = scope.child(block=branch.body, possible=possible, declares=None)
        inner.mentions = list(scope.mentions)  # One option cannot refer to another's picks.
        inner.variables = set(scope.variables)
        if len(option) == 1 and isinstance(gate := option[0], nodes.If):
            possible.append(value(gate.condition, inner.child(testing=True)))
            option = gate.body
        perform_all(option, inner)
        found |= scope.facts.causes
        mentions += inner.mentions[len(scope.mentions) :]
        tests.append(join("and", possible))
        offers.append(data((tests[-1], _words(option, node, scope))))
        branches.append(branch)
    scope.facts.late = late | dict.fromkeys(scope.facts.late)
    scope.facts.causes = found | causes
    scope.facts.acted_on |= acted_on
    scope.mentions += mentions
    changed = any(part in acted_on for test in tests for part in test.walk())
    if not (changed or causes.intersection(_REFILLS)):
        scope.require(join("or", tests))
    scope.emit(Step(Wait(call("core.declarations.which", CTX, *offers)), name))
    scope.facts.late[name] = None
    for each in branches:
        scope.emit(each)


def _fix_shared_x(node: nodes.OneOf, scope: Scope) -> None:
    """An X that every option has is fixed before the choice, unless it refers to a pick."""
    for name, definition in list(scope.facts.definitions.items()):
        used = ([n for e in option for n in e.walk()] for option in node.options)
        if all(
            any(isinstance(n, nodes.Variable) and n.name == name for n in each) for each in used
        ):
            if not any(isinstance(n, nodes.Ref | nodes.Picked) for n in definition.walk()):
                value(definition.variable, scope)


def _names(term: nodes.Term, effects: nodes.Effects) -> bool:
    return any(
        each == term and each.span == term.span for effect in effects for each in effect.walk()
    )


def _words(option: nodes.Effects, among: nodes.OneOf, scope: Scope) -> tuple[str, ...]:
    """How a player knows an alternative: its text, and the parts that the others lack."""
    others = {n for each in among.options if each is not option for e in each for n in e.walk()}
    own = [n for effect in option for n in effect.walk() if n not in others and n.span.end]
    phrases = [scope.quote(each) for each in (*option, *own)]
    phrases += [n.value for n in own if isinstance(n, nodes.Literal) and n.sort == "Field"]
    shared = any(each is not option and each[0].span == option[0].span for each in among.options)
    telling = [each for each in phrases if each != phrases[0]] if shared else phrases[:1]
    deltas = [n for e in option for n in e.walk() if getattr(n, "sort", "") == "Delta"]
    if shared and deltas and "±" not in phrases[0] and scope.quote(deltas[0]) not in phrases:
        phrases.append(scope.quote(deltas[0]))  # The +X of 「+X、または-X」 is within both.
    signs = scope.unit.pack.lexicon.tables["grammar"].get("signs", ())
    if shared and len(among.options) == len(signs) and re.search("±(?![0０])", phrases[0]):
        phrases.append(signs[among.options.index(option)])
    return tuple(dict.fromkeys([*phrases, *_WORD.findall(" ".join(telling))]))


@perform.register
def _times(node: nodes.Times, scope: Scope) -> None:
    things = node.amount.get("things") if isinstance(node.amount, nodes.Apply) else None
    refers = any(isinstance(each, nodes.Ref) for effect in node.body for each in effect.walk())
    if isinstance(things, nodes.Select) and refers and not scope.static:
        # 「コマンド1枚ごとに、そのコマンドを…」 is about one of them each time.
        singly = Filter("one", value(things, scope), item=Group((Name("one"),)))
        name = scope.fresh("each")
        loop = Loop(f"ctx.the.{name}", singly, comment=scope.quote(node.amount))
        scope.facts.late[name] = None
        scope = scope.child(mentions=list(scope.mentions))
        scope.mention(things, Referent(name))
    else:
        amount = value(node.amount, scope)
        loop = Loop("_", call(Name("range"), amount), comment=scope.quote(node.amount))
    scope.emit(loop)
    perform_all(node.body, scope.child(block=loop.body, possible=None, looping=True))


@perform.register
def _as(node: nodes.As, scope: Scope) -> None:
    for batch in (each for each in node.body if isinstance(each, nodes.Together)):
        # 「双方同时…」 is one batch for all of them, not one each.
        steps = (step for e in node.body for step in (batch.body if e is batch else (e,)))
        perform(replace(batch, body=(replace(node, body=tuple(steps)),)), scope)
        return
    several = isinstance(node.players, nodes.Select) and not (
        node.players.quantity and node.players.quantity.most
    )
    as_user = {"as_user": Constant(True)} if several else {}
    acting = call(Name("ctx.acting"), value(node.players, scope), **as_user)
    loop = Loop("_", acting, comment=scope.quote(node.players))
    scope.emit(loop)
    possible: list[Expr] = []
    inner = scope.child(
        block=loop.body, possible=possible, declares=None, looping=several or scope.looping
    )
    known = len(scope.mentions)
    perform_all(node.body, inner.child(agent=node.players))
    if several:
        _keep_outcomes_apart(loop, scope.mentions[known:])
    if possible:
        scope.require(call(Name("any"), Filter("_", acting, item=join("and", possible))))


def _keep_outcomes_apart(loop: Loop, mentions: list[Mention]) -> None:
    """Within each player's part an outcome is that player's. Later text sees them all."""
    totals: dict[str, Step] = {}
    for mention in mentions:
        step = mention.step
        if step and step.target and step.operator == "+=":
            if step.target not in totals:
                totals[step.target] = Step(Referent(step.target), operator="+=", pure=True)
                loop.body.insert(0, Step(data([]), step.target))
                loop.body.append(totals[step.target])
            mention.step = totals[step.target]


@perform.register(nodes.Note)
@perform.register(nodes.Define)
@perform.register(nodes.Limit)
def _remark(node: nodes.Effect, scope: Scope) -> None:
    """These were read before the body, as they apply to the whole ability."""
