# With ../zh, one small game in two languages: the same ids, and different words.
format: 1
name: pairs-ja
language: ja
fields:
  attack: {kind: number, default: 0, words: [攻撃力]}
  defence: {kind: number, default: 1, words: [防御力]}
  cost: {kind: number, default: 0, words: [コスト]}
  合計国力: {kind: number, default: 0, words: [合計国力]}
  trait: {kind: tags, words: [特徴], values: {dragon: [竜]}}
stats: [attack, defence]
types:
  unit: {words: [ユニット]}
  character: {words: [キャラクター]}
  spell: {words: [コマンド], stays: false}
zones:
  deck: {words: [山札, 本国], seen_by: none, pile: true}
  hand: {words: [手札], seen_by: owner, own: true}
  discard: {words: [捨て札, ジャンクヤード]}
  removed: {}
  field: {words: [場], in_play: true}
roles: {deck: deck, hand: hand, discard: discard, removed: removed, home: field}
numbers: {士気: 0}
states: {tapped: {}}
mechanics:
  phases: {default: main, phases: [{name: main}]}
  card_play: {zones: [hand], cost_fields: [cost]}
  activation: {}
  coins: {}
  tokens: {}
  set_cards: {types: {character: {hosts: [unit]}}}
words:
  labels: [速攻, 強襲]
  grammar: {described_types: {UNIT: unit}}
  nouns:
    メインフェイズ: Period('main', _|の)
    ロール状態: Status('tapped')
  determiners:
    同じコストの: alike(head, 'cost')
    特徴の異なる: unlike(head, 'trait')
  verbs:
    ロールする: turn(を, Status('tapped'))
