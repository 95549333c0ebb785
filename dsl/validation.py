"""Text that is well-formed but meaningless: checks that look at a whole card."""

from __future__ import annotations

from collections.abc import Callable

from . import nodes
from .checker.scope import Unit, types_of
from .diagnostics import Fault
from .messages import tr
from .signatures import signatures

Validation = Callable[[tuple[nodes.Line, ...], Unit], None]


def _acts_on_cards_that_never_stay(lines: tuple[nodes.Line, ...], unit: Unit) -> None:
    """Damage to a command, say: it is never in play."""
    types = unit.pack.spec.types
    for node in (each for line in lines for each in line.walk()):
        if isinstance(node, nodes.Do) and signatures()[node.concept].trait("in_play_only"):
            term = node.args[0][1]
            kinds = types_of(term)
            if kinds and not any(types[kind].stays for kind in kinds):
                message = tr("{text} is never in play", text=unit.quote(term.span))
                raise Fault("meaningless", term.span, message)


VALIDATIONS: list[Validation] = [_acts_on_cards_that_never_stay]


def validate(lines: tuple[nodes.Line, ...], unit: Unit) -> None:
    for validation in VALIDATIONS:
        validation(lines, unit)
