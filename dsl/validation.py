"""Text that is well-formed but meaningless: checks that look at a whole card."""

from __future__ import annotations

from collections.abc import Callable

from . import nodes
from .checker.battling import check_battling
from .checker.conditions import is_outside_play
from .checker.feedback import check_feedback
from .checker.keyword_moments import check_keyword_moments
from .checker.out_of_reach import check_reach, never_there, works_only_in_play
from .checker.scope import Facts, Scope, Unit, types_of
from .diagnostics import Fault
from .messages import tr
from .parsing.idioms.rewriting import is_call, plain
from .runtime.game import fold
from .signatures import signatures

Validation = Callable[[tuple[nodes.Line, ...], Unit], None]
_NOT_LEAVING = ("enter", "reach", "play", "sortie", "draw")


def _acts_on_cards_that_never_stay(lines: tuple[nodes.Line, ...], unit: Unit) -> None:
    """Damage to a command, say: it is never in play."""
    types = unit.pack.spec.types
    quotes = (each for line in lines for each in line.walk() if isinstance(each, nodes.Quoted))
    quoted = {id(inner) for each in quotes for inner in each.walk()}
    for node in (each for line in lines for each in line.walk()):
        if isinstance(node, nodes.Do) and signatures()[node.concept].trait("in_play_only"):
            term = node.args[0][1]
            is_this = isinstance(term, nodes.Apply) and term.concept == "this"
            kinds = {unit.fields["type"]} if is_this and id(node) not in quoted else types_of(term)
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


def _waits_in_play_for_its_card_elsewhere(lines: tuple[nodes.Line, ...], unit: Unit) -> None:
    """A trigger that works only in play cannot find its own card outside, unless that just left."""
    for line in (each for each in lines if isinstance(each, nodes.Ability)):
        if not works_only_in_play(line, unit):
            continue
        inside = [each for effect in line.effects[:1] for each in effect.walk()]
        events = [each for each in inside if isinstance(each, nodes.Pattern)]
        if not events or any(each.concept not in _NOT_LEAVING for each in events):
            continue
        acted = min((each.span.end for each in inside if isinstance(each, nodes.Do)), default=0)
        for node in (each for each in inside if each.span.end <= acted):
            place = _place_of_this(node)
            if place and is_outside_play(place, Scope(unit, Facts(unit.prefix))):
                raise never_there(place)


def _place_of_this(node: nodes.Node) -> nodes.Term | None:
    """「ジャンクヤードにあるこのカード」, or 「このカードがジャンクヤードにある」."""
    tests = node.where if isinstance(node, nodes.Select) else (node,)
    for test in (each for each in tests if isinstance(each, nodes.Holds)):
        subject = node.source if isinstance(node, nodes.Select) else test.get("card")
        if test.concept == "is_in" and is_call(plain(subject), "this"):
            return test.get("place")
    return None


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
    _waits_in_play_for_its_card_elsewhere,
]


def validate(lines: tuple[nodes.Line, ...], unit: Unit) -> None:
    for validation in VALIDATIONS:
        validation(lines, unit)
