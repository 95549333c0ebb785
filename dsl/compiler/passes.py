"""One text through the passes, in order. Cards and rule clauses take the same way."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from cardlang.diagnostics.diagnostic import Fault, Span
from cardlang.diagnostics.messages import tr
from cardlang.runtime.core.printed import fold
from cardlang.semantics import meaning as m
from cardlang.semantics.bind.lines import bind
from cardlang.semantics.check import check
from cardlang.semantics.context import Context, IllTyped
from cardlang.syntax import nodes
from cardlang.syntax.lexer import READING_MARK
from cardlang.syntax.passage import Rival, Tie
from cardlang.syntax.signatures import concepts_of

Meaning = tuple[m.Line, ...]
MAX_RIVALS = 8


class Understood(NamedTuple):
    tree: tuple[nodes.Line, ...]
    meaning: Meaning


def quoting(text: str) -> Callable[[Span], str]:
    return lambda span: text[span.start : span.end]


def bound(
    text: str, context: Context, span: Span | None = None, rival: Rival | None = None
) -> Understood:
    """Parsed, desugared and bound, but not yet checked."""
    name = context.fields.get("name", "")
    tree = context.pack.parser.parse_among(context.names, name, text, span, rival)
    _check_markers(tree, context)
    with concepts_of(context.pack.registry):
        lines = bind(tree, context, context.passes)
        if READING_MARK in text:
            from cardlang.reading.parser import readings_in

            read = (line for _, line in readings_in(text, span or Span(0, len(text)), context.pack))
            lines = tuple(sorted((*lines, *read), key=lambda line: line.span.start))
    return Understood(tree, lines)


def understood(text: str, context: Context, span: Span | None = None) -> Understood:
    """The likeliest reading that can work. If two are as likely and mean two things, neither."""
    try:
        return _checked(bound(text, context, span), context)
    except Fault as fault:
        if not isinstance(fault, Tie | IllTyped):
            raise
        found, faults = _rivals(text, context, span, Rival(fault.span.start))
        if not found:
            raise next(iter(faults), fault) from None
        if len(found) > 1:
            raise _in_doubt(fault, found, context) from None
        return found[0]


def _checked(found: Understood, context: Context) -> Understood:
    with concepts_of(context.pack.registry):
        check(found.meaning, context)
    return found


def _rivals(
    text: str, context: Context, span: Span | None, rival: Rival
) -> tuple[list[Understood], list[Fault]]:
    """The cheapest readings that can work, one for each meaning, and why those before cannot."""
    found: dict[Meaning, Understood] = {}
    faults: list[Fault] = []
    for rival.number in range(MAX_RIVALS):
        costs = rival.costs[max(rival.number - 1, 0) : rival.number + 1]
        may_be_dearer = not found and all(isinstance(each, IllTyped) for each in faults)
        if rival.number and (len(costs) < 2 or (costs[0] < costs[1] and not may_be_dearer)):
            break
        try:
            each = _checked(bound(text, context, span, rival), context)
            found.setdefault(each.meaning, each)
        except Fault as fault:
            if fault.code not in ("empty-selection", "meaningless"):  # It may be what was meant.
                return [], [] if found else [*faults, fault]
            faults.append(fault)
    return list(found.values()), faults


def _in_doubt(fault: Fault, readings: list[Understood], context: Context) -> Fault:
    from cardlang.reading.printer import reading_of

    script = context.pack.script_for(context.quote(fault.span))
    one, other = (reading_of(e.meaning, context.pack, script=script) for e in readings[:2])
    own = (each for each in (*one, *other) if (each in one) != (each in other))
    hint = "\n".join([tr("reword it, or write one of these in its place:"), *own])
    return Fault("ambiguous", fault.span, tr("this sentence has two readings"), hint)


def _check_markers(lines: tuple[nodes.Line, ...], context: Context) -> None:
    """A pack may list the only markers that a type's lines open with."""
    kind = context.own_type
    for frame in (line.frame for line in lines) if kind and kind.markers is not None else ():
        written = context.quote(frame.span)
        if written and kind and context.pack.lexicon.own(fold(written)) not in (kind.markers or ()):
            name = context.fields["type"]
            message = tr("a card of type {type} cannot have {text}", type=name, text=written)
            raise Fault("meaningless", frame.span, message)
