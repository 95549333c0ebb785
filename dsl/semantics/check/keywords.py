"""A keyword is used only in ways that its clauses allow."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from cardlang.diagnostics.diagnostic import Fault
from cardlang.diagnostics.messages import tr
from cardlang.structs import branches
from cardlang.syntax.signatures import SORTS, is_a, signatures

from .. import meaning as m
from ..context import Context, unsupported
from ..normal_forms import fields_set_by, is_call, items_of, own_nodes

_NAMING = {"CardEffect": "of", "KeywordUsedBy": "keyword", "is_keyword_text": "keyword"}


def check_keywords(line: m.Line, inside: list[m.Node], context: Context) -> None:
    held: list[Any] = [line]
    for node in inside:
        if isinstance(node, m.Keyword):
            _check_arguments(node, context)
        elif isinstance(node, m.Change) and is_call(node, "gain_text"):
            held += items_of(node.get("text"))
        elif isinstance(node, m.Change) and is_call(node, "rewrite_keyword", "retarget_keyword"):
            _check_new_effect(node, context)
        elif isinstance(node, m.Do | m.Event):
            _check_moment(node, context)
        elif node == m.Note("resolves_payload") and "B" not in context.parameters:
            raise unsupported(node, tr("only a keyword's clause has a B"))
    for keyword in (each for each in held if isinstance(each, m.Keyword)):
        head = context.pack.lexicon.keywords[keyword.name]
        optional = head.optional + "B" * (keyword is line and keyword.name in context.riders)
        if not all(getattr(keyword, name) for name in set(head.parameters) - set(optional)):
            message = tr("{keyword} needs its argument", keyword=keyword.name)
            raise Fault("keyword-argument", keyword.span, message)


def _clauses(name: str, context: Context, seen: tuple[str, ...] = ()) -> Iterator[m.Ability]:
    """With those of the keywords that it stands for."""
    for line in context.clauses.get(name) or ():
        if isinstance(line, m.Ability):
            yield line
        elif line.name not in (name, *seen):
            yield from _clauses(line.name, context, (name, *seen))


def _check_arguments(keyword: m.Keyword, context: Context) -> None:
    name, own = keyword.name, context.clauses.get(keyword.name, ())
    if own is None:
        message = tr("the clause that defines {keyword} does not compile", keyword=name)
        raise Fault("broken-keyword", keyword.span, message)
    if own and keyword.frame and m.Activated not in map(type, _clauses(name, context)):
        if not any(isinstance(each, m.Triggered) for each in own) and keyword.frame.cost:
            raise unsupported(
                keyword, tr("{keyword} has no effect that a player uses", keyword=name)
            )
    for node in own_nodes(own) if keyword.X or keyword.B else ():
        if node == m.Note("resolves_payload") and keyword.B and not _is_bare(keyword.B):
            message = tr("{keyword} takes one effect, with no timing or cost", keyword=name)
            raise unsupported(keyword.B, message)
        for role, label in node.args if isinstance(node, m.Call) else ():
            given = getattr(keyword, label.name) if label in (m.Label("X"), m.Label("B")) else None
            if given and not _fits(given, node, role, label):  # type: ignore[arg-type]
                message = tr("{keyword} cannot take {text}", keyword=name, text=context.text(given))
                raise Fault("keyword-argument", given.span, message)


def _check_new_effect(node: m.Change, context: Context) -> None:
    """Only a keyword that is nothing but effects to use, whose costs pick nothing."""
    keyword: Any = node.get("keyword")
    effect: Any = node.get("effect")
    name, own = keyword.name, context.clauses.get(keyword.name) or ()
    parameters = context.pack.lexicon.keywords[name].parameters
    picks = any(isinstance(each, m.Label) for line in own for each in _costs(line))
    if set(map(type, own)) != {m.Activated} or "B" in parameters or picks:
        raise unsupported(node, tr("{keyword} has no effect that a player uses", keyword=name))
    if not _is_bare(effect) or effect.lines[0].notes:
        message = tr("{keyword} takes one effect, with no timing or cost", keyword=name)
        raise unsupported(effect, message)
    lines: Any = (*own, *effect.lines)
    if is_call(node, "retarget_keyword") and any(
        [type(step) for step in line.declares] != [m.Pick] for line in lines
    ):
        message = tr("a target can be changed only if it is the only one, and keeps its count")
        raise unsupported(node, message)
    for each in own_nodes(effect.lines) if "X" not in parameters else ():
        if is_call(each, "own_value"):
            raise Fault("undefined-x", each.span, tr("nothing says what {name} is", name="X"))


def _costs(line: m.Line) -> Iterator[m.Node]:
    return iter(own_nodes(line.cost) if isinstance(line, m.Activated) else ())


def _is_bare(payload: m.Term) -> bool:
    only: Any = (
        payload.lines[0] if isinstance(payload, m.Quote) and len(payload.lines) == 1 else None
    )
    if not isinstance(only, m.Activated) or only.timing or only.requires:
        return False
    return not (only.cost or only.extra_cost) and all(map(_is_carried, only.notes))


def _is_carried(note: m.Note) -> bool:
    """Whether the keyword's clause takes it over with the text."""
    return fields_set_by(note).keys() <= {"limit", "player_limit", "stacks", "notes"}


