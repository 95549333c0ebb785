format: 1
name: evolution
language: zh

fields:
  位阶: {kind: number, words: [等阶], pattern: '\d|1[0-2]'}
  种族: {kind: tags, separators: "/,、", values: {进化生命体: [], 魔兽: [], 魔宠: [], 特殊生命体: []}}
  能用魔法: {kind: tags, pattern: true|false, values: {"true": ["True", "TRUE", 是], "false": ["False", "FALSE", 否]}}
  关联: {kind: label}
  操纵位阶: {kind: number, pattern: '\d+'}
  符文记载物: {kind: number, pattern: '\d+'}

types:
  角色卡:
    words: [角色, 角色卡, 角色卡片]
    markers: [主动, 被动, 主动技能, 被动技能]
    defaults: {位阶: 1, 种族: 进化生命体, 能用魔法: "false", 操纵位阶: 0}
  超能灾祸: {markers: [激活, 被动, 被动技能]}
  战斗能力卡: &used {stays: false, markers: [任何区域]}
  魔法卡: *used
  符文卡: *used
  工具卡: *used
  特殊类型卡: *used
  成品卡: *used
  素材卡: *used
  零件卡: *used
  特殊物品卡: *used

zones:
  牌库: {words: [卡组], seen_by: none, pile: true, own: true, blanks: 20}
  手牌: {words: [手卡], seen_by: owner, own: true}
  道具物品库: {words: [道具, 可用道具物品库], seen_by: owner, own: true}
  额外角色: {seen_by: owner, own: true}
  主角色: {words: [主角色格], named: false, in_play: true}
  副角色: {words: [副角色格], named: false, in_play: true}
  虚空维度区: {seen_by: none, pile: true, own: true}
  灾祸区: {in_play: true}
  废弃区: {pile: true, own: true}
  游戏外: {}
zone_groups:
  场上: [主角色, 副角色, 灾祸区]
roles: {deck: 牌库, hand: 手牌, discard: 废弃区, removed: 游戏外, home: 副角色, top: 顶, bottom: 底}

numbers: {符文记载物: 0, 抽卡数: 0}
states:
  destroyed: {}
library: [sets/created.yaml]

options:
  cards_go_to_owners: true
  no_targets: true
  conditions_on_resolution: true
  draws_one_by_one: true

mechanics:
  phases:
    default: 主要阶段
    phases:
      - {name: 抽卡阶段, windows: []}
      - {name: 主要阶段, windows: [before]}
      - {name: 攻击阶段, windows: [before]}
  scripted_opening: {period: 开局, outcome: 结果, outcomes: {won: 胜利, lost: 败北, drew: 平局}}
  stack: {}
  card_play: {zones: [手牌, 道具物品库], any_time: true}
  play_limits: {returns_to: [手牌, 牌库, 道具物品库]}
  tolls: {prices: {符文记载物: 符文记载物}}
  activation: {uses_a_turn: 1}
  ranks: {field: 位阶, fighter: 角色卡, leader: 主角色, most: 12}
  rank_duel: {phase: 攻击阶段, attacks_a_turn: 1}
  companions: {kind: 角色卡, reserve: 额外角色, cell: 副角色, phase: 主要阶段, summons_a_turn: 1}
  disasters: {kind: 超能灾祸, pile: 虚空维度区, zone: 灾祸区}
