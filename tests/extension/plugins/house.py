"""Abilities that read through a helper, a closure and a partial; a concept of each kind."""

from functools import partial

from cardlang.extension import (
    THIS_TURN,
    Card,
    Context,
    Layer,
    Plugin,
    Target,
    about_this,
    call,
    choose,
    deal_damage,
    discard,
    draw,
    edit,
    forbid,
    gain_keyword,
    gain_stats,
    in_play,
    may,
    reached,
    zone,
)

plugin = Plugin("house", games=["gundam-war"])


def cards_in_hand(ctx):
    return len(zone(ctx, ctx.you, "hand").cards)


@plugin.continuous(card="HELPER")
def grows_with_the_hand(ctx):
    gain_stats(ctx, ctx.this, cards_in_hand(ctx), 0, 0)


def while_at(moment):
    def apply(ctx):
        if ctx.state.moment.startswith(moment):
            gain_keyword(ctx, ctx.this, "速攻")

    return apply


plugin.continuous(card="CLOSURE")(while_at("攻撃ステップ"))


def per_state(name, ctx):
    gain_stats(ctx, ctx.this, 0, sum(bool(ctx.status(c, name)) for c in in_play(ctx)), 0)


plugin.continuous(card="PARTIAL")(partial(per_state, "rolled"))


@plugin.continuous(card="WARD")
def no_damage_with_an_empty_hand(ctx):
    if not cards_in_hand(ctx):
        forbid(ctx, "deal_damage", about_this)


def zap(ctx):
    yield from deal_damage(ctx, ctx.the.unit, 1)


enemy = Target("unit", lambda ctx: in_play(ctx, "UNIT", ctx.opponent))
zapping = partial(plugin.activated, frame="(常時):《(2)》", targets=[enemy])
zapping(card="ZAP")(zap)
zapping(card="GUARDED", replaces="【(常時):《(2)》ホゲる。】")(zap)
plugin.activated(card="BOLT", frame="(常時):", targets=[enemy])(zap)


@plugin.activated(
    card="TIMELY",
    frame="(常時):",
    condition=lambda ctx: ctx.state.moment.startswith("防御ステップ"),
)
def by_hand(ctx):
    ctx.source.coins["印"] = ctx.source.coins.get("印", 0) + 1
    gain_stats(ctx, ctx.this, 1, 1, 1, lasts=THIS_TURN)


@plugin.triggered("reach", reached("start", "戦闘フェイズ"), keyword="思案(X)")
def ponder(ctx, events):
    if (yield from may(ctx)):
        yield from draw(ctx, ctx.the.X)
        yield from discard(ctx, (yield from choose(ctx, zone(ctx, ctx.you, "hand").cards)))


@plugin.replacement("destroy", about_this, card="STUBBORN")
def discard_instead(ctx, event):
    hand = zone(ctx, ctx.you, "hand").cards
    if not hand:
        return False
    yield from discard(ctx, (yield from choose(ctx, hand)))
    yield from call(ctx, "clear_damage", ctx.this)


@plugin.action(can=lambda ctx, card: card.zone.in_play)
def brand(ctx: Context, card: Card) -> None:
    card.coins["印"] = card.coins.get("印", 0) + 1


@plugin.predicate()
def is_branded(ctx: Context, card: Card) -> bool:
    return "印" in card.coins


@plugin.noun()
def name_length(ctx: Context, card: Card) -> int:
    return len(card.printed.name)


@plugin.change(Layer.SET)
def swap_stats(ctx: Context, card: Card) -> None:
    numbers = edit(ctx, card).numbers
    numbers["格闘力"], numbers["射撃力"] = numbers["射撃力"], numbers["格闘力"]


plugin.words(
    "ja",
    verbs={"烙印する": "brand(を)", "裏返る": "swap_stats(が)", "くすぶる": "is_branded(が)"},
    nouns={"文字数": "name_length(の)"},
    readings={"brand": "{card}を烙印する"},
)
