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
