# House-made cards. Expected values are model-labelled.
game: gundam-war
defs:
  - &wall {type: UNIT, 防御力: 9}
  - &foe {as: foe, type: UNIT, 防御力: 9}
  - &bolt {as: bolt, type: COMMAND, text: "(常時):敵軍ユニット1枚に3ダメージを与える。"}
scenarios:
  - name: damage received is lessened each time, and only damage of the kind named
    given:
      at: ダメージ判定ステップ
      p1:
        手札: [*bolt]
        宇宙エリア: [{type: UNIT, 格闘力: 3}]
      p2:
        宇宙エリア: [{<<: *foe, text: "(自動A):このカードが受ける全ての通常ダメージは、2減殺される。"}]
    when:
      - {p1: play, card: bolt}
      - {advance: ダメージ判定ステップ AF}
    then: {foe: {damage: 4}}

  - name: a squad's damage is lessened once, before it is shared out
    given:
      at: ダメージ判定ステップ
      p1:
        宇宙エリア: [{type: UNIT, 格闘力: 5, text: "(自動A):このカードの部隊が与える戦闘ダメージは、1減殺される。"}]
      p2:
        宇宙エリア:
          - {type: UNIT, 防御力: 2}
          - *foe
    when:
      - {advance: ダメージ判定ステップ AF}
    then: {foe: {damage: 2}}

  - name: 合計 is one pool for the whole effect
    given:
      p1:
        手札:
          - *bolt
          - {<<: *bolt, as: bolt2}
      p2:
        手札: [{as: veil, type: COMMAND, text: "(常時):自軍ユニット1枚が受けるダメージは、このターン、合計4まで減殺される。"}]
        配備エリア: [*foe]
    when:
      - {p2: play, card: veil}
      - {p1: play, card: bolt}
      - {expect: {foe: {damage: 0}}}
      - {p1: play, card: bolt2}
    then: {foe: {damage: 2}}

  - name: damage can be cancelled for a while
    given:
      p1:
        手札:
          - *bolt
          - {<<: *bolt, as: bolt2}
      p2:
        手札: [{as: veil, type: COMMAND, text: "(常時):カット終了時まで、自軍ユニット1枚に与えられる全ての通常ダメージを無効にする。"}]
        配備エリア: [*foe]
    when:
      - {p1: play, card: bolt, hold: true}
      - {p2: play, card: veil}
      - {p1: play, card: bolt2}
    then: {foe: {damage: 3}}

  - name: battle damage can go to the 本国 instead, or as well
    given:
      at: ダメージ判定ステップ
      p1:
        宇宙エリア: [{type: UNIT, 格闘力: 2, text: "(自動A):このカードの部隊が与える戦闘ダメージは、敵軍部隊の代わりに敵軍本国に与えられる。"}]
        地球エリア: [{type: UNIT, 格闘力: 3, text: "(自動A):このカードの部隊が与える戦闘ダメージは、自軍本国にも与えられる。"}]
      p2:
        宇宙エリア: [*foe]
        地球エリア: [{as: other, <<: *wall}]
    when:
      - {advance: ダメージ判定ステップ AF}
    then: {foe: {damage: 0}, other: {damage: 3}, p1: {本国: 17}, p2: {本国: 18}}

  - name: a card can take the damage meant for the 本国
    given:
      at: ダメージ判定ステップ
      p1:
        宇宙エリア: [{type: UNIT, 格闘力: 4}]
      p2:
        配備エリア: [{<<: *foe, text: "(自動A):自軍本国が受ける全てのダメージは、このカードに与えられる。"}]
    when:
      - {advance: ダメージ判定ステップ AF}
    then: {foe: {damage: 4}, p2: {本国: 20}}

  - name: 貫通ダメージ is shared out from the front, and is no battle damage
    given:
      at: 防御ステップ AF
      p1:
        宇宙エリア: [{as: a, type: UNIT, text: "(常時):《(0)》このカードと交戦中の敵軍部隊に5貫通ダメージを与える。"}]
      p2:
        宇宙エリア:
          - {as: front, type: UNIT, 防御力: 2}
          - {<<: *foe, text: "(自動A):このカードは、戦闘ダメージを受けない。"}
    when:
      - {p1: use, card: a}
    then: {front: {zone: ジャンクヤード}, foe: {damage: 3}}

  - name: damage is divided as the player says
    given:
      p1:
        手札: [{as: rain, type: COMMAND, text: "(常時):任意の枚数の敵軍ユニットに5ダメージを振り分けて与える。"}]
      p2:
        配備エリア:
          - *foe
          - {as: other, <<: *wall}
          - {as: spared, <<: *wall}
    when:
      - {p1: play, card: rain, pick: [foe, other, 4]}
    then: {foe: {damage: 4}, other: {damage: 1}, spared: {damage: 0}}

  - name: a trigger reads the whole of its damage, once
    given:
      at: ダメージ判定ステップ
      p1:
        宇宙エリア: [{type: UNIT, 格闘力: 3, text: "(自動D):このカードの部隊が戦闘ダメージを与えた場合、敵軍本国にXダメージを与える。Xの値は、その戦闘ダメージの値と同じとする。"}]
      p2:
        宇宙エリア:
          - {type: UNIT}
          - *foe
    when:
      - {advance: ダメージ判定ステップ AF}
    then: {foe: {damage: 2}, p2: {本国: 17}}

  - name: a trigger on damage to the 本国 ignores damage to a squad
    given:
      at: ダメージ判定ステップ
      p1:
        宇宙エリア: [{type: UNIT, 格闘力: 1, text: &loot "(自動D):このカードの部隊が敵軍本国に戦闘ダメージを与えた場合、カード1枚を引く。"}]
        地球エリア: [{type: UNIT, 格闘力: 1, text: *loot}]
      p2:
        宇宙エリア: [*foe]
    when:
      - {advance: ダメージ判定ステップ AF}
    then: {p1: {手札: 1}}

  - name: text can tell whose damage destroyed a unit
    given:
      at: ダメージ判定ステップ
      p1:
        宇宙エリア: [{type: UNIT, 格闘力: 1, text: &tally "(自動D):このカードの部隊が与えた戦闘ダメージで敵軍ユニットが破壊された場合、カード1枚を引く。"}]
        地球エリア: [{type: UNIT, 格闘力: 1, text: *tally}]
      p2:
        宇宙エリア: [{type: UNIT}]
        地球エリア: [*foe]
    when:
      - {advance: ダメージ判定ステップ AF}
    then: {p1: {手札: 1}}

  - name: a damaged unit can be singled out, and its damage read
    given:
      p1:
        手札: [{as: twist, type: COMMAND, text: "(常時):ダメージを受けている敵軍ユニット1枚にXダメージを与える。Xの値は、そのユニットが受けているダメージの値と同じとする。"}]
      p2:
        配備エリア:
          - {<<: *foe, damage: 2}
          - {as: whole, <<: *wall}
    when:
      - {p1: play, card: twist, pick: [whole], illegal: true}
      - {p1: play, card: twist, pick: [foe]}
    then: {foe: {damage: 4}}

  - name: a card can slip out of unresolved effects
    given:
      p1:
        手札: [*bolt]
      p2:
        配備エリア: [{<<: *foe, text: "(常時):《(0)》このカードを対象とした、まだ未解決の全ての効果から、このカードへの対象を無効にする。"}]
    when:
      - {p1: play, card: bolt, hold: true}
      - {p2: use, card: foe}
    then: {foe: {damage: 0}, bolt: {zone: ジャンクヤード}}

  - name: damage can be proof against lessening
    given:
      p1:
        手札: [{as: lance, type: COMMAND, text: "(常時):敵軍ユニット1枚に3ダメージを与える。このダメージは減殺できない。"}]
      p2:
        配備エリア: [{<<: *foe, text: "(自動A):このカードが受ける全てのダメージは、2減殺される。"}]
    when:
      - {p1: play, card: lance}
    then: {foe: {damage: 3}}

  - name: a trigger can cancel the destruction that set it off
    given:
      p1:
        手札: [*bolt]
      p2:
        配備エリア: [{as: a, type: UNIT, text: "(自動D):このカードが破壊された場合、その破壊を無効にする。\n(自動D):このカードの破壊が無効になった場合、カード1枚を引く。"}]
    when:
      - {p1: play, card: bolt}
    then: {a: {zone: 配備エリア, damage: 0, destroyed: false}, p2: {手札: 1}}
