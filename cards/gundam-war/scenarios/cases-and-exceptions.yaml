# House-made cards. Expected values are model-labelled.
game: gundam-war
defs:
  - &foe {as: foe, type: UNIT, 防御力: 9}
  - &ally {as: ally, type: UNIT, 防御力: 9}
  - &g {type: GENERATION, 色: 青}
  - &sift {as: sift, type: COMMAND, text: "(常時):自軍本国の上のカード1枚を表にする。そのカードがユニットの場合、手札に移す。それ以外の場合、廃棄する。"}
  - &rent {as: rent, type: OPERATION, text: "(自動D):ターン終了時に、(2)を支払わない場合、このカードを廃棄する。"}
  - &threat {as: threat, type: COMMAND, text: "(常時):敵軍プレイヤーが(3)を支払わない限り、敵軍ユニット1枚をロールする。"}
  - &ransom {as: ransom, type: COMMAND, text: "(常時):敵軍ユニット1枚に2ダメージを与える。ただし、敵軍プレイヤーは、手札1枚を選んで廃棄できる。その場合、この効果は無効となる。"}
  - &volley {as: volley, type: COMMAND, text: "(常時):敵軍ユニット1枚に2ダメージを与える。自軍Gが2枚以上ある場合、代わりに5ダメージを与える。"}
  - &finisher {as: finisher, type: COMMAND, text: "(常時):敵軍ユニット1枚に3ダメージを与える。この効果でユニットを破壊した場合、カード1枚を引く。"}
  - &trade {as: trade, type: UNIT, rolled: true, text: "(常時):《(0)》手札1枚を選んで廃棄する事で、このカードをリロールできる。"}
  - &rally {as: rally, type: COMMAND, text: "(常時):敵軍本国にXダメージを与える。Xの値は、自軍ユニットがいる場合は5、それ以外は2とする。"}
