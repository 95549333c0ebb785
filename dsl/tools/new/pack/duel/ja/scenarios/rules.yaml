game: ..
scenarios:
  - name: a follower waits a turn, then attacks the leader
    given:
      p1: {手札: [{as: squire, card: D-2}]}
    when:
      - {p1: play, card: squire}
      - {p1: attack, card: squire, target: p2, illegal: true}
      - {advance: next turn}
      - {advance: next turn}
      - {p1: attack, card: squire, target: p2}
    then:
      p2: {体力: 19}

  - name: a guard must be attacked first, and damage stays
    given:
      p1: {手札: [{as: scout, card: D-1}]}
      p2: {戦場: [{as: squire, card: D-2}]}
    when:
      - {p1: play, card: scout}
      - {p1: attack, card: scout, target: p2, illegal: true}
      - {p1: attack, card: scout, target: squire}
      - {advance: next turn}
    then:
      scout: {zone: 墓場}
      squire: {体力: 3, has: [守護]}

  - name: a lancer attacks followers at once, but not the leader
    given:
      p1: {手札: [{as: lancer, card: D-3}]}
      p2: {戦場: [{as: keeper, card: D-7}]}
    when:
      - {p1: play, card: lancer}
      - {p1: attack, card: lancer, target: p2, illegal: true}
      - {p1: attack, card: lancer, target: keeper}
    then:
      p2: {戦場: {cards: [{id: GHOST}]}}

  - name: a hidden snake cannot be picked, and destroys what it damages
    given:
      p1: {手札: [{as: bolt, card: D-9}], 戦場: [{as: general, card: D-8}]}
      p2: {戦場: [{as: snake, card: D-4}]}
    when:
      - {p1: play, card: bolt, pick: [snake], illegal: true}
      - {p1: attack, card: general, target: snake, illegal: true}
      - {advance: next turn}
      - {p2: attack, card: snake, target: general}
    then:
      general: {zone: 墓場}

  - name: the general rallies the others, and the bat heals by its damage
    given:
      p1: {体力: 10, 戦場: [{as: general, card: D-8}, {as: bat, card: D-5}]}
    when:
      - {p1: attack, card: general, target: p2}
      - {p1: attack, card: bat, target: p2}
    then:
      p1: {体力: 14}
      p2: {体力: 12}

  - name: cards are paid for from a pool that grows and refills
    given:
      p1: {PP最大値: 3, 手札: [{as: archer, card: D-6}, {as: prayer, card: D-10}]}
      p2: {戦場: [{as: scout, card: D-1}]}
    when:
      - {p1: play, card: archer, pick: [scout]}
      - {p1: play, card: prayer, illegal: true}
      - {advance: next turn}
      - {advance: next turn}
    then:
      scout: {zone: 墓場}
      p1: {PP: 4, PP最大値: 4}

  - name: a leader with nothing left loses
    given:
      p1: {戦場: [{as: scout, card: D-1}]}
      p2: {体力: 1}
    when:
      - {p1: attack, card: scout, target: p2}
    then: {result: p1}
