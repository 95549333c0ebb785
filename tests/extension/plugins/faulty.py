"""One mistake a card."""

from functools import partial

from cardlang.extension import Plugin, draw, forbid, gain_stats, in_play

plugin = Plugin("faulty")
usable = partial(plugin.activated, frame="(常時):")

plugin.activated(card="UNREAD", frame="(ホゲ):")(draw)
plugin.activated(card="WORDY", frame="(常時):カード1枚を引く。")(draw)
plugin.continuous(card="ABSENT", replaces="フガ")(in_play)
plugin.continuous(card="MIXED")(in_play)


def helper(*_):
    return {}["missing"]


plugin.continuous(card="HELPER")(helper)
plugin.continuous(card="BAN")(lambda ctx: forbid(ctx, "draw", helper))
plugin.continuous(card="RESTLESS")(draw)
usable(card="TIMELESS")(lambda ctx: gain_stats(ctx, ctx.this, 1, 1, 1))
usable(card="MISSPELT")(lambda ctx: in_play(ctx, "UNTI"))


@usable(card="LATE")
def late(ctx):
    yield from draw(ctx)
    helper()


@usable(card="UNRUN")
def unrun(ctx):
    draw(ctx)


@usable(card="YIELD")
def plain_yield(ctx):
    yield draw(ctx)
