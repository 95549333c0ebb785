# How the parts of card text combine, and the rulings that rules.yaml and monsters.yaml leave out.
# Every card written in place is house-made, and every expected value is model-labelled.
game: evolution
defs:
  - &char {type: 角色卡}
  - &go {type: 工具卡, text: 催生1个超能灾祸。}
  - &up {type: 工具卡, text: 你的主角色提升1个位阶。}
  - &down {type: 工具卡, text: 对手的主角色坠变1个位阶。}
  - &negate {type: 工具卡, text: 无效连锁中的上一张卡。}
  - &item {type: 成品卡, text: 你的主角色提升1个位阶。}
  - &spell {type: 魔法卡, 位阶: 2, text: 你抽1张牌。}

scenarios:
  - name: the opening shuffles each deck, so its top card is not among the first five of a hundred
    covers: [EV-H2, EV-H4]
    given: {turn: 1, at: 开局, p1: {牌库: [{as: a}, {count: 99}]}, p2: {牌库: [{as: x}, {count: 99}]}}
    when: [{advance: 主要阶段}]
    then: {a: {zone: 牌库}, x: {zone: 牌库}, p1: {手牌: 5}, p2: {手牌: 5}}

  - name: a main starts at rank 1, whatever it prints
    covers: [EV-H1]
    given: {turn: 1, at: 开局, p1: {主角色: [{<<: *char, 位阶: 7}]}}
    when: [{advance: 主要阶段}]
    then: {p1: {位阶: 1}}

  - name: a character or a monster that comes back to the hand cannot be played
    covers: [EV-8, EV-14]
    given: {p1: {手牌: [{as: pet, <<: *char}, {as: monster, card: 爆破遗言怪物}]}}
    when:
      - {p1: play, card: pet, illegal: true}
      - {p1: play, card: monster, illegal: true}
    then: {p1: {手牌: 2}}

  - name: a card with nothing to act on is playable, and its other sentences still resolve
    given:
      p1: {手牌: [{as: a, type: 工具卡, text: 将你废弃区的1张卡返回手牌。消灭对手的副角色。无效连锁中的上一张卡。你抽1张牌。}]}
    when: [{p1: play, card: a}]
    then: {a: {zone: 废弃区}, p1: {手牌: 1, 牌库: 19}}

  - name: in a passive, a condition governs only its own sentence
    covers: [EV-29]
    given:
      p1: {手牌: [{as: a, <<: *down}]}
      p2:
        主角色: [{<<: *char, 位阶: 3, text: 被动：每当此角色坠变时，若此角色达到第5位阶，则对手抽2张牌。你抽1张牌。}]
    when: [{p1: play, card: a}]
    then: {p1: {手牌: 0}, p2: {手牌: 1}}

  - name: a ban on attacking takes no target from the sentence before, and covers only the one picked
    given:
      at: 攻击阶段
      p1: {主角色: [{as: hero, <<: *char, 位阶: 5}], 副角色: [{as: pet, <<: *char, 位阶: 5}]}
      p2:
        主角色: [{as: foe, <<: *char, 位阶: 4}]
        副角色: [{as: minion, <<: *char}]
        手牌: [{as: x, type: 工具卡, text: 消灭你的副角色。直到回合结束，1个敌方角色不能攻击。}]
    when:
      - {p2: play, card: x, pick: [hero]}
      - {p1: attack, card: hero, target: foe, illegal: true}
      - {p1: attack, card: pet, target: foe}
    then: {foe: {位阶: 3}}

  - name: a ban on all enemy characters does not cover a sub that is summoned later
    given:
      p1: {位阶: 3, 额外角色: [{as: pet, <<: *char, 位阶: 5}]}
      p2: {主角色: [{as: foe, <<: *char, 位阶: 4}], 手牌: [{as: x, type: 工具卡, text: 直到回合结束，所有敌方角色不能攻击。}]}
    when:
      - {p2: play, card: x}
      - {p1: summon, card: pet}
      - {advance: 攻击阶段}
      - {p1: attack, card: pet, target: foe}
    then: {foe: {位阶: 3}}

  - name: an attack is called off when its target leaves
    covers: [EV-H6]
    given:
      at: 攻击阶段
      p1: {主角色: [{as: hero, <<: *char, 位阶: 2}]}
      p2: {副角色: [{as: minion, <<: *char, 位阶: 5}], 手牌: [{as: x, type: 工具卡, text: 消灭你的副角色。}]}
    when:
      - {p1: attack, card: hero, target: minion, hold: true}
      - {p2: play, card: x}
    then: {hero: {zone: 主角色, 位阶: 2}, result: none}

  - name: a negation that answers a skill negates nothing
    covers: [EV-H6]
    given:
      p1: {主角色: [{as: hero, <<: *char, text: 主动：此角色提升2个位阶。}], 手牌: [{as: a, <<: *up}]}
      p2: {手牌: [{as: x, <<: *negate}]}
    when:
      - {p1: play, card: a, hold: true}
      - {p1: use, card: hero, hold: true}
      - {p2: play, card: x}
    then: {hero: {位阶: 4}}

  - name: a trigger on using a hand card sees whose hand it came from
    given:
      p1: {主角色: [{<<: *char, text: 被动：每当对手使用手牌时，你抽1张牌。}], 手牌: [{as: a, <<: *up}]}
      p2: {手牌: [{as: x, <<: *up}], 道具物品库: [{as: tonic, <<: *item}]}
    when:
      - {p1: play, card: a}
      - {p2: play, card: tonic}
      - {expect: {p1: {手牌: 0}}}
      - {p2: play, card: x}
    then: {p1: {手牌: 1}}

  - name: a card switches a rule off for a while
    covers: [EV-H13]
    given:
      turn: 1
      at: 攻击阶段
      p1: {主角色: [{as: hero, <<: *char, 位阶: 4}], 手牌: [{as: a, type: 工具卡, text: 直到回合结束，规则「首回合」失效。}]}
      p2: {主角色: [{as: foe, <<: *char, 位阶: 3}]}
    when:
      - {p1: play, card: a}
      - {p1: attack, card: hero, target: foe}
      - {advance: next turn}
      - {advance: 攻击阶段}
      - {p2: attack, card: foe, target: hero, illegal: true}
    then: {foe: {位阶: 2}}

  - name: two monsters provoked by one card each take effect whole, in order
    covers: [EV-42]
    given:
      p1:
        位阶: 8
        手牌: [{as: go, type: 工具卡, text: 催生2个超能灾祸。你的主角色提升1个位阶。}]
        虚空维度区: [{card: 爆破遗言怪物}, {card: 爆破卡组库怪物}, {card: 主角色怪物}]
    when: [{p1: play, card: go}]
    then: {p1: {位阶: 2, 牌库: 0, 灾祸区: 2, 虚空维度区: 1}, result: none}

  - name: a monster that activates outside a chain bars no item
    covers: [EV-43]
    given:
      p1: {灾祸区: [{card: 召唤姬之噩梦姬}]}
      p2: {位阶: 3, 虚空维度区: [{card: 爆破魔法怪物}], 道具物品库: [{as: tonic, <<: *item}]}
    when:
      - {advance: next turn}
      - {p2: play, card: tonic}
    then: {p2: {位阶: 5, 灾祸区: 1}}

  - name: 爆破无效上限怪物 ends what S's skills have left behind
    covers: [EV-46]
    given:
      p1:
        主角色: [{as: hero, <<: *char, 位阶: 3, text: 主动：直到回合结束，所有敌方角色不能攻击。此技能可以在对手的回合发动。}]
        手牌: [{as: go, <<: *go}]
        虚空维度区: [{card: 爆破无效上限怪物}]
      p2: {主角色: [{as: foe, <<: *char, 位阶: 4}]}
      active: p2
      at: 攻击阶段
    when:
      - {p1: use, card: hero}
      - {p2: attack, card: foe, target: hero, illegal: true}
      - {p1: play, card: go}
      - {p2: attack, card: foe, target: hero}
    then: {hero: {位阶: 2}}

  - name: under 爆破检索上限怪物 S still searches in the turn of its activation
    covers: [EV-47, EV-H5]
    given:
      p1:
        手牌: [{as: go, <<: *go}, {as: a, type: 工具卡, text: 从你的牌库检索1张魔法卡。}]
        牌库: [{count: 5}, {as: mine, <<: *spell}]
        虚空维度区: [{card: 爆破检索上限怪物}]
    when:
      - {p1: play, card: go}
      - {p1: play, card: a}
    then: {mine: {zone: 手牌}}

  - name: under 爆破全场怪物 a 升阶 card does nothing at all, and a sub summoned at rank 3 wins
    covers: [EV-49]
    given:
      p1:
        手牌: [{as: go, <<: *go}, {as: a, type: 工具卡, text: 你抽1张牌。你的主角色提升1个位阶。}]
        额外角色: [{as: pet, <<: *char, 位阶: 3}]
        虚空维度区: [{card: 爆破全场怪物}]
    when:
      - {p1: play, card: go}
      - {p1: play, card: a}
      - {expect: {p1: {位阶: 0, 手牌: 0}, a: {zone: 废弃区}, result: none}}
      - {p1: summon, card: pet}
    then: {result: p1}

  - name: under 爆破全场怪物 two characters that reach 3 at once draw
    covers: [EV-49, EV-H12]
    given:
      p1:
        主角色: [{as: hero, <<: *char, text: 主动：所有角色提升3个位阶。}]
        手牌: [{as: go, <<: *go}]
        虚空维度区: [{card: 爆破全场怪物}]
    when:
      - {p1: play, card: go}
      - {p1: use, card: hero}
    then: {result: draw}

  - name: of two draw counts the newer holds
    covers: [EV-48, EV-49, EV-H13]
    given:
      p1: {手牌: [{as: go, type: 工具卡, text: 催生2个超能灾祸。}], 虚空维度区: [{card: 爆破全场怪物}, {card: 爆破手卡怪物}]}
      p2: {手牌: 3}
    when:
      - {p1: play, card: go}
      - {advance: next turn}
    then: {p2: {手牌: 3}}

  - name: 爆破返回怪物 sends fielded subs back, and does not count them as returns
    covers: [EV-51, EV-H27]
    given:
      p1: {副角色: [{as: pet, <<: *char}], 手牌: [{as: go, <<: *go}, {count: 2}], 虚空维度区: [{card: 爆破返回怪物}]}
      p2: {副角色: [{as: minion, <<: *char}], 手牌: 2}
    when: [{p1: play, card: go}]
    then: {pet: {zone: p1.额外角色}, minion: {zone: p2.额外角色}, p1: {手牌: 2}, p2: {手牌: 2}}

  - name: 爆破符文怪物 is a draw when both have used a 符文卡
    covers: [EV-55, EV-H12]
    given:
      p1: {手牌: [{as: a, type: 符文卡, text: 你抽1张牌。}, {as: go, <<: *go}], 虚空维度区: [{card: 爆破符文怪物}]}
      p2: {手牌: [{as: x, type: 符文卡, text: 你抽1张牌。}]}
    when:
      - {p1: play, card: a}
      - {p2: play, card: x}
      - {p1: play, card: go}
    then: {result: draw}

  - name: 爆破符文怪物 is a draw when both decks fall short
    covers: [EV-55, EV-H12]
    given:
      p1: {牌库: 1, 手牌: [{as: go, <<: *go}], 虚空维度区: [{card: 爆破符文怪物}]}
      p2: {牌库: 1}
    when: [{p1: play, card: go}]
    then: {result: draw, p1: {牌库: 0}, p2: {牌库: 0}}

  - name: 无阶魔法怪物 is a draw when neither has a 无阶魔法卡
    covers: [EV-59, EV-H12]
    given: {p1: {手牌: [{as: go, <<: *go}], 虚空维度区: [{card: 无阶魔法怪物}]}}
    when: [{p1: play, card: go}]
    then: {result: draw, p1: {结果: 平局}}

  - name: a sub swapped into the cell of 额外角色怪物 goes to its new player's 额外角色
    covers: [EV-6, EV-60, EV-64]
    given:
      p1: {副角色: [{as: monster, card: 额外角色怪物}], 手牌: [{as: go, <<: *go}], 虚空维度区: [{card: 控制·交换类怪物}]}
      p2: {副角色: [{as: minion, <<: *char}]}
    when: [{p1: play, card: go}]
    then: {monster: {zone: p1.副角色}, minion: {zone: p1.额外角色}}

  - name: a restart ends earlier monsters' effects, and takes the waiting chain out of the game
    covers: [EV-63, EV-H5, EV-H21, EV-H27]
    given:
      p1: {位阶: 4, 手牌: [{as: go1, <<: *go}, {as: go2, <<: *go}], 虚空维度区: [{card: 爆破手卡怪物}, {card: 切换·时间类怪物}]}
      p2: {位阶: 4, 手牌: [{as: x, <<: *up}]}
    when:
      - {p2: play, card: x, hold: true}
      - {p1: play, card: go2, hold: true}
      - {p1: play, card: go1}
      - {expect: {turn: 1, x: {zone: 游戏外}, p2: {位阶: 1}}}
      - {advance: next turn}
    then: {turn: 2, p2: {手牌: 2}}

  - name: a 猫毛 drawn in S's own turn costs S's main 4 ranks but opens no deck
    covers: [EV-62, EV-H25]
    given:
      p1:
        位阶: 9
        副角色: [{as: pet, <<: *char, 位阶: 5}]
        灾祸区: [{card: 荒谬之猫怪物}]
        手牌: [{as: a, type: 工具卡, text: 对手抽1张牌。}]
        牌库: [{as: buried, <<: *up}]
      p2: {牌库: [{card: 荒谬的猫毛}]}
    when:
      - {p1: play, card: a}
      - {p1: play, card: buried, illegal: true}
    then: {p1: {位阶: 5}, pet: {位阶: 5}}

  - name: the sub's own rank does not meet its rank condition
    covers: [EV-31, EV-H26]
    given:
      p1: {位阶: 2, 副角色: [{as: pet, <<: *char, 位阶: 9, 操纵位阶: 3, text: 主动：你抽1张牌。}]}
    when: [{p1: use, card: pet, illegal: true}]
    then: {p1: {手牌: 0}}