scenarios:
  - name: それ以外の場合 is skipped when the condition held
    given: {p1: {本国: [{as: top, type: UNIT}, {count: 5}], 手札: [*sift]}}
    when: [{p1: play, card: sift}]
    then: {top: {zone: 手札}}

  - name: それ以外の場合 happens when the condition did not hold
    given: {p1: {本国: [{as: top, type: OPERATION}, {count: 5}], 手札: [*sift]}}
    when: [{p1: play, card: sift}]
    then: {top: {zone: ジャンクヤード}}

  - name: そうしない場合 follows an option that is declined
    given:
      p1: {手札: [{as: ask, type: COMMAND, text: "(常時):敵軍プレイヤーは、(2)を支払う事ができる。そうしない場合、カード1枚を引く。"}]}
    when: [{p1: play, card: ask, may: false}]
    then: {p1: {手札: 1}, p2: {本国: 20}}

  - name: 支払わない場合 offers the payment
    given: {p1: {配備エリア: [*rent]}}
    when: [{advance: next turn}]
    then: {rent: {zone: 配備エリア}, p1: {捨て山: 2}}

  - name: 支払わない場合 follows when the payment is declined
    given: {p1: {配備エリア: [*rent]}}
    when: [{advance: next turn, may: false}]
    then: {rent: {zone: ジャンクヤード}, p1: {捨て山: 0}}

  - name: 支払えない場合 follows a step that cannot be done
    given:
      p1: {配備エリア: [{as: levy, type: OPERATION, text: "(自動D):ターン終了時に、手札1枚を選んで廃棄する。廃棄できない場合、このカードを廃棄する。"}]}
    when: [{advance: next turn}]
    then: {levy: {zone: ジャンクヤード}}

  - name: the opponent pays, and 支払わない限り does nothing
    given: {p1: {手札: [*threat]}, p2: {配備エリア: [*foe]}}
    when: [{p1: play, card: threat, pick: {p1: [foe]}}]
    then: {foe: {rolled: false}, threat: {zone: ジャンクヤード}, p2: {本国: 17}}

  - name: the opponent declines, and 支払わない限り takes effect
    given: {p1: {手札: [*threat]}, p2: {配備エリア: [*foe]}}
    when: [{p1: play, card: threat, pick: [foe], may: false}]
    then: {foe: {rolled: true}, p2: {本国: 20}}

  - name: an effect that is bought off does none of what stands before
    given: {p1: {手札: [*ransom]}, p2: {配備エリア: [*foe], 手札: 1}}
    when: [{p1: play, card: ransom, pick: [foe]}]
    then: {foe: {damage: 0}, p2: {手札: 0}}

  - name: an effect that cannot be bought off resolves
    given: {p1: {手札: [*ransom]}, p2: {配備エリア: [*foe]}}
    when: [{p1: play, card: ransom, pick: [foe]}]
    then: {foe: {damage: 2}}

  - name: 事で makes the payment part of the option
    given: {p1: {配備エリア: [*trade], 手札: 1}}
    when: [{p1: use, card: trade, may: false}]
    then: {trade: {rolled: true}, p1: {手札: 1}}

  - name: 事で pays for the option that is taken
    given: {p1: {配備エリア: [*trade], 手札: 1}}
    when: [{p1: use, card: trade}]
    then: {trade: {rolled: false}, p1: {手札: 0}}

  - name: 代わりに takes the place of the first damage
    given: {p1: {手札: [*volley], 配備エリア: [*g, *g]}, p2: {配備エリア: [*foe]}}
    when: [{p1: play, card: volley, pick: [foe]}]
    then: {foe: {damage: 5}}

  - name: without its condition, 代わりに leaves the first damage
    given: {p1: {手札: [*volley]}, p2: {配備エリア: [*foe]}}
    when: [{p1: play, card: volley, pick: [foe]}]
    then: {foe: {damage: 2}}

  - name: further damage goes where the first went, not to what the condition names
    given:
      p1:
        手札: [{as: burst, type: COMMAND, text: "(常時):敵軍ユニット1枚に2ダメージを与える。自軍ユニットがいる場合、さらに1ダメージを与える。"}]
        配備エリア: [*ally]
      p2: {配備エリア: [*foe]}
    when: [{p1: play, card: burst, pick: [foe]}]
    then: {foe: {damage: 3}, ally: {damage: 0}}

  - name: damage that destroys counts as the effect destroying
    given: {p1: {手札: [*finisher]}, p2: {配備エリア: [{as: weak, type: UNIT, 防御力: 3}]}}
    when: [{p1: play, card: finisher, pick: [weak]}]
    then: {weak: {zone: ジャンクヤード}, p1: {手札: 1}}

  - name: a later blow that finishes the unit is not this effect's
    given:
      p1: {手札: [*finisher, *volley]}
      p2: {配備エリア: [{as: tough, type: UNIT, 防御力: 5}]}
    when: [{p1: play, card: finisher, pick: [tough]}, {p1: play, card: volley, pick: [tough]}]
    then: {tough: {zone: ジャンクヤード}, p1: {手札: 0}}

  - name: an amount by case, when the case holds
    given: {p1: {手札: [*rally], 配備エリア: [*ally]}}
    when: [{p1: play, card: rally}]
    then: {p2: {本国: 15}}

  - name: an amount by case, otherwise
    given: {p1: {手札: [*rally]}}
    when: [{p1: play, card: rally}]
    then: {p2: {本国: 18}}

  - name: 間 is read afresh for as long as the effect lasts
    given:
      p1:
        手札:
          - {as: poise, type: COMMAND, text: "(常時):自軍ユニット1枚は、ターン終了時まで、リロール状態である間、+2/±0/±0を得る。"}
          - {as: trip, type: COMMAND, text: "(常時):自軍ユニット1枚をロールする。"}
        配備エリア: [*ally]
    when:
      - {p1: play, card: poise, pick: [ally]}
      - {expect: {ally: {格闘力: 2}}}
      - {p1: play, card: trip, pick: [ally]}
    then: {ally: {格闘力: 0}}

  - name: 限り and なければ are conditions of continuous text
    given:
      p1:
        配備エリア:
          - {as: brave, type: UNIT, text: "(自動A):敵軍ユニットがいる限り、このカードは+1/±0/±0を得る。"}
          - {as: calm, type: UNIT, text: "(自動A):このカードは、敵軍ユニットがいなければ、+1/±0/±0を得る。"}
      p2: {配備エリア: [*foe]}
    then: {brave: {格闘力: 1}, calm: {格闘力: 0}}

  - name: 適用されない switches continuous text off
    given:
      p1:
        配備エリア:
          - &banner {as: up, type: UNIT, text: "(自動A):このカードは+1/±0/±0を得る。この効果は、このカードがロール状態の場合、適用されない。"}
          - {<<: *banner, as: down, rolled: true}
    then: {up: {格闘力: 1}, down: {格闘力: 0}}

  - name: ただし keeps some cards from being the target
    given:
      p1: {手札: [{as: snipe, type: COMMAND, text: "(常時):敵軍ユニット1枚をロールする。ただし、「艦船」を持つユニットは対象にできない。"}]}
      p2: {配備エリア: [*foe, {as: ship, type: UNIT, text: 艦船}]}
    when: [{p1: play, card: snipe, pick: [ship], illegal: true}, {p1: play, card: snipe, pick: [foe]}]
    then: {foe: {rolled: true}, ship: {rolled: false}}

  - name: ただし adds a drawback at a later moment
    given:
      p1:
        手札: [{as: dose, type: COMMAND, text: "(常時):自軍ユニット1枚をロールする。ただし、ターン終了時に、そのユニットを廃棄する。"}]
        配備エリア: [*ally]
    when: [{p1: play, card: dose, pick: [ally]}, {expect: {ally: {zone: 配備エリア}}}, {advance: next turn}]
    then: {ally: {zone: ジャンクヤード}}

  - name: a play is negated only if it is aimed at what the text names
    given:
      p1:
        手札: [*volley]
        配備エリア: [*ally]
      p2:
        手札:
          - {as: wrong, type: COMMAND, text: "(常時):敵軍ユニットを対象としたコマンド1枚のプレイを無効にし、廃棄する。"}
          - {as: right, type: COMMAND, text: "(常時):自軍ユニット1枚を対象としている敵軍コマンド1枚のプレイを無効にし、廃棄する。"}
        配備エリア: [*foe]
    when:
      - {p1: play, card: volley, pick: [foe], hold: true}
      - {p2: play, card: wrong, pick: [volley], illegal: true}
      - {p2: play, card: right, pick: [volley]}
    then: {foe: {damage: 0}, volley: {zone: ジャンクヤード}}

  - name: にのみ使用できる narrows the timing
    given:
      active: p2
      p1: {配備エリア: [{as: shy, type: UNIT, text: "(常時):《(0)》カード1枚を引く。この効果は、自軍ターンにのみ使用できる。"}]}
    when: [{p1: use, card: shy, illegal: true}, {advance: next turn}, {p1: use, card: shy}]
    then: {p1: {手札: 1}}

  - name: a card that is to go under a condition goes as soon as it holds
    given:
      p1:
        配備エリア:
          - as: fuse
            type: OPERATION
            text: "(常時):《(0)毎》このカードの上にコイン1個を乗せる。\n(自動D):このカードの上のコインが2個以上の場合、このカードを廃棄する。"
    when: [{p1: use, card: fuse}, {expect: {fuse: {zone: 配備エリア}}}, {p1: use, card: fuse}]
    then: {fuse: {zone: ジャンクヤード}}

  - name: the opponent makes the choice, among the user's cards
    given:
      p1:
        手札: [{as: beg, type: COMMAND, text: "(常時):自軍ジャンクヤードにあるカード1枚を選んで手札に移す。ただし、この選択は敵軍プレイヤーが行う。"}]
        ジャンクヤード: [{as: gem}, {as: rag}]
    when: [{p1: play, card: beg, pick: {p2: [rag]}}]
    then: {rag: {zone: p1.手札}, gem: {zone: ジャンクヤード}}
