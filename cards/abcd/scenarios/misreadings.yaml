# Invented cards. Expected values are model-labelled, from the text and the rules.
game: abcd
scenarios:
  - name: "a clause with its own 自分は is not done by the opponent"
    given: {p1: {手札: [{as: c, type: ソーサリー, text: 相手はカード1枚を引き、自分はカード2枚を引く。}]}}
    when: [{p1: play, card: c}]
    then: {p1: {手札: 2}, p2: {手札: 1}}

  - name: "a player listed before 相手のクリーチャー is not lost"
    given: {p1: {手札: [{as: c, type: ソーサリー, text: 相手と、相手のクリーチャー1枚に2ダメージを与える。}]}, p2: {場: [{as: f, type: クリーチャー, Atk: 1, HP: 5}]}}
    when: [{p1: play, card: c, pick: [f]}]
    then: {f: {damage: 2}, p2: {HP: 18}}

  - name: "…された場合 after the step that does it"
    given: {p1: {手札: [{as: c, type: ソーサリー, text: クリーチャー1枚を破壊する。そのクリーチャーが破壊された場合、カード1枚を引く。}]}, p2: {場: [{as: f, type: クリーチャー, Atk: 1, HP: 5}]}}
    when: [{p1: play, card: c, pick: [f]}]
    then: {f: {zone: 墓地}, p1: {手札: 1}}

  - name: "a condition on a number sees a later modifier"
    given: {p1: {場: [{as: c, type: クリーチャー, text: このカードは、Atkが3以上の場合、+0/+2を得る。, Atk: 1}], 手札: [{as: k, type: ソーサリー, text: クリーチャー1枚は、ターン終了時まで+3/+0を得る。}]}}
    when: [{p1: play, card: k, pick: [c]}]
    then: {c: {Atk: 4, HP: 3}}

  - name: "自分の手札 is the user's hand, whoever owns the card"
    given: {p1: {手札: [{as: c, type: ソーサリー, text: 相手の墓地にあるクリーチャー1枚を自分の手札に移す。}]}, p2: {墓地: [{as: f, type: クリーチャー, Atk: 1, HP: 5}]}}
    when: [{p1: play, card: c, pick: [f]}]
    then: {f: {zone: p1.手札}}

  - name: "ターン開始時に on a sorcery happens"
    given: {p1: {手札: [{as: c, type: ソーサリー, text: ターン開始時に、カード2枚を引く。}]}}
    when: [{p1: play, card: c}, {advance: next turn}]
    then: {p1: {手札: 3}}
