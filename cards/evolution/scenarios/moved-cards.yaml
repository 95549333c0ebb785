# Expected values are model-labelled, from the rules.
game: evolution
defs:
  - &go {type: 工具卡, text: 催生1个超能灾祸。}
scenarios:
  - name: a card lost to 爆破手卡怪物 and taken back still obeys its limit of 1 hand card a turn
    covers: [EV-48]
    given:
      p1:
        手牌: [{as: go, <<: *go}]
        虚空维度区: [{card: 爆破手卡怪物}]
      p2:
        手牌: [{as: lost, card: 磨爪石}]
        牌库: [{as: drawn, card: 磨爪石}, {count: 9}]
        道具物品库: [{as: glass, card: 倒流沙漏}]
    when:
      - {p1: play, card: go}
      - {advance: next turn}
      - {p2: play, card: glass, pick: [lost]}
      - {p2: play, card: drawn}
      - {p2: play, card: lost, illegal: true}
    then: {lost: {zone: 手牌}}

  - name: the same for a card that was in the 废弃区 already
    covers: [EV-48]
    given:
      p1:
        手牌: [{as: go, <<: *go}]
        虚空维度区: [{card: 爆破手卡怪物}]
      p2:
        手牌: 1
        废弃区: [{as: old, card: 磨爪石}]
        牌库: [{as: drawn, card: 磨爪石}, {count: 9}]
        道具物品库: [{as: glass, card: 倒流沙漏}]
    when:
      - {p1: play, card: go}
      - {advance: next turn}
      - {p2: play, card: glass, pick: [old]}
      - {p2: play, card: drawn}
      - {p2: play, card: old, illegal: true}
    then: {old: {zone: 手牌}}

  - name: a skill used this turn is not usable again after 控制·交换类怪物
    covers: [EV-28, EV-H11, EV-64]
    given:
      p1:
        主角色: [{as: mage, card: 星砂术士, 位阶: 7}]
        手牌: [{as: go, <<: *go}]
        虚空维度区: [{card: 控制·交换类怪物}]
      p2: {位阶: 7}
    when:
      - {p1: use, card: mage, ability: 2}
      - {p1: play, card: go}
      - {p2: use, card: mage, ability: 2, illegal: true}
    then: {p1: {位阶: 6}}
