"""Text about a keyword's effect being used, resolved or applied needs a keyword that ever is."""

from __future__ import annotations

from collections.abc import Iterator

from cardlang.codegen.program import Expr, Function, Invoke, Name, Step, runtime
from cardlang.diagnostics.diagnostic import Fault
from cardlang.diagnostics.messages import tr
from cardlang.structs import branches
from cardlang.syntax import nodes

from .scope import Unit

USED, TRIGGERED, REPLACING, STANDING = "used", "triggered", "replacing", "standing"
"""How a clause takes effect."""

_DECLARED = {
    runtime("core.abilities.activated"): USED,
    runtime("core.abilities.triggered"): TRIGGERED,
}
_NAMING = {"CardEffect": "of", "KeywordUsedBy": "keyword", "is_keyword_text": "keyword"}
_USING = ("use_keyword", "use_keyword_on")


def manners(checked: list[Expr], unit: Unit) -> set[str]:
    """How the abilities of one clause take effect."""
    own = {each.text for each in checked if isinstance(each, Name)}
    return {_manner(function) for function in unit.functions if function.name in own}


def _manner(function: Function) -> str:
    assert function.declaration is not None
    steps = (each.value if isinstance(each, Step) else None for each in function.body)
    called = {each.function if isinstance(each, Invoke) else None for each in steps}
    otherwise = REPLACING if called == {runtime("core.changes.intercept")} else STANDING
    return next((m for n, m in _DECLARED.items() if n == function.declaration.function), otherwise)


def check_keyword_moments(lines: tuple[nodes.Line, ...], unit: Unit) -> None:
    for node in (each for line in lines for each in line.walk()):
        if not isinstance(node, nodes.Pattern | nodes.Do):
            continue
        if node.concept in _USING:
            named = [node.get("keyword")]
        elif node.concept in ("apply_text", "resolve_text", "play_text"):
            named = list(_named(node.args))
        else:
            continue
        for keyword in (each for each in named if isinstance(each, nodes.KeywordUse)):
            if keyword.name not in unit.pack.broken_keywords:
                _check(node, keyword, unit.pack.keyword_manners.get(keyword.name, set()))


def _check(node: nodes.Call, keyword: nodes.KeywordUse, found: set[str]) -> None:
    if node.concept == "apply_text":
        if found and STANDING not in found:
            return
        message = tr("{keyword} has no one moment at which it is applied", keyword=keyword.name)
    elif node.concept == "resolve_text" and not node.get("played"):
        if found & {USED, TRIGGERED}:
            return
        message = tr("{keyword} has no effect that resolves", keyword=keyword.name)
    elif USED in found:
        return
    else:
        message = tr("{keyword} has no effect that a player uses", keyword=keyword.name)
    hint = tr("name the event or the state that you mean")
    raise Fault("unsupported", keyword.span if keyword.span.end else node.span, message, hint)


def _named(item: object) -> Iterator[nodes.Term | None]:
    """The keywords whose effect it is: not those that it excepts, or that describe a card."""
    if isinstance(item, tuple):
        for each in item:
            yield from _named(each)
    elif isinstance(item, nodes.Call) and item.concept in _NAMING:
        yield item.get(_NAMING[item.concept])
    elif isinstance(item, nodes.Node) and not _is_aside(item):
        yield from _named(tuple(part for _, part in branches(item)))


def _is_aside(node: nodes.Node) -> bool:
    if isinstance(node, nodes.Apply):
        return node.concept == "OtherThan"
    return isinstance(node, nodes.Not) or (isinstance(node, nodes.Select) and node.sort == "Card")
