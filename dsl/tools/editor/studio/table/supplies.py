"""A position in which a card can be played: what pays for it, and something to aim it at."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from cardlang.diagnostics.messages import tr
from cardlang.runtime import Seat
from cardlang.runtime.core.printed import Printed
from cardlang.runtime.core.spec import Spec
from cardlang.runtime.match.positions import PositionError

from .furniture import moments, setting
from .starts import SEATS, Placement, Trial
from .stock import Stock

_PLENTY = 10
_SPARE_CARDS = 4
_MOST_RESOURCES = 12
_STRENGTH, _TOUGHNESS = 2, 5


def position_for(key: str, stock: Stock) -> Trial:
    """At the first moment that lets the card be played, if any does."""
    game, card = stock.library.game, stock.library.find(stock.id_of(key))
    spec = game.spec
    areas = [name for name, zone in spec.zones.items() if zone.shared and zone.in_play]
    trials = []
    for zone in [spec.roles["home"], *areas[:1]]:
        placed = [Placement(0, "p1", spec.roles["hand"], key), *_payment(spec, card)]
        placed += (each for seat in SEATS for each in _targets(spec, card, seat, zone))
        numbered = [replace(each, number=n) for n, each in enumerate(placed)]
        trial = Trial(numbered, numbers={"p1": _numbers(spec)})
        starts = ["", *moments(game)] if zone == spec.roles["home"] else moments(game)[::-1]
        trials += [replace(trial, at=at) for at in starts]
    if found := next((each for each in trials if _offers_first_card(each, stock)), None):
        return found
    leader = setting(spec, "ranks", "leader")
    if card.type == setting(spec, "ranks", "fighter"):  # It is never played from the hand.
        others = [
            each for each in trials[0].placed[1:] if (each.player, each.zone) != ("p1", leader)
        ]
        return replace(trials[0], placed=[Placement(0, "p1", leader, key), *others])
    return trials[0]


def _offers_first_card(trial: Trial, stock: Stock) -> bool:
    opening = trial.opening(stock, 0)
    try:
        session = opening.session()
    except PositionError:
        return False
    card = session.state.cards[session.labels[next(iter(opening.placed))]]
    options = session.question.options if session.question else ()
    return any(getattr(each, "card", None) is card for each in options)


def _numbers(spec: Spec) -> dict[str, int]:
    pools = [
        *(setting(spec, "gauges", key) for key in ("pool", "pool_size")),
        *(setting(spec, "pools", key) for key in ("pool", "size")),
        *(setting(spec, "gauges", "levels") or ()),
        *(setting(spec, "tolls", "prices") or {}).values(),
    ]
    return dict.fromkeys(filter(None, pools), _PLENTY)


def _payment(spec: Spec, card: Printed) -> Iterator[Placement]:
    """Plain resource cards of the card's colours, or spare cards in the hand."""
    if symbols := spec.mechanics.get("symbol_costs"):
        spare = {"name": tr("Spare card"), symbols["attribute"]: symbols["wild"]}
        for seat in SEATS:
            yield from [Placement(0, seat, spec.roles["hand"], fields=spare)] * _SPARE_CARDS
    states: dict[str, Any] = {}
    if rules := spec.mechanics.get("thresholds"):
        costs = rules["total"], rules["specific"]
        kinds = (name for name, kind in spec.types.items() if rules["total"] in kind.lacks)
    elif rules := spec.mechanics.get("resource_cards"):
        costs, states = (rules["threshold"], rules["price"]), {rules["state"]: True}
        kinds = (name for name, kind in spec.types.items() if rules["threshold"] in kind.lacks)
    else:
        return
    fields = {"name": tr("Resource"), "type": next(kinds, next(iter(spec.types)))}
    colours = sorted(card.view.tags.get(rules["colour"], ())) or [""]
    needed = max(2 * len(colours), *(card.view.numbers.get(each) or 0 for each in costs))
    for n in range(min(needed, _MOST_RESOURCES)):
        colour = {rules["colour"]: colours[n % len(colours)]} if colours[0] else {}
        yield Placement(0, "p1", spec.roles["home"], fields=fields | colour, states=states)


def _targets(spec: Spec, card: Printed, seat: Seat, zone: str) -> Iterator[Placement]:
    """A plain card of the first type that fights, able to bear or to cast the card.

    On a grid, the two stand face to face. Where leaders have ranks, there is a leader too.
    """
    fighters = (
        name
        for name, kind in spec.types.items()
        if kind.stays and not kind.home and not set(kind.lacks) & set(spec.stats)
    )
    if (fighter := next(fighters, None)) is None:
        return
    fields = {"name": tr("Ally") if seat == "p1" else tr("Enemy"), "type": fighter}
    fields |= dict.fromkeys(spec.stats, str(_STRENGTH))
    fields |= dict.fromkeys(spec.stats[-1:], str(_TOUGHNESS))
    fields |= {name: "true" for name, field in spec.fields.items() if "true" in field.values}
    if (slots := setting(spec, "equipment", "slots")) in card.fields:
        fields[slots] = card.fields[slots]
    if ranks := spec.mechanics.get("ranks"):
        needed = card.view.numbers.get(ranks["field"]) or 0
        rank = {ranks["field"]: str(max(needed, ranks["most"] // 2))}
        yield Placement(0, seat, ranks["leader"], fields=fields | rank)
    states: dict[str, Any] = {}
    if grid := spec.mechanics.get("grid"):
        states["cell"] = [(grid["columns"] + 1) // 2, grid["rows"] // 2 + (seat == "p2")]
    yield Placement(0, seat, zone, fields=fields, states=states)
