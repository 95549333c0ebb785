"""Terms other than selections: values, nouns, X, and references back."""

from __future__ import annotations

from collections.abc import Mapping

from cardlang.codegen.program import (
    CTX,
    Branch,
    Constant,
    Expr,
    Group,
    Invoke,
    Lambda,
    Name,
    Operation,
    Referent,
    Step,
    call,
    join,
)
from cardlang.diagnostics.messages import tr
from cardlang.structs import struct
from cardlang.syntax import nodes
from cardlang.syntax.signatures import is_thing, signatures

from .antecedents import antecedent, is_counted_one, is_several
from .scope import Mention, Scope, concept_name, value


@struct
class Given(nodes.Term):
    """A term that is already checked."""

    expr: Expr
    many: bool = False


@value.register
def _given(node: Given, scope: Scope) -> Expr:
    return node.expr


@value.register
def _literal(node: nodes.Literal, scope: Scope) -> Expr:
    return Constant(node.value)


@value.register
def _it(node: nodes.It, scope: Scope) -> Expr:
    assert scope.it is not None
    return scope.it


def arguments(
    node: nodes.Call, scope: Scope, ready: Mapping[str, Expr] | None = None
) -> dict[str, Expr]:
    """A call's arguments, checked in the order in which the text names them."""
    checked = dict(ready or {})
    if not node.args:
        return checked
    scope = scope.child(selects_from=signatures()[node.concept].trait("selects_from"))
    for role, term in sorted(node.args, key=lambda arg: arg[1].span.end):
        if role not in checked:
            checked[role] = value(term, scope)
    return checked


def invoke(concept: str, args: Mapping[str, Expr], method: str = "", **more: Expr) -> Invoke:
    """Required roles go by position, and optional ones by name where that is clearer."""
    signature = signatures()[concept]
    given: list[Expr] = [] if signature.kind == "value" else [CTX]
    named: dict[str, Expr] = {}
    skipped = False
    for role in signature.roles.values():
        skipped = skipped or role.name not in args or (role.optional and signature.kind == "action")
        if role.name in args and (skipped or (role.optional and concept == "Bound")):
            named[role.name] = args[role.name]
        elif role.name in args:
            given.append(args[role.name])
    return call(concept_name(concept, method), *given, **named, **more)


def is_many(term: nodes.Term) -> bool:
    """Whether its value is a list."""
    if isinstance(term, nodes.Apply):
        return signatures()[term.concept].many
    if isinstance(term, Given):
        return term.many
    return is_thing(term.sort) and not isinstance(term, nodes.It)


def as_list(term: nodes.Term, scope: Scope) -> Expr:
    expr = value(term, scope)
    return expr if is_many(term) else Group((expr,))


@value.register
def _apply(node: nodes.Apply, scope: Scope) -> Expr:
    signature = signatures()[node.concept]
    if scope.named and (known := scope.named.get((node.span, node))):
        return scope.recall(known)
    if signature.kind == "value":
        for role, term in node.args:
            if is_many(term) and not signature.roles[role].many:
                raise scope.unsupported(
                    term, tr("{text} must be one thing here", text=scope.quote(term))
                )
    _check_side(node, scope)
    if _is_the_agents_opponent(node, scope):
        return value(nodes.Apply("you", sort="Player"), scope.child(agent=None))
    holder = node.get("thing") if node.concept in ("number_of", "printed_number") else None
    if holder and (holder.span, holder) not in scope.named and is_several(holder, scope):
        raise scope.unsupported(
            holder, tr("{text} must be one thing here", text=scope.quote(holder))
        )
    before = len(scope.mentions)
    args = arguments(node, scope)
    if hidden := signature.trait("opaque"):
        scope.mentions[before:] = [m for m in scope.mentions[before:] if m.term.sort != hidden]
    made: Expr
    if operator := signature.trait("operator"):
        made = Operation(operator, tuple(args[role] for role in signature.roles))
    elif signature.trait("transparent"):
        (made,) = args.values()
    else:
        made = (
            Name(signature.trait("spelt"))
            if signature.trait("spelt")
            else invoke(node.concept, args)
        )
    if scope.static and scope.setups and _is_scene_of_event(node):
        return scope.setups[-1].settle("area", made, node)
    if is_thing(node.sort) and not any(isinstance(each, nodes.It | Given) for _, each in node.args):
        mention = scope.mention(node, made)
        if node in scope.facts.shared:
            scope.named[node.span, node] = mention
            return scope.recall(mention)
    return made


def _is_scene_of_event(node: nodes.Apply) -> bool:
    """その戦闘エリア, as `idioms.areas` reads it."""
    return node.concept == "place_of" and isinstance(node.get("card"), nodes.Same)


def _is_the_agents_opponent(node: nodes.Apply, scope: Scope) -> bool:
    """In 「敵軍は、相手の…」 the second is the card's player. In 「相手は、相手の…」 it is not."""
    if node.concept != "opponent" or scope.agent != node:
        return False
    words = tuple(scope.unit.pack.lexicon.tables["grammar"].get("other_player", ()))
    return scope.quote(node).startswith(words) and not scope.quote(scope.agent).startswith(words)


def _check_side(node: nodes.Apply, scope: Scope) -> None:
    opponent = nodes.Apply("opponent", sort="Player")
    if (
        node.concept == "you"
        and scope.agent == opponent
        and scope.unit.pack.spec.options.get("sides_follow_agent")
    ):
        message = tr("when the opponent acts, {text} could be either side", text=scope.quote(node))
        raise scope.fault("ambiguous", node, message)


