# Lands, attackers and blockers. Each name here is a word that cards and rules can use.
format: 1
name: $name
language: ja

fields:
  コスト: {kind: number, default: 0}
  パワー: {kind: number, default: 0}
  タフネス: {kind: number, default: 1}
types:
  土地: {lacks: [パワー, タフネス]}
  クリーチャー: {}
  エンチャント: {lacks: [パワー, タフネス]}
  ソーサリー: {stays: false, lacks: [パワー, タフネス]}
  インスタント: {stays: false, lacks: [パワー, タフネス]}
zones:
  山札: {seen_by: none, pile: true, own: true, blanks: 10}
  手札: {seen_by: owner, own: true}
  戦場: {in_play: true}
  墓地: {}
  追放領域: {}
roles: {deck: 山札, hand: 手札, home: 戦場, discard: 墓地, removed: 追放領域}
stats: [パワー, タフネス]
states:
  タップ: {}
numbers: {ライフ: 20, マナ: 0}

options:
  cards_deal_damage: true
  draws_one_by_one: true
  only_choices_are_targets: true

mechanics:
  phases:
    default: メインフェイズ
    phases:
      - {name: アップキープ, windows: []}
      - {name: ドローフェイズ, windows: []}
      - {name: メインフェイズ, windows: [before]}
      - {name: 戦闘フェイズ, windows: [before]}
  mulligans: {moment: 準備, hand: 7, redraws: [6, 5]}
  stack: {}
  card_play:
    zones: [手札]
    cost_fields: [コスト]
    any_time: true
    limits: {土地: 1}
    unanswerable: [土地]
    slow: {types: [土地, クリーチャー, エンチャント, ソーサリー], periods: [メインフェイズ]}
  activation: {}
  tolls: {prices: {コスト: マナ}}
  gauges: {life: ライフ}
  wounds: {field: タフネス}
  combat: {fighters: [クリーチャー], power: パワー}
  blocking: {period: 戦闘フェイズ}
  creation: {type: クリーチャー, vanish: true}
