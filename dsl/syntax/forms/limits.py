"""Forms for how often text can be used, and for what 「しか」 leaves out."""

from __future__ import annotations

from cardlang.structs import replace

from .. import nodes
from ..idioms.rewriting import is_call, make
from ..nodes import Select, Term
from .events import other_than
from .terms import event, form


@form
def use_limit(frequency: nodes.Apply, effect: Term) -> nodes.Effect | nodes.Effects | None:
    """「この効果は、1ターンに2回まで」. A limit that is worked out is a requirement."""
    ((_, times),) = frequency.args
    is_shared = frequency.sort == "PlayerFrequency"
    if isinstance(times, nodes.Literal):
        note = "uses_a_player" if is_shared else "uses_a_turn"
        return nodes.Note(note, (("limit", times),))
    has_one_left = make("exceeds", times, number=times, other=make("uses_so_far", times))
    ban = nodes.Forbid(event(make("use_this_effect", effect, effect=effect)), span=effect.span)
    barred = nodes.If(nodes.Not(has_one_left, span=times.span), body=(ban,), span=times.span)
    return None if is_shared else (make("counts_its_uses", times), barred)


@form
def resolution_limit(frequency: nodes.Apply) -> nodes.Effect | None:
    ((_, times),) = frequency.args
    note = "resolves_a_player" if frequency.sort == "PlayerFrequency" else "resolves_a_turn"
    return nodes.Note(note, (("limit", times),)) if isinstance(times, nodes.Literal) else None


@form
def other_cards(cards: Term) -> Term | None:
    """All but these, which are described and not counted."""
    is_counted = any(isinstance(each, Select) and each.quantity for each in cards.walk())
    return None if is_counted else other_than(cards)


@form
def other_squads(squads: Term) -> Term | None:
    tests = (*squads.kind, *squads.where) if isinstance(squads, Select) else ()
    if not (isinstance(squads, Select) and len(tests) == 1) or squads.quantity:
        return None
    return replace(squads, kind=(nodes.Not(tests[0], span=squads.span),), where=())


@form
def card_beside(area: Term) -> Term | None:
    """The card of 「…と同じエリア」."""
    is_its = isinstance(area, nodes.Apply) and is_call(area, "place_of", "battle_area_of")
    return area.get("card") if is_its and isinstance(area, nodes.Apply) else None
