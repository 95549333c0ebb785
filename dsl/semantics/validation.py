"""Text that is well-formed but meaningless: checks that look at a whole card."""

from __future__ import annotations

from collections.abc import Callable

from cardlang.diagnostics.diagnostic import Fault
from cardlang.diagnostics.messages import tr
from cardlang.runtime.core.printed import fold
from cardlang.syntax import nodes
from cardlang.syntax.signatures import signatures

from .battling import check_battling
from .feedback import check_feedback
from .keyword_moments import check_keyword_moments
from .out_of_reach import check_reach, check_waiting_elsewhere
from .scope import Unit, types_of

Validation = Callable[[tuple[nodes.Line, ...], Unit], None]


def _acts_on_cards_that_never_stay(lines: tuple[nodes.Line, ...], unit: Unit) -> None:
    """Damage to a command, say: it is never in play."""
    types = unit.pack.spec.types
    quotes = (each for line in lines for each in line.walk() if isinstance(each, nodes.Quoted))
    quoted = {id(inner) for each in quotes for inner in each.walk()}
    for node in (each for line in lines for each in line.walk()):
        if isinstance(node, nodes.Do) and signatures()[node.concept].trait("in_play_only"):
            term = node.args[0][1]
            is_this = isinstance(term, nodes.Apply) and term.concept == "this"
            is_own = is_this and id(node) not in quoted and "type" in unit.fields
            kinds = {unit.fields["type"]} if is_own else types_of(term)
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


def _has_a_marker_of_another_type(lines: tuple[nodes.Line, ...], unit: Unit) -> None:
    """Such text would never work: a passive skill on a card that does not stay in play, say."""
    name = unit.fields.get("type", "")
    kind = unit.pack.spec.types.get(name)
    for frame in (line.frame for line in lines if line.frame != nodes.Frame()):
        written = unit.quote(frame.span)
        if written and kind and kind.markers is not None and fold(written) not in kind.markers:
            message = tr("a card of type {type} cannot have {text}", type=name, text=written)
            raise Fault("meaningless", frame.span, message)


def _reads_an_event_that_it_does_not_await(lines: tuple[nodes.Line, ...], unit: Unit) -> None:
    for node in (each for line in lines for each in line.walk() if isinstance(each, nodes.Apply)):
        if kind := signatures()[node.concept].trait("reads_event"):
            around = (
                each for line in lines for each in line.walk() if isinstance(each, nodes.When)
            )
            awaits = [each for each in around if any(inner is node for inner in each.walk())]
            if not awaits or any(event.concept != kind for event in awaits[-1].events):
                message = tr("nothing earlier is what {text} refers to", text=unit.quote(node.span))
                raise Fault("unbound", node.span, message)


def _plays_a_card_that_is_in_play(lines: tuple[nodes.Line, ...], unit: Unit) -> None:
    """A resource cannot be played as if from the hand."""
    kind = unit.pack.spec.mechanics.get("resource_cards", {}).get("type")
    for node in (each for line in lines for each in line.walk() if isinstance(each, nodes.Change)):
        if node.concept == "playable_from_there" and kind in types_of(term := node.args[0][1]):
            message = tr("{text} cannot be used here", text=unit.quote(term.span))
            raise Fault("unsupported", term.span, message)


VALIDATIONS: list[Validation] = [
    _plays_a_card_that_is_in_play,
    _reads_an_event_that_it_does_not_await,
    _has_a_marker_of_another_type,
    _names_what_the_pack_lacks,
    _acts_on_cards_that_never_stay,
    check_keyword_moments,
    check_battling,
    check_reach,
    check_feedback,
    check_waiting_elsewhere,
]


def validate(lines: tuple[nodes.Line, ...], unit: Unit) -> None:
    for validation in VALIDATIONS:
        validation(lines, unit)
