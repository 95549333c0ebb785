# Leaders and followers. Each name here is a word that cards and rules can use.
format: 1
name: $name
language: ja

fields:
  コスト: {kind: number, default: 0}
  攻撃力: {kind: number, default: 0}
  体力: {kind: number, default: 1}
  タイプ: {kind: tags}
types:
  フォロワー: {}
  スペル: {stays: false, lacks: [攻撃力, 体力]}
  リーダー: {home: リーダーエリア, one_each: true}
zones:
  デッキ: {seen_by: none, pile: true, own: true, blanks: 10}
  手札: {seen_by: owner, own: true}
  戦場: {in_play: true}
  リーダーエリア: {in_play: true}
  墓場: {}
  消滅領域: {}
roles: {deck: デッキ, hand: 手札, home: 戦場, discard: 墓場, removed: 消滅領域}
stats: [攻撃力, 体力]
numbers: {PP: 0, PP最大値: 0}
library: [sets/created.yaml]

options:
  cards_deal_damage: true
  changes_apply_in_order: true
  draws_one_by_one: true
  effects_are_permanent: true
  immediate_triggers: true
  only_choices_are_targets: true
  terse_text: true
  witnesses_are_others: true

mechanics:
  phases:
    default: メインフェイズ
    phases:
      - {name: ドローフェイズ, windows: []}
      - {name: メインフェイズ, windows: [before]}
  mulligans: {moment: 準備, hand: 3, second_draws: 1, swap: true}
  card_play: {zones: [手札], cost_fields: [コスト], any_time: true}
  pools: {cost: コスト, pool: PP, size: PP最大値, most: 10}
  leaders: {card: LEADER, zone: リーダーエリア}
  wounds: {field: 体力}
  combat: {fighters: [フォロワー, リーダー], power: 攻撃力}
  direct_attacks: {}
  capacities: {most: {戦場: 5, 手札: 9}}
  enchantments: {}
  creation: {type: フォロワー, uncollectible: {type: リーダー}}
