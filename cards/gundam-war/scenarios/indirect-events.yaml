# Events that reach a card by way of another. House-made cards. Expected values are model-labelled.
game: gundam-war
scenarios:
  - name: a sortie is a move, for the unit and for the cards on it
    given:
      p1:
        配備エリア:
          - {as: a, type: UNIT, text: "(自動D):このカードが戦闘エリアに移動した場合、カード1枚を引く。"}
          - {type: CHARACTER, host: a, text: "(自動D):このカードが地球エリアに移動した場合、カード2枚を引く。"}
          - {type: OPERATION, text: "(自動D):自軍ユニットが宇宙エリアに移動した場合、カード4枚を引く。"}
    when:
      - {p1: sortie, 地球エリア: [a]}
    then: {p1: {手札: 3}}

  - name: a sortie is not a move by an effect
    given:
      p1:
        配備エリア:
          - {as: a, type: UNIT, text: "(自動D):このカードが自軍効果で戦闘エリアに移動した場合、カード1枚を引く。"}
          - {as: b, type: UNIT, text: "(自動A):このカードは、効果では移動しない。"}
    when:
      - {p1: sortie, 地球エリア: [a, b]}
    then: {p1: {手札: 0}, b: {zone: 地球エリア}}

  - name: a return is a move
    given:
      at: 帰還ステップ
      p1:
        宇宙エリア: [{type: UNIT, text: "(自動D):このカードが戦闘エリアから配備エリアに移動した場合、カード1枚を引く。"}]
    when:
      - {advance: 帰還ステップ AF}
    then: {p1: {手札: 1}}

  - name: text can look back on a sortie as a move
    given:
      p1:
        配備エリア:
          - {as: a, type: UNIT, text: "(常時):《(0)》このターン、自軍ユニットが戦闘エリアに移動していない場合、カード1枚を引く。"}
    when:
      - {p1: sortie, 地球エリア: [a]}
      - {p1: use, card: a, illegal: true}

  - name: a keyword that text uses on a card is a use of that keyword
    given:
      p1:
        配備エリア:
          - as: a
            type: UNIT
            text:
              - "(常時):《(0)》敵軍ユニット1枚に、「範囲兵器(2)」の効果を使用する。"
              - "(自動D):このカードが「範囲兵器」の効果を使用した場合、カード1枚を引く。"
      p2:
        配備エリア: [{as: foe, type: UNIT}]
    when:
      - {p1: use, card: a, pick: [foe]}
    then: {foe: {zone: ジャンクヤード}, p1: {手札: 1}}

  - name: a card goes to its owner's zone, whoever moves it
    given:
      p1:
        手札:
          - {as: sweep, type: COMMAND, text: "(常時):全てのユニットを持ち主の手札に移す。"}
          - {as: scrap, type: COMMAND, text: "(常時):敵軍捨て山の上のカード1枚を廃棄する。"}
        配備エリア: [{as: mine, type: UNIT}]
      p2:
        捨て山: 1
        配備エリア:
          - {as: theirs, type: UNIT}
          - {type: OPERATION, text: "(自動D):カードが自軍手札に移動した場合、敵軍本国に1ダメージを与える。"}
          - {type: OPERATION, text: "(自動D):カードが捨て山から自軍ジャンクヤードに移動した場合、敵軍本国に2ダメージを与える。"}
          - {type: OPERATION, text: "(自動D):カードが捨て山から敵軍ジャンクヤードに移動した場合、敵軍本国に4ダメージを与える。"}
    when:
      - {p1: play, card: sweep}
      - {p1: play, card: scrap}
    then: {p1: {捨て山: 3}, mine: {zone: p1.手札}, theirs: {zone: p2.手札}}

  - name: cards of two owners go each to their own ハンガー
    given:
      p1:
        手札: [{as: sweep, type: COMMAND, text: "(常時):全てのユニットを持ち主のハンガーに移す。"}]
        配備エリア: [{as: mine, type: UNIT}]
      p2:
        配備エリア: [{as: theirs, type: UNIT}]
    when:
      - {p1: play, card: sweep}
    then: {mine: {zone: p1.ハンガー}, theirs: {zone: p2.ハンガー}}

  - name: a set card's move with its host can be replaced
    given:
      p1:
        手札: [{as: recall, type: COMMAND, text: "(常時):自軍ユニット1枚を持ち主の手札に移す。"}]
        配備エリア:
          - {as: a, type: UNIT}
          - {as: pilot, type: CHARACTER, host: a, text: "(自動A):このカードは、手札に移る場合、手札に移る代わりに、自軍ハンガーに移る。"}
          - {as: other, type: OPERATION, host: a}
    when:
      - {p1: play, card: recall, pick: [a]}
    then: {a: {zone: 手札}, other: {zone: 手札}, pilot: {zone: ハンガー}}

  - name: so can its discard with its host
    given:
      p1:
        手札: [{as: scrap, type: COMMAND, text: "(常時):自軍ユニット1枚を廃棄する。"}]
        配備エリア:
          - {as: a, type: UNIT}
          - {as: pilot, type: CHARACTER, host: a, text: "(自動A):このカードは、廃棄される場合、廃棄される代わりに、持ち主の手札に移る。"}
    when:
      - {p1: play, card: scrap, pick: [a]}
    then: {a: {zone: ジャンクヤード}, pilot: {zone: 手札}}

  - name: a later option can take up what each player discarded
    given:
      p1:
        手札: [{as: purge, type: COMMAND, text: "(常時):全てのプレイヤーは、自軍ユニット1枚を選んで廃棄し、廃棄した枚数だけカードを引く。自軍オペレーションがある場合、この効果で廃棄した自軍ユニットを自軍ハンガーに移す事ができる。"}]
        配備エリア: [{as: mine, type: UNIT}, {type: OPERATION}]
      p2:
        配備エリア: [{as: theirs, type: UNIT}]
    when:
      - {p1: play, card: purge}
    then: {mine: {zone: ハンガー}, theirs: {zone: ジャンクヤード}}

  - name: a card can be described by where an earlier step puts it
    given:
      p1:
        手札: [{as: stow, type: COMMAND, text: "(常時):自軍ユニット1枚を持ち主のハンガーに移す。このターン、ハンガーにあるそのユニットは、「速攻」を得る。"}]
        配備エリア: [{as: a, type: UNIT}]
    when:
      - {p1: play, card: stow, pick: [a]}
    then: {a: {zone: ハンガー, has: [速攻]}}

  - name: この効果で…される場合 asks what an earlier step of this use did
    given:
      p1:
        配備エリア:
          - {as: a, type: UNIT, text: "(常時):《(0)毎》カード1枚を廃棄する。この効果でオペレーションが廃棄される場合、敵軍本国に1ダメージを与える。"}
          - {as: plan, type: OPERATION}
          - {as: b, type: UNIT}
    when:
      - {p1: use, card: a, pick: [plan]}
      - {p1: use, card: a, pick: [b]}
    then: {p2: {捨て山: 1}}

  - name: そのユニット is the unit, though some card was named since
    given:
      p1:
        手札: [{as: a, type: UNIT}]
        本国: [{as: top}, {count: 5}]
        配備エリア:
          - {type: OPERATION, text: "(自動D):自軍ユニットが場に出た場合、自軍本国の上のカード1枚を廃棄し、そのユニットをリロールする。"}
    when:
      - {p1: play, card: a}
    then: {top: {zone: ジャンクヤード}, a: {rolled: false}}

  - name: a set card sees its destruction cancelled with its host's
    given:
      p1:
        手札:
          - {as: kill, type: COMMAND, text: "(常時):自軍ユニット1枚を破壊する。"}
          - {as: save, type: COMMAND, text: "(常時):自軍ユニット1枚の破壊を無効にする。"}
        配備エリア:
          - {as: a, type: UNIT}
          - {type: CHARACTER, host: a, text: "(自動D):このカードの破壊が無効になった場合、敵軍本国に1ダメージを与える。"}
    when:
      - {p1: play, card: kill, pick: [a], hold: true}
      - {resolve: once}
      - {p1: play, card: save, pick: [a]}
    then: {a: {zone: 配備エリア}, p2: {捨て山: 1}}
