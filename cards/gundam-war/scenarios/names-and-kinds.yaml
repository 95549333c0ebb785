# A card's name, type, printed stats, costs and keywords as values, and limits on an effect.
game: gundam-war

defs:
  - &blue {type: GENERATION, 色: 青}
  - &red {type: GENERATION, 色: 赤}
  - &psychic {type: CHARACTER, 特徴: NT, host: seer}

scenarios:
  - name: a changed name takes the place of the old one, for as long as it says
    given:
      p1:
        手札:
          - {as: mask, type: COMMAND, text: "(常時):敵軍ユニット1枚の名称を、ターン終了時まで「影」に変更する。"}
          - {as: old, type: COMMAND, text: "(常時):「灯台」1枚をロールする。"}
          - {as: new, type: COMMAND, text: "(常時):「影」1枚をロールする。"}
      p2: {配備エリア: [{as: foe, name: 灯台, type: UNIT}]}
    when:
      - {p1: play, card: new, illegal: true}
      - {p1: play, card: mask, pick: [foe]}
      - {p1: play, card: old, illegal: true}
      - {p1: play, card: new, pick: [foe]}
    then: {foe: {rolled: true}}

  - name: the same type, and another
    given:
      p1:
        手札:
          - {as: same, type: COMMAND, text: "(常時):自軍カード1枚をロールする。その場合、そのカードと同じ種類の敵軍カード1枚をロールする。"}
          - {as: other, type: COMMAND, text: "(常時):自軍カード1枚をリロールする。その場合、そのカードと異なる種類の敵軍カード1枚に1ダメージを与える。"}
        配備エリア: [{as: mine, type: OPERATION}]
      p2: {配備エリア: [{as: op, type: OPERATION}, {as: foe, type: UNIT, 防御力: 3}]}
    when:
      - {p1: play, card: same, pick: [mine, foe], illegal: true}
      - {p1: play, card: same, pick: [mine, op]}
      - {p1: play, card: other, pick: [mine, op], illegal: true}
      - {p1: play, card: other, pick: [mine, foe]}
    then: {op: {rolled: true}, foe: {rolled: false, damage: 1}}

  - name: a player names a type
    given:
      p1:
        手札: [{as: call, type: COMMAND, text: "(常時):カード種類1つを指定する。その後、指定した種類の全ての敵軍カードをロールする。"}]
      p2: {配備エリア: [{as: op, type: OPERATION}, {as: foe, type: UNIT}]}
    when:
      - {p1: play, card: call, pick: [オペレーション]}
    then: {op: {rolled: true}, foe: {rolled: false}}

  - name: cards that must share a name, or differ in type
    given:
      p1:
        手札:
          - {as: pair, type: COMMAND, text: "(常時):同一名称の敵軍ユニット2枚をロールする。"}
          - {as: mixed, type: COMMAND, text: "(常時):それぞれ異なる種類の敵軍カード2枚を破壊する。"}
      p2:
        配備エリア:
          - {as: a, name: 灯台, type: UNIT}
          - {as: b, name: 灯台, type: UNIT}
          - {as: c, name: 影, type: UNIT}
    when:
      - {p1: play, card: mixed, illegal: true}
      - {p1: play, card: pair, pick: [a, c], illegal: true}
      - {p1: play, card: pair, pick: [a, b]}
    then: {a: {rolled: true}, b: {rolled: true}, c: {rolled: false}}

  - name: a card is of a second type too
    given:
      p1:
        手札:
          - {as: dress, type: COMMAND, text: "(常時):敵軍ユニット1枚は、ターン終了時まで、オペレーションとしても扱う。"}
          - {as: sweep, type: COMMAND, text: "(常時):全てのオペレーションをロールする。"}
      p2: {配備エリア: [{as: a, type: UNIT}, {as: b, type: UNIT}]}
    when:
      - {p1: play, card: dress, pick: [a]}
      - {p1: play, card: sweep}
    then: {a: {rolled: true}, b: {rolled: false}}

  - name: changed printed stats are what 本来の reads, and plain changed stats are not
    given:
      p1:
        手札:
          - {as: deep, type: COMMAND, text: "(常時):敵軍ユニット1枚の本来の戦闘力を、ターン終了時まで1/0/2に変更する。"}
          - {as: thin, type: COMMAND, text: "(常時):敵軍ユニット1枚の戦闘力を、ターン終了時まで1/0/2に変更する。"}
          - {as: edge, type: COMMAND, text: "(常時):敵軍ユニット1枚の本来の格闘力を、ターン終了時まで0に変更する。"}
          - {as: low, type: COMMAND, text: "(常時):本来の格闘力が1以下である全ての敵軍ユニットをロールする。"}
          - {as: exact, type: COMMAND, text: "(常時):本来の戦闘力が1/0/2である全ての敵軍ユニットに1ダメージを与える。"}
      p2:
        配備エリア:
          - &big {as: a, type: UNIT, 格闘力: 4, 射撃力: 4, 防御力: 4}
          - {<<: *big, as: b}
          - {<<: *big, as: c}
          - {type: CHARACTER, host: a, 格闘力: 2}
    when:
      - {p1: play, card: deep, pick: [a]}
      - {p1: play, card: thin, pick: [b]}
      - {p1: play, card: edge, pick: [c]}
      - {p1: play, card: low}
      - {p1: play, card: exact}
    then:
      a: {格闘力: 3, 防御力: 2, rolled: true, damage: 1}
      b: {格闘力: 1, 防御力: 2, rolled: false, damage: 0}
      c: {格闘力: 0, 防御力: 4, rolled: true, damage: 0}

  - name: the total of printed stats leaves modifiers out
    given:
      p1:
        手札: [{as: sort, type: COMMAND, text: "(常時):本来の戦闘力の合計値が4以上の全ての敵軍ユニットをロールする。"}]
      p2:
        配備エリア:
          - {as: a, type: UNIT, 格闘力: 2, 防御力: 2}
          - {as: b, type: UNIT, 格闘力: 1, 防御力: 2}
          - {type: CHARACTER, host: b, 格闘力: 5}
    when:
      - {p1: play, card: sort}
    then: {a: {rolled: true}, b: {rolled: false}}

  - name: one effect reads a G's cost as a number, and other cards' as they are
    given:
      p1:
        手札: [{<<: *blue, as: g}, {as: unit, type: UNIT, 合計国力: 5}]
        配備エリア:
          - {as: furnace, type: OPERATION, text: "(常時):《(0)毎》手札1枚を選んで廃棄する。その場合、廃棄したカードの合計国力と同じ値のダメージを敵軍本国に与える。この効果では、Gの合計国力を2として扱う。"}
    when:
      - {p1: use, card: furnace, pick: [g]}
      - {expect: {p2: {本国: 18}}}
      - {p1: use, card: furnace, pick: [unit]}
    then: {p2: {本国: 13}}

  - name: a keyword takes other cards for namesakes, and no other text does
    given:
      p1:
        手札:
          - {as: kin, name: 灯台守改, type: UNIT}
          - {as: stranger, name: 影, type: UNIT}
          - {as: double, name: 写し身, type: UNIT, text: "(自動B):このカードは「マルチプル」の効果において、カード名称を「灯台守」として扱う事ができる。"}
        配備エリア:
          - as: keeper
            name: 灯台守
            type: UNIT
            text: |
              【マルチプル>敵軍本国に1ダメージを与える】
              (自動A):このカードの「マルチプル」では、「名称:灯台守」であるユニットを、このカードと同じ名称のユニットとして扱う事ができる。
              (常時):《(0)》手札にある、このカードと同じ名称のカード1枚を選んで廃棄する。
    when:
      - {advance: 攻撃ステップ}
      - {p1: use, card: keeper, ability: 1, pick: [kin], illegal: true}
      - {p1: use, card: keeper, ability: マルチプル, pick: [stranger], illegal: true}
      - {p1: use, card: keeper, ability: マルチプル, pick: [kin]}
      - {p1: use, card: keeper, ability: マルチプル, pick: [double]}
    then: {p2: {本国: 18}, stranger: {zone: 手札}}

  - name: a terrain that only one keyword sees
    given:
      active: p2
      at: 防御ステップ AF
      p1:
        配備エリア:
          - {as: seer, type: UNIT, 地形適性: 宇宙, text: "サイコミュ(2)\n(自動A):このカードは、「サイコミュ」の効果で、地形適性「地球」を持っているものとして扱う。"}
          - *psychic
          - {as: plain, type: UNIT, 地形適性: 宇宙, text: サイコミュ(2)}
        手札: [{as: ground, type: COMMAND, text: "(常時):「地球」を持つ自軍ユニット1枚をロールする。"}]
      p2: {地球エリア: [{as: foe, type: UNIT, 防御力: 5}]}
    when:
      - {p1: play, card: ground, illegal: true}
      - {p1: use, card: plain, ability: サイコミュ, illegal: true}
      - {p1: use, card: seer, ability: サイコミュ, pick: [foe]}
    then: {foe: {damage: 2}}

  - name: a command can tell that its 代替コスト was paid
    given:
      p1:
        手札:
          - &deal {as: a, type: COMMAND, text: "【代替コスト>〔合計国力-1〕:敵軍プレイヤーは、カード1枚を引く】\n(常時):敵軍本国に1ダメージを与える。代替コストを支払った場合、敵軍本国に3ダメージを与える。"}
          - {<<: *deal, as: b}
    when:
      - {p1: play, card: a}
      - {expect: {p2: {本国: 19}}}
      - {p1: play, card: b, via: 代替コスト}
    then: {p2: {本国: 14}}

  - name: an optional cost of a play has its sequel only if it is paid
    given:
      p1:
        手札:
          - &tithe {as: a, type: UNIT, text: "(自動B):このカードをプレイする場合、コストとして自軍G1枚をロールする事ができる。その場合、敵軍本国に2ダメージを与える。"}
          - {<<: *tithe, as: b, type: OPERATION}
        配備エリア: [{<<: *blue, as: g}]
    when:
      - {p1: play, card: a, may: false}
      - {expect: {p2: {本国: 20}, g: {rolled: false}}}
      - {p1: play, card: b}
    then: {p2: {本国: 18}, g: {rolled: true}}

  - name: 指定国力 alone is paid, and a colour's 国力 is a number
    given:
      p1:
        手札:
          - {as: gate, type: COMMAND, text: "(常時):ジャンクヤードにあるユニット1枚を、指定国力を支払って、自軍配備エリアに出す。"}
          - {as: beam, type: COMMAND, text: "(常時):敵軍本国に、自軍青国力と同じ値のダメージを与える。"}
        ジャンクヤード:
          - {as: fits, type: UNIT, 色: 青, 指定国力: 2, 合計国力: 9}
          - {as: lacks, type: UNIT, 色: 赤, 指定国力: 2, 合計国力: 2}
        配備エリア: [*blue, *blue, *red]
    when:
      - {p1: play, card: gate, pick: [lacks], illegal: true}
      - {p1: play, card: gate, pick: [fits]}
      - {p1: play, card: beam}
    then: {fits: {zone: 配備エリア}, p2: {本国: 18}}

  - name: a limit on uses that is worked out
    given:
      p1:
        手札: [{<<: *blue, as: third}]
        配備エリア:
          - {as: mill, type: OPERATION, text: "(常時):《(0)》敵軍本国に1ダメージを与える。この効果は、1ターンに自軍Gの枚数まで使用できる。"}
          - {<<: *blue, count: 2}
    when:
      - {p1: use, card: mill}
      - {p1: use, card: mill}
      - {p1: use, card: mill, illegal: true}
      - {p1: play, card: third}
      - {p1: use, card: mill}
    then: {p2: {本国: 17}}

  - name: past a limit on resolving, a use does nothing
    given:
      p1:
        配備エリア: [{as: mill, type: OPERATION, text: "(常時):《(1)毎》敵軍本国に1ダメージを与える。この効果は、1ターンに2回までしか解決できない。"}]
    when:
      - {p1: use, card: mill}
      - {p1: use, card: mill}
      - {p1: use, card: mill}
    then: {p1: {本国: 17}, p2: {本国: 18}}

  - name: a keyword with any value, and the value of one
    given:
      p1:
        手札:
          - {as: any, type: COMMAND, text: "(常時):「PS装甲(X)」を持つ全ての自軍ユニットをロールする。"}
          - {as: none, type: COMMAND, text: "(常時):「PS装甲(X)」を除く「PS装甲」を持つ全ての自軍ユニットに1ダメージを与える。"}
          - {as: echo, type: COMMAND, text: "(常時):敵軍本国にXダメージを与える。Xの値は、自軍ユニット1枚が持つ「範囲兵器」1つの値と同じとする。"}
        配備エリア:
          - {as: valued, type: UNIT, 防御力: 3, text: PS装甲(2) 範囲兵器(3)}
          - {as: bare, type: UNIT, 防御力: 3, text: PS装甲}
    when:
      - {p1: play, card: any}
      - {p1: play, card: none}
      - {p1: play, card: echo, pick: [valued]}
    then: {valued: {rolled: true, damage: 0}, bare: {rolled: false, damage: 1}, p2: {本国: 17}}

  - name: a keyword with a new effect keeps its timing, its value and its one use
    given:
      p1:
        手札:
          - &tune {as: tune, type: COMMAND, text: "(常時):自軍ユニット1枚が持つ「サイコミュ」の効果を、ターン終了時まで「敵軍本国にXダメージを与える」に変更する。"}
          - {<<: *tune, as: again}
        配備エリア:
          - {as: seer, type: UNIT, text: サイコミュ(3)}
          - {as: other, type: UNIT, text: サイコミュ(3)}
    when:
      - {p1: play, card: tune, pick: [seer]}
      - {p1: use, card: seer, ability: サイコミュ, illegal: true}
      - {advance: 防御ステップ AF}
      - {p1: use, card: other, ability: サイコミュ, illegal: true}
      - {p1: use, card: seer, ability: サイコミュ}
      - {p1: play, card: again, pick: [seer]}
      - {p1: use, card: seer, ability: サイコミュ, illegal: true}
    then: {p2: {本国: 17}}

  - name: changed text takes the place of all but what is protected
    covers: [GW-H40]
    given:
      p1:
        手札: [{as: edit, type: COMMAND, text: "(常時):自軍ユニット1枚のテキストを、ターン終了時まで「(常時):《(0)》敵軍本国に2ダメージを与える。」に変更する。"}]
        配備エリア:
          - {as: unit, type: UNIT, text: "(自動A):このカードは+2/±0/±0を得る。\n【(自動A):このカードは±0/+1/±0を得る】"}
    when:
      - {p1: play, card: edit}
      - {p1: use, card: unit}
    then: {unit: {格闘力: 0, 射撃力: 1}, p2: {本国: 18}}

  - name: so many coins, and the last of them
    given:
      p1:
        手札:
          - as: store
            type: OPERATION
            text: |
              (自動B):このカードがプレイされて場に出た場合、自軍Gの枚数と同じだけ、このカードの上にコインを乗せる。
              (常時):《(0)毎》このカードの上のコイン1枚を取り除く。このカードの上のコインが無くなった場合、このカードを廃棄する。
        配備エリア: [*blue, *blue]
    when:
      - {p1: play, card: store}
      - {p1: use, card: store}
      - {expect: {store: {zone: 配備エリア}}}
      - {p1: use, card: store}
    then: {store: {zone: ジャンクヤード}}

  - name: セット先 is the host, and text that follows 以下 is the new text
    given:
      p1:
        配備エリア:
          - {as: mount, type: UNIT, text: "(自動A):このカードは+2/±0/±0を得る。"}
          - {as: other, type: UNIT, text: "(自動A):このカードは+2/±0/±0を得る。"}
          - {as: pilot, type: CHARACTER, host: mount, text: "(常時):《(0)》このカードのセット先のテキストを、ターン終了時まで以下に変更する。\n「(自動A):このカードは±0/+3/±0を得る。」"}
    when:
      - {p1: use, card: pilot}
    then: {mount: {格闘力: 0, 射撃力: 3}, other: {格闘力: 2, 射撃力: 0}}

  - name: a token has the name in its braces, and no other
    covers: [GW-44]
    given:
      p1:
        手札:
          - {as: make, type: COMMAND, text: "(常時):囮コイン{UNIT、「名称:灯台」、1/1/1}1個を自軍配備エリアに出す。"}
          - {as: wrong, type: COMMAND, text: "(常時):「名称:囮」であるユニット1枚をロールする。"}
          - {as: right, type: COMMAND, text: "(常時):「名称:灯台」であるユニット1枚をロールする。"}
    when:
      - {p1: play, card: make}
      - {p1: play, card: wrong, illegal: true}
      - {p1: play, card: right}
    then: {right: {zone: ジャンクヤード}}
