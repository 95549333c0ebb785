game: ..
scenarios:
  - name: one land a turn, which is tapped to pay
    given:
      p1: {手牌: [{as: land, card: B-1}, {as: second, card: B-1}, {as: dog, card: B-2}]}
    when:
      - {p1: play, card: land}
      - {p1: play, card: second, illegal: true}
      - {p1: play, card: dog, illegal: true}
      - {p1: use, card: land}
      - {p1: use, card: land, illegal: true}
      - {p1: play, card: dog}
      - {advance: 战斗阶段}
      - {p1: attack, attackers: [dog]}
    then:
      dog: {横置: true}
      p2: {生命: 18}

  - name: only an instant is played outside its player's main phase
    given:
      at: 战斗阶段
      p1: {法力: 5, 手牌: [{as: falcon, card: B-3}]}
      p2: {法力: 2, 手牌: [{as: arrow, card: B-8}], 战场: [{as: dog, card: B-2}]}
    when:
      - {p1: play, card: falcon, illegal: true}
      - {p2: play, card: arrow, pick: [dog]}
    then:
      dog: {zone: 坟墓场}

  - name: a flier is blocked only with reach, and damage lasts the turn
    given:
      at: 战斗阶段
      p1: {战场: [{as: falcon, card: B-3}]}
      p2: {战场: [{as: dog, card: B-2}, {as: watch, card: B-4}]}
    when:
      - {p1: attack, attackers: [falcon], blockers: {falcon: [dog]}, illegal: true}
      - {p1: attack, attackers: [falcon], blockers: {falcon: [watch]}}
      - {expect: {falcon: {zone: 坟墓场}, watch: {damage: 2}}}
      - {advance: next turn}
    then:
      watch: {damage: 0}

  - name: trample goes over, first strike comes first, and vigilance stays untapped
    given:
      at: 战斗阶段
      p1: {战场: [{as: elephant, card: B-7}, {as: sword, card: B-5}, {as: watch, card: B-4}]}
      p2: {战场: [{as: one, card: B-2}, {as: two, card: B-2}]}
    when:
      - {p1: attack, attackers: [elephant, sword, watch], blockers: {elephant: [one], sword: [two]}}
    then:
      sword: {zone: 战场, damage: 0}
      watch: {横置: false}
      p2: {生命: 15, 战场: 0}

  - name: a serpent destroys what it damages, and gains its player life
    given:
      at: 战斗阶段
      p1: {战场: [{as: elephant, card: B-7}]}
      p2: {战场: [{as: serpent, card: B-6}]}
    when:
      - {p1: attack, attackers: [elephant], blockers: {elephant: [serpent]}}
    then:
      elephant: {zone: 坟墓场}
      p2: {生命: 20}

  - name: new tokens cannot attack yet
    given:
      p1: {法力: 3, 手牌: [{as: help, card: B-9}]}
    when:
      - {p1: play, card: help}
      - {advance: 战斗阶段}
      - {p1: attack, illegal: true}
    then:
      p1: {战场: {cards: [{力量: 2}, {防御力: 2}]}}
