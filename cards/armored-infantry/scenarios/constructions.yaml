# House-made cards that mix costs, triggers, conditions, subjects and effects.
game: armored-infantry
defs:
  - &unit {type: 机体}
  - &ew {type: 机体, text: "〖电子战(2)〗"}
scenarios:
  - name: no card pays for two costs
    given:
      p1:
        手牌: [{as: skill, 属性: △}, {as: luck, 属性: ◇}]
        战场:
          - {as: greedy, type: 机体, cell: [1, 1], text: "②，丢弃1张手牌→你抽3张牌。"}
          - {as: a, type: 机体, cell: [2, 1], text: "①，△→你抽3张牌。"}
    when:
      - {p1: use, card: greedy, illegal: true}
      - {p1: use, card: a, pick: [skill, luck]}
    then:
      p1: {手牌: 3, 展示区: 2}

  - name: a tactic's own cost is paid with its printed one, and never by itself
    covers: [AI-H8]
    given:
      p1:
        手牌:
          - {as: dear, type: 战术, text: "②→你抽3张牌。"}
          - {as: fair, type: 战术, text: "丢弃1张手牌→你抽3张牌。"}
          - {as: fee}
    when:
      - {p1: play, card: dear, illegal: true}
      - {p1: play, card: fair, pick: [fee, dear]}
    then:
      fee: {zone: 展示区}
      dear: {zone: 弃牌堆}
      p1: {手牌: 3, 弃牌堆: 2}

  - name: 或 between costs lets the player pay either
    given:
      p1:
        手牌: 1
        战场: [{as: a, type: 机体, cell: [1, 1], text: "『横置』或②→你抽1张牌。"}]
    when:
      - {p1: use, card: a}
      - expect: {a: {orientation: 横置}, p1: {手牌: 2}}
      - {p1: use, card: a}
      - {p1: use, card: a, illegal: true}
    then:
      p1: {手牌: 1, 展示区: 2}

  - name: a cost after a trigger may be paid, and the effect needs it
    given:
      p1:
        手牌:
          - {as: a, type: 机体, 费用: 0, text: &text "当本单位部署时，△→对手丢弃1张手牌。"}
          - {as: b, type: 机体, 费用: 0, text: *text}
          - {as: c, type: 机体, 费用: 0, text: *text}
          - {属性: △}
      p2: {手牌: 3}
    when:
      - {p1: play, card: a, to: [1, 1], may: false}
      - expect: {p2: {手牌: 3}}
      - {p1: play, card: b, to: [2, 1]}
      - {p1: play, card: c, to: [3, 1]}
    then:
      p1: {展示区: 1}
      p2: {手牌: 2}

  - name: a condition before the costs must hold to use the ability
    given:
      p1:
        手牌: [{as: falcon, name: 灰隼, type: 机体, 费用: 0}]
        战场: [{as: a, type: 机体, cell: [1, 1], text: "若场上有友方【灰隼】，则『横置』→你抽1张牌。"}]
    when:
      - {p1: use, card: a, illegal: true}
      - {p1: play, card: falcon, to: [2, 1]}
      - {p1: use, card: a}
    then:
      p1: {手牌: 1}

  - name: a card's own 应急防御 and a granted one are both on offer
    covers: [AI-36, AI-56]
    given:
      p1:
        战场:
          - {<<: *unit, as: a, cell: [1, 2]}
          - {<<: *unit, as: b, cell: [2, 3]}
      p2:
        展示区: [{as: star, 属性: ☆}, {as: ace, 属性: 王牌}, {as: luck, 属性: ◇}]
        战场: [{as: foe, type: 机体, cell: [1, 3], text: "「指挥型」〖应急防御△〗〖电子战(1)〗"}]
    when:
      - {p1: attack, card: a, target: foe, hold: true}
      - {p2: dodge, via: 应急防御, pick: [luck], illegal: true}
      - {p2: dodge, via: 应急防御, pick: [star]}
      - {p1: attack, card: b, target: foe, hold: true}
      - {p2: dodge, via: 应急防御, pick: [ace]}
    then:
      foe: {orientation: 正置}

  - name: a ban on 闪避 covers 应急防御, and one on 还击 leaves the dodge
    given:
      p1:
        战场:
          - {as: a, type: 机体, cell: [1, 2], text: "本单位1格内的所有敌方单位不能『闪避』。"}
          - {as: b, type: 机体, cell: [5, 2], text: "本单位1格内的所有敌方单位不能『移动』或『还击』。"}
      p2:
        手牌: 2
        展示区: [{属性: △}]
        战场:
          - {as: x, type: 机体, cell: [1, 3], text: "〖应急防御△〗"}
          - {<<: *unit, as: z, cell: [5, 3]}
    when:
      - {p1: attack, card: a, target: x, hold: true}
      - {p2: dodge, illegal: true}
      - {p2: dodge, via: 应急防御, illegal: true}
      - {resolve: once}
      - {resolve: once}
      - {p1: attack, card: b, target: z, hold: true}
      - {p2: dodge, hold: true}
      - {p2: counter, card: z, illegal: true}
      - {advance: next turn}
      - {p2: move, card: z, to: [5, 4], illegal: true}
      - {p2: move, card: x, to: [1, 4]}
    then:
      x: {orientation: 倒置}
      z: {orientation: 正置}

  - name: a ban until the turn ends holds the units that it named, wherever they go
    given:
      p1:
        战场:
          - {as: a, type: 机体, 移动力: 3, cell: [1, 2], text: "『横置』→直到回合结束，本单位2格内的所有敌方单位不能『闪避』。"}
          - {<<: *unit, as: b, 射程: 9, cell: [7, 1]}
          - {<<: *unit, as: c, 射程: 9, cell: [7, 2]}
      p2:
        手牌: 2
        战场:
          - {<<: *unit, as: near, cell: [1, 4]}
          - {<<: *unit, as: far, cell: [4, 3]}
    when:
      - {p1: use, card: a}
      - {p1: move, card: a, to: [4, 2]}
      - {p1: attack, card: b, target: far, hold: true}
      - {p2: dodge}
      - {p1: attack, card: c, target: near, hold: true}
      - {p2: dodge, illegal: true}

  - name: keywords on equipment and pilots are their host's
    covers: [AI-4, AI-48]
    given:
      p1:
        战场:
          - {<<: *unit, as: a, cell: [1, 2]}
          - {type: 驾驶员, host: a, text: "〖重火力〗"}
          - {<<: *unit, as: b, cell: [2, 3]}
      p2:
        战场:
          - {<<: *unit, as: foe, cell: [1, 3]}
          - {type: 装备, host: foe, text: "〖重装甲〗\n本单位获得移动力+1。"}
    when:
      - {p1: attack, card: b, target: foe}
      - expect: {foe: {orientation: 正置, has: [重装甲], 移动力: 2}}
      - {p1: attack, card: a, target: foe}
    then:
      foe: {zone: 战场, orientation: 倒置}

  - name: a pilot's trigger watches its host, and 还击 is a basic attack
    given:
      p1:
        战场: [{<<: *unit, as: a, cell: [1, 2]}]
      p2:
        手牌: 1
        战场:
          - {<<: *unit, as: foe, cell: [1, 3]}
          - {type: 驾驶员, host: foe, text: "每当本单位进行『基本攻击』时，你抽2张牌。"}
    when:
      - {p1: attack, card: a, target: foe, hold: true}
      - {p2: dodge, hold: true}
      - {p2: counter, card: foe}
    then:
      p2: {手牌: 2}

  - name: 「制导」 and 「抛射」 printed on a card are about its attacks
    covers: [AI-28, AI-44]
    given:
      p1:
        手牌:
          - {as: strike, type: 战术, 费用: 0, text: "「制导」『横置』→对1个敌方单位进行『特殊攻击』（射程3，闪避①）。"}
        战场:
          - {as: missile, type: 机体, cell: [1, 2], text: "「制导」"}
          - {as: mortar, type: 机体, cell: [2, 3], text: "「抛射」"}
          - {<<: *ew, as: ew, cell: [2, 2]}
      p2:
        战场: [{<<: *unit, as: foe, cell: [1, 3]}]
    when:
      - {p1: attack, card: missile, target: foe, illegal: true}
      - {p1: attack, card: mortar, target: foe, illegal: true}
      - {p1: play, card: strike, host: mortar, pick: [foe], illegal: true}
      - {p1: play, card: strike, host: ew, pick: [foe], illegal: true}
      - {p1: guide, card: ew, target: missile, via: 横置}
      - {p1: play, card: strike, host: missile, pick: [foe]}
    then:
      foe: {orientation: 倒置}

  - name: a special attack has every keyword that it lists, and 弹道计算 too
    covers: [AI-25, AI-42]
    given:
      p1:
        战场:
          - {as: a, type: 机体, cell: [1, 1], text: "〖电子战(1)〗\n①→对1个敌方单位进行『特殊攻击』（射程2，闪避①，「抛射」，「重火力」）。"}
        手牌: 1
      p2:
        战场:
          - {<<: *unit, as: near, cell: [1, 2]}
          - {<<: *unit, as: far, cell: [1, 4]}
    when:
      - {p1: use, card: a, pick: [near], illegal: true}
      - {p1: use, card: a, pick: [far]}
    then:
      far: {zone: 弃牌堆}
      a: {orientation: 正置}

  - name: a trigger's special attack picks among the units in range, and can be dodged
    given:
      p1:
        手牌: [{as: a, type: 机体, 费用: 0, text: "当本单位部署时，对1个敌方单位进行『特殊攻击』（射程2，闪避②）。"}]
      p2:
        手牌: 2
        战场:
          - {<<: *unit, as: near, cell: [1, 3]}
          - {<<: *unit, as: far, cell: [1, 4]}
    when:
      - {p1: play, card: a, to: [1, 1], pick: [far], illegal: true}
      - {p1: play, card: a, to: [1, 1], pick: [near], hold: true}
      - {p2: dodge}
    then:
      near: {orientation: 正置}
      p2: {展示区: 2}

  - name: an attack on every enemy in range is one attack each, in order
    given:
      p1:
        战场: [{as: a, type: 机体, cell: [2, 2], text: "『横置』→对所有敌方单位进行『特殊攻击』（射程1，闪避①）。"}]
      p2:
        手牌: 1
        战场:
          - {<<: *unit, as: x, cell: [2, 3]}
          - {<<: *unit, as: z, cell: [3, 2]}
          - {<<: *unit, as: far, cell: [3, 3]}
    when:
      - {p1: use, card: a, hold: true}
      - {p2: dodge}
    then:
      x: {orientation: 正置}
      z: {orientation: 倒置}
      far: {orientation: 正置}

  - name: without 「快速部署」 an effect deploys to the home row, and deployment triggers fire
    covers: [AI-H9, AI-H10]
    given:
      p1:
        手牌:
          - {as: call, type: 战术, 费用: 0, text: "从手牌免费部署1个「步兵」单位。"}
          - {as: foot, type: 兵种, text: "「步兵」〖部署耗损③〗\n当本单位部署时，你抽1张牌。"}
          - {<<: *unit, as: mech}
    when:
      - {p1: play, card: call, to: [3, 3], pick: [foot], illegal: true}
      - {p1: play, card: call, to: [3, 1], pick: [mech], illegal: true}
      - {p1: play, card: call, to: [3, 1], pick: [foot]}
    then:
      foot: {cell: [3, 1]}
      p1: {手牌: 2, 展示区: 0}

  - name: 部署 without 免费 pays the unit's cost
    given:
      p1:
        手牌:
          - {as: call, type: 战术, 费用: 0, text: "「快速部署」从手牌部署1个单位。"}
          - {<<: *unit, as: dear, 费用: ③}
          - {<<: *unit, as: cheap}
    when:
      - {p1: play, card: call, to: [3, 3]} # only one can be paid for
    then:
      cheap: {cell: [3, 3]}
      dear: {zone: 展示区}

  - name: an enemy area stops 「快速部署」 even on the home row, but not a plain deployment
    covers: [AI-46]
    given:
      p1:
        手牌:
          - {as: drop, type: 战术, 费用: 0, text: "「快速部署」从手牌免费部署1个单位。"}
          - {<<: *unit, as: a, 费用: 0}
      p2:
        战场: [{<<: *ew, cell: [1, 2]}]
    when:
      - {p1: play, card: drop, to: [1, 1], pick: [a], illegal: true}
      - {p1: play, card: a, to: [1, 1]}
    then:
      a: {cell: [1, 1]}

  - name: a wound is an event, whether it turns the unit or an effect deals it
    given:
      p1:
        手牌: [{as: blast, type: 战术, 费用: 0, text: "击伤1个敌方单位。击伤该单位。"}]
      p2:
        战场: [{as: foe, type: 机体, cell: [1, 3], text: "当本单位被『摧毁』时，你抽2张牌。"}]
    when:
      - {p1: play, card: blast, pick: [foe]}
    then:
      foe: {zone: 弃牌堆}
      p2: {手牌: 2}

  - name: a destroyed unit's trigger measures from where it stood
    given:
      p1:
        战场:
          - {<<: *unit, as: a, cell: [1, 2]}
          - {<<: *unit, as: far, cell: [3, 3]}
      p2:
        战场: [{as: mine, type: 机体, cell: [1, 3], orientation: 倒置, text: "当本单位被摧毁时，击伤本单位1格内的所有单位。"}]
    when:
      - {p1: attack, card: a, target: mine}
    then:
      a: {orientation: 倒置}
      far: {orientation: 正置}

  - name: a unit that is the subject of 摧毁 must have done it
    given:
      p1:
        战场:
          - {as: a, type: 机体, cell: [1, 2], text: "每当本单位『摧毁』敌方单位时，将本单位『正置』。"}
          - {as: b, type: 机体, cell: [3, 2], text: "每当本单位『摧毁』敌方单位时，将本单位『正置』。", orientation: 横置}
      p2:
        战场: [{<<: *unit, as: foe, cell: [1, 3], orientation: 倒置}]
    when:
      - {p1: attack, card: a, target: foe}
    then:
      a: {orientation: 正置}
      b: {orientation: 横置}

  - name: 直到本轮结束 outlasts the turn, and an effect with no end is permanent
    given:
      p1:
        手牌:
          - {as: brief, type: 战术, 费用: 0, text: "1个友方单位获得射程+1，直到本轮结束。"}
          - {as: lasting, type: 战术, 费用: 0, text: "1个友方单位获得移动力+1。"}
        战场: [{<<: *unit, as: a, cell: [1, 1]}]
    when:
      - {p1: play, card: brief, pick: [a]}
      - {p1: play, card: lasting, pick: [a]}
      - {advance: next turn}
      - expect: {a: {射程: 2}}
      - {advance: next round}
    then:
      a: {射程: 1, 移动力: 2}

  - name: 对手有 counts the opponent's zone
    given:
      p1:
        战场:
          - {as: a, type: 机体, cell: [1, 1], text: "若对手有2张以上手牌，则本单位获得射程+1。"}
          - {as: b, type: 机体, cell: [2, 1], text: "若你没有手牌，则本单位获得射程+1。"}
          - {as: c, type: 机体, cell: [3, 1], text: "若你的手牌不少于1张，则本单位获得射程+1。"}
      p2: {手牌: 2}
    then:
      a: {射程: 2}
      b: {射程: 2}
      c: {射程: 1}

  - name: 〖指挥〗 is activated once, and may set a limit below the usual one
    covers: [AI-38, AI-H19]
    given:
      p1:
        手牌: 4
        战场: [{as: boss, type: 机体, cell: [4, 1], text: "〖指挥(3)〗『激活』：①。"}]
    when:
      - {p1: use, card: boss, ability: 激活}
      - {p1: use, card: boss, ability: 激活, illegal: true}
    then:
      p1: {手牌上限: 3, 展示区: 1, 弃牌堆: 0}

  - name: a gained 〖电子战〗 brings an area, with what a commander grants in it
    covers: [AI-39, AI-56]
    given:
      p1:
        手牌: [{as: order, type: 战术, 费用: 0, text: "直到回合结束，1个友方单位获得〖电子战(1)〗。"}]
        战场:
          - {type: 机体, cell: [7, 1], text: "「指挥型」"}
          - {<<: *unit, as: a, cell: [1, 1]}
          - {<<: *unit, as: b, cell: [1, 2]}
          - {<<: *unit, as: c, cell: [1, 3]}
    when:
      - {p1: play, card: order, pick: [a]}
    then:
      b: {has: [应急防御]}
      c: {lacks: [应急防御]}

  - name: a special attack under a condition still picks only a legal target
    covers: [AI-44]
    given:
      p1:
        战场:
          - {as: a, name: 灰隼, type: 机体, cell: [1, 1], text: "『横置』→若场上有友方【灰隼】，则对1个敌方单位进行『特殊攻击』（射程2，闪避①，「抛射」）。"}
      p2:
        战场:
          - {<<: *unit, as: near, cell: [1, 2]}
          - {<<: *unit, as: far, cell: [1, 3]}
    when:
      - {p1: use, card: a, pick: [near], illegal: true}
      - {p1: use, card: a, pick: [far]}
    then:
      far: {orientation: 倒置}

  - name: 以此法 asks about what this effect did
    given:
      p1:
        手牌:
          - {as: miss, type: 战术, 费用: 0, text: &raid "摧毁1个敌方单位。若以此法摧毁了单位，则你抽2张牌。"}
          - {as: hit, type: 战术, 费用: 0, text: *raid}
      p2:
        战场:
          - {as: hard, type: 机体, cell: [1, 7], text: "〖重装甲〗"}
          - {<<: *unit, as: soft, cell: [2, 7]}
    when:
      - {p1: play, card: miss, pick: [hard]}
      - expect: {p1: {手牌: 1}}
      - {p1: play, card: hit, pick: [soft]}
    then:
      p1: {手牌: 2}

  - name: a player looks through the deck's top, takes one and orders the rest
    given:
      p1:
        手牌: [{as: scout, type: 战术, 费用: 0, text: "查看你的牌库顶的3张牌，将其中1张加入手牌。然后将其余的牌以任意顺序放回牌库底。"}]
        牌库: [{as: x}, {as: y}, {as: z}, {as: deep}]
    when:
      - {p1: play, card: scout, pick: [y, z, x]}
    then:
      y: {zone: 手牌}
      p1: {牌库: {top: [deep], bottom: [z, x]}}

  - name: 每有 repeats for each unit, X counts them, and a new subject ends the opponent's part
    given:
      p1:
        手牌:
          - {as: each, type: 战术, 费用: 0, text: "每有1个敌方单位，就抽1张牌。"}
          - {as: sum, type: 战术, 费用: 0, text: "抽X张牌，X为敌方单位的数量+1。"}
          - {as: both, type: 战术, 费用: 0, text: "对手抽1张牌，你抽2张牌。"}
      p2:
        战场:
          - {<<: *unit, cell: [1, 7]}
          - {<<: *unit, cell: [2, 7]}
    when:
      - {p1: play, card: each}
      - expect: {p1: {牌库: 18}}
      - {p1: play, card: sum}
      - expect: {p1: {牌库: 15}}
      - {p1: play, card: both}
    then:
      p1: {牌库: 13}
      p2: {牌库: 19}

  - name: the next turn's start and end are those of the turn after this one
    given:
      p1:
        手牌:
          - {as: later, type: 战术, 费用: 0, text: "在下个回合开始时，你抽1张牌。"}
          - {as: hold, type: 战术, 费用: 0, text: "直到下个回合结束，1个敌方单位不能『移动』。"}
      p2:
        战场: [{<<: *unit, as: foe, cell: [1, 7]}]
    when:
      - {p1: play, card: later}
      - {p1: play, card: hold, pick: [foe]}
      - expect: {p1: {手牌: 0}}
      - {advance: next turn}
      - expect: {p1: {手牌: 1}}
      - {p2: move, card: foe, to: [1, 6], illegal: true}
      - {advance: next turn}
      - {p2: move, card: foe, to: [1, 6]}

  - name: a ban with no object borrows none from the sentence before
    given:
      p1:
        手牌: [{as: order, type: 战术, 费用: 0, text: "横置1个友方单位。直到本轮结束，所有敌方单位不能攻击。"}]
        战场:
          - {<<: *unit, as: a, cell: [1, 2]}
          - {<<: *unit, as: b, cell: [2, 3]}
      p2:
        战场: [{<<: *unit, as: foe, cell: [1, 3]}]
    when:
      - {p1: play, card: order, pick: [a]}
      - {advance: next turn}
      - {p2: attack, card: foe, target: b, illegal: true}
      - {advance: next round}
      - {p2: attack, card: foe, target: b}
