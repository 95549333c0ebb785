# House-made cards: effects confined to periods, shortened turns, and being a target.
game: gundam-war
defs:
  - &big {type: UNIT, 防御力: 5}
  - &study {type: COMMAND, text: "(常時):カード1枚を引く。"}
scenarios:
  - name: a resolved ban applies in each period that it names, and in no other
    given:
      p1: {手札: [{as: gag, type: COMMAND, text: "(常時):このターン、攻撃ステップと防御ステップの間、敵軍は、カードをプレイできない。"}]}
      p2: {手札: [{<<: *study, as: a}, {<<: *study, as: b}]}
    when:
      - {p1: play, card: gag}
      - {p2: play, card: a}
      - {advance: 攻撃ステップ}
      - {p2: play, card: b, illegal: true}
      - {advance: 防御ステップ}
      - {p2: play, card: b, illegal: true}
      - {advance: 帰還ステップ}
      - {p2: play, card: b}

  - name: a ban lasts until the next phase of its name is over
    given:
      p1: {手札: [{as: glue, type: COMMAND, text: "(常時):敵軍ユニット1枚は、次のリロールフェイズの規定の効果でリロールできない。"}]}
      p2: {配備エリア: [{as: foe, type: UNIT, rolled: true}]}
    when:
      - {p1: play, card: glue}
      - {advance: 攻撃ステップ}
      - {advance: 配備フェイズ}
      - {expect: {foe: {rolled: true}}}
      - {advance: next turn}
      - {advance: next turn}
    then: {foe: {rolled: false}}

  - name: after ただし, このターン is the extra turn
    given:
      p1:
        手札:
          - as: again
            type: COMMAND
            text: "(常時):このターンの終了直後、新たな自軍ターンを開始する。ただし、このターンは戦闘フェイズは行われない。"
    when:
      - {p1: play, card: again}
      - {advance: 攻撃ステップ}
      - {expect: {turn: 3}}
      - {advance: 攻撃ステップ}
    then: {turn: 5, active: p2}

  - name: an extra turn has one chosen phase
    given:
      p1:
        配備エリア: [{as: unit, type: UNIT, rolled: true}]
        手札:
          - as: again
            type: COMMAND
            text: "(常時):このターンの終了直後、新たな自軍ターンを開始する。ただし、このターンは任意の1フェイズしか行われない。"
    when:
      - {p1: play, card: again, pick: [ドローフェイズ]}
      - {advance: ドローフェイズ AF}
    then: {turn: 4, unit: {rolled: true}, p1: {手札: 1}}

  - name: a card sees itself targeted, singly or by 全ての
    given:
      p1:
        配備エリア: [{<<: *big, as: shy, text: "(自動D):このカードが敵軍効果の対象になる毎に、カード1枚を引く。"}, {<<: *big, as: other}]
      p2:
        手札:
          - {as: a, type: COMMAND, text: &shot "(常時):ユニット1枚に1ダメージを与える。"}
          - {as: b, type: COMMAND, text: *shot}
          - {as: all, type: COMMAND, text: "(常時):全てのユニットに1ダメージを与える。"}
    when:
      - {p2: play, card: a, pick: [other]}
      - {expect: {p1: {手札: 0}}}
      - {p2: play, card: b, pick: [shy]}
      - {p2: play, card: all}
    then: {p1: {手札: 2}}

  - name: a trigger waits for the effect that targets its card to resolve
    given:
      p1: {配備エリア: [{<<: *big, as: shy, text: "(自動D):このカードは、敵軍コマンドの対象になり、その効果が解決された場合、廃棄される。"}]}
      p2: {手札: [{as: a, type: COMMAND, text: *shot}]}
    when:
      - {p2: play, card: a, hold: true}
      - {expect: {shy: {zone: 配備エリア}}}
      - {resolve: once}
    then: {shy: {zone: ジャンクヤード}}

  - name: a state trigger watches either player
    given:
      p1: {配備エリア: [{as: op, type: OPERATION, text: "(自動D):いずれかのプレイヤーの手札が2枚以上になった場合、このカードを廃棄する。"}]}
      p2: {手札: [{as: a, type: COMMAND, text: "(常時):カード2枚を引く。"}]}
    when:
      - {p2: play, card: a}
    then: {op: {zone: ジャンクヤード}}

  - name: a moment is one alternative of a trigger
    given:
      p1: {配備エリア: [{<<: *big, text: "(自動D):ターン終了時、またはこのカードがロールした場合、敵軍本国に1ダメージを与える。"}]}
    when:
      - {advance: next turn}
    then: {p2: {捨て山: 1}}

  - name: only the pending effect of a line is negated, and its use is spent
    given:
      p1: {配備エリア: [{as: gun, type: UNIT, text: "(常時):《(0)》敵軍本国に1ダメージを与える。"}]}
      p2: {手札: [{as: hush, type: COMMAND, text: "(常時):敵軍カード1枚が持つ使用型テキストの、まだ未解決のその効果を無効にする。"}]}
    when:
      - {p2: play, card: hush, illegal: true}
      - {p1: use, card: gun, hold: true}
      - {p2: play, card: hush}
      - {p1: use, card: gun, illegal: true}
    then: {p2: {本国: 20}}

  - name: せず before a negative condition is part of it
    given:
      p1:
        配備エリア: [{<<: *big, as: unit}]
        手札:
          - {as: a, type: COMMAND, text: &calm "(常時):このターン、自軍ユニットがロールせず、敵軍ユニットが場から離れていない場合、カード1枚を引く。"}
          - {as: b, type: COMMAND, text: *calm}
          - {as: tire, type: COMMAND, text: "(常時):ユニット1枚をロールする。"}
    when:
      - {p1: play, card: a}
      - {p1: play, card: tire}
      - {p1: play, card: b, illegal: true}
    then: {unit: {rolled: true}}

  - name: inside ごとに, その is one of the things each time
    given:
      p1:
        配備エリア: [{<<: *big, as: a}, {<<: *big, as: b}]
        手札: [{as: toll, type: COMMAND, text: "(常時):自軍ユニット1枚ごとに、(1)を支払うか、そのユニットを廃棄する。"}]
    when:
      - {p1: play, card: toll, pick: [支払う, 廃棄]}
    then: {a: {zone: 配備エリア}, b: {zone: ジャンクヤード}, p1: {捨て山: 1}}
