"""Where play at the table starts: a position that the designer laid out, or two decks."""

from __future__ import annotations

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from itertools import count
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from cardlang.diagnostics.messages import tr
from cardlang.files.formats.yaml_files import parse_yaml
from cardlang.files.trees import Tree
from cardlang.runtime import Seat
from cardlang.runtime.match.decks import look_up
from cardlang.runtime.match.session import Session

from ....blanks import blanked_in
from ....scenarios.board import mapping, position_of
from .stock import Stock

SEATS: tuple[Seat, Seat] = ("p1", "p2")
_RESERVED = (*SEATS, "result", "turn", "active")


@dataclass
class Opening:
    session: Callable[[], Session]
    """Each call starts the same match again."""
    notices: list[str] = field(default_factory=list)
    placed: dict[str, int] = field(default_factory=dict)
    """The number of each label's placement."""


class Placement(Struct):
    number: int
    player: Seat
    zone: str
    card: str = ""
    """A card of the set or of the pack. Without one, `fields` make up a plain card."""
    fields: dict[str, str] = {}
    states: dict[str, Any] = {}
    host: int | None = None


class Trial(Struct, tag="trial"):
    placed: Annotated[list[Placement], Meta(max_length=500)] = []
    at: str = ""
    active: Seat = "p1"
    numbers: dict[Seat, dict[str, int]] = {}

    def labels(self, stock: Stock) -> dict[int, str]:
        """Each card's name, with a number from the second copy on."""
        labels: dict[int, str] = {}
        taken = set[str](_RESERVED)
        for each in self.placed:
            name = each.fields.get("name") or tr("a blank card")
            if each.card:
                printed = stock.library.find(stock.id_of(each.card))
                name = printed.name or printed.id
            numbered = (f"{name} {n}" if n > 1 else name for n in count(1))
            labels[each.number] = next(free for free in numbered if free not in taken)
            taken.add(labels[each.number])
        return labels

    def given(self, stock: Stock) -> dict[str, Any]:
        """As a scenario writes it. A pile keeps its blanks, under what is placed."""
        given: dict[str, Any] = {"at": self.at} if self.at else {}
        if self.active != "p1":  # Where the seats lead in turn, the turn's number says who does.
            given |= {"active": self.active, "turn": 4}
        given |= {seat: dict(numbers) for seat, numbers in self.numbers.items() if numbers}
        labels = self.labels(stock)
        for each in self.placed:
            entry = {"card": stock.id_of(each.card)} if each.card else each.fields
            entry = entry | {"as": labels[each.number]} | each.states
            if each.host is not None and each.host in labels:
                entry["host"] = labels[each.host]
            given.setdefault(each.player, {}).setdefault(each.zone, []).append(entry)
        for seat in SEATS:
            for name, zone in stock.bench.pack.spec.zones.items():
                if zone.blanks and name in given.get(seat, {}):
                    given[seat][name].append({"count": zone.blanks})
        return given

    def tree(self, stock: Stock) -> dict[str, Tree]:
        return mapping(parse_yaml(json.dumps(self.given(stock), ensure_ascii=False)), "given")

    def opening(self, stock: Stock, seed: int) -> Opening:
        """Its chance is a scenario's, whatever the seed."""
        game, position = stock.library.game, position_of(self.tree(stock), stock.library)
        start = partial(Session, game, [{}, {}], 0, narrated=True, position=position, stepwise=True)
        return Opening(start, placed={label: n for n, label in self.labels(stock).items()})


class WholeGame(Struct, tag="game"):
    decks: tuple[str, str]
    bot: Literal["greedy", "random"] | None = None
    """It plays p2. Without one, the designer plays both seats."""
    blank_uncompiled: bool = False

    def opening(self, stock: Stock, seed: int) -> Opening:
        dealt = stock.dealt(self.decks, self.blank_uncompiled)
        decks = [look_up(dealt.game, deck.parts) for deck in dealt.decks]
        notices = list(blanked_in(dealt.game))
        for name, deck in dict(zip(self.decks, dealt.decks, strict=True)).items():
            if broken := dealt.broken_rules(deck):
                why = broken[0].hint or broken[0].message
                notices.append(tr("{deck} is not a legal deck: {why}", deck=name, why=why))
        return Opening(partial(Session, dealt.game, decks, seed, narrated=True), notices)
