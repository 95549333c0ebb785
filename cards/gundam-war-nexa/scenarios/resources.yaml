# Invented cards: making G, paying with stand-ins, signs and printed values.
game: gundam-war-nexa
defs:
  - &blue {type: GRAPHIC, 色: 青, g: true}
  - &red {type: GRAPHIC, 色: 赤, g: true}
  - &u111 {type: UNIT, 格闘力: 1, 射撃力: 1, 防御力: 1}
  - &wall {type: UNIT, 防御力: 9}
scenarios:
  - name: a card made a G from the deck enters as a G, with none of its own text
    given:
      p1:
        本国: [{as: top, type: UNIT, 色: 赤, text: "『起動』:このカードが場に出た場合、敵軍本国に4ダメージを与える。"}, {count: 9}]
        手札: [{as: c, type: COMMAND, text: "(常時):自軍本国の上のカード1枚を、ロール状態で自軍Gにする。"}]
        配備エリア:
          - {type: OPERATION, text: "『起動』:自軍Gが場に出た場合、敵軍本国に1ダメージを与える。"}
          - {type: OPERATION, text: "『起動』:自軍ユニットが場に出た場合、敵軍本国に2ダメージを与える。"}
    when: [{p1: play, card: c}]
    then:
      top: {zone: p1.配備エリア, g: true, rolled: true}
      p2: {本国: 19}

  - name: a unit made a G loses its set cards and modifiers, and is itself again in the hand
    given:
      at: 攻撃ステップ AF
      p1:
        手札:
          - {as: c, type: COMMAND, text: "(常時):敵軍ユニット1枚を持ち主のGにする。"}
          - {as: back, type: COMMAND, text: "(常時):敵軍G1枚を持ち主の手札に移す。"}
      p2:
        宇宙エリア: [{<<: *wall, as: foe, 色: 青, damage: 2}, {as: pilot, type: CHARACTER, host: foe}]
    when:
      - {p1: play, card: c, pick: [foe]}
      - {expect: {foe: {zone: p2.配備エリア, g: true, damage: 0}, pilot: {zone: ジャンクヤード}, p2: {国力: 1}}}
      - {p1: play, card: back, pick: [foe]}
    then:
      foe: {zone: 手札, g: false, 防御力: 9}

  - name: a G comes out as the unit or the character that it is printed as
    given:
      p1:
        配備エリア:
          - {<<: *wall, as: sleeper, 色: 青, g: true, text: "<(常時)〔0〕:このカードを、ユニットとして自軍配備エリアにロール状態で出す><br>高機動"}
          - {as: pilot, type: CHARACTER, 色: 青, 防御力: 1, g: true, text: "<(常時)〔0〕:このカードを、キャラとして自軍ユニット1枚にセットする>"}
          - {as: order, type: COMMAND, 色: 青, g: true, text: "<(常時)〔0〕:このカードを、ユニットとして自軍配備エリアに出す>"}
    when:
      - {p1: use, card: order, illegal: true}
      - {p1: use, card: pilot, illegal: true}
      - {p1: use, card: sleeper}
      - {p1: use, card: pilot, pick: [sleeper]}
    then:
      sleeper: {g: false, rolled: true, has: [高機動], 防御力: 10}
      pilot: {g: false, host: sleeper}

  - name: a <> trigger on entering as a G does not fire when the card enters as itself
    given:
      p1:
        手札:
          - &ember {as: one, type: UNIT, 色: 赤, text: "<『起動』:このカードがGとして場に出た場合、〔R〕を支払う事ができる。その場合、敵軍本国に3ダメージを与える>"}
          - {<<: *ember, as: two}
    when:
      - {p1: play, card: one}
      - {p1: play, card: two, via: G}
    then:
      two: {g: true, rolled: true}
      p2: {本国: 17}

  - name: an effect that counts as the G play uses it up, and needs it unused
    given:
      p1:
        手札: [{as: sign, type: GRAPHIC, 色: 青}]
        配備エリア:
          - &maker {as: one, type: OPERATION, text: "(自軍ターン)〔0〕:自軍本国の上のカード1枚を自軍Gにする。この効果のプレイは、Gのプレイとしても扱う。"}
          - {<<: *maker, as: two}
    when:
      - {p1: use, card: one}
      - {p1: use, card: two, illegal: true}
      - {p1: play, card: sign, via: G, illegal: true}
    then:
      p1: {国力: 1}

  - name: a ban on playing G leaves other plays, and a ban on units leaves their play as G
    given:
      p1:
        手札: [{as: unit, type: UNIT, 色: 青}]
      p2:
        配備エリア: [{type: OPERATION, text: "『常駐』:敵軍は、ユニットをプレイできない。"}]
    when:
      - {p1: play, card: unit, illegal: true}
      - {p1: play, card: unit, via: G}
    then:
      unit: {g: true}

  - name: a G that counts as two does so only in the payments named, and adds no 国力
    given:
      p1:
        手札:
          - {as: dear, type: UNIT, 色: 青, 合計国力: 2, ロールコスト: 1}
          - {as: deep, type: UNIT, 色: 青, 合計国力: 1, ロールコスト: 2}
        配備エリア:
          - *blue
          - {type: OPERATION, text: "『常駐』:全ての自軍Gは、カードのプレイのロールコストの支払いにおいて、2枚分のGとして扱う事ができる。"}
          - {as: op, type: OPERATION, text: "(常時)〔2〕:カード1枚を引く。"}
    when:
      - {p1: use, card: op, illegal: true}
      - {p1: play, card: dear, illegal: true}
      - {p1: play, card: deep}
    then:
      deep: {zone: 配備エリア}
      p1: {国力: 0}

  - name: a unit may stand in for a G, and a G for another colour for one card only
    given:
      p1:
        手札:
          - {as: plain, type: UNIT, 色: 黒, ロールコスト: 1}
          - {as: flexible, type: UNIT, 色: 黒, ロールコスト: 1, text: "『恒常』:赤のGサインを持つ全ての自軍Gは、このカードのロールコストの支払いにおいて、黒のGサインを持つGとしても扱える。"}
          - {as: white, type: UNIT, 色: 白, ロールコスト: 1}
        配備エリア:
          - *red
          - {as: tanker, type: UNIT, text: "『常駐』:このカードは、ロールコストの支払いにおいて、白のGサインを持つ自軍Gとして扱う事ができる。"}
    when:
      - {expect: {p1: {国力: 1}}}
      - {p1: play, card: plain, illegal: true}
      - {p1: play, card: flexible}
      - {p1: play, card: white}
    then:
      tanker: {rolled: true}
      white: {zone: 配備エリア}

  - name: 国力 from a text meets 合計国力 but pays no ロールコスト
    given:
      p1:
        手札:
          - {as: deep, type: UNIT, 色: 青, 合計国力: 2, ロールコスト: 2}
          - {as: dear, type: UNIT, 色: 青, 合計国力: 2, ロールコスト: 1}
        配備エリア: [*blue, {type: OPERATION, text: "『常駐』:このカードは、青国力1を発生する。"}]
    when:
      - {p1: play, card: deep, illegal: true}
      - {p1: play, card: dear}
    then:
      p1: {国力: 1}

  - name: a reduced ロールコスト of two colours drops either
    given:
      p1:
        手札: [{as: dual, type: UNIT, 色: 青, ロールコスト: 青1赤1, text: "『恒常』:このカードは、ロールコスト-1してプレイできる。"}]
        配備エリア: [*red]
    when: [{p1: play, card: dual}]
    then:
      dual: {zone: 配備エリア}
      p1: {国力: 0}

  - name: a trigger's X is picked among the amounts that can be paid
    given:
      p1:
        手札: [{as: c, type: UNIT, text: "『起動』:このカードが場に出た場合、〔X〕を支払う事ができる。その場合、敵軍本国にXダメージを与える。"}]
        配備エリア: [{<<: *blue, count: 3}]
    when:
      - {p1: play, card: c, pick: [4], illegal: true}
      - {p1: play, card: c, pick: [2]}
    then:
      p1: {国力: 1}
      p2: {本国: 18}

  - name: signs are compared by colour, by 属性 or by both
    given:
      p1:
        配備エリア:
          - type: OPERATION
            色: 青
            属性: Ζ
            text:
              - "『常駐』:このカードと同じ属性のGサインを持つ全ての自軍ユニットは、+1/±0/±0を得る。"
              - "『常駐』:このカードと同じGサインを持つ全ての自軍ユニットは、±0/+1/±0を得る。"
              - "『常駐』:青以外のGサインを持つ全ての自軍ユニットは、±0/±0/+1を得る。"
          - {as: twin, type: UNIT, 色: 青, 属性: Z}
          - {as: kin, type: UNIT, 色: 赤, 属性: Z}
          - {as: hue, type: UNIT, 色: 青, 属性: V}
          - {as: none, type: UNIT}
    then:
      twin: {格闘力: 1, 射撃力: 1, 防御力: 1}
      kin: {格闘力: 1, 射撃力: 0, 防御力: 2}
      hue: {格闘力: 0, 射撃力: 0, 防御力: 1}
      none: {格闘力: 0, 防御力: 1}

  - name: a G has its traits, type, name and cost only as printed
    given:
      p1:
        配備エリア:
          - {as: shell, name: 砲弾, type: COMMAND, 色: 青, ロールコスト: 3, 特徴: 装弾, g: true}
          - {<<: *blue, as: plain}
          - as: op
            type: OPERATION
            text:
              - "(常時)〔0〕:「特徴:装弾」を持つ自軍G1枚をロールする。"
              - "(常時)〔0〕:本来の記述に「特徴:装弾」を持つ自軍G1枚をロールする。その場合、敵軍本国にXダメージを与える。Xの値は、対象の本来のロールコスト、またはゲインレベルの値と同じとする。"
              - "(常時)〔0〕:本来の種類がコマンドである自軍G1枚をリロールする。"
              - "(常時)〔0〕:本来の名称が「砲弾」である自軍G1枚を廃棄する。"
    when:
      - {p1: use, card: op, ability: 1, illegal: true}
      - {p1: use, card: op, ability: 2, pick: [plain], illegal: true}
      - {p1: use, card: op, ability: 2, pick: [shell]}
      - {p1: use, card: op, ability: 3, pick: [shell]}
      - {p1: use, card: op, ability: 4, pick: [plain], illegal: true}
      - {p1: use, card: op, ability: 4, pick: [shell]}
    then:
      shell: {zone: ジャンクヤード}
      p2: {本国: 17}

  - name: a GRAPHIC's cost columns are its gain and guard levels
    covers: [NX-H5]
    given:
      at: ダメージ判定ステップ
      p1:
        配備エリア: [{<<: *blue, as: guard, 合計国力: 2, ロールコスト: 3}]
      p2:
        宇宙エリア: [{type: UNIT}]
    then:
      guard: {ゲインレベル: 2, ガードレベル: 3}

  - name: 別名 adds a name, and marks and finishes are no part of one
    covers: [NX-47, NX-H6]
    given:
      p1:
        手札: [{as: masked, name: 仮面の男, type: CHARACTER, 特徴: 男性 別名「セン」}]
        配備エリア:
          - {as: ride, type: UNIT}
          - {name: "セン［∞］【コレクタブルレア】", type: CHARACTER, host: ride}
          - {as: spare, type: UNIT}
    when: [{p1: play, card: masked, host: spare, illegal: true}]

  - name: a character put in by an effect is discarded if its name is taken
    covers: [NX-14]
    given:
      p1:
        手札: [{as: c, type: COMMAND, text: "(常時):自軍ジャンクヤードにあるキャラ1枚を、自軍ユニット1枚にセットする。"}]
        ジャンクヤード: [{as: late, name: セン, type: CHARACTER}]
        配備エリア: [{as: ride, type: UNIT}, {as: early, name: セン, type: CHARACTER, host: ride}, {as: spare, type: UNIT}]
    when: [{p1: play, card: c, pick: [late, spare]}]
    then:
      late: {zone: ジャンクヤード}
      early: {host: ride}

  - name: a sign can gain a colour, or change it for a while
    given:
      p1:
        手札: [{as: black, type: UNIT, 色: 黒, ロールコスト: 1}, {as: green, type: UNIT, 色: 緑, ロールコスト: 1}]
        配備エリア:
          - {<<: *blue, as: both, text: "<『常駐』:このカードのGサインの色は、黒としても扱う>"}
          - {<<: *red, as: turned}
          - {as: op, type: OPERATION, text: "(常時)〔0〕:自軍G1枚のGサインの色を、ターン終了時まで緑に変更する。"}
    when:
      - {p1: play, card: green, illegal: true}
      - {p1: use, card: op, pick: [turned]}
      - {expect: {both: {色: 青 黒}, turned: {色: 緑}}}
      - {p1: play, card: green}
      - {p1: play, card: black}
    then:
      p1: {国力: 0}

  - name: an effect can read the G that paid for it
    given:
      p1:
        配備エリア:
          - {<<: *blue, as: paid}
          - {type: UNIT, 色: 赤, ロールコスト: 2, g: true}
          - {as: op, type: OPERATION, text: "(常時)〔1〕:敵軍本国にXダメージを与える。Xの値は、この効果のコストでロールした自軍Gの、本来のロールコスト、またはゲインレベルの合計値とする。"}
    when: [{p1: use, card: op, pay: [paid]}]
    then:
      p2: {本国: 16}
