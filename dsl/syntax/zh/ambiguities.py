"""Chinese that links well, but that a player could read in two ways. It is refused."""

from __future__ import annotations

import re
from dataclasses import dataclass, field, replace

from cardlang.diagnostics.diagnostic import Fault, Span
from cardlang.diagnostics.messages import tr
from cardlang.hanzi import simplified

from .. import nodes
from ..idioms.rewriting import is_call, plain
from ..idioms.unsaid import place_test
from ..passage import Passage
from ..signatures import signatures

_FETCHES = ("move", "discard", "remove", "reveal", "look_at", "designate")
_OVER_AT_ONCE = {
    *("attach", "call_companion", "deal_damage", "deploy", "destroy", "discard", "draw"),
    *("draw_card", "drop_rank", "enter", "leave", "move", "raise_rank", "remove", "resolve"),
    *("search_out", "shuffle", "tap_piece", "turn", "wound_piece"),
}
"""Events whose triggers come after them. Those of an attack or a play come before it resolves."""


@dataclass
class Marks:
    """Clauses with a word that only some readings can honour."""

    suppositions: list[Span] = field(default_factory=list)
    """Under 若, and not ending in 时."""
    after: list[Span] = field(default_factory=list)
    """Ending in 后."""
    imminent: list[Span] = field(default_factory=list)
    """With 即将."""
    apiece: list[Span] = field(default_factory=list)
    """Opening with 各."""


def _inside(node: nodes.Node, span: Span) -> bool:
    return span.start <= node.span.start and node.span.end <= span.end


def _check_suppositions(ability: nodes.Ability, passage: Passage, marks: Marks) -> None:
    """After another step, 「若该单位被摧毁」 may be about that step or about what is to come."""
    inside = [node for effect in (*ability.frame.costs, *ability.effects) for node in effect.walk()]
    steps = [node for node in inside if isinstance(node, nodes.Do | nodes.Change | nodes.Forbid)]
    events = [e for node in inside if isinstance(node, nodes.When) for e in node.events]
    blows = [each for each in steps if getattr(each, "concept", "") in ("deal_damage", "destroy")]
    for event in events:
        if event.concept == "die" and any(each.span.end <= event.span.start for each in blows):
            continue  # It is about that step.
        for span in (each for each in marks.suppositions if _inside(event, each)):
            outer = (e for e in events if not any(_inside(e, s) for s in marks.suppositions))
            later = any(each.span.end <= span.start for each in (*steps, *outer))
            if "了" in passage.text[span.start : span.end] and not later:
                message = tr("this does not say since when")
                raise Fault("unsupported", span, message, tr("add 本回合"))
            if later or "已" in passage.text[span.start : span.end]:
                message = tr("this could be about what has happened, or what is to come")
                raise Fault("ambiguous", span, message, tr("write 若以此法…了…, or 当…时"))


def _check_timing(ability: nodes.Ability, passage: Passage, marks: Marks) -> None:
    """…后 must be a trigger on something that is over, and 即将 one that changes its event."""
    whens = [each for each in ability.walk() if isinstance(each, nodes.When)]
    for span in (*marks.after, *marks.imminent):
        if not ability.span.start <= span.start < ability.span.end:
            continue
        found = [(w, e) for w in whens for e in w.events if _inside(e, span)]
        if span in marks.after:
            opened = passage.text.startswith(("当", "每当"), span.start)
            fits = all(
                e.concept in _OVER_AT_ONCE and (opened or not e.get("actor")) for _, e in found
            )
            if not (found and fits):
                raise doubt(span, tr("write 当…时 for a trigger, or 然后 for the next step"))
        if span in marks.imminent and not (found and all(_changes_it(w) for w, _ in found)):
            message = tr("only a replacement can come before its event")
            raise Fault("unsupported", span, message, tr("add 改为"))


def _changes_it(when: nodes.When) -> bool:
    return any(
        isinstance(each, nodes.Instead)
        or (isinstance(each, nodes.Do) and signatures()[each.concept].trait("amends"))
        for each in when.body[0].walk()
    )


def _check_apiece(ability: nodes.Ability, marks: Marks) -> None:
    """「各抽1张牌」 needs several players or cards to be about."""
    parts = list(ability.walk())
    shared = [n for n in parts if isinstance(n, nodes.As) and isinstance(n.players, nodes.Select)]
    shared_steps = [step for each in shared for effect in each.body for step in effect.walk()]
    for span in marks.apiece:
        for step in (n for n in parts if isinstance(n, nodes.Do) and _inside(n, span)):
            carried = any(isinstance(term, nodes.Same) for _, term in step.args)
            if not (carried or any(step is each for each in shared_steps)):
                raise doubt(span, tr("say who each is, as in 双方各…"))


def _check_all_at_once(ability: nodes.Ability, passage: Passage) -> None:
    """「当所有敌方单位被摧毁时」 could wait for any of them, or for the last."""
    events = (e for node in ability.walk() if isinstance(node, nodes.When) for e in node.events)
    for subject in (event.args[0][1] for event in events if event.args):
        if subject.sort == "Card" and passage.quote(subject.span).startswith(("所有", "全部")):
            text = passage.quote(subject.span)
            message = tr("an event can be about one thing, or any, but not {text}", text=text)
            raise doubt(subject.span, message)


