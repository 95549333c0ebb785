"""Links a noun to what stands before it: arguments, modifiers, list items and counts."""

from __future__ import annotations

from collections.abc import Iterator

from cardlang.diagnostics.diagnostic import Span
from cardlang.structs import replace

from .. import nodes
from ..forms.amounts import pooled
from ..forms.terms import ONE, cards_of, is_definite, is_every, one_of, quantify, restrict
from ..idioms.rewriting import make
from ..lexicon import Lexicon
from ..lexicon_rows import Filling, Misfit, Row, Slot
from ..nodes import Condition, Term
from ..signatures import is_a, is_thing, signatures
from ..words import Chunk, Count, Form
from .case_frames import build, coerce, lacks, relative_conditions
from .effort import spend
from .lists import join_list
from .partial import SKIP, UNLIKELY, Modifier, Partial, Phrase
from .subjects import severally

Readings = Iterator[tuple[Partial, Phrase]]
_TEXTS = ("Keyword", "Quotation")


class Noun:
    """One noun of a sentence. What it means by itself is the same in every reading."""

    def __init__(self, chunk: Chunk) -> None:
        self.chunk = chunk
        self._alone: dict[Row, object] = {}

    def read(self, lexicon: Lexicon, partial: Partial) -> Readings:
        chunk = self.chunk
        for term in chunk.word.terms:
            yield from attach(lexicon, partial, Phrase(term, chunk.span))
            if isinstance(term, nodes.KeywordUse) and not term.args:  # 「步兵」 for such cards.
                yield from attach(lexicon, partial.dearer(2 * UNLIKELY), _its_cards(term))
        ways = {row: _arguments(partial, row, chunk.span) for row, _ in chunk.word.readings}
        # To pass over a phrase costs as much if it is another sense of the word that takes it.
        is_wanted = any(len(each) > 1 for each in ways.values())
        for row, own in ways.items():
            for rest, args, span in own:
                if lacks(row, args, False):
                    continue
                rest = rest.dearer(SKIP * (is_wanted and len(own) == 1))
                if args or (made := self._alone.get(row)) is None:
                    made = build(row, Filling(args, span, chunk.word.groups))
                    if not args:
                        self._alone[row] = made
                if isinstance(made, Term):
                    if isinstance(made, nodes.Picked) and made.sort != _likely_sort(made, rest):
                        rest = rest.dearer(UNLIKELY)
                    if rest.stack:
                        yield from attach(lexicon, rest, Phrase(made, span))
                    else:
                        yield rest, Phrase(made, span)


def _its_cards(keyword: nodes.KeywordUse) -> Phrase:
    held = make("has", keyword, thing=nodes.It(), quality=keyword)
    cards = nodes.Select(make("in_play", keyword), (held,), sort="Card", span=keyword.span)
    return Phrase(cards, keyword.span)


def _likely_sort(pick: nodes.Picked, partial: Partial) -> str:
    """対象 is a card, unless the earlier sentences picked something else."""
    sorts = partial.picks
    if isinstance(pick.number, nodes.Literal):
        sorts = sorts[pick.number.value - 1 : pick.number.value]
    return sorts[0] if len(set(sorts)) == 1 else "Card"


def _arguments(
    partial: Partial, row: Row, span: Span
) -> list[tuple[Partial, dict[Slot, Term], Span]]:
    """A noun's own arguments stand right before it: 「このカードの部隊」."""
    args: dict[Slot, Term] = {}
    ways = []
    while partial.stack and isinstance(top := partial.stack[-1], Phrase):
        if top.particle not in row.particles or top.joiner or (top.comma and not top.particle):
            break
        for slot in row.slots:
            if slot not in args and top.particle in slot.particles:
                if term := coerce(top.term, slot):
                    break
        else:
            break
        ways.append((partial.dearer(SKIP), args, span))
        args, span = args | {slot: term}, span.to(top.span)
        partial = partial.popped(UNLIKELY * top.reached)
    ways.append((partial, args, span))
    return ways


def attach(lexicon: Lexicon, partial: Partial, head: Phrase) -> Readings:
    """Every way for a noun to take the modifiers before it, nearest first."""
    spend()
    fitted = False
    if partial.stack:
        top = partial.stack[-1]
        item = isinstance(top, Phrase) and bool(top.joiner or not top.particle)
        for term, cost, located in _combine(lexicon, top, head):
            fitted = fitted or not cost
            span = head.span.to(top.span)
            reached = head.reached or (top.comma and not item) or _ends_a_stretch(top)
            grew = len(getattr(term, "where", ())) > len(getattr(head.term, "where", ()))
            taken = Phrase(
                replace(term, span=span),
                span,
                reached=reached,
                located=head.located or located,
                described=isinstance(top, Modifier) and grew and not located,
            )
            if getattr(top, "particle", None) in lexicon.tables["grammar"].get("closes_a_noun", ()):
                yield partial.popped(cost), taken  # What stands before is about its count.
            else:
                yield from attach(lexicon, partial.popped(cost), taken)
        fitted = fitted and (item or not top.comma)
    yield partial.dearer(SKIP * fitted), head


