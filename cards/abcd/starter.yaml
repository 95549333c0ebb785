# What `cardlang new` copies. The cards are house-made.
set:
  cards: |
    - id: NEW-1
      name: 火の試し撃ち
      type: ソーサリー
      属性: 炎
      MP: 1
      必要属性数: (炎)
      詠唱時間: 50f
      レアリティ: ●
      text: |
        クリーチャー1枚に2ダメージを与える。
  tests: |
    - name: 火の試し撃ち deals 2 damage
      given:
        p1: {炎: 1, 手札: [{card: 火の試し撃ち, as: spell}]}
        p2: {場: [{as: foe, type: クリーチャー, HP: 5}]}
      when:
        - {p1: play, card: spell, pick: [foe]}
        - {advance: 300f}
      then:
        foe: {damage: 2}
        spell: {zone: 墓地}
variant:
  clauses: |
    「置き土産(X)」:このカードが破壊された場合、カードX枚を引く。
  cards: |
    - id: NEW-2
      name: 旅の語り部
      type: クリーチャー
      属性: 炎
      MP: 2
      詠唱時間: 100f
      Atk: 1
      HP: 1
      レアリティ: ●
      text: 置き土産(2)
  tests: |
    - name: 置き土産(2) draws 2 cards
      given:
        p1: {手札: [{as: spell, type: ソーサリー, text: クリーチャー1枚を破壊する。}]}
        p2: {場: [{card: 旅の語り部, as: teller}]}
      when:
        - {p1: play, card: spell, pick: [teller]}
      then:
        teller: {zone: 墓地}
        p2: {手札: 2}
