game: hearthstone
defs:
  - &body {type: MINION, attack: 2, health: 4}
  - &play {p1: play, card: x}
scenarios:
  - name: a secret waits through its own turn, and springs once in the opponent's
    covers: [HS-36, HS-17]
    given:
      p1: {hand: [{as: x, card: HS-05}, {as: twin, card: HS-05}], board: [{<<: *body, as: a}]}
      p2: {board: [{<<: *body, as: e, health: 3}, {<<: *body, as: f}]}
    when:
      - *play
      - {p1: play, card: twin, illegal: true}
      - {p1: attack, card: a, target: p2}
      - {advance: next turn}
      - {p2: attack, card: e, target: p1}
      - {p2: attack, card: f, target: p1}
    then: {x: {zone: graveyard}, e: {zone: graveyard}, f: {damage: 0}, p1: {health: 28}}

  - name: spell damage adds once to damage that is shared out
    covers: [HS-48, HS-22]
    given: {p1: {hand: [{as: x, card: HS-03}], board: [{card: HS-01}]}, p2: {armor: 2}}
    when: [*play]
    then: {p2: {armor: 0, health: 26}, p1: {health: 30}}

  - name: a deathrattle summons into the gap, between neighbours whose aura follows
    covers: [HS-13, HS-28]
    given: {p1: {board: [{as: flag, card: HS-16}, {as: spider, card: HS-17, damage: 2}, {<<: *body, as: b}]}}
    when: [{p1: power, pick: [spider]}]
    then: {p1: {board: {cards: [flag, {attack: 2, health: 3}, {attack: 1, health: 2}, {attack: 2}]}}}

  - name: a combo takes the place of the usual effect only after another card
    covers: [HS-50]
    given: {p1: {hand: [{as: x, card: HS-13}, {as: y, card: HS-13}]}, p2: {board: [{<<: *body, as: e, health: 9}]}}
    when: [{<<: *play, pick: [e]}, {expect: {e: {damage: 3}}}, {p1: play, card: y, pick: [e]}]
    then: {e: {damage: 8}}

  - name: reborn comes back once, with one health
    covers: [HS-62]
    given: {p2: {board: [{as: e, card: HS-21, damage: 3}]}, p1: {hand: [{as: x, card: HS-07}]}}
    when:
      - {p1: power, pick: [e]}
      - {expect: {p2: {board: {cards: [{id: HS-21, health: 1, has: [taunt], lacks: [reborn]}]}}}}
      - *play
    then: {p2: {board: 0}}

  - name: silence wipes what was given, and a transformed minion has no deathrattle
    covers: [HS-31, HS-34]
    given:
      active: p2
      p1: {hand: [{as: x, card: HS-19}, {as: y, card: HS-04}]}
      p2: {hand: [{as: drum, card: HS-12}], board: [{as: e, card: HS-11}, {as: spider, card: HS-17}]}
    when: [{p2: play, card: drum}, {advance: next turn}, {<<: *play, pick: [e]}, {p1: play, card: y, pick: [spider]}]
    then: {p2: {board: {cards: [{attack: 4, lacks: [divine shield]}, {attack: 2, health: 2, lacks: [deathrattle]}]}}}

  - name: a discovered card is a spell of the hero's class
    covers: [HS-54]
    given: {p1: {hand: [{as: x, card: HS-06}]}}
    when: [*play]
    then: {p1: {armor: 2, hand: {cards: [{type: SPELL, class: MAGE}]}}}

  - name: inspire follows its own player's power only
    covers: [HS-53]
    given: {p1: {board: [{as: x, card: HS-14}]}, p2: {board: [{as: e, card: HS-14}]}}
    when: [{p1: power, pick: [p2]}]
    then: {x: {attack: 7, health: 9}, e: {attack: 6}}

  - name: a weapon that is replaced breaks
    covers: [HS-18, HS-38]
    given: {p1: {hand: [{as: x, card: HS-08}], weapon: [{as: old, card: HS-08}]}}
    when: [*play]
    then: {old: {zone: graveyard}, p1: {armor: 3, attack: 3}}

  - name: a deck of two classes is illegal
    covers: [HS-1]
    deck:
      main: [{card: HS-01, count: 2}, {card: HS-02, count: 2}, {card: HS-03, count: 2}, {card: HS-04, count: 2},
        {card: HS-05, count: 2}, {card: HS-06, count: 2}, {card: HS-07, count: 2}, {card: HS-15, count: 2},
        {card: HS-16, count: 2}, {card: HS-17, count: 2}, {card: HS-18, count: 2},
        {card: HS-19, count: 2}, {card: HS-20, count: 2}, {card: HS-21, count: 2}, {card: HS-08, count: 2}]
    legal: false
