# 弩級, roll costs, ACE and 特殊攻撃. Expected values are model-labelled, from the rules.
game: gundam-war
defs:
  - &g {type: GENERATION, 色: 青}
  - &zap {type: COMMAND, text: "(常時):敵軍ユニット1枚に1ダメージを与える。"}
  - &big {type: UNIT, 防御力: 5, text: 弩級}
scenarios:
  - name: only a 弩級 card, or text that names 弩級, can target a 弩級 card
    covers: [GW-161, GW-162]
    given:
      p1:
        手札:
          - {as: plain, <<: *zap}
          - {as: peer, type: COMMAND, text: "弩級\n(常時):敵軍ユニット1枚に1ダメージを与える。"}
          - {as: named, type: COMMAND, text: "(常時):「弩級」を持つ敵軍ユニット1枚に2ダメージを与える。"}
      p2: {配備エリア: [{as: big, <<: *big}]}
    when:
      - {p1: play, card: plain, illegal: true}
      - {p1: play, card: peer}
      - {p1: play, card: named}
    then: {big: {damage: 3}}

  - name: a 弩級 card in a hand has no such shelter
    covers: [GW-161]
    given:
      p1: {手札: [{as: c, type: COMMAND, text: "(常時):敵軍手札1枚を選んで廃棄する。"}]}
      p2: {手札: [{as: big, <<: *big}]}
    when: [{p1: play, card: c}]
    then: {big: {zone: ジャンクヤード}}

  - name: ordinary text cannot prevent a 弩級 card's effect, and prevents any other
    covers: [GW-163]
    given:
      p1:
        手札:
          - {as: plain, <<: *zap}
          - {as: peer, type: COMMAND, text: "弩級\n(常時):敵軍ユニット1枚に2ダメージを与える。"}
      p2: {配備エリア: [{as: u, type: UNIT, 防御力: 5, text: "(自動A):このカードは、敵軍効果ではダメージを受けない。"}]}
    when:
      - {p1: play, card: plain}
      - {expect: {u: {damage: 0}}}
      - {p1: play, card: peer}
    then: {u: {damage: 2}}

  - name: a roll cost rolls that many cards that are not units
    covers: [GW-164]
    given:
      p1:
        配備エリア:
          - {as: a, <<: *g}
          - {as: op, type: OPERATION, text: 弩級}
          - {as: u, type: UNIT}
          - {as: ace, type: ACE, text: "(常時):《[3]》カード3枚を引く。\n(常時):《[2]》カード1枚を引く。"}
    when:
      - {p1: use, card: ace, ability: 1, illegal: true}
      - {p1: use, card: ace, ability: 2}
    then: {a: {rolled: true}, op: {rolled: true}, u: {rolled: false}, ace: {rolled: false}, p1: {手札: 1}}

  - name: cards rolled for a roll cost stay rolled until the payer's next turn
    covers: [GW-165]
    given:
      p1:
        手札: [{as: up, type: COMMAND, text: "(常時):全ての自軍Gをリロールする。"}]
        配備エリア:
          - {as: paid, <<: *g}
          - {as: other, <<: *g, rolled: true}
          - {as: ace, type: ACE, text: "(常時):《[1]》カード1枚を引く。"}
    when:
      - {p1: use, card: ace}
      - {p1: play, card: up}
      - {expect: {paid: {rolled: true}, other: {rolled: false}}}
      - {advance: next turn}
      - {advance: next turn}
      - {advance: 配備フェイズ}
    then: {paid: {rolled: false}}

  - name: a pair of timings takes a pair of roll costs in turn
    covers: [GW-166]
    given:
      p1:
        配備エリア:
          - {as: a, <<: *g}
          - {as: b, <<: *g}
          - {as: c, <<: *g}
          - {as: ace, type: ACE, text: "(自軍ターン/敵軍ターン):《[1]/[2]》カード1枚を引く。"}
    when:
      - {p1: use, card: ace, pick: [a]}
      - {expect: {b: {rolled: false}, c: {rolled: false}}}
      - {advance: next turn}
      - {p1: use, card: ace}
    then: {b: {rolled: true}, c: {rolled: true}, p1: {手札: 2}}

  - name: a roll cost before a keyword buys it for the turn
    covers: [GW-167]
    given:
      p1: {配備エリア: [{as: a, <<: *g}, {as: ace, type: ACE, text: "《[1]》速攻"}]}
    when:
      - {expect: {ace: {lacks: [速攻]}}}
      - {p1: use, card: ace}
      - {expect: {ace: {has: [速攻]}, a: {rolled: true}}}
      - {advance: next turn}
    then: {ace: {lacks: [速攻]}}

  - name: an ACE is played only in a 配備フェイズ, and a unit only in its player's own
    covers: [GW-168]
    given:
      p2: {手札: [{as: ace, type: ACE}, {as: u, type: UNIT}]}
    when:
      - {p2: play, card: u, illegal: true}
      - {advance: 攻撃ステップ}
      - {p2: play, card: ace, illegal: true}
    then: {ace: {zone: 手札}}

  - name: a new ACE leaves the enemy's alone
    covers: [GW-169]
    given:
      p1: {手札: [{as: new, type: ACE}]}
      p2: {配備エリア: [{as: theirs, type: ACE}]}
    when: [{p1: play, card: new}]
    then: {new: {zone: 配備エリア}, theirs: {zone: 配備エリア}}

  - name: text that names ACE reaches one, and so does its own
    covers: [GW-170]
    given:
      p1: {手札: [{as: c, type: COMMAND, text: "(常時):敵軍ACE1枚に1ダメージを与える。"}, {as: plain, <<: *zap}]}
      p2: {配備エリア: [{as: ace, type: ACE, 防御力: 5, text: "(自動A):このカードは+1/+1/+1を得る。"}]}
    when:
      - {p1: play, card: plain, illegal: true}
      - {p1: play, card: c}
    then: {ace: {damage: 1, 防御力: 6}}

  - name: an ACE in play counts as a unit, and its play is no unit's play
    covers: [GW-171]
    given:
      p1:
        手札: [{as: ace, type: ACE}, {as: u, type: UNIT}, {as: c, type: COMMAND, text: "(常時):カードX枚を引く。Xの値は、自軍ユニットの枚数と同じとする。"}]
    when:
      - {p1: play, card: ace}
      - {p1: play, card: u}
      - {p1: play, card: c}
    then: {p1: {手札: 2}}

  - name: a card with no cost cannot be chosen by its cost
    covers: [GW-172]
    given:
      p1: {手札: [{as: c, type: COMMAND, text: "(常時):合計国力が2以下の敵軍カード1枚を破壊する。"}]}
      p2: {配備エリア: [{as: g, <<: *g}, {as: u, type: UNIT, 合計国力: 1}]}
    when:
      - {p1: play, card: c, pick: [g], illegal: true}
      - {p1: play, card: c}
    then: {u: {zone: ジャンクヤード}, g: {zone: 配備エリア}}

  - name: 強撃 hits a unit in battle that has no 特殊攻撃
    covers: [GW-173]
    given:
      at: ダメージ判定ステップ
      p1: {宇宙エリア: [{as: a, type: UNIT, 格闘力: 1, 防御力: 9, text: 強撃(2)}]}
      p2:
        宇宙エリア: [{as: front, type: UNIT, 防御力: 9, text: 追撃(1)}, {as: back, type: UNIT, 防御力: 9}]
        配備エリア: [{as: home, type: UNIT, 防御力: 9, text: 要撃(1)}]
    when: [{advance: ダメージ判定ステップ AF}]
    then: {a: {has: [特殊攻撃]}, front: {damage: 1}, back: {damage: 2}, home: {damage: 0, has: [特殊攻撃]}, p1: {本国: 20}}

  - name: 追撃 hits the enemy 本国
    covers: [GW-173]
    given:
      at: ダメージ判定ステップ
      p1: {宇宙エリア: [{type: UNIT, 格闘力: 1, 防御力: 9, text: 追撃(2)}]}
      p2: {宇宙エリア: [{type: UNIT, 防御力: 9}]}
    when: [{advance: ダメージ判定ステップ AF}]
    then: {p2: {本国: 18}}
