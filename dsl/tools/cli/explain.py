"""`cardlang explain`."""

from __future__ import annotations

import os
import re
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from cardlang.diagnostics.diagnostic import Diagnostic, InputError, Location
from cardlang.diagnostics.messages import tr

from ._options import ConfigFile, ExtraSets, GameName, Plugins, Sheet
from ._output import FAULTY, FINE, complain, say, show

if TYPE_CHECKING:
    from cardlang.compiler.cards import CompiledCard, Compiler
    from cardlang.files.source import CardSet, SourceCard
    from cardlang.packs.pack import Pack

WIDEST_COLUMN = 56


class Language(StrEnum):
    JA = "ja"
    ZH = "zh"


SUMMARY = tr("Say what a text means, in plain and explicit words.")


def command(
    text: Annotated[str, typer.Argument(help=tr("Card text; with --set, a card's id or name."))],
    game: GameName = None,
    sets: ExtraSets = None,
    kind: Annotated[
        str | None,
        typer.Option(
            "--type", metavar="TYPE", help=tr("The card's type. By default, the first that fits.")
        ),
    ] = None,
    to: Annotated[
        Language | None, typer.Option(help=tr("The reading's language. By default, the game's."))
    ] = None,
    tree: Annotated[
        bool, typer.Option("--tree", help=tr("Show how each phrase was parsed."))
    ] = False,
    python: Annotated[bool, typer.Option("--python", help=tr("Show the Python too."))] = False,
    sheet: Sheet = None,
    config: ConfigFile = None,
    plugins: Plugins = None,
) -> int:
    from pathlib import Path

    from cardlang.codegen.module import render_cards
    from cardlang.compiler.cards import Compiler, compile_card
    from cardlang.compiler.loader import Loader
    from cardlang.compiler.suggestions import add_examples

    text = _decoded(text)
    loader = Loader(game, sheet, config, plugins or ())
    if sets:
        pack, read = loader.read_all(sets)
        source = _find(text, read)
        if source is None:
            return FAULTY
        card = compile_card(Compiler(pack), source)
    else:
        pack, read = loader.pack_for_folder(Path()), []
        card = _compile_text(text, kind, pack)
    if not card.compiled:
        compiler = Compiler(pack)
        others = [compile_card(compiler, other) for each in read for other in each.cards]
        add_examples(pack, [card], [each.source for each in others if each.compiled])
    show(card.diagnostics)
    if not sets and not card.compiled and re.fullmatch(r"[A-Za-z][\w-]*\d", text, re.ASCII):
        complain(tr("To explain a card by its id, name its set with --set."))
    if card.section:
        _show_reading(card, Compiler(pack), to)
    if tree:
        _show_tree(card, pack)
    if python and card.section:
        source_lines = render_cards([card.section]).splitlines()
        code = "\n".join(line for line in source_lines if not line.startswith("from "))
        say("", *code.strip().split("\n"))
    return FINE if card.section else FAULTY


def _decoded(argument: str) -> str:
    """In the C locale, an argument's UTF-8 arrives as escaped bytes."""
    if any("\udc80" <= char <= "\udcff" for char in argument):
        return os.fsencode(argument).decode("utf-8", "replace")
    return argument


def _find(wanted: str, sets: list[CardSet]) -> SourceCard | None:
    """None for a card that could not be read, once the reason is shown."""
    from rapidfuzz import process

    from cardlang.runtime.core.printed import fold

    cards = [card for each in sets for card in each.cards]
    for field in ("id", "name"):
        for card in cards:
            if fold(card.get(field)) == fold(wanted):
                return card
    if reasons := [each for read in sets for each in read.diagnostics if each.card == wanted]:
        show(reasons)
        return None
    names = [card.get(field) for card in cards for field in ("id", "name")]
    near = process.extractOne(wanted, names, score_cutoff=70)
    message = tr("no card has the id or name {card}", card=wanted)
    hint = tr("did you mean {name}?", name=near[0]) if near else None
    raise InputError(Diagnostic("unknown-card", message, Location(sets[0].file), hint=hint))


def _compile_text(text: str, kind: str | None, pack: Pack) -> CompiledCard:
    from cardlang.compiler.cards import Compiler, compile_card
    from cardlang.files import limits
    from cardlang.files.source import Cell, SourceCard

    if len(text) > limits.MAX_TEXT_LENGTH:
        message = tr(
            "{field} is longer than {limit:,} characters",
            field="text",
            limit=limits.MAX_TEXT_LENGTH,
        )
        raise limits.exceeded(message, Location("<text>"))
    tried = []
    for each in [kind] if kind else pack.spec.types:
        cells = {"id": Cell("text"), "type": Cell(each), "text": Cell(text)}
        tried.append(compile_card(Compiler(pack), SourceCard(cells, Location("<text>"))))
        if tried[-1].compiled:
            break
    return tried[-1] if tried[-1].compiled else tried[0]


def _show_reading(card: CompiledCard, compiler: Compiler, language: str | None) -> None:
    from cardlang.compiler.explanation import clauses_behind
    from cardlang.files.source import PLAYS_AS

    if PLAYS_AS in card.source.cells:
        for title, name in ((tr("Printed:"), "text"), (tr("Plays as:"), PLAYS_AS)):
            say(title, *(f"  {line}" for line in card.source.get(name).splitlines()), "")
    say(tr("Read as a card of type {type}:", type=card.fields.get("type", "?")), "")
    say(*compiler.reading(card, language))
    for keyword, lines in clauses_behind(card, compiler, language):
        say("", tr("{keyword} means:", keyword=keyword), *(f"  {each}" for each in lines))


def _show_tree(card: CompiledCard, pack: Pack) -> None:
    from wcwidth import wcswidth

    from cardlang.compiler.explanation import phrases
    from cardlang.diagnostics.rendering import printable

    rows = [("  " * each.depth, printable(each.text), each.meaning) for each in phrases(card, pack)]
    if not rows:
        return
    say()
    widths = [wcswidth(indent + text) for indent, text, _ in rows]
    column = max((width for width in widths if width <= WIDEST_COLUMN), default=0)
    for (indent, text, meaning), width in zip(rows, widths, strict=True):
        if width <= column:
            say(f"{indent}{text}{' ' * (column - width)}  {indent}{meaning}")
        else:
            say(f"{indent}{text}", f"{' ' * column}  {indent}{meaning}")
