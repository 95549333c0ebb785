"""Events about a card that is no longer where the text puts it."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from cardlang.structs import replace
from cardlang.syntax import nodes
from cardlang.syntax.idioms.rewriting import is_call, make, rewrite

from ..context import Context
from ..phrases import (
    is_outside_play,
    location,
)


def with_former_place(
    event: nodes.Pattern, context: Context, known: Callable[[nodes.Term], object]
) -> nodes.Pattern:
    """A card that is played, or leaves a hand or a pile, is no longer where the text puts it."""
    event = rewrite(event, _without_last_holder)
    args, is_played = dict(event.args), event.concept == "play"
    if not is_played and event.concept not in ("move", "discard", "remove", "enter"):
        return event
    card = args.get("card")
    where = location(card) if isinstance(card, nodes.Select) and not known(card) else None
    if isinstance(card, nodes.Select) and where and where.concept == "is_in":
        place = where.args[1][1]
        if is_played or ("where" not in args and is_outside_play(place, context)):
            args["card"] = replace(card, where=tuple(e for e in card.where if e is not where))
            args["origin" if is_played else "where"] = _anyones(place) if "actor" in args else place
    if is_played and "origin" in args:
        args["origin"] = _anyones(args["origin"])
    return replace(event, args=tuple(args.items()))


def _without_last_holder(item: Any) -> Any:
    """To come back is, as an event, to arrive."""
    is_back = is_call(item, "zone") and is_call(item.get("whose"), "LastHolder")
    return replace(item, args=item.args[:1]) if is_back else item


def _anyones(place: Any) -> Any:
    """Named bare, it is the zone of whoever acts."""
    if isinstance(place, nodes.Listing):
        return replace(place, items=tuple(map(_anyones, place.items)))
    if is_call(place, "zone") and not (place.get("whose") and place.get("whose").span.end):
        return replace(place, args=(place.args[0], ("whose", make("Anyone", place))))
    return place
