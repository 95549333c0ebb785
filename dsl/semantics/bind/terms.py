"""Terms and conditions, which hold one another."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from cardlang.diagnostics.diagnostic import Fault
from cardlang.diagnostics.messages import tr
from cardlang.structs import replace
from cardlang.syntax import nodes
from cardlang.syntax.forms.terms import ONE, cards_of, is_definite, is_every
from cardlang.syntax.idioms.courses import ByCase
from cardlang.syntax.idioms.rewriting import is_call, rewrite
from cardlang.syntax.signatures import is_a, is_thing, signatures

from .. import meaning as m
from .. import normal_forms as make
from .. import phrases
from ..context import unsupported
from ..desugar import one_place, said_of_each_item, with_former_place, with_payment
from ..labels import named_in, used_in
from ..normal_forms import all_of, any_of, call, exists, negated
from ..phrases import has_trait, is_counted, is_open, location, subject_of, unmarked
from .pronouns import is_several, picked, referent
from .scope import Mention, Scope

X = m.Label("X", sort="int")
DEPARTURES = ("leave", "discard", "remove", "move")


def cannot_stand(node: nodes.Node, scope: Scope) -> Fault:
    return unsupported(node, tr("{text} cannot be used here", text=scope.text(node)))


def no_count(node: nodes.Node, scope: Scope) -> Fault:
    return Fault("no-count", node.span, tr("{text} does not say how many", text=scope.text(node)))


def _not_one(node: nodes.Node, scope: Scope) -> Fault:
    return unsupported(node, tr("{text} must be one thing here", text=scope.text(node)))


def term(node: nodes.Node, scope: Scope) -> m.Term:
    if isinstance(node, nodes.Literal):
        return m.Value(node.value, sort=node.sort, span=node.span)
    if isinstance(node, nodes.Term) and (known := scope.known(node)):
        return known
    match node:
        case nodes.It() if scope.it:
            return scope.it
        case nodes.Apply():
            return _apply(node, scope)
        case nodes.Select():
            return resolve(node, scope)
        case nodes.Same():
            return term(node.term, scope)
        case nodes.Ref():
            scope.pin(node, found := referent(node, scope))
            return found
        case nodes.Picked():
            return picked(node, scope)
        case nodes.Variable():
            return _variable(node, scope)
        case nodes.Listing():
            if node.joiner == "or" and any(getattr(each, "quantity", None) for each in node.items):
                raise unsupported(node, tr("a choice between counted things cannot stand here"))
            return make.listing([term(each, scope) for each in node.items], node.sort, node.span)
        case ByCase():
            cases = {"then": term(node.then, scope), "otherwise": term(node.otherwise, scope)}
            asked = test(node.condition, scope.apart(block=None, testing=True))
            amount: m.Term = call("by_case", cases, node.span, test=asked)
            return amount
        case nodes.Quoted():
            bare = all(type(e) is nodes.Ability and e.frame == nodes.Frame() for e in node.lines)
            bare = bare and not (scope.context.option("terse_text") and _stands(scope))
            lines = scope.bind_lines(node.lines, scope.context.quoted(), bare)
            return m.Quote(lines, sort="Quotation", span=node.span)
        case nodes.KeywordUse():
            return _keyword(node, scope)
    raise cannot_stand(node, scope)


def _stands(scope: Scope) -> bool:
    """Whether quoted text is for a card to have, and not an effect for a label to resolve."""
    clauses = scope.context.clauses.get(scope.label_for or "") or ()
    return m.Note("resolves_payload") not in make.own_nodes(clauses)


def _keyword(node: nodes.KeywordUse, scope: Scope) -> m.Keyword:
    node = with_payment(node, scope.context)
    inner = scope.child(selects_from=None, label_for=node.name)
    given: Any = {name: term(each, inner) for name, each in node.args}
    if node.frame != nodes.Frame():
        if any(note.concept != "repeatable" for note in node.frame.notes):
            raise unsupported(node.frame, tr("a keyword can be given only a timing or a cost"))
        framed = nodes.Ability(node.frame, (), span=node.frame.span)
        (given["frame"],) = scope.bind_lines((framed,), scope.context, True)
    marks: Any = {
        "protected": node.protected,
        "kept": node.kept,
        "sort": "Keyword",
        "span": node.span,
    }
    return m.Keyword(node.name, **given, **marks)


def arguments(node: nodes.Call, scope: Scope, acts: bool = False) -> dict[str, m.Term]:
    """A call's arguments, in the order in which the text names them."""
    if not node.args:
        return {}
    scope = scope.child(selects_from=has_trait(node, "selects_from"))
    first = node.args[0][0] if acts else None
    return {role: (_acted_on if role == first else term)(e, scope) for role, e in node.written()}


