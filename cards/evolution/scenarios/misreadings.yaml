# Invented cards. Expected values are model-labelled, from the text and the rules.
game: evolution
scenarios:
  - name: "1个 in an event of this turn is any one, not a target"
    given: {p1: {主角色: [{type: 角色卡, 能用魔法: true}], 手牌: [{as: c, type: 工具卡, text: 本回合，每当你使用1张魔法卡时，抽1张牌。}, {as: k, type: 魔法卡, text: 你的主角色提升1个位阶。}]}}
    when: [{p1: play, card: c}, {p1: play, card: k}]
    then: {p1: {手牌: 1}}

  - name: "每丢弃1张 counts what the step before did"
    given: {p1: {手牌: [{as: c, type: 工具卡, text: 对手丢弃2张手牌。对手每丢弃1张牌，你抽1张牌。}]}, p2: {手牌: 2}}
    when: [{p1: play, card: c}]
    then: {p1: {手牌: 2}, p2: {手牌: 0}}

  - name: "每…1个 fires for each of two"
    given: {p1: {主角色: [{as: c, type: 角色卡, text: 被动：此角色每坠变1个位阶，你抽1张牌。, 位阶: 5}]}, p2: {手牌: [{as: k, type: 工具卡, text: 对手的主角色坠变2个位阶。}]}}
    when: [{p2: play, card: k}]
    then: {p1: {手牌: 2}}

  - name: "若如此做 needs the whole step"
    given: {p1: {手牌: [{as: c, type: 工具卡, text: 丢弃2张手牌。若如此做，你的主角色提升2个位阶。}, {count: 1}]}}
    when: [{p1: play, card: c}]
    then: {p1: {位阶: 1}}

  - name: "a card that is not there has no number"
    given: {p1: {手牌: [{as: c, type: 工具卡, text: 若对手的副角色的位阶小于3，抽2张牌。}]}}
    when: [{p1: play, card: c}]
    then: {p1: {手牌: 0}}

  - name: "双方的…都 compares each, not the sum"
    given: {p1: {手牌: [{as: c, type: 工具卡, text: 若双方主角色的位阶都小于3，抽2张牌。}], 位阶: 2}, p2: {位阶: 2}}
    when: [{p1: play, card: c}]
    then: {p1: {手牌: 2}}
