"""Text that is well-formed but meaningless: checks that look at a whole card."""

from __future__ import annotations

from collections.abc import Callable

from . import nodes
from .checker.scope import Unit, types_of
from .diagnostics import Fault
from .messages import tr
from .runtime.game import fold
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


def _names_what_the_pack_lacks(lines: tuple[nodes.Line, ...], unit: Unit) -> None:
    """A rule to switch off, or a card to create, that the game does not have."""
    pack = unit.pack
    for node in (each for line in lines for each in line.walk()):
        if not isinstance(node, nodes.Literal):
            continue
        if node.sort == "RuleName":
            names = [clause.name for clause in pack.clauses if clause.name]
            message = tr("the game has no rule called {name}", name=node.value)
        elif node.sort == "LibraryName":
            names = [fold(card.get("name")) for card in pack.library]
            message = tr("{name} is not a card that effects can create", name=node.value)
        else:
            continue
        if node.value not in names:
            hint = tr("write one of {names}", names=", ".join(dict.fromkeys(names)))
            raise Fault("unknown-word", node.span, message, hint if names else None)


VALIDATIONS: list[Validation] = [_names_what_the_pack_lacks, _acts_on_cards_that_never_stay]


def validate(lines: tuple[nodes.Line, ...], unit: Unit) -> None:
    for validation in VALIDATIONS:
        validation(lines, unit)