def _acted_on(node: nodes.Term, scope: Scope) -> m.Term:
    """What an effect acts on. Only this can be barred as a target."""
    node = unmarked(node)
    if isinstance(node, nodes.Select):
        tests = (has_trait(each, "identifies") for each in (*node.kind, *node.where))
        is_said = node.quantity or any(each in (True, node.sort) for each in tests)
        is_said = is_said or phrases.is_sole(node, scope.context)
        if is_open(node) and not (is_said or scope.static or scope.context.is_rule):
            if not scope.known(node):  # With no count, the text must say which things it means.
                raise no_count(node, scope)
        return resolve(node, scope, acted_on=True)
    if not isinstance(node, nodes.Listing) or nodes.Select not in map(type, node.items):
        return term(node, scope)
    things = make.listing([_acted_on(each, scope) for each in node.items], node.sort, node.span)
    if node.joiner != "or":
        scope.mention(node, things)
    return things


def _apply(node: nodes.Apply, scope: Scope) -> m.Term:
    signature = signatures()[node.concept]
    if node.concept == "you" and is_call(scope.agent, "opponent") and not node.args:
        if scope.context.option("sides_follow_agent"):
            text = scope.text(node)
            message = tr("when the opponent acts, {text} could be either side", text=text)
            raise Fault("ambiguous", node.span, message)
    holder = node.get("thing") if node.concept in ("number_of", "printed_number") else None
    if holder and not scope.known(holder) and is_several(holder, scope):
        raise _not_one(holder, scope)
    before = len(scope.mentions)
    args = arguments(node, scope if is_thing(node.sort) else scope.child(aside=True))
    if hidden := signature.trait("opaque"):
        scope.mentions[before:] = [e for e in scope.mentions[before:] if e.term.sort != hidden]
    made: m.Term = call(node.concept, args, node.span)
    if signature.trait("transparent"):
        (made,) = args.values()
    if scope.static and scope.setups and node.concept == "place_of":
        if isinstance(node.get("card"), nodes.Same):  # Where its event happened.
            return scope.setups[-1].let(node, made)
    if signature.trait("fixed_now") and scope.setups:
        return scope.setups[-1].let(node, made)
    if signature.trait("spelt") and is_thing(node.sort):
        scope.mentions.append(Mention(node, made, clause=scope.clause, aside=scope.aside))
    elif is_thing(node.sort) and not any(isinstance(each, nodes.It) for _, each in node.args):
        mention = scope.mention(node, made)
        if node in scope.facts.shared:
            scope.named[node.span, node] = mention
            return scope.recall(mention)
    return made


def _variable(node: nodes.Variable, scope: Scope) -> m.Term:
    """X is fixed on play where that can be done, and otherwise when it is first needed."""
    name, facts = node.name, scope.facts
    label = m.Label(name, sort=node.sort or "int", span=node.span)
    facts.used_variables.add(name)
    open_blocks = set(map(id, (*scope.within, scope.block)))
    is_sure = not (facts.x_blocks and scope.resolves) or open_blocks & set(map(id, facts.x_blocks))
    if (name in scope.variables and is_sure) or name in scope.context.parameters:
        return label
    limit = facts.limits.get(name)
    ends = {"least": limit.least, "most": limit.most} if limit else {}
    bounds = {end: term(each, scope.child(block=None)) for end, each in ends.items() if each}
    picks = scope.picks if scope.declares is None else scope.declares
    if definition := facts.definitions.pop(name, None):
        read = term(definition.value, scope.apart(it=None, testing=False, selects_from=None))
        facts.definitions[name] = definition
        for end, bound in bounds.items():
            read = call("capped" if end == "most" else "at_least", {"number": read, end: bound})
        if scope.block is None:
            return read
        waits = name in scope.variables or any(
            has_trait(each, "on_resolution") for each in definition.walk()
        )
        if scope.declares is not None and not waits and (early := scope.early(read)):
            scope.declares.append(m.Let(label, early, span=definition.span))
        else:
            scope.emit(m.Let(label, read, name in scope.variables, span=definition.span))
            facts.x_blocks.append(scope.block)
            facts.late[label] = read
            facts.recalled.add(label)
    elif picks is not None and (facts.free_x or limit):
        picks.append(m.PickNumber(label, bounds.get("least"), bounds.get("most"), span=node.span))
    else:
        raise Fault("undefined-x", node.span, tr("nothing says what {name} is", name=name))
    scope.variables.add(name)
    return label


