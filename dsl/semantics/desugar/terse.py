"""What terse text leaves unsaid: whom a verb is about, how many, and where a cost applies."""

from __future__ import annotations

import re
from dataclasses import replace
from itertools import pairwise
from typing import Any

from cardlang.diagnostics.diagnostic import Fault, Span
from cardlang.diagnostics.messages import tr
from cardlang.syntax import nodes
from cardlang.syntax.cases import Cases
from cardlang.syntax.forms.terms import ONE
from cardlang.syntax.idioms.house_style import Omitted
from cardlang.syntax.idioms.records import is_on_record
from cardlang.syntax.idioms.rewriting import is_call, literal, make, rewrite, with_args

from ..context import Context, unsupported
from ..phrases import (
    has_trait,
    is_counted,
    is_open,
    is_ordered,
    is_sole,
    is_unseen,
    location,
    sides,
    subject_of,
    unmarked,
    unquoted,
)
from .arrivals import into_play, until_full
from .deaths import destruction_as_death
from .implications import Implications, own_leader
from .own_card import with_own_card
from .prices import is_paid_for_in_play, priced, prices_itself, refuse_late_prices, until_played
from .riders import text_of, with_text

_OWN_BANS = {"attack": "attacker", "block": "blocker", "target": "subject"}
_OWN_EVENTS = ("enter", "finish_entering", "resolve", "die")


def written_out(line: nodes.Line, context: Context) -> list[nodes.Line]:
    """A label's text is read here, while it is known what card it is on."""
    if isinstance(line, nodes.KeywordUse):
        text = text_of(line)
        return [with_text(line, _written_out(text, context)) if text else line]
    line = _written_out(line, context)
    prices = tuple(e for e in line.effects if prices_itself(e) or _waits_to_be_drawn(e))
    if not (prices and line.frame == nodes.Frame()):
        return [line]
    anywhere = nodes.Frame(notes=(make("automatic", line, anywhere=literal(True, "bool")),))
    rest = tuple(each for each in line.effects if each not in prices)
    return [
        replace(line, frame=anywhere, effects=prices),
        *[replace(line, effects=rest)] * bool(rest),
    ]


def _written_out(line: nodes.Ability, context: Context) -> nodes.Ability:
    if "wounds" in context.spec.mechanics:
        line = rewrite(line, destruction_as_death)
    if "creation" in context.spec.mechanics:
        line = rewrite(line, lambda each: until_full(each, context))
    if "chronicle" in context.spec.mechanics:
        line = rewrite(line, lambda each: _as_copies(each, context))
    if context.option("witnesses_are_others"):
        line = _about_others(line, context)
    if not context.option("terse_text"):
        line = Implications(line, context).resolved()
        has_prices = {"pools", "combat"} & context.spec.mechanics.keys()
        return rewrite(line, lambda each: priced(each, context)) if has_prices else line
    _refuse_slashes(line, context)
    _refuse_undated(line, context)
    if context.option("hidden_picks_are_random"):
        line = rewrite(line, lambda each: _by_chance(each, context))
    line = _asked_first(with_own_card(rewrite(line, _with_subject), context))
    line = Implications(line, context).resolved()
    line = rewrite(line, lambda each: _as_it_happens(each, context))
    line = rewrite(line, lambda each: into_play(_plainly(each, context), context))
    line = rewrite(line, lambda each: _copied_blindly(each, context))
    line = rewrite(_with_plurals(line, context), lambda each: priced(each, context))
    refuse_late_prices(line, context)
    return until_played(line, context)


def _as_copies(step: Any, context: Context) -> Any:
    """A recorded card is gone. It can only be counted, or come back as a copy."""
    if not (isinstance(step, nodes.Do | nodes.Change) and step.args):
        return step
    if not is_on_record(cards := unmarked(step.args[0][1])):
        return step
    if step.concept != "move" or len(step.args) != 2:
        raise unsupported(cards, tr("{text} cannot be used here", text=context.text(cards)))
    return make("create_in", step, what=make("Copies", cards, cards=cards), to=step.args[1][1])


