"""What `game.yaml` says about a game, as the runtime needs it."""

from __future__ import annotations

from typing import Any, Literal

from msgspec import Struct

from .immutable import Constant

Scalar = str | int | bool | None
OPTIONS = (
    "all_or_nothing",
    "also_only_in_play",
    "cards_go_to_owners",
    "cards_deal_damage",
    "changes_apply_in_order",
    "conditions_on_resolution",
    "control_is_ownership",
    "draws_one_by_one",
    "effects_are_permanent",
    "every_empty_draw_counts",
    "fixed_tokens",
    "free_x",
    "host_controls",
    "hosts_take_damage",
    "immediate_triggers",
    "no_targets",
    "hidden_picks_are_random",
    "only_choices_are_targets",
    "optional_text_is_offered",
    "rules_keep_causes",
    "sides_follow_agent",
    "stat_coins_are_inherited",
    "terse_text",
    "triggers_once_a_turn",
    "witnesses_are_others",
)


class FieldSpec(Struct, forbid_unknown_fields=True):
    """A card field. `rules` fields hold card text; `label` fields are kept as typed."""

    kind: Literal["number", "tags", "label", "rules"] = "label"
    default: Scalar = None
    words: list[str] = []
    """How card text names it, besides its own name."""
    headers: list[str] = []
    pattern: str = ""
    """What a value (each tag, for tags) must look like. Numbers default to digits."""
    ignored: str = ""
    """A pattern for what is typed but is no part of the value, such as `-` for none."""
    separators: str = ""
    """Characters that part tags, besides spaces."""
    values: dict[str, list[str]] = {}
    """Tags that text may name bare, each with its other spellings."""


class TypeSpec(Struct, forbid_unknown_fields=True):
    words: list[str] = []
    stays: bool = True
    """False for a card that resolves its text and leaves."""
    defaults: dict[str, Scalar] = {}
    also: list[str] = []
    """Other types that it counts as."""
    lacks: list[str] = []
    """Fields that it does not have."""
    markers: list[str] | None = None
    """The only markers that its lines may open with, if the game limits them."""
    home: str | None = None
    """The zone that it enters when played, if not the game's `home`."""
    one_each: bool = False
    """A player has at most one in play, so text that says whose it is need not count it."""


class ZoneSpec(Struct, forbid_unknown_fields=True):
    words: list[str] = []
    named: bool = True
    """False if, in card text, its own name means something else."""
    in_play: bool = False
    seen_by: Literal["all", "owner", "none"] = "all"
    listed: bool = False
    """Though it is hidden, its owner may see which cards it holds, in no order."""
    pile: bool = False
    """Cards arrive on top, not at the end."""
    shared: bool = False
    """One place for both players, with a side each."""
    own: bool = False
    """Named without a side, it is the acting player's."""
    foreign: bool = False
    """Outside play, it may hold cards that its player does not own."""
    blanks: int = 0
    """Blank cards that a scenario puts here unless it says otherwise."""


class StateSpec(Struct, forbid_unknown_fields=True):
    default: Scalar = False
    grouped: bool = False
    """A host and the cards on it change together."""
    inherited: bool = True
    """It passes to a card that takes this one's place."""
    values: list[Scalar] = []


class Spec(Struct, Constant, forbid_unknown_fields=True):
    name: str
    language: str
    fields: dict[str, FieldSpec]
    types: dict[str, TypeSpec]
    zones: dict[str, ZoneSpec]
    roles: dict[str, str]
    """The game's name for a core concept: `deck`, `hand`, `discard`, `home`, `removed`."""
    mechanics: dict[str, dict[str, Any]]
    zone_groups: dict[str, list[str]] = {}
    sums: dict[str, list[str]] = {}
    """Numbers that text can read as if they were fields, each the sum of some fields."""
    stats: list[str] = []
    """The fields that +1/+1 changes, in order."""
    states: dict[str, StateSpec] = {}
    numbers: dict[str, int] = {}
    """Each player's numbers, with their starting values."""
    library: list[str] = []
    """Sets of the pack whose cards effects create by name. Every module holds them."""
    ignored_in_names: str = ""
    options: dict[str, Scalar] = {}
    """Rulings of the core on which games differ; see `docs/packs.md`."""
