"""A match as a record: its decks, its seed and its answers."""

from __future__ import annotations

import warnings
from collections.abc import Iterable, Mapping, Sequence
from copy import deepcopy
from hashlib import sha256
from typing import Any
from unicodedata import normalize

import msgspec

from cardlang.diagnostics.messages import tr

from ..core.abilities import Ability
from ..core.corrections import REVISION, reread_since
from ..core.game import Game
from ..core.printed import Printed
from ..core.registry import Registry
from ..core.things import Card
from .decks import DeckError, Parts, look_up
from .positions import PositionError
from .records import PublicEvent, Record, Seat
from .session import Naming, Session, identities, names

FORMAT = 2
_NAMINGS: dict[int, Naming] = {1: identities, FORMAT: names}
"""How each format that can be read names the options. A match always writes the latest."""
SEEDS = range(-(2**63), 2**64)
"""Those that a replay can hold."""
_WIDER = {code: code + 0xFEE0 for code in range(ord("!"), ord("~") + 1)}
_WIDTHS: tuple[dict[int, int], ...] = ({}, _WIDER, {wide: code for code, wide in _WIDER.items()})


class ReplayError(ValueError):
    """A replay cannot be read, or no longer fits the game."""


class ReplayWarning(UserWarning):
    """A replay was opened only in part, since a card of it has been corrected."""


class Replay(Record, frozen=True):
    """It tells everything, hidden cards included, so it is not for a player in mid-match."""

    format: int
    game: str
    rules: str
    """A hash of the pack."""
    cards: dict[str, str]
    """A hash of each card that the match used, by id."""
    decks: list[dict[str, list[str]]]
    seed: int
    answers: list[list[str]]
    conceded: Seat | None = None
    revision: int = 0
    """Of the rules: see `corrections.py`."""
    blanked: list[str] = []
    """The ids of the cards that played with no text."""
    plugins: dict[str, str] = {}
    """A hash of each plug-in of the game, by name."""
    position: dict[str, Any] | None = None
    """Where it started, if not with decks."""
    events: dict[Seat, list[PublicEvent]] = {}
    """What each player saw, to be read even when the match can no longer be played again."""

    @staticmethod
    def from_json(data: object) -> Replay:
        """The inverse of `to_json`."""
        _naming(data.get("format") if isinstance(data, Mapping) else None)
        try:
            return msgspec.convert(data, Replay)
        except msgspec.ValidationError as error:
            raise ReplayError(tr("this is not a replay: {reason}", reason=error)) from None


def _naming(version: object) -> Naming:
    if type(version) is not int or version not in _NAMINGS:
        message = tr(
            "this replay has format {given}, and only format {known} can be read",
            given=version,
            known=tr(" or ").join(map(str, _NAMINGS)),
        )
        raise ReplayError(message)
    return _NAMINGS[version]


def _digest(data: Any) -> str:
    return sha256(msgspec.json.encode(data, order="sorted")).hexdigest()[:16]


def _card_hash(card: Printed) -> str:
    """It does not tell full-width from half-width, which is all that `fmt` changes."""
    return _digest({name: normalize("NFKC", typed) for name, typed in card.fields.items()})


def _is_unchanged(card: Printed, digest: str, revision: int) -> bool:
    if revision:
        return _card_hash(card) == digest
    # At revision 0 the hash was of the text as typed, which may since have been respelt.
    texts = [name for name in card.lines if name in card.fields]
    spellings = ({name: card.fields[name].translate(each) for name in texts} for each in _WIDTHS)
    return any(_digest(card.fields | each) == digest for each in spellings)


def _first_spec(game: Game) -> Any:
    """The spec as the first replays hashed it, with only the keys that it had then."""
    spec = msgspec.to_builtins(game.spec)
    for kind in spec["types"].values():
        del kind["home"], kind["one_each"]
    return spec


def _rules_hash(game: Game) -> str:
    keywords = {
        name: [line.printed if isinstance(line, Ability) else line.name for line in lines]
        for name, lines in game.keywords.items()
    }
    spec = game.data if game.revision else _first_spec(game)
    return _digest([spec, [rule.ability.printed for rule in game.rules], keywords])


