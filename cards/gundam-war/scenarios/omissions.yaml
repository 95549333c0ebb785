# House-made cards: what an omitted word, a negation or a later count is about.
# Expected values are model-labelled.
game: gundam-war
defs:
  - &unit {type: UNIT, 格闘力: 1, 射撃力: 1, 防御力: 1}
scenarios:
  - name: a condition about a set card leaves the subject as it was
    given:
      p1:
        配備エリア:
          - {<<: *unit, as: a, text: "(自動A):このカードは、「速攻」を得る。さらに、キャラクターがセットされている場合、+1/+1/+1を得る。"}
          - {<<: *unit, as: b}
        手札: [{as: pilot, type: CHARACTER, 格闘力: 0}]
      p2:
        配備エリア: [{<<: *unit, as: foe}, {type: CHARACTER, 格闘力: 0, host: foe}]
    when:
      - {expect: {a: {格闘力: 1}}}
      - {p1: play, card: pilot, host: a}
    then: {a: {格闘力: 2}, pilot: {格闘力: 0}, b: {格闘力: 1}, foe: {格闘力: 1}}

  - name: a negative condition on all units is each one's own
    given:
      p1:
        配備エリア:
          - {type: OPERATION, text: "(自動A):全ての自軍ユニットは、「速攻」を持たない場合、+1/+1/+1を得る。"}
          - {<<: *unit, as: quick, text: 速攻}
          - {<<: *unit, as: slow}
    then: {quick: {格闘力: 1}, slow: {格闘力: 2}}

  - name: a condition on all units finds each one's own character
    given:
      p1:
        配備エリア:
          - {type: OPERATION, text: "(自動A):全ての自軍ユニットは、「NT」を持つキャラクターがセットされている場合、+1/+1/+1を得る。"}
          - {<<: *unit, as: manned}
          - {type: CHARACTER, 特徴: NT, 格闘力: 0, host: manned}
          - {<<: *unit, as: empty}
    then: {manned: {格闘力: 2}, empty: {格闘力: 1}}

  - name: AとBを持たない is neither
    given:
      p1: {手札: [{as: net, type: COMMAND, text: "(常時):「速攻」と「強襲」を持たない全ての敵軍ユニットをロールする。"}]}
      p2: {配備エリア: [{<<: *unit, as: one, text: 速攻}, {<<: *unit, as: none}]}
    when:
      - {p1: play, card: net}
    then: {one: {rolled: false}, none: {rolled: true}}

  - name: AとBがいない is neither
    given:
      p1:
        手札: [{as: plea, type: COMMAND, text: "(常時):敵軍ユニットと敵軍オペレーションがいない場合、カード1枚を引く。"}]
      p2: {配備エリア: [*unit]}
    when:
      - {p1: play, card: plea, illegal: true}

  - name: そのテキスト is the line that was played
    given:
      p1:
        配備エリア:
          - {<<: *unit, as: gun, text: "(常時):《(0)》敵軍本国に1ダメージを与える。\n(自動A):このカードは、+1/+1/+1を得る。"}
      p2:
        手札: [{as: hush, type: COMMAND, text: "(常時):敵軍カード1枚のテキストのプレイ1つを無効にし、ターン終了時まで、そのテキストを無効にする。"}]
    when:
      - {p1: use, card: gun, hold: true}
      - {p2: play, card: hush}
      - {p1: use, card: gun, illegal: true}
    then: {p2: {本国: 20}, gun: {格闘力: 2}}

  - name: X counts the coins that its cost has added
    given:
      p1:
        配備エリア:
          - {<<: *unit, as: a, text: "(常時):《(0)》コストとして、このカードの上にコイン2個を乗せる。敵軍本国にXダメージを与える。Xの値は、このカードの上のコインの個数と同じとする。"}
    when:
      - {p1: use, card: a}
    then: {p2: {本国: 18}}

  - name: 解決されたコマンド is replaced as it leaves
    given:
      p1:
        配備エリア: [{type: OPERATION, text: "(自動A):プレイされて解決された自軍コマンドは、ジャンクヤードに移る代わりに、持ち主のハンガーに移る。"}]
        手札:
          - {as: purge, type: COMMAND, text: "(常時):手札1枚を選んで廃棄する。"}
          - {as: unplayed, type: COMMAND, text: "(常時):カード1枚を引く。"}
    when:
      - {p1: play, card: purge}
    then: {purge: {zone: ハンガー}, unplayed: {zone: ジャンクヤード}}

  - name: a group that has left play is counted as it left
    given:
      p1:
        手札: [{as: ruin, type: COMMAND, text: "(常時):敵軍ユニット1枚を破壊する。ターン終了時に、そのユニットのセットグループの枚数と同じだけ、カードを引く。"}]
      p2:
        配備エリア: [{<<: *unit, as: foe}, {type: CHARACTER, host: foe}]
    when:
      - {p1: play, card: ruin}
      - {advance: next turn}
    then: {p1: {手札: 2}}

  - name: a trigger on leaving finds the cards that left with their host
    given:
      p1:
        配備エリア:
          - {<<: *unit, as: a, text: "(自動D):このカードが廃棄された場合、このカードにセットされていたキャラクターを手札に移す。"}
          - {as: pilot, type: CHARACTER, host: a}
          - {<<: *unit, as: b}
          - {as: other, type: CHARACTER, host: b}
        手札: [{as: scrap, type: COMMAND, text: "(常時):全ての自軍ユニットを廃棄する。"}]
    when:
      - {p1: play, card: scrap}
    then: {pilot: {zone: 手札}, other: {zone: ジャンクヤード}}

  - name: 相手, where 敵軍 acts, is the card's player
    given:
      p1:
        配備エリア: [{<<: *unit, as: mine}]
        手札: [{as: gift, type: COMMAND, text: "(常時):敵軍は、相手のユニット1枚を選んで廃棄する。"}]
      p2: {配備エリア: [{<<: *unit, as: foe}]}
    when:
      - {p1: play, card: gift}
    then: {mine: {zone: ジャンクヤード}, foe: {zone: 配備エリア}}

  - name: 効果で破壊されている ends when the destruction is cancelled
    given:
      p1:
        配備エリア:
          - as: a
            <<: *unit
            text: |-
              (自動D):このカードが破壊された場合、このカードの破壊を無効にする。
              (常時):《(0)》このカードが、敵軍効果で破壊されている場合、カード1枚を引く。
      p2: {手札: [{as: kill, type: COMMAND, text: "(常時):敵軍ユニット1枚を破壊する。"}]}
    when:
      - {p2: play, card: kill}
      - {p1: use, card: a, illegal: true}
    then: {a: {zone: 配備エリア}}

  - name: 敵軍ターン終了時まで outlasts its player's own turn
    given:
      p1:
        配備エリア: [{<<: *unit, as: a, text: "(常時):《(0)》このカードは、敵軍ターン終了時まで+1/+1/+1を得る。"}]
    when:
      - {p1: use, card: a}
      - {advance: next turn}
      - {expect: {a: {格闘力: 2}}}
      - {advance: next turn}
    then: {a: {格闘力: 1}}

  - name: an effect finds the cards that left with the host that it discarded
    given:
      p1:
        配備エリア: [{<<: *unit, as: a}, {as: pilot, type: CHARACTER, host: a}]
        手札: [{as: eject, type: COMMAND, text: "(常時):自軍ユニット1枚を廃棄する。その場合、そのユニットにセットされていた全てのキャラクターを手札に移す。"}]
    when:
      - {p1: play, card: eject}
    then: {a: {zone: ジャンクヤード}, pilot: {zone: 手札}}

  - name: a card that a list names twice is hurt once
    given:
      p1:
        手札: [{as: blast, type: COMMAND, text: "(常時):敵軍ユニット1枚と、ロール状態の全ての敵軍ユニットに、1ダメージを与える。"}]
      p2:
        配備エリア: [{as: foe, type: UNIT, 防御力: 5, rolled: true}]
    when:
      - {p1: play, card: blast}
    then: {foe: {damage: 1}}
