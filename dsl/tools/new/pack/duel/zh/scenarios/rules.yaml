game: ..
scenarios:
  - name: a follower waits a turn, then attacks the leader
    given:
      p1: {手牌: [{as: squire, card: D-2}]}
    when:
      - {p1: play, card: squire}
      - {p1: attack, card: squire, target: p2, illegal: true}
      - {advance: next turn}
      - {advance: next turn}
      - {p1: attack, card: squire, target: p2}
    then:
      p2: {生命值: 19}

  - name: a guard must be attacked first, and damage stays
    given:
      p1: {手牌: [{as: scout, card: D-1}]}
      p2: {战场: [{as: squire, card: D-2}]}
    when:
      - {p1: play, card: scout}
      - {p1: attack, card: scout, target: p2, illegal: true}
      - {p1: attack, card: scout, target: squire}
      - {advance: next turn}
    then:
      scout: {zone: 墓地}
      squire: {生命值: 3, has: [守护]}

  - name: a lancer attacks followers at once, but not the leader
    given:
      p1: {手牌: [{as: lancer, card: D-3}]}
      p2: {战场: [{as: keeper, card: D-7}]}
    when:
      - {p1: play, card: lancer}
      - {p1: attack, card: lancer, target: p2, illegal: true}
      - {p1: attack, card: lancer, target: keeper}
    then:
      p2: {战场: {cards: [{id: GHOST}]}}

  - name: a hidden snake cannot be picked, and destroys what it damages
    given:
      p1: {手牌: [{as: bolt, card: D-9}], 战场: [{as: general, card: D-8}]}
      p2: {战场: [{as: snake, card: D-4}]}
    when:
      - {p1: play, card: bolt, pick: [snake], illegal: true}
      - {p1: attack, card: general, target: snake, illegal: true}
      - {advance: next turn}
      - {p2: attack, card: snake, target: general}
    then:
      general: {zone: 墓地}

  - name: the general rallies the others, and the bat heals by its damage
    given:
      p1: {生命值: 10, 战场: [{as: general, card: D-8}, {as: bat, card: D-5}]}
    when:
      - {p1: attack, card: general, target: p2}
      - {p1: attack, card: bat, target: p2}
    then:
      p1: {生命值: 14}
      p2: {生命值: 12}

  - name: cards are paid for from a pool that grows and refills
    given:
      p1: {PP上限: 3, 手牌: [{as: archer, card: D-6}, {as: prayer, card: D-10}]}
      p2: {战场: [{as: scout, card: D-1}]}
    when:
      - {p1: play, card: archer, pick: [scout]}
      - {p1: play, card: prayer, illegal: true}
      - {advance: next turn}
      - {advance: next turn}
    then:
      scout: {zone: 墓地}
      p1: {PP: 4, PP上限: 4}

  - name: a leader with nothing left loses
    given:
      p1: {战场: [{as: scout, card: D-1}]}
      p2: {生命值: 1}
    when:
      - {p1: attack, card: scout, target: p2}
    then: {result: p1}
