game: ..
scenarios:
  - name: freezing is an event, and lasts until the card is thawed
    given:
      p1:
        手札: [{card: 寒波, as: wave}]
        配備エリア: [{card: 雪原基地}, {card: 観測機}]
      p2:
        配備エリア: [{card: 観測機, as: victim}]
    when:
      - {p1: play, card: wave, pick: victim}
      - expect: {p1: {手札: 1}}
      - {advance: next turn}
      - {advance: 配備フェイズ}
      - expect: {victim: {rolled: true, frozen: true}, p2: {手札: 1}}
      - {p2: thaw, card: victim}
    then:
      victim: {frozen: false}
      p2: {手札: 0}

  - name: the ability in Python has the printed timing and cost
    given:
      p1:
        配備エリア: [{card: 名を呼ぶ者, as: caller}]
      p2:
        配備エリア: [{as: victim, name: 二字, type: UNIT, 防御力: 5}]
    when:
      - {p1: use, card: caller, pick: victim, illegal: true}
      - {advance: 攻撃ステップ}
      - {p1: use, card: caller, pick: victim}
    then:
      victim: {damage: 2}
      p1: {本国: 19}
