"""Continuous text finds its cards afresh for each change, so one change must not hide them.

In 「「速攻」を持たないユニットは、「速攻」、+1/+1/+1を得る」 none would be left for the second.
"""

from __future__ import annotations

from collections.abc import Iterator

from cardlang.diagnostics.diagnostic import Fault
from cardlang.diagnostics.messages import tr
from cardlang.syntax import nodes
from cardlang.syntax.forms.terms import is_every
from cardlang.syntax.idioms.rewriting import is_call, plain

from .scope import Unit

_QUALITIES = ("gain_text", "gain_tag", "lose_quality")
_NUMBERS = ("gain_stats", "adjust", "set_number")


def check_feedback(lines: tuple[nodes.Line, ...], unit: Unit) -> None:
    for line, changes in _reapplied(lines, unit):
        for change in changes if len(changes) > 1 else ():
            subject = plain(change.args[0][1])
            others = (e for e in changes if e is not change and plain(e.args[0][1]) == subject)
            if change.concept in _NUMBERS:  # Numbers are changed together, from one reading.
                others = (each for each in others if each.concept not in _NUMBERS)
            if any(others) and any(_alters(change, q, unit) for q in _asked_of(subject, line)):
                message = tr("this changes what the same text selects by")
                hint = tr("select by what is printed (本来の), or give it only this one change")
                raise Fault("unsupported", change.span, message, hint)


def _reapplied(
    lines: tuple[nodes.Line, ...], unit: Unit
) -> Iterator[tuple[nodes.Node, list[nodes.Change]]]:
    """Continuous text, and 「このターン、全ての…」, each with the changes that it keeps making."""
    for line in lines:
        if _is_continuous(line, unit):
            yield line, [each for each in line.walk() if isinstance(each, nodes.Change)]
        for span in (e for e in line.walk() if isinstance(e, nodes.Lasting) and e.floating):
            changes = (each for each in span.walk() if isinstance(each, nodes.Change))
            yield span, [each for each in changes if is_every(plain(each.args[0][1]))]


def _is_continuous(line: nodes.Line, unit: Unit) -> bool:
    if not isinstance(line, nodes.Ability) or line.frame.timing or line.frame.costs:
        return False
    kind = unit.pack.spec.types.get(unit.fields.get("type", ""))
    waits = any(isinstance(each, nodes.When | nodes.Quoted) for each in line.walk())
    return not waits and bool(line.frame.notes or (kind and kind.stays))


def _asked_of(subject: nodes.Term | None, line: nodes.Node) -> Iterator[nodes.Term]:
    """The qualities that it is selected by, or that a condition asks of it."""
    own = {id(each) for each in subject.walk()} if subject else set()
    for test in (each for each in line.walk() if isinstance(each, nodes.Holds)):
        if test.concept == "has" and (id(test) in own or plain(test.args[0][1]) == subject):
            yield test.args[1][1]


def _alters(change: nodes.Change, quality: nodes.Term, unit: Unit) -> bool:
    if change.concept in _QUALITIES:
        given = change.args[1][1]
        if isinstance(given, nodes.KeywordUse) and isinstance(quality, nodes.KeywordUse):
            return given.name == quality.name
        return given == quality
    if change.concept not in _NUMBERS or not is_call(quality, "Measure"):
        return False
    stats = unit.pack.spec.stats if change.concept == "gain_stats" else ()
    fields = {*stats, *(name for _, term in change.args[1:] for name in _fields(term))}
    return not fields.isdisjoint(_fields(quality))


def _fields(term: nodes.Term) -> list[object]:
    words = (each for each in term.walk() if isinstance(each, nodes.Literal))
    return [each.value for each in words if each.sort == "Field"]
