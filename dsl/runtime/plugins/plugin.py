"""What a plug-in's module holds: one `Plugin`, to which its decorators add."""

from __future__ import annotations

import re
import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, Literal, TypedDict, TypeVar, Unpack

from cardlang.diagnostics.diagnostic import Location
from cardlang.diagnostics.messages import tr

from ..core.abilities import Ability, Activated, Continuous, Layer, Triggered
from ..core.actions import Action, carry_on
from ..core.changes import Change, intercept
from ..core.concept import Concept, Noun, Predicate
from ..core.context import Context
from ..core.declarations import Target
from ..core.events import Event
from ..core.hand_written import HandWritten
from ..core.mechanic import Mechanic
from ..core.questions import Asking, Effect
from ..core.registry import Provider, Words, line_of
from .concepts import GuardedAction, GuardedChange, guarded_noun, guarded_predicate
from .guard import Aspect, Guard
from .mechanics import guarded_mechanic

Test = Callable[[Context], bool]
EventTest = Callable[[Context, Event], bool]
Outcome = Asking[Any] | bool | None
Body = TypeVar("Body", bound=Callable[[Context], Outcome])
Standing = TypeVar("Standing", bound=Callable[[Context], None])
Reaction = TypeVar("Reaction", bound=Callable[[Context, list[Event]], Outcome])
Interception = TypeVar("Interception", bound=Callable[[Context, Event], Outcome])
C = TypeVar("C", bound=Concept)
M = TypeVar("M", bound=type[Mechanic])

_NAME = re.compile(r"[A-Za-z0-9][\w.-]*", re.ASCII)


class Holder(TypedDict, total=False):
    """What every kind of ability takes. Give either `card` or `keyword`."""

    card: str
    """An id."""
    keyword: str
    """As a clause would head it: `速攻`, `範囲兵器(X)`."""
    replaces: str
    """The exact part of the card's text that it stands for. By default, all of it."""
    protected: bool
    """As text in 【】. By default, as the wording that it replaces is printed."""
    kept: bool
    """It stays on a card that becomes a resource. By default, as printed."""
    anywhere: bool
    """It works outside play too."""
    reads: Aspect


def _caller() -> Location:
    """The line that called the method which calls this."""
    frame = sys._getframe(2)
    return line_of(frame.f_code.co_filename, frame.f_lineno)


def _kind(event: str | Action) -> str:
    return event if isinstance(event, str) else event.name


def _targets(targets: Sequence[Target], guard: Guard) -> list[Target]:
    return [replace(each, candidates=guard.query(each.candidates)) for each in targets]


