"""「この効果は、…場合、使用できない」: a condition on using the ability that says it."""

from __future__ import annotations

from cardlang.diagnostics.diagnostic import Fault
from cardlang.diagnostics.messages import tr
from cardlang.syntax import nodes

from .scope import Unit
from .validation import VALIDATIONS


def _bans_itself_only_at_the_top(lines: tuple[nodes.Line, ...], unit: Unit) -> None:
    """The parser has lifted every such ban that it could into the ability's frame."""
    for node in (each for line in lines for each in line.walk()):
        if isinstance(node, nodes.Call) and node.concept == "use_this_effect":
            message = tr("{text} cannot be used here", text=unit.quote(node.span))
            raise Fault("unsupported", node.span, message)


VALIDATIONS.append(_bans_itself_only_at_the_top)
