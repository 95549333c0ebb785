"""Frost for Gundam War: a frozen card stays rolled until its player pays to thaw it."""

from collections.abc import Callable, Iterator

from cardlang.extension import (
    Card,
    Context,
    Effect,
    Event,
    Mechanic,
    Offer,
    Plugin,
    State,
    Target,
    Window,
    choose,
    deal_damage,
    discard,
    in_play,
    set_state,
    zone,
)

plugin = Plugin("frost", games=["gundam-war"])


# A verb. Any selection can be frozen, and text can wait for that, forbid it or replace it.


@plugin.action(
    can=lambda ctx, card: card.zone.in_play and not ctx.status(card, "frozen"),
    in_play_only=True,
    mechanic="thaw",
)
def freeze(ctx: Context, card: Card) -> Effect:
    yield from set_state(ctx, card, "rolled")
    yield from set_state(ctx, card, "frozen")


plugin.words("ja", verbs={"凍結する": "freeze(を)"}, readings={"freeze": "{card}を凍結する"})


# An ability, for wording that no row could give.


@plugin.activated(
    card="FROST-3",
    replaces="(戦闘フェイズ):《(1)》敵軍ユニット1枚に、その名前の文字数と同じ値のダメージを与える。",
    frame="(戦闘フェイズ):《(1)》",
    targets=[Target("unit", lambda ctx: in_play(ctx, "UNIT", ctx.opponent))],
    causes=["deal_damage"],
)
def call_by_name(ctx: Context) -> Effect:
    (unit,) = ctx.the.unit
    yield from deal_damage(ctx, unit, len(unit.printed.name))


# A mechanic. A pack chooses it, and gives its settings.


@plugin.mechanic("thaw")
class Thaw(Mechanic):
    class Settings(Mechanic.Settings):
        period: str
        """When the turn's player may thaw a card."""
        discards: int = 1

    actions = {"thaw": False}

    def bans(self) -> Iterator[tuple[str, Callable[[Context, Event], bool]]]:
        yield "turn", _rerolls_a_frozen_card

    def offers(self, state: State, window: Window) -> Iterator[Offer]:
        ctx = Context(state, window.player)
        is_time = window.free and ctx.you is state.active and self.settings.period in state.periods
        if is_time and len(zone(ctx, ctx.you, "hand").cards) >= self.settings.discards:
            for card in in_play(ctx, side=ctx.you):
                if ctx.status(card, "frozen"):
                    yield Offer("thaw", self.thaw, card)

    def thaw(self, ctx: Context) -> Effect:
        count = self.settings.discards
        paid = yield from choose(ctx, zone(ctx, ctx.you, "hand").cards, count, count)
        yield from discard(ctx, paid)
        yield from set_state(ctx, ctx.this, "frozen", False)


def _rerolls_a_frozen_card(ctx: Context, event: Event) -> bool:
    rerolls = event.to.name == "rolled" and not event.to.value
    return rerolls and bool(ctx.status(event.card, "frozen"))
