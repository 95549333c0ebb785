"""Builds meanings in their one normal form, so that equal meanings are equal trees."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

from cardlang.diagnostics.diagnostic import Span
from cardlang.structs import branches, own_parts, replace
from cardlang.syntax.signatures import EVENT_ROLES, is_thing, signatures

from . import meaning as m

N = TypeVar("N")
_CLASSES: dict[str, Any] = {"predicate": m.Holds, "action": m.Do, "change": m.Change}
_CLASSES["note"] = m.Note
_NO_SPAN = Span(0, 0)


def call(concept: str, args: Mapping[str, Any] = {}, span: Span = _NO_SPAN, **more: Any) -> Any:
    """An argument that only repeats its role's default is left out."""
    signature, given = signatures()[concept], {**args, **more}
    kept = tuple(
        (name, given[name])
        for name, role in (signature.roles | EVENT_ROLES).items()
        if name in given and not _is_default(given[name], role.default)
    )
    if concept == "Keyword":
        return m.Keyword(given["name"].value, given.get("X"), sort="Keyword", span=span)
    if signature.kind in _CLASSES:
        return _CLASSES[signature.kind](concept, kept, span=span)
    return m.Apply(concept, kept, sort=signature.sort, span=span)


def _is_default(term: object, default: tuple[object, ...]) -> bool:
    return term == m.Listing(()) or (isinstance(term, m.Value) and (term.value,) == default)


YOU, OPPONENT, ONESELF = (m.Apply(each, sort="Player") for each in ("you", "opponent", "oneself"))
THIS, IN_PLAY = m.Apply("this", sort="Card"), m.Apply("in_play", sort="Card")
ONE = m.Value(1, sort="int")


def is_call(node: object, *concepts: str) -> bool:
    return isinstance(node, m.Call) and node.concept in concepts


def trait(node: object, name: str) -> Any:
    return signatures()[node.concept].trait(name) if isinstance(node, m.Call) else None


def listing(items: Iterable[m.Term], sort: str, span: Span = _NO_SPAN) -> m.Term:
    flat = tuple(one for each in items for one in items_of(each))
    return flat[0] if len(flat) == 1 else m.Listing(flat, sort=sort, span=span)


def items_of(term: m.Term) -> tuple[m.Term, ...]:
    return term.items if isinstance(term, m.Listing) else (term,)


def parts_of(conditions: Iterable[Any], kind: Any = m.AllOf) -> tuple[m.Condition, ...]:
    flat = (c for each in conditions for c in (each.conditions if type(each) is kind else [each]))
    return tuple(dict.fromkeys(flat))


def all_of(conditions: Iterable[m.Condition], kind: Any = m.AllOf) -> m.Condition:
    parts = parts_of(conditions, kind)
    return parts[0] if len(parts) == 1 else kind(parts, span=parts[0].span if parts else _NO_SPAN)


def any_of(conditions: Iterable[m.Condition]) -> m.Condition:
    return all_of(conditions, m.AnyOf)


def negated(test: m.Condition) -> m.Condition:
    return test.condition if isinstance(test, m.Not) else m.Not(test, span=test.span)


def exists(things: m.Term) -> m.Condition:
    made: m.Condition = call("exists", thing=things, span=things.span)
    return made


def select(source: m.Term, tests: Iterable[m.Condition], it: m.It, span: Span = _NO_SPAN) -> m.Term:
    """Its first tests of type and of side become fields of their own."""
    types: tuple[m.Value, ...] = ()
    side, rest = None, []
    for test in parts_of(tests):
        kinds = [_against(each, "is_type", it) for each in parts_of([test], m.AnyOf)]
        if not types and kinds and all(isinstance(each, m.Value) for each in kinds):
            types = tuple(kinds)
        elif not side and _against(test, "belongs_to", it) in (YOU, OPPONENT, ONESELF):
            side = _against(test, "belongs_to", it)
        else:
            rest.append(test)
    if not (types or side or rest):
        return source
    return m.Select(source, types, side, tuple(rest), key=it.outer, sort=it.sort, span=span)


def _against(test: m.Condition, concept: str, it: m.It) -> Any:
    fits = isinstance(test, m.Holds) and test.concept == concept and test.subject == it
    return test.args[1][1] if isinstance(test, m.Holds) and fits else None


def rewrite(item: N, change: Callable[[Any], Any]) -> N:
    """A copy with `change` applied to each node, innermost first. Quoted text is left."""
    made: Any = item
    if type(item) is tuple:
        made = tuple([rewrite(each, change) for each in made])
    elif isinstance(item, m.Node) and not isinstance(item, m.Quote):
        made = change(replace(item, **{n: rewrite(part, change) for n, part in branches(item)}))
    return made  # type: ignore[no-any-return]


def own_nodes(item: object) -> list[m.Node]:
    """Every node within, less those of quoted text."""
    return own_parts(item, m.Node)


def fields_set_by(note: m.Note) -> dict[str, Any]:
    """Of its ability's declaration."""
    given = {role: each.value for role, each in note.args}
    return dict(signatures()[note.concept].concept.function(**given))


def is_many(term: m.Term) -> bool:
    """Whether its value is a list."""
    if isinstance(term, m.Apply):
        return signatures()[term.concept].many
    return isinstance(term, m.Listing) or (is_thing(term.sort) and not isinstance(term, m.It))
