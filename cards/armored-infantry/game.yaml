format: 1
name: armored-infantry
language: zh

fields:
  属性: {kind: tags, pattern: "[☆△◇⊙]|王牌"}
  阵营: {kind: tags, default: 中立, values: {联合军: [], 地球军: [], 中立: []}, pattern: 联合军|地球军|中立}
  费用: {kind: label, default: ①, pattern: "0|(?:[①-⑳☆△◇⊙]|王牌)+"}
  移动力: {kind: number, default: 1, pattern: '\d+'}
  射程: {kind: number, default: 1, pattern: '\d+'}
  装备槽: {kind: label, pattern: '(?:□[^□\s]+\s*)+'}

types:
  机体: {words: [机体, 机体牌]}
  兵种: {words: [兵种, 兵种牌]}
  驾驶员: {words: [驾驶员, 驾驶员牌], lacks: [移动力, 射程]}
  装备: {words: [装备, 装备牌], lacks: [移动力, 射程]}
  战术: {words: [战术, 战术牌], stays: false, lacks: [移动力, 射程]}

zones:
  牌库: {words: [卡组, 牌堆], seen_by: none, pile: true, own: true, blanks: 20}
  手牌: {words: [手卡], seen_by: owner, own: true}
  展示区: {own: true}
  弃牌堆: {words: [弃牌区], own: true}
  战场: {words: [场上, 战场上], in_play: true}
roles: {deck: 牌库, hand: 手牌, discard: 弃牌堆, home: 战场, top: 顶, bottom: 底}

synonyms: {已受伤: 受伤}

numbers: {手牌上限: 4}

states:
  orientation: {default: 正置, values: [正置, 横置, 倒置, 反向横置]}
  activated: {}
  commander: {}

options:
  cards_go_to_owners: true
  draws_one_by_one: true
  effects_are_permanent: true
  rules_keep_causes: true

mechanics:
  rounds: {set_up: 准备, acting: 行动}
  grid:
    columns: 7
    rows: 7
    pieces: [机体, 兵种]
    speed: 移动力
    leader: commander
    terrain:
      公路: {cells: [[4, 1], [4, 2], [4, 3], [4, 4], [4, 5], [4, 6], [4, 7]]}
      困难地形: {cells: [[2, 4], [6, 4]], cost: 2}
  skirmish: {reach: 射程, dodge: ①}
  symbol_costs: {cost: 费用, attribute: 属性, wild: 王牌, paid_to: 展示区}
  card_play: {zones: [手牌], any_time: true}
  activation: {}
  named_actions: {verbs: [guide, jam]}
  set_cards:
    types:
      装备: {hosts: [机体, 兵种], own_only: true}
      驾驶员: {hosts: [机体], own_only: true, seats: 1}
  equipment: {bearers: [机体, 兵种], slots: 装备槽, slot: '□[^□\s]+'}
