"""Events as lines of a log: what changed, and the card and clause behind it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import groupby
from typing import Any

from cardlang.diagnostics.glossary import happening, is_term, term
from cardlang.diagnostics.messages import tr
from cardlang.runtime import PublicEvent
from cardlang.runtime.core.state import NOWHERE, PLAYED
from cardlang.runtime.core.things import FACE_DOWN

_UNTOLD = {
    *("reach", "resolve", "resolve_text", "play_text", "use_keyword", "finish_skill"),
    *("draw", "draw_card", "draw_up_to", "leave", "enter_as", "set_down", "reset_levels"),
    *("end_sorties", "form_squad", "join_battle", "make_strike", "destroy_by_its_damage"),
    *("carry_out", "meet_total", "come_true", "resolve_on", "apply_text", "use_this_effect"),
    *("earn", "gain_points", "pay_toll", "spend_points", "lose_points", "change_points"),
    *("clear_points", "gain_portion", "lose_portion", "refill_gauge", "restore_gauge"),
    *("give_coins", "share_out_coins", "remove_coin", "move_coin", "enter_with_coins"),
    *("raise_rank", "drop_rank", "set_rank", "halve_rank", "boost", "trade_numbers"),
    *("toggle", "clear_damage", "cancel_destruction", "tap_piece", "wound_piece"),
    *("change_sides", "guide_attack", "finish_attack", "raise_damage", "scatter_damage", "wear"),
    *("leave_with", "grow_pool", "shrink_pool", "refill_pool", "restore_points", "summon"),
    *("bring_out", "create_in", "discover", "strip"),
}
"""Steps of procedure, and events whose every change is told by another."""
_UNTOLD_ROLES = ("played", "arrives", "destroyed", "squad", "keyword", "description", "status")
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
        state_words: Mapping[tuple[str, bool], str] | None = None,
    ) -> None:
        self._players = players or {}
        self._title = title
        self._state_words = state_words or {}
        self.turn: int | None = None
        """The turn that was last told of. A new one gets a heading."""

    def lines(self, events: Iterable[PublicEvent]) -> Iterator[str]:
        """A run of changes with one cause stands under that cause."""
        events = _without_echoes(events)
        told = [(each, line) for each in events for line in self._sentences(each) if line]
        for (turn, cause), run in groupby(told, lambda pair: (pair[0].turn, self.cause(pair[0]))):
            if turn != self.turn:
                self.turn = turn
                yield "-- " + (tr("Turn {turn}", turn=turn) if turn else tr("Setting up")) + " --"
            if cause:
                yield cause
            for line, repeats in groupby(line for _, line in run):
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
            return self.name(value) if isinstance(value, str) else self.state(name, value)
        if item.keys() == {"first", "second", "third"}:
            return "/".join(f"{n:+}" if isinstance(n, int) else "*" for n in item.values())
        return self._pairs(item)

    def name(self, name: str) -> str:
        """The pack's word for one of its names. A keyword keeps its arguments."""
        head, bracket, arguments = name.partition("(")
        word = self._state_words.get((head, True))
        return word + bracket + arguments if word else name

    def keyword(self, name: str) -> str:
        """One that is a word already keeps it, though a state may have that name too."""
        return self.name(name) if name.partition("(")[0].isascii() else name

    def action(self, verb: str) -> str:
        """Our word comes before the pack's, which may be that for a field of the same name."""
        return term(verb) if is_term(verb) else self.name(verb)

    def state(self, name: str, value: Any) -> str:
        if isinstance(value, bool) and (name, value) in self._state_words:
            return self._state_words[name, value]
        # What is under way, such as an attack, is never the field of that name.
        name = self.action(name) if isinstance(value, Mapping) else term(self.name(name))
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
        return term(self.words(value)) if role == "kind" else self.words(value)

    def _place(self, key: str) -> str:
        player, dot, zone = key.partition(".")
        if zone == PLAYED:
            return tr("being played")
        if zone == NOWHERE:
            return tr("outside the game")
        if player not in self._players:
            return self.name(key)
        who = self._players[player]
        return tr("{player}.{zone}", player=who, zone=self.name(zone)) if dot else who

    def cause(self, event: PublicEvent) -> str:
        cause = event.cause
        if not (text := _clause(cause, self.keyword)):
            return ""
        source = self.words(cause["card"]) if "card" in cause else tr("Rule")
        if printed := " ".join(cause.get("printed", "").split()):
            text = tr("{wording} (printed: {text})", wording=text, text=printed)
        return f"{source}: {text}"

    def _sentences(self, event: PublicEvent) -> Iterable[str]:
        return self._change(event.roles) if event.kind == "change" else [self._sentence(event)]

    def _change(self, roles: Mapping[str, Any]) -> Iterator[str]:
        card, aspect = self.words(roles["thing"]), roles["aspect"]
        if aspect == "controller":
            yield tr(
                "{player} gains control of {card}", card=card, player=self.words(roles["after"])
            )
        elif "gained" in roles:
            if lost := [*map(self.keyword, roles["lost"])]:
                yield tr("{card} loses {what}", card=card, what=_qualities(aspect, lost))
            if gained := [*map(self.keyword, roles["gained"])]:
                yield tr("{card} gains {what}", card=card, what=_qualities(aspect, gained))
        else:
            numbers = []
            for name, now in roles["after"].items():
                if isinstance(now, bool | str):
                    yield self._turned(card, name, now)
                    continue
                coins = tr("{name} coins", name=name).strip()
                label = coins if aspect == "coins" else term(self.name(name))
                was = roles["before"][name]
                if aspect == "states" and name == "cell" and not was:  # Cells count from 1.
                    numbers.append(f"{label} {now}")
                else:
                    numbers.append(f"{label} {self.words(was)} → {self.words(now)}")
            if numbers:
                yield f"{card}: {', '.join(numbers)}"

    def _turned(self, card: str, name: str, value: bool | str) -> str:
        if name == "destroyed":  # Destruction is an event of its own.
            return "" if value else f"{card}: {happening('cancel_destruction')}"
        if value is False and (name, False) not in self._state_words:
            return tr("{card} is no longer {state}", card=card, state=self.state(name, True))
        state = self.name(value) if isinstance(value, str) else self.state(name, value)
        return tr("{card} is now {state}", card=card, state=state)

    def _sentence(self, event: PublicEvent) -> str:
        roles = event.roles
        if roles.get("amount") == 0:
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
            case "attack", {"attacker": card, "target": target}:
                return tr("{card} attacks {target}", card=card, target=target)
            case "redirect_attack", {"to": target}:
                return tr("the attack turns to {target}", target=target)
            case "heal", {"card": card, "amount": amount}:
                return tr("{card} is healed by {amount}", card=card, amount=amount)
            case "die", {"card": card}:
                return tr("{card} dies", card=card)
            case "silence", {"card": card}:
                return tr("{card} is silenced", card=card)
            case "spring", {"card": card}:
                return tr("{card} springs", card=card)
            case "overflow", {"card": card}:
                return tr("there is no room for {card}", card=card)
            case "create", {"card": card}:
                zone = self.words(event.roles["card"]["zone"])
                return tr("{card} is created in {zone}", card=card, zone=zone)
            case "transform", {"card": card}:
                was = event.roles.get("was") or tr("a hidden card")
                return tr("{was} becomes {card}", was=was, card=card)
            case "block_fighter" | "block", {"attacker": attacker, "blocker": card}:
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
            case "turn", {"card": card}:  # A card that all can see is told of as a change.
                to = event.roles["to"]
                is_told = to["name"] != FACE_DOWN and not _is_hidden(event.roles["card"])
                return "" if is_told else self._turned(card, to["name"], to["value"])
            case "become_engaged", _ if any(isinstance(e, Mapping) for e in event.roles.values()):
                return ""  # Its squad is told of.
            case "effect_waits", _:
                return tr("an effect now waits for its moment")
            case "effect_begins", {"things": things} if things:
                return tr("a lasting effect begins on {things}", things=things)
            case "effect_begins", _:
                return tr("a lasting effect begins")
            case "effect_ends", _:
                keyword = event.roles.get("keyword")
                clause = f"[{self.keyword(keyword)}]" if keyword else _clause(event.roles)
                if source := event.roles.get("name"):
                    return tr("an effect of {source} ends: {text}", source=source, text=clause)
                return tr("an effect ends: {text}", text=clause)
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
        return None


