# House-made cards. Expected values are model-labelled.
game: gundam-war
defs:
  - &wall {type: UNIT, 防御力: 9}
  - &foe {as: foe, type: UNIT, 防御力: 9}
  - &bolt {as: bolt, type: COMMAND, text: "(常時):敵軍ユニット1枚に3ダメージを与える。"}
scenarios:
  - name: an attack sortie triggers, and a defensive one does not
    given:
      p1:
        配備エリア: [{as: a, type: UNIT, text: &raid "(自動D):このカードが攻撃に出撃した場合、カード1枚を引く。"}]
      p2:
        配備エリア: [{as: b, type: UNIT, text: *raid}]
    when:
      - {p1: sortie, 宇宙エリア: [a]}
      - {p2: sortie, 宇宙エリア: [b]}
    then: {p1: {手札: 1}, p2: {手札: 0}}

  - name: a character becomes engaged with its unit, only when an enemy comes
    given:
      p1:
        配備エリア:
          - {as: a, type: UNIT}
          - {type: CHARACTER, host: a, text: "(自動D):このカードが交戦中となった場合、カード1枚を引く。"}
      p2:
        配備エリア: [*foe]
    when:
      - {p1: sortie, 宇宙エリア: [a]}
      - {expect: {p1: {手札: 0}}}
      - {p2: sortie, 宇宙エリア: [foe]}
    then: {p1: {手札: 1}}

  - name: その部隊 is the squad that the condition found
    given:
      at: 攻撃ステップ AF
      p1:
        宇宙エリア:
          - {as: a, type: UNIT, text: "(自動A):このカードがユニット2枚以上の部隊にいる場合、その部隊にいる全てのユニットは、+1/±0/±0を得る。"}
          - {as: b, type: UNIT}
        地球エリア:
          - {as: c, type: UNIT}
          - {type: UNIT}
    then: {a: {格闘力: 1}, b: {格闘力: 1}, c: {格闘力: 0}}

  - name: positions count from the front
    given:
      at: 攻撃ステップ AF
      p1:
        配備エリア: [{type: OPERATION, text: "(自動A):自軍部隊の先頭にいる全てのユニットは、+1/±0/±0を得る。\n(自動A):自軍部隊の2番目の順番にいる全てのユニットは、±0/+1/±0を得る。\n(自動A):自軍部隊の1番後ろの順番にいる全てのユニットは、±0/±0/+1を得る。"}]
        宇宙エリア:
          - {as: a, type: UNIT}
          - {as: b, type: UNIT}
          - {as: c, type: UNIT}
    then: {a: {格闘力: 1, 射撃力: 0}, b: {格闘力: 0, 射撃力: 1, 防御力: 1}, c: {射撃力: 0, 防御力: 2}}

  - name: a unit put at the front of a squad leads it at once
    given:
      at: ダメージ判定ステップ
      p1:
        手札: [{as: lead, type: UNIT, 格闘力: 5}]
        宇宙エリア: [{as: a, type: UNIT, 格闘力: 1, 射撃力: 2, text: "(常時):《(0)》自軍手札にあるユニット1枚を選んで、このカードの部隊の先頭にリロール状態で出す。"}]
    when:
      - {p1: use, card: a, pick: [lead]}
      - {advance: ダメージ判定ステップ AF}
    then: {p1: {宇宙エリア: {top: [lead, a]}}, p2: {本国: 13}}

  - name: 任意の順番 takes an area with units, and a number
    given:
      at: 攻撃ステップ AF
      p1:
        配備エリア: [{as: late, type: UNIT, rolled: true, text: "(常時):《(0)》このカードを、ユニットがいる戦闘エリアの任意の順番にリロール状態で移す。"}]
        地球エリア:
          - {as: a, type: UNIT}
          - {as: b, type: UNIT}
    when:
      - {p1: use, card: late, pick: [宇宙エリア], illegal: true}
      - {p1: use, card: late, pick: [2]}
    then: {late: {rolled: false}, p1: {地球エリア: {top: [a, late, b]}}}

  - name: a squad can be reversed or reordered
    given:
      at: ダメージ判定ステップ
      p1:
        手札:
          - {as: flip, type: COMMAND, text: "(常時):部隊1つの順番を逆にする。"}
          - {as: mix, type: COMMAND, text: "(常時):部隊1つの順番を任意に組み替える。"}
        宇宙エリア:
          - {as: a, type: UNIT, 格闘力: 1}
          - {as: b, type: UNIT, 格闘力: 2}
          - {as: c, type: UNIT, 格闘力: 4}
    when:
      - {p1: play, card: flip}
      - {expect: {p1: {宇宙エリア: {top: [c, b, a]}}}}
      - {p1: play, card: mix, pick: [b, a, c]}
      - {advance: ダメージ判定ステップ AF}
    then: {p2: {本国: 18}}

  - name: a squad's power can be raised, read and fixed
    given:
      at: ダメージ判定ステップ
      p1:
        手札:
          - {as: up, type: COMMAND, text: "(常時):自軍部隊1つの部隊戦闘力を、部隊解散まで+2する。"}
          - {as: fix, type: COMMAND, text: "(常時):自軍部隊1つの部隊戦闘力を、部隊解散まで1に固定する。"}
        宇宙エリア: [{as: a, type: UNIT, 格闘力: 3, text: "(常時):《(0)》敵軍ユニット1枚にXダメージを与える。Xの値は、このカードの部隊の部隊戦闘力の値と同じとする。"}]
        地球エリア: [{type: UNIT, 格闘力: 7}]
      p2:
        配備エリア: [*foe]
    when:
      - {p1: play, card: up, pick: [p1.宇宙エリア]}
      - {p1: play, card: fix, pick: [p1.地球エリア]}
      - {p1: use, card: a}
      - {advance: ダメージ判定ステップ AF}
    then: {foe: {damage: 5}, p2: {本国: 14}}

  - name: units can add another stat, nothing, or their stat while rolled
    given:
      at: ダメージ判定ステップ
      p1:
        宇宙エリア:
          - {type: UNIT, 格闘力: 1, rolled: true, text: "(自動A):このカードの戦闘力は、戦闘ダメージの計算において、ロール状態でも*として扱わない。"}
          - {type: UNIT, 格闘力: 2, text: "(自動A):このカードは、射撃力の代わりに格闘力を用いて、部隊戦闘力の計算を行う。"}
          - {as: shy, type: UNIT, 射撃力: 4}
      p2:
        手札: [{as: jam, type: COMMAND, text: "(常時):敵軍ユニット1枚の戦闘力は、このターン、部隊戦闘力に加えられない。"}]
    when:
      - {p2: play, card: jam, pick: [shy]}
      - {advance: ダメージ判定ステップ AF}
    then: {p2: {本国: 17}}

  - name: a squad can strike at both speeds, and from behind
    given:
      at: ダメージ判定ステップ
      p1:
        宇宙エリア: [{type: UNIT, 格闘力: 2, text: "(自動A):このカードの部隊が与える戦闘ダメージは、「速度1」と「速度2」の両方で与えられる。"}]
        地球エリア: [{type: UNIT, 格闘力: 2, text: "(自動A):このカードの部隊が与える戦闘ダメージは、敵軍部隊の後ろの順番から与えられる。"}]
      p2:
        地球エリア:
          - {as: front, <<: *wall}
          - {as: rear, <<: *wall}
    when:
      - {advance: ダメージ判定ステップ AF}
    then: {front: {damage: 0}, rear: {damage: 2}, p2: {本国: 16}}

  - name: a unit that must sortie cannot be left at home, and goes even if its player passes
    given:
      p1:
        配備エリア:
          - {as: keen, type: UNIT, 地形適性: 宇宙, text: "(自動A):このカードは、可能な限り出撃する。"}
          - {as: plain, type: UNIT}
    when:
      - {p1: sortie, 宇宙エリア: [plain], illegal: true}
      - {advance: 攻撃ステップ AF}
    then: {keen: {zone: 宇宙エリア}, plain: {zone: 配備エリア}}

  - name: a player can be made to send some unit to an area
    given:
      at: 攻撃ステップ AF
      p1:
        地球エリア: [{as: a, type: UNIT, text: "(常時):《(0)》このターン、敵軍は、このカードがいる戦闘エリアに、可能な限り自分のユニットを1枚以上出撃させる。"}]
      p2:
        配備エリア: [*foe]
    when:
      - {p1: use, card: a}
      - {p2: sortie, 宇宙エリア: [foe], illegal: true}
      - {advance: 防御ステップ AF}
    then: {foe: {zone: 地球エリア}}

  - name: every enemy unit can be drawn to this card's area
    given:
      p1:
        配備エリア: [{as: a, type: UNIT, text: "(自動D):このカードが出撃した場合、このターン、全ての敵軍ユニットはルール的に可能な限り、このカードが出撃したエリアに出撃する。"}]
      p2:
        配備エリア:
          - *foe
          - {as: ship, type: UNIT, 地形適性: 宇宙}
    when:
      - {p1: sortie, 地球エリア: [a]}
      - {p2: sortie, 宇宙エリア: [foe], illegal: true}
      - {advance: 防御ステップ AF}
    then: {foe: {zone: 地球エリア}, ship: {zone: 配備エリア}}

  - name: ユニット1枚以上を出撃させる leaves the choice of unit to the player
    given:
      at: 攻撃ステップ AF
      p1:
        地球エリア: [{as: a, type: UNIT, text: "(常時):《(0)》このターン、敵軍プレイヤーは可能な限り、地球エリアへ、ユニット1枚以上を出撃させる。"}]
      p2:
        配備エリア:
          - *foe
          - {as: other, type: UNIT}
    when:
      - {p1: use, card: a}
      - {advance: 防御ステップ AF, pick: {p2: [other]}}
    then: {foe: {zone: 配備エリア}, other: {zone: 地球エリア}}

  - name: のみで編成されている asks about every unit
    given:
      at: 攻撃ステップ AF
      p1:
        配備エリア: [{type: OPERATION, text: "(自動A):「水」を持つユニットのみで編成されている、自軍部隊の全てのユニットは、+1/±0/±0を得る。"}]
        宇宙エリア: [{as: a, type: UNIT, text: 水}]
        地球エリア:
          - {as: b, type: UNIT, text: 水}
          - {type: UNIT}
    then: {a: {格闘力: 1}, b: {格闘力: 0}}

  - name: an effect can depend on being fit to sortie, or on the step's rule action
    given:
      at: 防御ステップ
      p1:
        宇宙エリア:
          - {as: a, type: UNIT, text: &drop "(常時):《(0)》このカードを地球エリアに移す。この効果は、このカードが地球エリアに出撃できる状態でなければ解決できない。"}
          - {as: b, type: UNIT, 地形適性: 宇宙, text: *drop}
        配備エリア: [{as: c, type: UNIT, text: "(防御ステップ):《(0)》カード1枚を引く。この効果は、このステップの規定の効果後にしか解決できない。"}]
    when:
      - {p1: use, card: b, illegal: true}
      - {p1: use, card: a}
      - {p1: use, card: c, illegal: true}
      - {advance: 防御ステップ AF}
      - {p1: use, card: c}
    then: {a: {zone: 地球エリア}, p1: {手札: 1}}

  - name: その戦闘エリア is the one that the card is in
    given:
      at: 攻撃ステップ AF
      p1:
        地球エリア: [{as: a, type: UNIT, text: "(常時):《(0)》このカードが戦闘エリアにいる場合、このターン、全ての敵軍ユニットは可能な限り、その戦闘エリアに出撃する。"}]
      p2:
        配備エリア: [*foe]
    when:
      - {p1: use, card: a}
      - {p2: sortie, 宇宙エリア: [foe], illegal: true}
      - {p2: sortie, 地球エリア: [foe]}
    then: {foe: {zone: 地球エリア}}

  - name: その戦闘エリア stays that area after the card has gone home
    given:
      at: 攻撃ステップ AF
      p1:
        手札: [&recall {as: recall, type: COMMAND, text: "(常時):戦闘エリアにいる自軍ユニット1枚を、持ち主の配備エリアに移す。"}]
        地球エリア:
          - {as: a, type: UNIT, text: "(常時):《(0)》このカードが戦闘エリアにいる場合、このターン、全ての敵軍ユニットは可能な限り、その戦闘エリアに出撃する。"}
          - *wall
      p2:
        配備エリア: [*foe]
    when:
      - {p1: use, card: a}
      - {p1: play, card: recall, pick: [a]}
      - {p2: sortie, 宇宙エリア: [foe], illegal: true}
      - {p2: sortie, 地球エリア: [foe]}
    then: {a: {zone: 配備エリア}, foe: {zone: 地球エリア}}

  - name: その戦闘エリア stays the area of a sortie after the card has gone home
    given:
      p1:
        手札: [*recall]
        配備エリア:
          - {as: a, type: UNIT, text: "(自動D):このカードが出撃した場合、このターン、全ての敵軍ユニットは可能な限り、その戦闘エリアに出撃する。"}
          - {<<: *wall, as: b}
      p2:
        配備エリア: [*foe]
    when:
      - {p1: sortie, 地球エリア: [a, b]}
      - {p1: play, card: recall, pick: [a]}
      - {p2: sortie, 宇宙エリア: [foe], illegal: true}
      - {p2: sortie, 地球エリア: [foe]}
    then: {a: {zone: 配備エリア}, foe: {zone: 地球エリア}}

  - name: a delayed effect finds その戦闘エリア where the card was
    given:
      at: 攻撃ステップ AF
      p1:
        手札: [*recall]
        配備エリア: [{as: home, type: UNIT}]
        地球エリア:
          - {as: a, type: UNIT, text: "(常時):《(0)》このカードが戦闘エリアにいる場合、防御ステップ開始時に、その戦闘エリアにいる全ての自軍ユニットをロールする。"}
          - {<<: *wall, as: b}
    when:
      - {p1: use, card: a}
      - {p1: play, card: recall, pick: [a]}
      - {advance: 防御ステップ AF}
    then: {b: {rolled: true}, a: {rolled: false}, home: {rolled: false}}

  - name: a ban on sharing an area sees those who would go along
    given:
      p1:
        配備エリア:
          - {as: a, type: UNIT, text: "(自動A):このカードは、このカード以外の自軍ユニットと、同じ戦闘エリアに出撃する事ができない。"}
          - {as: b, type: UNIT}
    when:
      - {p1: sortie, 宇宙エリア: [b, a], illegal: true}
      - {p1: sortie, 宇宙エリア: [b], 地球エリア: [a]}
    then: {a: {zone: 地球エリア}}

  - name: a ban on two or more counts the squad
    given:
      p1:
        配備エリア:
          - {as: a, type: UNIT}
          - {as: b, type: UNIT}
      p2:
        手札: [{as: jam, type: COMMAND, text: "(常時):全てのプレイヤーは、このターン、宇宙エリアに、自軍ユニットを2枚以上出撃させる事ができない。"}]
    when:
      - {p2: play, card: jam}
      - {p1: sortie, 宇宙エリア: [a, b], illegal: true}
      - {p1: sortie, 宇宙エリア: [a], 地球エリア: [b]}
    then: {a: {zone: 宇宙エリア}}

  - name: a ban can be about what the effect has just put into play
    given:
      p1:
        手札: [{as: b, type: UNIT}]
        配備エリア: [{as: a, type: UNIT, text: "(常時):《(0)》自軍手札にあるユニット1枚を、自軍配備エリアに出す。この効果で出したユニットは、このカードと同じ部隊でしか出撃できない。"}]
    when:
      - {p1: use, card: a}
      - {p1: sortie, 宇宙エリア: [b], illegal: true}
      - {p1: sortie, 宇宙エリア: [a, b]}
    then: {b: {zone: 宇宙エリア}}

  - name: a このターン effect on this card's squad finds one that forms later
    given:
      p1:
        配備エリア: [{as: a, type: UNIT, 格闘力: 2, text: "(常時):《(0)》このターン、このカードの部隊が与える戦闘ダメージは、「速度1」と「速度2」の両方で与えられる。"}]
    when:
      - {p1: use, card: a}
      - {p1: sortie, 宇宙エリア: [a]}
      - {advance: ダメージ判定ステップ AF}
    then: {p2: {本国: 16}}

  - name: a replacement in an engaged squad does not become engaged anew
    given:
      at: 防御ステップ AF
      p1:
        手札: [{as: new, type: UNIT, text: "(自動D):このカードが交戦中となった場合、カード1枚を引く。"}]
        宇宙エリア: [{as: old, type: UNIT, text: "(常時):《(0)》自軍手札にあるユニット1枚と、このカードを置き換える。"}]
      p2:
        宇宙エリア: [*foe]
    when:
      - {p1: use, card: old}
    then: {new: {zone: 宇宙エリア}, p1: {本国: 20}}

  - name: a move can be held to the unit's 地形適性
    given:
      p1:
        手札: [{as: drop, type: COMMAND, text: "(常時):ユニット1枚を戦闘エリアに移す。この効果は、そのユニットが地形適性を持たないエリアを、指定できない。"}]
      p2:
        配備エリア: [{<<: *foe, 地形適性: 地球}]
    when:
      - {p1: play, card: drop, pick: [宇宙エリア], illegal: true}
      - {p1: play, card: drop, pick: [地球エリア]}
    then: {foe: {zone: 地球エリア}}

  - name: an effect that says so reaches into the ring, and a marker is found
    covers: [GW-135]
    given:
      at: 防御ステップ AF
      p1:
        手札: [{as: gong, type: COMMAND, text: "(常時):「流派:東方不敗」を持たない全てのユニットをロールする。この効果は、リングエリアにいるカードも対象となる。"}]
        リングエリア: [{as: master, type: UNIT, text: "流派:東方不敗"}]
      p2:
        リングエリア: [*foe]
    when:
      - {p1: play, card: gong}
    then: {foe: {rolled: true}, master: {rolled: false}}

  - name: a unit can change its own place in line
    given:
      at: 攻撃ステップ AF
      p1:
        宇宙エリア:
          - {as: a, type: UNIT, text: "(常時):《(0)》このカードを部隊から抜き出し、任意の順番で元の部隊に戻す。"}
          - {as: b, type: UNIT}
    when:
      - {p1: use, card: a, pick: [2]}
    then: {p1: {宇宙エリア: {top: [b, a]}}}

  - name: のみで編成されている holds of several units, even if later text refers back
    given:
      at: 攻撃ステップ AF
      p1:
        宇宙エリア:
          - {as: a, type: UNIT, text: "水\n(自動A):このカードの部隊が、「水」を持つユニットのみで編成されている場合、その部隊の全てのユニットは、+1/±0/±0を得る。"}
          - {type: UNIT, text: 水}
    then: {a: {格闘力: 1}}

  - name: AとB以外 leaves out both, in a condition too
    given:
      p1:
        配備エリア:
          - {as: a, type: UNIT, text: "(自動A):このカードと格闘力が*であるユニット以外の、自軍ユニットがいない場合、このカードは+1/±0/±0を得る。"}
          - {type: UNIT, 格闘力: "*"}
    then: {a: {格闘力: 1}}

  - name: a rolled unit can be allowed to defend, and still not attack
    given:
      p1:
        配備エリア: [{as: a, type: UNIT, rolled: true, text: &alert "(自動A):このカードは、ロール状態でも防御に出撃できる。"}]
      p2:
        配備エリア: [{as: b, type: UNIT, rolled: true, text: *alert}]
    when:
      - {p1: sortie, 宇宙エリア: [a], illegal: true}
      - {p2: sortie, 宇宙エリア: [b]}
    then: {b: {zone: 宇宙エリア}}

  - name: a player can be held to one squad
    given:
      p1:
        配備エリア:
          - {as: a, type: UNIT}
          - {as: b, type: UNIT}
      p2:
        手札: [{as: jam, type: COMMAND, text: "(常時):敵軍は、このターン、自分の部隊を1つしか出撃させる事ができない。"}]
    when:
      - {p2: play, card: jam}
      - {p1: sortie, 宇宙エリア: [a], 地球エリア: [b], illegal: true}
      - {p1: sortie, 地球エリア: [a, b]}
    then: {p1: {地球エリア: 2}}

  - name: bans see the whole squad that is proposed
    given:
      p1:
        配備エリア:
          - {as: a, type: UNIT, text: "(自動A):このカードは、「水」を持つユニットと同じ部隊でしか出撃できない。"}
          - {as: b, type: UNIT}
          - {as: wet, type: UNIT, text: 水}
      p2:
        配備エリア: [{type: OPERATION, text: "(自動A):敵軍は、ユニットが1枚のみの部隊を出撃させる事ができない。"}]
    when:
      - {p1: sortie, 宇宙エリア: [b], illegal: true}
      - {p1: sortie, 宇宙エリア: [a, b], illegal: true}
      - {p1: sortie, 宇宙エリア: [a, wet]}
    then: {p1: {宇宙エリア: 2}}

  - name: a ban on one area leaves a move the other
    given:
      at: 攻撃ステップ
      p1:
        配備エリア: [{as: a, type: UNIT, text: "(自動A):このカードは、宇宙エリアに移動しない。\n(常時):《(0)》このカードを戦闘エリアに移す。"}]
    when:
      - {p1: use, card: a, pick: [宇宙エリア], illegal: true}
      - {p1: use, card: a}
    then: {a: {zone: 地球エリア}}

  - name: 同じ戦闘エリア is both sides of one area, and never the 配備エリア
    given:
      at: 防御ステップ AF
      p1:
        宇宙エリア: [{as: a, <<: *wall, text: &blast "(常時):《(0)》このカードと同じ戦闘エリアにいる全てのユニットに1ダメージを与える。"}]
        配備エリア: [{as: home, <<: *wall, text: *blast}]
      p2:
        宇宙エリア: [*foe]
    when:
      - {p1: use, card: home, illegal: true}
      - {p1: use, card: a}
    then: {a: {damage: 1}, foe: {damage: 1}, home: {damage: 0}}

  - name: 宙間戦闘 at home does not keep the squad's from applying
    covers: [GW-104]
    given:
      at: 防御ステップ AF
      p1:
        配備エリア: [{type: UNIT, text: 宙間戦闘(1)}]
        宇宙エリア: [{type: UNIT, text: 宙間戦闘(2)}]
      p2:
        宇宙エリア: [{as: b, type: UNIT, 格闘力: 5}]
    then: {b: {格闘力: 3}}

  - name: a unit that comes to a battle area after the return goes home at turn end
    covers: [GW-64]
    given:
      at: 帰還ステップ AF
      p1:
        配備エリア: [{as: a, type: UNIT, text: "(常時):《(0)》このカードを地球エリアに移す。"}]
    when:
      - {p1: use, card: a}
      - {advance: next turn}
    then: {a: {zone: 配備エリア}}
