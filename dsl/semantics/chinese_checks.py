"""Chinese that would act on the wrong card, or on none, given the game's zones and options."""

from __future__ import annotations

import re

from cardlang.diagnostics.diagnostic import Fault
from cardlang.diagnostics.messages import tr
from cardlang.syntax import nodes
from cardlang.syntax.idioms.rewriting import plain
from cardlang.syntax.signatures import signatures
from cardlang.syntax.zh.ambiguities import doubt

from .scope import Unit, types_of
from .selections import is_open, location
from .validation import VALIDATIONS

_FETCHES = ("move", "discard", "remove", "reveal", "look_at", "designate")


def _side(term: nodes.Term) -> str | None:
    """Whose the cards or the place are, if the text says."""
    if isinstance(term, nodes.Same):
        return _side(term.term)
    if isinstance(term, nodes.Select):
        sides = (c for c in term.where if isinstance(c, nodes.Holds) and c.concept == "belongs_to")
        where = location(term) or next(sides, None)
        return _side(where.args[1][1]) if where else None
    if not isinstance(term, nodes.Apply):
        return None
    if term.concept in ("you", "opponent"):
        return term.concept
    inner = term.get("whose") or term.get("place") or term.get("end")
    return _side(inner) if inner else None


def _check_source(step: nodes.Do, unit: Unit) -> None:
    """With no zone, a selection looks in play: seldom what 「1张牌」 or 「1张魔法卡」 means."""
    card = step.args[0][1]
    if not (isinstance(card, nodes.Select) and card.quantity and is_open(card)):
        return
    if card.sort != "Card" or location(card):
        return
    kinds = types_of(card)
    passing = kinds and not any(unit.pack.spec.types[kind].stays for kind in kinds)
    sided = step.concept == "discard" and len(card.where) == 1 and _side(card)
    if passing or not (card.kind or (card.where and not sided) or card.quantity.every):
        message = tr("this does not say where {text} is", text=unit.quote(card.span))
        raise Fault("ambiguous", card.span, message, tr("name a zone, such as 手牌 or 场上"))


def _check_destination(step: nodes.Do, unit: Unit, theirs: bool) -> None:
    """A card that leaves one hidden zone or pile for another stays with its owner."""
    card, to = step.get("card"), step.get("to")
    names = [n.value for n in (to.walk() if to else ()) if getattr(n, "sort", "") == "ZoneName"]  # type: ignore[attr-defined]
    zones = [unit.pack.spec.zones.get(name) for name in names]
    if not (card and to and zones) or any(not z or z.in_play or z.foreign for z in zones):
        return
    actor = None if theirs else "you"
    placed = isinstance(card, nodes.Select) and location(card)
    bare = placed and not any(
        isinstance(n, nodes.Term) and n.sort in ("Player", "Anyone", "Handful") for n in card.walk()
    )
    start = _side(card) or (actor if bare else None)
    taken = "加入" in unit.quote(step.span) and not any(
        getattr(n, "sort", "") in ("Player", "Owner") for n in to.walk()
    )
    end = _side(to) or (actor if taken else None)
    if start and end and start != end:
        raise Fault("unsupported", step.span, tr("a card can go only to its owner's zone"))


def _check_passing(ability: nodes.Ability, unit: Unit) -> None:
    """A card that is played and gone can only wait for an event of the same turn."""
    kind = unit.pack.spec.types.get(unit.fields.get("type", ""))
    for effect in ability.effects if kind and not kind.stays and not ability.frame.notes else ():
        for event in effect.events if isinstance(effect, nodes.When) else ():
            clause = re.split("[,，。;；]", unit.text[: event.span.end])[-1]
            if re.match("(?:若|如果).*了", clause):
                message = tr("this does not say since when")
                raise Fault("unsupported", event.span, message, tr("add 本回合"))
            own = getattr(event.get("card"), "concept", "") == "this"
            replaces = any(isinstance(each, nodes.Instead) for each in effect.walk())
            early = own and not replaces and event.concept in ("discard", "draw_card", "play")
            if early or (event.concept == "reach" and re.match("在?每[个回轮]", clause)):
                message = tr("a card that does not stay in play cannot wait for this")
                raise Fault("unsupported", event.span, message)


def _check_count(step: nodes.Do, unit: Unit) -> None:
    """「丢弃手牌」 and 「升阶」 can be awaited, but to be done they need a number."""
    signature, text = signatures()[step.concept], unit.quote(step.span)
    needed = (role.name for role in signature.roles.values() if not role.optional)
    lacking = signature.trait("event_only") is not True and not all(map(step.get, needed))
    if lacking or (step.concept == "discard" and re.fullmatch("(?:丢弃|弃置|弃掉|舍弃)手.", text)):
        raise Fault("no-count", step.span, tr("{text} does not say how many", text=text))


def _check_subjects(guard: nodes.If | nodes.When, unit: Unit) -> None:
    """In 「当敌方单位进场时，获得…」 the one that gains could be this card."""
    opening = guard.events if isinstance(guard, nodes.When) else (guard.condition,)
    named = {each.span for part in opening for each in part.walk()}
    for step in guard.body[:1]:
        rises = isinstance(step, nodes.Do) and step.concept in ("raise_rank", "drop_rank")
        if not (isinstance(step, nodes.Call) and (rises or isinstance(step, nodes.Change))):
            continue
        subject = plain(step.args[0][1])
        if not subject or subject.span not in named or "该" in unit.quote(step.span):
            continue
        parted = re.search("[,，]", unit.text[subject.span.end : step.span.start])
        other = isinstance(subject, nodes.Select) and not unit.is_rule and parted
        if subject.sort == "Place" or (other and not unit.quote(subject.span).startswith("所有")):
            raise doubt(step.span, tr("write 此牌, or 该… for the other"))


def _check_whose(cards: nodes.Select, unit: Unit) -> None:
    """A rule's bare 「主角色」 is each player's. A card's could well be its own player's."""
    cell = cards.kind[0] if len(cards.kind) == 1 and not cards.where else None
    if isinstance(cell, nodes.Holds) and cell.concept == "holds_cell" and not cell.get("whose"):
        if not (unit.is_rule or re.search("所有|全部", unit.quote(cards.span))):
            raise doubt(cards.span, tr("say whose, or write 所有"))


def _check_draws(event: nodes.Pattern, unit: Unit) -> None:
    count = event.get("count") if event.concept == "draw" else None
    several = isinstance(count, nodes.Literal) and count.value > 1
    if several and unit.pack.spec.options.get("draws_one_by_one"):
        raise Fault("meaningless", event.span, tr("in this game, cards are drawn one by one"))


def _check(lines: tuple[nodes.Line, ...], unit: Unit) -> None:
    if unit.pack.spec.language != "zh":
        return
    for line in lines:
        inside = list(line.walk())
        acted = {id(n) for each in inside if isinstance(each, nodes.As) for n in each.walk()}
        for step in inside:
            if isinstance(step, nodes.Do):
                _check_count(step, unit)
            if isinstance(step, nodes.Do) and step.concept in _FETCHES:
                _check_source(step, unit)
                _check_destination(step, unit, id(step) in acted)
            elif isinstance(step, nodes.Select):
                _check_whose(step, unit)
            elif isinstance(step, nodes.If | nodes.When):
                _check_subjects(step, unit)
            elif isinstance(step, nodes.Pattern):
                _check_draws(step, unit)
        if isinstance(line, nodes.Ability):
            _check_passing(line, unit)


VALIDATIONS.append(_check)
