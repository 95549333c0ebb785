"""Continuous text finds its cards afresh for each change, so one change must not hide them.

In 「「速攻」を持たないユニットは、「速攻」、+1/+1/+1を得る」 none would be left for the second.
"""

from __future__ import annotations

from collections.abc import Iterator

from cardlang.diagnostics.messages import tr

from .. import meaning as m
from ..context import Context, unsupported
from ..normal_forms import is_call, own_nodes

_NUMBERS = ("gain_stats", "adjust", "set_number")
"""These are made together, from one reading."""


def check_feedback(inside: list[m.Node], context: Context) -> None:
    changes = [each for each in inside if isinstance(each, m.Change) and each.lasts is None]
    for change in changes if len(changes) > 1 else ():
        others = (e for e in changes if e is not change and e.subject == change.subject)
        if any(not (is_call(each, *_NUMBERS) and is_call(change, *_NUMBERS)) for each in others):
            if not _written(change, context).isdisjoint(_read(change.subject, inside)):
                message = tr("this changes what the same text selects by")
                hint = tr("select by what is printed (本来の), or give it only this one change")
                raise unsupported(change, message, hint)


def _aspects(quality: m.Node) -> Iterator[object]:
    if isinstance(quality, m.Keyword):
        yield m.Keyword(quality.name)
    elif isinstance(quality, m.Call):
        yield quality.subject if is_call(quality, "Measure", "Adjustment") else quality


def _written(change: m.Change, context: Context) -> set[object]:
    if change.concept == "gain_stats":
        return set(map(m.Value, context.spec.stats))
    if change.concept == "set_number":
        return {change.get("field")}
    alters = is_call(change, "gain_text", "gain_tag", "lose_quality", "adjust")
    return set(_aspects(change.args[1][1])) if alters else set()


def _read(subject: m.Term, inside: list[m.Node]) -> set[object]:
    """The qualities that it is selected by, or that a condition asks of it."""
    tests = [*own_nodes(subject), *(e for e in inside if getattr(e, "subject", None) == subject)]
    asked = (
        each.args[1][1] for each in tests if isinstance(each, m.Holds) and is_call(each, "has")
    )
    return {aspect for quality in asked for aspect in _aspects(quality)}
