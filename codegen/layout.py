"""Expressions as Python source, broken over lines where they are too long for one."""

from __future__ import annotations

import json
from collections.abc import Callable
from typing import Any

from . import program as p

WIDTH = 100
_BINDING = {
    "or": 1,
    "and": 2,
    "not": 3,
    "==": 4,
    "<": 4,
    ">=": 4,
    "!=": 4,
    "|": 5,
    "+": 5,
    "-": 5,
    "*": 6,
    "//": 6,
}
_Labelled = list[tuple[str, p.Expr]]
_json = json.JSONEncoder(ensure_ascii=False).encode


def literal(value: object) -> str:
    """Users' text only ever enters generated code through here, or through `comment`."""
    if not isinstance(value, str):
        return repr(value)
    quoted = _json(value)
    if quoted.isprintable():
        return quoted
    return "".join(c if c.isprintable() or c == "\u3000" else ascii(c)[1:-1] for c in quoted)


def docstring(text: str) -> str:
    return f'""{literal(text)}""'


def comment(text: str) -> str:
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else " " for char in text)


def source(expr: p.Expr, indent: int = 0, taken: int = 0) -> str:
    """`taken` is how much of the first line is used before the expression, besides the indent."""
    flat = _flat(expr)
    return flat if indent + taken + len(flat) <= WIDTH else _broken(expr, indent)


def _flat(expr: p.Expr) -> str:
    """Kept on the expression, since each level of brackets that is broken asks for it again."""
    if (text := expr.flat) is None:
        text = _FLAT[type(expr)](expr)
        object.__setattr__(expr, "flat", text)
    return text


def _flat_call(call: p.Invoke) -> str:
    items = [each.text if type(each) is p.Name else _flat(each) for each in call.args]
    if call.named:
        items += [f"{key}={_flat(each)}" for key, each in call.named]
    return f"{_flat(call.function)}({', '.join(items)})"


def _flat_group(group: p.Group) -> str:
    if len(group.items) == 1 and group.brackets == "()":
        return f"({_flat(group.items[0])},)"
    return group.brackets[:1] + ", ".join(map(_flat, group.items)) + group.brackets[1:]


def _flat_table(table: p.Table) -> str:
    return "{" + ", ".join([f"{_flat(key)}: {_flat(each)}" for key, each in table.entries]) + "}"


def _flat_operation(operation: p.Operation) -> str:
    if len(operation.operands) == 1:
        prefix, operand = _prefixed(operation)
        return prefix + _flat(operand)
    return _in_a_line(_operands(operation))


def _in_a_line(items: _Labelled) -> str:
    return " ".join([label + _flat(each) for label, each in items])


_FLAT: dict[type, Callable[[Any], str]] = {
    p.Name: lambda name: name.text,
    p.Referent: lambda referent: f"ctx.the.{referent.name}",
    p.Constant: lambda constant: literal(constant.value),
    p.Wait: lambda wait: f"(yield from {_flat(wait.call)})",
    p.Lambda: lambda function: f"lambda {function.parameters}: {_flat(function.body)}",
    p.Invoke: _flat_call,
    p.Group: _flat_group,
    p.Table: _flat_table,
    p.Filter: lambda loop: f"[{_in_a_line(_clauses(loop))}]",
    p.Operation: _flat_operation,
}


def _broken(expr: p.Expr, indent: int) -> str:
    """With each item of its outermost brackets on a line of its own."""
    match expr:
        case p.Invoke(p.Name(""), (inner,)):  # Brackets alone: a comma would make a tuple.
            return _bracket("()", [("", inner)], "", indent)
        case p.Invoke(function, args, named):
            items = [("", arg) for arg in args] + [(f"{key}=", arg) for key, arg in named]
            return _flat(function) + _bracket("()", items, ",", indent)
        case p.Wait(call):
            return f"(yield from {_broken(call, indent)})"
        case p.Lambda(body, parameters):
            return f"lambda {parameters}: {_broken(body, indent)}"
        case p.Group(members, brackets):
            return _bracket(brackets, [("", each) for each in members], ",", indent)
        case p.Table(entries):
            return _bracket("{}", [(f"{_flat(k)}: ", v) for k, v in entries], ",", indent)
        case p.Filter():
            return _bracket("[]", _clauses(expr), "", indent)
        case p.Operation(_, (_,)):
            prefix, operand = _prefixed(expr)
            return prefix + _broken(operand, indent)
        case p.Operation():
            return _bracket("()", _operands(expr), "", indent)
    return _flat(expr)


def _clauses(loop: p.Filter) -> _Labelled:
    test = loop.test
    tests = test.operands if isinstance(test, p.Operation) and test.operator == "and" else [test]
    return [
        ("", loop.item or p.Name(loop.variable)),
        (f"for {loop.variable} in ", loop.source),
        *[("and " if n else "if ", _operand(each, "and")) for n, each in enumerate(tests) if each],
    ]


def _prefixed(operation: p.Operation) -> tuple[str, p.Expr]:
    operator = operation.operator
    operand = _operand(operation.operands[0], "*" if operator == "-" else operator)
    return operator + " " * operator.isalpha(), operand


def _operands(operation: p.Operation) -> _Labelled:
    operator = operation.operator
    return [
        (f"{operator} " if n else "", _operand(each, operator))
        for n, each in enumerate(operation.operands)
    ]


def _operand(expr: p.Expr, operator: str) -> p.Expr:
    loose = isinstance(expr, p.Operation) and _BINDING[expr.operator] <= _BINDING[operator]
    return p.Invoke(p.Name(""), (expr,)) if loose or isinstance(expr, p.Lambda) else expr


def _bracket(ends: str, items: _Labelled, separator: str, indent: int) -> str:
    if not items:
        return ends
    deeper = indent + 4
    pad = " " * deeper
    lines = [
        f"{pad}{label}{source(each, deeper, len(label) + 1)}{separator}\n" for label, each in items
    ]
    return f"{ends[0]}\n{''.join(lines)}{' ' * indent}{ends[1]}"
