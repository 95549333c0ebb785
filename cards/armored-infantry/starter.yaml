# What `cardlang new` copies. The cards are house-made.
set:
  cards: |
    - id: NEW-1
      name: 前线侦察
      type: 战术
      阵营: 中立
      属性: ☆
      费用: ①
      text: |
        你抽2张牌。
  tests: |
    - name: 前线侦察 draws 2 cards
      given:
        p1: {手牌: [{card: 前线侦察, as: scout}, {as: fee}]}
      when:
        - {p1: play, card: scout, pick: [fee]}
      then:
        fee: {zone: 展示区}
        p1: {手牌: 2}
variant:
  clauses: |
    〖补给(X)〗：『横置』→你抽X张牌。
  cards: |
    - id: NEW-2
      name: 补给卡车
      type: 兵种
      阵营: 中立
      属性: △
      费用: ①
      移动力: 2
      射程: 1
      text: 〖补给(2)〗
  tests: |
    - name: 补给(2) draws 2 cards
      given:
        p1: {战场: [{card: 补给卡车, as: truck, cell: [4, 2]}]}
      when:
        - {p1: use, card: truck, ability: 补给}
      then:
        truck: {orientation: 横置}
        p1: {手牌: 2}
