"""Counts that go without saying, and picks that X needs before their turn."""

from __future__ import annotations

from typing import Any

from cardlang.structs import replace
from cardlang.syntax import nodes
from cardlang.syntax.forms.terms import ONE, again
from cardlang.syntax.idioms.rewriting import make, rewrite

from ..context import Context
from ..phrases import holds_any, is_counted_one, is_ordered, is_unseen, types_of, unquoted


def with_top_card(line: nodes.Ability) -> nodes.Ability:
    """「本国の上のカードを見る」 is about the one card on top."""

    def is_bare_top(cards: nodes.Term) -> bool:
        if not isinstance(cards, nodes.Select) or cards.quantity or not is_ordered(cards):
            return False
        lists = (each for each in cards.walk() if isinstance(each, nodes.Listing))
        is_any_card = not cards.kind and len(cards.where) == 1
        return is_any_card and all(each.joiner == "or" for each in lists)

    steps = (each for each in unquoted(line) if isinstance(each, nodes.Do) and each.args)
    tops = {each.args[0][1] for each in steps if is_bare_top(each.args[0][1])}
    if not tops or holds_any(line, nodes.Times):
        return line
    return rewrite(
        line, lambda e: replace(e, quantity=nodes.Quantity(ONE, ONE)) if e in tops else e
    )


def with_pick_for_x(line: nodes.Ability, context: Context) -> nodes.Ability:
    """「X枚を…。その場合、ユニット1枚を…。Xは、そのユニットの…」 names the unit first."""
    defined = next((e for e in line.effects if isinstance(e, nodes.Define)), None)
    first = line.effects[0] if defined and line.frame.timing else None
    if not (defined and isinstance(first, nodes.IfDone) and holds_any(first.first, nodes.Variable)):
        return line
    pronouns: list[Any] = [e for e in defined.walk() if isinstance(e, nodes.Ref | nodes.Picked)]
    if len(pronouns) != 1 or pronouns[0].sort != "Card" or getattr(pronouns[0], "via", None):
        return line
    wanted = types_of(pronouns[0])

    def fitting(effects: nodes.Effects) -> list[nodes.Select]:
        phrases = (e for e in unquoted(effects) if isinstance(e, nodes.Select) and e.quantity)
        seen = (e for e in phrases if e.sort == "Card" and not is_unseen(e, context))
        return [each for each in seen if wanted <= types_of(each)]

    steps = (e for e in unquoted(first.then) if isinstance(e, nodes.Do | nodes.Change) and e.args)
    subjects, picks = [each.args[0][1] for each in steps], set(fitting(first.then))
    if fitting(first.first) or len(picks) != 1 or getattr(pronouns[0], "number", None):
        return line
    (pick,) = picks
    is_plain = pick in subjects and not holds_any(pick, nodes.Variable, nodes.Ref)
    if not (is_plain and is_counted_one(pick)) or (pick.quantity and pick.quantity.picked):
        return line
    named = {pick: again(pick), pronouns[0]: again(pick)}
    effects = rewrite(line.effects, lambda e: named.get(e, e) if isinstance(e, nodes.Term) else e)
    return replace(line, effects=(make("designate", pick, thing=pick), *effects))
