# Invented cards: targets by number, modifiers as such, and text about keywords.
game: gundam-war-nexa
defs:
  - &blue {type: GRAPHIC, 色: 青, g: true}
  - &u111 {type: UNIT, 格闘力: 1, 射撃力: 1, 防御力: 1}
  - &wall {type: UNIT, 防御力: 9}
  - &sign {type: UNIT, 色: 青, 属性: UC, ロールコスト: 2}
  - &gainer {<<: *u111, 色: 青, 属性: UC}
scenarios:
  - name: 対象1 and 対象2 follow the order of the text
    covers: [NX-42]
    given:
      p1:
        手札: [{as: c, type: COMMAND, text: "(常時):自軍ユニット1枚と敵軍ユニット1枚をロールする。その場合、対象2にXダメージを与える。Xの値は、対象1の格闘力の値と同じとする。"}]
        配備エリア: [{<<: *wall, as: mine, 格闘力: 3}]
      p2:
        配備エリア: [{<<: *wall, as: foe, 格闘力: 5}]
    when: [{p1: play, card: c, pick: [mine, foe]}]
    then:
      mine: {damage: 0}
      foe: {damage: 3}

  - name: a card that is taken out is in no zone of play until a delayed effect brings it back
    covers: [NX-48]
    given:
      p1:
        手札: [{as: c, type: COMMAND, text: "(常時):敵軍ユニット1枚を抜き出す。ターン終了時に、(抜き出した)対象を持ち主の配備エリアにロール状態で出す。"}]
      p2:
        配備エリア: [{<<: *wall, as: foe, coins: {+1/+1/+1: 1}}]
    when:
      - {p1: play, card: c, pick: [foe]}
      - {expect: {foe: {zone: 取り除かれたカード}}}
      - {advance: next turn}
    then:
      foe: {zone: p2.配備エリア, 防御力: 9}

  - name: an aside in brackets is read, a note is not, and ー is a minus
    covers: [NX-H3, NX-H20]
    given:
      p1:
        手札: [{as: c, type: COMMAND, text: "（常時）：全ての（このカード以外の）敵軍ユニットは、ターン終了時までー１／±０／ー２を得る。自軍Gがある場合、（さらに）カード１枚を引く。（注：マイナスの値にはならない）"}]
        配備エリア: [*blue]
      p2:
        配備エリア: [{<<: *wall, as: foe, 格闘力: 2}]
    when: [{p1: play, card: c}]
    then:
      foe: {格闘力: 1, 防御力: 7}
      p1: {手札: 1}

  - name: a limit for each player is shared by every card with the text
    given:
      p1:
        手札:
          - &herald {as: one, type: UNIT, text: "『起動』:このカードが場に出た場合、敵軍本国に1ダメージを与える。この記述の効果は、プレイヤー毎に1ターンに1度しか起動しない。"}
          - {<<: *herald, as: two}
    when: [{p1: play, card: one}, {p1: play, card: two}]
    then:
      p2: {本国: 19}

  - name: a command's 解決直後 text follows its resolution, from the junkyard
    given:
      p1:
        手札: [{as: c, type: COMMAND, text: "『恒常』:このカードの解決直後に、自軍G1枚をロールできる。その場合、このカードを自軍ハンガーに移す。<br>(常時):敵軍本国に1ダメージを与える。"}]
        配備エリア: [*blue]
    when:
      - {p1: play, card: c}
      - {expect: {c: {zone: ハンガー}, p1: {国力: 0}}}
      - {p1: play, card: c}
    then:
      c: {zone: ジャンクヤード}
      p2: {本国: 18}

  - name: the bonus of a ゲイン can be watched for, passed on and replaced
    covers: [NX-55]
    given:
      at: ダメージ判定ステップ
      p1:
        本国: [*sign, {count: 9}]
        宇宙エリア:
          - {<<: *gainer, as: mine, text: "〔0〕:ゲイン<br>『起動』:このカードが「ゲイン」の効果で戦闘修正を得た場合、このカード以外の自軍ユニット1枚は、その戦闘修正と同じ値の戦闘修正を得る。"}
          - {<<: *u111, as: mate}
      p2:
        本国: [*sign, {count: 9}]
        宇宙エリア:
          - {<<: *gainer, as: foe, text: "〔0〕:ゲイン<br>『起動』:このカードは、「ゲイン」の効果で戦闘修正を得る場合、その戦闘修正の代わりに、+5/±0/±0を得る事ができる。"}
    when:
      - {p1: use, card: mine, ability: ゲイン}
      - {p2: use, card: foe, ability: ゲイン}
    then:
      mine: {格闘力: 3}
      mate: {格闘力: 3, 防御力: 3}
      foe: {格闘力: 6, 防御力: 1}

  - name: a ゲイン outside the limit leaves the player's one use
    covers: [NX-55]
    given:
      at: ダメージ判定ステップ
      p1:
        本国: [*sign, {count: 9}]
        宇宙エリア:
          - {<<: *gainer, as: free, text: "〔0〕:ゲイン<br>『常駐』:このカードの「ゲイン」の使用は、「1ターン中に1回のみ」の制限に含まれない。"}
          - {<<: *gainer, as: bound, text: "〔0〕:ゲイン"}
    when:
      - {p1: use, card: free, ability: ゲイン}
      - {p1: use, card: free, ability: ゲイン, illegal: true}
      - {p1: use, card: bound, ability: ゲイン}
    then:
      free: {格闘力: 3}
      bound: {格闘力: 3}

  - name: 改装 takes either of two traits, and reads a cost meant for it alone
    covers: [NX-50, NX-H7]
    given:
      at: 攻撃ステップ
      p1:
        手札: [{as: refit, type: UNIT, 合計国力: 6, 特徴: グフ系, text: "『恒常』:このカードは、「改装」の効果において、合計国力1として扱う。"}]
        配備エリア: [*blue, {as: old, type: UNIT, text: "〔0〕:改装[ザク系/グフ系]"}]
    when:
      - {expect: {refit: {合計国力: 6}}}
      - {p1: use, card: old, ability: 改装, pick: [refit]}
    then:
      refit: {zone: 配備エリア}

  - name: 改装 fails if the unit shown has left the hand
    covers: [NX-50]
    given:
      at: 攻撃ステップ
      p1:
        手札: [{as: refit, type: UNIT, 特徴: ザク系}]
        配備エリア: [{as: old, type: UNIT, text: "〔0〕:改装[ザク系]"}]
      p2:
        手札: [{as: raid, type: COMMAND, text: "(常時):敵軍手札1枚を無作為に廃棄する。"}]
    when:
      - {p1: use, card: old, ability: 改装, pick: [refit], hold: true}
      - {p2: play, card: raid}
    then:
      refit: {zone: ジャンクヤード}
      old: {zone: 配備エリア}

  - name: クロスウェポン copies neither protected text nor text that the unit has, and works from a G
    covers: [NX-59, NX-41]
    given:
      at: 攻撃ステップ
      p1:
        配備エリア:
          - {as: lender, type: UNIT, 色: 青, g: true, text: "高機動 【速攻】 <〔0〕:クロスウェポン[海賊]><br>『常駐』:このカードは、+2/±0/±0を得る。"}
          - {as: mate, type: UNIT, 特徴: 海賊, text: 高機動}
    when:
      - {p1: use, card: lender, ability: クロスウェポン, pick: [mate, 速攻], illegal: true}
      - {p1: use, card: lender, ability: クロスウェポン, pick: [mate, 高機動], illegal: true}
      - {p1: use, card: lender, ability: クロスウェポン, pick: [mate, 1]}
    then:
      mate: {格闘力: 2}

  - name: one of a list, or one stat, is the player's choice
    given:
      p1:
        配備エリア:
          - <<: *u111
            as: mine
            text:
              - "(常時)〔0〕:このカードは、ターン終了時まで「速攻」、「強襲」、+1/+1/+1のいずれか1つを得る。"
              - "(常時)〔0〕:このカードは、ターン終了時まで戦闘力1つに+2を得る。"
    when:
      - {p1: use, card: mine, ability: 1, pick: [強襲]}
      - {p1: use, card: mine, ability: 2, pick: [射撃力]}
    then:
      mine: {has: [強襲], lacks: [速攻], 格闘力: 1, 射撃力: 3, 防御力: 1}

  - name: modifiers can be lost by kind, later ones too
    given:
      p1:
        手札:
          - {as: some, type: COMMAND, text: "(常時):敵軍ユニット1枚は、このターン、キャラの戦闘修正以外の全ての戦闘修正を失う。"}
          - {as: all, type: COMMAND, text: "(常時):敵軍ユニット1枚は、このターン、全ての戦闘修正を失う。"}
      p2:
        手札: [{as: pump, type: COMMAND, text: "(常時):自軍ユニット1枚は、ターン終了時まで+4/+4/+4を得る。"}]
        配備エリア: [{<<: *u111, as: foe, coins: {+1/+1/+1: 1}}, {type: CHARACTER, 格闘力: 2, host: foe}]
    when:
      - {p1: play, card: some, pick: [foe]}
      - {p2: play, card: pump, pick: [foe]}
      - {expect: {foe: {格闘力: 3}}}
      - {p1: play, card: all, pick: [foe]}
    then:
      foe: {格闘力: 1}

  - name: a modifier with a minus can be asked about, or kept off whole
    given:
      p1:
        手札:
          - {as: sap, type: COMMAND, text: "(常時):全ての敵軍ユニットは、ターン終了時まで+1/±0/-1を得る。"}
          - {as: cull, type: COMMAND, text: "(常時):マイナスの戦闘修正を得ている敵軍ユニット1枚を破壊する。"}
      p2:
        配備エリア:
          - {<<: *wall, as: foe}
          - {<<: *wall, as: proof, coins: {+1/+1/+1: 1}, text: "『常駐』:このカードは、マイナスを含む戦闘修正を受けない。"}
    when:
      - {p1: play, card: cull, illegal: true}
      - {p1: play, card: sap}
      - {p1: play, card: cull, pick: [proof], illegal: true}
      - {p1: play, card: cull, pick: [foe]}
    then:
      foe: {zone: ジャンクヤード}
      proof: {格闘力: 1, 防御力: 10}

  - name: fixed stats ignore modifiers, earlier and later
    given:
      p1:
        手札:
          - {as: all, type: COMMAND, text: "(常時):敵軍ユニット1枚の戦闘力を、ターン終了時まで3/1/3に固定する。"}
          - {as: one, type: COMMAND, text: "(常時):敵軍ユニット1枚の防御力を、ターン終了時まで2に固定する。"}
          - {as: pump, type: COMMAND, text: "(常時):全てのユニットは、ターン終了時まで+4/+4/+4を得る。"}
      p2:
        配備エリア: [{<<: *wall, as: foe, coins: {+1/+1/+1: 1}}, {<<: *wall, as: other}]
    when:
      - {p1: play, card: all, pick: [foe]}
      - {p1: play, card: one, pick: [other]}
      - {p1: play, card: pump}
    then:
      foe: {格闘力: 3, 射撃力: 1, 防御力: 3}
      other: {格闘力: 4, 防御力: 2}

  - name: a blank set card has no text or stats, takes no seat, and is itself again off its host
    given:
      p1:
        本国: [{as: top, type: CHARACTER, 格闘力: 5, text: "『常駐』:全ての自軍ユニットは、+1/+1/+1を得る。"}, {count: 9}]
        手札: [{as: pilot, type: CHARACTER}]
        配備エリア:
          - <<: *u111
            as: mine
            text:
              - "(常時)〔0〕:自軍本国の上のカード1枚を、記述を持たないセットカードとして、このカードに裏向きでセットする。"
              - "(常時)〔0〕:このセットグループの、記述を持たないセットカード1枚を、持ち主の手札に移す。"
    when:
      - {p1: use, card: mine, ability: 1}
      - {p1: play, card: pilot, host: mine}
      - {expect: {top: {host: mine}, mine: {格闘力: 1}}}
      - {p1: use, card: mine, ability: 2, pick: [pilot], illegal: true}
      - {p1: use, card: mine, ability: 2, pick: [top]}
    then:
      top: {zone: 手札, 格闘力: 5}

  - name: a condition widens what the effect may target, while it holds
    given:
      p1:
        手札:
          - {as: c, type: COMMAND, text: "(常時):ロール状態の敵軍ユニット1枚を破壊する。本来の名称が「予兆」であるカードが、自軍G、または自軍ジャンクヤードにある場合、この効果の対象部分は、『敵軍ユニット1枚』に変更できる。"}
          - {as: omen, name: 予兆, type: COMMAND, 色: 青}
      p2:
        ジャンクヤード: [{name: 予兆, type: COMMAND}]
        配備エリア: [{as: foe, type: UNIT}, {type: UNIT, rolled: true}]
    when:
      - {p1: play, card: c, pick: [foe], illegal: true}
      - {p1: play, card: omen, via: G}
      - {p1: play, card: c, pick: [foe]}
    then:
      foe: {zone: ジャンクヤード}

  - name: a set card on an enemy unit stays its player's
    covers: [NX-15, NX-H12]
    given:
      p1:
        手札: [{as: mine, type: OPERATION(UNIT), text: "『起動』:自軍ターン終了時に、敵軍本国に1ダメージを与える。"}]
      p2:
        配備エリア: [{as: foe, type: UNIT}]
    when:
      - {p1: play, card: mine, host: foe}
      - {advance: next turn}
    then:
      mine: {controller: p1, host: foe}
      p2: {捨て山: 1}

  - name: the turn draws, discards to six and clears damage; fighters come home rolled
    covers: [NX-22, NX-24, NX-33]
    given:
      at: ダメージ判定ステップ AF
      p1:
        手札: 8
        宇宙エリア: [{<<: *wall, as: mine, damage: 2}, {<<: *wall, as: stray, 地形適性: 地}]
    when:
      - {advance: next turn}
      - {advance: 配備フェイズ}
    then:
      mine: {zone: 配備エリア, rolled: true, damage: 0}
      stray: {zone: ジャンクヤード}
      p1: {手札: 6}
      p2: {手札: 1}

  - name: 防御力 0 destroys, and an empty 本国 loses
    covers: [NX-3, NX-6, NX-32]
    given:
      p1:
        手札:
          - {as: sap, type: COMMAND, text: "(常時):全ての敵軍ユニットは、ターン終了時まで±0/±0/-1を得る。"}
          - {as: shell, type: COMMAND, text: "(常時):敵軍本国に2ダメージを与える。"}
      p2:
        本国: 2
        配備エリア: [{<<: *u111, as: foe}]
    when:
      - {p1: play, card: sap}
      - {expect: {foe: {zone: ジャンクヤード}}}
      - {p1: play, card: shell}
    then:
      result: p1

  - name: there is one redraw of six
    covers: [NX-2]
    given:
      at: マリガン
      turn: 1
      p1: {手札: 6}
      p2: {手札: 6}
    when:
      - {p1: mulligan}
      - {p1: mulligan, illegal: true}
    then:
      p1: {手札: 6, 本国: 20}

  - name: ± is the player's choice, once for the whole modifier
    given:
      p1:
        手札: [{as: c, type: COMMAND, text: "(常時):ユニット1枚は、ターン終了時まで±1/±1/±1を得る。"}]
        配備エリア: [{<<: *wall, as: mine, 格闘力: 2}]
    when: [{p1: play, card: c, pick: [mine, マイナス]}]
    then:
      mine: {格闘力: 1, 防御力: 8}

  - name: a note that the effect takes no target reaches the untargetable
    covers: [NX-H1, NX-H3]
    given:
      p1:
        手札: [{as: c, type: COMMAND, text: "(常時):全ての敵軍ユニットに1ダメージを与える。(注:対象は取らない)"}]
      p2:
        配備エリア: [{<<: *wall, as: foe, text: "『常駐』:このカードは、敵軍効果の対象にならない。"}]
    when: [{p1: play, card: c}]
    then:
      foe: {damage: 1}

  - name: a character taken out and set again enters anew, and needs another free unit
    given:
      p1:
        手札: [{as: spare, type: UNIT}]
        配備エリア:
          - {as: ride, type: UNIT}
          - as: pilot
            type: CHARACTER
            host: ride
            text:
              - "(常時)〔0〕:このカードを抜き出し、(別の)自軍ユニットにセットする。"
              - "『起動』:このカードが場に出た場合、敵軍本国に1ダメージを与える。"
    when:
      - {p1: use, card: pilot, illegal: true}
      - {p1: play, card: spare}
      - {p1: use, card: pilot, pick: [spare]}
    then:
      pilot: {host: spare}
      p2: {本国: 19}

  - name: a set group that is taken out comes back whole, to the deployment area if the player likes
    given:
      at: 攻撃ステップ AF
      p1:
        手札: [{as: c, type: COMMAND, text: "(常時):自軍ユニットのセットグループ1つを抜き出す。カット終了時に、(抜き出した)対象を、1つのセットグループとして、自軍配備エリア、または戦闘エリアの任意の順番にリロール状態で出す。"}]
        宇宙エリア: [{<<: *wall, as: mine, damage: 3}, {as: pilot, type: CHARACTER, 格闘力: 2, host: mine}]
    when: [{p1: play, card: c, pick: [p1.配備エリア]}]
    then:
      mine: {zone: 配備エリア, damage: 0, 格闘力: 2}
      pilot: {host: mine}

  - name: an option after と共に leaves what comes before it mandatory
    given:
      p1:
        配備エリア: [{as: mine, type: UNIT, text: "(常時)〔0〕:敵軍本国に1ダメージを与えると共に、このカードをリロールできる。"}]
    when: [{p1: use, card: mine, may: false}]
    then:
      p2: {本国: 19}

  - name: a trait asked of the first of two subjects is not asked of a named second
    given:
      p1:
        手札: [{as: pilot, name: セン, type: CHARACTER, text: 【ステイ】}]
        配備エリア: [{type: OPERATION, text: "『起動』:「特徴:艦艇」を持つ自軍ユニット、または自軍「セン」が場に出た場合、敵軍本国に1ダメージを与える。"}]
    when: [{p1: play, card: pilot}]
    then:
      p2: {本国: 19}

  - name: その敵軍ユニット is the unit that entered, and not the set group named since
    given:
      active: p2
      p1:
        配備エリア: [{<<: *wall, as: mine, text: "『起動』:敵軍ユニットが場に出る毎に、このセットグループは、ターン終了時まで、その敵軍ユニットの効果の対象にならない。"}]
      p2:
        手札: [{as: new, type: UNIT, text: "(常時)〔0〕:敵軍ユニット1枚に1ダメージを与える。"}]
        配備エリア: [{as: old, type: UNIT, text: "(常時)〔0〕:敵軍ユニット1枚に1ダメージを与える。"}]
    when:
      - {p2: play, card: new}
      - {p2: use, card: new, illegal: true}
      - {p2: use, card: old, pick: [mine]}
    then:
      mine: {damage: 1}

  - name: removed cards are counted whenever they were removed, and two counts can be compared
    given:
      p1:
        取り除かれたカード: 2
        手札:
          - {as: c, type: COMMAND, text: "(常時):ゲームから取り除かれているカードが2枚以上ある場合、敵軍本国に1ダメージを与える。"}
          - {as: even, type: COMMAND, text: "(常時):自軍Gの枚数と、敵軍Gの枚数が同じであれば、敵軍本国に2ダメージを与える。"}
          - {as: sign, type: GRAPHIC, 色: 青}
      p2:
        配備エリア: [*blue]
    when:
      - {p1: play, card: c}
      - {p1: play, card: even, illegal: true}
      - {p1: play, card: sign, via: G}
      - {p1: play, card: even}
    then:
      p2: {本国: 17}

  - name: a text can raise the hand limit
    covers: [NX-24]
    given:
      p1:
        手札: 9
        配備エリア: [{type: OPERATION, text: "『常駐』:自軍の手札の上限枚数に+1する。"}]
    when: [{advance: next turn}]
    then:
      p1: {手札: 7}

  - name: a ban until the next turn's start holds off PS装甲
    covers: [NX-63]
    given:
      p1:
        配備エリア: [{as: mine, type: UNIT, text: "【PS装甲】<br>(常時)〔0〕:このカードは、次のターン開始時まで、「PS装甲」の効果では移動しない。"}]
    when:
      - {p1: sortie, 宇宙エリア: [mine]}
      - {p1: use, card: mine}
      - {advance: next turn}
    then:
      mine: {zone: 配備エリア}

  - name: a card controlled by the other player knows it
    given:
      p1:
        配備エリア:
          - &stray {<<: *u111, as: own, text: "『常駐』:このカードが持ち主以外にコントロールされている場合、このカードは、+1/±0/±0を得る。"}
          - {<<: *stray, as: taken, owner: p2}
    then:
      own: {格闘力: 1}
      taken: {格闘力: 2}

  - name: each player picks an alternative that a second sentence gives
    given:
      p1:
        手札: [{as: c, type: COMMAND, text: "(常時):全ての軍は、自分のG1枚を廃棄する。または、自分のユニット1枚をロールする。"}]
        配備エリア: [{<<: *blue, as: sign}, {as: mine, type: UNIT}]
      p2:
        配備エリア: [{<<: *blue, as: theirs}, {as: foe, type: UNIT}]
    when: [{p1: play, card: c, pick: {p1: [1], p2: [2]}}]
    then:
      sign: {zone: ジャンクヤード}
      mine: {rolled: false}
      theirs: {zone: 配備エリア}
      foe: {rolled: true}

  - name: each player counts only their own outcome, and later text counts all
    given:
      p1:
        手札: [{as: c, type: COMMAND, text: "(常時):全ての軍は、全ての自分のGを廃棄し、廃棄した枚数だけカードを引く。廃棄したG1枚につき、敵軍本国に1ダメージを与える。"}]
        配備エリア: [{<<: *blue, count: 2}]
      p2:
        配備エリア: [*blue]
    when: [{p1: play, card: c}]
    then:
      p1: {手札: 2}
      p2: {手札: 1, 捨て山: 3}

  - name: an alternative that cannot be done to the card picked is not on offer
    given:
      p1:
        手札: [{as: c, type: COMMAND, text: "(常時):敵軍ユニット1枚を選んで、リロールまたはロールする。"}]
      p2:
        配備エリア: [{as: foe, type: UNIT}]
    when:
      - {p1: play, card: c, pick: [foe, リロール], illegal: true}
      - {p1: play, card: c, pick: [foe]}
    then:
      foe: {rolled: true}

  - name: a further step with さらに depends on the payment before it
    given:
      p1:
        手札:
          - &dear {as: one, type: UNIT, text: "『起動』:このカードが場に出た場合、〔1〕を支払う事ができる。その場合、敵軍本国に1ダメージを与える。自軍Gがある場合、(さらに)敵軍本国に2ダメージを与える。"}
          - {<<: *dear, as: two}
        配備エリア: [*blue]
    when: [{p1: play, card: one, may: false}, {p1: play, card: two}]
    then:
      p2: {本国: 17}

  - name: a command keeps to its timing; the turn's player orders simultaneous triggers
    covers: [NX-17, NX-23, NX-26]
    given:
      p1:
        手札: [{as: c, type: COMMAND, text: "(攻撃ステップ):敵軍ユニット1枚をロールする。"}]
        配備エリア: [{as: mine, type: OPERATION, text: "『起動』:敵軍ユニットがロールした場合、全ての敵軍ユニットをリロールする。"}]
      p2:
        配備エリア: [{<<: *wall, as: foe, text: "『起動』:このカードがロールした場合、ロール状態の全ての自軍ユニットに1ダメージを与える。"}]
    when:
      - {p1: play, card: c, illegal: true}
      - {advance: 攻撃ステップ AF}
      - {p1: play, card: c, pick: {p1: [foe, foe, mine]}}
    then:
      c: {zone: ジャンクヤード}
      foe: {damage: 1, rolled: false}

  - name: 貫通 damage runs through a squad, whose lost front stays empty until the next step
    covers: [NX-4, NX-28, NX-31]
    given:
      at: ダメージ判定ステップ
      p1:
        手札: [{as: c, type: COMMAND, text: "(常時):敵軍部隊1つに3貫通ダメージを与える。"}]
        宇宙エリア: [{<<: *wall, as: mine}]
      p2:
        宇宙エリア: [{as: front, type: UNIT, 防御力: 2}, {<<: *wall, as: rear, 格闘力: 5, 射撃力: 1}]
    when:
      - {p1: play, card: c}
      - {advance: ダメージ判定ステップ AF}
    then:
      front: {zone: ジャンクヤード}
      rear: {damage: 1}
      mine: {damage: 1}
