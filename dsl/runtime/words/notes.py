"""What text says about its own ability."""

from __future__ import annotations

from typing import Any

from ..concepts import note


@note(on=("Continuous", "Activated", "Triggered"))
def does_not_stack() -> dict[str, Any]:
    return {"stacks": False}


@note(on=("Activated",))
def usable_by(users: str) -> dict[str, Any]:
    return {"users": users}


@note(on=("Activated",))
def repeatable() -> dict[str, Any]:
    return {"repeatable": True}


@note(on=("Activated", "Triggered"))
def uses_a_turn(limit: int) -> dict[str, Any]:
    return {"limit": limit}


@note(on=("Activated", "Triggered"))
def uses_a_player(limit: int) -> dict[str, Any]:
    return {"player_limit": limit}


@note(on=("Check", "Triggered"))
def instantly() -> dict[str, Any]:
    return {"instant": True}


@note(on=("Continuous", "Triggered", "Check"))
def automatic(anywhere: bool = False, stacked: bool = False) -> dict[str, Any]:
    return {name: True for name, on in {"anywhere": anywhere, "stacked": stacked}.items() if on}


@note(on=("Activated",))
def skips_the_stack() -> dict[str, Any]:
    return {"notes": {"at once": True}}


@note(on=("Activated",))
def usable_outside_play() -> dict[str, Any]:
    return {"anywhere": True}


@note(on=("Activated",))
def resolves_payload() -> dict[str, Any]:
    """A keyword's effect is the text printed after it."""
    return {"notes": {"payload": True}}


@note(on=("Triggered",))
def offered_at_once() -> dict[str, Any]:
    """Its condition counts as coming true if it holds when the text is first seen."""
    return {"notes": {"at once": True}}
