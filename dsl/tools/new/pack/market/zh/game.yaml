# A small house-made game to change into your own. Each turn you draw, earn coins and play
# cards. The first to 10 points wins. Every name below is a word that cards and rules can use.
format: 1
name: $name
language: zh

fields:
  价格: {kind: number, default: 0}
types:
  建筑: {}                  # stays in play
  活动: {stays: false}      # does what it says, and is discarded
zones:
  牌库: {words: [卡组], seen_by: none, pile: true, blanks: 10}
  手牌: {seen_by: owner, own: true}
  城镇: {in_play: true}
  弃牌堆: {}
roles: {deck: 牌库, hand: 手牌, home: 城镇, discard: 弃牌堆}
numbers: {金币: 0, 分数: 0}

mechanics:
  phases:
    default: 建设阶段
    phases:
      - {name: 收入阶段, windows: []}
      - {name: 建设阶段, windows: [before]}
  scripted_opening: {period: 开局}
  card_play: {zones: [手牌], any_time: true}
  tolls: {prices: {价格: 金币}}
  activation: {uses_a_turn: 1}
