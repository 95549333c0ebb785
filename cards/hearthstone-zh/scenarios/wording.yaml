game: hearthstone-zh
defs:
  - &body {type: MINION, attack: 2, health: 4}
  - &spell {as: x, type: SPELL}
  - &idle {type: SPELL, text: 获得1点护甲值。}
  - &play {p1: play, card: x}
scenarios:
  - name: a count after the verb repeats it
    given: {p1: {hand: [{<<: *spell, text: 对所有随从造成1点伤害三次。}]}, p2: {board: [{<<: *body, as: e}]}}
    when: [*play]
    then: {e: {health: 1}}

  - name: a repeat keeps its target
    given:
      p1: {hand: [{<<: *spell, text: 你每有一个随从，就使一个随从获得+1/+1。}], board: [{<<: *body, as: m}, *body]}
    when: [{<<: *play, pick: [m]}]
    then: {m: {attack: 4}}

  - name: only the second spell of a turn is the second
    given:
      p1:
        hand: [{<<: *idle, as: a}, {<<: *idle, as: b}, {<<: *idle, as: c}]
        board: [{<<: *body, as: m, text: 你在一回合中施放两个法术后，获得+1/+1。}]
    when:
      - {p1: play, card: a}
      - {expect: {m: {attack: 2}}}
      - {p1: play, card: b}
      - {p1: play, card: c}
    then: {m: {attack: 3}}

  - name: a number that is said afterwards
    given:
      p1: {hand: [{<<: *body, as: x, text: 战吼：召唤若干个1/1的蚂蚁，数量等同于该随从的生命值。}]}
    when: [*play]
    then: {p1: {board: 5}}

  - name: the only minion is no longer so beside another
    given:
      p1:
        hand:
          - &lone {<<: *body, as: x, text: 战吼：如果它是你唯一的随从，获得+5攻击力。}
          - {<<: *lone, as: y}
    when: [*play, {p1: play, card: y}]
    then: {x: {attack: 7}, y: {attack: 2}}

  - name: a deathrattle that is gained outlasts its giver
    given:
      p1:
        hand:
          - {<<: *body, as: x, text: 战吼：选择一个友方随从，获得其亡语。}
          - {type: SPELL, as: y, text: 消灭所有随从。}
        board: [{<<: *body, as: m, text: 亡语：获得2点护甲值。}]
    when: [{<<: *play, pick: [m]}, {p1: play, card: y}]
    then: {p1: {armor: 4}}

  - name: a blow is survived or fatal, and never both
    given:
      p1:
        hand:
          - &blow {type: SPELL, as: x, text: 对一个随从造成3点伤害。如果它存活，获得2点护甲值。如果它死亡，获得9点护甲值。}
          - {<<: *blow, as: y}
      p2: {board: [{<<: *body, as: e}]}
    when: [{p1: play, card: x, target: e}, {p1: play, card: y, target: e}]
    then: {p1: {armor: 11}}

  - name: a pronoun after a condition is the card that it names, and not this one
    given:
      p1:
        hand:
          - {type: WEAPON, as: w, attack: 1, health: 2}
          - {<<: *body, as: x, text: 战吼：如果你装备有武器，使其获得+3攻击力。}
    when: [{p1: play, card: w}, *play]
    then: {w: {attack: 4}, x: {attack: 2}}

  - name: a duration before a later verb leaves the earlier one alone
    given:
      p1:
        hand: [{<<: *spell, text: 使一个友方随从获得+3攻击力，并使其在本回合中无法攻击。}]
        board: [{<<: *body, as: m}]
    when: [{<<: *play, pick: [m]}, {p1: attack, card: m, target: p2, illegal: true}, {advance: next turn}]
    then: {m: {attack: 5}}
