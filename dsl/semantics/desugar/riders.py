"""Labels about a card's own play, where they continue its other text: 「コンボ:代わりに…」."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from cardlang.diagnostics.diagnostic import Fault
from cardlang.diagnostics.messages import tr
from cardlang.syntax import nodes
from cardlang.syntax.cases import Cases
from cardlang.syntax.idioms.rewriting import is_call, rewrite, with_args

from ..context import Context, unsupported


def conditions_of_play(clause: tuple[nodes.Line, ...]) -> tuple[nodes.Condition, ...] | None:
    """If a clause resolves its label's text as its card is played, the conditions that it sets."""
    effects = clause[0].effects if clause and isinstance(clause[0], nodes.Ability) else ()
    step = effects[0] if effects else None
    if not isinstance(step, nodes.When) or len(step.events) > 1:
        return None
    event = step.events[0]
    if not (is_call(event, "enter") and getattr(event.get("played"), "value", False)):
        return None
    if not any(is_call(each, "resolves_payload") for effect in effects for each in effect.walk()):
        return None
    return tuple(each.condition for each in step.walk() if isinstance(each, nodes.If))


def text_of(line: nodes.Line) -> nodes.Ability | None:
    """The one ability that follows a label."""
    payload = dict(line.args).get("B") if isinstance(line, nodes.KeywordUse) else None
    only = payload.lines[0] if isinstance(payload, nodes.Quoted) and not payload.lines[1:] else None
    return only if isinstance(only, nodes.Ability) else None


def with_text(label: nodes.KeywordUse, text: nodes.Ability) -> nodes.KeywordUse:
    quoted = nodes.Quoted((text,), sort="Quotation", span=label.span)
    return with_args(label, B=quoted)


def with_riders(lines: tuple[nodes.Line, ...], context: Context) -> tuple[nodes.Line, ...]:
    """On a card that never enters play, such a label's text is part of what playing it does."""
    made: list[nodes.Line] = []
    for line, following in zip(lines, (*lines[1:], None), strict=False):
        if isinstance(line, nodes.KeywordUse) and line.name in context.riders and not line.args:
            if not (shared := following and text_of(following)):
                message = tr("{keyword} needs its argument", keyword=context.text(line))
                raise Fault("keyword-argument", line.span, message)
            line = with_text(line, shared)  # 「雄叫び、断末魔:…」
        text = text_of(line)
        if not (text and isinstance(line, nodes.KeywordUse) and line.name in context.riders):
            made.append(line)
            continue
        conditions = rewrite(context.riders[line.name], lambda e: _placed(e, line))  # noqa: B023
        asked = nodes.AllOf(conditions, span=line.span) if conditions[1:] else None
        first = text.effects[0]
        if conditions and isinstance(first, nodes.Instead) and not first.event:
            instead = (*first.body, *text.effects[1:])
            _in_place_of_last(made, asked or conditions[0], instead, line, context)
        elif context.passes:
            case = conditions and (
                nodes.If(asked or conditions[0], body=text.effects, span=line.span),
            )
            made.append(replace(text, effects=case or text.effects, span=line.span))
        else:
            made.append(line)
            continue
        made.append(replace(line, args=()))
    return tuple(made)


def _placed(item: Any, label: nodes.Line) -> Any:
    return replace(item, span=label.span) if isinstance(item, nodes.Node) else item


def _in_place_of_last(
    lines: list[nodes.Line],
    condition: nodes.Condition,
    instead: nodes.Effects,
    label: nodes.Line,
    context: Context,
) -> None:
    for at, line in reversed(list(enumerate(lines))):
        is_rider = isinstance(line, nodes.KeywordUse) and line.name in context.riders
        text = line if isinstance(line, nodes.Ability) and context.passes else None
        if (text := text_of(line) if is_rider else text) and len(text.effects) == 1:
            span = text.span.to(label.span)
            text = replace(
                text, effects=(Cases(condition, instead, text.effects, span=span),), span=span
            )
            lines[at] = with_text(line, text) if isinstance(line, nodes.KeywordUse) else text
            return
    raise unsupported(label, tr("there is no earlier sentence for this one to continue"))
