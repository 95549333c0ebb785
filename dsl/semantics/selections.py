"""Selections: which things qualify, and whether they are targets, choices or all of them."""

from __future__ import annotations

from collections.abc import Callable

from cardlang.codegen.program import (
    CTX,
    Constant,
    Expr,
    Filter,
    Lambda,
    Name,
    Referent,
    Step,
    Wait,
    call,
    join,
)
from cardlang.diagnostics.messages import tr
from cardlang.structs import replace
from cardlang.syntax import nodes
from cardlang.syntax.signatures import SORTS, signatures

from .alternatives import one_place
from .scope import Scope, name_for, value
from .shortcuts import narrowed
from .terms import arguments, as_list, deferred, invoke

ONE = Constant(1)


def is_counted(term: nodes.Term) -> bool:
    return isinstance(term, nodes.Select) and bool(term.quantity and not term.quantity.every)


def is_open(select: nodes.Select) -> bool:
    """Whether it names no source of its own, and so looks in play unless told where to look."""
    source = select.source
    return isinstance(source, nodes.Apply) and bool(
        signatures()[source.concept].trait("default_scope")
    )


def location(select: nodes.Select) -> nodes.Holds | None:
    """The modifier that says where to look."""
    for each in select.where if is_open(select) else ():
        if isinstance(each, nodes.Holds) and signatures()[each.concept].trait("scope"):
            if isinstance(each.args[0][1], nodes.It):
                return each
    return None


def qualifies(select: nodes.Select, subject: Expr, scope: Scope, less: object = None) -> list[Expr]:
    inner = scope.child(it=subject, depth=scope.depth + 1, selects_from=None)
    return [value(each, inner) for each in (*select.kind, *select.where) if each is not less]


def candidates(select: nodes.Select, scope: Scope) -> Expr:
    """Everything that qualifies, whatever the count."""
    for each in select.where:
        if isinstance(each, nodes.Holds) and signatures()[each.concept].trait("superlative"):
            rest = replace(select, where=tuple(c for c in select.where if c is not each))
            args = {role: value(term, scope) for role, term in each.args[1:]}
            return invoke("extremes", {"things": candidates(rest, scope)} | args)
    where = location(select)
    source: Expr
    if where:
        finder = signatures()[where.concept].trait("scope").name
        within = where.args[1][1]
        whole = select.quantity and select.quantity.every and _is_unseen(select, scope)
        if (_is_ordered(select) or whole) and not (scope.static or scope.testing):
            within = one_place(within)
        place = nodes.Apply(finder, ((next(iter(signatures()[finder].roles)), within),))
        args = arguments(place, scope.child(testing=False))
        source = (
            next(iter(args.values()))
            if signatures()[finder].trait("transparent")
            else invoke(finder, args)
        )
    elif is_open(select) and scope.selects_from:
        source = invoke(scope.selects_from, {})
    elif is_open(select) or not _is_apply_with_args(select.source):
        source = as_list(select.source, scope.child(mentions=list(scope.mentions)))
    else:
        source = as_list(select.source, scope)
    variable = select.sort.lower() + (str(scope.depth + 1) if scope.depth else "")
    tests = qualifies(select, Name(variable), scope, less=where)
    return _named(Filter(variable, source, join("and", tests)), select, scope) if tests else source


def _named(found: Filter, select: nodes.Select, scope: Scope) -> Expr:
    """A selection that depends on nothing else in its ability is a function of its own."""
    parts = list(found.walk())
    own = {each.variable for each in parts if isinstance(each, Filter)}
    for each in parts:
        if isinstance(each, Referent | Wait):
            return narrowed(found)
        if isinstance(each, Name) and not each.module and each.text not in own:
            if (
                each.text.partition(".")[0] not in ("ctx", "bool", "len")
                and each.text not in scope.unit.names
            ):
                return narrowed(found)
    if found not in scope.unit.selections:
        stem = name_for(replace(select, quantity=nodes.Quantity(every=True)))
        scope.unit.selections[found] = scope.hoist(
            stem, [Step(narrowed(found), operator="return")], select
        )
    return call(scope.unit.selections[found], CTX)


def _is_apply_with_args(term: nodes.Term) -> bool:
    return not isinstance(term, nodes.Apply) or bool(term.args)


def _is_unseen(select: nodes.Select, scope: Scope) -> bool:
    """Whether it picks from cards that not everyone can see, or that the effect has turned up."""
    where, spec = location(select), scope.unit.pack.spec
    if isinstance(select.source, nodes.Listing):
        return any(
            isinstance(i, nodes.Select) and _is_unseen(i, scope) for i in select.source.items
        )
    for node in where.walk() if where else ():
        if isinstance(node, nodes.Apply):
            signature, name = signatures()[node.concept], node.get("name")
            if signature.trait("unseen"):
                return True
            if signature.trait("names_zone") and isinstance(name, nodes.Literal):
                names = spec.zone_groups.get(name.value, [name.value])
                if any(spec.zones[each].seen_by != "all" for each in names):
                    return True
    return False


