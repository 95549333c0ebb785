"""Fills a row's slots, and says what a verb means as a condition or an event."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from cardlang.structs import replace

from .. import nodes
from ..forms.amounts import pooled
from ..forms.terms import again, cards_of, event
from ..lexicon_rows import Filling, Misfit, Row, Slot
from ..nodes import Condition, Term
from ..signatures import is_a, is_thing, signatures
from ..words import Form
from .partial import Modifier

ACTOR = Slot(frozenset(["actor"]), ("Player",), True)
CAUSE = Slot(frozenset(["cause"]), ("Reason",), True)
WHERE = Slot(frozenset(["where"]), ("Place",), True)
DURING = Slot(frozenset(["during"]), ("Period", "Duration"), True)
CIRCUMSTANCES = {ACTOR: "actor", CAUSE: "cause", WHERE: "where", DURING: "during"}
"""What any action can take, besides what its row lists."""

THIS_EFFECT = nodes.Apply("ThisEffect", sort="ThisEffect")
_ANY_CARD = nodes.Apply("in_play", sort="Card")


def coerce(term: Term, slot: Slot) -> Term | None:
    """The term as the slot takes it, if it does."""
    if "Listing" in slot.sorts:
        return term if isinstance(term, nodes.Listing) else None
    if slot is DURING and term.sort == "Duration":
        return term if term == nodes.Apply("Duration", sort="Duration") else None
    if isinstance(term, nodes.Listing) and not is_thing(term.sort):
        return term if coerce(term.items[0], slot) else None
    if slot.takes(term.sort):
        return term
    if isinstance(term, nodes.Listing) and term.joiner == "or" and slot.takes("Card"):
        # 「手札、または自軍G1枚」 is one card, from either.
        *places, last = term.items
        if isinstance(last, nodes.Select) and last.quantity and not last.quantity.every:
            items = (*places, replace(last, quantity=None))
            is_of_places = all(is_a(each.sort, "Place") for each in places)
            return pooled(replace(term, items=items), last.quantity) if is_of_places else None
    if not isinstance(term, nodes.Select):
        return None
    if slot.takes("Card") and is_a(term.sort, "Place"):
        # 「全ての敵軍手札」 counts cards, not hands.
        if term.quantity and not (term.quantity.most or term.kind or term.where):
            return replace(cards_of(term.source), quantity=term.quantity, span=term.span)
    if "Tally" in slot.sorts and term.quantity:
        count = term.quantity.least
        if count and term == nodes.Select(
            _ANY_CARD, quantity=nodes.Quantity(count, count), sort="Card"
        ):
            return count
    return None


def build(row: Row, filling: Filling, others: tuple[Row, ...] = ()) -> Any:
    """The row's meaning, or None. A list of values is shared out, each to a row that takes it."""
    for slot, term in filling.args.items():
        if not isinstance(term, nodes.Listing) or "Listing" in slot.sorts:
            continue
        if not is_thing(term.sort) and slot is not CAUSE:
            parts = [_build_item(row, filling, slot, item, others) for item in term.items]
            return None if any(part is None for part in parts) else _join(term, parts)
    try:
        made = row.build(filling)
    except Misfit:
        return None
    given = filling.args
    if CIRCUMSTANCES.keys().isdisjoint(given):
        return made
    extra = tuple((name, given[slot]) for slot, name in CIRCUMSTANCES.items() if slot in given)
    calls = made if isinstance(made, tuple) else (made,)
    if not all(isinstance(call, nodes.Do) for call in calls):
        return None
    calls = tuple(replace(call, args=call.args + extra) for call in calls)
    return calls if isinstance(made, tuple) else calls[0]


def lacks(row: Row, args: Mapping[Slot, Term], partial: bool) -> bool:
    """Whether `build` is sure to fail for want of an argument."""
    if args.keys() >= row.essential or (partial and row.may_be_partial):
        return False
    return nodes.Listing not in map(type, args.values())  # Another row may take its items.


