# Invented cards. Expected values are model-labelled, from the text and the rules.
game: ../released/9aa901a/pack-zh
scenarios:
  - name: the subject carries over a comma
    given: {p1: {分数: 5, 手牌: [{type: 活动, as: s, text: "对手抽一张牌，分数减少2。"}]}, p2: {分数: 5}}
    when: [{p1: play, card: s}]
    then: {p1: {分数: 5}, p2: {分数: 3}}
