# A player's numbers. The cards are house-made.
game: evolution
scenarios:
  - name: a number rises, and falls no lower than 0
    given:
      p1:
        符文记载物: 1
        手牌:
          - {as: up, type: 工具卡, text: 符文记载物增加2。}
          - {as: down, type: 工具卡, text: 符文记载物减少5。}
    when:
      - {p1: play, card: up}
      - {expect: {p1: {符文记载物: 3}}}
      - {p1: play, card: down}
    then:
      p1: {符文记载物: 0}

  - name: spending takes all of the amount or nothing
    given:
      p1:
        符文记载物: 3
        手牌:
          - {as: first, type: 工具卡, text: &trade "你花费2个符文记载物。若如此做，你抽1张牌。"}
          - {as: second, type: 工具卡, text: *trade}
    when:
      - {p1: play, card: first}
      - {p1: play, card: second}
    then:
      p1: {符文记载物: 1, 手牌: 1}
