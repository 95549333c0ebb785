# House-made cards. Expected values are model-labelled.
game: gundam-war
defs:
  - &foe {as: foe, type: UNIT, 防御力: 9}
  - &g {type: GENERATION, 色: 青}
scenarios:
  - name: the rest of the cards seen go back in the order picked
    given:
      p1:
        本国: [{as: a}, {as: b}, {as: c}, {as: d}]
        手札: [{as: sift, type: COMMAND, text: "(常時):自軍本国の上のカード3枚を見て、その中から1枚を表にしてから手札に移す。その後、残りを任意の順番で元の本国の下に戻す。"}]
    when: [{p1: play, card: sift, pick: [b, c, a]}]
    then: {b: {zone: 手札}, p1: {本国: {top: [d, c, a]}}}

  - name: cards put on top together keep their order
    given:
      p1:
        捨て山: [{as: a}, {as: b}, {as: c}]
        手札: [{as: lift, type: COMMAND, text: "(常時):自軍捨て山の上のカード2枚を自軍本国の上に移す。"}]
    when: [{p1: play, card: lift}]
    then: {p1: {本国: {top: [a, b]}, 捨て山: 1}}

  - name: a search that finds nothing is playable, and what follows still happens
    given:
      p1:
        手札: [{as: dig, type: COMMAND, text: "(常時):自軍本国のカードを全て見て、その中にあるG1枚を手札に移す。その後、敵軍本国に1ダメージを与える。"}]
    when: [{p1: play, card: dig}]
    then: {p1: {手札: 0}, p2: {本国: 19}}

  - name: drawing from the 捨て山 leaves the 本国 alone
    given:
      p1:
        捨て山: [{as: a}, {as: b}]
        手札: [{as: scavenge, type: COMMAND, text: "(常時):自軍捨て山の上からカード1枚を引く。"}]
    when: [{p1: play, card: scavenge}]
    then: {a: {zone: 手札}, p1: {本国: 20, 捨て山: 1}}

  - name: この効果で asks what an earlier step did
    given:
      p1:
        本国: [{type: UNIT}, *g, {count: 8}]
        手札:
          - &mill {as: one, type: COMMAND, text: "(常時):自軍本国の上のカード1枚を廃棄する。この効果でGを廃棄した場合、敵軍本国に2ダメージを与える。"}
          - {<<: *mill, as: two}
    when:
      - {p1: play, card: one}
      - {expect: {p2: {本国: 20}}}
      - {p1: play, card: two}
    then: {p2: {本国: 18}}

  - name: ロール is not リロール among alternatives
    given:
      p1: {手札: [{as: flip, type: COMMAND, text: "(常時):全ての敵軍ユニットをリロール、またはロールする。"}]}
      p2: {配備エリア: [*foe, {as: tired, type: UNIT, rolled: true}]}
    when: [{p1: play, card: flip, pick: [ロール]}]
    then: {foe: {rolled: true}, tired: {rolled: true}}

  - name: X is fixed on play unless it says 解決時の, and a cap holds
    given:
      p1:
        手札:
          - {as: early, type: COMMAND, text: "(常時):敵軍本国にXダメージを与える。Xの値は、手札の枚数+1とする。"}
          - {as: late, type: COMMAND, text: "(常時):ユニット1枚にXダメージを与える。Xの値は、5を上限とする、(解決時の)手札の枚数と同じとする。"}
          - {as: refill, type: COMMAND, text: "(常時):カード6枚を引く。"}
      p2: {配備エリア: [*foe]}
    when:
      - {p1: play, card: late, pick: [foe], hold: true}
      - {p1: play, card: early, hold: true}
      - {p1: play, card: refill}
    then: {foe: {damage: 5}, p2: {本国: 18}}

  - name: a picked X keeps to its limit
    given:
      p1:
        配備エリア: [{type: UNIT, count: 2}]
        手札: [{as: study, type: COMMAND, text: "(常時):カードX枚を引く。Xの値は、自軍ユニットの枚数を上限とする。"}]
    when:
      - {p1: play, card: study, pick: [3], illegal: true}
      - {p1: play, card: study, pick: [2]}
    then: {p1: {手札: 2}}

  - name: a count comes from an outcome, and a comparison gates the play
    given:
      p1:
        配備エリア: [{<<: *g, as: a}, {<<: *g, as: b}]
        手札:
          - {as: trade, type: COMMAND, text: "(常時):任意の枚数の自軍Gを廃棄する。その場合、廃棄した枚数だけカードを引く。"}
          - {as: envy, type: COMMAND, text: "(常時):自軍Gの枚数が敵軍Gより少ない場合、敵軍本国に1ダメージを与える。"}
      p2: {配備エリア: [{<<: *g, count: 2}]}
    when:
      - {p1: play, card: envy, illegal: true}
      - {p1: play, card: trade, pick: [a, b]}
      - {p1: play, card: envy}
    then: {p1: {手札: 2, 本国: 18}, p2: {本国: 19}}

  - name: 同じ値 matches the discarded card's value
    given:
      p1:
        手札:
          - {as: match, type: COMMAND, text: "(常時):手札1枚を選んで廃棄する。その場合、廃棄したカードと同じ値の合計国力を持つ全てのユニットを破壊する。"}
          - {as: three, type: UNIT, 合計国力: 3}
      p2: {配備エリア: [{<<: *foe, 合計国力: 3}, {as: other, type: UNIT, 合計国力: 2}]}
    when: [{p1: play, card: match, pick: [three]}]
    then: {foe: {zone: ジャンクヤード}, other: {zone: 配備エリア}}

  - name: one target may be a 本国 or a unit
    given:
      p1:
        手札:
          - &either {as: one, type: COMMAND, text: "(常時):敵軍本国、または敵軍ユニット1枚に2ダメージを与える。"}
          - {<<: *either, as: two}
          - {as: both, type: COMMAND, text: "(常時):敵軍本国と敵軍ユニット1枚に1ダメージを与える。"}
      p2: {配備エリア: [*foe]}
    when:
      - {p1: play, card: one, pick: [p2.本国]}
      - {expect: {foe: {damage: 0}, p2: {本国: 18}}}
      - {p1: play, card: two, pick: [foe]}
      - {p1: play, card: both, pick: [foe]}
    then: {foe: {damage: 3}, p2: {本国: 17}}

  - name: of two piles the player picks one
    given:
      p1:
        捨て山: 3
        手札: [{as: mill, type: COMMAND, text: "(常時):自軍本国、または自軍捨て山の上のカード2枚を廃棄する。"}]
    when: [{p1: play, card: mill, pick: [p1.捨て山]}]
    then: {p1: {本国: 20, 捨て山: 1}}

  - name: 可能な限り takes what there is, and no fewer
    given:
      p1:
        手札:
          - &raid {as: one, type: COMMAND, text: "(常時):敵軍は、手札2枚までを、可能な限り選んで廃棄する。"}
          - {<<: *raid, as: two}
      p2: {手札: 3}
    when:
      - {p1: play, card: one}
      - {expect: {p2: {手札: 1}}}
      - {p1: play, card: two}
    then: {p2: {手札: 0}}

  - name: a hand is filled up, swapped with the top card, and moved whole
    given:
      p1:
        本国: [{count: 2}, {as: top}, {count: 5}]
        手札:
          - {as: fill, type: COMMAND, text: "(常時):手札が5枚になるまでカードを引く。"}
          - {as: swap, type: COMMAND, text: "(常時):手札1枚を選んで、自軍本国の上のカード1枚と入れ替える。"}
          - {as: dump, type: COMMAND, text: "(常時):全ての自軍手札を自軍ハンガーに移す。"}
          - {as: held}
    when:
      - {p1: play, card: fill}
      - {p1: play, card: swap, pick: [held]}
      - {p1: play, card: dump}
    then: {top: {zone: ハンガー}, p1: {手札: 0, ハンガー: 3, 本国: {top: [held]}}}

  - name: the dearest is the dearest on that side, by all three costs
    given:
      p1:
        配備エリア: [{type: UNIT, 合計国力: 9}]
        手札: [{as: topple, type: COMMAND, text: "(常時):敵軍ユニット中、コストの合計値が最も高いユニット1枚を破壊する。"}]
      p2: {配備エリア: [{<<: *foe, 合計国力: 3, 資源コスト: 2}, {as: other, type: UNIT, 合計国力: 4}]}
    when:
      - {p1: play, card: topple, pick: [other], illegal: true}
      - {p1: play, card: topple, pick: [foe]}
    then: {foe: {zone: ジャンクヤード}}

  - name: a bound on two fields needs both
    given:
      p1: {手札: [{as: cow, type: COMMAND, text: "(常時):格闘力と防御力が2以下の、全てのユニットをロールする。"}]}
      p2: {配備エリア: [*foe, {as: small, type: UNIT, 格闘力: 2}]}
    when: [{p1: play, card: cow}]
    then: {foe: {rolled: false}, small: {rolled: true}}

  - name: ずつ takes one of each kind
    given:
      p1:
        ジャンクヤード: [{as: a, type: UNIT}, {as: b, type: UNIT}, {as: c, type: CHARACTER}]
        手札: [{as: salvage, type: COMMAND, text: "(常時):自軍ジャンクヤードにある、ユニットとキャラ1枚ずつを手札に移す。"}]
    when:
      - {p1: play, card: salvage, pick: [a, b], illegal: true}
      - {p1: play, card: salvage, pick: [a, c]}
    then: {a: {zone: 手札}, b: {zone: ジャンクヤード}, c: {zone: 手札}}

  - name: the player picks an X that everyone then acts on
    given:
      p1: {手札: [{as: purge, type: COMMAND, text: "(常時):全てのプレイヤーは、手札X枚を選んで廃棄する。"}, {count: 3}]}
      p2: {手札: 3}
    when: [{p1: play, card: purge, pick: [2]}]
    then: {p1: {手札: 1}, p2: {手札: 1}}

  - name: a further draw comes with its player's own rule draw only
    given:
      at: ドローフェイズ
      p1: {配備エリア: [{type: OPERATION, text: "(自動A):自軍プレイヤーは、ドローフェイズの規定の効果で、さらにカード1枚を引く。"}]}
    when: [{advance: 配備フェイズ}, {advance: 配備フェイズ}]
    then: {p1: {手札: 2}, p2: {手札: 1}}

  - name: a trigger sees where a card was as it left play
    given:
      at: 防御ステップ
      p1:
        配備エリア: [&martyr {as: home, type: UNIT, text: "(自動D):このカードが、戦闘エリアにいる状態で場から離れた場合、敵軍本国に3ダメージを与える。"}]
        宇宙エリア: [{<<: *martyr, as: away}]
        手札: [{as: recall, type: COMMAND, text: "(常時):全ての自軍ユニットを手札に移す。"}]
    when: [{p1: play, card: recall}]
    then: {p2: {本国: 17}}

  - name: when every player loses, nobody wins by going second
    given:
      p1: {手札: [{as: doom, type: COMMAND, text: "(常時):全てのプレイヤーは敗北する。"}]}
    when: [{p1: play, card: doom}]
    then: {result: draw}
