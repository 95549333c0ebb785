"""One person's match against a bot: it can be taken back, saved and resumed."""

from __future__ import annotations

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Literal

import msgspec

from cardlang.diagnostics.diagnostic import Diagnostic, InputError, Location
from cardlang.diagnostics.messages import tr
from cardlang.files.documents import read_bytes
from cardlang.files.outputs import Kind, check_outputs
from cardlang.files.paths import relative
from cardlang.files.writing import write_atomic
from cardlang.packs.pack import built_in_games
from cardlang.runtime import Game, GreedyBot, Match, RandomBot, Replay, Seat

BotName = Literal["random", "greedy"]


class SetUp(msgspec.Struct, frozen=True):
    """Where a match's cards come from."""

    game: str
    decks: list[str]
    """A path, or a number for one of the pack's own."""
    sets: list[str]
    sheet: str | list[str] | None = None

    def moved(self, origin: Path, to: Path) -> SetUp:
        """The same files, named from another folder."""

        def named(path: str) -> str:
            found = relative(os.path.realpath(origin / path), os.path.realpath(to)).as_posix()
            return f"./{found}" if found in built_in_games() or found.isdigit() else found

        game = self.game if self.game in built_in_games() else named(self.game)
        decks = [deck if deck.isdigit() else named(deck) for deck in self.decks]
        return SetUp(game, decks, [*map(named, self.sets)], self.sheet)


class Saved(msgspec.Struct, frozen=True):
    saved_match: Literal[1]
    set_up: SetUp
    stops: list[int]
    replay: Replay
    bot: BotName = "random"


def read_saved(path: Path) -> Saved:
    """With its paths as they are from the current folder."""
    try:
        saved = msgspec.json.decode(read_bytes(path), type=Saved)
    except (msgspec.DecodeError, UnicodeError) as error:
        message = tr("this is not a match that cardlang play saved: {reason}", reason=error)
        raise InputError(Diagnostic("saved-match", message, Location(str(path)))) from None
    return msgspec.structs.replace(saved, set_up=saved.set_up.moved(path.parent, Path()))


class Sitting:
    seat: Seat = "p1"

    def __init__(
        self, game: Game, match: Match, set_up: SetUp, stops: Sequence[int], bot: BotName
    ) -> None:
        self.bot = bot
        self.game = game
        self.match = match
        self.set_up = set_up
        self.stops = [each for each in stops if each < match.answered]
        """How many answers came before each that the person typed. Undo goes back there."""
        self._seed = match.replay(events=False).seed

    def let_bot_play(self) -> None:
        """Its answer depends only on the position, so undo and resume change nothing."""
        bot: RandomBot | GreedyBot | None = None
        while (decision := self.match.decision) and decision.player != self.seat:
            # The greedy bot keeps its plan, but only until the person next answers.
            if not isinstance(bot, GreedyBot):
                bot = self.new_bot(self._seed + self.match.answered)
            self.match.answer(decision.player, bot.choose(self.match))

    def new_bot(self, seed: int) -> RandomBot | GreedyBot:
        return GreedyBot(seed) if self.bot == "greedy" else RandomBot(seed)

    def answer(self, keys: Sequence[str], typed: bool = True) -> None:
        self.match.answer(self.seat, keys)
        if typed:
            self.stops.append(self.match.answered - 1)

    def undo(self) -> bool:
        if not self.stops:
            return False
        self.match = Match.from_replay(
            self.game, self.match.replay(events=False), upto=self.stops.pop()
        )
        return True

    def save(self, path: Path) -> None:
        """Over an earlier save, but never over another kind of file."""
        check_outputs([(path, Kind.SAVED_MATCH)])
        set_up = self.set_up.moved(Path(), path.parent)
        saved = Saved(1, set_up, self.stops, self.match.replay(), self.bot)
        write_atomic(path, msgspec.json.encode(saved))
