"""「防御ステップ中、…できない」 in an effect that resolves: when it applies, not a condition."""

from __future__ import annotations

from cardlang.syntax import nodes

_LASTING = (nodes.Change, nodes.Forbid)


def as_duration(node: nodes.If, outer: nodes.Lasting | None) -> nodes.Lasting | None:
    """The same text as a duration, if it names periods and governs only things that last."""
    tests = (
        node.condition.conditions if isinstance(node.condition, nodes.AnyOf) else (node.condition,)
    )
    periods = tuple(
        each.args[0][1]
        for each in tests
        if isinstance(each, nodes.Holds) and each.concept == "is_during"
    )
    if len(periods) < len(tests) or not all(map(_lasts, node.body)):
        return None
    span = node.condition.span
    args: list[tuple[str, nodes.Term]] = [
        ("periods", nodes.Listing("or", periods, sort="Period", span=span))
    ]
    args += [("lasts", outer.duration)] if outer else []
    duration = nodes.Apply("only_within", tuple(args), sort="Duration", span=span)
    floating = outer.floating if outer else True
    return nodes.Lasting(duration, floating, body=node.body, span=node.span)


def _lasts(effect: nodes.Effect) -> bool:
    if isinstance(effect, nodes.As):
        return all(map(_lasts, effect.body))
    return isinstance(effect, _LASTING)
