"""Which card a verb is about, where the text leaves it unsaid."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from cardlang.diagnostics.diagnostic import Fault, Span
from cardlang.diagnostics.messages import tr
from cardlang.syntax import nodes
from cardlang.syntax.cases import Cases
from cardlang.syntax.forms.terms import ONE, again
from cardlang.syntax.idioms.house_style import Omitted
from cardlang.syntax.idioms.rewriting import literal, make, rewrite

from ..context import Context
from ..phrases import (
    has_trait,
    is_counted,
    unmarked,
    unquoted,
)


class Implications:
    """Goes through an ability's steps in the order of its text."""

    def __init__(self, line: nodes.Ability, context: Context) -> None:
        self.line, self.context = line, context
        self.last: nodes.Call | None = None
        """The latest step that was about a card."""
        self.target: nodes.Term | None = None
        """What was last picked to be acted on."""
        self.waits = False
        """The step follows an event, when no player is there to aim it."""

    def resolved(self) -> nodes.Ability:
        if Omitted not in map(type, unquoted(self.line)):
            return self.line
        return replace(self.line, effects=self._all(self.line.effects, False))

    def _all(self, effects: nodes.Effects, is_instead: bool) -> nodes.Effects:
        return tuple(made for each in effects for made in self._one(each, is_instead))

    def _one(self, effect: nodes.Effect, is_instead: bool) -> nodes.Effects:
        if isinstance(effect, Cases):
            return self._cases(effect)
        if isinstance(effect, nodes.OneOf):
            return (self._alternatives(effect),)
        if isinstance(effect, nodes.IfDone):
            parts = {
                n: self._all(getattr(effect, n), False) for n in ("first", "then", "otherwise")
            }
            return (replace(effect, **parts),)  # type: ignore[arg-type]
        if isinstance(effect, nodes.Scope):
            body, head = effect.body, replace(effect, body=())
            head = rewrite(head, lambda e: self._meant(e, False) if type(e) is Omitted else e)
            outer, self.waits = self.waits, self.waits or isinstance(effect, nodes.When)
            body, self.waits = self._all(body, is_instead), outer
            return (replace(head, body=body),)
        effect = rewrite(effect, lambda e: self._meant(e, is_instead) if type(e) is Omitted else e)
        if isinstance(effect, nodes.Do | nodes.Change) and effect.args:
            subject = unmarked(effect.args[0][1])
            if subject.sort == "Card" or has_trait(effect, "yields"):
                self.last = effect
            if is_counted(subject) and subject.sort == "Card":
                self.target = subject
        return (effect,)

    def _alternatives(self, choice: nodes.OneOf) -> nodes.OneOf:
        """They cannot share a subject that is not said and must be looked for."""
        options = tuple(map(self._option, choice.options))
        spans = [
            {e.span for e in unquoted(step) if isinstance(e, nodes.Select)}
            - {e.span for e in unquoted(choice) if isinstance(e, nodes.Select)}
            for option in options
            for step in option[:1]
        ]
        if spans[1:] and set.intersection(*spans):
            raise self._in_doubt(choice)
        return replace(choice, options=options)

    def _option(self, option: nodes.Effects) -> nodes.Effects:
        self.target = None
        return self._all(option, False)

    def _cases(self, cases: Cases) -> nodes.Effects:
        """A target that both courses share is picked before either."""
        before = self.target
        usual = self._all(cases.otherwise, False)
        shared = self.target if self.target is not before else None
        asked = rewrite(
            cases.condition, lambda e: self._meant(e, True) if type(e) is Omitted else e
        )
        made = replace(cases, condition=asked, then=self._all(cases.then, True), otherwise=usual)
        if shared is None or again(shared) not in unquoted(made.then):
            return (made,)
        usual = rewrite(usual, lambda e: again(e) if e == shared and e.span == shared.span else e)
        return make("designate", shared, thing=shared), replace(made, otherwise=usual)

    def _meant(self, unsaid: Omitted, is_instead: bool) -> nodes.Term:
        last, how = self.last, unsaid.how
        if how == "target" and not (self.waits or self.target or is_instead and last):
            after = nodes.Node(
                span=Span(unsaid.span.end + 1, unsaid.span.end + 1)
            )  # All that is said.
            return self.cards(after, self._fighters(unsaid), quantity=nodes.Quantity(ONE, ONE))
        if how == "near" and self.target:
            return again(self.target)
        if how == "alone" and last and not self._is_sentence_apart(last, unsaid):
            raise self._in_doubt(unsaid)
        if how == "alone":
            return make("this", unsaid)  # type: ignore[no-any-return]
        if how in ("own", "near") or (how == "on" and not isinstance(last, nodes.Change)):
            return self._own(unsaid)
        if last is None or (how == "target" and not is_instead):
            raise self._in_doubt(unsaid)
        if has_trait(last, "yields"):
            return nodes.Ref(via=last.concept, sort="Card", span=unsaid.span)
        return again(last.args[0][1])

    def _is_sentence_apart(self, one: nodes.Node, other: nodes.Node) -> bool:
        between = Span(one.span.end, max(one.span.end, other.span.start))
        return "。" in self.context.text(nodes.Node(span=between))

    def _in_doubt(self, at: nodes.Node) -> Fault:
        message = tr("say which card {verb} is about", verb=self.context.text(at))
        return Fault("ambiguous", at.span, message)

    def _fighters(self, at: nodes.Node) -> list[str]:
        kinds: list[str] = self.context.spec.mechanics.get("combat", {}).get("fighters", [])
        if not kinds:
            raise self._in_doubt(at)
        return kinds

    def _own(self, at: nodes.Node) -> nodes.Term:
        """A card that has no stats speaks for its leader."""
        spec, own = self.context.spec, self.context.own_type
        if own is None or (own.stays and not set(spec.stats) <= set(own.lacks)):
            return make("this", at)  # type: ignore[no-any-return]
        return own_leader(at, self.context)

    @staticmethod
    def cards(at: nodes.Node, kinds: list[str], **more: Any) -> nodes.Term:
        tests = [make("is_type", at, card=nodes.It(), kind=literal(e, "CardType")) for e in kinds]
        kind = nodes.AnyOf(tuple(tests), span=at.span) if tests[1:] else tests[0]
        return nodes.Select(make("in_play", at), (kind,), sort="Card", span=at.span, **more)


def own_leader(at: nodes.Node, context: Context) -> nodes.Term:
    spec = context.spec
    zone = spec.mechanics.get("leaders", {}).get("zone")
    kinds = [name for name, kind in spec.types.items() if zone and kind.home == zone]
    if not kinds:
        message = tr("say which card {verb} is about", verb=context.text(at))
        raise Fault("ambiguous", at.span, message)
    side = make("belongs_to", at, thing=nodes.It(), player=make("you", at))
    return Implications.cards(at, kinds, where=(side,))
