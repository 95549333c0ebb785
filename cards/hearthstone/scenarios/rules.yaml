game: hearthstone
defs:
  - &body {type: MINION, attack: 2, health: 4}
  - &spell {as: x, type: SPELL}
  - &axe {as: axe, type: WEAPON, attack: 3, health: 2}
  - &play {p1: play, card: x}
  - &hit {p1: attack, card: a, target: e}
  - &face {p1: attack, card: a, target: p2}
  - &swing {p1: attack, card: p1, target: p2}
  - &next {advance: next turn}
  - &filler [{card: HS-01, count: 2}, {card: HS-02, count: 2}, {card: HS-03, count: 2}, {card: HS-04, count: 2},
    {card: HS-05, count: 2}, {card: HS-06, count: 2}, {card: HS-07, count: 2}, {card: HS-15, count: 2},
    {card: HS-16, count: 2}, {card: HS-17, count: 2}, {card: HS-18, count: 2}, {card: HS-19, count: 2},
    {card: HS-20, count: 2}, {card: HS-21, count: 2}]
scenarios:
  - name: twenty-eight cards are too few
    covers: [HS-1]
    deck: {main: *filler}
    legal: false

  - name: thirty cards of one class and none are legal
    covers: [HS-1]
    deck:
      main: [{card: HS-01, count: 2}, {card: HS-02, count: 2}, {card: HS-03, count: 2}, {card: HS-04, count: 2},
        {card: HS-05, count: 2}, {card: HS-06, count: 2}, {card: HS-07, count: 2}, {card: HS-15, count: 2},
        {card: HS-16, count: 2}, {card: HS-17, count: 2}, {card: HS-18, count: 2}, {card: HS-19, count: 2},
        {card: HS-20, count: 2}, {card: HS-21, count: 2}, {card: HS-22, count: 2}]
    legal: true

  - name: a third copy is illegal
    covers: [HS-1]
    deck:
      main: [{card: HS-01, count: 2}, {card: HS-02, count: 2}, {card: HS-03, count: 2}, {card: HS-04, count: 2},
        {card: HS-05, count: 2}, {card: HS-06, count: 2}, {card: HS-07, count: 2}, {card: HS-15, count: 2},
        {card: HS-16, count: 2}, {card: HS-17, count: 2}, {card: HS-18, count: 2}, {card: HS-19, count: 2},
        {card: HS-20, count: 2}, {card: HS-21, count: 2}, {card: HS-22}, {card: HS-21}]
    legal: false

  - name: a second copy of a legend is illegal
    covers: [HS-1]
    deck:
      main: [{card: HS-01, count: 2}, {card: HS-02, count: 2}, {card: HS-03, count: 2}, {card: HS-04, count: 2},
        {card: HS-05, count: 2}, {card: HS-06, count: 2}, {card: HS-07, count: 2}, {card: HS-15, count: 2},
        {card: HS-16, count: 2}, {card: HS-17, count: 2}, {card: HS-18, count: 2}, {card: HS-19, count: 2},
        {card: HS-20, count: 2}, {card: HS-21, count: 2}, {name: 英雄, type: MINION, rarity: LEGENDARY, count: 2}]
    legal: false

  - name: a hero power is no card for a deck
    covers: [HS-1]
    deck:
      main: [{card: HS-01, count: 2}, {card: HS-02, count: 2}, {card: HS-03, count: 2}, {card: HS-04, count: 2},
        {card: HS-05, count: 2}, {card: HS-06, count: 2}, {card: HS-07, count: 2}, {card: HS-15, count: 2},
        {card: HS-16, count: 2}, {card: HS-17, count: 2}, {card: HS-18, count: 2}, {card: HS-19, count: 2},
        {card: HS-20, count: 2}, {card: HS-21, count: 2}, {card: HS-22}, {card: HS-POWER}]
    legal: false

  - name: the second player has a card more, and the coin
    covers: [HS-2, HS-3, HS-4]
    given: {at: setup, turn: 1}
    when: [{advance: main}]
    then: {turn: 1, p1: {hand: 4, health: 30}, p2: {hand: 5}}

  - name: a hero with no health loses
    covers: [HS-5, HS-16]
    given: {p1: {board: [{<<: *body, as: a}]}, p2: {health: 2}}
    when: [*face]
    then: {result: p1}

  - name: turn 90 is a draw
    covers: [HS-5]
    given: {turn: 89}
    when: [*next]
    then: {result: draw}

  - name: a turn adds a crystal, up to ten, and draws the top card
    covers: [HS-6, HS-7, HS-9]
    given: {p1: {max_mana: 10}, p2: {max_mana: 4, deck: [{as: top}, {}]}}
    when: [*next, *next]
    then: {top: {zone: hand}, p1: {mana: 10, max_mana: 10}, p2: {max_mana: 5}}

  - name: cost changes add up, and stop at nothing
    covers: [HS-8]
    given:
      p1:
        mana: 0
        hand: [{<<: *spell, cost: 3, text: 装甲を7獲得する。}]
        board: [{<<: *body, count: 2, text: 自分の呪文のコストが(2)減る。}]
    when: [*play]
    then: {p1: {mana: 0, armor: 7}}

  - name: each draw from an empty deck hurts more
    covers: [HS-10, HS-19]
    given: {p1: {deck: 0, armor: 2, hand: [{<<: *spell, text: カードを5枚引く。}]}}
    when: [*play]
    then: {p1: {armor: 0, health: 17}}

  - name: an eleventh card is lost
    covers: [HS-11]
    given: {p2: {hand: 10, deck: [{as: top}]}}
    when: [*next]
    then: {top: {zone: burned}}

  - name: an eighth minion cannot be played
    covers: [HS-12]
    given: {p1: {hand: [{<<: *body, as: x}], board: [{<<: *body, count: 7}]}}
    when: [{<<: *play, illegal: true}]

  - name: a battlecry cannot pick its own minion, which is played without a target
    covers: [HS-14, HS-15, HS-37]
    given: {p1: {hand: [{<<: *body, as: x, text: "雄叫び:ミニオン1体に3ダメージを与える。"}]}}
    when: [*play]
    then: {x: {zone: board, damage: 0}}

  - name: a battlecry heals, but only what was lost
    covers: [HS-23, HS-37]
    given: {p1: {health: 28, hand: [{as: x, card: HS-18}]}}
    when: [{<<: *play, pick: [p1]}]
    then: {p1: {health: 30}}

  - name: a combo needs an earlier card, and cannot pick its own minion
    covers: [HS-50]
    given:
      p1:
        hand:
          - {<<: *body, as: x, text: "コンボ:装甲を7獲得する。"}
          - {<<: *body, as: y, text: "コンボ:装甲を7獲得する。"}
          - {<<: *body, as: z, text: "コンボ:味方のミニオン1体に3ダメージを与える。"}
    when: [*play, {p1: play, card: y}, {p1: play, card: z, pick: [z], illegal: true}]
    then: {p1: {armor: 7}}

  - name: one half of a choice happens, and cannot pick its own minion
    covers: [HS-51]
    given:
      p1:
        hand:
          - {<<: *body, as: x, text: "選択:装甲を7獲得する。または、カードを1枚引く。"}
          - {<<: *body, as: y, text: "選択:ミニオン1体に3ダメージを与える。または、カードを1枚引く。"}
    when: [{<<: *play, pick: [1]}, {p1: play, card: y, pick: [1, y], illegal: true}]
    then: {p1: {armor: 7, hand: 1}}

  - name: a hero power works once a turn
    covers: [HS-20, HS-21]
    given: {p1: {hero_power: [{card: HS-23}]}}
    when: [{p1: power}, {p1: power, illegal: true}]
    then: {p1: {armor: 2}}

  - name: a weapon wears out, and its windfury is the hero's
    covers: [HS-18, HS-42]
    given: {p1: {weapon: [{<<: *axe, text: 疾風}]}}
    when: [*swing, *swing]
    then: {axe: {zone: graveyard}, p2: {health: 24}}

  - name: minions that die together do not see each other die, and then their deathrattles run
    covers: [HS-24, HS-25, HS-26]
    given:
      p1: {hand: [{as: x, card: HS-07}]}
      p2: {board: [{<<: *body, health: 1, text: 味方のミニオンが死亡する度、装甲を7獲得する。}, {card: HS-17}]}
    when: [*play]
    then: {p2: {armor: 0, board: 2}}

  - name: a card does not see its own play
    covers: [HS-27]
    given: {p1: {hand: [{<<: *body, as: x, text: 自分がミニオンを召喚する度、装甲を7獲得する。}, {<<: *body, as: y}]}}
    when: [*play, {p1: play, card: y}]
    then: {p1: {armor: 7}}

  - name: setting health clears damage, and a later buff adds to it
    covers: [HS-29, HS-30]
    given:
      p1:
        hand: [{<<: *spell, text: ミニオン1体の体力を7に変える。}, {as: y, card: HS-12}]
        board: [{<<: *body, as: a, damage: 3}]
    when: [{<<: *play, pick: [a]}, {p1: play, card: y}]
    then: {a: {health: 8, damage: 0}}

  - name: a copy keeps buffs and damage, and a card that goes back is as printed
    covers: [HS-32, HS-33]
    given:
      p1:
        hand:
          - {as: drum, card: HS-12}
          - {<<: *spell, text: 味方のミニオン1体のコピーを1体召喚する。}
          - {as: y, type: SPELL, text: 味方のミニオン1体を自分の手札に戻す。}
        board: [{<<: *body, as: a, damage: 1}]
    when: [{p1: play, card: drum}, {<<: *play, pick: [a]}, {p1: play, card: y, pick: [a]}]
    then: {a: {attack: 2, health: 4}, p1: {board: {cards: [{attack: 4, damage: 1}]}}}

  - name: a stolen minion keeps its damage, and goes rightmost
    covers: [HS-35]
    given:
      p1: {hand: [{<<: *spell, text: 敵のミニオン1体を味方にする。}], board: [{<<: *body, as: a}]}
      p2: {board: [{<<: *body, as: e, damage: 1}]}
    when: [{<<: *play, pick: [e]}]
    then: {e: {damage: 1}, p1: {board: {cards: [a, e]}}}

  - name: a secret lies apart, and does nothing in its own turn
    covers: [HS-36]
    given: {p1: {hand: [{<<: *spell, text: "秘策:ミニオンが攻撃した時、装甲を7獲得する。"}], board: [{<<: *body, as: a}]}}
    when: [*play, *face]
    then: {x: {zone: secrets}, p1: {armor: 0}}

  - name: taunt is attacked first, and a divine shield takes one blow
    covers: [HS-39, HS-43]
    given: {p1: {board: [{<<: *body, as: a}]}, p2: {board: [{<<: *body, as: e, text: 挑発、聖なる盾}]}}
    when: [{<<: *face, illegal: true}, *hit]
    then: {e: {damage: 0, lacks: [divine shield]}, a: {damage: 2}}

  - name: charge attacks anything at once, and rush only minions
    covers: [HS-40, HS-41]
    given:
      p1: {hand: [{<<: *body, as: x, text: 突撃}, {<<: *body, as: a, text: 急襲}]}
      p2: {board: [{<<: *body, as: e}]}
    when: [*play, {p1: attack, card: x, target: p2}, {p1: play, card: a}, {<<: *face, illegal: true}, *hit]
    then: {e: {damage: 2}, p2: {health: 28}}

  - name: windfury attacks twice
    covers: [HS-42]
    given: {p1: {board: [{<<: *body, as: a, text: 疾風}]}}
    when: [*face, *face, {<<: *face, illegal: true}]

  - name: mega-windfury attacks four times
    covers: [HS-42]
    given: {p1: {board: [{<<: *body, as: a, text: メガ疾風}]}}
    when: [*face, *face, *face, *face, {<<: *face, illegal: true}]

  - name: stealth hides a minion until it attacks
    covers: [HS-44]
    given: {p1: {board: [{<<: *body, as: a}]}, p2: {board: [{<<: *body, as: e, text: 隠れ身}]}}
    when: [{<<: *hit, illegal: true}, {p1: power, pick: [e], illegal: true}, *next, {p2: attack, card: e, target: p1}]
    then: {e: {lacks: [stealth]}}

  - name: an immune minion cannot be picked, attacked or hurt
    covers: [HS-52]
    given:
      p1: {hand: [{as: x, card: HS-07}], board: [{<<: *body, as: a}]}
      p2: {board: [{<<: *body, as: e, text: 無敵}]}
    when: [{<<: *hit, illegal: true}, {p1: power, pick: [e], illegal: true}, *play]
    then: {e: {damage: 0}}

  - name: poisonous destroys what it damages, and lifesteal heals its hero
    covers: [HS-45, HS-46]
    given: {p1: {health: 20, board: [{<<: *body, as: a, text: 猛毒、生命奪取}]}, p2: {board: [{<<: *body, as: e}]}}
    when: [*hit]
    then: {e: {zone: graveyard}, p1: {health: 22}}

  - name: a frozen minion misses one attack
    covers: [HS-47]
    given: {p1: {board: [{<<: *body, as: a, frozen: true}]}}
    when: [{<<: *face, illegal: true}, *next, *next, *face]

  - name: overload locks crystals next turn
    covers: [HS-49]
    given: {p1: {max_mana: 5, hand: [{as: x, card: HS-22}]}}
    when: [*play, *next, *next]
    then: {p1: {mana: 5, max_mana: 6}}