def _without_echoes(events: Iterable[PublicEvent]) -> list[PublicEvent]:
    """One clause may leave several effects, and a card that is moved away is off its host."""
    kept: list[PublicEvent] = []
    for event in (each for each in events if each.kind not in _UNTOLD):
        if kept and (last := kept[-1]).kind == "detach" and event.kind == "move":
            if last.roles["card"].get("key") == event.roles["card"].get("key"):
                kept.pop()
        elif kept and event.kind.startswith("effect_"):
            if (last.kind, last.cause, last.roles) == (event.kind, event.cause, event.roles):
                continue
        kept.append(event)
    return kept


def _clause(cause: Mapping[str, Any], name: Callable[[str], str] = str) -> str:
    text = " ".join(str(cause.get("text") or "").split())
    return f"[{name(cause['keyword'])}] {text}" if cause.get("keyword") else text


def _qualities(aspect: str, items: list[str]) -> str:
    if aspect == "texts":
        return "".join(f"「{' '.join(each.split())}」" for each in items)
    words = ", ".join(each + f" (x{n})" * (n > 1) for each, n in Counter(items).items())
    if aspect == "types":
        return tr("the type {type}", type=words)
    return tr("the name {name}", name=words) if aspect == "names" else words


def _is_hidden(item: Any) -> bool:
    return isinstance(item, Mapping) and "zone" in item and "name" not in item
