# Lands, attackers and blockers. Each name here is a word that cards and rules can use.
format: 1
name: $name
language: zh

fields:
  费用: {kind: number, default: 0}
  力量: {kind: number, default: 0}
  防御力: {kind: number, default: 1}
types:
  地: {lacks: [力量, 防御力]}
  生物: {}
  结界: {lacks: [力量, 防御力]}
  法术: {stays: false, lacks: [力量, 防御力]}
  瞬间: {stays: false, lacks: [力量, 防御力]}
zones:
  牌库: {seen_by: none, pile: true, own: true, blanks: 10}
  手牌: {seen_by: owner, own: true}
  战场: {in_play: true}
  坟墓场: {}
  放逐区: {}
roles: {deck: 牌库, hand: 手牌, home: 战场, discard: 坟墓场, removed: 放逐区}
stats: [力量, 防御力]
states:
  横置: {}
numbers: {生命: 20, 法力: 0}

options:
  cards_deal_damage: true
  draws_one_by_one: true
  only_choices_are_targets: true

mechanics:
  phases:
    default: 行动阶段
    phases:
      - {name: 维持, windows: []}
      - {name: 抓牌阶段, windows: []}
      - {name: 行动阶段, windows: [before]}
      - {name: 战斗阶段, windows: [before]}
  mulligans: {moment: 准备, hand: 7, redraws: [6, 5]}
  stack: {}
  card_play:
    zones: [手牌]
    cost_fields: [费用]
    any_time: true
    limits: {地: 1}
    unanswerable: [地]
    slow: {types: [地, 生物, 结界, 法术], periods: [行动阶段]}
  activation: {}
  tolls: {prices: {费用: 法力}}
  gauges: {life: 生命}
  wounds: {field: 防御力}
  combat: {fighters: [生物], power: 力量}
  blocking: {period: 战斗阶段}
  creation: {type: 生物, vanish: true}