def record(
    session: Session, conceded: Seat | None, events: dict[Seat, list[PublicEvent]]
) -> Replay:
    state = session.state
    made = written(state.game, session.decks, session.seed, session.answers, state.cards, conceded)
    return msgspec.structs.replace(made, position=deepcopy(session.position), events=events)


def written(
    game: Game,
    decks: Sequence[Parts],
    seed: int,
    answers: Sequence[Sequence[str]],
    cards: Iterable[Card],
    conceded: Seat | None = None,
) -> Replay:
    """As `record`, for a match that may have failed before it had a session."""
    listed = [{part: [card.id for card in held] for part, held in deck.items()} for deck in decks]
    used = {card.printed.id for card in cards} & game.cards.keys()
    used.update(card for deck in listed for held in deck.values() for card in held)
    hashed = _card_hash if game.revision else lambda card: _digest(card.fields)
    return Replay(
        FORMAT,
        game.spec.name,
        _rules_hash(game),
        {each: hashed(game.cards[each]) for each in sorted(used)},
        listed,
        seed,
        [list(answer) for answer in answers],
        conceded,
        game.revision,
        [each for each in game.blanked if each in used],
        game.registry.digests,
    )


def restore(game: Game, replay: Replay, upto: int | None = None) -> Session:
    """The match of a replay. Only one from before a correction may stop short of its answers."""
    naming = _naming(replay.format)
    if not 0 <= replay.revision <= REVISION:
        raise ReplayError(tr("this replay was made by a later cardlang"))
    game = game.at_revision(replay.revision)
    _check(game, replay)
    try:
        decks = [look_up(game, deck) for deck in replay.decks]
        session = Session(game, decks, replay.seed, position=deepcopy(replay.position))
    except (DeckError, PositionError) as error:
        raise ReplayError(str(error)) from None
    for number, keys in enumerate(replay.answers[:upto], 1):
        answer = session.recall(keys, naming)
        if answer is None and replay.revision < REVISION:
            warnings.warn(_stopped_short(game, replay, number), ReplayWarning, stacklevel=3)
            break
        if answer is None:
            raise ReplayError(tr("answer {number} of the replay is not allowed", number=number))
        session.answer(answer)
    return session


def _stopped_short(game: Game, replay: Replay, number: int) -> str:
    edition = game.edition_at(replay.revision)
    return tr(
        "the match stops before answer {number} of {count}, which is no longer allowed. "
        "Corrected since it was saved: {corrections}",
        number=number,
        count=len(replay.answers),
        corrections="; ".join(
            [*(edition.reread if edition else ()), *reread_since(replay.revision)]
        ),
    )


def check_plugins(registry: Registry, replay: Replay) -> None:
    """A replay only names its plug-ins: opening one never loads any."""
    now = registry.digests
    for name in replay.plugins | now:
        if name not in now:
            raise ReplayError(tr("this replay needs the plug-in {name}", name=name))
        if name not in replay.plugins:
            raise ReplayError(tr("this replay was made without the plug-in {name}", name=name))
        if replay.plugins[name] != now[name]:
            raise ReplayError(tr("the plug-in {name} has changed since the replay", name=name))


def _check(game: Game, replay: Replay) -> None:
    if replay.game != game.spec.name:
        raise ReplayError(tr("this is a replay of {game}", game=replay.game))
    check_plugins(game.registry, replay)
    if len(replay.decks) != 2:
        raise ReplayError(tr("a match needs two decks"))
    changed = [
        each
        for each, digest in replay.cards.items()
        if each not in game.cards or not _is_unchanged(game.cards[each], digest, replay.revision)
    ]
    if changed:
        message = tr("these cards have changed since the replay: {cards}", cards=", ".join(changed))
        raise ReplayError(message)
    if replay.rules != _rules_hash(game):
        raise ReplayError(tr("the game's rules have changed since the replay"))
