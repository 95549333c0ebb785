"""Cards that text picks out by what happened to them: from a record, or as it happens."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from cardlang.structs import struct

from .. import nodes
from ..forms.terms import ONE, again, every, form, restrict
from ..signatures import signatures
from .rewriting import is_call, make, rewrite


@struct
class Struck(nodes.Term):
    """「このミニオンからダメージを受けたキャラクター」."""

    cards: nodes.Term
    source: nodes.Term


@form
def on_record(cards: nodes.Term, record: nodes.Term) -> nodes.Term | None:
    """「この対戦で死亡したミニオン」 are looked for in the record, and not in play."""
    is_unplaced = isinstance(cards, nodes.Select) and is_call(cards.source, "in_play")
    return replace(cards, source=record) if is_unplaced else None  # type: ignore[call-arg]


def is_on_record(cards: nodes.Term) -> bool:
    source = cards.source if isinstance(cards, nodes.Select) else None
    return isinstance(source, nodes.Apply) and bool(signatures()[source.concept].trait("remembers"))


@form
def or_more(cards: nodes.Term) -> nodes.Term:
    """「呪文を2回使用していた」 holds after a third."""
    quantity = getattr(cards, "quantity", None)
    if not quantity or quantity.least != quantity.most or quantity.least == ONE:
        return cards
    return replace(cards, quantity=replace(quantity, most=None))  # type: ignore[call-arg]


@form
def struck_by(cards: nodes.Term, source: nodes.Term) -> nodes.Term | None:
    is_any = isinstance(cards, nodes.Select) and (not cards.quantity or cards.quantity.every)
    return Struck(replace(cards, quantity=None), source, sort="Card") if is_any else None  # type: ignore[call-arg]


def as_triggers(ability: nodes.Ability) -> nodes.Ability:
    """What is done to the cards that this one damages is done each time."""
    struck = next(each for each in ability.walk() if isinstance(each, Struck))
    cards = replace(struck.cards, span=struck.span)

    def meant(item: Any) -> Any:
        return again(cards) if isinstance(item, Struck) else item

    dealt = make("deal_damage", struck, target=cards, source=struck.source)
    event = nodes.Pattern(dealt.concept, dealt.args, span=struck.span)
    body = rewrite(ability.effects, meant)
    return replace(ability, effects=(nodes.When((event,), True, body=body, span=ability.span),))


@form
def next_played(cards: nodes.Term) -> nodes.Term | None:
    """「次に使用する呪文」 is each of one's spells, for as long as none has been played."""
    if not isinstance(cards, nodes.Select) or cards.quantity or cards.where:
        return None
    own = restrict(cards, make("belongs_to", cards, thing=nodes.It(), player=make("you", cards)))
    played = on_record(own, make("played_hereafter", cards))
    so_far = played and make("exists", cards, things=played)
    return so_far and every(restrict(own, nodes.Not(so_far, span=cards.span)))


@form
def nth_this_turn(cards: nodes.Term) -> nodes.Term | None:
    """「1ターン中にカードを3枚使用した」 is the play of the third."""
    count = cards.quantity if isinstance(cards, nodes.Select) else None
    if not (
        isinstance(cards, nodes.Select) and count and count.least and count.least == count.most
    ):
        return None
    any_one = replace(cards, quantity=None)
    side = make("belongs_to", cards, thing=nodes.It(), player=make("turn_player", cards))
    played = on_record(restrict(any_one, side), make("played_this_turn", cards))
    so_far = played and make("count", cards, things=played)
    return so_far and restrict(any_one, make("compares", cards, number=so_far, bound=count.least))
