"""Whether a card still needs its `plays_as`."""

from __future__ import annotations

from dataclasses import replace

from cardlang.compiler.cards import Compiler, compile_card
from cardlang.diagnostics.diagnostic import Span
from cardlang.diagnostics.messages import tr
from cardlang.files.source import PLAYS_AS, SourceCard

from .findings import Finding


def outgrown(card: SourceCard, compiler: Compiler) -> tuple[str, Finding] | None:
    """A code and a finding, if the print compiles by itself."""
    if PLAYS_AS not in card.cells or "text" not in card.cells:
        return None
    cells = {name: cell for name, cell in card.cells.items() if name != PLAYS_AS}
    printed = compile_card(compiler, replace(card, cells=cells))
    if (
        not printed.compiled
        or printed.replaced
        or not (played := compile_card(compiler, card)).compiled
    ):
        return None
    span = Span(0, len(card.get(PLAYS_AS)))
    if printed.meanings == played.meanings:
        message = tr("the printed text compiles by itself, and means the same as plays_as")
        hint = tr("remove plays_as")
        return "needless-plays-as", Finding(card, PLAYS_AS, span, message, hint=hint)
    message = tr("the printed text compiles by itself, and means something other than plays_as")
    as_printed, as_played = compiler.reading(printed), compiler.reading(played)
    lines = [tr("printed:  {reading}", reading=e) for e in as_printed if e not in as_played]
    lines += [tr("plays as: {reading}", reading=e) for e in as_played if e not in as_printed]
    return "plays-as-differs", Finding(card, PLAYS_AS, span, message, hint="\n".join(lines) or None)
