# House-made cards. Expected values are model-labelled.
game: gundam-war
defs:
  - &foe {as: foe, type: UNIT, 防御力: 9}
  - &ally {as: ally, type: UNIT, 防御力: 9}
  - &g {type: GENERATION, 色: 青}
  - &jab {as: jab, type: COMMAND, text: "(常時):ユニット1枚に2ダメージを与える。"}
scenarios:
  - name: その上 after two picks is both of them
    given:
      p1:
        手札: [{as: gift, type: COMMAND, text: "(常時):自軍ユニット1枚と敵軍ユニット1枚をロールし、その上に+1/±0/±0コインをそれぞれ2個ずつ乗せる。"}]
        配備エリア: [*ally]
      p2: {配備エリア: [*foe]}
    when: [{p1: play, card: gift, pick: [ally, foe]}]
    then: {ally: {格闘力: 2}, foe: {格闘力: 2}}

  - name: the coins on all units are those on any of them
    given:
      p1:
        手札: [{as: wash, type: COMMAND, text: "(常時):全てのユニットの上にある、全てのコインを取り除く。"}]
        配備エリア: [{<<: *ally, coins: {錆: 1}}]
      p2: {配備エリア: [{<<: *foe, coins: {錆: 2}}]}
    when: [{p1: play, card: wash}]
    then: {ally: {coins: {錆: 0}}, foe: {coins: {錆: 0}}}

  - name: ロールしている is a state, whenever the card was rolled
    given:
      p1: {手札: [{as: ambush, type: COMMAND, text: "(常時):ロールしている全ての敵軍ユニットに1ダメージを与える。"}]}
      p2: {配備エリア: [*foe, {as: sleeper, type: UNIT, 防御力: 9, rolled: true}]}
    when: [{p1: play, card: ambush}]
    then: {sleeper: {damage: 1}, foe: {damage: 0}}

  - name: shuffling the owner's 本国 leaves the other alone
    given:
      p1:
        本国: [{as: a}, {as: b}, {as: c}, {as: d}, {as: e}, {as: f}]
        手札: [{as: bury, type: COMMAND, text: "(常時):敵軍ユニット1枚を持ち主の本国に移し、その本国をシャッフルする。"}]
      p2: {配備エリア: [*foe]}
    when: [{p1: play, card: bury, pick: [foe]}]
    then: {foe: {zone: p2.本国}, p1: {本国: {top: [a, b, c, d, e, f]}}}

  - name: each player discards down to a number
    given:
      p1:
        手札: [{as: level, type: COMMAND, text: "(常時):両軍は、自軍Gが2枚になるように、自軍Gを選んで廃棄する。"}]
        配備エリア: [*g]
      p2: {配備エリア: [{<<: *g, count: 5}]}
    when: [{p1: play, card: level}]
    then: {p1: {配備エリア: 1}, p2: {配備エリア: 2}}

  - name: counts of X less one, of lots, and of halves
    given:
      p1:
        手札:
          - {as: one, type: COMMAND, text: "(常時):カードX-1枚を引く。Xの値は、自軍Gの枚数と同じとする。"}
          - {as: two, type: COMMAND, text: "(常時):自軍G2枚につき、敵軍本国に1ダメージを与える。"}
          - {as: three, type: COMMAND, text: "(常時):敵軍ユニット1枚にXダメージを与える。Xの値は、自軍Gの枚数の半分(端数切り上げ)とする。"}
        配備エリア: [{<<: *g, count: 5}]
      p2: {配備エリア: [*foe]}
    when: [{p1: play, card: one}, {p1: play, card: two}, {p1: play, card: three, pick: [foe]}]
    then: {p1: {手札: 4}, p2: {本国: 18}, foe: {damage: 3}}

  - name: a difference, and as many cards as were discarded
    given:
      p1:
        手札:
          - {as: gap, type: COMMAND, text: "(常時):敵軍本国にXダメージを与える。Xの値は、自軍手札と敵軍手札の枚数の差とする。"}
          - {as: swap, type: COMMAND, text: "(常時):手札を全て廃棄する。その後、廃棄したカードと同じ枚数のカードを引く。"}
          - {count: 2}
      p2: {手札: 5}
    when: [{p1: play, card: gap}, {p1: play, card: swap}]
    then: {p1: {手札: 2, 本国: 18}, p2: {本国: 18}}

  - name: bounds that leave out their own number
    given:
      p1:
        手札:
          - {as: low, type: COMMAND, text: "(常時):防御力が3未満の全ての敵軍ユニットをロールする。"}
          - {as: high, type: COMMAND, text: "(常時):3を超える防御力を持つ全ての敵軍ユニットに1ダメージを与える。"}
      p2: {配備エリア: [{as: two, type: UNIT, 防御力: 2}, {as: three, type: UNIT, 防御力: 3}, {as: four, type: UNIT, 防御力: 4}]}
    when: [{p1: play, card: low}, {p1: play, card: high}]
    then: {two: {rolled: true}, three: {rolled: false, damage: 0}, four: {damage: 1}}

  - name: either sign of X uses the same X
    given:
      p1:
        手札: [{as: sway, type: COMMAND, text: "(常時):ユニット1枚の防御力を、ターン終了時まで+X、または-Xする。Xの値は、自軍Gの枚数と同じとする。"}]
        配備エリア: [*g, *g]
      p2: {配備エリア: [*foe]}
    when: [{p1: play, card: sway, pick: [foe, "-X"]}]
    then: {foe: {防御力: 7}}

  - name: two numbers of one card are set together
    given:
      p1: {手札: [{as: numb, type: COMMAND, text: "(常時):敵軍ユニット1枚の格闘力と射撃力を、ターン終了時まで1にする。"}]}
      p2: {配備エリア: [{<<: *foe, 格闘力: 4, 射撃力: 3}]}
    when: [{p1: play, card: numb, pick: [foe]}]
    then: {foe: {格闘力: 1, 射撃力: 1, 防御力: 9}}

  - name: a ban on damage of a size lets other damage through
    given:
      p1:
        手札: [*jab, {as: slam, type: COMMAND, text: "(常時):ユニット1枚に3ダメージを与える。"}]
      p2: {配備エリア: [{<<: *foe, text: "(自動A):このカードは、2以下のダメージを受けない。"}]}
    when: [{p1: play, card: jab, pick: [foe]}, {p1: play, card: slam, pick: [foe]}]
    then: {foe: {damage: 3}}

  - name: a card may be the topic of its own damage
    given:
      p1:
        配備エリア: [{as: gun, type: UNIT, text: "(常時):《(0)》このカードは、敵軍ユニット1枚に1ダメージを与える。"}]
      p2: {配備エリア: [*foe]}
    when: [{p1: use, card: gun, pick: [foe]}]
    then: {foe: {damage: 1}, gun: {damage: 0}}

  - name: a squad that deals no battle damage still takes it
    given:
      at: ダメージ判定ステップ
      p1:
        手札: [{as: jam, type: COMMAND, text: "(常時):敵軍部隊1つは、このターン、戦闘ダメージを与えない。"}]
        宇宙エリア: [{<<: *ally, 格闘力: 2}]
      p2: {宇宙エリア: [{<<: *foe, 格闘力: 3}]}
    when: [{p1: play, card: jam, pick: [p2.宇宙エリア]}, {advance: ダメージ判定ステップ AF}]
    then: {ally: {damage: 0}, foe: {damage: 2}}

  - name: all battle damage is prevented
    given:
      at: ダメージ判定ステップ
      p1:
        手札: [{as: fog, type: COMMAND, text: "(常時):このターン、全ての戦闘ダメージを無効にする。"}]
        宇宙エリア: [{<<: *ally, 格闘力: 2}]
        地球エリア: [{type: UNIT, 格闘力: 2}]
      p2: {宇宙エリア: [{<<: *foe, 格闘力: 3}]}
    when: [{p1: play, card: fog}, {advance: ダメージ判定ステップ AF}]
    then: {ally: {damage: 0}, foe: {damage: 0}, p2: {本国: 20}}

  - name: ranks ahead of, behind and level with a card
    given:
      at: 防御ステップ AF
      p1:
        宇宙エリア:
          - {as: first, type: UNIT}
          - as: second
            type: UNIT
            text: |-
              (自動A):このカードの1つ前の順番にいるユニットは、+1/±0/±0を得る。
              (自動A):このカードより後ろの順番にいる全てのユニットは、±0/+1/±0を得る。
              (自動A):このカードと同じ順番にいる敵軍ユニットは、±0/±0/+1を得る。
          - {as: third, type: UNIT}
          - {as: fourth, type: UNIT}
      p2: {宇宙エリア: [{as: front, type: UNIT}, {as: rear, type: UNIT}]}
    then:
      first: {格闘力: 1, 射撃力: 0}
      second: {格闘力: 0, 射撃力: 0, 防御力: 1}
      third: {格闘力: 0, 射撃力: 1}
      fourth: {射撃力: 1}
      front: {格闘力: 0, 防御力: 1}
      rear: {防御力: 2}

  - name: その戦闘エリア after a sortie is where the card went
    given:
      active: p2
      at: 防御ステップ
      p1: {配備エリア: [{as: guard, type: UNIT, text: "(自動D):このカードが出撃した場合、その戦闘エリアにいる全ての敵軍ユニットに1ダメージを与える。"}]}
      p2: {宇宙エリア: [*foe], 地球エリア: [{as: far, type: UNIT, 防御力: 9}]}
    when: [{p1: sortie, 宇宙エリア: [guard]}]
    then: {foe: {damage: 1}, far: {damage: 0}}

  - name: another battle area than this card's
    given:
      at: 防御ステップ AF
      p1: {宇宙エリア: [{as: gun, type: UNIT, text: "(常時):《(0)》このカードと異なる戦闘エリアにいる全ての敵軍ユニットに1ダメージを与える。"}]}
      p2: {宇宙エリア: [*foe], 地球エリア: [{as: far, type: UNIT, 防御力: 9}], 配備エリア: [{as: home, type: UNIT}]}
    when: [{p1: use, card: gun}]
    then: {foe: {damage: 0}, far: {damage: 1}, home: {damage: 0}}

  - name: にのみ出撃できる bars every other area
    given:
      at: 攻撃ステップ
      p1: {配備エリア: [{as: tank, type: UNIT, text: "(自動A):このカードは、地球エリアにのみ出撃できる。"}]}
    when: [{p1: sortie, 宇宙エリア: [tank], illegal: true}, {p1: sortie, 地球エリア: [tank]}]
    then: {tank: {zone: 地球エリア}}

  - name: a move from anywhere but play
    given:
      p1:
        配備エリア: [&ghost {as: standing, type: UNIT, text: "(自動B):このカードが場以外の場所からジャンクヤードに移った場合、敵軍本国に1ダメージを与える。"}]
        手札:
          - {<<: *ghost, as: held}
          - {as: purge, type: COMMAND, text: "(常時):全ての自軍ユニットを廃棄し、手札を全て廃棄する。"}
    when: [{p1: play, card: purge}]
    then: {p2: {本国: 19}}

  - name: a card discarded from the hand, and not from play
    given:
      p1:
        配備エリア: [&relic {as: standing, type: UNIT, text: "(自動B):このカードが手札から廃棄された場合、敵軍本国に1ダメージを与える。"}]
        手札:
          - {<<: *relic, as: held}
          - {as: purge, type: COMMAND, text: "(常時):全ての自軍ユニットを廃棄し、手札を全て廃棄する。"}
    when: [{p1: play, card: purge}]
    then: {p2: {本国: 19}}

  - name: the place that a card is taken from may follow it
    given:
      p1:
        手札: [{as: fetch, type: COMMAND, text: "(常時):青のユニット1枚を、自軍ジャンクヤードから手札に移す。"}]
        ジャンクヤード: [{as: blue, type: UNIT, 色: 青}, {as: green, type: UNIT, 色: 緑}]
        配備エリア: [{<<: *ally, 色: 青}]
    when:
      - {p1: play, card: fetch, pick: [ally], illegal: true}
      - {p1: play, card: fetch, pick: [green], illegal: true}
      - {p1: play, card: fetch, pick: [blue]}
    then: {blue: {zone: 手札}}

  - name: cards enter as continuous text says, and a trigger sees the last one go
    given:
      p1:
        手札: [{as: drop, type: COMMAND, text: "(常時):自軍ジャンクヤードにあるユニット1枚を場に出す。"}, {<<: *jab}]
        ジャンクヤード: [{as: wreck, type: UNIT}]
        配備エリア:
          - {type: OPERATION, text: "(自動A):全てのユニットは、ロール状態で場に出る。"}
          - {type: OPERATION, text: "(自動D):自軍ユニットがいなくなった場合、敵軍本国に1ダメージを与える。"}
    when:
      - {p1: play, card: drop, pick: [wreck]}
      - {expect: {wreck: {rolled: true}, p2: {本国: 20}}}
      - {p1: play, card: jab, pick: [wreck]}
    then: {p2: {本国: 19}}

  - name: a trigger's condition sees the coins that its card left play with
    given:
      p1:
        手札: [{as: purge, type: COMMAND, text: "(常時):全ての自軍ユニットを廃棄する。"}]
        配備エリア:
          - &keg {as: bare, type: UNIT, text: "(自動D):このカードの上にコインが乗っていない状態で、このカードが場から廃棄された場合、敵軍本国に1ダメージを与える。"}
          - {<<: *keg, as: sealed, coins: {封: 1}}
    when: [{p1: play, card: purge}]
    then: {p2: {本国: 19}}

  - name: a ban on the next reroll of a named side ends with that phase
    given:
      p1: {配備エリア: [{as: slow, type: UNIT, text: "(常時):《R》このカードは、次の自軍リロールフェイズの規定の効果ではリロールしない。"}]}
    when:
      - {p1: use, card: slow}
      - {advance: next turn}
      - {advance: next turn}
      - {expect: {active: p1, slow: {rolled: true}}}
      - {advance: next turn}
      - {advance: next turn}
    then: {slow: {rolled: false}}

  - name: a replacement with nothing to pick replaces nothing
    given:
      p1: {手札: [{as: doom, type: COMMAND, text: "(常時):全ての敵軍ユニットを破壊する。"}]}
      p2:
        配備エリア:
          - &plated {as: bare, type: UNIT, text: "(自動D):このカードが破壊される場合、代わりにこのカードの上のコイン1個を取り除く。"}
          - {<<: *plated, as: clad, coins: {装甲: 1}}
    when: [{p1: play, card: doom}]
    then: {bare: {zone: ジャンクヤード}, clad: {zone: 配備エリア, coins: {装甲: 0}}}

  - name: once for each card that an earlier step discarded, and drawing up from another pile
    given:
      p1:
        捨て山: 5
        手札:
          - {as: burn, type: COMMAND, text: "(常時):手札2枚を選んで廃棄する。その場合、廃棄したカード1枚につき、敵軍本国に2ダメージを与える。"}
          - {as: refill, type: COMMAND, text: "(常時):手札が3枚になるまで、自軍捨て山の上からカードを引く。"}
          - {count: 3}
    when: [{p1: play, card: burn}, {p1: play, card: refill}]
    then: {p1: {手札: 3, 捨て山: 3, 本国: 20}, p2: {本国: 16}}

  - name: a unit that cannot use its text leaves the others theirs
    given:
      p1: {手札: [{as: hush, type: COMMAND, text: "(常時):敵軍ユニット1枚は、このターン、テキストを使用できない。"}]}
      p2:
        配備エリア:
          - &scribe {as: muted, type: UNIT, text: "(常時):《(0)》カード1枚を引く。"}
          - {<<: *scribe, as: free}
    when: [{p1: play, card: hush, pick: [muted]}, {p2: use, card: muted, illegal: true}, {p2: use, card: free}]
    then: {p2: {手札: 1}}

  - name: 対象 is the squad, the area or the player that was picked
    given:
      at: 防御ステップ AF
      p1:
        手札:
          - {as: one, type: COMMAND, text: "(常時):敵軍部隊1つを指定する。その場合、対象と交戦中の全ての自軍ユニットに1ダメージを与える。"}
          - {as: two, type: COMMAND, text: "(常時):戦闘エリア1つを指定する。その場合、対象にいる全てのユニットをロールする。"}
          - {as: three, type: COMMAND, text: "(常時):プレイヤー1人を指定する。その場合、対象は、カード1枚を引く。"}
        宇宙エリア: [*ally]
      p2: {宇宙エリア: [*foe], 地球エリア: [{as: far, type: UNIT}]}
    when:
      - {p1: play, card: one, pick: [p2.宇宙エリア]}
      - {p1: play, card: two, pick: [地球エリア]}
      - {p1: play, card: three, pick: [p2]}
    then: {ally: {damage: 1, rolled: false}, far: {rolled: true}, p2: {手札: 1}}

  - name: a destroyed card that is to come back later is found in the ジャンクヤード
    given:
      at: ダメージ判定ステップ
      p1: {宇宙エリア: [{as: phoenix, type: UNIT, text: "(自動D):このカードが破壊された場合、帰還ステップ開始時に、このカードを自軍配備エリアに出す。"}]}
      p2: {宇宙エリア: [{type: UNIT, 格闘力: 3}]}
    when: [{advance: 帰還ステップ}]
    then: {phoenix: {zone: 配備エリア}}

  - name: その部隊 after one unit is that unit's squad
    given:
      at: 防御ステップ AF
      p1: {手札: [{as: lure, type: COMMAND, text: "(常時):敵軍ユニット1枚を、その部隊の先頭に移す。"}]}
      p2: {宇宙エリア: [*foe, {as: rear, type: UNIT}], 地球エリア: [{type: UNIT}]}
    when: [{p1: play, card: lure, pick: [rear]}]
    then: {p2: {宇宙エリア: {top: [rear, foe]}}}

  - name: a host that takes only some characters
    given:
      p1:
        配備エリア: [{as: picky, type: UNIT, text: "(自動A):このカードには、「NT」を持つキャラクターしかセットできない。"}]
        手札: [{as: plain, type: CHARACTER}, {as: gifted, type: CHARACTER, 特徴: NT}]
    when: [{p1: play, card: plain, host: picky, illegal: true}, {p1: play, card: gifted, host: picky}]
    then: {gifted: {host: picky}}

  - name: as many coins as something counts, when one of two events happens
    given:
      p1:
        手札: [{as: trip, type: COMMAND, text: "(常時):自軍ユニット1枚をロールする。"}]
        配備エリア:
          - {as: hoard, type: UNIT, text: "(自動D):このカードがロールされた場合、または出撃した場合、このカードの上に、自軍Gの枚数と同じ個数の+1/±0/±0コインを乗せる。"}
          - {<<: *g, count: 3}
    when: [{p1: play, card: trip, pick: [hoard]}]
    then: {hoard: {格闘力: 3}}

  - name: another destroyed card is found later too
    given:
      p1:
        手札: [{as: doom, type: COMMAND, text: "(常時):自軍ユニット1枚を破壊する。"}]
        配備エリア: [*ally, {type: OPERATION, text: "(自動D):自軍ユニットが破壊された場合、ターン終了時に、そのユニットを手札に移す。"}]
    when: [{p1: play, card: doom, pick: [ally]}, {expect: {ally: {zone: ジャンクヤード}}}, {advance: next turn}]
    then: {ally: {zone: 手札}}
