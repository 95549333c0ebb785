"""What Chinese leaves unsaid: a card's zone, whose 其 is, and how far a duration reaches."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import Any

from cardlang.diagnostics.diagnostic import Fault
from cardlang.diagnostics.messages import tr

from .. import nodes
from ..cases import Cases
from ..forms.events import comes_true
from ..forms.terms import ONE, again, cards_of, restrict
from ..idioms import unsaid
from ..idioms.rewriting import is_call, make, rewrite
from ..idioms.unsaid import kinds_of, place_test, role_zone
from ..linker.verbs import ONESELF
from ..passage import Passage
from ..signatures import signatures
from .ambiguities import doubt
from .forms import Requisite

_PRESENCE = ("exists", "is_in", "is_within", "is_set_on")
_IT = nodes.It()
_DISCARDS = re.compile("(?<!废)弃(?!牌[堆区])|丢掉")
_SAYS_CARD = re.compile("张|[牌卡]$|卡片$")


def _written(node: nodes.Node, passage: Passage) -> str:
    return passage.text[node.span.start : node.span.end]


def _the_events_target(passage: Passage, item: Any) -> Any:
    """After 「攻击时」, 目标单位 is the one that is attacked."""
    if not isinstance(item, nodes.When):
        return item
    event, *others = item.events
    inside = (each for effect in item.body for each in effect.walk())
    named = [
        e for e in inside if isinstance(e, nodes.Select) and _written(e, passage)[:2] == "目标"
    ]
    if others or not named or "target" not in signatures()[event.concept].roles:
        return item
    if event.args and event.args[0][0] == "target":
        return item
    target = event.get("target") or nodes.Select(named[0].source, sort="Card", span=named[0].span)
    args = tuple((dict(event.args) | {"target": target}).items())

    def change(each: Any) -> Any:
        if each not in named:
            return each
        return replace(each, source=again(target), quantity=None)

    return replace(item, events=(replace(event, args=args),), body=rewrite(item.body, change))


def _shared_count(item: Any) -> Any:
    """In 「目标生物或玩家」 the count is that of both."""
    if not (isinstance(item, nodes.Listing) and item.items):
        return item
    first, *rest = item.items
    bare = [e for e in rest if isinstance(e, nodes.Select) and not e.quantity]
    if not (isinstance(first, nodes.Select) and first.quantity and bare):
        return item
    if {each.sort for each in (first, *bare)} != {"Card", "Player"}:
        return item
    if first.quantity.every and item.joiner != "or":
        return item
    # 「目标敌方生物或玩家」 may be any player or the opponent, and 「2个…」 two of a kind or a mix.
    if first.where or item.joiner != "or" or first.quantity != nodes.Quantity(ONE, ONE):
        raise doubt(item.span, tr("repeat 目标 or the count before each noun"))
    counted = (replace(e, quantity=first.quantity) if e in bare else e for e in rest)
    return replace(item, items=(first, *counted))


def _every_turn(passage: Passage, item: Any) -> Any:
    is_timed = isinstance(item, nodes.When) and item.events[0].concept == "reach"
    return (
        replace(item, every=True)
        if is_timed and re.match("在?每[个回]", _written(item, passage))
        else item
    )


def _own_arrival(item: Any) -> Any:
    """With no subject, 「进场时」 on a card that is set on another is still about itself."""
    card = item.get("card") if isinstance(item, nodes.Pattern) else None
    if card and card.span.start == card.span.end and item.concept in ("enter", "leave", "destroy"):
        return replace(item, args=(("card", make("this", card)), *item.args[1:]))
    return item


def _rest_regardless(item: Any) -> Any:
    """In 「可以将其中1张加入手牌，然后将其余的…」 the rest go whether or not one is taken."""
    if not isinstance(item, tuple):
        return item
    effects: list[nodes.Effect] = []
    for effect in item:
        steps = effect.body if isinstance(effect, nodes.May) else ()
        rests = (n for n, s in enumerate(steps) if any(is_call(e, "the_rest") for e in s.walk()))
        at = next(rests, 0)
        effects += [replace(effect, body=steps[:at]), *steps[at:]] if at else [effect]
    return tuple(effects)


def _past_a_discard(ability: nodes.Ability, passage: Passage, item: Any) -> Any:
    """A hand card that was discarded on the way is not what 该单位 means, and 其 may be either."""
    ref = item.args[0][1] if isinstance(item, nodes.Do | nodes.Change) and item.args else None
    if not isinstance(ref, nodes.Ref) or ref.via or ref.sort != "Card":
        return item
    before = [each for each in ability.walk() if each.span.end <= ref.span.start]
    cards = [each for each in before if isinstance(each, nodes.Select) and each.sort == "Card"]
    last = max(cards, key=lambda each: each.span.end, default=None)
    discards = (each for each in before if isinstance(each, nodes.Do) and each.concept == "discard")
    paid = any(each.get("card") is last for each in discards)
    others = [each for each in cards if each is not last and each.kind]
    if not (last and paid and others and not last.kind):
        return item
    if ref.like is None:
        raise doubt(ref.span, tr("write 该… with the card's type"))
    alike = [
        e for e in others if isinstance(ref.like, nodes.Select) and kinds_of(e) & kinds_of(ref.like)
    ]
    if len(alike) != 1:
        return item
    return replace(item, args=((item.args[0][0], again(alike[0])), *item.args[1:]))


def _is_own_hand(place: Any, passage: Passage) -> bool:
    if not is_call(place, "zone") or not (hand := role_zone("hand", place, passage)):
        return False
    is_own = place.get("whose") is None or is_call(place.get("whose"), "oneself")
    return is_own and place.args[0] == hand.args[0]  # type: ignore[attr-defined]


def _found_and_taken(passage: Passage, item: Any) -> Any:
    """In 「检索1张牌加入手牌」 the search has already put it there."""
    if not isinstance(item, tuple):
        return item
    kept = list(item[:1])
    for before, step in pairwise(item):
        said = is_call(before, "search_out") and is_call(step, "move") and len(step.args) == 2
        found = said and step.get("card").span.end == before.get("cards").span.end
        if not (found and _is_own_hand(step.get("to"), passage)):
            kept.append(step)
    return tuple(kept)


def _from_hand(passage: Passage, item: Any) -> Any:
    """「弃1张牌」 and 「丢弃1张战术牌」 are about the hand."""
    if not (isinstance(item, nodes.Do | nodes.Pattern) and item.concept == "discard"):
        return item
    card = item.get("card")
    if not (isinstance(card, nodes.Select) and is_call(card.source, "in_play")) or place_test(card):
        return item
    tests = {each.concept for each in card.walk() if isinstance(each, nodes.Holds)}
    if passage.lexicon.tables["grammar"].get("terse") and "is_extreme" in tests:
        own = [make("belongs_to", card, thing=_IT, player=make("you", card))]
        tests -= {"is_extreme", *(["belongs_to"] if own[0] in card.where else [])}
        card = replace(card, where=tuple(each for each in card.where if each not in own))
    if not tests <= {"is_type", "has", "is_named"} or any(
        is_call(n, "Status") for n in card.walk()
    ):
        return item
    if not (
        _DISCARDS.search(_written(item, passage)) and _SAYS_CARD.search(_written(card, passage))
    ):
        return item
    held = restrict(card, cards_of(role_zone("hand", card, passage)).where[0])
    return replace(item, args=(("card", held), *item.args[1:]))


def _is_owned_pile(place: nodes.Term | None, passage: Passage) -> bool:
    roles = passage.lexicon.tables["grammar"]["zone_roles"]
    name = place.get("name") if isinstance(place, nodes.Apply) and place.concept == "zone" else None
    return getattr(name, "value", "") in map(roles.get, ("hand", "deck", "discard"))


def _with_origin(passage: Passage, item: Any) -> Any:
    """A card that has left the hand is no longer in it, and it goes to its owner's pile."""
    if not (isinstance(item, nodes.Pattern) and item.concept in ("discard", "move")):
        return item
    args: dict[str, Any] = dict(item.args)
    card = args.get("card")
    test = place_test(card) if isinstance(card, nodes.Select) else None
    if isinstance(card, nodes.Select) and test and _is_owned_pile(test.get("place"), passage):
        if re.search("所有|全部|弃光", _written(item, passage)):
            message = tr(
                "an event can be about one thing, or any, but not {text}",
                text=passage.quote(card.span),
            )
            raise Fault("unsupported", card.span, message)
        count = None if card.quantity and card.quantity.every else card.quantity
        where = tuple(each for each in card.where if each is not test)
        args["card"] = replace(card, where=where, quantity=count)
        args["origin"] = test.get("place")
    for role in ("origin", "to"):
        place: Any = args.get(role)
        if not _is_owned_pile(place, passage):
            continue
        whose = place.get("whose")
        if role == "to" and card and is_call(whose, "you", "opponent", "oneself"):
            args["card"] = restrict(
                args["card"], make("belongs_to", place, thing=_IT, player=whose)
            )
        elif whose:
            continue
        args[role] = replace(place, args=(place.args[0], ("whose", make("Anyone", place))))
    return replace(item, args=tuple(args.items()))