@value.register
def _listing(node: nodes.Listing, scope: Scope) -> Expr:
    if is_thing(node.sort):
        if node.joiner == "or" and any(getattr(item, "quantity", None) for item in node.items):
            raise scope.unsupported(node, tr("a choice between counted things cannot stand here"))
        return join("+", [as_list(item, scope) for item in node.items])
    return Group(tuple(value(item, scope) for item in node.items))


@value.register
def _same(node: nodes.Same, scope: Scope) -> Expr:
    return value(node.term, scope)


@value.register
def _ref(node: nodes.Ref, scope: Scope) -> Expr:
    latest = antecedent(node, scope)
    if latest is None and (squad := _squad_of_the_pick(node, scope)):
        return squad
    if latest is None:
        message = tr("nothing earlier is what {text} refers to", text=scope.quote(node))
        raise scope.fault("unbound", node, message)
    if where := _where_it_is(latest, node, scope):
        return where
    if latest.vague:
        message = tr("{text} could be any of several", text=scope.quote(node))
        raise scope.fault("ambiguous", node, message)
    return scope.recall(latest)


def _squad_of_the_pick(ref: nodes.Ref, scope: Scope) -> Expr | None:
    """After 「ユニット1枚を」, その部隊 is that unit's, if no other card has been picked."""
    like = ref.like
    if ref.sort != "Squad" or not isinstance(like, nodes.Select) or like.where or like.kind:
        return None
    picks = [
        mention
        for (span, term), mention in scope.named.items()
        if isinstance(term, nodes.Select) and term.quantity and span.end <= ref.span.start
    ]
    if len(picks) != 1 or not isinstance(only := picks[0].term, nodes.Select):
        return None
    handled = any(each.via and each.at >= picks[0].at for each in scope.mentions)
    if only.sort != "Card" or not is_counted_one(only) or handled:
        return None  # An earlier step may have moved it.
    return invoke("squad_of", {"card": scope.recall(picks[0])})


def _where_it_is(place: Mention, ref: nodes.Ref, scope: Scope) -> Expr | None:
    """After 「Aが戦闘エリアにいる」, その戦闘エリア is the one of those areas that A is in."""
    term = place.term
    name = term.get("name") if isinstance(term, nodes.Apply) and term.concept == "zone" else None
    if not isinstance(name, nodes.Literal) or name.value not in scope.unit.pack.spec.zone_groups:
        return None
    cards = [m for m in scope.mentions if m.term.sort == "Card" and not m.via]
    cards = [m for m in cards if m.term.span.start <= term.span.start]
    if not cards or any(m.via and m.at >= place.at for m in scope.mentions):  # A destination.
        message = tr("nothing earlier is what {text} refers to", text=scope.quote(ref))
        raise scope.fault("unbound", ref, message)
    area = invoke("place_of", {"card": scope.recall(max(cards, key=lambda each: each.at))})
    for setup in scope.setups:  # It stays that area, wherever the card goes next.
        if any(each is place for each in setup.mentions):
            return setup.settle("area", area, ref)
    return area


@value.register
def _variable(node: nodes.Variable, scope: Scope) -> Expr:
    """X is fixed on play where that can be done, and otherwise when it is first needed."""
    name, facts = node.name, scope.facts
    facts.used_variables.add(name)
    picks = scope.picks if scope.declares is None else scope.declares
    skipped = name in scope.variables and scope.may_have_skipped(name)
    if (name in scope.variables and not skipped) or name in scope.unit.parameters:
        return Referent(name)
    if definition := facts.definitions.pop(name, None):
        read = value(definition.value, scope.child(it=None, testing=False, selects_from=None))
        facts.definitions[name] = definition
        for end, bound in _bounds(name, scope).items():
            read = call(Name("min" if end == "most" else "max"), read, bound)
        if scope.block is None:
            return read
        early = scope.early(read) if scope.declares is not None else None
        if scope.declares is not None and early and not (skipped or _is_deferred(definition.value)):
            scope.declares.append(call("core.declarations.Fixed", Constant(name), Lambda(early)))
        else:
            step = Step(call(Name("max"), read, Constant(0)), name, scope.quote(definition))
            unset = Operation("==", (Referent(name), Group(())))
            scope.emit(Branch(unset, [step]) if skipped else step)
            facts.set_in.setdefault(name, []).append(scope.block)
            facts.late[name] = scope.early(read)
    elif picks is not None and (facts.free_x or name in facts.limits):
        bounds = {end: deferred(bound) for end, bound in _bounds(name, scope).items()}
        picks.append(call("core.declarations.PickNumber", Constant(name), **bounds))
    else:
        raise scope.fault("undefined-x", node, tr("nothing says what {name} is", name=name))
    scope.variables.add(name)
    return Referent(name)


def _bounds(name: str, scope: Scope) -> dict[str, Expr]:
    limit = scope.facts.limits.get(name)
    ends = {"least": limit.least, "most": limit.most} if limit else {}
    return {end: value(term, scope.child(block=None)) for end, term in ends.items() if term}


def _is_deferred(term: nodes.Term) -> bool:
    calls = (node for node in term.walk() if isinstance(node, nodes.Call))
    return any(signatures()[each.concept].trait("on_resolution") for each in calls)


def deferred(expr: Expr) -> Expr:
    return expr if isinstance(expr, Constant) else Lambda(expr)
