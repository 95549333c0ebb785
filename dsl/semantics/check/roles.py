"""Each concept is given what it needs, and only what this game has."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from cardlang.diagnostics.diagnostic import Fault
from cardlang.diagnostics.messages import tr
from cardlang.runtime.core.printed import fold
from cardlang.structs import branches
from cardlang.syntax.signatures import EVENT_ROLES, SORTS, is_a, is_thing, signatures

from .. import meaning as m
from ..context import Context, IllTyped, unsupported
from ..normal_forms import is_call, is_many, items_of, own_nodes, trait

_ON_A_PILE = ("shuffle", "recover", "deal_damage", "first")


def check_roles(inside: list[m.Node], context: Context) -> None:
    named = {each.label: each.term for each in inside if isinstance(each, m.Let)}
    picked = {each.label: each.among for each in inside if isinstance(each, m.Pick)}
    for node in inside:
        if isinstance(node, m.Call) and node.concept == "deal_damage":
            for fault in _damage_faults(node, picked.get(node.subject, node.subject), context):
                raise fault
        if isinstance(node, m.Do | m.Apply) and node.concept in _ON_A_PILE:
            _check_whose(named.get(node.subject, node.subject), context)
        for part, sorts in _typed_parts(node):
            if not _is_of(part, sorts):
                at = part if part.span.end else node
                raise unsupported(at, tr("{text} cannot be used here", text=context.text(at)))
        if isinstance(node, m.Call):
            for fault in _faults(node, context):
                raise fault
        if isinstance(node, m.Pick) and node.by == "order":
            _check_whose(node.among, context)
        if isinstance(node, m.Pick | m.PickNumber) or is_call(node, "Bound"):
            ends = [node.get(e) if isinstance(node, m.Call) else getattr(node, e) for e in _ENDS]
            least, most = (getattr(each, "value", None) for each in ends)
            if isinstance(least, int) and isinstance(most, int) and least > most:
                message = tr(
                    "no count is at least {least} and at most {most}", least=least, most=most
                )
                raise Fault("empty-selection", node.span, message)
        if isinstance(node, m.Ability):
            _check_skill(node, context)


_ZONES_USED = {
    **dict.fromkeys(("draw", "draw_up_to"), ("deck", "hand")),
    **dict.fromkeys(("draw_these", "search_out"), ("hand",)),
    **dict.fromkeys(("remove", "set_aside"), ("removed",)),
    **dict.fromkeys(("gain_control", "move_for"), ("home",)),
    "discard": ("discard",),
    "discard_down_to": ("hand", "discard"),
}
"""The roles of the zones that each action cannot do without."""
_ENDS = ("least", "most")


_SORTS = dict.fromkeys(("least", "most", "times"), "int") | {"timing": "Period"}
_SORTS |= {"players": "Player", "lasts": "Duration", "among": "Thing", "things": "Thing"}
_SORTS |= {"source": "Thing"}


def _typed_parts(node: m.Node) -> Iterator[tuple[Any, tuple[str, ...]]]:
    """Each term directly within it, with the sorts that can stand there."""
    if isinstance(node, m.Call):
        roles = EVENT_ROLES | signatures()[node.concept].roles
        ranges = ("Bound",) if isinstance(node, m.Event) else ()  # Of an amount.
        yield from ((each, (*roles[role].sorts, *ranges)) for role, each in node.args)
    yield from ((part, (_SORTS[name],)) for name, part in branches(node) if name in _SORTS)


def _is_of(part: m.Term | m.Condition, sorts: tuple[str, ...]) -> bool:
    if isinstance(part, m.Listing):
        return all(_is_of(each, sorts) for each in part.items)
    if isinstance(part, m.Label) and type(part.name) is str:
        return True  # A keyword's argument is checked where it is given.
    own = _base(getattr(part, "sort", "bool"))
    if isinstance(part, m.Value):
        own = "int" if part.value is None else type(part.value).__name__
    # A pick among things of a wider sort is narrowed to those that its step applies to.
    return not own or any(is_a(own, _base(e)) or (is_thing(own) and is_a(e, own)) for e in sorts)


def _base(sort: str) -> str:
    return getattr(getattr(SORTS.get(sort), "__supertype__", None), "__name__", sort)


def _meaningless(node: m.Node, message: str) -> Fault:
    return Fault("meaningless", node.span, message)


def _faults(node: m.Call, context: Context) -> Iterator[Fault]:
    signature, spec = signatures()[node.concept], context.spec
    if isinstance(node, m.Do):
        for lacked in (e for e in _ZONES_USED.get(node.concept, ()) if e not in spec.roles):
            message = tr("{name} needs the role {role}", name=context.text(node), role=lacked)
            yield unsupported(node, message)
        needed = [(node, role.name) for role in signature.roles.values() if not role.optional]
        needed += [(each, role) for _, each in node.args for role in trait(each, "needs") or ()]
        for lacking in (each for each, role in needed if not each.get(role)):
            message = tr("{text} does not say how many", text=context.text(lacking))
            yield Fault("no-count", lacking.span, message)
    for role, each in node.args if signature.kind == "value" else ():
        if is_many(each) and not signature.roles[role].many:
            yield unsupported(each, tr("{text} must be one thing here", text=context.text(each)))
    for role, each in node.args if not isinstance(node, m.Event) else ():
        yield from _unknown_name(each, signature.roles.get(role), context)
    if node.concept == "cards_in":  # 持ち主の手札 is where a card goes, and otherwise nobody's.
        zones: Any = (each for each in own_nodes(node) if is_call(each, "zone"))
        for zone in (each for each in zones if is_call(each.get("whose"), "Owner")):
            message = tr("{text} does not say whose", text=context.text(zone))
            yield Fault("ambiguous", zone.span, message)
    if node.concept == "Stats" and len(node.args) != len(spec.stats):
        if node.get("third") != m.Value(0):
            message = tr("this game's stats are {stats}", stats="/".join(spec.stats))
            yield _meaningless(node, message)
    if (
        isinstance(node, m.Change)
        and (cost := node.get("cost"))
        and is_call(cost, "Adjustment", "Measure")
    ):
        costs = spec.mechanics.get("card_play", {}).get("cost_fields", ())
        if getattr(cost.subject, "value", None) not in costs or is_call(cost.get("bound"), "Bound"):
            yield _meaningless(
                cost, tr("{text} is not a cost to play for", text=context.text(cost))
            )
    piles: Any = items_of(node.subject) if node.concept == "end_of" else ()
    for zone in piles:
        spec_of = spec.zones.get(zone.subject.value) if is_call(zone, "zone") else None
        if spec_of and not spec_of.pile and spec_of.seen_by == "owner":
            yield IllTyped(
                "meaningless", zone.span, tr("{text} has no top or bottom", text=context.text(zone))
            )
    if node.concept == "exists" and is_call(node.subject, "coins_out"):
        yield Fault(
            "ambiguous",
            node.span,
            tr("{text} does not say on what", text=context.text(node.subject)),
        )
    if isinstance(node, m.Event) and node.concept == "draw" and context.option("draws_one_by_one"):
        if getattr(node.subject, "value", 1) > 1:
            yield _meaningless(node, tr("in this game, cards are drawn one by one"))
    if isinstance(node, m.Event) and node.concept == "move" and node.get("to"):
        if node.get("to").sort == "Squad" and not isinstance(node.get("to"), m.Label | m.Apply):
            text = context.text(node.get("to"))
            yield unsupported(node, tr("{text} cannot be used here", text=text))  # It is an area.


def _unknown_name(term: Any, role: Any, context: Context) -> Iterator[Fault]:
    """A rule to switch off, or a card to create, that the game does not have."""
    if not isinstance(term, m.Value) or role is None:
        return
    if "Points" in role.sorts:
        names = list(context.spec.numbers)
        message = tr("{word} is not a word of this game", word=term.value)
    elif "Family" in role.sorts:
        names = list(context.spec.mechanics["creation"].get("families", ()))
        message = tr("{word} is not a word of this game", word=term.value)
    elif "RuleName" in role.sorts:
        names = [clause.name for clause in context.pack.clauses if clause.name]
        message = tr("the game has no rule called {name}", name=term.value)
    elif "LibraryName" in role.sorts:
        names = [fold(card.get("name")) for card in context.pack.library]
        message = tr("{name} is not a card that effects can create", name=term.value)
    else:
        return
    folded = context.pack.lexicon.folded
    if folded(str(term.value)) not in map(folded, names):
        hint = tr("write one of {names}", names=", ".join(dict.fromkeys(names)))
        yield Fault("unknown-word", term.span, message, hint if names else None)


def _check_whose(place: Any, context: Context) -> None:
    while is_call(place, "cards_in", "end_of") or isinstance(place, m.Select):
        place = place.source if isinstance(place, m.Select) else place.subject
    is_bare = is_call(place, "zone") and not place.get("whose")
    zone = context.spec.zones.get(place.subject.value) if is_bare else None
    if zone and zone.pile and not (zone.own or zone.shared):
        message = tr("{text} does not say whose", text=context.text(place))
        raise Fault("ambiguous", place.span, message)


def _damage_faults(node: m.Call, targets: m.Term, context: Context) -> Iterator[Fault]:
    spec, source = context.spec, node.get("source")
    if isinstance(node, m.Event):
        if source and source.sort == "Card" and "squad_battle" in spec.mechanics:
            message = tr("in this game damage is dealt by a squad or by an effect, not by a card")
            yield unsupported(source, message)
        return
    life = spec.roles.get("deck") if "deck_life" in spec.mechanics else None
    for each in items_of(targets):
        is_idle = each.sort == "Player" and "gauges" not in spec.mechanics
        if is_idle or (is_call(each, "zone") and each.subject != m.Value(life)):  # type: ignore[attr-defined]
            message = tr("in this game {text} takes no damage", text=context.text(each))
            yield IllTyped("meaningless", each.span, message)


def _check_skill(ability: m.Ability, context: Context) -> None:
    """In a game that casts cards, every cost belongs to a skill, and a skill to certain types."""
    casting = context.spec.mechanics.get("casting")
    if casting is None or not isinstance(ability, m.Activated):
        return
    kinds = [note.subject.value for note in ability.notes if note.concept == "is_skill"]
    if len(kinds) > 1 or len(ability.cost) != len(kinds) or (ability.timing and not kinds):
        raise _meaningless(ability, tr("a skill is written with its kind, then one cost"))
    own = context.fields.get("type")
    for kind in kinds if own else ():
        if own not in casting.get("skill_holders", {}).get(kind, [own]):
            raise _meaningless(ability, tr("a {type} cannot use {skill}", type=own, skill=kind))
