# Invented cards. Expected values are model-labelled, from the text and the rules.
game: armored-infantry
scenarios:
  - name: "a place before two counted nouns covers both"
    given: {p1: {手牌: [{as: c, type: 战术, text: 将你弃牌堆的1张机体和1张装备返回手牌。}, {count: 1}], 弃牌堆: [{as: a, type: 机体}, {as: e, type: 装备}]}}
    when: [{p1: play, card: c, pick: [a, e]}]
    then: {a: {zone: 手牌}, e: {zone: 手牌}}

  - name: "另一个 after 其中1个 is the other of the two"
    given: {p1: {手牌: [{as: c, type: 战术, text: 选择2个敌方单位，击伤其中1个，横置另一个单位。}, {count: 1}]}, p2: {战场: [{as: f, type: 机体, cell: [3, 7]}, {as: g, type: 机体, cell: [4, 7]}]}}
    when: [{p1: play, card: c, pick: [f, g, f]}]
    then: {f: {orientation: 倒置}, g: {orientation: 横置}}

  - name: "所有…都不 and 所有…没有 need every one"
    given: {p1: {手牌: [{as: c, type: 战术, text: 若所有友方单位都不是机体，抽1张牌。}, {count: 1}], 战场: [{as: a, type: 机体, cell: [1, 1]}, {as: b, type: 兵种, cell: [2, 1]}]}}
    when: [{p1: play, card: c}]
    then: {p1: {牌库: 20}}

  - name: "what each player picks is spared"
    given: {p1: {手牌: [{as: c, type: 战术, text: 每名玩家选择1个自己的单位，摧毁其他所有单位。}, {count: 1}], 战场: [{as: a, type: 机体, cell: [1, 1]}, {as: b, type: 机体, cell: [2, 1]}]}, p2: {战场: [{as: f, type: 机体, cell: [3, 7]}]}}
    when: [{p1: play, card: c, pick: [a]}]
    then: {a: {zone: 战场}, f: {zone: 战场}, b: {zone: 弃牌堆}}

  - name: "each player counts their own, in a second sentence"
    given: {p1: {手牌: [{as: c, type: 战术, text: 每名玩家丢弃所有手牌。然后每名玩家抽等量的牌。}, {count: 2}]}, p2: {手牌: 3}}
    when: [{p1: play, card: c}]
    then: {p1: {手牌: 1}, p2: {手牌: 3}}

  - name: "the first condition of a trigger does not gate the next sentence"
    given: {p1: {手牌: [{as: c, type: 机体, text: 当本单位部署时，若场上有其他友方单位，抽1张牌。若场上没有其他友方单位，对手丢弃1张手牌。}, {count: 1}]}, p2: {手牌: 2}}
    when: [{p1: play, card: c, to: [1, 1]}]
    then: {p2: {手牌: 1}}

  - name: "若目标单位是 asks about the unit attacked"
    given: {p1: {战场: [{as: c, type: 机体, text: 每当本单位攻击时，若目标单位是机体，抽1张牌。, cell: [3, 3]}]}, p2: {战场: [{as: f, type: 机体, cell: [3, 4]}]}}
    when: [{p1: attack, card: c, target: f}]
    then: {p1: {手牌: 1}}

  - name: "a cost is not paid with the opponent's cards"
    given: {p1: {战场: [{as: c, type: 机体, text: 摧毁1个单位→抽2张牌。, cell: [1, 1]}]}, p2: {战场: [{as: f, type: 机体, cell: [3, 7]}]}}
    when: [{p1: use, card: c, pick: [f], illegal: true}]
    then: {f: {zone: 战场}}

  - name: "此牌被丢弃时 fires for a discard from the hand"
    given: {p1: {手牌: [{as: c, type: 机体, text: 此牌被丢弃时，抽1张牌。}]}, p2: {手牌: [{as: k, type: 战术, text: 对手丢弃1张手牌。}, {count: 1}]}, active: p2}
    when: [{p2: play, card: k}]
    then: {c: {zone: 弃牌堆}, p1: {手牌: 1}}

  - name: "每名玩家的1个 is one for each player"
    given: {p1: {手牌: [{as: c, type: 战术, text: 随机丢弃每名玩家的1张手牌。}, {count: 3}]}, p2: {手牌: 2}}
    when: [{p1: play, card: c}]
    then: {p1: {手牌: 1}, p2: {手牌: 1}}

  - name: "若每名玩家都有 needs both players"
    given: {p1: {手牌: [{as: c, type: 战术, text: 若每名玩家都有机体，抽2张牌。}, {count: 1}], 战场: [{as: a, type: 机体, cell: [1, 1]}]}}
    when: [{p1: play, card: c}]
    then: {p1: {手牌: 0}}

  - name: "其他 leaves out this card"
    given: {p1: {战场: [{as: u, type: 机体, cell: [1, 1], text: 『横置』→直到回合结束，所有其他友方单位获得射程+1。}, {as: v, type: 机体, cell: [2, 1]}]}}
    when: [{p1: use, card: u}]
    then: {u: {射程: 1}, v: {射程: 2}}

  - name: "其他友方 after an enemy pick still leaves out this card"
    given: {p1: {战场: [{as: u, type: 机体, cell: [1, 1], text: 『横置』→横置1个敌方单位，然后直到回合结束，所有其他友方单位获得射程+1。}, {as: v, type: 机体, cell: [2, 1]}]}, p2: {战场: [{as: a, type: 机体, cell: [1, 7]}]}}
    when: [{p1: use, card: u, pick: [a]}]
    then: {u: {射程: 1}, v: {射程: 2}}
