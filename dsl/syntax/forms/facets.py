"""Forms for a card's name, type, stats and keywords, where text handles them as things."""

from __future__ import annotations

from typing import Any

from cardlang.structs import replace

from .. import nodes
from ..idioms.rewriting import is_call, make, rewrite
from ..nodes import Select, Term
from .terms import again, form, type_named


def _test(term: Term, concept: str) -> nodes.Holds | None:
    tests = (*term.kind, *term.where) if isinstance(term, Select) else ()
    return next((t for t in tests if isinstance(t, nodes.Holds) and t.concept == concept), None)


@form
def facet(word: Term, which: str) -> Term | None:
    return word if isinstance(word, nodes.Literal) and word.value == which else None


@form
def facet_holder(term: Term, which: str) -> Term | None:
    """Whose 「ユニット1枚の名称」 is, if it is that facet."""
    word = term.get("facet") if isinstance(term, nodes.Apply) else None
    return (
        term.get("cards") if isinstance(term, nodes.Apply) and word and facet(word, which) else None
    )


@form
def comparable(word: Term) -> Term | None:
    return facet(word, "name") or facet(word, "type")


@form
def unwrapped(term: Term) -> Term | None:
    """What a transparent noun was made of, to give it another sort."""
    return term.args[0][1] if isinstance(term, nodes.Apply) else None


@form
def literal(term: Term) -> Term | None:
    return term if isinstance(term, nodes.Literal) else None


@form
def worked_out(term: Term) -> Term | None:
    return None if isinstance(term, nodes.Literal) else term


@form
def keyword_called(keyword: Term, name: str) -> Term | None:
    is_it = isinstance(keyword, nodes.KeywordUse) and keyword.name == name
    return keyword if is_it else None


def _is_one_keyword_of_cards(text: Term) -> bool:
    tests = (*text.kind, *text.where) if isinstance(text, Select) and not text.quantity else ()
    return len(tests) == 2 and all(_test(text, c) for c in ("is_keyword_text", "is_text_of"))


@form
def text_holder(text: Term) -> Term | None:
    """The cards of 「このカードの「A」」."""
    test = _test(text, "is_text_of")
    return test.get("card") if test and _is_one_keyword_of_cards(text) else None


@form
def text_keyword(text: Term) -> Term | None:
    """The keyword of 「このカードの「A」」."""
    text = text.term if isinstance(text, nodes.Same) else text
    test = _test(text, "is_keyword_text")
    return test.get("keyword") if test and _is_one_keyword_of_cards(text) else None


@form
def one_keyword(text: Term) -> Term | None:
    """「「A」1つ」: a card may have a keyword twice, with different values."""
    one = nodes.Literal(1, sort="int")
    is_one = isinstance(text, Select) and text.quantity == nodes.Quantity(one, one)
    return text if is_one and text_keyword(replace(text, quantity=None)) else None


@form
def effect_keyword(effect: Term) -> Term | None:
    """The keyword of 「「A」の効果」."""
    keyword = effect.get("of") if isinstance(effect, nodes.Apply) else None
    return keyword if isinstance(keyword, nodes.KeywordUse) else None


@form
def namesake_of(cards: Term, holder: Term) -> Term | None:
    """The holder, if the cards are just 「(holder)と同じ名称のユニット」."""
    test = _test(cards, "shares_name")
    if not (isinstance(cards, Select) and test and cards.where == (test,)) or cards.quantity:
        return None
    return holder if test.get("other") == holder else None


@form
def type_besides(cards: Term, *barred: str) -> Term | None:
    """The type that a bare noun names, unless it is one of these."""
    kind = type_named(cards)
    return kind if isinstance(kind, nodes.Literal) and kind.value not in barred else None


@form
def any_modifier(word: Term) -> Term | None:
    return word if isinstance(word, nodes.Apply) and not word.args else None


