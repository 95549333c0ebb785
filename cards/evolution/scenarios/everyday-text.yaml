# Text as designers write it: ranks as numbers, costs before 才能发动, and times of play.
# Every card is house-made, and every expected value is model-labelled.
game: evolution
defs:
  - &char {type: 角色卡}
  - &tool {as: t, type: 工具卡}
scenarios:
  - name: a rank that is set or lowered with no duration stays so
    given:
      p1: {手牌: [{<<: *tool, text: 你的主角色的位阶变为5。对方主角色的位阶-2。}]}
      p2: {主角色: [{<<: *char, 位阶: 6}]}
    when: [{p1: play, card: t}, {advance: next turn}]
    then: {p1: {位阶: 5}, p2: {位阶: 5}}

  - name: 双方的主角色 are both mains
    given: {p1: {手牌: [{<<: *tool, text: 双方的主角色各提升两阶。}]}}
    when: [{p1: play, card: t}]
    then: {p1: {位阶: 3}, p2: {位阶: 3}}

  - name: 非 leaves out those with the tag
    given:
      p1:
        手牌: [{<<: *tool, text: 所有非魔兽角色提升一阶。}]
        副角色: [{as: beast, <<: *char, 种族: 魔兽}]
    when: [{p1: play, card: t}]
    then: {p1: {位阶: 2}, beast: {位阶: 1}}

  - name: a cost before 才能发动 is paid on play
    given: {p1: {手牌: [{<<: *tool, text: &dear 丢弃一张手卡才能发动。你的主角色提升两阶。}, {as: fee}]}}
    when: [{p1: play, card: t}]
    then: {fee: {zone: 废弃区}, p1: {位阶: 3}}

  - name: a card cannot be its own cost
    given: {p1: {手牌: [{<<: *tool, text: *dear}]}}
    when: [{p1: play, card: t, illegal: true}]
    then: {p1: {位阶: 1, 手牌: 1}}

  - name: a condition before 才能发动 must hold for the card to be played
    given:
      p1:
        手牌:
          - {<<: *tool, text: 你的主角色位阶在2以上的场合才能发动。对方抽一张卡。}
          - {as: up, type: 工具卡, text: 你的主角色提升一阶。}
    when: [{p1: play, card: t, illegal: true}, {p1: play, card: up}, {p1: play, card: t}]
    then: {p2: {手牌: 1}}

  - name: 只能在对方回合使用 bars a card in its player's own turn
    given:
      p1: {手牌: [{<<: *tool, text: &late 这张卡只能在对方回合使用。你的主角色提升一阶。}]}
      p2: {手牌: [{as: u, type: 工具卡, text: *late}]}
    when: [{p1: play, card: t, illegal: true}, {p2: play, card: u}]
    then: {p1: {位阶: 1}, p2: {位阶: 2}}

  - name: a card that was played is negated by its type
    given:
      p1: {手牌: [{<<: *tool, text: 抽两张卡。}]}
      p2: {手牌: [{as: stop, type: 符文卡, text: 使对方发动的一张工具卡无效。}]}
    when: [{p1: play, card: t, hold: true}, {p2: play, card: stop}]
    then: {p1: {手牌: 0}}

  - name: reaching a rank triggers once
    given:
      p1:
        主角色: [{<<: *char, text: 被动：当此角色达到第2位阶时，对方抽一张卡。}]
        手牌: [{<<: *tool, text: 你的主角色提升一阶。}, {as: u, type: 工具卡, text: 你的主角色提升一阶。}]
    when: [{p1: play, card: t}, {p1: play, card: u}]
    then: {p2: {手牌: 1}}

  - name: cards that were looked at go back in the order that the player gives
    given:
      p1:
        手牌: [{<<: *tool, text: 查看卡组顶的两张卡，以任意顺序放回。抽一张卡。}]
        牌库: [{as: a, type: 工具卡}, {as: b, type: 魔法卡}, {count: 3}]
    when: [{p1: play, card: t, pick: [b, a]}]
    then: {b: {zone: 手牌}, a: {zone: 牌库}}

  - name: a card that cannot be negated is safe before it resolves
    given:
      p1: {手牌: [{<<: *tool, text: 此卡不能被无效。抽两张卡。}]}
      p2: {手牌: [{as: stop, type: 工具卡, text: 无效连锁中的上一张卡。}]}
    when: [{p1: play, card: t, hold: true}, {p2: play, card: stop}]
    then: {p1: {手牌: 2}}

  - name: a character that was destroyed is taken back from the discard pile
    given:
      p1:
        手牌: [{<<: *tool, text: 消灭你的副角色。}]
        副角色: [{as: pet, <<: *char, text: 被动：当此角色被消灭时，你可以将其返回额外角色。}]
    when: [{p1: play, card: t}]
    then: {pet: {zone: 额外角色}}
