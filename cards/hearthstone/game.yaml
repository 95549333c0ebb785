format: 1
name: hearthstone
language: ja

fields:
  set: {}
  class:
    kind: tags
    default: NEUTRAL
    values: {NEUTRAL: [], DEMONHUNTER: [], DRUID: [], HUNTER: [], MAGE: [], PALADIN: [],
             PRIEST: [], ROGUE: [], SHAMAN: [], WARLOCK: [], WARRIOR: []}
  rarity: {kind: tags, values: {FREE: [], COMMON: [], RARE: [], EPIC: [], LEGENDARY: []}}
  cost: {kind: number, default: 0, words: [コスト]}
  attack: {kind: number, default: 0, words: [攻撃力]}
  health: {kind: number, default: 1, words: [体力, 耐久度]}
  tribe:
    kind: tags
    values: {BEAST: [], DEMON: [], DRAGON: [], ELEMENTAL: [], MECHANICAL: [],
             MURLOC: [], PIRATE: [], TOTEM: [], ALL: []}
types:
  MINION: {words: [ミニオン]}
  SPELL: {words: [呪文], stays: false, lacks: [attack, health]}
  WEAPON: {words: [武器], home: weapon, one_each: true}
  HERO: {words: [ヒーロー], home: hero, one_each: true}
  HERO_POWER: {words: [ヒーローパワー], home: hero_power, one_each: true, lacks: [attack, health]}
zones:
  deck: {words: [デッキ], seen_by: none, pile: true, own: true, blanks: 20}
  hand: {words: [手札], seen_by: owner, own: true}
  board: {words: [陣地, 戦場], in_play: true}
  hero: {in_play: true}
  hero_power: {in_play: true}
  weapon: {in_play: true}
  secrets: {words: [秘策置き場], in_play: true, seen_by: owner}
  graveyard: {}
  burned: {}
roles: {deck: deck, hand: hand, home: board, discard: graveyard, removed: burned}
stats: [attack, health]
states:
  frozen: {}
numbers: {armor: 0, mana: 0, max_mana: 0, overload: 0, locked: 0, fatigue: 0}
library: [sets/created.yaml]

options:
  cards_deal_damage: true
  changes_apply_in_order: true
  control_is_ownership: true
  draws_one_by_one: true
  effects_are_permanent: true
  every_empty_draw_counts: true
  hidden_picks_are_random: true
  immediate_triggers: true
  only_choices_are_targets: true
  terse_text: true
  witnesses_are_others: true

mechanics:
  phases:
    default: main
    phases:
      - {name: ドローフェイズ, windows: []}
      - {name: main, windows: [before]}
  mulligans: {moment: setup, hand: 3, second_draws: 1, swap: true, deals_in_scenarios: true}
  card_play: {zones: [hand], cost_fields: [cost], any_time: true, bare_spells: true}
  activation: {uses_a_turn: 1}
  named_actions: {verbs: [power]}
  pools: {cost: cost, pool: mana, size: max_mana, owed: overload, locked: locked}
  leaders:
    card: HS-HERO
    zone: hero
    shield: armor
    kit: {zone: hero_power, type: HERO_POWER, field: class, default: HS-POWER}
  wounds: {field: health}
  combat: {fighters: [MINION, HERO], power: attack}
  direct_attacks: {weapons: weapon}
  rows: {zone: board}
  capacities: {most: {board: 7, hand: 10, secrets: 5, weapon: 1}, replacing: [weapon]}
  chronicle: {}
  traps: {zone: secrets}
  enchantments: {cleared: [frozen]}
  creation:
    type: MINION
    # The card lists have no column for it: tokens lack a rarity, or end in a letter.
    uncollectible: {rarity: '^$', type: HERO, id: '[a-z]\d*$|^GAME_'}
    families:
      dream: [DREAM_01, DREAM_02, DREAM_03, DREAM_04, DREAM_05]
      companion: [NEW1_032, NEW1_033, NEW1_034]
      adaptation: [HS-A0, HS-A1, HS-A2, HS-A3, HS-A4, HS-A5, HS-A6, HS-A7, HS-A8, HS-A9]
      totem: [CS2_050, CS2_051, CS2_052, NEW1_009]
      lackey: [DAL_613, DAL_614, DAL_615, DAL_739, DAL_741, ULD_616, DRG_052]
      spare part: [PART_001, PART_002, PART_003, PART_004, PART_005, PART_006, PART_007]
    confined: {HERO_POWER: totem}
    affinity: {field: class, zone: hero_power, common: [NEUTRAL]}
