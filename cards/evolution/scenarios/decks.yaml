# Deck building: a legal deck, then one fault at a time. The cards are house-made.
game: evolution
defs:
  - &skills "主动：你抽1张牌。\n主动：此角色提升1个位阶。\n被动：每当此角色坠变时，你可以抽1张牌。"
  - &hero {name: 雪豹, type: 角色卡, text: *skills}
  - &legal
    main:
      - &a {name: 冰, type: 魔法卡, count: 5}
      - &b {name: 雷, type: 魔法卡, count: 5}
      - &c {name: 风, type: 魔法卡, count: 5}
      - &d {name: 岩, type: 魔法卡, count: 5}
      - &e {name: 雾, type: 魔法卡, count: 5}
    道具物品库:
      - &i0 {name: 素材0, type: 素材卡}
      - &i1 {name: 素材1, type: 素材卡}
      - &i2 {name: 素材2, type: 素材卡}
      - &i3 {name: 素材3, type: 素材卡}
      - &i4 {name: 素材4, type: 素材卡}
      - &i5 {name: 素材5, type: 素材卡}
      - &i6 {name: 素材6, type: 素材卡}
      - &i7 {name: 素材7, type: 素材卡}
      - &i8 {name: 素材8, type: 素材卡}
      - &i9 {name: 素材9, type: 素材卡}
    虚空维度区:
      - &m0 {name: 灾祸0, type: 超能灾祸}
      - &m1 {name: 灾祸1, type: 超能灾祸}
      - &m2 {name: 灾祸2, type: 超能灾祸}
      - &m3 {name: 灾祸3, type: 超能灾祸}
      - &m4 {name: 灾祸4, type: 超能灾祸}
    主角色: [*hero]
    额外角色: [{<<: *hero, count: 5}]
scenarios:
  - name: the deck that the others vary is legal
    deck: *legal
    legal: true
  - name: a character cannot go in the main deck
    covers: [EV-14]
    deck: {<<: *legal, main: [*a, *b, *c, *d, {<<: *hero, count: 5}]}
    legal: false
  - name: 9 items are too few
    covers: [EV-10]
    deck: {<<: *legal, 道具物品库: [*i0, *i1, *i2, *i3, *i4, *i5, *i6, *i7, *i8]}
    legal: false
  - name: 4 monsters are too few
    covers: [EV-11]
    deck: {<<: *legal, 虚空维度区: [*m0, *m1, *m2, *m3]}
    legal: false
  - name: only monsters go in the 虚空维度区
    covers: [EV-11]
    deck: {<<: *legal, 虚空维度区: [*m0, *m1, *m2, *m3, {name: 冰, type: 魔法卡}]}
    legal: false
  - name: only characters are subs
    covers: [EV-13]
    deck: {<<: *legal, 额外角色: [*a]}
    legal: false
  - name: a character needs 2 active skills
    covers: [EV-27]
    deck: {<<: *legal, 主角色: [{<<: *hero, text: "主动：你抽1张牌。\n被动：每当此角色坠变时，你可以抽1张牌。"}]}
    legal: false
  - name: a sub needs its passive skill
    covers: [EV-27]
    deck: {<<: *legal, 额外角色: [{<<: *hero, count: 5, text: "主动：你抽1张牌。\n主动：你抽1张牌。"}]}
    legal: false