def _build_item(row: Row, filling: Filling, slot: Slot, item: Term, others: tuple[Row, ...]) -> Any:
    args = {**filling.args, slot: item}
    for candidate in (row, *others):
        moved = _transfer(args, candidate)
        if moved is not None and all(
            isinstance(t, nodes.It) or coerce(t, s) for s, t in moved.items()
        ):
            return build(candidate, replace(filling, args=moved), others)
    return None


def _transfer(args: Mapping[Slot, Term], row: Row) -> dict[Slot, Term] | None:
    slots = {slot.particles: slot for slot in (*row.slots, *CIRCUMSTANCES)}
    if not all(slot.particles in slots for slot in args):
        return None
    return {slots[slot.particles]: term for slot, term in args.items()}


def _join(listing: nodes.Listing, parts: list[Any]) -> Any:
    if all(isinstance(part, Condition) for part in parts):
        kind = nodes.AllOf if listing.joiner == "and" else nodes.AnyOf
        return kind(tuple(parts), span=listing.span)
    if all(isinstance(part, Term) for part in parts):
        if parts[0].sort in ("HeldText", "Design"):
            return None  # A count after the list would be of its last item alone.
        return replace(listing, items=tuple(parts), sort=parts[0].sort)
    effects = [part if isinstance(part, tuple) else (part,) for part in parts]
    if not all(isinstance(each, nodes.Effect) for part in effects for each in part):
        return None
    if all(isinstance(part, nodes.When) and not part.body for part in parts):
        return replace(parts[0], events=tuple(each for part in parts for each in part.events))
    if all(isinstance(part, nodes.If) and not part.body for part in parts):
        either = nodes.AnyOf(tuple(part.condition for part in parts), span=listing.span)
        return replace(parts[0], condition=either)
    seen: list[Term] = []
    shared = [tuple(_share(each, seen) for each in part) for part in effects]
    if listing.joiner == "or":
        return nodes.OneOf(tuple(shared), span=listing.span)
    return tuple(each for part in shared for each in part)


def _share(effect: Any, seen: list[Term]) -> Any:
    """Effects made of one clause act on the same things."""
    if not isinstance(effect, nodes.Call):
        return effect
    args = tuple((role, again(t) if any(t is s for s in seen) else t) for role, t in effect.args)
    seen += [term for _, term in effect.args]
    return replace(effect, args=args)


def patterns(made: Any) -> tuple[nodes.Pattern, ...] | None:
    """The events that an action, or a list of them, stands for."""
    if isinstance(made, nodes.OneOf):
        made = tuple(effect for option in made.options for effect in option)
    calls = made if isinstance(made, tuple) else (made,)
    return tuple(map(event, calls)) if all(isinstance(c, nodes.Do) for c in calls) else None


def as_condition(made: Any, negative: bool, ongoing: bool = False) -> Condition | None:
    """A predicate holds; an action has happened this turn."""
    if events := patterns(made):
        found = tuple(_happened(each, ongoing) for each in events)
        made = found[0] if len(found) == 1 else nodes.AnyOf(found, span=found[0].span)
    if not isinstance(made, Condition):
        return None
    return nodes.Not(made, span=made.span) if negative else made


def _happened(event: nodes.Pattern, ongoing: bool) -> Condition:
    """「効果で破壊されている」 is no longer so once the destruction has been cancelled."""
    done, card = nodes.Happened(event, span=event.span), event.get("card")
    is_known = isinstance(card, nodes.It) or getattr(card, "concept", None) == "this"
    has_cause_alone = {role for role, _ in event.args} == {"card", "cause"}
    if not (card and ongoing and event.concept == "destroy" and is_known and has_cause_alone):
        return done
    destroyed = nodes.Apply("Status", (("name", nodes.Literal("destroyed")),), sort="Status")
    still = nodes.Holds("is_status", (("card", card), ("status", destroyed)), span=event.span)
    return nodes.AllOf((done, still), span=event.span)


def neither(made: Any) -> Any:
    """What is to be negated: 「AとBを持たない」 and 「AとBがいない」 are neither A nor B."""
    if isinstance(made, nodes.AllOf) and all(map(_is_listed, made.conditions)):
        return nodes.AnyOf(made.conditions, span=made.span)
    if isinstance(made, nodes.Holds) and made.args:
        (role, subject), *rest = made.args
        return replace(made, args=((role, _either(subject)), *rest))
    return made