def _fits(given: m.Term, user: m.Call, role: str, label: m.Label) -> bool:
    signature = signatures()[user.concept]
    if signature.trait("pays"):
        lines = given.lines if isinstance(given, m.Quote) else ()
        return bool(lines) and all(isinstance(e, m.Activated) and not e.body for e in lines)
    if label.name == "B" or role not in signature.roles or isinstance(given, m.Label):
        return True
    sorts = signature.roles[role].sorts
    plain = (getattr(SORTS.get(sort), "__supertype__", None) for sort in sorts)
    is_scaled = given.sort == "EachX" and "Adjustment" in sorts
    return is_scaled or any(is_a(given.sort, e) for e in sorts) or SORTS.get(given.sort) in plain


def _check_moment(node: m.Do | m.Event, context: Context) -> None:
    """Text about a keyword's effect being used, resolved or applied needs one that ever is."""
    if is_call(node, "use_keyword", "use_keyword_on"):
        named = [node.get("keyword")]
    elif is_call(node, "apply_text", "resolve_text", "play_text"):
        named = list(_named(node.args))
    else:
        return
    for keyword in (each for each in named if isinstance(each, m.Keyword)):
        own = [
            each for each in context.clauses.get(keyword.name) or () if isinstance(each, m.Ability)
        ]
        kinds = set(map(type, own))
        if node.concept == "apply_text":
            standing = (e for e in own if isinstance(e, m.Continuous | m.Check))
            fits = own and all(set(map(type, each.body)) == {m.Intercept} for each in standing)
            message = tr("{keyword} has no one moment at which it is applied", keyword=keyword.name)
        elif node.concept == "resolve_text" and not node.get("played"):
            fits = bool(kinds & {m.Activated, m.Triggered})
            message = tr("{keyword} has no effect that resolves", keyword=keyword.name)
        else:
            fits = m.Activated in kinds
            message = tr("{keyword} has no effect that a player uses", keyword=keyword.name)
        if not fits:
            at = keyword if keyword.span.end else node
            raise unsupported(at, message, tr("name the event or the state that you mean"))


def _named(item: object) -> Iterator[object]:
    """The keywords whose effect it is: not those that it excepts, or that describe a card."""
    if type(item) is tuple:
        for each in item:
            yield from _named(each)
    elif isinstance(item, m.Call) and item.concept in _NAMING:
        yield from items_of(item.get(_NAMING[item.concept]))
    elif isinstance(item, m.Node) and not (isinstance(item, m.Not) or is_call(item, "OtherThan")):
        if not (isinstance(item, m.Select) and item.sort == "Card"):
            yield from _named(tuple(part for _, part in branches(item)))
