# What `cardlang new` copies. The cards are house-made.
set:
  cards: |
    - id: NEW-1
      name: 地図売り
      type: MINION
      rarity: COMMON
      cost: 4
      attack: 1
      health: 2
      text: |
        雄叫び:カードを2枚引く。
  tests: |
    - name: 地図売り draws 2 cards
      given:
        p1: {hand: [{card: 地図売り, as: seller}]}
      when:
        - {p1: play, card: seller}
      then:
        seller: {zone: board}
        p1: {hand: 2}
variant:
  clauses: |
    「遺産(X)」:このカードが死亡した時、カードをX枚引く。
  cards: |
    - id: NEW-2
      name: 老学者
      type: MINION
      rarity: COMMON
      text: 遺産(2)
  tests: |
    - name: 遺産(2) draws 2 cards
      given:
        p1: {board: [{card: 老学者, as: scholar}]}
      when:
        - {p1: power, pick: [scholar]}
      then:
        p1: {hand: 2}