# Selections


def _tests(node: nodes.Select, it: Any, scope: Scope, less: object = None) -> list[m.Condition]:
    inner = scope.child(it=it, selects_from=None, describing=node.span)
    return [test(each, inner) for each in (*node.kind, *node.where) if each is not less]


def candidates(node: nodes.Select, scope: Scope, extra: tuple[nodes.Condition, ...] = ()) -> m.Term:
    """Everything that qualifies, whatever the count, and of those what passes the `extra` tests."""
    is_ranked = any(has_trait(each, "superlative") for each in node.where)
    if extra and is_ranked:
        found, it = candidates(node, scope), scope.candidate(node.sort)
        return make.select(found, [test(e, scope.child(it=it)) for e in extra], it, node.span)
    node = replace(node, where=(*node.where, *extra))
    for each in node.where:
        rest = replace(node, where=tuple(other for other in node.where if other is not each))
        if isinstance(each, nodes.Holds) and has_trait(each, "superlative"):
            args = {role: term(given, scope) for role, given in each.args[1:]}
            best: m.Term = call("extremes", args, node.span, things=candidates(rest, scope))
            return replace(best, sort=node.sort)
        if isinstance(each, nodes.Was):
            if any(is_call(part, "is_dying") for part in each.walk()):  # Of which, and when?
                raise unsupported(each, tr("{text} cannot be used here", text=scope.text(each)))
            then = replace(rest, where=(*rest.where, each.condition))
            return _as_it_was(candidates(then, scope), each, scope)
    where, it = location(node), scope.candidate(node.sort)
    source = _source(node, where, scope.child(describing=node.span))
    return make.select(source, _tests(node, it, scope, less=where), it, node.span)


def _source(node: nodes.Select, where: nodes.Holds | None, scope: Scope) -> m.Term:
    if where:
        finder, place = signatures()[has_trait(where, "scope").name], where.args[1][1]
        whole = is_every(node) and phrases.is_unseen(node, scope.context)
        if (phrases.is_ordered(node) or whole) and not (scope.static or scope.testing):
            place = one_place(place)
        found = term(place, scope.child(testing=False, selects_from=finder.trait("selects_from")))
        if finder.trait("transparent"):
            return found
        source: m.Term = call(finder.name, {next(iter(finder.roles)): found}, place.span)
        return source
    if not is_open(node):
        is_bare = isinstance(node.source, nodes.Apply) and not node.source.args
        return term(node.source, scope.apart() if is_bare else scope)
    assert isinstance(node.source, nodes.Apply)
    name = scope.selects_from or node.source.concept
    hosts = (
        e.get("host") for e in node.where if type(e) is nodes.Holds and is_call(e, "is_set_on")
    )
    on_a_host = any(each and is_definite(unmarked(each)) for each in hosts)
    if name == "in_play" and on_a_host and (scope.departed or scope.has_done(*DEPARTURES)):
        name = "lately_in_play"  # Cards that were set on a host have left play with it.
    cards: m.Term = call(name, span=node.source.span)
    return cards


