include: house-cards.yaml
defs:
  - &victim {as: victim, name: 三文字, type: UNIT, 格闘力: 4, 射撃力: 1, 防御力: 5}
  - &mute {as: mute, type: COMMAND, text: "(常時):ターン終了時まで、敵軍ユニット1枚のテキストを無効にする。"}
scenarios:
  - name: a helper sees the hand change
    given:
      p1: {手札: [{card: G, as: g}, {card: G}], 配備エリア: [{card: HELPER, as: u}]}
    when: [{expect: {u: {格闘力: 3}}}, {p1: play, card: g}]
    then: {u: {格闘力: 2}}

  - name: a closure sees time pass
    given:
      p1: {配備エリア: [{card: CLOSURE, as: u}]}
    when: [{expect: {u: {lacks: [速攻]}}}, {advance: 攻撃ステップ}]
    then: {u: {has: [速攻]}}

  - name: a condition sees time pass
    given:
      p1: {配備エリア: [{card: TIMELY, as: u}]}
    when: [{p1: use, card: u, illegal: true}, {advance: 防御ステップ}, {p1: use, card: u}]
    then: {u: {格闘力: 2, coins: {印: 1}}}

  - name: a partial sees a state change
    given:
      p1:
        配備エリア: [{card: PARTIAL, as: u}, {as: v, type: UNIT, text: "(常時):《R》カード1枚を引く。"}]
    when: [{expect: {u: {射撃力: 1}}}, {p1: use, card: v}]
    then: {u: {射撃力: 2}}

  - name: its cost is paid, and it is used once a turn
    given:
      p1: {配備エリア: [{card: ZAP, as: u}]}
      p2: {配備エリア: [*victim]}
    when: [{p1: use, card: u}, {p1: use, card: u, illegal: true}]
    then: {victim: {damage: 1}, p1: {本国: 18}}

  - name: it cannot be used without its cost
    given:
      p1: {本国: 1, 配備エリア: [{card: ZAP, as: u}]}
      p2: {配備エリア: [*victim]}
    when: [{p1: use, card: u, illegal: true}]
    then: {victim: {damage: 0}}

  - name: a cut-in takes its target away
    given:
      p1: {配備エリア: [{card: ZAP, as: u}]}
      p2:
        配備エリア:
          - {as: victim, type: UNIT, 防御力: 5, text: "(常時):《(0)》このカードを持ち主の手札に移す。"}
    when: [{p1: use, card: u, hold: true}, {p2: use, card: victim}]
    then: {victim: {zone: p2.手札, damage: 0}, p1: {本国: 18}}

  - name: negation takes it away
    given:
      p1: {配備エリア: [{card: ZAP, as: u}]}
      p2: {手札: [*mute], 配備エリア: [*victim]}
    when: [{p2: play, card: mute}, {p1: use, card: u, illegal: true}]
    then: {victim: {damage: 0}}

  - name: in 【】 it outlasts negation, and the compiled line beside it does not
    given:
      p1: {配備エリア: [{card: GUARDED, as: u}]}
      p2: {手札: [*mute], 配備エリア: [*victim]}
    when: [{p2: play, card: mute}, {p1: use, card: u}, {p1: use, card: u, ability: 2, illegal: true}]
    then: {victim: {damage: 1}, p1: {手札: 0}}

  - name: the rest of its card is compiled, in printed order
    given:
      p1: {配備エリア: [{card: GUARDED, as: u}]}
      p2: {配備エリア: [*victim]}
    when: [{p1: use, card: u, ability: 2}]
    then: {victim: {damage: 0}, p1: {手札: 1}}

  - name: it is what a command does, and a ban stops it
    given:
      p1: {手札: [{card: BOLT, as: one}, {card: BOLT, as: two}]}
      p2: {配備エリア: [*victim, {card: WARD, as: ward}]}
    when: [{p1: play, card: one, pick: victim}, {p1: play, card: two, pick: ward}]
    then: {victim: {damage: 1}, ward: {damage: 0}, one: {zone: p1.ジャンクヤード}}

  - name: a keyword has its X, and asks
    given:
      p1: {本国: [{as: top, type: UNIT}, {count: 9}], 配備エリア: [{card: THINKER}]}
    when: [{advance: 攻撃ステップ, pick: top}]
    then: {p1: {手札: 1}, top: {zone: p1.ジャンクヤード}}

  - name: a keyword can be declined
    given:
      p1: {配備エリア: [{card: THINKER}]}
    when: [{advance: 攻撃ステップ, may: false}]
    then: {p1: {手札: 0}}

  - name: a replacement happens, and then lets the event go on
    given:
      p1:
        手札:
          - &kill {as: one, type: COMMAND, text: "(常時):敵軍ユニット1枚を破壊する。"}
          - {<<: *kill, as: two}
      p2: {手札: 1, 配備エリア: [{card: STUBBORN, as: u}]}
    when:
      - {p1: play, card: one}
      - expect: {u: {zone: p2.配備エリア}, p2: {手札: 0}}
      - {p1: play, card: two}
    then: {u: {zone: p2.ジャンクヤード}}

  - name: a verb is an event, and a predicate selects
    given:
      p1:
        配備エリア:
          - {card: SMITH, as: u}
          - {card: EMBER}
          - {type: UNIT, text: "(自動D):敵軍ユニットが烙印された場合、カード1枚を引く。"}
      p2: {配備エリア: [*victim]}
    when: [{p1: use, card: u, pick: victim}]
    then: {victim: {格闘力: 5}, u: {格闘力: 1}, p1: {手札: 1}}

  - name: a noun is an amount
    given:
      p1:
        配備エリア:
          - {as: u, name: 四文字だ, type: UNIT, text: "(常時):《(0)》カードX枚を引く。Xの値は、このカードの文字数と同じとする。"}
    when: [{p1: use, card: u}]
    then: {p1: {手札: 4}}

  - name: a change takes a duration
    given:
      p1: {手札: [{as: c, type: COMMAND, text: "(常時):ターン終了時まで、敵軍ユニット1枚は裏返る。"}]}
      p2: {配備エリア: [*victim]}
    when: [{p1: play, card: c}, {expect: {victim: {格闘力: 1, 射撃力: 4}}}, {advance: next turn}]
    then: {victim: {格闘力: 4, 射撃力: 1}}
