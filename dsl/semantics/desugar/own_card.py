"""In terse text, which pronouns mean the text's own card: 「このミニオン」, 「该随从」, 「其」."""

from __future__ import annotations

from typing import Any, TypeGuard

from cardlang.diagnostics.diagnostic import Fault
from cardlang.diagnostics.messages import tr
from cardlang.structs import replace
from cardlang.syntax import nodes
from cardlang.syntax.forms.terms import again
from cardlang.syntax.idioms.house_style import ThatOrThis
from cardlang.syntax.idioms.rewriting import is_call, make, rewrite

from ..context import Context
from ..phrases import has_trait, is_sole, location, types_of, unquoted


def with_own_card(line: nodes.Ability, context: Context) -> nodes.Ability:
    """A pronoun looks back only to what a step acted on or made, or what an event was about."""
    inside = unquoted(line)
    waits = [
        e for each in inside if isinstance(each, nodes.When | nodes.Instead) for e in _events(each)
    ]
    steps = [each for each in inside if isinstance(each, nodes.Do | nodes.Change)]
    seen = [term for event in waits for _, term in event.args if _is_cards(term)]
    acted = [term for step in steps for _, term in step.args[:1] if _is_cards(term)]
    picked = [e for step in steps for e in unquoted(step) if _is_cards(e) and e.quantity]
    made = [step for step in steps if has_trait(step, "yields") and not _draws_several(step)]
    has_condition = any(isinstance(each, nodes.If) for each in inside)
    damages = (each for each in inside if is_call(each, "Damage"))
    amounts = {part.span for each in damages for part in each.walk()}

    defining = {e.span for each in inside if isinstance(each, nodes.Define) for e in each.walk()}

    def meant(ref: Any) -> Any:
        if not isinstance(ref, nodes.Ref) or ref.via or ref.sort != "Card":
            return ref
        before = [step for step in steps if step.span.end <= ref.span.start]
        if before and before[-1].concept == "discover" and not ref.near:
            return nodes.Ref(via="discover", sort="Card", span=ref.span)
        wanted, own = types_of(ref), context.fields.get("type")
        itself = make("this", ref) if not wanted or own is None or own in wanted else ref
        if type(ref) is not ThatOrThis and (ref.near or not ref.like):
            return itself if ref.near else ref
        earlier = [
            each
            for each in dict.fromkeys([*seen, *acted, *picked])
            if each.span.end <= ref.span.start
            and not _cannot_be_copied(each, ref, inside, context)
            and (not wanted or wanted & (types_of(each) or wanted))
            # A bare 「该牌」 is no card that is in play.
            if wanted or not ref.like or each in seen or location(each)
        ]
        if type(ref) is not ThatOrThis:  # It is not about what a condition has only counted.
            is_seen = has_condition and not made and len(earlier) == 1 and earlier[0] in seen
            return again(earlier[0]) if is_seen else ref
        others = [each for each in earlier if not is_sole(each, context)]
        if earlier and not (others or ref.like):  # Of two leaders, it is the one named last.
            asked = [e for e in _asked_about(inside, ref) if is_sole(e, context)]
            if asked and asked[-1].span.start >= max(each.span.end for each in earlier):
                return replace(asked[-1], span=ref.span)
        earlier = others or earlier
        is_after = any(step.span.end <= ref.span.start for step in made)
        if (is_after and ref.span not in defining) or earlier[1:]:
            return nodes.Ref(ref.like, sort="Card", span=ref.span)
        if earlier and ref.span in amounts and getattr(earlier[0].quantity, "every", False):
            if ref.like and itself is not ref:
                return itself
            raise Fault("ambiguous", ref.span, tr("this sentence has two readings"))  # Each or all.
        if earlier:
            return earlier[0].source if is_call(earlier[0].source, "this") else again(earlier[0])
        if ref.like is None and (named := _asked_about(inside, ref)):
            if named[1:] or not is_sole(named[0], context):
                message = tr("{text} could be any of several", text=context.text(ref))
                raise Fault("ambiguous", ref.span, message, tr("repeat its type and its side"))
            return replace(named[0], span=ref.span)
        return nodes.Ref(ref.like, sort="Card", span=ref.span) if itself is ref else itself

    return rewrite(line, meant)


def _asked_about(inside: list[nodes.Node], ref: nodes.Ref) -> list[nodes.Select]:
    """The cards in the conditions before it. With one there, it may not mean this card."""
    asked = (each.condition for each in inside if isinstance(each, nodes.If))
    before = tuple(each for each in asked if each.span.end <= ref.span.start)
    return list(dict.fromkeys(each for each in unquoted(before) if _is_cards(each)))


def _cannot_be_copied(
    cards: nodes.Select, ref: nodes.Ref, inside: list[nodes.Node], context: Context
) -> bool:
    """No leader is copied or transformed, and no card becomes a copy of itself."""
    copies = [e for e in inside if is_call(e, "Copies") and e.get("cards").span == ref.span]  # type: ignore[attr-defined]
    changed = (e.get("card") for e in inside if is_call(e, "transform") and e.get("into") in copies)  # type: ignore[attr-defined]
    kinds = [context.spec.types[each] for each in types_of(cards)]
    becomes = any(is_call(e, "transform") and e.get("card").span == ref.span for e in inside)  # type: ignore[attr-defined]
    is_leader = bool(kinds) and all(each.one_each for each in kinds)
    return (is_leader and bool(copies or becomes)) or (bool(copies) and cards in changed)


def _draws_several(step: nodes.Call) -> bool:
    """「该牌」 is one card, and so none of 「抽两张牌」."""
    return is_call(step, "draw") and getattr(step.get("count"), "value", 1) > 1


def _events(node: nodes.When | nodes.Instead) -> tuple[nodes.Pattern, ...]:
    return node.events if isinstance(node, nodes.When) else tuple(filter(None, [node.event]))


def _is_cards(node: nodes.Node) -> TypeGuard[nodes.Select]:
    return isinstance(node, nodes.Select) and node.sort == "Card"
