"""The conversation: shows what happened, asks, and takes answers and commands."""

from __future__ import annotations

import os
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

from cardlang.diagnostics.diagnostic import InputError
from cardlang.diagnostics.messages import tr
from cardlang.runtime import CardView, Decision, IllegalAnswer, View
from cardlang.runtime.core.printed import fold

from ..blanks import blanked_in
from .board import Board, visible_cards
from .prompts import Unclear, ask, by_words, passing, read
from .solo_match import Sitting

DEFAULT_SAVE = Path("match.json")


class Console:
    def __init__(
        self,
        sitting: Sitting,
        clauses: Mapping[str, list[str]],
        read_line: Callable[[str], str],
        say: Callable[[str], None],
        save_to: Path | None = None,
    ) -> None:
        self.sitting = sitting
        self.board = Board(sitting.game, sitting.seat)
        self._clauses = clauses
        """By keyword. The rules of the game are under the empty name."""
        self._read_line = read_line
        self._say = say
        self._save_to = save_to or DEFAULT_SAVE
        self._told = len(sitting.match.events(sitting.seat)) if sitting.stops else 0
        self._position: list[str] = []
        self._passing_turn: int | None = None
        self._declined: set[str] | None = None
        """What was on offer when the person asked to pass until there is more."""
        self._picked: list[CardView] = []
        self._quit = False

    def run(self) -> None:
        """Until there is a result, or the person leaves."""
        self._lines(blanked_in(self.sitting.game))
        self._say(tr("Answer with the numbers shown. Type help for the other commands."))
        while not self._quit:
            self.sitting.let_bot_play()
            view = self._view()
            self._picked = self.board.follow(self._picked, view)
            self._tell_news()
            if view.decision is None:
                self._tell_result(view)
                return
            option = passing(view.decision)
            if option and self._passes(view, view.decision):
                self.sitting.answer([option.key], typed=False)
            else:
                self._show(view)
                self._converse(view.decision)

    def _passes(self, view: View, decision: Decision) -> bool:
        if view.turn != self._passing_turn:
            return False
        if self._declined is None:
            return not view.pending
        threatened = any(each.player != view.viewer for each in view.pending)
        return not threatened and {each.key for each in decision.options} <= self._declined

    def _view(self) -> View:
        return self.sitting.match.view(self.sitting.seat)

    def _lines(self, lines: Iterable[str]) -> None:
        for line in lines:
            self._say(line.rstrip())

    def _tell_news(self) -> None:
        events = self.sitting.match.events(self.sitting.seat, self._told)
        self._told += len(events)
        self._lines(self.board.narrator.lines(events))

    def _tell_result(self, view: View) -> None:
        assert view.result
        self._lines(["", *self.board.position(view), ""])
        events = self.sitting.match.events(self.sitting.seat)
        if deciding := [each for each in events if each.kind in ("win", "lose")][-1:]:
            self._lines(filter(None, map(self.board.narrator.cause, deciding)))
        self._lines(blanked_in(self.sitting.game))
        if view.result.winner is None:
            self._say(tr("The match is a draw."))
        else:
            self._say(tr("You win.") if view.result.winner == view.viewer else tr("The bot wins."))

    def _show(self, view: View) -> None:
        """The position is shown only before an action, and only if it has changed."""
        self._say("")
        if view.decision is None or view.decision.topic == "act":
            self._say(f"=== {self.board.heading(view)} ===")
            if (position := list(self.board.position(view))) != self._position:
                self._lines(position)
                self._position = position
            self._lines(self.board.pending(view))
        if view.decision:
            self._lines(ask(view.decision, self.board, bool(view.pending)))

    def _converse(self, decision: Decision) -> None:
        """Until something changes."""
        while True:
            try:
                line = self._read_line("> ").strip()
            except (EOFError, KeyboardInterrupt):
                self._say("")
                line = "quit"
            try:
                if self._obey(line, decision):
                    return
            except (Unclear, IllegalAnswer) as refusal:
                self._say(str(refusal))
            except InputError as error:
                self._say(f"{error.diagnostic.location.file}: {error}")

    def _obey(self, line: str, decision: Decision) -> bool:
        sitting = self.sitting
        word, argument = (*line.split(None, 1), "", "")[:2]
        match unicodedata.normalize("NFKC", word).lower():
            case "help" | "?":
                self._lines(_help().splitlines())
            case "board" | "b":
                view = self._view()
                self._lines([*self.board.position(view), *self.board.pending(view)])
                self._lines(ask(decision, self.board, bool(view.pending)))
            case "show" | "s":
                self._show_cards(argument)
            case "rules":
                self._lines(self._clauses.get("", []))
            case "log":
                self.board.narrator.turn = None
                self._lines(self.board.narrator.lines(sitting.match.events(sitting.seat)))
            case "save":
                self._save(argument)
            case "undo" | "u":
                self._undo()
                return True
            case "end" | "e" | "next" as command:
                if not (option := passing(decision)):
                    raise Unclear(tr("Answer this question first."))
                self._passing_turn = self._view().turn
                self._declined = {o.key for o in decision.options} if command == "next" else None
                sitting.answer([option.key])
                return True
            case "auto":
                self._answer(
                    decision, sitting.new_bot(sitting.match.answered).choose(sitting.match)
                )
                return True
            case "concede":
                sitting.match.concede(sitting.seat)
                return True
            case "quit":
                self._quit = True
                return True
            case _:
                line = unicodedata.normalize("NFKC", line).lower()
                if (keys := read(line, decision)) is None:
                    keys = by_words(line, decision, self.board)
                self._answer(decision, keys)
                return True
        return False

    def _answer(self, decision: Decision, keys: list[str]) -> None:
        self.sitting.answer(keys)
        if decision.topic == "act":
            self._picked = [
                each.card for each in decision.options if each.key in keys and each.card
            ]
            self._passing_turn = None

    def _undo(self) -> None:
        if not self.sitting.undo():
            raise Unclear(tr("There is nothing to take back."))
        self._told = len(self.sitting.match.events(self.sitting.seat))
        self._position, self._passing_turn = [], None
        self._say(tr("Your last answer is taken back."))

    def _save(self, name: str) -> None:
        path = Path(os.path.expanduser(name)) if name else self._save_to
        self.sitting.save(path)
        self._save_to = path
        self._say(tr("Saved. To go on later: cardlang play --resume {file}", file=path))

    def _show_cards(self, wanted: str) -> None:
        spec, view = self.sitting.game.spec, self._view()
        cards = visible_cards(view)
        wanted = fold(wanted)
        if not wanted:
            found = [c for c in cards if c.zone == f"{view.viewer}.{spec.roles.get('hand')}"]
        elif (number := wanted.rpartition("#")[2]).isdecimal():
            found = [card for card in cards if str(self.board.number(card.key)) == number]
        else:
            found = [c for c in cards if wanted in fold(c.name) or c.zone.endswith(f".{wanted}")]
        clauses = self._clauses.get(wanted, []) if wanted else []
        if not found and not clauses:
            raise Unclear(tr("You can see no such card. Try show #3, or a name or a zone."))
        self._lines([*clauses, *(line for card in found for line in self.board.details(card))])


def _help() -> str:
    return tr(
        "1, or 1 3    pick those options; Enter passes, or picks none\n"
        "#3, or NAME  pick the option with that card, or with those words\n"
        "next         pass until there is something new to do, such as attacking\n"
        "end          pass for the rest of the turn, unless there is something to respond to\n"
        "show         read the cards in your hand; or show #3, a name, a zone or a keyword\n"
        "rules        read the game's rules\n"
        "board        see the position and the question again\n"
        "log          see all that has happened\n"
        "undo         take back your last answer\n"
        "auto         let the bot give this answer\n"
        "save [FILE]  save the match\n"
        "concede      give up\n"
        "quit         leave without saving"
    )