def _is_listed(condition: Condition) -> bool:
    return isinstance(condition, nodes.Holds) and condition.concept == "has"


def _either(term: Term) -> Term:
    if isinstance(term, nodes.Listing) and term.joiner == "and":
        return replace(term, joiner="or")
    if isinstance(term, nodes.Select) and term.kind and isinstance(term.kind[0], nodes.EachOf):
        return replace(term, kind=(nodes.AnyOf(term.kind[0].conditions), *term.kind[1:]))
    return term


def outcome(like: Term, concept: str) -> Term:
    """Of what this effect's action was done to, the things that fit a description."""
    done = nodes.Ref(like, concept, sort=like.sort, span=like.span)
    narrowed = isinstance(like, nodes.Select) and (like.kind or like.where or like.quantity)
    return replace(like, source=done) if isinstance(like, nodes.Select) and narrowed else done


def _sets_apart_another_sort(modifier: Modifier, head: Term) -> bool:
    """「オペレーション以外の」 is about a card, and never about the card's text."""
    identity = modifier.row.concepts and signatures()[modifier.row.concepts[0]].trait("identity")
    cards = any(term.sort == "Card" for term in modifier.args.values())
    return bool(identity and cards and head.sort not in ("Card", "Thing", "SetGroup", "Token"))


def relative_conditions(modifier: Modifier, head: Term) -> Iterator[Condition | Term]:
    """What a relative clause says of its noun, which fills the first slot left open for it."""
    row, form = modifier.row, modifier.form
    acts = row.kind == "action"
    gaps = [slot for slot in row.slots if slot not in modifier.args and slot.takes(head.sort)]
    gaps += [ACTOR] if acts and head.sort == "Player" else []
    if not gaps or form.potential or (acts and signatures()[row.concepts[0]].trait("amends")):
        return
    just_done = form.past and not form.negative and modifier.args in ({}, {CAUSE: THIS_EFFECT})
    if row.kind in ("value", "noun"):
        if just_done and is_thing(head.sort):
            yield nodes.Ref(head, sort=head.sort)
        elif not (form.negative or is_thing(head.sort)):
            made = build(
                row, Filling({**modifier.args, gaps[0]: head}, modifier.span, modifier.groups)
            )
            yield from [made] if isinstance(made, Term) else []
    elif not is_thing(head.sort) or _sets_apart_another_sort(modifier, head):
        return
    elif (
        acts and just_done and any(each.concepts[:1] == ["is_aimed_at"] for each in modifier.others)
    ):
        return  # 「対象としたコマンド」 is one that aims, and not one that was picked.
    elif acts and just_done and signatures()[row.concepts[0]].trait("event_only") is not True:
        concepts = {each.concepts[0] for each in (row, *modifier.others) if each.kind == "action"}
        yield outcome(head, "|".join(sorted(concepts)))
    elif not acts or form.past or form.ongoing or not form.negative:
        gap = min(gaps, key=lambda slot: slot.optional)
        args = {**modifier.args, gap: nodes.It(span=head.span)}
        made = build(
            row, Filling(args, modifier.span, modifier.groups, partial=True), modifier.others
        )
        if acts and not (form.past or form.ongoing):
            is_awaited = isinstance(made, nodes.Do) and head.sort == "Card"
            yield from [nodes.Befalls(event(made), span=made.span)] if is_awaited else []
            return
        made = neither(made) if form.negative else made
        yield from filter(
            None, [in_tense(as_condition(made, form.negative, form.ongoing), row, form)]
        )


def in_tense(condition: Condition | None, row: Row, form: Form) -> Condition | None:
    """「…だった」 and 「…ていた」 are about a former state, as 「セットされた」 is not."""
    is_former = row.kind == "predicate" and form.past and (form.ongoing or not form.passive)
    return nodes.Was(condition, span=condition.span) if condition and is_former else condition