def _own(passage: Passage, item: Any) -> Any:
    """In 「每名玩家将其手牌…」, 其 is each one's own, unless another player is named between."""
    if not isinstance(item, nodes.As):
        return item
    inside = (each for effect in item.body for each in effect.walk())
    named = [each.span.start for each in inside if is_call(each, "you", "opponent")]

    def change(each: Any) -> Any:
        pronoun = each == nodes.Ref(sort="Player") and _written(each, passage) == "其"
        if pronoun and not any(start < each.span.start for start in named):
            return replace(ONESELF, span=each.span)
        return each

    return rewrite(item, change)


def _the_host(item: Any) -> Any:
    """In 「若本单位附有角色，则它…」, 它 is the subject."""
    test = item.condition if isinstance(item, nodes.If) else None
    test = test.condition if isinstance(test, nodes.Not) else test
    host = test.get("host") if isinstance(test, nodes.Holds) else None
    first = item.body[0] if host and is_call(host, "this", "bearer") else None
    if not isinstance(first, nodes.Change) or first.args[0][1] != nodes.Ref(sort="Card"):
        return item
    return rewrite(item, lambda each: host if each == nodes.Ref(sort="Card") else each)


def _at_least_one(passage: Passage, item: Any) -> Any:
    """In 「若你控制一个机体」, 一个 is an article: a second does not spoil it."""
    if not (isinstance(item, nodes.Holds) and item.concept in _PRESENCE):
        return item
    (role, cards), *rest = item.args
    if not (isinstance(cards, nodes.Select) and cards.quantity == nodes.Quantity(ONE, ONE)):
        return item
    described = cards.kind or any(not is_call(each, "is_in") for each in cards.where)
    if not (described and re.search("一|另", _written(cards, passage))):
        return item
    if re.search("[只仅]有|恰好|正好", _written(item, passage)):
        return item
    return replace(item, args=((role, replace(cards, quantity=None)), *rest))


