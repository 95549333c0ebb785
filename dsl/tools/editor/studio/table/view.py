"""The table as the page draws it. It is made from players' views, so it hides what they hide."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import Any

from cardlang.diagnostics.messages import tr
from cardlang.runtime import CardView, EffectView, Game, Option, PlayerView, Seat
from cardlang.runtime.core.abilities import Ability
from cardlang.runtime.core.things import Player
from cardlang.runtime.match.sight import seat
from cardlang.runtime.match.views import Showing
from cardlang.runtime.mechanics.thresholds import POWER

from ....play.board import Board, one_line
from ....play.prompts import option_words, passing, question_words
from ....titles import moment_title, title_of
from .faces import face
from .furniture import own_numbers, setting, zone_kind
from .play import Play

LOG_LINES = 200
_CELL = re.compile(r"\((\d+), ?(\d+)\)")


class _Wording(Board):
    """The words of `cardlang play`, less its numbers for cards: here they are pointed at."""

    def __init__(self, game: Game, has_bot: bool) -> None:
        super().__init__(game, "p1")
        self.drawn: dict[str, str] = {}
        """The name of each card that has been drawn, by its key."""
        if not has_bot:
            self.names.update(p1=tr("Player 1"), p2=tr("Player 2"))

    def _named_in_event(self, card: Mapping[str, Any]) -> str:
        return str(card["name"] or card["id"] or tr("a blank card"))

    def _by_key(self, key: str) -> str:
        return self.drawn.get(key) or tr("a hidden card")


class TableView:
    def __init__(self, play: Play) -> None:
        self.play, self.session, self.state = play, play.session, play.session.state
        self.game, self.spec, self.sight = self.state.game, self.state.spec, play.sight
        self.wording = _Wording(self.game, bool(play.bot))
        self.narrator = self.wording.narrator
        self._placed = {
            self.sight.key(self.state.cards[self.session.labels[label]]): number
            for label, number in play.opening.placed.items()
        }

    def whole(self) -> dict[str, Any]:
        play, state, question = self.play, self.state, self.session.question
        showing = self._showing(question.player if question else state.active)
        states = showing.states(None)
        return {
            "version": play.version,
            "heading": tr(
                "Turn {turn} ({player}): {moment}",
                turn=state.turn,
                player=self.wording.names[state.active.key],
                moment=moment_title(self.game, state.moment),
            ),
            "frame": states.pop("frame", None),
            "facts": [self._fact(name, value) for name, value in states.items() if value],
            "sides": [self._side(each) for each in state.players],
            "pending": [self._effect(showing.effect(each)) for each in reversed(state.stack)],
            "decision": self._decision(showing),
            "result": self._result(),
            "log": self._log(),
            "notices": [*filter(None, [play.trouble]), *play.opening.notices],
            "canUndo": bool(play.stops),
            "trial": play.start if self.session.stepwise else None,
        }

    def _showing(self, player: Player) -> Showing:
        return Showing(self.sight, self.state.players[0] if self.play.bot else player)

    def _card(self, card: CardView) -> dict[str, Any]:
        self.wording.drawn[card.key] = self.wording.title(card)
        return face(card, self.game, self.narrator) | {"placed": self._placed.get(card.key)}

    def _fact(self, name: str, value: Any) -> str:
        if isinstance(value, Mapping) and {"attacker", "target"} <= value.keys():
            card, target = (self.narrator.words(value[each]) for each in ("attacker", "target"))
            return tr("{card} attacks {target}", card=card, target=target)
        return self.narrator.state(name, value)

    def _side(self, player: Player) -> dict[str, Any]:
        view = self._showing(player).player(player)
        return {
            "seat": player.key,
            "name": self.wording.names[player.key],
            "isActive": player is self.state.active,
            "numbers": list(self._numbers(player, view)),
            "zones": [self._zone(name, view) for name in self.spec.zones],
            "casts": [
                {"name": self.narrator.words(card), "key": card.get("key"), "left": left}
                for card, left in zip(
                    view.states.get("casting", ()),
                    view.states.get(setting(self.spec, "casting", "time_left"), ()),
                    strict=True,
                )
            ],
        }

    def _numbers(self, player: Player, view: PlayerView) -> Iterator[dict[str, Any]]:
        spec, own = self.spec, own_numbers(self.game)
        numbers: dict[str, Any] = {}
        for name in (each for each in own if each not in spec.numbers):
            read = (each.read(self.state, player, name) for each in self.game.mechanics)
            numbers[name] = next((each for each in read if each is not NotImplemented), 0)
        always = {*numbers, *(settings.get("pool") for settings in spec.mechanics.values())}
        numbers |= {k: v for k, v in view.numbers.items() if k.partition(" ")[0] != POWER}
        kept = {name: value for name, value in view.states.items() if type(value) is int}
        for name, value in (numbers | kept | view.coins).items():
            yield {
                "name": name,
                "title": title_of(self.game, name),
                "value": value,
                "matters": bool(value or spec.numbers.get(name) or name in always or name in kept),
                "canBeSet": name in own,
            }

    def _zone(self, name: str, view: PlayerView) -> dict[str, Any]:
        zone, kind = view.zones[name], zone_kind(self.spec, name)
        cards = [each for each in zone.cards if each.id or kind != "pile"]
        squad = view.states.get("squads", {}).get(name, {})
        order = {key: n for n, key in enumerate(squad.get("units", ()))}
        cards.sort(key=lambda card: order.get(card.key, len(order)))
        listed = (self.game.cards.get(each) for each in zone.contents or ())
        return {
            "name": name,
            "title": title_of(self.game, name),
            "kind": kind,
            "count": zone.count,
            "hidden": zone.count - len(zone.cards),
            "cards": [self._card(each) for each in cards],
            "contents": [each.name for each in listed if each],
            "squad": [self._fact(k, v) for k, v in squad.items() if k != "units" and v],
        }

    def _effect(self, effect: EffectView) -> dict[str, Any]:
        declared = [
            item.get("via") if isinstance(item, Mapping) and "zone" not in item else item
            for item in effect.declared.values()
        ]
        targets = self.narrator.words([each for each in declared if each not in (None, [])])
        return {
            "key": effect.key,
            "player": self.wording.names[effect.player],
            "card": effect.card and self._card(effect.card),
            "text": self._own_text(effect.text, effect.card),
            "targets": self.wording.numbered(targets),
        }

    def _own_text(self, clause: str, card: CardView | None) -> str:
        """A label's clause says only when its text works, so the card's line is shown instead."""
        for name, lines in self.game.keywords.items():
            if card and any(isinstance(e, Ability) and e.printed == clause for e in lines):
                label = re.escape(self.narrator.keyword(name))
                if line := re.search(rf"{label}[:：].+", card.text):
                    return one_line(line[0])
        return one_line(clause)

    def _decision(self, showing: Showing) -> dict[str, Any] | None:
        question = self.session.question
        if question is None:
            return None
        decision = showing.decision(question, 0, showing.keyed(question))
        pass_option, prompt = passing(decision), question_words(decision, self.wording)
        return {
            "seat": decision.player,
            "player": self.wording.names[decision.player],
            "topic": decision.topic,
            "prompt": tr("Will you respond?") if self.play.is_responding else prompt,
            "source": decision.source and self.wording.title(decision.source),
            "text": self._own_text(decision.text, decision.source),
            "least": decision.least,
            "most": min(decision.most, len(decision.options)),
            "pass": pass_option and pass_option.key,
            "options": [self._option(each) for each in decision.options if each is not pass_option],
        }

    def _option(self, option: Option) -> dict[str, Any]:
        cell = _CELL.fullmatch(option.label) if option.kind == "value" else None
        is_number = option.kind == "value" and re.fullmatch(r"-?\d+", option.key)
        text = one_line(option.text) if option.card else ""
        return {
            "key": option.key,
            "kind": option.kind,
            "title": option_words(option, self.wording).removesuffix(text).strip(),
            "text": text,
            "card": option.card and self._card(option.card),
            "cell": cell and [int(cell[1]), int(cell[2])],
            "number": int(option.key) if is_number else None,
        }

    def _result(self) -> str | None:
        result = self.state.result
        if result == "draw":
            return tr("The game is a draw.")
        return result and tr("The winner: {player}", player=self.wording.names[result])

    def _log(self) -> list[str]:
        """For both seats, each event as the player who brought it about saw it."""
        seats: list[Seat] = [seat(each) for each in self.state.players]
        events = (
            each.versions[0 if self.play.bot else seats.index(each.versions[-1].actor)]
            for each in self.session.sight.events[-4 * LOG_LINES :]
        )
        return [each.replace(" -> ", " → ") for each in self.narrator.lines(events)][-LOG_LINES:]
