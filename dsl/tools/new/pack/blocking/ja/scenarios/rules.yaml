game: ..
scenarios:
  - name: one land a turn, which is tapped to pay
    given:
      p1: {手札: [{as: land, card: B-1}, {as: second, card: B-1}, {as: dog, card: B-2}]}
    when:
      - {p1: play, card: land}
      - {p1: play, card: second, illegal: true}
      - {p1: play, card: dog, illegal: true}
      - {p1: use, card: land}
      - {p1: use, card: land, illegal: true}
      - {p1: play, card: dog}
      - {advance: 戦闘フェイズ}
      - {p1: attack, attackers: [dog]}
    then:
      dog: {タップ: true}
      p2: {ライフ: 18}

  - name: only an instant is played outside its player's main phase
    given:
      at: 戦闘フェイズ
      p1: {マナ: 5, 手札: [{as: falcon, card: B-3}]}
      p2: {マナ: 2, 手札: [{as: arrow, card: B-8}], 戦場: [{as: dog, card: B-2}]}
    when:
      - {p1: play, card: falcon, illegal: true}
      - {p2: play, card: arrow, pick: [dog]}
    then:
      dog: {zone: 墓地}

  - name: a flier is blocked only with reach, and damage lasts the turn
    given:
      at: 戦闘フェイズ
      p1: {戦場: [{as: falcon, card: B-3}]}
      p2: {戦場: [{as: dog, card: B-2}, {as: watch, card: B-4}]}
    when:
      - {p1: attack, attackers: [falcon], blockers: {falcon: [dog]}, illegal: true}
      - {p1: attack, attackers: [falcon], blockers: {falcon: [watch]}}
      - {expect: {falcon: {zone: 墓地}, watch: {damage: 2}}}
      - {advance: next turn}
    then:
      watch: {damage: 0}

  - name: trample goes over, first strike comes first, and vigilance stays untapped
    given:
      at: 戦闘フェイズ
      p1: {戦場: [{as: elephant, card: B-7}, {as: sword, card: B-5}, {as: watch, card: B-4}]}
      p2: {戦場: [{as: one, card: B-2}, {as: two, card: B-2}]}
    when:
      - {p1: attack, attackers: [elephant, sword, watch], blockers: {elephant: [one], sword: [two]}}
    then:
      sword: {zone: 戦場, damage: 0}
      watch: {タップ: false}
      p2: {ライフ: 15, 戦場: 0}

  - name: a serpent destroys what it damages, and gains its player life
    given:
      at: 戦闘フェイズ
      p1: {戦場: [{as: elephant, card: B-7}]}
      p2: {戦場: [{as: serpent, card: B-6}]}
    when:
      - {p1: attack, attackers: [elephant], blockers: {elephant: [serpent]}}
    then:
      elephant: {zone: 墓地}
      p2: {ライフ: 20}

  - name: new tokens cannot attack yet
    given:
      p1: {マナ: 3, 手札: [{as: help, card: B-9}]}
    when:
      - {p1: play, card: help}
      - {advance: 戦闘フェイズ}
      - {p1: attack, illegal: true}
    then:
      p1: {戦場: {cards: [{パワー: 2}, {タフネス: 2}]}}
