# Kinds of fault that card engines are prone to. The cards are house-made.
game: gundam-war
defs:
  - &last_words {type: UNIT, text: "(自動D):このカードが破壊された場合、カード1枚を引く。"}
scenarios:
  - name: "optional effect forced: declining does nothing, その場合 included"
    given:
      p1:
        手札: 1
        配備エリア:
          - as: trader
            type: UNIT
            text: "(常時):《(0)》自軍手札1枚を選んで廃棄できる。その場合、カード2枚を引く。"
    when:
      - {p1: use, card: trader, may: false}
    then:
      p1: {手札: 1, 本国: 20, ジャンクヤード: 0}

  - name: "optional effect forced: accepting does both parts"
    given:
      p1:
        手札: 1
        配備エリア:
          - as: trader
            type: UNIT
            text: "(常時):《(0)》自軍手札1枚を選んで廃棄できる。その場合、カード2枚を引く。"
    when:
      - {p1: use, card: trader}
    then:
      p1: {手札: 2, 本国: 18, ジャンクヤード: 1}

  - name: "wrong referent: そのユニット in a trigger is the unit of the event"
    given:
      p1:
        手札: [{as: newcomer, type: UNIT, 防御力: 3}]
        配備エリア: [{as: bystander, type: UNIT, 防御力: 3}]
      p2:
        配備エリア:
          - as: sentry
            type: UNIT
            防御力: 3
            text: "(自動D):敵軍ユニットが場に出た場合、そのユニットに1ダメージを与える。"
    when:
      - {p1: play, card: newcomer}
    then:
      newcomer: {damage: 1}
      bystander: {damage: 0}
      sentry: {damage: 0}

  - name: "double trigger: one hit on two cards is one event"
    given:
      p1:
        配備エリア:
          - {as: bomb, type: UNIT, text: "(常時):《(0)》全ての敵軍ユニットに1ダメージを与える。"}
          - {type: OPERATION, text: "(自動D):敵軍ユニットがダメージを受ける毎に、カード1枚を引く。"}
      p2:
        配備エリア: [{type: UNIT, 防御力: 3, count: 2}]
    when:
      - {p1: use, card: bomb}
    then:
      p1: {手札: 1}

  - name: "simultaneous death: two units that destroy each other both trigger"
    given:
      at: ダメージ判定ステップ
      p1:
        宇宙エリア: [{<<: *last_words, as: one, 格闘力: 2}]
      p2:
        宇宙エリア: [{<<: *last_words, as: other, 格闘力: 2}]
    when:
      - {advance: 帰還ステップ}
    then:
      one: {zone: ジャンクヤード}
      other: {zone: ジャンクヤード}
      p1: {手札: 1}
      p2: {手札: 1}

  - name: "x read late: X stays as it was when the ability was played"
    given:
      p1:
        手札: 2
        配備エリア:
          - as: gun
            type: UNIT
            text: "(常時):《(0)》敵軍本国にXダメージを与える。Xの値は、自軍手札の枚数と同じとする。"
          - {as: radio, type: UNIT, text: "(常時):《(0)》カード3枚を引く。"}
    when:
      - {p1: use, card: gun, hold: true}
      - {p1: use, card: radio}
    then:
      p1: {手札: 5}
      p2: {本国: 18}

  - name: "affected set drifts: a resolved effect on 全ての skips later arrivals"
    given:
      p1:
        手札: [{as: late, type: UNIT, 格闘力: 1}]
        配備エリア:
          - as: flag
            type: UNIT
            格闘力: 1
            text: "(常時):《(0)》全ての自軍ユニットは、ターン終了時まで+1/+1/+1を得る。"
    when:
      - {p1: use, card: flag}
      - {p1: play, card: late}
    then:
      flag: {格闘力: 2}
      late: {zone: 配備エリア, 格闘力: 1}

  - name: "stale identity: a card that left and returned is no longer the target"
    given:
      p1:
        配備エリア: [{as: gun, type: UNIT, text: "(常時):《(0)》敵軍ユニット1枚に2ダメージを与える。"}]
      p2:
        配備エリア:
          - {as: ghost, type: UNIT, 防御力: 3}
          - as: door
            type: OPERATION
            text: "(常時):《(0)》自軍ユニット1枚を持ち主のハンガーに移す。その後、そのユニットを自軍配備エリアに出す。"
    when:
      - {p1: use, card: gun, pick: [ghost], hold: true}
      - {p2: use, card: door, pick: [ghost]}
    then:
      ghost: {zone: 配備エリア, damage: 0}

  - name: "limits interfere: once a cut and twice a turn both hold"
    given:
      p1:
        配備エリア:
          - as: pump
            type: UNIT
            text: "(常時):《(0)毎》カード1枚を引く。この効果は、1ターンに2回まで使用できる。"
    when:
      - {p1: use, card: pump, hold: true}
      - {p1: use, card: pump, illegal: true}
      - {resolve: once}
      - {p1: use, card: pump}
      - {p1: use, card: pump, illegal: true}
    then:
      p1: {手札: 2}

  - name: "quoted ability: a 。 and a colon in quotes end nothing, and the duration holds"
    given:
      p1:
        配備エリア:
          - as: tutor
            type: OPERATION
            text: "(常時):《(0)》自軍ユニット1枚は、ターン終了時まで「(常時):《(0)》カード1枚を引く。敵軍本国に1ダメージを与える。」を得る。"
          - {as: pupil, type: UNIT}
    when:
      - {p1: use, card: tutor, pick: [pupil]}
      - {expect: {p1: {手札: 0}, p2: {本国: 20}}}
      - {p1: use, card: pupil}
      - {expect: {p1: {手札: 1}, p2: {本国: 19}}}
      - {advance: next turn}
      - {p1: use, card: pupil, illegal: true}

  - name: "name inside a name: a keyword, a digit, a bracket and another name stay in the name"
    given:
      p1:
        配備エリア:
          - as: crew
            type: OPERATION
            text: "(自動A):全ての自軍「速攻ハヤブサ2号(改)」は、+1/+1/+1を得る。"
          - {as: whole, name: 速攻ハヤブサ2号（改）, type: UNIT}
          - {as: part, name: ハヤブサ, type: UNIT}
          - {as: most, name: 速攻ハヤブサ2号, type: UNIT}
    then:
      whole: {格闘力: 1, lacks: [速攻]}
      part: {格闘力: 0}
      most: {格闘力: 0}

  - name: "negative count: a computed count below 0 is 0"
    given:
      p1:
        手札: 1
        配備エリア:
          - as: clerk
            type: UNIT
            text: "(常時):《(0)》敵軍本国に1ダメージを与える。その後、カードX枚を引く。Xの値は、自軍手札の枚数-3とする。"
    when:
      - {p1: use, card: clerk}
    then:
      p1: {手札: 1, 本国: 20}
      p2: {本国: 19}

  - name: "trigger loop: a mandatory loop is a draw"
    given:
      p1:
        配備エリア:
          - as: wheel
            type: UNIT
            text:
              - "(常時):《(0)》このカードをロールする。"
              - "(自動D):このカードがロールされる毎に、このカードをリロールする。"
              - "(自動D):このカードがリロールされる毎に、このカードをロールする。"
    when:
      - {p1: use, card: wheel}
    then:
      result: draw
