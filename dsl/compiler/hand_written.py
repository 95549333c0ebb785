"""Abilities that plug-ins write in Python: which text each stands for, and its declaration."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from cardlang.codegen.abilities import lower
from cardlang.codegen.program import Expr, Name, call, data
from cardlang.codegen.unit import Unit
from cardlang.diagnostics.diagnostic import Fault, Span
from cardlang.diagnostics.messages import tr
from cardlang.packs.pack import Pack, keyword_head
from cardlang.runtime.core.abilities import Triggered
from cardlang.runtime.core.hand_written import HandWritten
from cardlang.runtime.core.printed import fold
from cardlang.runtime.core.registry import PluginError
from cardlang.semantics import meaning as m
from cardlang.semantics.context import Context
from cardlang.syntax.lexer import narrow

from .passes import quoting, understood

_STAND_IN = {"ja": "カード1枚を引く。", "zh": "抽1张牌。"}
"""A frame is compiled with this for its effect, so that it means what it does on any card."""
_BRACKETS = {"protected": "PROTECT", "kept": "KEEP"}
_BREAK = re.compile(r"<br ?/?>", re.I)


class Replaced(NamedTuple):
    """A hand-written ability, with the part of a card's text that it stands for."""

    ability: HandWritten
    span: Span


def replaced_in(text: str, card_id: str, pack: Pack) -> list[Replaced]:
    own = (e for e in pack.registry.abilities if e.card and fold(e.card) == fold(card_id))
    return [Replaced(each, _span_of(each, text, pack)) for each in own]


def _span_of(ability: HandWritten, text: str, pack: Pack) -> Span:
    if ability.replaces is None:
        return Span(0, len(text))
    wording, plain = narrow(ability.replaces), narrow(text)
    if not wording.strip() or plain.count(wording) != 1:
        reason = tr("the card's text must have {wording} exactly once", wording=ability.replaces)
        raise _fault(ability, pack, reason)
    return Span(start := plain.index(wording), start + len(wording))


def remainder(text: str, replaced: Iterable[Replaced]) -> str:
    """What is left to compile, with every character in its place."""
    for _, (start, end) in replaced:
        text = text[:start] + " " * (end - start) + text[end:]
    return text


def declared_on_card(replaced: Replaced, text: str, context: Context, unit: Unit) -> Expr:
    ability, span = replaced
    marks = {name: _is_marked(replaced, text, name, context.pack) for name in _BRACKETS}
    printed = text[span.start : span.end].strip() or title(ability)
    return _declared(ability, context, unit, printed, marks)[0]


def of_keywords(pack: Pack) -> Iterator[tuple[HandWritten, str, str]]:
    """Each ability of a keyword, with that keyword's name and parameters."""
    for each in pack.registry.abilities:
        if each.keyword:
            head = keyword_head(each.keyword)
            yield each, head.name, head.parameters


def declared_for_keyword(ability: HandWritten, context: Context, unit: Unit) -> tuple[Expr, m.Line]:
    """With as much of its meaning as is known: its kind, and any frame."""
    marks = {name: bool(getattr(ability, name)) for name in _BRACKETS}
    return _declared(ability, context, unit, title(ability), marks)


def title(ability: HandWritten) -> str:
    """What stands for it where there would be a reading."""
    return f"［Python］{ability.frame or ''}{ability.plugin}: {ability.name}"


def _declared(
    ability: HandWritten, context: Context, unit: Unit, printed: str, marks: dict[str, bool]
) -> tuple[Expr, m.Line]:
    named = {"printed": data(printed)} | {name: data(True) for name in marks if marks[name]}
    meaning: m.Line = m.Triggered() if isinstance(ability.ability, Triggered) else m.Continuous()
    if ability.frame is not None:
        meaning = _frame(ability, ability.frame, context)
        (named["frame"],) = lower((meaning,), replace(unit, quote=quoting(ability.frame)))
    place = data(ability.plugin), data(ability.number)
    return call(Name("REGISTRY.ability"), *place, **named), meaning


def _frame(ability: HandWritten, frame: str, context: Context) -> m.Line:
    text = frame + _STAND_IN[context.spec.language]
    reason = tr("{frame} is not the timing and cost of an ability to use", frame=repr(frame))
    try:
        lines = understood(text, replace(context, quote=quoting(text))).meaning
    except Fault as fault:
        raise _fault(ability, context.pack, reason, fault.message) from None
    if len(lines) != 1 or (bare := _without_effect(lines[0], Span(0, len(frame)))) is None:
        raise _fault(ability, context.pack, reason)
    return bare


def _without_effect(line: m.Line, frame: Span) -> m.Line | None:
    """None if the frame says more than a timing and a cost."""
    if isinstance(line, m.Keyword) and isinstance(line.B, m.Quote) and len(line.B.lines) == 1:
        inner = _without_effect(line.B.lines[0], frame)
        return inner and replace(line, B=replace(line.B, lines=(inner,)))
    if not isinstance(line, m.Activated) or line.gate or line.extra_cost:
        return None
    effect: Any = line.body
    if len(effect) != 1 or not isinstance(effect[0], m.Do) or effect[0].span.start < frame.end:
        return None
    return replace(line, body=(), span=frame)


def _is_marked(replaced: Replaced, text: str, mark: str, pack: Pack) -> bool:
    """Whether its wording stands within the brackets of a mark, unless the plug-in says."""
    ability, (start, end) = replaced
    if (said := getattr(ability, mark)) is not None:
        return bool(said)
    opens, closes = (
        pack.lexicon.examples.get(f"{_BRACKETS[mark]}_{e}", ()) for e in ("OPEN", "CLOSE")
    )
    depth, within = 0, set[bool]()
    for at, char in enumerate(_BREAK.sub(lambda found: " " * len(found[0]), narrow(text))[:end]):
        if char in opens or (depth and char in closes):
            depth += 1 if char in opens else -1
        elif at >= start and not char.isspace():
            within.add(depth > 0)
    if len(within) > 1:
        reason = tr("only part of the wording is {mark}: give replaces, or {mark}", mark=mark)
        raise _fault(ability, pack, reason)
    return True in within


def _fault(ability: HandWritten, pack: Pack, reason: str, hint: str | None = None) -> PluginError:
    plugin = next(each for each in pack.registry.plugins if each.name == ability.plugin)
    return plugin.fault(reason, ability.where, hint)
