"""The position and the pending question, as one viewer may see them."""

from __future__ import annotations

from typing import Any

from ..core.pending import Pending
from ..core.questions import Alternative, Question
from ..core.state import NOWHERE
from ..core.things import Card, Place, Player, Zone
from ..core.windows import Offer
from .appearances import spelt
from .records import CardView, Decision, EffectView, Option, PlayerView, ZoneView
from .session import distinct
from .sight import Sight, Viewer, seat


class Showing:
    def __init__(self, sight: Sight, viewer: Viewer) -> None:
        self.sight = sight
        self.state = sight.state
        self.viewer = viewer

    def card(self, card: Card | None) -> CardView | None:
        return self._face(card) if card and self._sees(card) else None

    def _face(self, card: Card) -> CardView:
        view, printed = self.state.view(card), card.printed
        states = self.state.spec.states.items() if card.zone.in_play else ()
        return CardView(
            key=self.sight.key(card),
            id=printed.id,
            name=printed.name,
            type=printed.type,
            types=sorted(view.types),
            text=printed.fields.get("text", ""),
            owner=seat(card.owner),
            controller=seat(card.controller),
            zone=card.zone.key,
            host=self.sight.key(card.host) if card.host else None,
            numbers=dict(view.numbers),
            tags={field: sorted(tags) for field, tags in view.tags.items()},
            keywords=[spelt(keyword) for keyword in view.keywords],
            states={n: card.status.get(n, spec.default) for n, spec in states} | self.states(card),
            coins=dict(card.coins),
            plays_as=printed.plays_as,
        )

    def states(self, thing: Card | Player | None) -> dict[str, Any]:
        states: dict[str, Any] = {}
        for shown in self.state.game.hooks("shown"):
            if found := shown(self.state, thing):
                states.update(self.sight.describe(found, self.viewer))
        return states

    def player(self, player: Player) -> PlayerView:
        zones = {name: self._zone(zone) for name, zone in player.zones.items() if name != NOWHERE}
        numbers = dict(self.state.view(player).numbers)
        return PlayerView(numbers, self.states(player), dict(player.coins), zones)

    def _zone(self, zone: Zone) -> ZoneView:
        spec = self.state.spec.zones.get(zone.name)
        listed = spec is not None and spec.listed and self.viewer is zone.owner
        contents = sorted(card.printed.id for card in zone.cards) if listed else None
        cards = [self._face(card) for card in zone.cards if self._sees(card)]
        return ZoneView(len(zone.cards), cards, contents)

    def effect(self, pending: Pending) -> EffectView:
        card, ctx = self.card(pending.card), pending.ctx
        text = pending.ability.printed if pending.ability and (card or not pending.card) else ""
        declared = {
            step.name: self.sight.describe(getattr(ctx.the, step.name), self.viewer)
            for step in pending.declared
        }
        return EffectView(
            self.sight.disguise(pending.key), seat(pending.side), card, text, declared
        )

    def keyed(self, question: Question) -> dict[str, Any]:
        """What each option stands for, by its key, in the order in which they are shown."""
        items = list(question.options)
        if question.shows:  # A search tells what is in a pile, but not in which order.
            items.sort(key=lambda c: (c.printed.id, self.sight.key(c)) if type(c) is Card else ())
        else:  # Nor does a choice tell in which order hidden cards arrived.
            at = [n for n, c in enumerate(items) if type(c) is Card and not self._sees(c)]
            hidden = sorted((items[n] for n in at), key=lambda c: (c.zone.key, self.sight.place(c)))
            for n, card in zip(at, hidden, strict=True):
                items[n] = card
        keys = distinct([self._key(item, question.shows) for item in items])
        return dict(zip(keys, items, strict=True))

    def decision(self, question: Question, number: int, keyed: dict[str, Any]) -> Decision:
        options = [self._option(key, item, question.shows) for key, item in keyed.items()]
        least, most, source = question.least, question.most, self.card(question.source)
        text = question.text if source or not question.source else ""
        player = seat(question.player)
        return Decision(number, player, question.topic, options, least, most, source, text)

    def _sees(self, card: Card) -> bool:
        return self.sight.sees(self.viewer, card)

    def _key(self, item: Any, shows: bool) -> str:
        if isinstance(item, Card):
            is_seen = shows or self._sees(item)
            return self.sight.key(item) if is_seen else f"{item.zone.key}[{self.sight.place(item)}]"
        if isinstance(item, bool):
            return "yes" if item else "no"
        return self.sight.disguise(key) if (key := getattr(item, "key", None)) else str(item)

    def _option(self, key: str, item: Any, shows: bool) -> Option:
        """`key` may have a number that tells it from another's."""
        if isinstance(item, Card) and (shows or self._sees(item)):
            return Option(key, "card", item.printed.name, self._face(item))
        if isinstance(item, Offer):
            # A player who may use a card knows what it is, even from a pile.
            card, text = self._face(item.card) if item.card else None, getattr(item, "text", None)
            return Option(key, "action", item.verb, card, text.ability.printed if text else "")
        label = self._key(item, shows)
        if isinstance(item, Card):
            return Option(key, "hidden card", label)
        if isinstance(item, Pending):
            effect = self.effect(item)
            return Option(key, "effect", label, effect.card, effect.text)
        if isinstance(item, Player | Place):
            return Option(key, "player" if isinstance(item, Player) else "place", label)
        return Option(key, "value", item.words[0] if _is_worded(item) else label)


def _is_worded(item: Any) -> bool:
    return isinstance(item, Alternative) and bool(item.words)