@form
def printed_holder(number: Term) -> Term | None:
    """Whose 「ユニット1枚の本来の格闘力」 is."""
    return number.get("card") if isinstance(number, nodes.Apply) and printed_field(number) else None


@form
def printed_field(number: Term) -> Term | None:
    read = isinstance(number, nodes.Apply) and number.concept == "printed_number"
    return number.get("field") if isinstance(number, nodes.Apply) and read else None


@form
def text_owner(text: Term) -> Term | None:
    """The cards of 「ユニット1枚のテキスト」, which is all of their text."""
    if isinstance(text, nodes.Same):
        cards = text_owner(text.term)
        return cards and again(cards)
    test = _test(text, "is_text_of")
    is_all = isinstance(text, Select) and not (text.kind or text.quantity) and text.where == (test,)
    return test.get("card") if test and is_all else None


@form
def any_value(keyword: Term) -> Term | None:
    """「A(X)」 names the keyword whatever its value. One with a value written out does not."""
    if not isinstance(keyword, nodes.KeywordUse):
        return None
    is_open = all(isinstance(term, nodes.Variable) for _, term in keyword.args)
    return replace(keyword, args=()) if is_open else None


@form
def rewritten(text: Term, effect: Term) -> nodes.Change | None:
    """A keyword gets a new effect, in which X is still the keyword's value."""
    one = bool(one_keyword(text))
    keyword = text_keyword(replace(text, quantity=None) if one else text)
    keyword = keyword and any_value(keyword)
    if not (keyword and isinstance(text, Select) and isinstance(effect, nodes.Quoted)):
        return None

    def own_value(item: Any) -> Any:
        is_x = isinstance(item, nodes.Variable) and item.name == "X"
        return nodes.Apply("own_value", sort=item.sort, span=item.span) if is_x else item

    def whatever_value(item: Any) -> Any:
        is_it = is_call(item, "is_keyword_text")
        return replace(item, args=(item.args[0], ("keyword", keyword))) if is_it else item

    if not any(isinstance(each, nodes.Define) for each in effect.walk()):
        effect = replace(effect, lines=rewrite(effect.lines, own_value))
    text = rewrite(
        text if one else replace(text, quantity=nodes.Quantity(every=True)), whatever_value
    )
    only = nodes.Literal(one, sort="bool")
    args = (("text", text), ("keyword", keyword), ("effect", effect), ("one", only))
    return nodes.Change("rewrite_keyword", args)


@form
def retargeted(text: Term, cards: Term) -> nodes.Change | None:
    """「「A」の対象部分は、『…1枚』に変更される」."""
    step = make("take_as_target", cards, thing=cards)
    pick = nodes.Ability(nodes.Frame(), (step,), span=cards.span)
    made = rewritten(text, nodes.Quoted((pick,), sort="Quotation", span=cards.span))
    return made and replace(made, concept="retarget_keyword")


@form
def valueless(keyword: Term, excepted: Term) -> Term | None:
    """「「A(X)」を除く「A」」."""
    has_x = isinstance(excepted, nodes.KeywordUse) and excepted.args
    return keyword if has_x and any_value(excepted) == keyword else None


@form
def sign_held(cards: Term, kind: str) -> Term | None:
    """The one tag that describes one's own cards of a type: 「青のGサインを持つ自軍G」."""
    own = make("belongs_to", cards, thing=nodes.It(), player=make("you", cards))
    tests = [each for each in getattr(cards, "where", ()) if each != own]
    named = isinstance(cards, Select) and type_named(replace(cards, where=()))
    held = _test(cards, "has") if getattr(named, "value", None) == kind else None
    tag = held.get("quality") if held and tests == [held] else None
    return tag.get("tag") if isinstance(tag, nodes.Apply) and is_call(tag, "Tag") else None


@form
def unowned(text: Term) -> Term | None:
    """「特殊効果」, with nothing to say whose or how many."""
    return text if isinstance(text, Select) and not (text.where or text.quantity) else None
