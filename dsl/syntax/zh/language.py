"""What is particular to Chinese: aspect, and abilities written cost→effect."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from cardlang.diagnostics.diagnostic import Fault, Span
from cardlang.diagnostics.messages import tr

from .. import nodes
from ..idioms.repeats import with_repeats
from ..languages import Language
from ..lexicon_rows import Filling, Misfit
from ..linker.search import link_paragraph
from ..linker.sentences import Sentence
from ..nodes import Effects, Frame, Term
from ..words import Form
from . import steps
from .ambiguities import check_ability, doubt
from .cases import join_cases
from .clauses import ClauseBuilder, Written
from .implied import fill_in
from .spelling import in_one_script, respell
from .word_order import Role, Token


def inflect(section: str, word: str) -> Iterator[tuple[str, Form]]:
    yield word, Form()
    if word == "有":
        yield "没有", Form(negative=True)
    if section == "verbs":
        yield word + "了", Form(past=True)
        yield word + "过", Form(past=True)
        yield word + "一下", Form()


class Price(NamedTuple):
    """What stands before the arrow."""

    span: Span
    guards: tuple[nodes.Scope, ...]
    costs: Effects
    heading: Term | None
    """In 「『基本攻击』→射程+1」 it is no cost, but the subject of what follows."""


def _flat(children: list[Any]) -> list[Any]:
    """「…，否则…」 is written as one sentence, and read as two."""
    return [each for child in children for each in (child if type(child) is list else [child])]


class Builder(ClauseBuilder):
    def line(self, children: list[Any]) -> tuple[nodes.Line, ...]:
        return super().line([self._whole(c) if type(c) is nodes.Ability else c for c in children])

    def _whole(self, ability: nodes.Ability) -> nodes.Ability:
        ability = with_repeats(ability, self.passage.text)
        ability = fill_in(join_cases(ability, self.passage), self.passage)
        check_ability(ability, self.passage, self.marks)
        return ability

    def ability(self, children: list[Any]) -> nodes.Ability:
        return super().ability(self._options(_flat(children)))

    def _options(self, children: list[Any]) -> list[Any]:
        """After 选择一项, each sentence is an option. Only a ； or 或 says that it is."""
        sentences = [n for n, each in enumerate(children) if isinstance(each, Sentence)]
        opened = [n for n in sentences if children[n].connective == "choose"]
        if not opened:
            return children
        first, options = children[opened[0]], [n for n in sentences if n > opened[0]]
        children[opened[0]] = replace(first, connective=None)
        for n in options:
            option = children[n]
            parted = self.passage.text[: option.span.start].rstrip().endswith(";")
            if option.connective != "or" and (option.connective or not parted):
                raise doubt(option.span, tr("part the options with ；"))
            children[n] = replace(option, connective="or")
        if not options:
            raise doubt(first.span, tr("part the options with ；"))
        return children

    def price(self, children: list[Any]) -> Price:
        if not isinstance(children[0], Written):
            raise self.unexpected(children[0].value)
        clauses = [child for child in children if isinstance(child, Written)]
        boundaries = [child for child in children if isinstance(child, dict)]
        roles = list(self.roles(clauses, boundaries))
        start = max((n + 1 for n, role in enumerate(roles) if role.link), default=0)
        for boundary in boundaries[start:]:
            if "JOINER" in boundary:
                raise self.unexpected(boundary["JOINER"])
        for boundary in boundaries:
            if stray := boundary.get("CONNECTIVE") or boundary.get("COLON"):
                raise self.unexpected(stray)
        span = clauses[0].span.to(clauses[-1].span)
        guards = self._guards(clauses[:start], roles[:start], span)
        costs = [each for clause in clauses[start:] for each in self._cost(clause)]
        if len(costs) == 1 and isinstance(costs[0], Term):
            return Price(span, guards, (), costs[0])
        for index, cost in enumerate(costs):
            symbols = isinstance(cost, nodes.Do) and not any(t.sort == "Card" for _, t in cost.args)
            if not isinstance(cost, nodes.Do | nodes.OneOf) or (
                cost in costs[:index] and not symbols
            ):
                message = tr("{text} cannot be a cost", text=self.passage.quote(cost.span))
                raise Fault("unsupported", cost.span, message)
        paid = clauses[start].span.to(clauses[-1].span)
        effects = tuple(each for each in costs if isinstance(each, nodes.Effect))
        return Price(span, guards, (nodes.Bill(body=effects, span=paid),), None)

    def _guards(self, clauses: list[Written], roles: list[Role], span: Span) -> tuple[Any, ...]:
        chunks = [self.ordered(each, role) for each, role in zip(clauses, roles, strict=True)]
        chunks.append(steps.step(partial(steps.add_effect, nodes.Bill(span=span)), span))
        effects = link_paragraph(self.passage, [Sentence(chunks, None, span)])
        guards = []
        while len(effects) == 1 and isinstance(effects[0], nodes.If | nodes.When):
            guards.append(effects[0])
            effects = effects[0].body
        if effects != (nodes.Bill(),):
            raise Fault("unsupported", span, tr("conditions come before every cost"))
        return tuple(guards)

    def _cost(self, clause: Written) -> tuple[nodes.Node, ...]:
        """A word such as ①, a choice of such words, or anything that a player can do."""
        words, between = clause.tokens[::2], clause.tokens[1::2]
        either = all("JOINER" in t.kinds and t.kinds["JOINER"].meaning == "or" for t in between)
        if either and len(words) > len(between) and all("COST" in each.kinds for each in words):
            meant = [self._cost_word(each) for each in words]
            if len(meant) == 1:
                return (meant[0],)
            if all(isinstance(each, nodes.Effect) for each in meant):
                return (nodes.OneOf(tuple((each,) for each in meant), span=clause.span),)
        sentence = Sentence([self.ordered(clause, Role(last=True))], None, clause.span)
        return link_paragraph(self.passage, [sentence])

    def _cost_word(self, token: Token) -> Any:
        word = token.kinds["COST"]
        try:
            return word.readings[0][0].build(Filling({}, token.span, word.groups))
        except Misfit:
            message = tr("{text} cannot be a cost", text=self.passage.quote(token.span))
            raise Fault("unsupported", token.span, message) from None

    def priced(self, children: list[Any]) -> nodes.Ability:
        children = _flat(children)
        at = next(n for n, child in enumerate(children) if isinstance(child, Price))
        price: Price = children.pop(at)
        for index, child in enumerate(children):
            if price.heading and isinstance(child, Sentence):
                about = steps.step(partial(steps.about, price.heading), price.span)
                children[index] = replace(child, chunks=[about, *child.chunks])
        ability = self.ability(children)
        frame, effects, span = ability.frame, ability.effects, ability.span.to(price.span)
        if price.heading and not any(n == price.heading for e in effects for n in e.walk()):
            message = tr("nothing here is about {text}", text=self.passage.quote(price.span))
            raise Fault("unlinked", price.span, message)
        tests = tuple(each.condition for each in price.guards if isinstance(each, nodes.If))
        if price.costs and len(tests) == len(price.guards):
            whole = price.span.to(frame.span) if frame != Frame() else price.span
            costs, requires = frame.costs + price.costs, frame.requires + tests
            frame = replace(frame, costs=costs, requires=requires, span=whole)
            return nodes.Ability(frame, effects, span=span)
        if price.costs:  # After a trigger, the player may pay.
            may = nodes.May(body=price.costs, span=price.costs[0].span)
            effects = (nodes.IfDone((may,), effects, span=span),)
        for guard in reversed(price.guards):
            effects = (replace(guard, body=effects, span=span),)
        return nodes.Ability(frame, effects, span=span)

    def repriced(self, children: list[Any]) -> nodes.KeywordUse:
        keyword, rider = self.keyword(children[:1]), children[1].value
        written = self.passage.text[rider.span.start : rider.span.end]
        price = self.price(children[2:-1])
        riders = self.lexicon.tables["grammar"].get("riders", {})
        if keyword.name not in riders.get(written, ()) or price.guards or price.heading:
            raise self.unexpected(rider)
        frame = Frame(costs=price.costs, span=rider.span.to(price.span))
        frame = self._whole(nodes.Ability(frame, (), span=frame.span)).frame
        return replace(keyword, frame=frame, span=keyword.span.to(frame.span))


LANGUAGE = Language(inflect, Builder, in_one_script, respell)