def _by_chance(cards: Any, context: Context) -> Any:
    """Unless the text says that a player chooses."""
    if not (isinstance(cards, nodes.Select) and cards.sort == "Card" and is_counted(cards)):
        return cards
    count = cards.quantity
    if not count or count.picked or count.least != count.most or is_ordered(cards):
        return cards
    is_hidden = is_on_record(cards) or is_unseen(cards, context)
    return replace(cards, quantity=replace(count, picked="random")) if is_hidden else cards


def _as_it_happens(event: Any, context: Context) -> Any:
    """A weapon's attack is its leader's. A card that starts in play is never played."""
    if not isinstance(event, nodes.Pattern):
        return event
    if is_call(event, "play", "resolve") and is_paid_for_in_play(subject_of(event), context):
        raise unsupported(event, tr("{text} cannot be used here", text=context.text(event)))
    fighters = context.spec.mechanics.get("combat", {}).get("fighters")
    is_held = context.own_type and context.own_type.one_each
    is_weapon = is_held and fighters and context.fields.get("type") not in fighters
    if is_weapon and is_call(event.get("attacker"), "this"):
        return with_args(event, attacker=own_leader(event, context))
    return event


def _plainly(step: Any, context: Context) -> Any:
    """A repeat keeps its target, an attack can be ordered, and a power is no card to become."""
    if isinstance(step, nodes.Times):
        return replace(step, apiece=False)
    if isinstance(step, nodes.Do) and is_call(step, "attack") and step.get("target"):
        is_borrowed = isinstance(step.get("attacker"), nodes.Same)  # It may be the target itself.
        if not is_borrowed or isinstance(step.get("target"), nodes.Select):
            return replace(step, concept="send_against")
    if is_call(step, "transform") and is_paid_for_in_play(subject_of(step), context):
        raise unsupported(step, tr("{text} cannot be used here", text=context.text(step)))
    return step


def _asked_first(line: nodes.Ability) -> nodes.Ability:
    """In 「凍結させる。既に凍結している場合、…」 the question is about the time before."""
    for at, (step, then) in enumerate(pairwise(line.effects)):
        if is_call(step, "turn") and isinstance(then, nodes.If):
            if is_call(then.condition, "is_status"):
                cases = Cases(then.condition, then.body, (step,), span=step.span.to(then.span))
                return replace(line, effects=(*line.effects[:at], cases, *line.effects[at + 2 :]))
    return line


def _copied_blindly(item: Any, context: Context) -> Any:
    """Cards that are copied from the opponent's hidden zones are picked at random."""
    cards = item.get("cards") if is_call(item, "Copies") else None
    if not (isinstance(cards, nodes.Select) and is_counted(cards) and is_unseen(cards, context)):
        return item
    if not cards.quantity or cards.quantity.picked:
        return item
    if not any(is_call(each, "opponent") for each in cards.walk()):
        return item
    blind = replace(cards, quantity=replace(cards.quantity, picked="random"))
    return with_args(item, cards=blind)


def _refuse_undated(line: nodes.Ability, context: Context) -> None:
    """「沈黙している」 may well be a lasting state, and only this turn's events are remembered."""
    for asked in (each for each in unquoted(line) if isinstance(each, nodes.Happened)):
        is_ongoing = re.search("てい(?:る|ない)", context.text(asked))
        if is_ongoing and not (asked.event.get("during") or "ターン" in context.text(line)):
            message = tr("this does not say since when")
            raise Fault("unsupported", asked.span, message, tr("add このターンに"))


def _refuse_slashes(line: nodes.Ability, context: Context) -> None:
    """Between two changes, a slash could be "and" as well as "or". So could 「AまたはBとC」."""
    for choice, step in pairwise(line.effects):
        if isinstance(choice, nodes.OneOf) and isinstance(step, nodes.Change):
            if step.span.start < choice.span.end:
                raise Fault("ambiguous", choice.span, tr("this sentence has two readings"))
    for choice in (each for each in unquoted(line) if isinstance(each, nodes.OneOf)):
        changes = [each for each in choice.walk() if is_call(each, "Adjustment")]
        for one, other in pairwise(changes):
            gap = nodes.Node(span=Span(one.span.end, max(one.span.end, other.span.start)))
            if context.text(gap).strip() in ("/", "／"):
                raise Fault("ambiguous", gap.span, tr("this sentence has two readings"))


