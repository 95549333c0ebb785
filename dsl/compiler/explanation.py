"""How a card's text was read: each phrase beside what it was taken to mean."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import fields
from typing import NamedTuple

from cardlang.diagnostics.diagnostic import Fault, Span
from cardlang.diagnostics.glossary import part
from cardlang.hanzi import Script
from cardlang.packs.pack import Pack
from cardlang.reading.printer import reading_of
from cardlang.syntax import nodes

from .cards import CompiledCard, Compiler
from .hand_written import of_keywords, title


class Phrase(NamedTuple):
    depth: int
    text: str
    """Empty where the phrase above already shows it, or where the text leaves it unsaid."""
    meaning: str
    span: Span


def clauses_behind(
    card: CompiledCard, compiler: Compiler, language: str | None = None
) -> Iterator[tuple[str, list[str]]]:
    """Each keyword that a card names, with its clauses as written and then their readings."""
    for name in card.keywords_named():
        if lines := keyword_lines(name, compiler, language, compiler.script_of(card)):
            yield name, lines


def keyword_lines(
    name: str, compiler: Compiler, language: str | None = None, script: Script | None = None
) -> list[str]:
    if written := [title(each) for each, own, _ in of_keywords(compiler.pack) if own == name]:
        return written
    own = (each for each in compiler.pack.clauses if each.keyword and each.keyword.name == name)
    meaning = compiler.outline.keywords.get(name) or ()
    return [
        *(each.cell.value for each in own),
        *reading_of(meaning, compiler.pack, language, script),
    ]


def phrases(card: CompiledCard, pack: Pack) -> Iterator[Phrase]:
    """Of a text that has no meaning too, if it parses."""
    with suppress(Fault):
        text = card.source.played_text
        for name, lines in (card.lines or {"text": pack.parser.parse(text)}).items():
            yield from phrases_of(lines, text if name == "text" else card.source.get(name))


def phrases_of(lines: tuple[nodes.Line, ...], text: str) -> Iterator[Phrase]:
    for line in lines:
        yield from _phrases(line, "", text, 0, "")


def _phrases(node: nodes.Node, role: str, text: str, depth: int, above: str) -> Iterator[Phrase]:
    quoted = " ".join(text[node.span.start : node.span.end].split())
    meaning = _meaning(node)
    if role and part(role) != part(type(node).__name__):
        meaning = f"{part(role)}: {meaning}"
    yield Phrase(depth, "" if quoted == above else quoted, meaning, node.span)
    for inner_role, inner in _parts(node):
        if not isinstance(inner, nodes.It | nodes.Literal) and inner != nodes.Frame():
            yield from _phrases(inner, inner_role, text, depth + 1, quoted or above)


def _meaning(node: nodes.Node) -> str:
    """The node's kind or concept, with its plain values."""
    settings = [
        part(each.name) if value is True else f"{part(each.name)}={value}"
        for each in fields(node)
        if each.repr and each.name != "concept"
        if isinstance(value := getattr(node, each.name), str | int) and value != each.default
    ]
    settings += [
        f"{role}={inner.value}" if role else str(inner.value)
        for role, inner in _parts(node)
        if isinstance(inner, nodes.Literal)
    ]
    kind = part(type(node).__name__)
    if isinstance(node, nodes.Call):
        kind = node.concept if isinstance(node, nodes.Term) else f"{kind} {node.concept}"
    return f"{kind} ({', '.join(settings)})" if settings else kind


def _parts(node: nodes.Node) -> Iterator[tuple[str, nodes.Node]]:
    for each in sorted(fields(node), key=lambda each: each.name == "body"):
        role = "" if each.name in ("effects", "body", "frame", "items") else each.name
        yield from _named(role, getattr(node, each.name))


def _named(role: str, item: object) -> Iterator[tuple[str, nodes.Node]]:
    if isinstance(item, nodes.Node):
        yield role, item
    elif isinstance(item, tuple) and len(item) == 2 and isinstance(item[0], str):
        yield from _named(*item)
    elif isinstance(item, tuple):
        for inner in item:
            yield from _named(role, inner)