def _ends_a_stretch(item: Phrase | Modifier) -> bool:
    """After 「Aまたは、」 or 「相手と、」, the next item is all of the phrase that follows."""
    if not isinstance(item, Phrase) or not item.comma:
        return False
    return (
        item.far or item.term.sort == "Player" or (item.joiner == "or" and item.term.sort in _TEXTS)
    )


def _combine(
    lexicon: Lexicon, top: Phrase | Modifier, head: Phrase
) -> Iterator[tuple[Term, int, bool]]:
    """Each term that the two make, its cost, and whether it says where its head is."""
    term, span = head.term, head.span.to(top.span)
    if isinstance(top, Modifier):
        definite = _definite(term)
        if top.row.slots and "head" in top.row.slots[0].particles:
            yield from (
                (made, definite, False) for made in apply_join(top.row, {}, term, span, top.groups)
            )
        else:
            for meant in relative_conditions(top, term):
                scoped = isinstance(meant, nodes.Holds) and signatures()[meant.concept].trait(
                    "scope"
                )
                if top.is_alternative:
                    either = None if scoped else _or_the_last(meant, head)
                    yield from [(either, 0, False)] if either else []
                    continue
                cost = definite + 2 * UNLIKELY * isinstance(meant, nodes.Befalls)
                yield (
                    meant if isinstance(meant, Term) else restrict(term, meant),
                    cost,
                    bool(scoped),
                )
        return
    joiner = top.joiner or lexicon.tables["grammar"]["list_particles"].get(top.particle)
    adjacent = not (top.comma or top.particle or top.joiner)
    if (joiner or not top.particle) and not (top.joiner and top.particle):
        if listed := join_list(joiner or "list", top.term, term, adjacent):
            is_odd = listed.sort == "Thing" and not _ends_a_stretch(top)
            yield listed, UNLIKELY * (top.reached or is_odd), top.located
    if top.joiner or (top.comma and not top.particle):
        return
    for row, slot in lexicon.joining(top.particle, term.sort):
        if given := coerce(top.term, slot):
            if isinstance(given, nodes.Listing) and not (top.particle or is_thing(given.sort)):
                given = replace(given, joiner="or")  # 「A」和「B」单位 are those of either kind.
            for made in apply_join(row, {slot: given}, term, span):
                yield made, UNLIKELY * top.reached + _definite(term), False


def _or_the_last(meant: Condition | Term, head: Phrase) -> Term | None:
    """「Aである、またはBを持つユニット」: the clause that the noun has just taken, or this one."""
    term = head.term
    if not (head.described and isinstance(meant, Condition) and isinstance(term, nodes.Select)):
        return None
    *others, last = term.where
    either = nodes.AnyOf((meant, last), span=meant.span.to(last.span))
    return replace(term, where=(*others, either))


def _definite(term: Term) -> int:
    """The cost of modifying a noun that already says which things it is."""
    return UNLIKELY * any(map(is_definite, getattr(term, "items", (term,))))


def apply_join(
    row: Row, args: dict[Slot, Term], head: Term, span: Span, groups: tuple[str | None, ...] = ()
) -> Iterator[Term]:
    """A join either narrows its head, if it is a predicate, or makes something new of it."""
    slot = next(s for s in row.slots if "head" in s.particles)
    if slot.takes(head.sort):
        subject = nodes.It(span=head.span) if row.kind == "predicate" else head
        made = build(row, Filling(args | {slot: subject}, span, groups))
        if isinstance(made, Condition):
            yield restrict(head, made)
        elif isinstance(made, Term):
            yield made


