"""How a player knows an alternative. These are labels, and no part of the meaning."""

from __future__ import annotations

import re

from cardlang.syntax import nodes

from ..context import Context

_WORD = re.compile(r"[\u30a1-\u30fc]+|[\u4e00-\u9fff]{2,}")


def words_of(option: nodes.Effects, among: nodes.OneOf, context: Context) -> tuple[str, ...]:
    """Its text, and the parts that the others lack."""
    others = {n for each in among.options if each is not option for e in each for n in e.walk()}
    own = [n for effect in option for n in effect.walk() if n not in others and n.span.end]
    phrases = [context.quote(each.span) for each in (*option, *own)]
    phrases += [n.value for n in own if isinstance(n, nodes.Literal) and n.sort == "Field"]
    shared = any(each is not option and each[0].span == option[0].span for each in among.options)
    telling = [each for each in phrases if each != phrases[0]] if shared else phrases[:1]
    deltas = [n for e in option for n in e.walk() if getattr(n, "sort", "") == "Delta"]
    if shared and deltas and "±" not in phrases[0] and context.quote(deltas[0].span) not in phrases:
        phrases.append(context.quote(deltas[0].span))  # The +X of 「+X、または-X」 is within both.
    signs = context.pack.lexicon.tables["grammar"].get("signs", ())
    if shared and len(among.options) == len(signs) and re.search("±(?![0０])", phrases[0]):
        phrases.append(signs[among.options.index(option)])
    return tuple(dict.fromkeys([*phrases, *_WORD.findall(" ".join(telling))]))
