"""One text's part of a module: its functions, and their names."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from cardlang.diagnostics.diagnostic import Span
from cardlang.runtime.core.spec import Spec
from cardlang.semantics import meaning as m
from cardlang.structs import replace

from .program import Constant, Expr, Function, Invoke, Name, Statement


def fresh(stem: str, taken: set[str]) -> str:
    name, number = stem, 1
    while name in taken:
        number += 1
        name = f"{stem}_{number}"
    taken.add(name)
    return name


@dataclass
class Unit:
    spec: Spec
    quote: Callable[[Span], str]
    """For comments, and the text that players are shown."""
    prefix: str
    names: set[str]
    """Every function name of its card, or of its pack."""
    resolves: bool = False
    """Its card resolves its text and leaves."""
    rule_name: str | None = None
    printed: str | None = None
    """What its abilities are known by, if not by their own text."""
    optional: str = ""
    """Parameters of its keyword that it needs, and that an instance may lack."""
    reached_by_name: Sequence[str] = ()
    functions: list[Function] = field(default_factory=list)
    selections: dict[Expr, Name] = field(default_factory=dict)

    def hoist(
        self, suffix: str, body: list[Statement], node: m.Node, declaration: Invoke | None = None
    ) -> Name:
        name = fresh(f"{self.prefix}_{suffix}" if suffix else self.prefix, self.names)
        text = self.quote(node.span)
        if declaration:
            printed = ("printed", Constant(self.printed or text))
            declaration = replace(declaration, named=(*declaration.named, printed))
        self.functions.append(Function(name, body, text, declaration))
        return Name(name)
