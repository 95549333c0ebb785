# What `cardlang new` copies. The cards are house-made.
set:
  cards: |
    - id: NEW-1
      name: 地图商人
      type: MINION
      rarity: COMMON
      cost: 4
      attack: 1
      health: 2
      text: |
        战吼：抽两张牌。
  tests: |
    - name: 地图商人 draws 2 cards
      given:
        p1: {hand: [{card: 地图商人, as: seller}]}
      when:
        - {p1: play, card: seller}
      then:
        seller: {zone: board}
        p1: {hand: 2}
variant:
  clauses: |
    【遗产(X)】：当该随从死亡时，抽X张牌。
  cards: |
    - id: NEW-2
      name: 老学者
      type: MINION
      rarity: COMMON
      text: 遗产(2)
  tests: |
    - name: 遗产(2) draws 2 cards
      given:
        p1: {board: [{card: 老学者, as: scholar}]}
      when:
        - {p1: power, pick: [scholar]}
      then:
        p1: {hand: 2}