def resolve(node: nodes.Select, scope: Scope, acted_on: bool = False) -> m.Term:
    """The things that a selection stands for."""
    if known := scope.known(node):
        return known
    context, quantity = scope.context, node.quantity
    if is_every(node) and not (context.is_rule or node.where or quantity and quantity.apiece):
        cells = (each for each in node.kind if isinstance(each, nodes.Holds))
        if any(has_trait(each, "singular") and not each.get("whose") for each in cells):
            hint = tr("say whose, or write 所有")
            raise Fault(
                "ambiguous", node.span, tr("{text} does not say whose", text=scope.text(node)), hint
            )
    options = candidates(_own_if_paid(node, scope), scope)
    is_exempt = scope.static or scope.paying or scope.facts.untargeted or context.is_rule
    is_exempt = is_exempt or any(has_trait(each, "on_resolution") for each in node.where)
    targeted = bool(quantity) and not (is_exempt or phrases.is_unseen(node, context))
    if quantity and not quantity.every:
        mention = scope.mention(node, _pick(node, quantity, options, scope, targeted))
    elif quantity and acted_on and scope.resolves:
        label = scope.label(node, node.sort)
        targeted = targeted and not context.option("only_choices_are_targets")
        scope.emit(m.Pick(label, options, "all", targeted=targeted, span=node.span))
        scope.facts.late[label] = options
        mention = scope.mention(node, label)
    elif not quantity and phrases.is_ordered(node):
        raise no_count(node, scope)
    else:
        mention = scope.mention(node, options)
        particular = any(has_trait(each, "identifies") for each in (*node.kind, *node.where))
        mention.vague = scope.it is not None and is_open(node) and not (quantity or particular)
        if not (acted_on or node in scope.facts.shared):
            return options
    scope.named[node.span, node] = mention
    return scope.recall(mention)


def _own_if_paid(node: nodes.Select, scope: Scope) -> nodes.Select:
    """A cost that names no side takes its payer's cards."""
    if not (
        scope.paying and scope.it is None and node.quantity and is_call(node.source, "in_play")
    ):
        return node
    inside = [each for test in (*node.kind, *node.where) for each in test.walk()]
    said = any(getattr(each, "sort", "") in ("Player", "Anyone") for each in inside)
    if said or any(isinstance(e, nodes.Select | nodes.Ref) or is_call(e, "this") for e in inside):
        return node
    where = location(node)
    zone = scope.context.spec.zones.get(_zone_name(where.args[1][1])) if where else None
    if zone and zone.own:
        return node
    payer = (("thing", nodes.It()), ("player", nodes.Apply("oneself", sort="Player")))
    return replace(node, where=(*node.where, nodes.Holds("belongs_to", payer)))


def _zone_name(place: nodes.Term) -> Any:
    return next((e.value for e in place.walk() if getattr(e, "sort", "") == "ZoneName"), None)  # type: ignore[attr-defined]


def _pick(
    node: nodes.Select, count: nodes.Quantity, options: m.Term, scope: Scope, targeted: bool
) -> m.Term:
    most = term(count.most, scope) if count.most else None
    least = term(count.least, scope) if count.least and count.least != count.most else None
    least = most if count.least == count.most else least
    least = most if scope.utmost and most else least
    ordered = phrases.is_ordered(node) and not count.picked
    if ordered and most and least == most:
        top: m.Term = call("first", span=node.span, options=options, count=most)
        return replace(top, sort=node.sort)
    if not scope.resolves or scope.testing:
        message = tr("nobody can pick {text} here: say which, or all", text=scope.text(node))
        raise unsupported(node, message)
    by: Any = {"random": "chance", "by opponent": "opponent"}.get(count.picked or "", "choice")
    where = location(node)
    is_described = any(e is not where and e not in phrases.sides(node) for e in node.where)
    searches = (node.kind or is_described) and phrases.is_unseen(node, scope.context)
    is_aimed = count.picked == "chosen" and scope.context.option("only_choices_are_targets")
    label = scope.label(node, node.sort)
    targeted = targeted and not ordered and (is_aimed or not count.picked)
    shows = bool(searches) and by != "chance" and not ordered
    by = "order" if ordered else by
    pick = m.Pick(label, options, by, least, most, targeted, shows, span=node.span)
    if targeted and scope.declares is not None and not scope.looping:
        if early := scope.early(pick):
            scope.declares.append(early)
            return label
    scope.emit(pick)
    scope.facts.late[label] = None
    scope.facts.recalled.add(label)
    return label