def _is_search(select: nodes.Select, scope: Scope) -> bool:
    """Nobody can pick hidden cards by what they are without seeing them."""
    tests = [each for each in (*select.kind, *select.where) if each is not location(select)]
    sides = (t for t in tests if isinstance(t, nodes.Holds) and t.concept == "belongs_to")
    return len(tests) > len(list(sides)) and _is_unseen(select, scope)


def _is_ordered(select: nodes.Select) -> bool:
    where = location(select)
    return bool(where and getattr(SORTS.get(where.args[1][1].sort), "ordered", False))


@value.register
def _select(node: nodes.Select, scope: Scope) -> Expr:
    return resolve(node, scope)


def resolve(
    node: nodes.Select,
    scope: Scope,
    narrow: Callable[[Expr], Expr] | None = None,
    acted_on: bool = False,
) -> Expr:
    """The things that a selection stands for. `narrow` keeps those that an action applies to."""
    if known := scope.named.get((node.span, node)):
        return scope.recall(known)
    options = candidates(node, scope)
    quantity = node.quantity
    is_target = bool(quantity and not scope.facts.untargeted) and not (
        scope.static or scope.unit.is_rule or scope.paying or _is_unseen(node, scope)
    )
    if quantity is None or quantity.every:
        if quantity is None and _is_ordered(node):
            raise scope.fault(
                "no-count", node, tr("{text} does not say how many", text=scope.quote(node))
            )
        if is_target and acted_on:
            options = call("core.declarations.targetable", CTX, options)
        mention = scope.mention(node, options)
        tests = (c for c in (*node.kind, *node.where) if isinstance(c, nodes.Holds))
        particular = any(signatures()[c.concept].trait("identifies") for c in tests)
        mention.vague = scope.it is not None and is_open(node) and not (quantity or particular)
        if not (acted_on or node in scope.facts.shared):
            return options
    else:
        mention = scope.mention(node, _pick(node, quantity, options, scope, narrow, is_target))
    scope.named[node.span, node] = mention
    return scope.recall(mention)


def _pick(
    node: nodes.Select,
    quantity: nodes.Quantity,
    options: Expr,
    scope: Scope,
    narrow: Callable[[Expr], Expr] | None,
    is_target: bool,
) -> Expr:
    least = value(quantity.least, scope) if quantity.least else Constant(0)
    most = value(quantity.most, scope) if quantity.most else Constant(None)
    least = most if scope.utmost and quantity.most else least
    exact, ordered = least == most, _is_ordered(node) and not quantity.picked
    if ordered and exact:
        if scope.paying:
            scope.require(call("core.declarations.can_supply", options, most))
        return call("core.declarations.first", CTX, options, most)
    if scope.static or scope.block is None or scope.testing:
        message = tr("nobody can pick {text} here: say which, or all", text=scope.quote(node))
        raise scope.unsupported(node, message)
    name = scope.fresh(name_for(node))
    early = [scope.early(each) for each in (options, least, most)]
    is_target = is_target and not (quantity.picked or ordered)
    if is_target and scope.declares is not None and early[0] and early[1] and early[2]:
        counts = (
            {}
            if least == most == ONE
            else {"least": deferred(early[1]), "most": deferred(early[2])}
        )
        scope.declares.append(
            call("core.declarations.Target", Constant(name), Lambda(early[0]), **counts)
        )
        return Referent(name)
    options = call("core.declarations.targetable", CTX, options) if is_target else options
    options = narrow(options) if narrow else options
    picked: Expr
    if ordered:
        if quantity.most is None:
            most = call(Name("len"), options)
        count = Wait(
            call("core.declarations.how_many", CTX, least if quantity.least else ONE, most)
        )
        picked = call("core.declarations.first", CTX, options, count)
    elif quantity.picked == "random":
        if not exact:
            raise scope.unsupported(node, tr("a random pick needs an exact count"))
        picked = call("core.declarations.at_random", CTX, options, most)
    else:
        bounds = () if least == most == ONE else (least, most)
        lenient = {"strict": Constant(False)} if scope.looping or scope.utmost else {}
        search = {"shows": Constant(True)} if _is_search(node, scope) else {}
        aims = {"targets": Constant(True)} if is_target else {}
        who = (
            {"by": value(nodes.Apply("opponent", sort="Player"), scope.apart(block=None))}
            if quantity.picked == "by opponent"
            else {}
        )
        named = lenient | search | aims | who
        picked = Wait(call("core.declarations.choose", CTX, options, *bounds, **named))
    needed = least if quantity.least and not ordered else ONE
    if scope.paying:
        scope.require(call("core.declarations.can_supply", options, needed))
    else:
        scope.require(call("core.declarations.enough", CTX, options, needed))
    scope.emit(Step(picked, name, scope.quote(node)))
    scope.facts.late[name] = None
    return Referent(name)


def uncounted(select: nodes.Select) -> nodes.Select:
    return replace(select, quantity=None)
