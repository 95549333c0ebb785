game: hearthstone
defs:
  - &body {type: MINION, attack: 2, health: 4}
  - &spell {as: x, type: SPELL}
  - &play {p1: play, card: x}
  - &next {advance: next turn}
scenarios:
  - name: overkill needs more than lethal damage
    covers: [HS-60]
    given:
      p1:
        hand:
          - {<<: *spell, text: "ミニオン1体に4ダメージを与える。\n血祭:装甲を7獲得する。"}
          - {<<: *spell, as: y, text: "ミニオン1体に5ダメージを与える。\n血祭:装甲を1獲得する。"}
      p2: {board: [{<<: *body, as: e}, {<<: *body, as: f}]}
    when: [{<<: *play, pick: [e]}, {p1: play, card: y, pick: [f]}]
    then: {p1: {armor: 1}, p2: {board: 0}}

  - name: an outcast is played from an end of the hand
    covers: [HS-63]
    given:
      p1:
        hand:
          - {<<: *body, as: left, text: "異端:装甲を1獲得する。"}
          - {<<: *body, as: x, text: "異端:装甲を7獲得する。"}
          - {<<: *body}
    when: [*play, {p1: play, card: left}]
    then: {p1: {armor: 1}}

  - name: an echo leaves a copy for the turn, which costs at least 1
    covers: [HS-58]
    given: {p1: {hand: [{<<: *spell, cost: 0, text: "木霊\n装甲を1獲得する。"}]}}
    when: [*play, {expect: {p1: {hand: {cards: [{cost: 1}]}}}}, *next]
    then: {p1: {hand: 0}}

  - name: a twinspell's copy has no twinspell
    covers: [HS-61]
    given: {p1: {hand: [{<<: *spell, text: "双呪文\n装甲を1獲得する。"}]}}
    when: [*play]
    then: {p1: {armor: 1, hand: {cards: [{lacks: [twinspell]}]}}}

  - name: a magnetic minion joins the mech on its right, and no other minion
    covers: [HS-59]
    given:
      p1:
        hand: [{<<: *body, as: x, text: 超電磁、挑発}, {<<: *body, as: y, text: 超電磁}]
        board: [{<<: *body, as: mech, tribe: MECHANICAL}]
    when: [{<<: *play, position: 1}, {p1: play, card: y, position: 2}]
    then: {p1: {board: {cards: [mech, y]}}, mech: {attack: 4, health: 8, has: [taunt], lacks: [magnetic]}}

  - name: a recruit comes out of the deck, and only if it fits
    covers: [HS-57]
    given:
      p1:
        hand: [{<<: *spell, text: コスト2のミニオンを2体招集する。}]
        deck: [{<<: *body, as: dear, cost: 5}, {<<: *body, as: cheap, cost: 2}]
    when: [*play]
    then: {p1: {board: {cards: [cheap]}}, dear: {zone: deck}}

  - name: a brief stealth ends as its player's next turn starts
    given: {p1: {hand: [{<<: *body, as: x, text: 1ターンの間、隠れ身。}]}}
    when: [*play, *next, {expect: {x: {has: [stealth]}}}, *next]
    then: {x: {lacks: [stealth]}}

  - name: an elusive minion is no target of a spell, but is one of a battlecry
    given:
      p1:
        hand:
          - {<<: *spell, text: ミニオン1体に1ダメージを与える。}
          - {<<: *body, as: y, text: "雄叫び:ミニオン1体に2ダメージを与える。"}
      p2: {board: [{<<: *body, as: e, text: 魔法回避}]}
    when: [{<<: *play, pick: [e], illegal: true}, {p1: play, card: y, pick: [e]}]
    then: {e: {damage: 2}}

  - name: what was played last turn counts for one turn
    given:
      p1:
        hand:
          - {<<: *spell, text: カードを1枚引く。}
          - {<<: *body, as: a, text: &after "雄叫び:前のターンに呪文を使用していた場合、装甲を1獲得する。"}
          - {<<: *body, as: b, text: *after}
          - {<<: *body, as: c, text: *after}
    when: [*play, {p1: play, card: a}, *next, *next, {p1: play, card: b}, *next, *next, {p1: play, card: c}]
    then: {p1: {armor: 1}}

  - name: the dead come back as printed, and only one's own
    given:
      p1:
        hand:
          - {<<: *spell, text: 全てのミニオンを破壊する。}
          - {<<: *spell, as: y, text: この対戦で死亡した味方のミニオン全てを召喚する。}
        board: [{<<: *body, damage: 3}]
      p2: {board: [*body, *body]}
    when: [*play, {p1: play, card: y}]
    then: {p1: {board: {cards: [{health: 4}]}}, p2: {board: 0}}

  - name: only the next spell is cheaper
    given:
      p1:
        hand:
          - {<<: *body, as: x, text: "雄叫び:自分が次に使用する呪文のコストが(2)減る。"}
          - {<<: *spell, as: y, cost: 3, text: 装甲を1獲得する。}
          - {<<: *spell, as: z, cost: 3, text: 装甲を1獲得する。}
          - {<<: *body, as: m, cost: 3}
    when: [*play, {expect: {y: {cost: 1}, m: {cost: 3}}}, {p1: play, card: y}]
    then: {z: {cost: 3}, p1: {mana: 9}}

  - name: each minion's own health is doubled
    given:
      p1:
        hand: [{<<: *spell, text: 味方のミニオン全ての体力を2倍にする。}]
        board: [{<<: *body, as: a}, {<<: *body, as: b, health: 1}]
    when: [*play]
    then: {a: {health: 8}, b: {health: 2}}

  - name: a second sentence may lower the card's own cost
    given:
      p1:
        hand: [{<<: *spell, cost: 5, text: カードを2枚引く。味方のミニオン1体につきコストが(2)減る。}]
        board: [*body]
      p2: {board: [*body]}
    then: {x: {cost: 3}}

  - name: being frozen already is asked before the freezing
    given:
      p1:
        hand:
          - {<<: *spell, text: &chill ミニオン1体を凍結させる。対象が既に凍結している場合、2ダメージを与える。}
          - {<<: *spell, as: y, text: *chill}
      p2: {board: [{<<: *body, as: e}]}
    when: [{<<: *play, pick: [e]}, {expect: {e: {damage: 0}}}, {p1: play, card: y, pick: [e]}]
    then: {e: {damage: 2}}

  - name: a weapon's attack is its hero's
    given:
      p1: {weapon: [{type: WEAPON, attack: 1, health: 3, text: ミニオンを攻撃した後、装甲を7獲得する。}]}
      p2: {board: [{<<: *body, as: e, attack: 0}]}
    when: [{p1: attack, card: p1, target: e}]
    then: {p1: {armor: 7}}

  - name: a secret is put in play from the deck
    given:
      p1:
        hand: [{<<: *spell, text: 自分のデッキから秘策を1枚準備する。}]
        deck: [{as: s, type: SPELL, text: "秘策:ミニオンが攻撃した時、装甲を7獲得する。"}]
    when: [*play]
    then: {s: {zone: secrets}}


  - name: as many are summoned as there is room for
    given: {p1: {hand: [{<<: *spell, text: 1/1のネズミを可能な限り召喚する。}], board: [*body, *body]}}
    when: [*play]
    then: {p1: {board: 7}}

  - name: an ordered attack is fought at once, and uses up no attack
    given:
      p1:
        hand: [{<<: *spell, text: 味方のミニオン1体に+1/+1を付与する。そのミニオンはランダムな敵のミニオン1体を攻撃する。}]
        board: [{<<: *body, as: m}]
      p2: {board: [{<<: *body, as: e}]}
    when: [{<<: *play, pick: [m]}]
    then: {m: {health: 3, exhausted: false}, e: {health: 1}}

  - name: a minion that is brought back is as printed
    given:
      p1:
        hand: [{<<: *spell, text: ミニオン1体を破壊し、そのミニオンを体力が最大の状態で復活させる。}]
        board: [{<<: *body, as: m, damage: 3}]
    when: [{<<: *play, pick: [m]}]
    then: {p1: {board: {cards: [{health: 4}]}}}

  - name: a hero power gets new text
    given: {p1: {hand: [{<<: *spell, text: 自分のヒーローパワーが「装甲を3獲得する」に変化する。}]}}
    when: [*play, {p1: power}]
    then: {p1: {armor: 3}, p2: {health: 30}}

  - name: all the mana is spent, and counted
    given:
      p1: {mana: 3, hand: [{<<: *spell, text: マナを全て消費する。ミニオン1体に消費したマナに等しいダメージを与える。}]}
      p2: {board: [{<<: *body, as: e}]}
    when: [{<<: *play, pick: [e]}]
    then: {p1: {mana: 0}, e: {health: 1}}

  - name: a chance of none fails, and a certain one succeeds
    given: {p1: {hand: [{<<: *spell, text: "0%の確率で装甲を5獲得する。100%の確率で装甲を1獲得する。"}]}}
    when: [*play]
    then: {p1: {armor: 1}}

  - name: cards from the top of a deck are the top ones
    given:
      p1:
        hand: [{<<: *spell, text: 自分のデッキの上から1枚のカードを除去する。}]
        deck: [{<<: *body, as: top}, *body, *body, *body, *body, *body]
    when: [*play]
    then: {top: {zone: p1.burned}}

  - name: text about its own card in the hand works there, and not in play
    given:
      p1:
        hand:
          - &eager {<<: *body, as: held, text: このカードが自分の手札にある間、自分がミニオンを召喚する度+1/+1を獲得する。}
          - {<<: *body, as: x}
        board: [{<<: *eager, as: out}]
    when: [*play]
    then: {held: {attack: 3}, out: {attack: 2}}

  - name: a blow that kills is no blow that was survived
    given:
      p1:
        hand:
          - {type: SPELL, as: x, text: ミニオン1体に3ダメージを与える。それが死ななかった場合、装甲を5獲得する。}
          - {type: SPELL, as: y, text: ミニオン1体に3ダメージを与える。それが生き残った場合、装甲を7獲得する。}
      p2: {board: [{type: MINION, as: e, health: 4}]}
    when: [{p1: play, card: y, target: e}, {p1: play, card: x, target: e}]
    then: {p1: {armor: 7}, p2: {board: 0}}

  - name: a later death in the turn is not the one that was asked about
    given:
      p1:
        hand:
          - &fatal {type: SPELL, as: x, text: ミニオン1体に3ダメージを与える。それが死亡した場合、装甲を5獲得する。}
          - {<<: *fatal, as: y}
      p2: {board: [{type: MINION, as: e, health: 4}]}
    when: [{p1: play, card: x, target: e}, {p1: play, card: y, target: e}]
    then: {p1: {armor: 5}}

  - name: damage that was not taken is this effect's, and no earlier one's
    given:
      p1:
        hand:
          - {type: SPELL, as: x, text: ミニオン1体に1ダメージを与える。それに聖なる盾を付与する。}
          - {type: SPELL, as: y, text: ミニオン1体に1ダメージを与える。それがダメージを受けなかった場合、装甲を5獲得する。}
      p2: {board: [{type: MINION, as: e, health: 4}]}
    when: [{p1: play, card: x, target: e}, {p1: play, card: y, target: e}]
    then: {p1: {armor: 5}}

  - name: to be destroyed takes in lethal damage, and counts once
    given:
      p1:
        hand:
          - {<<: *spell, text: ミニオン1体に9ダメージを与える。}
          - {<<: *spell, as: y, text: ミニオン1体を破壊する。}
          - {<<: *spell, as: z, text: ミニオン1体に1ダメージを与える。}
        board:
          - &mourned {<<: *body, as: a, text: このミニオンが破壊された時、装甲を3獲得する。}
          - {<<: *mourned, as: b}
          - {<<: *mourned, as: c}
    when: [{<<: *play, target: a}, {p1: play, card: y, target: b}, {p1: play, card: z, target: c}]
    then: {p1: {armor: 6, board: 1}}

  - name: a target and its neighbours, and no card further off
    given:
      p1: {hand: [{<<: *spell, text: 敵のミニオン1体とそれに隣接するミニオンに1ダメージを与える。}]}
      p2: {board: [{<<: *body, as: e}, {<<: *body, as: f}, {<<: *body, as: g}]}
    when: [{<<: *play, target: e}]
    then: {e: {health: 3}, f: {health: 3}, g: {health: 4}}