def _as_it_was(value: m.Term, node: nodes.Node, scope: Scope) -> m.Term:
    """A value as it was before the last step that acted on anything that it names."""
    named, labels = set(make.own_nodes(value)), set(used_in(value))
    for step in reversed(scope.facts.steps if scope.resolves else ()):
        acted = make.items_of(step.node.subject) if step.node.args else ()
        if step.node.outcome in labels or make.trait(step.node, "only_shows"):
            break
        if not any(each in named for each in acted) and any(map(_is_particular, named)):
            continue
        still_open = set(map(id, (*scope.within, scope.block)))
        block, at = next(each for each in reversed(step.places) if id(each[0]) in still_open)
        if labels & named_in(tuple(block[at:])):
            raise unsupported(node, tr("say which step {text} was before", text=scope.text(node)))
        label = scope.label(node, value.sort)
        block.insert(at, m.Let(label, value, span=node.span))
        for each in scope.facts.steps:
            each.places[:] = [(b, n + (b is block and n >= at)) for b, n in each.places]
        scope.facts.late[label] = None
        return label
    return value


def _is_particular(node: m.Node) -> bool:
    return node == make.THIS or (isinstance(node, m.Label) and is_thing(node.sort))


# Conditions


def test(node: nodes.Node, scope: Scope) -> m.Condition:
    scope = scope if scope.it else scope.child(clause=node.span)
    if not scope.it and (spread := said_of_each_item(node)) is not node:
        return test(spread, scope.apart())  # No later pronoun can say which of them it was.
    if scope.it is None and (each := _of_each(node, scope)):
        return each
    match node:
        case nodes.Holds():
            return all_of([*_needed(node, scope), _holds(node, scope)])
        case nodes.Not():
            return _not(node, scope)
        case nodes.AllOf():
            return all_of([test(each, scope) for each in node.conditions])
        case nodes.AnyOf():
            return _any(node, scope)
        case nodes.Happened():
            return m.Happened(event(node.event, scope.apart()), span=node.span)
        case nodes.Was():
            return _was(node, scope)
    raise cannot_stand(node, scope)


def _calls(node: nodes.Node) -> Iterator[nodes.Call]:
    if isinstance(node, nodes.Call):
        yield node
    elif isinstance(node, nodes.Not | nodes.Happened):
        yield from _calls(node.condition if isinstance(node, nodes.Not) else node.event)
    elif isinstance(node, nodes.AnyOf | nodes.AllOf):
        for each in node.conditions:
            yield from _calls(each)


def _holders(node: object) -> Iterator[nodes.Term]:
    """The things whose numbers a comparison reads, other than in a total."""
    for _, each in node.args if isinstance(node, nodes.Call) and not is_call(node, "total") else ():
        if isinstance(each, nodes.Apply) and each.sort in ("int", "Bound"):
            is_read = is_call(each, "number_of", "rank_of", "printed_number")
            yield from [unmarked(each.args[0][1])] if is_read else _holders(each)


def distributive(node: nodes.Node, scope: Scope) -> nodes.Select | None:
    """The 「各…」 or 「每…」 within, for each of which the whole is said."""
    inside = phrases.unquoted(node)
    summed = {part for each in inside if is_call(each, "total") for part in each.walk()}
    summed |= {e.args[0][1] for e in inside if isinstance(e, nodes.Holds) and is_call(e, "exists")}
    groups = (e for e in inside if isinstance(e, nodes.Select) and e.quantity and e.quantity.apiece)
    return next((each for each in groups if each not in summed and not scope.known(each)), None)


def _of_each(node: nodes.Node, scope: Scope) -> m.Condition | None:
    """A condition on several things is each one's own, and never one answer for them all."""
    asked = [unmarked(each) for found in _calls(node) for _, each in found.args]
    again = [each.term for each in node.walk() if isinstance(each, nodes.Same)]
    for topic in (e for e in asked if is_every(e) and scope.facts.shared[e] > again.count(e)):
        if not scope.known(topic):  # 「全てのAは、…場合」 is about those of which it holds.
            own = rewrite(node, lambda e: nodes.It() if e in (topic, _same(topic)) else e)  # noqa: B023
            return _enough(topic, (own,), scope)  # type: ignore[arg-type]
    inner = node.condition if isinstance(node, nodes.Not) else node
    tests = [each for each in _calls(node) if isinstance(each, nodes.Holds)]
    subjects = {subject_of(each) for each in tests if not has_trait(each, "existence")}
    if isinstance(inner, nodes.AnyOf | nodes.AllOf) and len(subjects) != 1:
        return None
    several = (e for e in (*subjects, *_holders(inner)) if e and is_every(e) and not scope.known(e))
    group = distributive(node, scope) or next(filter(phrases.is_plural, several), None)
    if group is None:
        return None
    assert isinstance(group, nodes.Select)
    things, it, each = (
        candidates(group, scope),
        scope.candidate(group.sort),
        scope.apart(block=None),
    )
    each.pin(group, it)
    scope.mention(group, things)
    return m.Every(things, test(node, each), key=it.outer, span=node.span)


