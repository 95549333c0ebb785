"""What the passes know about the text that they are given, besides its tree."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from cardlang.diagnostics.diagnostic import Fault, Span
from cardlang.diagnostics.messages import tr
from cardlang.packs.pack import Pack
from cardlang.runtime.core.spec import Spec, TypeSpec
from cardlang.syntax import nodes

from . import meaning as m


@dataclass
class Context:
    pack: Pack
    quote: Callable[[Span], str]
    """For messages and labels only: no meaning depends on it."""
    fields: Mapping[str, str] = field(default_factory=dict)
    """Of the card that holds the text, if one is known."""
    is_rule: bool = False
    keyword: str | None = None
    parameters: str = ""
    clauses: Mapping[str, tuple[m.Line, ...] | None] = field(default_factory=dict)
    """What each keyword means. None for one whose clause does not compile."""
    riders: Mapping[str, tuple[nodes.Condition, ...]] = field(default_factory=dict)
    """The labels that are about their card's own play, each with its conditions."""
    names: tuple[str, ...] = ()
    """Of cards that the text may name without quotes."""

    @property
    def spec(self) -> Spec:
        return self.pack.spec

    @property
    def own_type(self) -> TypeSpec | None:
        return self.spec.types.get(self.fields.get("type", ""))

    @property
    def passes(self) -> bool:
        """Whether the card resolves its text and leaves."""
        return bool(self.own_type and not self.own_type.stays)

    def quoted(self) -> Context:
        """For text that another card may come to hold."""
        return replace(self, fields={}, is_rule=False)

    def option(self, name: str) -> bool:
        return bool(self.spec.options.get(name))

    def zones(self, name: Any) -> list[str]:
        return self.spec.zone_groups.get(name, [name])

    def text(self, node: Any) -> str:
        """What a node was written as, if any words stand for it."""
        return self.quote(node.span) or tr("this wording")


class IllTyped(Fault):
    """A verb cannot take a phrase, on any card. The text may have grouped its words otherwise."""


def unsupported(node: Any, message: str, hint: str | None = None) -> Fault:
    return Fault("unsupported", node.span, message, hint)
