"""Lays checked cards and their game out as one Python module."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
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
    """A section as source, which takes a fraction of the memory."""

    source: str
    imports: tuple[str, ...]
    """Each as `module:name`."""
    names: tuple[str, ...]
    """Of its functions."""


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


def _imported(section: Section) -> tuple[str, ...]:
    roots: list[p.Expr | None] = [section.statement]
    for function in section.functions:
        roots += [function.declaration, *_expressions(function.body)]
    names = [each for root in roots if root for each in root.walk() if type(each) is p.Name]
    return tuple({_shared(each.text, each.module) for each in names if each.module})


@cache
def _shared(text: str, module: str) -> str:
    return f"{module}:{text.partition('.')[0]}"


def _imports(names: Iterable[str]) -> dict[str, list[str]]:
    found: dict[str, set[str]] = {}
    for module, _, name in (each.partition(":") for each in set(names)):
        found.setdefault(module, set()).add(name)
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


def lay_out(card: Section) -> LaidOut:
    return _laid_out(_macros().card(card), card)


def lay_out_rules(rules: Section, registry: Registry) -> LaidOut:
    """The plug-ins, the clauses and the game."""
    plugins = Section("", [], _loading(registry))
    laid = _laid_out(_macros().game(rules, plugins), rules)
    return replace(laid, imports=laid.imports + _imported(plugins))


def _laid_out(source: str, section: Section) -> LaidOut:
    return LaidOut(str(source), _imported(section), tuple(e.name for e in section.functions))


def render_module(rules: LaidOut, cards: Sequence[LaidOut]) -> str:
    imports = _imports(name for each in (rules, *cards) for name in each.imports)
    template = _templates().get_template("module.py.jinja")
    return template.render(version=VERSION, imports=imports, sections=[rules, *cards])


def render_cards(cards: Sequence[Section]) -> str:
    """Cards alone, to be run where `GAME` already exists."""
    laid = list(map(lay_out, cards))
    imports = _imports(name for card in laid for name in card.imports)
    return _templates().get_template("cards.py.jinja").render(imports=imports, sections=laid)