def _same(topic: nodes.Term) -> nodes.Same:
    return nodes.Same(topic, sort=topic.sort)


def _needed(node: nodes.Holds, scope: Scope) -> list[m.Condition]:
    """A thing that is not there has no number."""
    described = (e for e in _holders(node) if isinstance(e, nodes.Select | nodes.Apply))
    absent = (e for e in described if not (is_definite(e) or is_counted(e) or scope.known(e)))
    return [exists(term(each, scope.apart(block=None))) for each in absent]


def _not(node: nodes.Not, scope: Scope) -> m.Condition:
    """「Aが…ではない」 needs an A. Only 「Aがいない」 and its like hold when there is none."""
    inner, needed = node.condition, []
    if not isinstance(inner, nodes.Holds):
        return negated(test(inner, scope.apart()))
    subject = subject_of(inner)
    if isinstance(subject, nodes.Apply) and has_trait(subject, "definite") and not scope.it:
        term(subject, scope)  # It is there to be referred to, whatever the answer.
    is_about = not (scope.it or has_trait(inner, "existence") or has_trait(inner, "presence"))
    if is_about and subject and is_thing(subject.sort) and not scope.known(subject):
        if isinstance(subject, nodes.Select) and subject.sort != "Coin":
            if not (subject.quantity and subject.quantity.least and subject in scope.facts.shared):
                if not _is_picked(subject, 0, scope):
                    return _enough(subject, (nodes.Not(_of_candidate(inner, 0)),), scope)
        elif _may_be_nothing(subject, scope):
            needed = [exists(term(subject, scope.apart(block=None)))]
    return all_of([*needed, *_needed(inner, scope), negated(_holds(inner, scope.apart()))])


def _may_be_nothing(things: nodes.Term, scope: Scope) -> bool:
    if isinstance(things, nodes.Ref) and things.via:  # A step may be declined, or do nothing.
        return term(things, scope.apart(block=None)) in scope.facts.optional
    return isinstance(things, nodes.Apply) and not is_definite(things)


def _any(node: nodes.AnyOf, scope: Scope) -> m.Condition:
    holds = (each for each in node.conditions if isinstance(each, nodes.Holds) and each.args)
    tests = [each for each in holds if not has_trait(each, "scope")]
    subjects = set(map(subject_of, tests))
    if len(tests) == len(node.conditions) and len(subjects) == 1:
        (one,) = subjects
        if isinstance(one, nodes.Select) and not (is_counted(one) or scope.known(one)):
            # One subject of several predicates: its things are those that satisfy any.
            either = nodes.AnyOf(tuple(_of_candidate(each, 0) for each in tests))
            return _enough(one, (either,), scope)
    return any_of([test(each, scope) for each in node.conditions])


def _was(node: nodes.Was, scope: Scope) -> m.Condition:
    """What it asks about is named before the step, as far as the condition held of it."""
    now = test(node.condition, scope)
    if scope.it is not None or _is_as_it_was(now, scope):
        return now
    it = scope.candidate("Player")
    things = make.select(make.YOU, [now], it, node.span)
    asked = now.condition if isinstance(now, m.Not) else now
    if isinstance(asked, m.Holds) and asked.args and _is_particular(card := asked.subject):
        it = scope.candidate(card.sort)
        things = make.select(card, [make.rewrite(now, lambda e: it if e == card else e)], it)
    then = _as_it_was(things, node, scope)
    return now if then is things else exists(then)