def _check_new_target(ability: nodes.Ability, passage: Passage) -> None:
    """After a pick, 「目标单位」 may be that one or another."""
    picks = [n for n in ability.walk() if isinstance(n, nodes.Select) and n.quantity]
    for pick in picks:
        if passage.text.startswith("目标", pick.span.start) and any(
            each.sort == pick.sort and each.span.end <= pick.span.start
            for effect in ability.effects
            for each in picks
            if _inside(each, effect.span) and each.quantity and not each.quantity.every
        ):
            raise doubt(pick.span, tr("write 该… for the same one, or 1个… for another"))


def _check_pronoun(ability: nodes.Ability, passage: Passage) -> None:
    """In 「当本单位攻击敌方单位时，它…」 the subject could be either."""
    for when in (each for each in ability.walk() if isinstance(each, nodes.When)):
        named = [n for e in when.events for n in e.walk() if getattr(n, "sort", "") == "Card"]
        first = min(named, key=lambda each: each.span.start, default=None)
        others = any(isinstance(each, nodes.Select) for each in named)
        if not (others and getattr(first, "concept", "") in ("this", "bearer")):
            continue
        for each in when.body[0].walk():
            opens = passage.text[each.span.start - 1] in ",则时"
            if (
                each == nodes.Ref(sort="Card")
                and opens
                and simplified(passage.quote(each.span)) in "它其"
            ):
                raise doubt(each.span, tr("write 此牌, or 该… for the other"))


def _check_this(ability: nodes.Ability, passage: Passage) -> None:
    """After another card is named, 「这个单位」 may be that one or this card."""
    others = [n for n in ability.walk() if isinstance(n, nodes.Select) and n.sort == "Card"]
    for ref in (n for n in ability.walk() if isinstance(n, nodes.Ref) and n.near):
        earlier = (each for each in others if each.span.end <= ref.span.start)
        if passage.text[ref.span.start] == "这" and any(
            e.kind or not place_test(e) for e in earlier
        ):
            raise doubt(ref.span, tr("write 此牌, or 该… for the other"))


def check_ability(ability: nodes.Ability, passage: Passage, marks: Marks) -> None:
    is_terse = passage.lexicon.tables["grammar"].get("terse")  # Its style settles some doubts.
    _check_suppositions(ability, passage, marks)
    _check_timing(ability, passage, replace(marks, after=[]) if is_terse else marks)
    _check_apiece(ability, marks)
    _check_new_target(ability, passage)
    _check_all_at_once(ability, passage)
    if not is_terse:
        _check_pronoun(ability, passage)
        _check_this(ability, passage)
    _check_you(ability, passage)
    for node in ability.walk():
        if isinstance(node, nodes.Do) and node.concept in _FETCHES:
            _check_source(node, passage)
        elif isinstance(node, nodes.If | nodes.When) and node.body:
            _check_subject(node, passage)


def _check_source(step: nodes.Do, passage: Passage) -> None:
    """With no zone, a selection looks in play: seldom what a bare 「1张牌」 means."""
    card, text = step.args[0][1], passage.quote(step.span)
    if step.concept == "discard" and re.fullmatch(
        "(?:丢弃|丢掉|弃置|弃掉|舍弃)手.", simplified(text)
    ):
        raise Fault("no-count", step.span, tr("{text} does not say how many", text=text))
    if not (isinstance(card, nodes.Select) and card.quantity and is_call(card.source, "in_play")):
        return
    is_sided = step.concept == "discard" and all(is_call(e, "belongs_to") for e in card.where)
    if not (card.kind or card.quantity.every) and (is_sided or not card.where):
        message = tr("this does not say where {text} is", text=passage.quote(card.span))
        raise Fault("ambiguous", card.span, message, tr("name a zone, such as 手牌 or 场上"))


def _check_subject(guard: nodes.If | nodes.When, passage: Passage) -> None:
    """In 「当敌方单位进场时，获得…」 the one that gains could be this card."""
    opening, step = (
        guard.events if isinstance(guard, nodes.When) else [guard.condition],
        guard.body[0],
    )
    if not (isinstance(step, nodes.Change) or is_call(step, "raise_rank", "drop_rank")):
        return
    subject = plain(step.args[0][1]) if isinstance(step, nodes.Call) else None
    named = {each.span for part in opening for each in part.walk()}
    if not subject or subject.span not in named or "该" in simplified(passage.quote(step.span)):
        return
    is_parted = "," in passage.text[subject.span.end : step.span.start]
    is_other = isinstance(subject, nodes.Select) and not passage.quote(subject.span).startswith(
        "所有"
    )
    if subject.sort == "Place" or (is_parted and is_other):
        raise doubt(step.span, tr("write 此牌, or 该… for the other"))


def _check_you(ability: nodes.Ability, passage: Passage) -> None:
    """Where every player acts, the text is read as each one's own, which 你 would not suggest."""
    for node in ability.walk():
        players = node.players if isinstance(node, nodes.As) else None
        if isinstance(players, nodes.Select) and not (players.quantity and players.quantity.most):
            for each in node.walk():
                is_you = isinstance(each, nodes.Apply) and each.concept == "you"
                if is_you and passage.quote(each.span) == "你":
                    message = tr("when every player acts, 你 could be either of them")
                    raise Fault(
                        "ambiguous", each.span, message, tr("write 自己, or a new sentence")
                    )


def doubt(span: Span, hint: str) -> Fault:
    return Fault("ambiguous", span, tr("this sentence has two readings"), hint)