def _in_conditions(passage: Passage, item: Any) -> Any:
    if not isinstance(item, nodes.If | Cases):
        return item
    inside = item.condition.walk()
    if "已" in _written(item.condition, passage) and any(is_call(e, "is_status") for e in inside):
        if nodes.Ref in map(type, inside):  # 「若其已横置」 asks how it was before.
            return replace(item, condition=nodes.Was(item.condition, span=item.condition.span))
    return replace(item, condition=rewrite(item.condition, partial(_at_least_one, passage)))


def _lasts(effect: nodes.Effect) -> bool:
    if isinstance(effect, nodes.As):
        return all(map(_lasts, effect.body))
    return isinstance(effect, nodes.Change | nodes.Forbid)


def _whole_duration(passage: Passage, item: Any) -> Any:
    """In 「射程+1，移动力+1，直到回合结束」 the duration covers both."""
    if not isinstance(item, tuple):
        return item
    effects: list[nodes.Effect] = []
    for effect in item:
        trails = isinstance(effect, nodes.Lasting) and (
            effect.body[0].span.start < effect.duration.span.start
            and effect.body[0].span.end <= effect.duration.span.end
        )
        while trails and effects and _lasts(effects[-1]):
            between = passage.text[effects[-1].span.end : effect.duration.span.start]
            if "。" in between or ";" in between:
                break
            effect = replace(effect, body=(effects.pop(), *effect.body))
        effects.append(effect)
    return tuple(effects)


