# Text as designers write it: zones left unsaid, second cases, options and other spellings.
# Every card is house-made, and every expected value is model-labelled.
game: armored-infantry
defs:
  - &unit {type: 机体}
  - &tactic {as: t, type: 战术, 费用: 0}
scenarios:
  - name: 弃一张牌 is from the hand, and never from play
    given:
      p1:
        手牌: [{<<: *tactic, text: 弃一张牌。}, {as: held}]
        战场: [{as: a, <<: *unit, cell: [1, 1]}]
    when: [{p1: play, card: t}]
    then: {held: {zone: 弃牌堆}, a: {zone: 战场}}

  - name: a discard from the hand triggers, and one from play does not
    given:
      p1:
        手牌:
          - {as: u, type: 战术, 费用: 0, text: 弃置一个友方兵种。}
          - {<<: *tactic, text: 丢弃一张手牌。}
          - {as: held}
        战场:
          - {<<: *unit, cell: [1, 1], text: 每当你丢弃一张手牌时，对手抽一张牌。}
          - {as: foot, type: 兵种, cell: [2, 1]}
    when:
      - {p1: play, card: u}
      - expect: {foot: {zone: 弃牌堆}, p2: {手牌: 0}}
      - {p1: play, card: t}
    then: {p2: {手牌: 1}}

  - name: a card that goes to the other discard pile has not entered yours
    given:
      p1:
        手牌:
          - {<<: *tactic, text: 将对手牌库顶的一张牌置入弃牌堆。}
          - {as: u, type: 战术, 费用: 0, text: 将你牌库顶的一张牌置入弃牌堆。}
        牌库: [{<<: *unit}]
        战场: [{<<: *unit, cell: [1, 1], text: 当一张机体牌进入你的弃牌堆时，对手抽一张牌。}]
      p2: {牌库: [{<<: *unit}, {count: 5}]}
    when:
      - {p1: play, card: t}
      - expect: {p2: {手牌: 0, 弃牌堆: 1}}
      - {p1: play, card: u}
    then: {p2: {手牌: 1}}

  - name: 未横置 is a state, whenever the unit was tapped
    given:
      p1: {手牌: [{<<: *tactic, text: 击伤所有未横置的敌方单位。}]}
      p2:
        战场:
          - {as: up, <<: *unit, cell: [1, 7]}
          - {as: tapped, <<: *unit, cell: [2, 7], orientation: 横置}
    when: [{p1: play, card: t}]
    then: {up: {orientation: 倒置}, tapped: {orientation: 横置}}

  - name: a duration at the end covers every change of its sentence
    given:
      p1:
        手牌: [{<<: *tactic, text: 一个友方单位射程+1，移动力+1，直到回合结束。}]
        战场: [{as: a, <<: *unit, cell: [1, 1]}]
    when:
      - {p1: play, card: t}
      - expect: {a: {射程: 2, 移动力: 2}}
      - {advance: next turn}
    then: {a: {射程: 1, 移动力: 1}}

  - name: 否则 reads its condition once, though the first case undoes it
    given: {p1: {手牌: [{<<: *tactic, text: 若你没有手牌，抽两张牌，否则对手抽一张牌。}]}}
    when: [{p1: play, card: t}]
    then: {p1: {手牌: 2}, p2: {手牌: 0}}

  - name: 否则 takes the second case when the condition fails
    given: {p1: {手牌: [{<<: *tactic, text: 若你没有手牌，抽两张牌，否则对手抽一张牌。}, {count: 1}]}}
    when: [{p1: play, card: t}]
    then: {p1: {手牌: 1}, p2: {手牌: 1}}

  - name: 除非 lets the opponent pay to prevent the rest
    given:
      p1: {手牌: [{<<: *tactic, text: &toll 除非对手丢弃一张手牌，否则你抽两张牌。}]}
      p2: {手牌: 1}
    when: [{p1: play, card: t}]
    then: {p1: {手牌: 0}, p2: {手牌: 0}}

  - name: an opponent who cannot pay does not prevent it
    given: {p1: {手牌: [{<<: *tactic, text: *toll}]}}
    when: [{p1: play, card: t}]
    then: {p1: {手牌: 2}}

  - name: 改为 after a condition takes the place of the first step, on the same target
    given:
      p1:
        手牌:
          - {<<: *tactic, text: &upgrade 横置一个敌方单位。若它是兵种，改为击伤它。}
          - {as: u, type: 战术, 费用: 0, text: *upgrade}
      p2: {战场: [{as: foot, type: 兵种, cell: [1, 7]}, {as: mech, <<: *unit, cell: [2, 7]}]}
    when: [{p1: play, card: t, pick: [foot]}, {p1: play, card: u, pick: [mech]}]
    then: {foot: {orientation: 倒置}, mech: {orientation: 横置}}

  - name: 其他 after a pick is other than that pick
    given:
      p1: {手牌: [{<<: *tactic, text: 击伤一个敌方单位，然后横置所有其他敌方单位。}]}
      p2: {战场: [{as: a, <<: *unit, cell: [1, 7]}, {as: b, <<: *unit, cell: [2, 7]}]}
    when: [{p1: play, card: t, pick: [a]}]
    then: {a: {orientation: 倒置}, b: {orientation: 横置}}

  - name: 该单位 is the attacker, and not the unit with the text
    given:
      p1: {战场: [{as: a, <<: *unit, cell: [1, 1]}]}
      p2: {战场: [{as: b, <<: *unit, cell: [1, 2], text: 当敌方单位攻击本单位时，击伤该单位。}]}
    when: [{p1: attack, card: a, target: b}]
    then: {a: {orientation: 倒置}}

  - name: a trigger with no subject is about its own card
    given:
      p1:
        手牌: [{as: a, <<: *unit, 费用: 0, text: 进场时：对手抽一张牌。}, {as: b, <<: *unit, 费用: 0}]
    when: [{p1: play, card: a, to: [1, 1]}, {p1: play, card: b, to: [2, 1]}]
    then: {p2: {手牌: 1}}

  - name: a card of the deck that is shown stays there
    given: {p1: {手牌: [{<<: *tactic, text: 展示你牌库顶的一张牌。若是机体牌，将其加入手牌。}]}}
    when: [{p1: play, card: t}]
    then: {p1: {牌库: 20, 展示区: 0, 手牌: 0}}

  - name: 其 is each player's own, in traditional characters too
    given:
      p1: {手牌: [{<<: *tactic, text: 每名玩家將其手牌洗入牌庫，然後抽等量的牌。}, {count: 1}]}
      p2: {手牌: 3}
    when: [{p1: play, card: t}]
    then: {p1: {手牌: 1, 牌库: 20}, p2: {手牌: 3, 牌库: 20}}

  - name: a unit that cannot be a tactic's target is passed over
    given:
      p1: {手牌: [{<<: *tactic, text: 击伤目标敌方单位。}]}
      p2:
        战场:
          - {as: safe, <<: *unit, cell: [1, 7], text: 本单位不能成为敌方战术的目标。}
          - {as: b, <<: *unit, cell: [2, 7]}
    when: [{p1: play, card: t, pick: [safe], illegal: true}, {p1: play, card: t, pick: [b]}]
    then: {safe: {orientation: 正置}, b: {orientation: 倒置}}

  - name: a tactic is a cause, though it is never in play
    given:
      p1: {手牌: [{<<: *tactic, text: 击伤所有敌方单位。}]}
      p2:
        战场:
          - {as: safe, <<: *unit, cell: [1, 7], text: 本单位无法被敌方战术击伤。}
          - {as: b, <<: *unit, cell: [2, 7]}
    when: [{p1: play, card: t}]
    then: {safe: {orientation: 正置}, b: {orientation: 倒置}}

  - name: 一个 in a condition holds of two, and 对手控制的 says whose
    given:
      p1:
        手牌: [{<<: *tactic, text: 若你控制一个机体，击伤对手控制的所有单位。}]
        战场: [{as: a, <<: *unit, cell: [1, 1]}, {<<: *unit, cell: [2, 1]}]
      p2: {战场: [{as: b, <<: *unit, cell: [1, 7]}]}
    when: [{p1: play, card: t}]
    then: {a: {orientation: 正置}, b: {orientation: 倒置}}

  - name: a player's units are compared with the other's
    given:
      p1:
        手牌:
          - {<<: *tactic, text: 若你的单位比对手少，抽两张牌。}
          - {as: u, type: 战术, 费用: 0, text: 若你的单位比对手多，对手抽一张牌。}
      p2: {战场: [{<<: *unit, cell: [1, 7]}]}
    when: [{p1: play, card: t}, {p1: play, card: u}]
    then: {p1: {手牌: 2}, p2: {手牌: 0}}

  - name: a pilot leaves a unit that is destroyed
    given:
      p1:
        手牌: [{<<: *tactic, text: 摧毁一个友方机体。}]
        战场:
          - {as: a, <<: *unit, cell: [1, 1]}
          - {as: ace, type: 驾驶员, host: a, text: 当搭载此驾驶员的机体被摧毁时，将此驾驶员返回你的手牌。}
    when: [{p1: play, card: t}]
    then: {a: {zone: 弃牌堆}, ace: {zone: 手牌}}

  - name: the rest go back though no card could be taken
    given:
      p1:
        手牌: [{<<: *tactic, text: 查看牌库顶的三张牌，你可以将其中一张兵种牌加入手牌，然后将其余的牌置入弃牌堆。}]
    when: [{p1: play, card: t}]
    then: {p1: {牌库: 17, 手牌: 0}}

  - name: 该单位 is not the card that was discarded on the way
    given:
      p1:
        手牌: [{<<: *tactic, text: 摧毁一个友方机体。}, {as: fee}]
        战场:
          - {as: a, <<: *unit, cell: [1, 1]}
          - {type: 兵种, cell: [2, 1], text: 当另一个友方单位被摧毁时，你可以弃一张牌。若如此做，将该单位返回手牌。}
    when: [{p1: play, card: t}]
    then: {a: {zone: 手牌}, fee: {zone: 弃牌堆}}
