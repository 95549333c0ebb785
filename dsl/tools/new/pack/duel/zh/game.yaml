# Leaders and followers. Each name here is a word that cards and rules can use.
format: 1
name: $name
language: zh

fields:
  费用: {kind: number, default: 0}
  攻击力: {kind: number, default: 0}
  生命值: {kind: number, default: 1}
  类别: {kind: tags}
types:
  随从: {}
  法术: {stays: false, lacks: [攻击力, 生命值]}
  主战者: {home: 主战者区, one_each: true}
zones:
  牌库: {seen_by: none, pile: true, own: true, blanks: 10}
  手牌: {seen_by: owner, own: true}
  战场: {in_play: true}
  主战者区: {in_play: true}
  墓地: {}
  消失区: {}
roles: {deck: 牌库, hand: 手牌, home: 战场, discard: 墓地, removed: 消失区}
stats: [攻击力, 生命值]
numbers: {PP: 0, PP上限: 0}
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
    default: 主要阶段
    phases:
      - {name: 抽牌阶段, windows: []}
      - {name: 主要阶段, windows: [before]}
  mulligans: {moment: 准备, hand: 3, second_draws: 1, swap: true}
  card_play: {zones: [手牌], cost_fields: [费用], any_time: true}
  pools: {cost: 费用, pool: PP, size: PP上限, most: 10}
  leaders: {card: LEADER, zone: 主战者区}
  wounds: {field: 生命值}
  combat: {fighters: [随从, 主战者], power: 攻击力}
  direct_attacks: {}
  capacities: {most: {战场: 5, 手牌: 9}}
  enchantments: {}
  creation: {type: 随从, uncollectible: {type: 主战者}}
