"""Lays checked cards and their game out as one Python module."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Any

from cardlang.runtime.core.game import VERSION
from cardlang.runtime.core.registry import Registry

from . import layout
from . import program as p

if TYPE_CHECKING:
    from jinja2 import Environment


@dataclass(frozen=True)
class Section:
    """Functions, and then the statement that uses them."""

    title: str
    functions: Sequence[p.Function]
    statement: p.Expr | None = None


@dataclass(frozen=True)
class LaidOut:
    """A card's section as source, which takes a fraction of the memory."""

    source: str
    imports: tuple[p.Name, ...]


@cache
def _templates() -> Environment:
    from jinja2 import Environment, PackageLoader, StrictUndefined

    environment = Environment(
        loader=PackageLoader("cardlang.codegen"),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {
        "source": layout.source,
        "comment": layout.comment,
        "docstring": layout.docstring,
        "live": _live,
        "statement": _statement,
    }
    environment.tests |= {
        "step": lambda s: isinstance(s, p.Step),
        "loop": lambda s: isinstance(s, p.Loop),
    }
    return environment


def _live(body: Iterable[p.Statement]) -> list[p.Statement]:
    return [
        each for each in body if not (isinstance(each, p.Step) and each.pure and not each.target)
    ]


def _statement(step: p.Step, indent: int) -> str:
    target = f"ctx.the.{step.target} {step.operator} " if step.target else ""
    if step.operator == "return":
        target = "return "
    if isinstance(step.value, p.Wait):
        return f"{target}yield from {layout.source(step.value.call, indent, len(target) + 11)}"
    return target + layout.source(step.value, indent, len(target))


def _expressions(body: Iterable[p.Statement]) -> Iterator[p.Expr]:
    for each in _live(body):
        if isinstance(each, p.Step):
            yield each.value
        elif isinstance(each, p.Loop):
            yield from (each.source, *_expressions(each.body))
        else:
            yield from (each.test, *_expressions(each.body), *_expressions(each.otherwise))


def _imported(section: Section) -> tuple[p.Name, ...]:
    roots: list[p.Expr | None] = [section.statement]
    for function in section.functions:
        roots += [function.declaration, *_expressions(function.body)]
    names = [each for root in roots if root for each in root.walk() if type(each) is p.Name]
    return tuple({_shared(each.text, each.module) for each in names if each.module})


@cache
def _shared(text: str, module: str) -> p.Name:
    return p.Name(text.partition(".")[0], module)


def _imports(names: Iterable[p.Name]) -> dict[str, list[str]]:
    found: dict[str, set[str]] = {}
    for name in names:
        found.setdefault(str(name.module), set()).add(name.text)
    return {module: sorted(found[module]) for module in sorted(found)}


def game_section(
    spec: Mapping[str, Any],
    rules: Sequence[p.Expr],
    keywords: Mapping[str, list[p.Expr]],
    earlier: Mapping[int, p.Expr],
    state_words: Mapping[tuple[str, bool], str],
    registry: Registry,
) -> p.Expr:
    named = {
        "spec": p.data(dict(spec)),
        "rules": p.data(list(rules)),
        "keywords": p.data(dict(keywords)),
    }
    if earlier:
        named["earlier"] = p.data(dict(earlier))
    if state_words:
        entries = ((p.data(key), p.data(word)) for key, word in state_words.items())
        named["state_words"] = p.Table(tuple(entries))
    if registry.plugins:
        named["registry"] = p.Name("REGISTRY")
    return p.call("core.game.Game", **named)


def _loading(registry: Registry) -> p.Expr | None:
    calls = tuple(
        p.call(p.Name(load.__name__, load.__module__), *map(p.data, args))
        for load, args in (each.loaded_by for each in registry.plugins)
    )
    return p.call("core.registry.Registry", p.data(calls)) if calls else None


@cache
def _macros() -> Any:
    return _templates().get_template("macros.jinja").module


def lay_out(card: Section | LaidOut) -> LaidOut:
    return card if isinstance(card, LaidOut) else LaidOut(_macros().card(card), _imported(card))


def render_module(
    game: str, rules: Section, cards: Sequence[Section | LaidOut], registry: Registry
) -> str:
    template, laid = _templates().get_template("module.py.jinja"), list(map(lay_out, cards))
    plugins = Section("", [], _loading(registry))
    own = [*_imported(plugins), *_imported(rules)]
    imports = _imports([*own, *(name for card in laid for name in card.imports)])
    return template.render(
        game=game, version=VERSION, imports=imports, plugins=plugins, rules=rules, cards=laid
    )


def render_cards(cards: Sequence[Section]) -> str:
    """Cards alone, to be run where `GAME` already exists."""
    laid = list(map(lay_out, cards))
    imports = _imports(name for card in laid for name in card.imports)
    return _templates().get_template("cards.py.jinja").render(imports=imports, cards=laid)
