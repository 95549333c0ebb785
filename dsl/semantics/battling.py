"""Text about a card's own part in battle needs a card that can be in a squad."""

from __future__ import annotations

import re
from collections.abc import Iterator

from cardlang.diagnostics.diagnostic import Fault
from cardlang.diagnostics.messages import tr
from cardlang.runtime.core.printed import fold
from cardlang.syntax import nodes

from .scope import Unit

_IN_BATTLE = ("sortie", "is_fighting", "is_engaged", "become_engaged", "squad_of", "return_home")
_BECOMES = (
    *("attach", "attach_anew", "also_played_onto", "only_played_onto"),
    *("treat_as", "come_out_as", "enter_from_resource"),
)
"""By these, text can put its card on a unit or make a unit of it."""


def check_battling(lines: tuple[nodes.Line, ...], unit: Unit) -> None:
    if _can_join_a_squad(unit):
        return
    calls = [each for each in _unquoted(lines) if isinstance(each, nodes.Call)]
    if any(each.concept in _BECOMES for each in calls):
        return
    for call in (each for each in calls if each.concept in _IN_BATTLE):
        for _, term in call.args:
            term = term.term if isinstance(term, nodes.Same) else term
            if isinstance(term, nodes.Apply) and term.concept == "this":
                message = tr("this card is no unit and is set on none, so it is never in battle")
                hint = tr("check its type, or say what it is set on")
                raise Fault("meaningless", call.span if call.span.end else term.span, message, hint)


def _can_join_a_squad(unit: Unit) -> bool:
    spec, name = unit.pack.spec, unit.fields.get("type", "")
    battle = spec.mechanics.get("squad_battle")
    if not battle or name not in spec.types:
        return True
    kinds = {name, *spec.types[name].also}
    rules = spec.mechanics.get("set_cards", {}).get("types", {})
    return battle["unit"] in kinds or any(
        rule.get("hosts")
        or any(re.search(words, fold(unit.text)) for words in rule.get("hosts_by_text", ()))
        for rule in filter(None, map(rules.get, kinds))
    )


def _unquoted(lines: tuple[nodes.Line, ...]) -> Iterator[nodes.Node]:
    """Text in quotes, or after a keyword, is for another card to have."""
    every = [each for line in lines for each in line.walk()]
    given = (each for each in every if isinstance(each, nodes.Quoted | nodes.KeywordUse))
    quoted = {id(inner) for each in given for inner in each.walk()}
    return (each for each in every if id(each) not in quoted)