def _is_as_it_was(asked: m.Condition, scope: Scope) -> bool:
    """A change to stats leaves a card's type and tags alone."""
    calls = {each.concept for each in asked.walk() if isinstance(each, m.Call)}
    steps = {step.node.concept for step in scope.facts.steps}
    return calls <= {"is_type", "has", "Tag", "AnyTag"} and steps <= {"gain_stats", "adjust"}


def _of_candidate(node: nodes.Holds, index: int, given: nodes.Term | None = None) -> nodes.Holds:
    args = list(node.args)
    args[index] = (args[index][0], given or nodes.It())
    return replace(node, args=tuple(args))


def _holds(node: nodes.Holds, scope: Scope) -> m.Condition:
    _check_is_about_one(node, scope)
    signature, it = signatures()[node.concept], scope.it
    if it:  # An inner selection has a candidate of its own, so this one needs a name.
        outer = nodes.Variable(str(it), sort=it.sort)
        scope.pin(outer, it)
        node = replace(
            node, args=tuple((r, outer if type(e) is nodes.It else e) for r, e in node.args)
        )
    for index, (role, given) in enumerate(node.args):
        each = unmarked(given)
        if scope.known(each):
            continue
        if isinstance(each, nodes.Listing) and is_thing(each.sort):
            # 「AとBがいる」 asks about each, and 「AとB以外」 leaves out whatever is either.
            if not index or (each.joiner == "and" and scope.testing and each.sort == "Card"):
                both = each.joiner == "and" and not (index and signature.trait("identity"))
                parts = [test(_of_candidate(node, index, item), scope) for item in each.items]
                return all_of(parts) if both else any_of(parts)
        if signature.trait("existence") and is_a(each.sort, "Place") and type(each) is nodes.Apply:
            return _enough(cards_of(each), (), scope)  # 「手札がある」 asks for cards.
        if signature.trait("identity") and index and is_a(each.sort, "Place"):
            if not is_a((subject := term(node.args[0][1], scope)).sort, "Place"):
                name = "squad_is_in" if subject.sort == "Squad" else "is_in"
                roles = signatures()[name].roles
                inside: m.Condition = call(name, dict(zip(roles, (subject, term(each, scope)))))  # noqa: B905
                return replace(inside, span=node.span)
        if not isinstance(each, nodes.Select):
            continue
        is_ranked = any(has_trait(e, "superlative") for e in each.where)
        if signature.trait("identity") and index and is_open(each) and not is_ranked:
            # 「G以外」 describes: it does not look for the G in play.
            subject = term(node.args[0][1], scope)
            if it is None and isinstance(
                subject_of(node), nodes.Ref
            ):  # After 「Aがユニットの場合」, そのユニット is A.
                one = scope.candidate(each.sort)
                narrowed = make.select(subject, _tests(each, one, scope.apart()), one)
                scope.mention(each, narrowed).by_type = True
            return all_of(_tests(each, subject, scope.apart()))
        if index and is_every(each) and (it or signature.trait("scope")):
            continue  # 「双方的单位」 are either's; 「全てのユニットの上の」 is on any.
        if not each.quantity and each.kind and isinstance(kinds := each.kind[0], nodes.EachOf):
            singles = (replace(each, kind=(one,)) for one in kinds.conditions)
            return all_of([test(_of_candidate(node, index, one), scope) for one in singles])
        if index and not each.quantity and signature.roles[role].many:
            continue  # The predicate is about all of them together.
        if _is_picked(each, index, scope):
            resolve(each, scope.child(testing=False))
        elif not index or each.quantity or it is None:
            extra = () if signature.trait("existence") else (_of_candidate(node, index),)
            return _enough(each, extra, scope.child(aside=bool(index)))
    made: m.Condition = call(node.concept, arguments(node, scope), node.span)
    return made


def _check_is_about_one(node: nodes.Holds, scope: Scope) -> None:
    """After 「カード3枚を表にする」, 「そのカードがユニットの場合」 has no one answer."""
    card, signature = subject_of(node), signatures()[node.concept]
    if scope.it or not card or card.sort != "Card" or signature.trait("existence"):
        return
    if signature.roles[node.args[0][0]].many or isinstance(known := scope.known(card), m.It):
        return
    refers_to_several = isinstance(card, nodes.Ref) and is_several(card, scope, acted_on=True)
    if isinstance(card, nodes.Ref) and not scope.each_player:
        refers_to_several |= term(card, scope.apart(block=None)) in scope.facts.per_player
    if refers_to_several or ((known or card in scope.facts.shared) and phrases.is_plural(card)):
        raise _not_one(card, scope)