def _state(passage: Passage, item: Any) -> Any:
    """「未横置的」 says what state a card is in, and not what happened to it this turn."""
    event = item.event if isinstance(item, nodes.Happened) else None
    if not (event and event.concept == "turn" and [r for r, _ in event.args] == ["card", "to"]):
        return item
    if re.search("回合|阶段|过", _written(event, passage)):
        return item
    return make("is_status", item, card=event.args[0][1], status=event.args[1][1])


def _required(ability: nodes.Ability, passage: Passage) -> nodes.Ability:
    """What stands before 才能发动 is a cost, or a condition on use."""
    effects, frame = ability.effects, ability.frame
    first = effects[0] if effects else None
    if isinstance(first, nodes.If) and Requisite() in first.body and len(effects) > 1:
        if not frame.timing:
            banned = nodes.Pattern("play", (("card", make("this", first)),), span=first.span)
            unmet = nodes.Not(first.condition, span=first.span)
            ban = replace(first, condition=unmet, body=(nodes.Forbid(banned, span=first.span),))
            effects = (*first.body, *effects[1:], ban)
        else:
            frame = replace(frame, requires=(*frame.requires, first.condition))
            effects = (*first.body, *effects[1:])
    if Requisite() in effects[:-1]:
        at = effects.index(Requisite())
        costs, effects = effects[:at], effects[at + 1 :]
        if "。" in passage.text[ability.span.start : costs[-1].span.end if costs else 0]:
            raise doubt(costs[-1].span, tr("give it a line of its own"))
        if costs:
            effects = (nodes.AsCost(body=costs, span=costs[0].span.to(costs[-1].span)), *effects)
    return replace(ability, frame=frame, effects=effects)


def _acts(effect: nodes.Effect) -> bool:
    if isinstance(effect, nodes.As):
        return _acts(effect.body[0])
    return isinstance(effect, nodes.Do | nodes.May)


def _on_reaching(ability: nodes.Ability, passage: Passage) -> nodes.Ability:
    """「当…达到5时，抽1张牌」 happens as the condition starts to hold."""
    first = ability.effects[0] if ability.effects else None
    marked = any(note.concept == "automatic" for note in ability.frame.notes)
    if not (isinstance(first, nodes.If) and _acts(first.body[0])):
        return ability
    opening = passage.text[ability.span.start : first.condition.span.end]
    if not re.search("(?:^|:)" + ("每?当" if marked else "每当") + ".*达到", opening):
        return ability
    when = replace(comes_true(first.condition), body=first.body, span=first.span)
    return replace(ability, effects=(when, *ability.effects[1:]))


def fill_in(ability: nodes.Ability, passage: Passage) -> nodes.Ability:
    steps: list[Callable[[Any], Any]] = [_the_host, _own_arrival, _rest_regardless, _shared_count]
    steps += [partial(each, passage) for each in (_from_hand, _with_origin, _own, _state)]
    steps += [partial(each, passage) for each in (_the_events_target, _every_turn)]
    steps += [partial(_in_conditions, passage)]
    steps += [partial(each, passage) for each in (_found_and_taken, _whole_duration)]

    def change(item: Any) -> Any:
        for step in steps:
            item = step(item)
        return item

    ability = rewrite(unsaid.fill_in(ability, passage), change)
    if "弃" in _written(ability, passage):
        ability = rewrite(ability, partial(_past_a_discard, ability, passage))
    return _on_reaching(_required(ability, passage), passage)
