"""What the page shows of a card: its problems, its face, its reading and its Python."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import Any

from cardlang.codegen.module import render_cards
from cardlang.diagnostics.messages import tr
from cardlang.files.source import SourceCard

from ...keywords import explained
from ...print.faces import faces
from ..hover import readable_phrases
from ..proofreader import Checker, Note, fix_title


def status(notes: Sequence[Note]) -> str:
    severities = {note.diagnostic.severity for note in notes}
    return "error" if "error" in severities else "warning" if severities else "fine"


def describe(checker: Checker, card: SourceCard, notes: Sequence[Note]) -> dict[str, Any]:
    compiled = checker.compile(card)
    section = compiled.section
    source = render_cards([section]).splitlines() if section else []
    python = "\n".join(line for line in source if not line.startswith("from ")).strip().splitlines()
    return {
        "problems": [_problem(card, note) for note in notes],
        "face": faces(card, checker.pack)[0],
        "reading": checker.compiler.reading(compiled) if compiled.compiled else None,
        "clauses": [
            head + ":" + (body or tr("No effect of its own: other text refers to it."))
            for name in compiled.keywords_named()
            for head, body in explained(name, checker.pack)
        ],
        "phrases": [
            phrase
            for name in checker.text_fields
            if name in card.cells and card.played(name) is card.cells[name]
            for phrase in _reading(checker, card.get(name), python)
        ],
        "python": python,
    }


def _problem(card: SourceCard, note: Note) -> dict[str, Any]:
    found, typed = note.diagnostic, card.get(note.field or "")[slice(*note.span)]
    fixable = found.fix is not None and note.field is not None
    return {
        "severity": found.severity,
        "message": found.message,
        "hint": found.hint,
        "similar": found.similar,
        "field": note.field,
        "span": note.span,
        "fix": {"text": found.fix, "title": fix_title(typed, found.fix or "")} if fixable else None,
    }


def _reading(checker: Checker, text: str, python: list[str]) -> Iterator[dict[str, Any]]:
    """A phrase with no lines of its own is carried out by those of the phrase round it."""
    pack, linked = checker.pack, {-1: list[int]()}
    for phrase in readable_phrases(pack, text):
        words = " ".join(text[slice(*phrase.span)].split())
        linked[phrase.depth] = _lines_of(words, python) or linked[phrase.depth - 1]
        yield {
            "depth": phrase.depth,
            "text": phrase.text,
            "meaning": phrase.meaning,
            "lines": linked[phrase.depth],
        }


def _lines_of(words: str, python: list[str]) -> list[int]:
    """Generated code quotes each phrase, in a comment above its step or in a docstring."""
    for number, line in enumerate(python):
        if line.strip() == f"# {words}":
            indent = line[: line.index("#")]
            return [number, *_while(python, number + 1, indent, indent + "#")]
    for number, line in enumerate(python):
        if line.strip() == f'"""{words}"""':
            return [number - 1, *_while(python, number, " ", "\n")]
    return []


def _while(python: list[str], first: int, opening: str, ending: str) -> Iterator[int]:
    return takewhile(
        lambda n: python[n].startswith(opening) and not python[n].startswith(ending),
        range(first, len(python)),
    )
