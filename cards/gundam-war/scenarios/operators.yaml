# しか, 合計, 最初に, repeats, tolls, and events inside a noun phrase.
# The cards are invented; expected values are model-labelled.
game: gundam-war
defs:
  - &foe {as: foe, type: UNIT, 防御力: 9}
  - &toll {type: OPERATION, text: "(自動A):全ての敵軍ユニットは、(2)を支払わなければ出撃できない。"}
  - &first {type: OPERATION, text: "(自動D):各ターンで最初に自軍コマンドがプレイされる毎に、敵軍本国に1ダメージを与える。"}
  - &note {type: COMMAND, text: "(常時):敵軍は、カード1枚を引く。"}
scenarios:
  - name: のみ…できる bans the other areas, and not the one that it names
    given: {p1: {配備エリア: [{as: a, type: UNIT, text: "(自動A):このカードは、地球エリアにのみ出撃できる。"}]}}
    when:
      - {p1: sortie, 宇宙エリア: [a], illegal: true}
      - {p1: sortie, 地球エリア: [a]}
    then: {a: {zone: p1.地球エリア}}

  - name: しか…できない bans the other types, and only for its player
    given:
      p1:
        手札: [{as: u, type: UNIT}, {<<: *note, as: c}]
        配備エリア: [{as: mine, type: OPERATION, text: "(自動A):敵軍は、Gしかプレイできない。"}]
      p2:
        配備エリア: [{type: OPERATION, text: "(自動A):敵軍は、コマンドしかプレイできない。"}]
    when:
      - {p1: play, card: u, illegal: true}
      - {p1: play, card: c}
    then: {p2: {手札: 1}}

  - name: a command as a cause is its effect, and no unit's
    given:
      p1:
        手札: [{as: c, type: COMMAND, text: "(常時):全ての敵軍ユニットに1ダメージを与える。"}]
        配備エリア: [{as: gun, type: UNIT, text: "(常時):《R》敵軍ユニット1枚に2ダメージを与える。"}]
      p2:
        配備エリア: [{<<: *foe, text: "(自動A):このカードは、敵軍コマンドではダメージを受けない。"}, {as: other, type: UNIT, 防御力: 9}]
    when: [{p1: play, card: c}, {p1: use, card: gun, pick: [foe]}]
    then: {foe: {damage: 2}, other: {damage: 1}}

  - name: 合計 counts over the hand and the cards in play together
    given:
      p1:
        手札: [{as: c, type: COMMAND, text: "(常時):手札、自軍ユニットを、合計2枚選んで廃棄する。"}, {as: h}, {as: kept}]
        配備エリア: [{as: u, type: UNIT}, {as: v, type: UNIT}]
    when: [{p1: play, card: c, pick: [h, u]}]
    then: {h: {zone: p1.ジャンクヤード}, u: {zone: p1.ジャンクヤード}, kept: {zone: p1.手札}, v: {zone: p1.配備エリア}}

  - name: each unit that sorties there gains, once, and no other does
    given:
      p1:
        配備エリア:
          - {type: OPERATION, text: "(自動D):地球エリアに出撃する全ての自軍ユニットは、ターン終了時まで+1/±0/±0を得る。"}
          - {as: a, type: UNIT, 格闘力: 1}
          - {as: b, type: UNIT, 格闘力: 2}
          - {as: high, type: UNIT, 格闘力: 1}
          - {as: home, type: UNIT, 格闘力: 1}
    when: [{p1: sortie, 地球エリア: [a, b], 宇宙エリア: [high]}]
    then: {a: {格闘力: 2}, b: {格闘力: 3}, high: {格闘力: 1}, home: {格闘力: 1}}

  - name: only the front unit sorties as the front
    given:
      p1:
        配備エリア:
          - {as: a, type: UNIT, 格闘力: 1, text: &front "(自動D):このカードは、部隊の先頭として出撃する場合、ターン終了時まで+2/±0/±0を得る。"}
          - {as: b, type: UNIT, 格闘力: 1, text: *front}
    when: [{p1: sortie, 地球エリア: [b, a]}]
    then: {a: {格闘力: 1}, b: {格闘力: 3}}

  - name: a unit that is about to be discarded goes to the hangar instead
    given:
      p1:
        手札: [{as: c, type: COMMAND, text: "(常時):全てのユニットを破壊する。"}]
        配備エリア:
          - {type: OPERATION, text: "(自動A):破壊されて廃棄される全ての敵軍ユニットは、廃棄される代わりに自軍ハンガーに移る。"}
          - {as: mine, type: UNIT}
      p2: {配備エリア: [*foe]}
    when: [{p1: play, card: c}]
    then: {foe: {zone: p1.ハンガー}, mine: {zone: p1.ジャンクヤード}}

  - name: a toll is paid for each unit
    given:
      p1: {本国: 10, 配備エリア: [{as: a, type: UNIT}, {as: b, type: UNIT}]}
      p2: {配備エリア: [*toll]}
    when: [{p1: sortie, 地球エリア: [a, b]}]
    then: {a: {zone: p1.地球エリア}, b: {zone: p1.地球エリア}, p1: {本国: 6}}

  - name: a unit whose toll is declined stays at home, with its character
    given:
      p1: {本国: 10, 配備エリア: [{as: a, type: UNIT}, {as: pilot, type: CHARACTER, host: a}]}
      p2: {配備エリア: [*toll]}
    when: [{p1: sortie, 地球エリア: [a], may: false}]
    then: {a: {zone: p1.配備エリア}, pilot: {zone: p1.配備エリア}, p1: {本国: 10}}

  - name: a toll that cannot be paid stops the unit
    given:
      p1: {本国: 1, 配備エリア: [{as: a, type: UNIT}]}
      p2: {配備エリア: [*toll]}
    when: [{p1: sortie, 地球エリア: [a]}]
    then: {a: {zone: p1.配備エリア}, p1: {本国: 1}}

  - name: a toll does not touch its own side
    given: {p1: {本国: 10, 配備エリア: [*toll, {as: a, type: UNIT}]}}
    when: [{p1: sortie, 地球エリア: [a], may: false}]
    then: {a: {zone: p1.地球エリア}, p1: {本国: 10}}

  - name: a toll on rerolling holds a unit with a character too
    given:
      p1:
        手札: [{as: c, type: COMMAND, text: "(常時):全ての自軍カードをリロールする。"}]
        配備エリア: [{as: a, type: UNIT, rolled: true}, {type: CHARACTER, host: a, rolled: true}, {as: g, type: GENERATION, rolled: true}]
      p2: {配備エリア: [{type: OPERATION, text: "(自動A):全ての敵軍ユニットは、(1)を支払わない限り、リロールできない。"}]}
    when: [{p1: play, card: c, may: false}]
    then: {a: {rolled: true}, g: {rolled: false}}

  - name: only the first of a turn triggers
    given:
      p1: {手札: [{<<: *note, as: one}, {<<: *note, as: two}], 配備エリア: [*first]}
      p2: {本国: 10}
    when: [{p1: play, card: one}, {expect: {p2: {本国: 8}}}, {p1: play, card: two}]
    then: {p2: {本国: 7}}

  - name: the first may have come before the card did
    given:
      p1: {手札: [{<<: *note, as: one}, {<<: *note, as: two}, {<<: *first, as: late}]}
      p2: {本国: 10}
    when: [{p1: play, card: one}, {p1: play, card: late}, {p1: play, card: two}]
    then: {p2: {本国: 8}}

  - name: the second unit that is played is not the first
    given:
      p1:
        手札: [{as: one, type: UNIT}, {as: two, type: UNIT, text: 艦船}]
        配備エリア: [{type: OPERATION, text: "(自動D):自軍が各ターンで最初にユニットをプレイする毎に、敵軍本国に1ダメージを与える。"}]
      p2: {本国: 10}
    when: [{p1: play, card: one}, {p1: play, card: two}]
    then: {p2: {本国: 9}}

  - name: a marked step is done once more, with a fresh pick
    covers: [GW-H44]
    given:
      p1:
        本国: [{type: COMMAND}, {type: COMMAND}]
        配備エリア:
          - &again
            as: u
            type: UNIT
            text: "(常時):《R》自軍本国の上のカード1枚を廃棄できる。その場合、”敵軍ユニット1枚に2ダメージを与える” 廃棄したカードがユニット以外の場合、” ”内の効果をもう一度適用する。"
      p2: {配備エリア: [*foe, {as: other, type: UNIT, 防御力: 9}]}
    when: [{p1: use, card: u, pick: [foe, other]}]
    then: {foe: {damage: 2}, other: {damage: 2}, p1: {本国: 1}}

  - name: nothing is repeated if nothing was discarded
    given: {p1: {本国: [{type: COMMAND}, {type: COMMAND}], 配備エリア: [*again]}, p2: {配備エリア: [*foe]}}
    when: [{p1: use, card: u, may: false, pick: [foe]}]
    then: {foe: {damage: 0}}

  - name: a player's copies share one limit on resolving
    given:
      p1:
        手札:
          - {as: one, type: COMMAND, text: &once "(常時):敵軍本国に1ダメージを与える。この記述の効果は、プレイヤー毎に1ターンに1回まで解決できる。"}
          - {as: two, type: COMMAND, text: *once}
      p2: {本国: 10}
    when: [{p1: play, card: one}, {p1: play, card: two}]
    then: {p2: {本国: 9}, two: {zone: p1.ジャンクヤード}}

  - name: X is read from a target that the text names later
    given:
      p1:
        ハンガー: [{as: big, type: UNIT, 合計国力: 2}]
        配備エリア:
          - {as: o, type: OPERATION, text: "(常時):《(0)》自軍GX枚を選んでロールする。その場合、自軍ハンガーにあるユニット1枚を、自軍配備エリアに出す。Xの値は、そのユニットの合計国力の値と同じとする。"}
          - {as: g1, type: GENERATION}
          - {as: g2, type: GENERATION}
          - {as: g3, type: GENERATION}
    when: [{p1: use, card: o, pick: [big, g1, g2]}]
    then: {big: {zone: p1.配備エリア}, g1: {rolled: true}, g2: {rolled: true}, g3: {rolled: false}}

  - name: a requirement before マルチプル's text is asked of its use
    given:
      at: 攻撃ステップ
      p1:
        手札: [{name: 試作機, type: UNIT, as: copy}]
        配備エリア: [{as: u, name: 試作機, type: UNIT, 色: 青, text: "【マルチプル>《[0・1]》カード2枚を引く】"}]
    when: [{p1: use, card: u, ability: マルチプル, illegal: true}]
    then: {p1: {手札: 1}}

  - name: and when it is met, the text resolves
    given:
      at: 攻撃ステップ
      p1:
        手札: [{name: 試作機, type: UNIT, as: copy}]
        配備エリア: [{as: u, name: 試作機, type: UNIT, 色: 青, text: "【マルチプル>《[0・1]》カード2枚を引く】"}, {type: GENERATION, 色: 青}]
    when: [{p1: use, card: u, ability: マルチプル, pick: [copy]}]
    then: {p1: {手札: 2}}

  - name: a coin's own rule outlasts the turn
    given:
      p1:
        配備エリア: [{as: o, type: OPERATION, text: "(常時):《R》敵軍ユニット1枚の上に+1/±0/±0コイン1個を乗せる。+1/±0/±0コインは、敵軍コマンドがプレイされた場合、取り除かれる。"}]
      p2: {手札: [{<<: *note, as: c}], 配備エリア: [{<<: *foe, 格闘力: 1}]}
    when:
      - {p1: use, card: o, pick: [foe]}
      - {advance: next turn}
      - {expect: {foe: {格闘力: 2}}}
      - {p2: play, card: c}
    then: {foe: {格闘力: 1}}

  - name: a unit loses its keywords and keeps its other text
    given:
      p1:
        配備エリア:
          - {type: OPERATION, text: "(自動A):全ての自軍ユニットは、特殊効果が無効となる。"}
          - {as: u, type: UNIT, 格闘力: 1, text: "拠点\n(自動A):このカードは+1/±0/±0を得る。"}
    when: [{p1: sortie, 地球エリア: [u]}]
    then: {u: {格闘力: 2, zone: p1.地球エリア}}

  - name: a unit that cannot reroll is not rerolled through its character
    given:
      p1:
        手札: [{as: c, type: COMMAND, text: "(常時):全ての自軍カードをリロールする。"}]
        配備エリア: [{as: a, type: UNIT, rolled: true}, {type: CHARACTER, host: a, rolled: true}, {as: g, type: GENERATION, rolled: true}]
      p2: {配備エリア: [{type: OPERATION, text: "(自動A):全ての敵軍ユニットは、リロールできない。"}]}
    when: [{p1: play, card: c}]
    then: {a: {rolled: true}, g: {rolled: false}}
