"""What was played at the table, as a scenario that checks all that each step changed."""

from __future__ import annotations

from contextlib import suppress
from typing import Any

from cardlang.diagnostics.messages import tr
from cardlang.runtime.core.things import Card, Player

from ....scenarios.board import Board, set_up
from ....scenarios.checks import actual_value
from ....scenarios.failures import Failed
from ....scenarios.steps import Step as Runner
from .. import Refusal
from .play import Play
from .starts import Trial
from .steps import Step, Transcript

Facts = dict[str, dict[str, Any]]


def scenario(play: Play, name: str) -> dict[str, Any]:
    trial, stock, session = play.start, play.stock, play.session
    if not isinstance(trial, Trial):
        raise Refusal(tr("Only play from a position can be saved as a scenario."))
    if session.question and not session.engine.window:
        raise Refusal(tr("Answer the question first."))
    transcript = Transcript(set_up(trial.tree(stock), stock.library), session.answers)
    reached, why = _facts(transcript.board), tr("they lead to another position")
    for steps in (transcript.short(), transcript.exact()):
        board = set_up(trial.tree(stock), stock.library)
        try:
            checked = _with_checks(board, steps)
        except Failed as failure:
            why = str(failure)
            continue
        if _facts(board) == reached:
            last = checked.pop()["expect"] if checked and "expect" in checked[-1] else {}
            then = last | {"result": board.state.result or "none"}
            return {"name": name, "given": trial.given(stock), "when": checked, "then": then}
    raise Refusal(tr("A scenario cannot repeat these choices: {why}", why=why))


def _with_checks(board: Board, steps: list[Step]) -> list[Step]:
    """With no step, it checks the position itself."""
    Runner(board, {}).answer_questions()
    before = _facts(board)
    checked = [] if steps else [{"expect": _changed({}, before)}]
    for step in steps:
        Runner(board, step).run()
        after = _facts(board)
        checked += [step, {"expect": news}] if (news := _changed(before, after)) else [step]
        before = after
    return checked


def _changed(before: Facts, after: Facts) -> Facts:
    changed: Facts = {}
    for who, facts in after.items():
        old = before.get(who, {})
        news = {key: value for key, value in facts.items() if value != old.get(key)}
        if lost := [each for each in old.get("has", ()) if each not in facts["has"]]:
            news["lacks"] = lost
        if gone := old.get("coins", {}).keys() - facts["coins"].keys():
            news["coins"] = facts["coins"] | dict.fromkeys(sorted(gone), 0)
        if news := {key: value for key, value in news.items() if value not in ([], {})}:
            changed[who] = news
    return changed


def _facts(board: Board) -> Facts:
    """A label that is also a player's name stands for that player's leader, and is left out."""
    state = board.state
    facts = {label: _of_card(board, board.card(label)) for label in board.labels}
    for player in state.players:
        keys = [*player.numbers, *_shown(board, player), *filter(None, [state.game.worn])]
        own = facts[player.key] = _values(board, player, [*keys, *state.spec.zones])
        for name in state.spec.zones:
            cards = [each for each in player.zones[name].cards if each.host is None]
            if player.zones[name].in_play and not all(map(board.label, cards)):
                own[name] = {"cards": [board.label(c) or _of_made(board, c) for c in cards]}
    return facts


def _of_card(board: Board, card: Card) -> dict[str, Any]:
    state, view = board.state, board.state.view(card)
    zone = {"zone": card.zone.key} if card.zone.name in state.spec.zones else {}
    keys = [*view.numbers, *state.spec.states, *_shown(board, card), *_shown(board, card.owner)]
    values = _values(board, card, [*keys, "name", "host", "controller"])
    return zone | values | {"has": list(dict.fromkeys(each.name for each in view.keywords))}


def _of_made(board: Board, card: Card) -> dict[str, Any]:
    """A card that no label names, such as a token."""
    values = _values(board, card, ["name", *board.state.spec.stats, "damage"])
    return {key: value for key, value in values.items() if value not in ("", {})}


def _shown(board: Board, thing: Card | Player) -> list[str]:
    return [key for each in board.state.game.mechanics for key in each.shown(board.state, thing)]


def _values(board: Board, thing: Card | Player, keys: list[str]) -> dict[str, Any]:
    values = {}
    for key in keys:
        with suppress(Failed):  # Not everything that is shown can be checked.
            if (value := actual_value(board, thing, key)) is not None:
                values[key] = value
    return values | {"coins": dict(thing.coins)}
