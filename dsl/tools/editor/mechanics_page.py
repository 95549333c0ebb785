"""The reference page of the mechanics, from their settings. Run it to write docs/mechanics.md."""

from __future__ import annotations

import ast
import inspect as source
import json
import pkgutil
import sys
import textwrap
from collections.abc import Iterator
from itertools import pairwise

import msgspec
from msgspec import inspect

from cardlang.runtime import mechanics
from cardlang.runtime.core.mechanic import Mechanic, load_mechanic
from cardlang.runtime.core.references import NAMES

_HEAD = """# Mechanics

Each mechanic that a pack can list under `mechanics`, with what it needs and its settings. A setting
with no default is required. `cardlang lint` names whatever is missing, and `cardlang schema pack`
has the same types for an editor. `python -m cardlang.tools.editor.mechanics_page` prints this page.
"""
_PLAIN = {
    inspect.StrType: "text",
    inspect.IntType: "whole number",
    inspect.BoolType: "true or false",
}


def built_in_mechanics() -> dict[str, type[Mechanic]]:
    return {
        each.name: load_mechanic(each.name) for each in pkgutil.iter_modules(mechanics.__path__)
    }


def descriptions(settings: type) -> dict[str, str]:
    """The docstring under each field."""
    tree = ast.parse(textwrap.dedent(source.getsource(settings))).body[0]
    assert isinstance(tree, ast.ClassDef)
    return {
        ast.unparse(field.target): " ".join(str(note.value.value).split())
        for field, note in pairwise(tree.body)
        if isinstance(field, ast.AnnAssign) and isinstance(note, ast.Expr)
        if isinstance(note.value, ast.Constant)
    }


def _kind(shape: inspect.Type) -> str:
    if isinstance(shape, inspect.Metadata):
        return str((shape.extra or {}).get(NAMES) or _kind(shape.type))
    if isinstance(shape, inspect.UnionType):
        return _kind(shape.types[0])
    if isinstance(shape, inspect.ListType):
        return f"list of {_kind(shape.item_type)}"
    if isinstance(shape, inspect.DictType):
        return f"{_kind(shape.key_type)} to {_kind(shape.value_type)}"
    return _PLAIN.get(type(shape), "list" if isinstance(shape, inspect.TupleType) else "mapping")


def _nested(shape: inspect.Type) -> inspect.StructType | None:
    inner = getattr(shape, "item_type", None) or getattr(shape, "value_type", None)
    inner = shape.types[0] if isinstance(shape, inspect.UnionType) else inner
    return _nested(inner) if inner else shape if isinstance(shape, inspect.StructType) else None


def _rows(shape: inspect.StructType, prefix: str = "") -> Iterator[str]:
    said = descriptions(shape.cls)
    for field in shape.fields:
        made = field.default_factory
        default = field.default if made is msgspec.NODEFAULT else made()
        shown = "" if field.required else f"`{json.dumps(default, ensure_ascii=False)}`"
        yield f"|`{prefix}{field.name}`|{_kind(field.type)}|{shown}|{said.get(field.name, '')}|"
        if (inner := _nested(field.type)) and inner.cls is not shape.cls:
            yield from _rows(inner, f"{prefix}{field.name}.")


def _section(name: str, kind: type[Mechanic]) -> Iterator[str]:
    about = (sys.modules[kind.__module__].__doc__, vars(kind).get("__doc__"))
    yield f"## {name}"
    yield textwrap.fill(" ".join(" ".join(filter(None, about)).split()), 105)
    needs = ["`" + each.replace("|", "` or `") + "`" for each in kind.needs]
    if needs := needs + [f"the role `{each}`" for each in kind.roles]:
        yield f"Needs {', '.join(needs)}."
    shape = inspect.type_info(kind.Settings)
    assert isinstance(shape, inspect.StructType)
    if shape.fields:
        yield "\n".join(["|Setting|Is|Default|Means|", "|-|-|-|-|", *_rows(shape)])


def page() -> str:
    parts = (part for pair in built_in_mechanics().items() for part in _section(*pair))
    return _HEAD + "\n" + "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    print(page(), end="")