def _is_picked(phrase: nodes.Select, index: int, scope: Scope) -> bool:
    """Whether a count picks (「部隊1つにいる」) or counts (「ユニットが2枚いる」)."""
    if not (phrase.quantity and is_counted(phrase)):
        return False
    if phrase in scope.facts.shared:
        return not scope.static
    return phrase.quantity.least == phrase.quantity.most and index > 0 and not scope.testing


def _enough(phrase: nodes.Select, extra: tuple[nodes.Condition, ...], scope: Scope) -> m.Condition:
    """A predicate of a selection holds if enough of its things satisfy it."""
    count, is_topic = phrase.quantity, phrase in scope.facts.shared
    if count and count.every and extra and not is_topic:
        things, it = candidates(phrase, scope), scope.candidate(phrase.sort)
        scope.mention(phrase, things)
        passes = all_of([test(each, scope.apart(it=it)) for each in extra])
        return m.Every(things, passes, key=it.outer, span=phrase.span)
    found = candidates(phrase, scope, extra)
    if scope.it is None:
        mention = scope.mention(phrase, found)
        mention.is_asked = not extra and (count is None or count.least == count.most == ONE)
        if is_topic:
            scope.named[phrase.span, phrase] = mention
    if count is None or count.every:
        return exists(found)
    ends = {"least": count.least, "most": count.most}
    limits = {end: term(each, scope) for end, each in ends.items() if each}
    if limits == {"least": make.ONE}:
        return exists(found)
    bound = limits["least"] if limits and count.least == count.most else call("Bound", limits)
    size = call("count", span=phrase.span, things=found)
    enough: m.Condition = call("compares", span=phrase.span, number=size, bound=bound)
    return enough


# Events


def event(node: nodes.Pattern, scope: Scope, units: list[m.Label] | None = None) -> m.Event:
    """Its things are mentioned in the scope. With `units`, an amount of 1 means each 1."""
    inner, args = scope.child(block=None, testing=True, clause=node.span), {}
    for role, given in with_former_place(node, scope.context, scope.known).written():
        each = unmarked(given)
        if isinstance(each, nodes.It) or scope.known(each) or role in ("cause", "where", "during"):
            args[role] = term(each, inner)
        elif units is not None and isinstance(each, nodes.Literal) and repr(each.value) == "1":
            units.append(scope.label(each, "int"))
            args[role] = m.Named(m.Anything("int", sort="int"), units[-1], sort="int")
        elif is_thing(each.sort) and isinstance(each, nodes.Apply):
            args[role] = term(each, inner)
        elif is_thing(each.sort) or each.sort == "Damage":
            shared = scope.shared_roles.get((each.span, each))
            label = scope.shared_roles[each.span, each] = shared or scope.label(each, each.sort)
            args[role] = m.Named(_description(each, inner), label, sort=each.sort)
            scope.named[each.span, each] = inner.mention(each, label)
        else:
            args[role] = term(each, inner)
    roles = [*signatures()[node.concept].roles, "actor", "cause", "where", "during"]
    ordered = tuple(sorted(args.items(), key=lambda arg: roles.index(arg[0])))
    given_too = make.parts_of(test(each, inner) for each in node.given)
    return m.Event(node.concept, ordered, given_too, span=node.span)


def _description(node: nodes.Term, scope: Scope) -> m.Term:
    if isinstance(node, nodes.Listing):
        return make.listing([_description(each, scope) for each in node.items], node.sort)
    if not isinstance(node, nodes.Select):
        return term(node, scope.apart())
    count = node.quantity
    if count and not count.every and (count.least != nodes.Literal(1, sort="int") or count.picked):
        message = tr(
            "an event can be about one thing, or any, but not {text}", text=scope.text(node)
        )
        raise unsupported(node, message)
    if not is_open(node):
        return candidates(node, scope)
    it, anything = scope.candidate(node.sort), m.Anything(node.sort, sort=node.sort, span=node.span)
    return make.select(anything, _tests(node, it, scope), it, node.span)
