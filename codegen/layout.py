"""Expressions as Python source, broken over lines where they are too long for one."""

from __future__ import annotations

import json

from cardlang import program as p

WIDTH = 100
_BINDING = {"or": 1, "and": 2, "not": 3, "==": 4, "<": 4, "+": 5, "-": 5, "*": 6, "//": 6}


def literal(value: object) -> str:
    """Users' text only ever enters generated code through here, or through `comment`."""
    if not isinstance(value, str):
        return repr(value)
    quoted = json.dumps(value, ensure_ascii=False)
    return "".join(c if c.isprintable() or c == "\u3000" else ascii(c)[1:-1] for c in quoted)


def docstring(text: str) -> str:
    return f'""{literal(text)}""'


def comment(text: str) -> str:
    return "".join(char if char.isprintable() else " " for char in text)


def source(expr: p.Expr, indent: int = 0, taken: int = 0) -> str:
    """`taken` is how much of the first line is used before the expression, besides the indent."""
    flat = _render(expr, None)
    return flat if indent + taken + len(flat) <= WIDTH else _render(expr, indent)


def _render(expr: p.Expr, indent: int | None) -> str:
    """On one line if `indent` is None."""
    match expr:
        case p.Name(text):
            return text
        case p.Referent(name):
            return f"ctx.the.{name}"
        case p.Constant(value):
            return literal(value)
        case p.Wait(call):
            return f"(yield from {_render(call, indent)})"
        case p.Lambda(body, parameters):
            return f"lambda {parameters}: {_render(body, indent)}"
        case p.Invoke(p.Name(""), (inner,)):  # Brackets alone: a comma would make a tuple.
            return _bracket("()", [("", inner)], "", indent)
        case p.Invoke(function, args, named):
            items = [("", arg) for arg in args] + [(f"{key}=", arg) for key, arg in named]
            return _render(function, None) + _bracket("()", items, ",", indent)
        case p.Group(members, "()") if len(members) == 1 and indent is None:
            return f"({_render(members[0], None)},)"
        case p.Group(members, brackets):
            return _bracket(brackets, [("", each) for each in members], ",", indent)
        case p.Table(entries):
            return _bracket("{}", [(f"{_render(k, None)}: ", v) for k, v in entries], ",", indent)
        case p.Filter(variable, things, test, item):
            parts = [("", item or p.Name(variable)), (f"for {variable} in ", things)]
            tests = (
                test.operands
                if isinstance(test, p.Operation) and test.operator == "and"
                else [test]
            )
            parts += [
                ("if " if not n else "and ", _operand(t, "and")) for n, t in enumerate(tests) if t
            ]
            return _bracket("[]", parts, "", indent)
        case p.Operation(operator, (operand,)):
            inner = _operand(operand, "*" if operator == "-" else operator)
            return f"{operator}{' ' * operator.isalpha()}{_render(inner, indent)}"
        case p.Operation(operator, operands):
            parts = [
                (f"{operator} " if n else "", _operand(each, operator))
                for n, each in enumerate(operands)
            ]
            return _bracket("" if indent is None else "()", parts, "", indent)
    raise TypeError(expr)


def _operand(expr: p.Expr, operator: str) -> p.Expr:
    loose = isinstance(expr, p.Operation) and _BINDING[expr.operator] <= _BINDING[operator]
    return p.Invoke(p.Name(""), (expr,)) if loose or isinstance(expr, p.Lambda) else expr


def _bracket(ends: str, items: list[tuple[str, p.Expr]], separator: str, indent: int | None) -> str:
    if indent is None or not items:
        inside = f"{separator} ".join(label + _render(each, None) for label, each in items)
        return ends[:1] + inside + ends[1:]
    deeper = indent + 4
    lines = (
        f"{' ' * deeper}{label}{source(each, deeper, len(label) + 1)}{separator}\n"
        for label, each in items
    )
    return f"{ends[0]}\n{''.join(lines)}{' ' * indent}{ends[1]}"
