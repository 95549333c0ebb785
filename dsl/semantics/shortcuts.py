"""What lets the runtime do less: narrower searches, and text that concerns only its own card."""

from __future__ import annotations

from collections.abc import Iterator

from cardlang.codegen.program import (
    CTX,
    Branch,
    Constant,
    Expr,
    Filter,
    Invoke,
    Lambda,
    Name,
    Operation,
    Statement,
    Step,
    call,
    join,
)
from cardlang.runtime.core.text_index import SELF_BANNED
from cardlang.syntax.signatures import signatures

_THIS = Name("ctx.this")
_SIDES = (Name("ctx.you"), Name("ctx.opponent"), Name("ctx.actor"))
_SELF_BANNED: list[Expr] = [Constant(kind) for kind in SELF_BANNED]


def narrowed(found: Filter) -> Expr:
    """A search of the cards in play, with its tests of type and side done all at once."""
    if _callee(found.source) != "in_play" or found.test is None:
        return found
    card, tests = Name(found.variable), _operands(found.test, "and")
    kinds = [_argument(each, "is_type", card) for each in _operands(tests[0], "or")]
    if not all(isinstance(each, Constant) for each in kinds):
        return found
    side = next((t for t in tests if _argument(t, "belongs_to", card) in _SIDES), None)
    whose = {"side": side.args[2]} if isinstance(side, Invoke) else {}
    source = call("concepts.cards.in_play_as", CTX, *filter(None, kinds), **whose)
    rest = [each for each in tests[1:] if each is not side]
    return Filter(found.variable, source, join("and", rest)) if rest else source


def concerns_own_card(body: list[Statement]) -> bool:
    """Whether continuous text marks its own card or bars its play, and does so to no other."""
    own = []
    for each in _calls(body):
        name = _callee(each)
        if name in signatures() and signatures()[name].trait("topic"):
            own.append(each.args[1:2] == (_THIS,))
        elif name in ("forbid", "intercept") and each.args[1] in _SELF_BANNED:
            own.append(name == "forbid" and _is_about_this(each.args[2]))
    return bool(own) and all(own)


def _is_about_this(test: Expr) -> bool:
    tests = _operands(test.body, "and") if isinstance(test, Lambda) else ()
    about = (each.args for each in tests if isinstance(each, Invoke) and _callee(each) == "fits")
    return (Name("event.card"), _THIS) in about


def _calls(body: list[Statement]) -> Iterator[Invoke]:
    for each in body:
        if not isinstance(each, Step):
            yield from _calls(each.body + (each.otherwise if isinstance(each, Branch) else []))
        else:
            yield from (part for part in each.value.walk() if isinstance(part, Invoke))


def _callee(expr: Expr) -> str:
    function = expr.function if isinstance(expr, Invoke) else None
    return function.text if isinstance(function, Name) and function.module else ""


def _operands(expr: Expr, operator: str) -> tuple[Expr, ...]:
    return expr.operands if isinstance(expr, Operation) and expr.operator == operator else (expr,)


def _argument(test: Expr, predicate: str, subject: Expr) -> Expr | None:
    """What this predicate compares the subject with, if that is what the test does."""
    if isinstance(test, Invoke) and _callee(test) == predicate and len(test.args) == 3:
        return test.args[2] if test.args[1] == subject else None
    return None