class Plugin:
    """With `games`, it applies only to those, and to the packs that extend them."""

    def __init__(self, name: str, games: Sequence[str] = ()) -> None:
        if not _NAME.fullmatch(name):
            raise ValueError(tr("a name is made of ASCII letters, digits, - and _"))
        self._provider = Provider(name, [games] if isinstance(games, str) else games)

    def activated(
        self,
        *,
        frame: str,
        targets: Sequence[Target] = (),
        condition: Test | None = None,
        cost: Callable[[Context], Outcome] | None = None,
        payable: Test | None = None,
        limit: int | None = None,
        causes: Sequence[str] = (),
        changes: Aspect = Aspect.EVERYTHING,
        **holder: Unpack[Holder],
    ) -> Callable[[Body], Body]:
        """One that a player uses, or what playing a card does.

        `frame` is its timing and cost in the game's words: all that would come before its effect.
        """
        guard = self._guard(_caller(), holder.get("reads"), changes)

        def add(body: Body) -> Body:
            ability = Activated(
                body=guard.effect(body),
                declares=_targets(targets, guard),
                condition=condition and guard.query(condition),
                extra_cost=cost and guard.effect(cost),
                extra_payable=payable and guard.query(payable),
                pays_for_picks=True,
                limit=limit,
                causes=tuple(causes),
            )
            self._add_ability(body, ability, guard, holder, frame=frame)
            return body

        return add

    def triggered(
        self,
        on: str | Action,
        when: EventTest,
        *,
        targets: Sequence[Target] = (),
        condition: Test | None = None,
        limit: int | None = None,
        repeatable: bool = False,
        singly: bool = False,
        stacked: bool = False,
        causes: Sequence[str] = (),
        changes: Aspect = Aspect.EVERYTHING,
        **holder: Unpack[Holder],
    ) -> Callable[[Reaction], Reaction]:
        """One that follows events. Its body gets the simultaneous ones that passed `when`."""
        guard = self._guard(_caller(), holder.get("reads"), changes)

        def add(body: Reaction) -> Reaction:
            effect = guard.effect(body)
            ability = Triggered(
                body=lambda ctx: effect(ctx, list(ctx.extra["events"])),
                on={_kind(on): guard.query(when)},
                binds={"subjects": "subject"},
                declares=_targets(targets, guard),
                condition=condition and guard.query(condition),
                limit=limit,
                repeatable=repeatable,
                singly=singly,
                stacked=stacked,
                causes=tuple(causes),
            )
            self._add_ability(body, ability, guard, holder)
            return body

        return add

    def continuous(
        self, *, applies: Sequence[str] | None = None, **holder: Unpack[Holder]
    ) -> Callable[[Standing], Standing]:
        """One that holds while its card is in play. Its body is run again and again.

        `applies` names every change that it makes and every event that it forbids.
        """
        guard = self._guard(_caller(), holder.get("reads"))

        def add(body: Standing) -> Standing:
            ability = Continuous(body=guard.query(body), reads_stats=True)
            changes = None if applies is None else tuple(applies)
            self._add_ability(body, ability, guard, holder, changes=changes)
            return body

        return add

    def replacement(
        self,
        of: str | Action,
        when: EventTest,
        *,
        changes: Aspect = Aspect.EVERYTHING,
        **holder: Unpack[Holder],
    ) -> Callable[[Interception], Interception]:
        """One that happens instead of an event. If its body returns False, the event goes on."""
        guard = self._guard(_caller(), holder.get("reads"), changes)

        def add(body: Interception) -> Interception:
            kind, test, effect = _kind(of), guard.query(when), guard.effect(body)

            def instead(ctx: Context) -> Effect:
                if (yield from effect(ctx, ctx.event)) is False:
                    carry_on(ctx)

            ability = Continuous(body=lambda ctx: intercept(ctx, kind, test, instead, True))
            self._add_ability(body, ability, guard, holder, changes=(kind,))
            return body

        return add

    def action(
        self,
        *,
        can: Callable[..., bool] | None = None,
        in_play_only: bool = False,
        mechanic: str | None = None,
        reads: Aspect = Aspect.EVERYTHING,
        changes: Aspect = Aspect.EVERYTHING,
    ) -> Callable[[Callable[..., Any]], Action]:
        """Something to do, and so an event to wait for, forbid and replace."""
        guard = self._guard(_caller(), reads, changes)
        traits = {"in_play_only": in_play_only, "mechanic": mechanic}
        return lambda function: self._add(GuardedAction(function, guard, can, **traits), guard)

    def predicate(
        self, *, mechanic: str | None = None, reads: Aspect = Aspect.EVERYTHING
    ) -> Callable[[Callable[..., bool]], Predicate]:
        """A test, which narrows a selection or stands as a condition."""
        guard = self._guard(_caller(), reads)
        return lambda test: self._add(guarded_predicate(test, guard, mechanic=mechanic), guard)

    def noun(
        self, *, mechanic: str | None = None, reads: Aspect = Aspect.EVERYTHING
    ) -> Callable[[Callable[..., Any]], Noun]:
        """It finds things, or works out a number."""
        guard = self._guard(_caller(), reads)
        return lambda function: self._add(guarded_noun(function, guard, mechanic=mechanic), guard)

    def change(
        self, layer: Layer, *, mechanic: str | None = None, reads: Aspect = Aspect.EVERYTHING
    ) -> Callable[[Callable[..., None]], Change]:
        """A continuous change to its first role, which takes any duration."""
        guard = self._guard(_caller(), reads)
        return lambda edit: self._add(GuardedChange(edit, guard, layer, mechanic=mechanic), guard)

    def words(
        self, language: Literal["ja", "zh"], **sections: Mapping[str, Any] | list[str]
    ) -> None:
        """Rows of the lexicon, in the sections that a pack's words have."""
        if language not in ("ja", "zh"):
            raise ValueError(tr("language must be one of {codes}", codes="ja, zh"))
        self._provider.lexicons.append(Words(language, sections, _caller()))

    def mechanic(
        self, name: str, *, reads: Aspect = Aspect.EVERYTHING, changes: Aspect = Aspect.EVERYTHING
    ) -> Callable[[M], M]:
        """A pack chooses it by this name, and gives its `Settings`."""
        guard = self._guard(_caller(), reads, changes)

        def add(kind: M) -> M:
            self._provider.add_mechanic(name, guarded_mechanic(kind, guard))
            self._provider.places[name] = guard.where
            return kind

        return add

    def _guard(
        self, where: Location, reads: Aspect | None, changes: Aspect = Aspect.EVERYTHING
    ) -> Guard:
        read = Aspect.EVERYTHING if reads is None else reads
        return Guard(self._provider, where, int(read), int(changes))

    def _add(self, concept: C, guard: Guard) -> C:
        if not (concept.name.isascii() and concept.name.isidentifier()):
            raise ValueError(tr("a name is made of ASCII letters, digits, - and _"))
        self._provider.add_concept(concept)
        self._provider.places[concept.name] = guard.where
        return concept

    def _add_ability(
        self, body: object, ability: Ability, guard: Guard, holder: Holder, **more: Any
    ) -> None:
        for key in holder.keys() - Holder.__annotations__.keys():
            raise TypeError(tr("there is no option {name}", name=key))
        card, keyword = holder.get("card"), holder.get("keyword")
        if not isinstance(card or keyword, str) or (keyword and (card or "replaces" in holder)):
            raise ValueError(tr("give either card, with any replaces, or keyword, as text"))
        provider = self._provider
        provider.abilities.append(
            HandWritten(
                plugin=provider.name,
                number=len(provider.abilities),
                name=getattr(getattr(body, "func", body), "__name__", type(body).__name__),
                where=guard.where,
                ability=replace(ability, anywhere=holder.get("anywhere", False), reads=guard.reads),
                card=card,
                keyword=keyword,
                replaces=holder.get("replaces"),
                protected=holder.get("protected"),
                kept=holder.get("kept"),
                **more,
            )
        )


def provider_of(plugin: Plugin) -> Provider:
    return plugin._provider
