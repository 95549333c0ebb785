"""Events as lines of a log: what changed, and the card and clause behind it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import groupby
from typing import Any

from cardlang.diagnostics.glossary import happening, term
from cardlang.diagnostics.messages import tr
from cardlang.runtime import PublicEvent
from cardlang.runtime.core.state import NOWHERE, PLAYED

_UNTOLD = {
    *("reach", "resolve", "resolve_text", "play_text", "use_keyword", "finish_skill"),
    *("draw", "draw_card", "draw_up_to", "leave", "enter_as", "set_down", "reset_levels"),
    *("end_sorties", "form_squad", "join_battle", "make_strike", "destroy_by_its_damage"),
    *("carry_out", "meet_total", "come_true", "resolve_on", "apply_text", "use_this_effect"),
}
"""Steps of procedure, and events whose every change is told by another."""
_UNTOLD_ROLES = ("played", "arrives", "destroyed", "squad", "keyword", "description")
_NAMED_ROLES = {
    *("amount", "count", "steps", "rank", "points", "levels", "frames"),
    *("attacker", "target", "dodge", "cell"),
}
"""Details that would say nothing without their name."""


class Narrator:
    """Words for the values of views and events. `players` says what to call p1 and p2."""

    def __init__(
        self,
        players: Mapping[str, str] | None = None,
        title: Callable[[Mapping[str, Any]], str] = lambda card: str(card["name"]),
    ) -> None:
        self._players = players or {}
        self._title = title
        self.turn: int | None = None
        """The turn that was last told of. A new one gets a heading."""

    def lines(self, events: Iterable[PublicEvent]) -> Iterator[str]:
        """A run of changes with one cause stands under that cause."""
        told = [(each, line) for each in events if (line := self._sentence(each))]
        for (turn, cause), run in groupby(told, lambda pair: (pair[0].turn, self.cause(pair[0]))):
            if turn != self.turn:
                self.turn = turn
                yield "-- " + (tr("Turn {turn}", turn=turn) if turn else tr("Setting up")) + " --"
            if cause:
                yield cause
            # A card that turns with its host is told of once.
            lines = {line if e.kind == "turn" else e.number: line for e, line in run}
            for line, repeats in groupby(lines.values()):
                count = len(list(repeats))
                yield ("  - " if cause else "- ") + line + (f" (x{count})" if count > 1 else "")

    def words(self, item: Any) -> str:
        if isinstance(item, bool):
            return tr("yes") if item else tr("no")
        if isinstance(item, str):
            return self._place(item)
        if isinstance(item, list | tuple):
            if len(item) == 2 and all(isinstance(each, int) for each in item):
                return f"({item[0]},{item[1]})"
            if len(item) > 1 and all(_is_hidden(each) for each in item):
                return tr("{count} hidden cards", count=len(item))
            return ", ".join(map(self.words, item))
        if not isinstance(item, Mapping):
            return "*" if item is None else str(item)
        if "zone" in item:
            return self._title(item) if "name" in item else tr("a hidden card")
        if item.keys() == {"name", "value"}:
            name, value = item["name"], item["value"]
            return value if isinstance(value, str) else self.state(name, value)
        if item.keys() == {"first", "second", "third"}:
            return "/".join(f"{n:+}" if isinstance(n, int) else "*" for n in item.values())
        return self._pairs(item)

    def state(self, name: str, value: Any) -> str:
        name = term(name)
        if isinstance(value, bool):
            return name if value else tr("not {state}", state=name)
        words = self.words(value)
        return f"{name} ({words})" if isinstance(value, Mapping) else f"{name} {words}"

    def _pairs(self, roles: Mapping[str, Any]) -> str:
        return ", ".join(filter(None, (self._detail(k, v) for k, v in roles.items() if v)))

    def _detail(self, role: str, value: Any) -> str:
        """The runtime's own name for a role is left out, where the value speaks for itself."""
        if value is True or role in _NAMED_ROLES or not role.isascii():
            return self.state(role, self.words(value) if isinstance(value, Mapping) else value)
        return term(value) if role == "kind" and isinstance(value, str) else self.words(value)

    def _place(self, key: str) -> str:
        player, dot, zone = key.partition(".")
        if zone == PLAYED:
            return tr("being played")
        if player not in self._players:
            return key
        return self._players[player] + dot + zone

    def cause(self, event: PublicEvent) -> str:
        cause = event.cause
        text = " ".join(str(cause.get("text") or "").split())
        if keyword := cause.get("keyword"):
            text = f"[{keyword}] {text}"
        if not text:
            return ""
        source = self.words(cause["card"]) if "card" in cause else tr("Rule")
        return f"{source}: {text}"

    def _sentence(self, event: PublicEvent) -> str:
        roles = event.roles
        if event.kind in _UNTOLD or roles.get("amount") == 0:
            return ""
        said = {role: self.words(item) for role, item in roles.items()}
        said.setdefault("player", self.words(event.actor))
        rest = {role: item for role, item in roles.items() if role not in _UNTOLD_ROLES}
        if (sentence := self._known(event, said)) is not None:
            return sentence
        # Mechanics name their own events, and the names read as verbs.
        subject = rest.pop(next(iter(rest)), None) if said.keys() & {"card", "thing"} else None
        who = said["player"] if subject is None else self.words(subject)
        rest.pop("player", None)
        details = self._pairs(rest)
        if event.kind.startswith("pay_") and rest and not details:
            return ""
        return f"{who}: {happening(event.kind)}" + (f" ({details})" if details else "")

    def _known(self, event: PublicEvent, said: dict[str, str]) -> str | None:
        match event.kind, said:
            case "move", {"origin": origin} if origin.endswith(NOWHERE):
                return ""
            case "move", {"card": card, "to": to} if event.roles.get("origin", "").endswith(PLAYED):
                return f"{card} -> {to}"
            case "sortie", {"thing": thing, "to": to}:
                return "" if thing == to else tr("{card} sorties to {zone}", card=thing, zone=to)
            case "token_limit", {"limit": limit, "unmade": count}:
                return tr(
                    "no more than {limit} tokens can be in play. Not made: {count}",
                    limit=limit,
                    count=count,
                )
            case "open_fight", {"card": card}:
                return tr("{card} attacks", card=card)
            case "duel", {"attacker": card, "defender": target}:
                return tr("{card} fights {target}", card=card, target=target)
            case ("open_attack", {"attacker": card, "target": target}) | (
                "challenge",
                {"attacker": card, "defender": target},
            ):
                return tr("{card} attacks {target}", card=card, target=target)
            case "block_fighter", {"attacker": attacker, "blocker": card}:
                return tr("{card} blocks {attacker}", card=card, attacker=attacker)
            case "travel" | "deploy", {"card": card, "to": to}:
                return f"{card} -> {to}"
            case "move", {"card": card, "to": to, "origin": origin}:
                return f"{card}: {origin} -> {to}"
            case "play" | "cast_card", {"card": card, "player": player}:
                return tr("{card} is played by {player}", card=card, player=player)
            case "use", {"card": card}:
                return tr("{card} is used", card=card)
            case "enter", {"card": card, "to": to}:
                return tr("{card} enters {zone}", card=card, zone=to)
            case "attach", {"card": card, "host": host}:
                return tr("{card} is set on {host}", card=card, host=host)
            case "turn", {"card": card} if event.roles["to"].get("value") is False:
                state = term(event.roles["to"]["name"])
                return tr("{card} is no longer {state}", card=card, state=state)
            case "turn", {"card": card, "to": to}:
                return tr("{card} is now {state}", card=card, state=to)
            case "destroy", {"card": card}:
                return tr("{card} is destroyed", card=card)
            case "discard", {"card": card}:
                return tr("{card} is discarded", card=card)
            case "shuffle", {"place": place}:
                return tr("{zone} is shuffled", zone=place)
            case "deal_damage", {"target": target} if "amount" in event.roles.get("damage", {}):
                amount = event.roles["damage"]["amount"]
                line = tr("{amount} damage to {target}", amount=amount, target=target)
                by = said.get("source")
                return tr("{damage}, from {source}", damage=line, source=by) if by else line
            case "earn" | "gain_points", {"player": player, "field": field, "amount": amount}:
                return f"{player}: {field} +{amount}"
            case "pay_toll" | "spend_points" | "lose_points", {"field": field, "amount": amount}:
                return f"{said['player']}: {field} -{amount}"
            case "gain_portion" | "lose_portion", {"player": player} if (
                portion := event.roles["portion"]
            ).get("count"):
                sign = "+" if event.kind == "gain_portion" else "-"
                return f"{player}: {portion['field']} {sign}{portion['count']}"
            case "give_coins", {"holder": holder, "coins": coins}:
                return tr("{holder} gets coins ({coins})", holder=holder, coins=coins)
            case "refill_gauge", {"player": player, "field": field, "to": to}:
                return f"{player}: {field} = {to}"
        return None


def _is_hidden(item: Any) -> bool:
    return isinstance(item, Mapping) and "zone" in item and "name" not in item
