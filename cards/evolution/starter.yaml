# What `cardlang new` copies. The cards are house-made.
set:
  cards: |
    - id: NEW-1
      name: 旧地图
      type: 工具卡
      text: |
        你抽2张牌。
  tests: |
    - name: 旧地图 draws 2 cards
      given:
        p1: {手牌: [{card: 旧地图, as: map}]}
      when:
        - {p1: play, card: map}
      then:
        map: {zone: 废弃区}
        p1: {手牌: 2}
variant:
  clauses: |
    〖博学(X)〗：主动：你抽X张牌。
  cards: |
    - id: NEW-2
      name: 老学者
      type: 角色卡
      text: 〖博学(2)〗
  tests: |
    - name: 博学(2) draws 2 cards
      given:
        p1: {主角色: [{card: 老学者, as: scholar}]}
      when:
        - {p1: use, card: scholar, ability: 博学}
      then:
        p1: {手牌: 2}
