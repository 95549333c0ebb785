"""Tokens: a name, a description in braces, and a count, make new cards."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from cardlang.diagnostics.diagnostic import Fault
from cardlang.diagnostics.messages import tr

from .. import nodes
from ..forms.terms import again, form, restrict
from .rewriting import is_call, make, plain, rewrite

ABOUT = ("Token", "Description")
_FOR_GOOD = nodes.Apply("Duration", (("turns", nodes.Literal(None, sort="int")),), sort="Duration")


@form
def with_description(token: nodes.Term, description: nodes.Term) -> nodes.Term:
    return restrict(token, make("is_described", token, card=nodes.It(), description=description))


def _test(term: object, concept: str) -> nodes.Holds | None:
    tests = (*term.kind, *term.where) if isinstance(term, nodes.Select) else ()
    return next((t for t in tests if isinstance(t, nodes.Holds) and t.concept == concept), None)


def _name_of(term: nodes.Term | None) -> nodes.Term | None:
    named = _test(plain(term), "is_token_named")
    return named.get("name") if named else None


class _Tokens:
    def __init__(self) -> None:
        self.descriptions: dict[nodes.Term, nodes.Term] = {}
        self.made: dict[nodes.Term, int] = {}
        """Where the text makes the tokens of each name."""

    def gather(self, item: Any) -> Any:
        """「…コインは、以後{…}として扱われる」 only says what that coin is."""
        if not isinstance(item, tuple):
            return item
        kept: list[nodes.Effect] = []
        for effect in item:
            if is_call(effect, "treat_as") and (name := _name_of(effect.get("card"))):
                self.descriptions[name] = effect.get("description")
            elif isinstance(effect, nodes.Lasting) and self._is_definition(effect):
                kept += effect.body
            else:
                kept.append(effect)
        return tuple(kept)

    def _is_definition(self, lasting: nodes.Lasting) -> bool:
        start, end = lasting.span
        return any(start <= each.span.start < end for each in self.descriptions.values())

    def create(self, item: Any) -> Any:
        if not isinstance(item, tuple):
            return item
        effects: list[nodes.Effect] = []
        for effect in item:
            role, term = (
                effect.args[0] if isinstance(effect, nodes.Do) and effect.args else ("", None)
            )
            name, described = _name_of(term), _test(term, "is_described")
            description = described.get("description") if described else None
            if name and isinstance(term, nodes.Select) and term.quantity and name not in self.made:
                if description := description or self.descriptions.get(name):
                    count = term.quantity.least
                    if (
                        not count
                        or count != term.quantity.most
                        or len(term.where) > bool(described)
                    ):
                        raise Fault("no-count", term.span, tr("new tokens need an exact count"))
                    self.made[name] = term.span.end
                    effects.append(
                        make("create_tokens", term, name=name, description=description, count=count)
                    )
                    effect = replace(effect, args=((role, _created(term)), *effect.args[1:]))
            effects.append(effect)
        return tuple(effects)

    def refer(self, item: Any) -> Any:
        """After they are made, the bare name means those tokens, for as long as they exist."""
        if isinstance(item, nodes.Same) and isinstance(item.term, nodes.Ref) and item.term.via:
            return item.term
        if isinstance(item, nodes.Change | nodes.Forbid) and self._is_on_tokens(item):
            return nodes.Lasting(_FOR_GOOD, body=(item,), span=item.span)
        if isinstance(item, nodes.Lasting) and item.body:
            inner = item.body[0]
            if isinstance(inner, nodes.Lasting) and inner.duration is _FOR_GOOD:
                return replace(item, body=(*inner.body, *item.body[1:]))
        if is_call(item, "remove_coin") and getattr(item.args[0][1], "via", "") == "create_tokens":
            return make("remove", item, card=item.args[0][1])
        if is_call(item, "Coins") and self._makes(item.get("name")):
            raise Fault("unsupported", item.span, tr("this coin is a card, made earlier"))
        if not isinstance(item, nodes.Select):
            return item
        if (coin := _test(item, "is_coin_named")) and self._makes(coin.get("name")):
            if item.where or item.quantity:
                raise Fault("unsupported", item.span, tr("this coin is a card, made earlier"))
            return _created(item)
        if _test(item, "is_described") and item.span.end not in self.made.values():
            raise Fault("unsupported", item.span, tr("nothing puts these tokens anywhere"))
        name = _name_of(item)
        bare = not (item.where or item.quantity) or item.span.end in self.made.values()
        if name in self.made and item.span.end >= self.made[name] and bare:
            return _created(item)
        return item

    def _makes(self, coin: nodes.Term | None) -> bool:
        """Whether a coin's name, which lacks its ending, is that of tokens made here."""
        names = (each.value for each in self.made if isinstance(each, nodes.Literal))
        return isinstance(coin, nodes.Literal) and any(n.startswith(coin.value) for n in names)

    @staticmethod
    def _is_on_tokens(effect: nodes.Change | nodes.Forbid) -> bool:
        args = effect.event.args if isinstance(effect, nodes.Forbid) else effect.args
        return any(getattr(term, "via", None) == "create_tokens" for _, term in args)


def _created(at: nodes.Term) -> nodes.Term:
    return nodes.Ref(via="create_tokens", sort="Card", span=at.span)


def _as_described(ability: nodes.Ability) -> nodes.Ability:
    """After 「このカードは{UNIT…}としても扱われる」, 「このユニット」 is that card."""
    calls = (each for each in ability.walk() if isinstance(each, nodes.Change))
    treated = next((each for each in calls if each.concept == "treat_as"), None)
    card = plain(treated.get("card")) if treated else None
    if not treated or not card or not is_call(card, "this"):
        return ability
    kinds = {each for each in treated.walk() if getattr(each, "sort", "") == "CardType"}

    def change(item: Any) -> Any:
        like = item.like if isinstance(item, nodes.Ref) else None
        typed = _test(like, "is_type") if like and item.span.start > treated.span.start else None
        others = any(
            isinstance(each, nodes.Select) and each.span.end <= item.span.start
            for each in (ability.walk() if typed else ())
        )
        if typed and typed.get("kind") in kinds and not others:
            return replace(again(card), span=item.span)
        return item

    return rewrite(ability, change)


def reshape(ability: nodes.Ability) -> nodes.Ability:
    tokens = _Tokens()
    for step in (tokens.gather, tokens.create, tokens.refer):
        ability = rewrite(ability, step)
    for name, description in tokens.descriptions.items():
        if name not in tokens.made:
            raise Fault("unsupported", description.span, tr("nothing puts these tokens anywhere"))
    return _as_described(ability)