def _with_subject(item: Any) -> Any:
    """「攻撃できない」 is about one card, and not about all that its player has."""
    if isinstance(item, nodes.Pattern) and item.concept == "draw" and _is_one(item.get("count")):
        card = nodes.Select(make("in_play", item), sort="Card", span=item.span)
        return replace(item, concept="draw_card", args=(("card", card), *item.args[1:]))
    if isinstance(item, nodes.Pattern):  # An event is about any target, unless it says.
        said = (arg for arg in item.args if getattr(arg[1], "how", None) != "target")
        return replace(item, args=tuple(said))
    if not (isinstance(item, nodes.Forbid) and item.event.concept in _OWN_BANS):
        return item
    event, role = item.event, _OWN_BANS[item.event.concept]
    if item.is_passive and event.args and event.concept != "target":
        return item
    if event.get(role) or any(is_call(unmarked(each), "this") for _, each in event.args):
        return item
    rest = (arg for arg in event.args if arg[0] != "actor" or arg[1].span.end)
    unsaid = Omitted("on", sort="Card", span=item.span)
    return replace(item, event=replace(event, args=((role, unsaid), *rest)))


def _is_one(count: Any) -> bool:
    return getattr(count.get("least") if is_call(count, "Bound") else count, "value", None) == 1


def _swapped(line: nodes.Ability, old: nodes.Term, new: nodes.Term) -> nodes.Ability:
    return rewrite(line, lambda each: new if each == old and each.span == old.span else each)


def _about_others(line: nodes.Ability, context: Context) -> nodes.Ability:
    """A card that waits for some card to arrive or die does not mean itself."""
    events = (e for each in unquoted(line) if isinstance(each, nodes.When) for e in each.events)
    for event in [] if context.is_rule else [e for e in events if e.concept in _OWN_EVENTS]:
        if isinstance(cards := subject_of(event), nodes.Select) and is_open(cards):
            itself = make("is_among", event, thing=nodes.It(), others=make("this", event))
            other = nodes.Not(itself, span=event.span)
            where = (*(each for each in cards.where if each != other), other)
            line = _swapped(line, cards, replace(cards, where=where))
    return line


def _with_plurals(line: nodes.Ability, context: Context) -> nodes.Ability:
    """「味方のミニオンに」, with a side and no count, is all of them."""
    steps = (each for each in unquoted(line) if isinstance(each, nodes.Do | nodes.Change))
    for cards in [each.args[0][1] for each in steps if each.args]:
        if isinstance(cards, nodes.Select) and cards.sort == "Card" and is_open(cards):
            where = location(cards)
            is_told = bool(sides(cards)) or any(map(_singles_out, cards.where))
            is_told = is_told or bool(cards.kind and where and _says_whose(where))
            count = nodes.Quantity(every=True)
            if any(has_trait(each, "superlative") for each in cards.where):
                is_told, count = (
                    is_unseen(cards, context),
                    nodes.Quantity(ONE, ONE, picked="random"),
                )
            if is_told and not (cards.quantity or is_sole(cards, context)):
                line = _swapped(line, cards, replace(cards, quantity=count))
    return line


def _says_whose(place: nodes.Holds) -> bool:
    return any(is_call(each, "you", "opponent") for each in place.walk())


def _singles_out(test: nodes.Condition) -> bool:
    return isinstance(test, nodes.Not) and bool(has_trait(test.condition, "identity"))


def _waits_to_be_drawn(effect: nodes.Effect) -> bool:
    events = effect.events if isinstance(effect, nodes.When) else ()
    return any(is_call(e, "draw_card") and is_call(subject_of(e), "this") for e in events)
