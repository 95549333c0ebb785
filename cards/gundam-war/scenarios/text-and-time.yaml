# House-made cards: text about text, durations, compound events and replacements.
game: gundam-war
defs:
  - &gun {type: UNIT, text: "(常時):《(0)》敵軍本国に1ダメージを与える。"}
  - &big {type: UNIT, 防御力: 5}
scenarios:
  - name: one line of text is negated, and the others stay
    given:
      p1: {手札: [{as: hush, type: COMMAND, text: "(常時):敵軍カード1枚が持つテキスト1つを、ターン終了時まで無効にする。"}]}
      p2: {配備エリア: [{as: foe, type: UNIT, text: "強襲\n(自動A):このカードは、+1/+1/+1を得る。"}]}
    when:
      - {p1: play, card: hush, pick: [foe, 1]}
      - {expect: {foe: {格闘力: 0, has: [強襲]}}}
      - {advance: next turn}
    then: {foe: {格闘力: 1}}

  - name: a negated keyword is copied
    given:
      p1:
        配備エリア:
          - as: thief
            type: UNIT
            text: "(常時):《(0)》敵軍ユニット1枚が持つ特殊効果1つを、ターン終了時まで無効にする。その場合、このカードは、ターン終了時まで、無効にした特殊効果と同じ特殊効果を得る。"
      p2: {配備エリア: [{as: foe, type: UNIT, text: 強襲 速攻}]}
    when:
      - {p1: use, card: thief, pick: [foe, 速攻]}
    then: {thief: {has: [速攻], lacks: [強襲]}, foe: {has: [強襲], lacks: [速攻]}}

  - name: continuous text negates all text but protected text
    covers: [GW-22]
    given:
      p1: {配備エリア: [{type: OPERATION, text: "(自動A):ロール状態の全ての敵軍ユニットが持つ全てのテキストは、無効になる。"}]}
      p2:
        配備エリア:
          - {as: tired, type: UNIT, rolled: true, text: "強襲 【速攻】\n(自動A):このカードは、+1/+1/+1を得る。"}
          - {as: fresh, type: UNIT, text: 強襲}
    then: {tired: {格闘力: 0, has: [速攻], lacks: [強襲]}, fresh: {has: [強襲]}}

  - name: text is negated together with its pending effect
    given:
      p1: {配備エリア: [{<<: *gun, as: gun}]}
      p2: {手札: [{as: hush, type: COMMAND, text: "(常時):カード1枚のテキストと、まだ未解決のその効果を、ターン終了時まで無効にする。"}]}
    when:
      - {p1: use, card: gun, hold: true}
      - {p2: play, card: hush, pick: [gun]}
    then: {p2: {本国: 20}}

  - name: the play of a line of text is negated
    given:
      p1: {配備エリア: [{<<: *gun, as: gun}]}
      p2: {手札: [{as: hush, type: COMMAND, text: "(常時):敵軍カードのテキストのプレイ1つを無効にする。"}]}
    when:
      - {p2: play, card: hush, illegal: true}
      - {p1: use, card: gun, hold: true}
      - {p2: play, card: hush}
    then: {p2: {本国: 20}}

  - name: one unit cannot play text
    given:
      p1: {手札: [{as: gag, type: COMMAND, text: "(常時):敵軍ユニット1枚は、このターン、テキストをプレイできない。"}]}
      p2: {配備エリア: [{<<: *gun, as: gun}, {<<: *gun, as: other}]}
    when:
      - {p1: play, card: gag, pick: [gun]}
      - {p2: use, card: gun, illegal: true}
      - {p2: use, card: other}
    then: {p1: {本国: 19}}

  - name: one player can play neither commands nor text
    given:
      p1:
        配備エリア: [{<<: *gun, as: mine}]
        手札: [{as: gag, type: COMMAND, text: "(常時):このターン、敵軍は、コマンドとテキストをプレイできない。"}]
      p2:
        配備エリア: [{<<: *gun, as: gun}]
        手札: [{as: study, type: COMMAND, text: "(常時):カード1枚を引く。"}]
    when:
      - {p1: play, card: gag}
      - {p1: use, card: mine}
      - {p2: use, card: gun, illegal: true}
      - {p2: play, card: study, illegal: true}
    then: {p2: {本国: 19}}

  - name: a trigger watches a line of text resolve
    given:
      p1: {配備エリア: [{type: OPERATION, text: "(自動D):敵軍ユニットのテキストがプレイされて解決された場合、カード1枚を引く。"}, {<<: *gun, as: mine}]}
      p2: {配備エリア: [{<<: *gun, as: gun}]}
    when:
      - {p1: use, card: mine}
      - {expect: {p1: {手札: 0}}}
      - {p2: use, card: gun}
    then: {p1: {手札: 1}}

  - name: text quoted on the next line is gained
    given:
      p1:
        配備エリア:
          - {as: unit, type: UNIT}
          - {type: OPERATION, text: "(自動A):全ての自軍ユニットは、以下のテキストを得る。\n「(常時):《(0)》カード1枚を引く」"}
    when:
      - {p1: use, card: unit}
    then: {p1: {手札: 1}}

  - name: effects last for the step and for the phase
    given:
      at: 攻撃ステップ
      p1:
        配備エリア: [{as: unit, type: UNIT}]
        手札:
          - {as: brief, type: COMMAND, text: "(常時):自軍ユニット1枚は、ステップ終了時まで+1/+0/+0を得る。"}
          - {as: long, type: COMMAND, text: "(常時):自軍ユニット1枚は、フェイズ終了時まで+2/+0/+0を得る。"}
    when:
      - {p1: play, card: brief}
      - {p1: play, card: long}
      - {expect: {unit: {格闘力: 3}}}
      - {advance: 防御ステップ}
    then: {unit: {格闘力: 2}}

  - name: an effect applies only in a named step
    given:
      p1:
        配備エリア: [{as: unit, type: UNIT}]
        手札: [{as: plan, type: COMMAND, text: "(常時):ステップ1つを指定する。その場合、指定したステップ中、自軍ユニット1枚は、+1/+0/+0を得る。"}]
    when:
      - {p1: play, card: plan, pick: [防御ステップ]}
      - {advance: 攻撃ステップ}
      - {expect: {unit: {格闘力: 0}}}
      - {advance: 防御ステップ}
    then: {unit: {格闘力: 1}}

  - name: a ban for the next turn starts and ends with it
    given:
      p1: {手札: [{as: glue, type: COMMAND, text: "(常時):敵軍ユニット1枚は、次のターン中、リロールできない。"}]}
      p2: {配備エリア: [{as: foe, type: UNIT, rolled: true}]}
    when:
      - {p1: play, card: glue}
      - {advance: next turn}
      - {expect: {foe: {rolled: true}}}
      - {advance: next turn}
      - {advance: next turn}
    then: {foe: {rolled: false}}

  - name: an effect waits for the next step, or for the end of the next turn
    given:
      at: 帰還ステップ
      p1:
        手札:
          - {as: soon, type: COMMAND, text: "(常時):次のステップ開始時に、敵軍本国に1ダメージを与える。"}
          - {as: late, type: COMMAND, text: "(常時):次のターン終了時に、カード1枚を引く。"}
    when:
      - {p1: play, card: soon}
      - {p1: play, card: late}
      - {advance: 攻撃ステップ}
      - {expect: {p1: {手札: 0}, p2: {捨て山: 1}}}
      - {advance: next turn}
    then: {p1: {手札: 1}, p2: {捨て山: 1}}

  - name: an extra turn, with an exception for it
    given:
      p1:
        手札:
          - as: again
            type: COMMAND
            text: "(常時):このターンの終了直後、新たな自軍ターンを開始する。ただし、新たなターン中、自軍は、コマンドをプレイできない。"
          - {as: study, type: COMMAND, text: "(常時):カード1枚を引く。"}
    when:
      - {p1: play, card: again}
      - {advance: next turn}
      - {expect: {active: p1}}
      - {p1: play, card: study, illegal: true}
      - {advance: next turn}
    then: {active: p2}

  - name: a phase is skipped, and so is a rule action
    given:
      p1:
        配備エリア: [{type: OPERATION, text: "(自動A):敵軍は、リロールフェイズをとばす。"}, {as: mine, type: UNIT, rolled: true}]
        手札: [{as: jam, type: COMMAND, text: "(常時):次のターンのドローフェイズの規定の効果をとばす。"}]
      p2: {配備エリア: [{as: foe, type: UNIT, rolled: true}]}
    when:
      - {p1: play, card: jam}
      - {advance: 攻撃ステップ}
      - {advance: 配備フェイズ}
      - {expect: {foe: {rolled: true}, p2: {手札: 0}}}
      - {advance: 配備フェイズ}
    then: {mine: {rolled: false}, p1: {手札: 1}}

  - name: each alternative event keeps its own condition
    given:
      p1:
        配備エリア:
          - {as: watch, type: UNIT, text: "(自動D):敵軍ユニットがロールした、または自軍手札が2枚以上ある状態で、自軍ユニットがロールした場合、カード1枚を引く。"}
        手札: [{as: a, type: COMMAND, text: &roll "(常時):ユニット1枚をロールする。"}, {as: b, type: COMMAND, text: *roll}]
      p2: {配備エリア: [{<<: *big, as: foe}]}
    when:
      - {p1: play, card: a, pick: [watch]}
      - {expect: {p1: {手札: 1}}}
      - {p1: play, card: b, pick: [foe]}
    then: {p1: {手札: 1, 本国: 19}}

  - name: a cause before a comma covers both events
    given:
      p1:
        配備エリア: [{as: watch, type: UNIT, text: "(自動D):このカードが敵軍効果で、破壊された、またはロールした場合、カード1枚を引く。"}]
        手札: [{as: own, type: COMMAND, text: *roll}]
    when:
      - {p1: play, card: own}
    then: {p1: {手札: 0}}

  - name: a card is picked by what happened to it this turn
    given:
      p1:
        配備エリア: [{<<: *big, as: old}]
        手札: [{<<: *big, as: new}, {as: wake, type: COMMAND, text: "(常時):このフェイズ中に場に出たユニット1枚に1ダメージを与える。"}]
    when:
      - {p1: play, card: new}
      - {p1: play, card: wake, pick: [old], illegal: true}
      - {p1: play, card: wake, pick: [new]}
    then: {new: {damage: 1}}

  - name: a resolved command goes elsewhere instead
    given:
      p1:
        手札:
          - as: echo
            type: COMMAND
            text: "(自動B):このカードは、手札からプレイされて解決された場合、廃棄される代わりに自軍ハンガーに移る。\n(常時):カード1枚を引く。"
    when:
      - {p1: play, card: echo}
      - {expect: {echo: {zone: ハンガー}}}
      - {p1: play, card: echo}
    then: {echo: {zone: ジャンクヤード}, p1: {手札: 2}}

  - name: repeatable text cannot target one unit twice in a turn
    given:
      p1: {配備エリア: [{as: gun, type: UNIT, text: "(常時):《(0)毎》敵軍ユニット1枚に1ダメージを与える。この効果は、1ターン中に同じユニットを対象にできない。"}]}
      p2: {配備エリア: [{<<: *big, as: a}, {<<: *big, as: b}]}
    when:
      - {p1: use, card: gun, pick: [a]}
      - {p1: use, card: gun, pick: [a], illegal: true}
      - {p1: use, card: gun, pick: [b]}
    then: {a: {damage: 1}, b: {damage: 1}}

  - name: a negated use of text can be paid for and played again
    given:
      p1: {配備エリア: [{<<: *gun, as: gun}]}
      p2: {手札: [{as: hush, type: COMMAND, text: "(常時):敵軍カードのテキストのプレイ1つを無効にする。"}]}
    when:
      - {p1: use, card: gun, hold: true}
      - {p2: play, card: hush}
      - {p1: use, card: gun}
    then: {p2: {本国: 19}}

  - name: a state trigger fires when its condition starts to hold, and not while it holds
    given:
      p1: {配備エリア: [{type: OPERATION, text: "(自動D):敵軍手札が2枚以上になる毎に、敵軍本国に1ダメージを与える。"}]}
      p2:
        手札: [{as: a, type: COMMAND, text: &two "(常時):カード2枚を引く。"}]
        ハンガー: [{as: b, type: COMMAND, text: *two}]
    when:
      - {p2: play, card: a}
      - {expect: {p2: {捨て山: 1}}}
      - {p2: play, card: b}
    then: {p2: {捨て山: 1}}

  - name: text says when it cannot be used, and when only it can
    given:
      p1:
        配備エリア:
          - {as: late, type: UNIT, text: "(常時):《(0)》カード1枚を引く。この効果は、配備フェイズには使用できない。"}
          - {as: rich, type: UNIT, text: "(常時):《(0)》カード1枚を引く。この効果は、自軍手札が1枚以上ある場合のみ使用できる。"}
    when:
      - {p1: use, card: late, illegal: true}
      - {p1: use, card: rich, illegal: true}
      - {advance: 攻撃ステップ}
      - {p1: use, card: late}
      - {p1: use, card: rich}
    then: {p1: {手札: 2}}

  - name: an event counts only in the turn in which the same card entered
    given:
      p1:
        配備エリア:
          - {<<: *big, as: old, rolled: true}
          - {type: OPERATION, text: "(自動D):全ての自軍ユニットは、場に出たターン中にリロールする毎に、ターン終了時まで+1/+0/+0を得る。"}
        手札:
          - {<<: *big, as: new}
          - {as: wake, type: COMMAND, text: "(常時):全ての自軍ユニットをリロールする。"}
    when:
      - {p1: play, card: new}
      - {p1: play, card: wake}
    then: {new: {格闘力: 1}, old: {格闘力: 0}}

  - name: a delayed effect follows the card that it waited to see leave
    given:
      p1:
        配備エリア: [{as: unit, type: UNIT}]
        手札:
          - {as: mark, type: COMMAND, text: "(常時):ユニット1枚をロールする。そのユニットは、場から離れた場合、ゲームから取り除かれる。"}
          - {as: scrap, type: COMMAND, text: "(常時):ユニット1枚を廃棄する。"}
    when:
      - {p1: play, card: mark}
      - {p1: play, card: scrap}
    then: {unit: {zone: 取り除かれたカード}}

  - name: a draw of any size is an event
    given:
      p1: {配備エリア: [{type: OPERATION, text: "(自動D):敵軍がカードを引いた場合、敵軍本国に1ダメージを与える。"}]}
      p2: {手札: [{as: study, type: COMMAND, text: *two}]}
    when:
      - {p2: play, card: study}
    then: {p2: {捨て山: 1}}

  - name: one subject of two alternative conditions meets either
    given:
      p1:
        配備エリア:
          - {as: ask, type: OPERATION, text: "(常時):《(0)》自軍ユニットが「速攻」を持つ、または「強襲」を持つ場合、カード1枚を引く。"}
          - {type: UNIT, text: 強襲}
    when:
      - {p1: use, card: ask}
    then: {p1: {手札: 1}}

  - name: その names the subject of whichever alternative event happened
    given:
      p1:
        配備エリア: [{type: OPERATION, text: "(自動D):自軍ユニットが、場に出た、またはダメージを受けた場合、そのユニットは、ターン終了時まで+1/+0/+0を得る。"}]
        手札: [{<<: *big, as: new}]
    when:
      - {p1: play, card: new}
    then: {new: {格闘力: 1}}

  - name: a lasting ban is about what an earlier step acted on
    given:
      p1:
        ジャンクヤード: [{<<: *gun, as: gun}]
        手札:
          - as: raise
            type: COMMAND
            text: "(常時):自軍ジャンクヤードにあるユニット1枚を、自軍配備エリアに出す。このターン、この効果で出したユニットは、ロールしない。"
          - {as: tire, type: COMMAND, text: *roll}
    when:
      - {p1: play, card: raise}
      - {p1: play, card: tire}
    then: {gun: {zone: 配備エリア, rolled: false}}

  - name: an opening condition bars the play even if a later one refers back
    given:
      p1:
        手札:
          - as: peek
            type: COMMAND
            text: "(常時):自軍ユニットがいる場合、自軍本国の上のカード1枚を表にする。そのカードがユニットの場合、カード1枚を引く。"
    when:
      - {p1: play, card: peek, illegal: true}

  - name: 以外 before a comma narrows the card whose text is negated
    given:
      p1:
        配備エリア: [{as: mine, type: OPERATION, text: &own "(常時):《(0)》カード1枚を引く。"}]
        手札: [{as: hush, type: COMMAND, text: "(常時):自軍オペレーション以外の、カード1枚のテキストと、まだ未解決のその効果を、ターン終了時まで無効にする。"}]
      p2: {配備エリア: [{as: theirs, type: OPERATION, text: *own}]}
    when:
      - {p1: play, card: hush, pick: [mine], illegal: true}
      - {p1: play, card: hush, pick: [theirs]}
      - {p2: use, card: theirs, illegal: true}
