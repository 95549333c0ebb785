# Invented cards. Expected values are model-labelled, from the text and the rules.
game: ../released/9aa901a/pack-ja
scenarios:
  - name: a payment that cannot be made buys nothing
    given: {p1: {得点: 3, 金貨: 3, 手札: [{type: 催し, as: s, text: "(自軍建設フェイズ):金貨を5支払い、得点を3得る。"}]}}
    when: [{p1: play, card: s, illegal: true}]
    then: {p1: {得点: 3, 金貨: 3}}

  - name: 自分は after 相手は is the card's own player
    given: {p1: {金貨: 3, 手札: [{type: 催し, as: s, text: "(自軍建設フェイズ):相手は金貨を2失い、自分は金貨を2得る。"}]}, p2: {金貨: 3}}
    when: [{p1: play, card: s}]
    then: {p1: {金貨: 5}, p2: {金貨: 1}}
