# Invented cards: wordings that are easily taken for something else.
game: gundam-war-nexa
defs:
  - &blue {type: GRAPHIC, 色: 青, g: true}
  - &wall {type: UNIT, 防御力: 9}
  - &kill {type: COMMAND, text: "(常時):ユニット1枚を破壊する。"}
  - &sniper {type: UNIT, 色: 青, ロールコスト: X, text: "『起動』:このカードが場に出た場合、敵軍本国にXダメージを与える。"}
scenarios:
  - name: 別の is not the host that the card was taken from, even later in the turn
    given:
      p1:
        配備エリア:
          - {<<: *wall, as: old}
          - {as: c, type: CHARACTER, host: old, text: "(常時)〔0〕:このカードを抜き出す。ターン終了時に、このカードを別の自軍ユニットにセットする。"}
          - {<<: *wall, as: new}
    when: [{p1: use, card: c}, {advance: next turn}]
    then: {c: {host: new}}

  - name: a card that is saved and then set needs a host with a free seat
    given:
      p1:
        手札: [{<<: *kill, as: kill}]
        配備エリア:
          - {<<: *wall, as: old}
          - {as: c, type: CHARACTER, host: old, text: "(常時)〔0〕:このカードを、破壊を無効にした上で、自軍ユニット1枚にセットする。"}
          - {<<: *wall, as: full}
          - {type: CHARACTER, host: full}
          - {<<: *wall, as: free}
    when:
      - {p1: play, card: kill, pick: [old], hold: true}
      - {resolve: once}
      - {p1: use, card: c, pick: [old], illegal: true}
      - {p1: use, card: c, pick: [full], illegal: true}
      - {p1: use, card: c, pick: [free]}
    then: {c: {host: free}, old: {zone: ジャンクヤード}}

  - name: a trigger sees a card leave the hand or the junkyard, and no other place
    given:
      p1:
        手札:
          - {<<: *kill, as: kill}
          - {as: drop, type: COMMAND, text: "(常時):手札1枚を選んで廃棄する。"}
          - {as: burn, type: COMMAND, text: "(常時):自軍ジャンクヤードにあるカード1枚をゲームから取り除く。"}
          - {as: spare}
        配備エリア:
          - {<<: *wall, as: victim}
          - {type: UNIT, text: "『起動』:自軍手札が廃棄される毎に、敵軍本国に1ダメージを与える。"}
          - {type: UNIT, text: "『起動』:自軍ジャンクヤードにあるカードがゲームから取り除かれた場合、敵軍本国に2ダメージを与える。"}
      p2:
        配備エリア: [{type: UNIT, text: "『起動』:敵軍が手札を廃棄した場合、敵軍本国に4ダメージを与える。"}]
    when:
      - {p1: play, card: kill, pick: [victim]}
      - {expect: {p1: {本国: 20}, p2: {本国: 20}}}
      - {p1: play, card: drop, pick: [spare]}
      - {expect: {p1: {本国: 16}, p2: {本国: 19}}}
      - {p1: play, card: burn, pick: [spare]}
    then: {p2: {本国: 17}}

  - name: a ban takes no destination from the condition before it
    given:
      p1:
        手札: [{as: bounce, type: COMMAND, text: "(常時):ユニット1枚を持ち主の手札に移す。"}]
        配備エリア: [{as: c, type: UNIT, text: "『常駐』:このカードは、自軍本国が5枚以上の場合、移動しない。"}]
    when: [{p1: play, card: bounce, pick: [c]}]
    then: {c: {zone: 配備エリア}}

  - name: a unit that cannot be moved to an area cannot sortie there, whoever's it is
    given:
      p1:
        配備エリア: [{<<: *wall, as: c, text: "『常駐』:このカードがいる戦闘エリアに、「速攻」を持たないユニットを移動させる事ができない。"}]
      p2:
        配備エリア: [{<<: *wall, as: slow}, {<<: *wall, as: quick, text: 速攻}]
    when:
      - {p1: sortie, 宇宙エリア: [c]}
      - {p2: sortie, 宇宙エリア: [slow], illegal: true}
      - {p2: sortie, 宇宙エリア: [quick], 地球エリア: [slow]}
    then: {quick: {zone: 宇宙エリア}, slow: {zone: 地球エリア}}

  - name: a card that cannot be moved can be a target, and その場合 does not follow
    given:
      p1: {手札: [{as: c, type: COMMAND, text: "(常時):敵軍ユニット1枚を持ち主の手札に移す。その場合、カード1枚を引く。"}]}
      p2: {配備エリア: [{as: foe, type: UNIT, text: "『常駐』:このカードは、敵軍効果では移動しない。"}]}
    when: [{p1: play, card: c, pick: [foe]}]
    then: {foe: {zone: 配備エリア}, p1: {手札: 0}}

  - name: the top three cards of a pile are not to be had from a pile of two
    covers: [NX-44]
    given:
      p1:
        捨て山: 2
        手札:
          - {as: one, type: COMMAND, text: "(常時):自軍捨て山の上のカード3枚を廃棄する。"}
          - {as: either, type: COMMAND, text: "(常時):自軍捨て山、または自軍本国の上のカード3枚を廃棄する。"}
    when:
      - {p1: play, card: one, illegal: true}
      - {p1: play, card: either, pick: [p1.捨て山], illegal: true}
      - {p1: play, card: either}
    then: {p1: {捨て山: 2, 本国: 17}}

  - name: on a card that costs X, the X of its text is what was paid, or else 0
    covers: [NX-40]
    given:
      p1:
        手札:
          - {<<: *sniper, as: played}
          - {as: call, type: COMMAND, text: "(常時):自軍ジャンクヤードにあるユニット1枚を、自軍配備エリアに出す。"}
        ジャンクヤード: [{<<: *sniper, as: called}]
        配備エリア: [{<<: *blue, count: 4}]
    when:
      - {p1: play, card: played, pick: [3]}
      - {expect: {p1: {国力: 1}, p2: {本国: 17}}}
      - {p1: play, card: call, pick: [called]}
    then: {called: {zone: 配備エリア}, p2: {本国: 17}}

  - name: a 注 can have X read after the cost is paid
    covers: [NX-H3]
    given:
      p1:
        配備エリア:
          - {<<: *blue, count: 3}
          - {as: c, type: UNIT, text: "(常時)〔2〕:敵軍本国にXダメージを与える。Xの値は、ロール状態の自軍Gの枚数とする。(注:コスト支払い後の枚数を参照する)"}
    when: [{p1: use, card: c}]
    then: {p2: {本国: 18}}

  - name: a card that is still set aside when the turn ends does not come back
    covers: [NX-48]
    given:
      at: 帰還ステップ
      p1:
        手札: [{as: c, type: COMMAND, text: "(常時):ユニット1枚を抜き出す。次のステップ開始時に、対象を持ち主の配備エリアに出す。"}]
        配備エリア: [{<<: *wall, as: gone}]
    when: [{p1: play, card: c, pick: [gone]}, {advance: next turn}, {advance: 防御ステップ}]
    then: {gone: {zone: 取り除かれたカード}}

  - name: a unit that 改装 brings into a battle area has moved there
    given:
      at: 防御ステップ
      p1:
        手札: [{as: c, type: UNIT, 特徴: 試作系, text: "『起動』:このカードが戦闘エリアに移動した場合、敵軍本国に1ダメージを与える。"}]
        宇宙エリア: [{<<: *wall, as: old, text: "改装[試作系]"}]
    when: [{p1: use, card: old, ability: 改装, pick: [c]}]
    then: {p2: {本国: 19}}

  - name: a unit that has just been discarded was in its own squad
    given:
      at: 防御ステップ
      p1:
        手札: [{<<: *kill, as: kill}]
        宇宙エリア: [{as: c, type: UNIT, text: "『起動』:このカードと同じ部隊にいるユニットが破壊されて、廃棄された場合、敵軍本国に1ダメージを与える。"}]
    when: [{p1: play, card: kill, pick: [c]}]
    then: {p2: {本国: 19}}

  - name: a G that is moved as a unit stays rolled, and one that is put out does not
    given:
      p1:
        手札:
          - {as: shift, type: COMMAND, text: "(常時):自軍G1枚を、ユニットとして宇宙エリアに移す。"}
          - {as: put, type: COMMAND, text: "(常時):自軍G1枚を、ユニットとして宇宙エリアに出す。"}
        配備エリア:
          - {<<: *wall, as: one, 色: 青, g: true, rolled: true}
          - {<<: *wall, as: two, 色: 青, g: true, rolled: true}
    when: [{p1: play, card: shift, pick: [one]}, {p1: play, card: put, pick: [two]}]
    then: {one: {zone: 宇宙エリア, rolled: true}, two: {zone: 宇宙エリア, rolled: false}}

  - name: ユニットとして and キャラとして also take a card that is no G
    given:
      p1:
        手札: [{as: call, type: COMMAND, text: "(常時):自軍G、または自軍ジャンクヤードにあるカード1枚を、ユニットとして自軍配備エリアに出す。"}]
        ジャンクヤード: [{<<: *wall, as: new}]
        配備エリア:
          - {<<: *wall, as: old}
          - {as: c, type: CHARACTER, host: old, text: "(常時)〔0〕:このカードをキャラとして自軍ユニット1枚にセットする。"}
    when: [{p1: play, card: call, pick: [new]}, {p1: use, card: c, pick: [new]}]
    then: {new: {zone: 配備エリア}, c: {host: new}}

  - name: a cost that a card has gained in the hand is the one that is paid
    covers: [NX-12]
    given:
      p1:
        手札: [{<<: *wall, as: c, 色: 青, ロールコスト: 3}]
        配備エリア:
          - {<<: *blue, count: 2}
          - {type: UNIT, text: "『常駐』:自軍手札にある全てのユニットは、ロールコスト-2を得る。"}
    when: [{p1: play, card: c}]
    then: {c: {zone: 配備エリア, ロールコスト: 3}, p1: {国力: 1}}
