include: [ja.yaml]
defs:
  - &wall {type: フォロワー, 攻撃力: 1, 体力: 5}
  - &play {p1: play, card: x}
scenarios:
  - name: j01 attacks the leader at once
    given: {p1: {手札: [{as: x, card: j01}]}}
    when: [*play, {p1: attack, card: x, target: p2}]
    then: {p2: {体力: 19}}
  - name: j02 must be attacked first
    given: {p1: {戦場: [{<<: *wall, as: a}]}, p2: {戦場: [{as: x, card: j02}]}}
    when: [{p1: attack, card: a, target: p2, illegal: true}, {p1: attack, card: a, target: x}]
    then: {x: {体力: 2}}
  - name: j03 attacks only followers at once, and destroys them
    given: {p1: {手札: [{as: x, card: j03}]}, p2: {戦場: [{<<: *wall, as: e}]}}
    when: [*play, {p1: attack, card: x, target: p2, illegal: true}, {p1: attack, card: x, target: e}]
    then: {e: {zone: 墓場}, x: {体力: 1}}
  - name: j04 heals its leader
    given: {p1: {体力: 10, 戦場: [{as: x, card: j04}]}}
    when: [{p1: attack, card: x, target: p2}]
    then: {p1: {体力: 13}, p2: {体力: 17}}
  - name: j05 draws
    given: {p1: {手札: [{as: x, card: j05}]}}
    when: [*play]
    then: {p1: {手札: 1, デッキ: 9}}
  - name: j06 damages an enemy follower, and no other
    given: {p1: {手札: [{as: x, card: j06}], 戦場: [{<<: *wall, as: a}]}, p2: {戦場: [{<<: *wall, as: e}]}}
    when: [{<<: *play, pick: [a], illegal: true}, {<<: *play, pick: [e]}]
    then: {e: {体力: 3}}
  - name: j07 leaves a skeleton
    given: {p1: {戦場: [{as: x, card: j07}]}, p2: {戦場: [{<<: *wall, as: e}]}}
    when: [{p1: attack, card: x, target: e}]
    then: {p1: {戦場: {cards: [{id: t01}]}}}
  - name: j08 explodes
    given: {p1: {戦場: [{as: x, card: j08}]}, p2: {戦場: [{<<: *wall, as: e}]}}
    when: [{p1: attack, card: x, target: e}]
    then: {e: {体力: 1}}
  - name: j09 heals at the end of its own turns
    given: {p1: {体力: 10, 戦場: [{card: j09}]}}
    when: [{advance: next turn}, {advance: next turn}]
    then: {p1: {体力: 12}}
  - name: j10 raises the others for good
    given: {p1: {手札: [{as: x, card: j10}], 戦場: [{<<: *wall, as: a}]}, p2: {戦場: [{<<: *wall, as: e}]}}
    when: [*play, {advance: next turn}]
    then: {a: {攻撃力: 2, 体力: 6}, x: {攻撃力: 3}, e: {攻撃力: 1}}
  - name: j11 adds two fairies
    given: {p1: {手札: [{as: x, card: j11}]}}
    when: [*play]
    then: {p1: {手札: {cards: [{id: t02}, {id: t02}]}}}
  - name: j12 rages at 10
    given: {p1: {体力: 10, 戦場: [{as: x, card: j12}]}}
    when: [{p1: attack, card: x, target: p2}]
    then: {p2: {体力: 14}}
  - name: j12 does not at 11
    given: {p1: {体力: 11, 戦場: [{as: x, card: j12}]}}
    when: [{p1: attack, card: x, target: p2}]
    then: {p2: {体力: 16}}
  - name: j13 hurries soldiers only
    given: {p1: {手札: [{as: x, card: j02}, {as: y, card: j09}], 戦場: [{card: j13}]}}
    when: [*play, {p1: play, card: y}]
    then: {x: {has: [突進]}, y: {lacks: [突進]}}
  - name: j14 hits the leader or a follower
    given: {p1: {手札: [{as: x, card: j14}, {as: y, card: j14}]}, p2: {戦場: [{<<: *wall, as: e}]}}
    when: [{<<: *play, pick: [p1], illegal: true}, {<<: *play, pick: [p2]}, {p1: play, card: y, pick: [e]}]
    then: {p2: {体力: 17}, e: {体力: 2}}
  - name: j15 destroys
    given: {p1: {手札: [{as: x, card: j15}]}, p2: {戦場: [{<<: *wall, as: e}]}}
    when: [{<<: *play, pick: [e]}]
    then: {e: {zone: 墓場}}
  - name: j16 hits every enemy follower
    given: {p1: {手札: [{as: x, card: j16}], 戦場: [{<<: *wall, as: a}]}, p2: {戦場: [{<<: *wall, count: 2}]}}
    when: [*play]
    then: {a: {体力: 5}, p2: {体力: 20, 戦場: {cards: [{体力: 3}, {体力: 3}]}}}
  - name: j17 raises the most PP
    given: {p1: {PP最大値: 2, 手札: [{as: x, card: j17}]}}
    when: [*play]
    then: {p1: {PP最大値: 3, PP: 0}}
  - name: j18 returns a follower to its owner's hand
    given: {p1: {手札: [{as: x, card: j18}]}, p2: {戦場: [{<<: *wall, as: e}]}}
    when: [{<<: *play, pick: [e]}]
    then: {e: {zone: p2.手札}, p1: {手札: 1}}
  - name: j19 finds a cheap follower
    given: {p1: {手札: [{as: x, card: j19}], デッキ: [{card: j10}, {card: j14}, {as: d, card: j02}]}}
    when: [*play]
    then: {p1: {手札: {cards: [d]}}}
  - name: j20 hits three times
    given: {p1: {手札: [{as: x, card: j20}]}, p2: {戦場: [{<<: *wall, as: e}]}}
    when: [*play]
    then: {e: {体力: 2}}
  - name: what cannot be attacked is safe from every attacker, and shields no other
    given:
      p1: {戦場: [{<<: *wall, as: a}]}
      p2:
        戦場:
          - {<<: *wall, as: e, text: このフォロワーは攻撃されない。}
          - {<<: *wall, as: f, text: 自分のリーダーは攻撃されない。}
    when:
      - {p1: attack, card: a, target: e, illegal: true}
      - {p1: attack, card: a, target: p2, illegal: true}
      - {p1: attack, card: a, target: f}
    then: {f: {体力: 4}}
  - name: one of either kind is picked
    given:
      p1:
        手札:
          - &bolt {as: x, type: スペル, text: 相手のフォロワー1体か相手のリーダーに3ダメージを与える。}
          - {<<: *bolt, as: y}
        戦場: [{<<: *wall, as: a}]
      p2: {戦場: [{<<: *wall, as: e}]}
    when: [{<<: *play, target: a, illegal: true}, {<<: *play, target: e}, {p1: play, card: y, target: p2}]
    then: {e: {体力: 2}, p2: {体力: 17}}
  - name: the pool is restored no further than its size
    given: {p1: {PP最大値: 4, PP: 3, 手札: [{as: x, type: スペル, text: 自分のPPを2回復する。}]}}
    when: [*play]
    then: {p1: {PP: 4}}
  - name: a limit can open its sentence
    given:
      p1:
        デッキ: 5
        戦場: [{<<: *wall, as: a, text: "このフォロワーは2回攻撃できる。\n1ターンに1回、このフォロワーが攻撃した時、カードを1枚引く。"}]
    when: [&hit {p1: attack, card: a, target: p2}, *hit]
    then: {p1: {デッキ: 4}, p2: {体力: 18}}
  - name: a limit holds within a label's text
    given:
      p1:
        デッキ: 5
        戦場: [{<<: *wall, as: a, text: "このフォロワーは2回攻撃できる。\n【攻撃時】1ターンに1回、カードを1枚引く。"}]
    when: [*hit, *hit]
    then: {p1: {デッキ: 4}}
