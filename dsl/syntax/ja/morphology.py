"""Every written form of a Japanese verb or adjective."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache

from ..words import Form

Forms = Iterator[tuple[str, Form]]

_GODAN = {  # The あ, い and え stems and the て form.
    "う": "わ い え って",
    "く": "か き け いて",
    "ぐ": "が ぎ げ いで",
    "す": "さ し せ して",
    "つ": "た ち て って",
    "ぬ": "な に ね んで",
    "ぶ": "ば び べ んで",
    "む": "ま み め んで",
    "る": "ら り れ って",
}
_ICHIDAN_STEMS = "いきぎじちにびみりえけげせぜてでねべめれ得見出来居"
_NOUN = re.compile(r".*[ァ-ー一-龠]{2}")
_THING = ("事", "こと")
_CAN = ("でき", "出来")
_FINE = ("も良い", "もよい", "もいい", "よい", "良い", "も構わない")
_MUST = ("なければならない", "なくてはならない", "なければいけない")


@cache
def replace(form: Form, **changes: bool) -> Form:
    """There are few forms and very many words, so they share them."""
    return Form(**vars(form) | changes)


def _endings(stem: str, te: str, negative: str, form: Form) -> Forms:
    """The forms that every verb has, given its 連用 stem, て form and negative stem."""
    joining = replace(form, joins=True, modifies=False)
    for written in (stem, te, te + "から"):
        yield written, joining
    past, polite = te[:-1] + ("た" if te[-1] == "て" else "だ"), replace(form, modifies=False)
    yield past, replace(form, past=True)
    # 「いたら」 supposes, and is not about a former state.
    yield past + "ら", replace(polite, conditional=True)
    yield stem + "ます", polite
    yield stem + "ません", replace(polite, negative=True)
    yield from _i_adjective(negative + "な", replace(form, negative=True))
    zu = negative[:-1] + "せず" if stem == negative and te.endswith("して") else negative + "ず"
    yield zu, replace(joining, negative=True)
    if not (form.ongoing or form.potential):
        yield from ((te + each, replace(form, potential=True)) for each in _FINE)
        yield from ((negative + each, replace(polite, must=True)) for each in _MUST)
        yield from _ichidan(te + "い", replace(form, ongoing=True))


def _ichidan(stem: str, form: Form) -> Forms:
    yield stem + "る", form
    yield stem + "れば", replace(form, conditional=True, modifies=False)
    yield from _endings(stem, stem + "て", stem, form)


def _i_adjective(stem: str, form: Form) -> Forms:
    yield stem + "い", form
    yield stem + "ければ", replace(form, conditional=True, modifies=False)
    yield stem + "かった", replace(form, past=True)


def _can(plain: str, form: Form) -> Forms:
    """「…する事ができる」, with は in a denial and も in a further permission."""
    able = replace(form, potential=True)
    for before, can in ((plain + thing, can) for thing in _THING for can in _CAN):
        yield from _ichidan(f"{before}が{can}", able)
        yield f"{before}も{can}る", able
        unable = replace(able, negative=True)
        yield from ((f"{before}{each}{can}ない", unable) for each in "はも")
        yield f"{before}は{can}ません", replace(unable, modifies=False)


def _verb(word: str) -> Forms:
    stem = word[:-1]
    if word.endswith("する"):
        stem = word[:-2]
        yield word, Form()
        yield stem + "すれば", Form(conditional=True, modifies=False)
        yield from [(stem, Form(modifies=False, final=True))] if _NOUN.fullmatch(stem) else []
        if _NOUN.fullmatch(stem):
            unable = Form(potential=True, negative=True, modifies=False)
            yield stem + "も", replace(unable, joins=True, paired=True)
            yield from ((f"{stem}も{can}ない", unable) for can in _CAN)
        for joiner in ("または", "、または") if stem else ():
            yield stem + joiner, Form(joins=True, modifies=False, alternative=True)
        yield from _endings(stem + "し", stem + "して", stem + "し", Form())
        passive, causative, potential = stem + "され", stem + "させ", [stem + can for can in _CAN]
    elif word.endswith("る") and stem[-1] in _ICHIDAN_STEMS:
        yield from _ichidan(stem, Form())
        yield from [(stem[:-1] + "ない", Form(negative=True))] if stem.endswith("てい") else []
        yield from _ichidan(stem + "られ", Form(potential=True, needs_object=True))
        passive, causative, potential = stem + "られ", stem + "させ", []
    else:
        a, i, e, te = (stem + ending for ending in _GODAN[word[-1]].split())
        yield word, Form()
        yield e + "ば", Form(conditional=True, modifies=False)
        is_aru = word.endswith("ある")
        yield from _endings(i, te, stem[:-1] if is_aru else a, Form())
        yield from _i_adjective(stem[:-1] + "無", Form(negative=True)) if is_aru else ()
        passive, causative, potential = a + "れ", a + "せ", [e]
    yield from _ichidan(passive, Form(passive=True))
    yield from _ichidan(causative, Form(causative=True))
    yield from _i_adjective(
        causative + "られな", Form(causative=True, potential=True, negative=True)
    )
    yield from _can(word, Form())
    yield from _can(causative + "る", Form(causative=True))
    for each in potential:
        yield from _ichidan(each, Form(potential=True))


def _adjective(word: str) -> Forms:
    """One in い, or a word that takes the copula. The copula itself is the adjective `だ`."""
    if word.endswith("い"):
        yield from _i_adjective(word[:-1], Form())
        yield from _i_adjective(word[:-1] + "くな", Form(negative=True))
        return
    stem = "" if word == "だ" else word
    yield stem + "である", Form()
    yield stem + "であれば", Form(conditional=True)
    yield stem + "であった", Form(past=True)
    yield stem + "だった", Form(past=True)
    yield stem + "でなければならない", Form(must=True, modifies=False)
    for denial in ("ではな", "でな", "では無"):
        yield from _i_adjective(stem + denial, Form(negative=True))
    if stem:
        yield from ((stem + ending, Form()) for ending in "のな")
        yield from ((stem + ending, Form(conditional=True)) for ending in ("なら", "ならば"))


def inflect(section: str, word: str) -> Forms:
    return _verb(word) if section == "verbs" else _adjective(word)
