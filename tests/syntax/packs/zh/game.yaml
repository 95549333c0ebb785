# With ../ja, one small game in two languages: the same ids, and different words.
format: 1
name: pairs-zh
language: zh
fields:
  attack: {kind: number, default: 0, words: [攻击力]}
  defence: {kind: number, default: 1, words: [防御力]}
  cost: {kind: number, default: 0, words: [费用]}
  合計国力: {kind: number, default: 0, words: [总费用]}
  trait: {kind: tags, words: [特征], values: {dragon: [龙]}}
stats: [attack, defence]
types:
  unit: {words: [单位]}
  character: {words: [角色]}
  spell: {words: [指令], stays: false}
zones:
  deck: {words: [牌库, 卡组], seen_by: none, pile: true}
  hand: {words: [手牌, 手卡], seen_by: owner, own: true}
  discard: {words: [弃牌堆]}
  removed: {}
  field: {words: [战场, 场上], in_play: true}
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
  measure_words: {单位 角色: [个, 名]}
  nouns:
    主要阶段: Period('main', _|的)
    横置状态: Status('tapped')
  determiners:
    同费用: alike(head, 'cost')
    特征不同: unlike(head, 'trait')
  verbs:
    横置: turn(宾, Status('tapped'))
