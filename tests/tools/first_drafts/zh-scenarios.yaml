include: [zh.yaml]
defs:
  - &bear {type: 生物, 力量: 2, 防御力: 2}
  - &play {p1: play, card: x}
scenarios:
  - name: z01 gives mana
    given: {p1: {战场: [{as: x, card: z01}]}}
    when: [{p1: use, card: x}]
    then: {p1: {法力: 1}, x: {横置: true}}
  - name: z02 flies
    given: {at: 战斗阶段, p1: {战场: [{as: x, card: z02}]}, p2: {战场: [{<<: *bear, as: e}]}}
    when: [{p1: attack, attackers: [x], blockers: [e], illegal: true}, {p1: attack, attackers: [x]}]
    then: {p2: {生命: 18}}
  - name: z03 attacks at once and tramples
    given: {p1: {法力: 4, 手牌: [{as: x, card: z03}]}, p2: {战场: [{<<: *bear, as: e}]}}
    when: [*play, {advance: 战斗阶段}, {p1: attack, attackers: [x], blockers: [e]}]
    then: {p2: {生命: 18}, e: {zone: 坟墓场}}
  - name: z04 draws
    given: {p1: {法力: 2, 手牌: [{as: x, card: z04}]}}
    when: [*play]
    then: {p1: {手牌: 1}}
  - name: z05 drains as it dies
    given: {p1: {法力: 3, 手牌: [{as: x, card: z12}], 战场: [{as: a, card: z05}]}}
    when: [{<<: *play, pick: [a]}]
    then: {p1: {生命: 20}, p2: {生命: 18}}
  - name: z06 pings a player or a creature
    given: {p1: {战场: [{as: x, card: z06}, {as: y, card: z06}]}, p2: {战场: [{<<: *bear, as: e}]}}
    when: [{p1: use, card: x, pick: [p2]}, {p1: use, card: y, pick: [e]}, {p1: use, card: x, pick: [p2], illegal: true}]
    then: {p2: {生命: 19}, e: {damage: 1}}
  - name: z07 raises its player's other creatures
    given: {p1: {战场: [{as: x, card: z07}, {<<: *bear, as: a}]}, p2: {战场: [{<<: *bear, as: e}]}}
    then: {x: {力量: 3}, a: {力量: 3}, e: {力量: 2}}
  - name: z08 gains life as it attacks
    given: {at: 战斗阶段, p1: {战场: [{as: x, card: z08}]}}
    when: [{p1: attack, attackers: [x]}]
    then: {p1: {生命: 21}, p2: {生命: 18}}
  - name: z09 hits a player
    given: {p1: {法力: 1, 手牌: [{as: x, card: z09}]}}
    when: [{<<: *play, pick: [p2]}]
    then: {p2: {生命: 17}}
  - name: z10 lasts the turn
    given: {p1: {法力: 1, 手牌: [{as: x, card: z10}], 战场: [{<<: *bear, as: a}]}}
    when: [{<<: *play, pick: [a]}, {expect: {a: {力量: 5, 防御力: 5}}}, {advance: next turn}]
    then: {a: {力量: 2}}
  - name: z11 counters
    given: {p1: {法力: 2, 手牌: [{as: x, card: z02}]}, p2: {法力: 2, 手牌: [{as: y, card: z11}]}}
    when: [{<<: *play, hold: true}, {p2: play, card: y, pick: [x]}]
    then: {x: {zone: 坟墓场}}
  - name: z12 destroys
    given: {p1: {法力: 3, 手牌: [{as: x, card: z12}]}, p2: {战场: [{<<: *bear, as: e}]}}
    when: [{<<: *play, pick: [e]}]
    then: {e: {zone: 坟墓场}}
  - name: z13 makes two soldiers
    given: {p1: {法力: 2, 手牌: [{as: x, card: z13}]}}
    when: [*play]
    then: {p1: {战场: {cards: [{name: 士兵, 力量: 1}, {防御力: 1}]}}}
  - name: z14 returns a creature card
    given: {p1: {法力: 2, 手牌: [{as: x, card: z14}], 坟墓场: [{<<: *bear, as: a}]}}
    when: [{<<: *play, pick: [a]}]
    then: {a: {zone: 手牌}}
  - name: z15 trades life for cards in its own upkeep
    given: {p1: {战场: [{card: z15}]}}
    when: [{advance: next turn}, {advance: next turn}]
    then: {p1: {生命: 19, 手牌: 2}, p2: {生命: 20}}
