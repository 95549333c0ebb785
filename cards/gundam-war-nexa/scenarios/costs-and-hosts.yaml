# A text's own cost, and characters with no unit.
game: gundam-war-nexa

defs:
  - &blue {type: GRAPHIC, 色: 青, g: true}

scenarios:
  - name: a text's cost is changed only while the condition holds
    given:
      p1:
        手札: [{as: pilot, type: CHARACTER}]
        配備エリア:
          - {<<: *blue, count: 3}
          - &gun {as: first, type: UNIT, text: "(常時)〔2〕:カード1枚を引く。自軍キャラがいる場合、この効果のコストは〔0〕に変更される。"}
          - {<<: *gun, as: second}
    when:
      - {p1: use, card: first}
      - {p1: use, card: second, illegal: true}
      - {p1: play, card: pilot, host: first}
      - {p1: use, card: second}
    then: {p1: {国力: 1, 手札: 2}}

  - name: 場にセットされた is a play onto no unit
    given:
      p1:
        手札:
          - &walker {as: alone, type: CHARACTER, text: "【ステイ】\n『起動』:このカードがプレイされて場にセットされた場合、カード1枚を引く。"}
          - {<<: *walker, as: rider}
        配備エリア: [{as: mount, type: UNIT}]
    when:
      - {p1: play, card: rider, host: mount}
      - {expect: {p1: {本国: 20}}}
      - {p1: play, card: alone}
    then: {p1: {本国: 19}}

  - name: the 対象 that comes back as one group brings its set cards, but none removed earlier
    given:
      p1:
        手札:
          - {as: ban, type: COMMAND, text: "(常時):敵軍オペ1枚をゲームから取り除く。"}
          - {as: blink, type: COMMAND, text: "(常時):敵軍ユニットのセットグループ1つを抜き出す。ターン終了時に、(抜き出した)対象を1つのセットグループとして、持ち主の配備エリアに出す。"}
      p2:
        配備エリア:
          - {as: mount, type: UNIT}
          - {as: pilot, type: CHARACTER, host: mount, 格闘力: 2}
          - {as: gear, type: OPERATION(UNIT), host: mount}
    when:
      - {p1: play, card: ban, pick: [gear]}
      - {p1: play, card: blink, pick: [mount]}
      - {advance: next turn}
    then: {pilot: {host: mount, controller: p2}, mount: {格闘力: 2}, gear: {zone: 取り除かれたカード}}

  - name: a blank set card can come out as the unit that it is printed as
    given:
      p1:
        配備エリア:
          - as: carrier
            type: UNIT
            text:
              - "(常時)〔0〕:このカード以外の自軍ユニット1枚を、記述を持たないセットカードとして、このカードに表向きでセットする。"
              - "(常時)〔0〕:このセットグループの、記述を持たないセットカード1枚を、ユニットとして、自軍配備エリアにロール状態で出す。"
          - {as: cargo, type: UNIT, 格闘力: 3}
    when:
      - {p1: use, card: carrier, pick: [cargo]}
      - {p1: use, card: carrier, ability: 2, pick: [cargo]}
    then: {cargo: {zone: 配備エリア, 格闘力: 3, rolled: true}, carrier: {rolled: false}}

  - name: a character sees its own unit leave by 改装, and no other
    given:
      at: 攻撃ステップ
      p1:
        手札:
          - {as: new, type: UNIT, 特徴: 甲, text: "『起動』:このセットグループのユニットが廃棄された場合、敵軍本国に4ダメージを与える。"}
          - {as: spare, type: UNIT, 特徴: 甲}
        配備エリア:
          - {as: old, type: UNIT, text: "〔0〕:改装[甲]"}
          - {as: other, type: UNIT, text: "〔0〕:改装[甲]"}
          - type: CHARACTER
            host: old
            text:
              - "『起動』:このセットグループのユニットが廃棄された場合、敵軍本国に1ダメージを与える。"
              - "『起動』:このカードがセットされているユニットが廃棄された場合、敵軍本国に2ダメージを与える。"
    when:
      - {p1: use, card: other, ability: 改装, pick: [spare]}
      - {expect: {p2: {捨て山: 0}}}
      - {p1: use, card: old, ability: 改装, pick: [new]}
    then: {p2: {捨て山: 3}}

  - name: text asks which G its own cost was paid with
    given:
      p1:
        配備エリア:
          - {<<: *blue, as: plain}
          - {as: green, type: GRAPHIC, 色: 緑, g: true}
          - &probe {as: first, type: UNIT, text: "(常時)〔1〕:敵軍本国に1ダメージを与える。この効果のコストで、緑のGサインを持つ自軍Gをロールした場合、カード1枚を引く。"}
          - {<<: *probe, as: second}
    when:
      - {p1: use, card: first, pay: [green]}
      - {expect: {p1: {手札: 1}}}
      - {p1: use, card: second, pay: [plain]}
    then: {p1: {手札: 1}, p2: {本国: 18}}

  - name: an X that is read on resolution is known to either option
    given:
      p1:
        本国: [{type: UNIT, 合計国力: 2}, {count: 5}]
        配備エリア:
          - as: a
            type: UNIT
            格闘力: 5
            text: "(常時)〔0〕:自軍本国の上のカード1枚を表にする。その場合、このカードの格闘力を、ターン終了時まで±Xする。Xの値は、表にしたカードの合計国力と同じとする。"
    when:
      - {p1: use, card: a, pick: [マイナス]}
    then: {a: {格闘力: 3}}