def read_count(lexicon: Lexicon, partial: Partial, chunk: Chunk) -> Readings:
    """A count follows its noun, or floats after the particle, or is a number by itself."""
    count: Count = chunk.word.meaning
    if count.apiece and (is_every(partial.agent) or _holds_several(partial.top)):
        partial, count = severally(partial), replace(count, apiece=False)  # One for each of them.
    top, quantity, grammar = partial.top, count.quantity, lexicon.tables["grammar"]
    if isinstance(top, Phrase) and isinstance(top.term, nodes.Ref) and not top.particle:
        if chunk.particle in grammar.get("per", ()) and top.term.sort in count.sorts:
            # 「廃棄したカード1枚につき」 picks none of them: it is the unit of counting.
            unit = nodes.Select(top.term, quantity=quantity, sort=top.term.sort, span=top.span)
            yield partial.popped(), replace(top, term=unit)
    if isinstance(top, Phrase) and not (top.joiner or (top.comma and not count.in_all)):
        # Print sometimes repeats the particle: 「コインを1個を乗せる」.
        floating = top.particle in grammar["floating_counts"] and chunk.particle in (
            "",
            top.particle,
        )
        is_part = top.particle == grammar["genitive"] and top.term.sort == "Handful"
        if floating or not top.particle or is_part or top.particle in grammar["partitives"]:
            for term in counted_terms(top.term, count):
                span, particle = top.span.to(chunk.span), top.particle if floating else ""
                counted = replace(top, term=replace(term, span=span), span=span, particle=particle)
                if floating or (term.sort == top.term.sort and not _lists(partial.popped())):
                    yield partial.popped(), counted
                else:
                    yield from attach(lexicon, partial.popped(), counted)
                if quantity.most and not (quantity.least or particle or chunk.particle):
                    # 「カード5枚まで廃棄する」 leaves out its を.
                    yield partial.popped(UNLIKELY), replace(counted, particle=grammar["object"])
    if chunk.particle == grammar.get("count_before_noun") and not _is_countable(top):
        before = Modifier(_Counting(count), Form(), {}, chunk.span)  # 「2枚のカード」
        yield partial.pushed(before, SKIP), TAKEN
    ends = tuple((k, v) for k, v in (("least", quantity.least), ("most", quantity.most)) if v)
    if ends and not count.apiece:
        bound = nodes.Apply("Bound", ends, sort="Bound", span=chunk.span)
        alone = ends[0][1] if quantity.least == quantity.most else bound
        yield from attach(lexicon, partial.dearer(SKIP), Phrase(alone, chunk.span))


TAKEN = Phrase(Term(), Span(0, 0))
"""In place of a phrase, for a word that has gone on the stack by itself."""


class _Counting(Row):
    """A count before its noun, as a determiner."""

    def __init__(self, count: Count) -> None:
        self.source, self.concepts, self.kind, self._count = "count", [], "value", count
        self.slots = [Slot(frozenset(["head"]), ("Any",), False)]

    def build(self, filling: Filling) -> Term:
        (head,) = filling.args.values()
        if any(is_a(head.sort, each) for each in self._count.sorts) or head.sort == "Place":
            for term in counted_terms(head, self._count):
                return term
        raise Misfit


def _holds_several(top: Phrase | Modifier | None) -> bool:
    inside = top.term.walk()[1:] if isinstance(top, Phrase) and top.term.sort == "Card" else ()
    return [is_every(each) for each in inside if isinstance(each, Term)].count(True) == 1


def _is_countable(top: Phrase | Modifier | None) -> bool:
    return isinstance(top, Phrase) and not (top.particle or top.joiner or top.comma)


def _lists(partial: Partial) -> bool:
    """Whether a counted item of a list is waiting."""
    top = partial.top
    return isinstance(top, Phrase) and bool(getattr(top.term, "quantity", None))


def _apiece(term: Term, quantity: nodes.Quantity) -> Iterator[Term]:
    """「ユニットとキャラ1枚ずつ」 is one of each."""
    kinds = term.kind[0] if isinstance(term, nodes.Select) and term.kind else None
    if isinstance(term, nodes.Select) and isinstance(kinds, nodes.EachOf) and not term.quantity:
        items = tuple(replace(term, kind=(each,), quantity=quantity) for each in kinds.conditions)
        yield nodes.Listing("and", items, sort=term.sort)


def _is_one_of_several_kinds(term: Term, quantity: nodes.Quantity) -> bool:
    """「ユニットとキャラ1枚」 could be one card or two."""
    kinds = term.kind[0] if isinstance(term, nodes.Select) and term.kind else None
    is_one = quantity.least == quantity.most == nodes.Literal(1, sort="int")
    return is_one and isinstance(kinds, nodes.EachOf)


def counted_terms(term: Term, count: Count) -> Iterator[Term]:
    quantity = count.quantity
    if (
        count.apiece and term.sort != "Coins" and not is_a(term.sort, "Making")
    ):  # Each holder gets that many coins anyway.
        yield from _apiece(term, quantity)
        return
    if count.in_all and any(isinstance(each, nodes.Listing) for each in term.walk()):
        yield from filter(None, [pooled(term, quantity)])
        return
    if isinstance(term, nodes.Listing) and term.sort == "Keyword" and "HeldText" in count.sorts:
        yield from filter(None, [one_of(term)] if quantity == nodes.Quantity(ONE, ONE) else [])
    if _is_one_of_several_kinds(term, quantity) and not count.in_all:
        return
    last = term.items[-1] if isinstance(term, nodes.Listing) else term
    if "Card" in count.sorts and (is_a(term.sort, "Place") or term.sort == "Handful"):
        yield replace(cards_of(term), quantity=quantity)
    elif any(is_a(last.sort, sort) for sort in count.sorts):
        if is_thing(term.sort):
            yield from filter(None, [quantify(term, quantity)])
        elif isinstance(term, nodes.Apply) and "count" in signatures()[term.concept].roles:
            exact = quantity.least if quantity.least == quantity.most else None
            if exact and term.get("count") is None:
                yield replace(term, args=(*term.args, ("count", exact)))
