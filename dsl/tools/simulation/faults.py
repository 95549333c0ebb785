"""Games that raised: each is saved as a replay, with the fault beside the replay's own keys."""

from __future__ import annotations

from collections.abc import Callable
from hashlib import sha256
from pathlib import Path

import msgspec

from cardlang.diagnostics.diagnostic import Diagnostic, InputError, Location
from cardlang.diagnostics.messages import tr
from cardlang.files.documents import read_bytes
from cardlang.files.writing import write_atomic
from cardlang.runtime.core.game import Game
from cardlang.runtime.match.replays import Replay, ReplayError, restore
from cardlang.runtime.match.session import Session

from .games import BOTS, play_out
from .report import FaultReport
from .tally import Tally


class _Beside(msgspec.Struct):
    bots: tuple[str, str] | None = None


def save(tally: Tally, folder: Path, warn: Callable[[Diagnostic], None]) -> list[FaultReport]:
    """A file is named after what it holds, so one run never overwrites another's."""
    faults = {number: fault for kept in tally.faults.values() for number, fault in kept.items()}
    saved, writable = [], True
    for number, fault in sorted(faults.items()):
        path = folder / f"game-{number}-{sha256(_json(fault.replay)).hexdigest()[:8]}.json"
        about = {"error": fault.error, "traceback": fault.traceback, "bots": fault.bots}
        try:
            if writable:
                write_atomic(path, _json(about | fault.replay.to_json()) + b"\n")
        except InputError as error:
            writable = False
            warn(error.diagnostic)
        saved.append(FaultReport(number, fault.error, str(path) if writable else None))
    return saved


def _json(value: object) -> bytes:
    return msgspec.json.encode(value)


def reproduce(game: Game, path: Path, max_decisions: int) -> Exception | None:
    """Give the saved answers again. If none raises, let the bots play the game from its seed."""
    try:
        data = msgspec.json.decode(read_bytes(path))
        replay, bots = Replay.from_json(data), msgspec.convert(data, _Beside).bots
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise _unusable(path, tr("this is not a replay: {reason}", reason=error)) from None
    except ReplayError as error:
        raise _unusable(path, str(error)) from None
    if unknown := [bot for bot in bots or () if bot not in BOTS]:
        raise _unusable(path, tr("there is no bot called {name}", name=unknown[0]))
    try:
        decks = restore(game, replay).decks
        if bots:
            play_out(Session(game, decks, replay.seed, watched=False), bots, max_decisions)
    except ReplayError as error:
        raise _unusable(path, str(error)) from None
    except Exception as error:
        return error
    return None


def _unusable(path: Path, message: str) -> InputError:
    return InputError(Diagnostic("replay", message, Location(str(path))))
