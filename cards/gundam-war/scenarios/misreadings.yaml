# Invented cards. Expected values are model-labelled, from the text and the rules.
game: gundam-war
scenarios:
  - name: "以外 before a place still excludes the card"
    given: {p1: {手札: [{as: c, type: COMMAND, text: '(常時):G以外の場のカードを全て破壊する。'}], 配備エリア: [{as: g, type: GENERATION, 色: 青}, {as: a, type: UNIT, 防御力: 5}]}}
    when: [{p1: play, card: c}]
    then: {a: {zone: ジャンクヤード}, g: {zone: 配備エリア}}

  - name: "手札がある and 手札がない ask for cards, not for the zone"
    given: {p1: {配備エリア: [{as: c, type: UNIT, text: '(自動A):自軍手札がある場合、このカードは+1/+1/+1を得る。'}]}}
    when: []
    then: {c: {格闘力: 0}}

  - name: "a clause with its own 自軍は is not done by the opponent"
    given: {p1: {手札: [{as: c, type: COMMAND, text: '(常時):敵軍は、手札1枚を選んで廃棄し、自軍はカード1枚を引く。'}]}, p2: {手札: 1}}
    when: [{p1: play, card: c}]
    then: {p1: {手札: 1}, p2: {手札: 0}}

  - name: "an owner before two zones covers both"
    given: {p1: {手札: [{as: c, type: COMMAND, text: '(常時):敵軍の手札とジャンクヤードのカードを全てゲームから取り除く。'}], ジャンクヤード: [{as: a}]}, p2: {手札: 1, ジャンクヤード: [{as: f}]}}
    when: [{p1: play, card: c}]
    then: {f: {zone: 取り除かれたカード}, a: {zone: ジャンクヤード}}

  - name: "a plural pronoun means both earlier picks"
    given: {p1: {手札: [{as: c, type: COMMAND, text: '(常時):敵軍ユニット1枚に2ダメージを与え、自軍ユニット1枚に1ダメージを与える。その後、それらをロールする。'}], 配備エリア: [{as: a, type: UNIT, 防御力: 5}]}, p2: {配備エリア: [{as: f, type: UNIT, 防御力: 5}]}}
    when: [{p1: play, card: c, pick: [f, a]}]
    then: {a: {rolled: true}, f: {rolled: true}}

  - name: "1枚…毎に fires for each of two"
    given: {p1: {配備エリア: [{as: c, type: UNIT, text: '(自動D):敵軍がカード1枚を引く毎に、敵軍本国に1ダメージを与える。'}]}, p2: {手札: [{as: k, type: COMMAND, text: '(常時):カード2枚を引く。'}]}}
    when: [{p2: play, card: k}]
    then: {p2: {捨て山: 2}}

  - name: "1枚につき picks anew each time"
    given: {p1: {手札: [{as: c, type: COMMAND, text: '(常時):自軍ユニット1枚につき、敵軍ユニット1枚をロールする。'}], 配備エリア: [{type: UNIT, 防御力: 5, count: 2}]}, p2: {配備エリア: [{as: f, type: UNIT, 防御力: 5}, {as: g, type: UNIT, 防御力: 5}]}}
    when: [{p1: play, card: c, pick: [f, g]}]
    then: {f: {rolled: true}, g: {rolled: true}}

  - name: "だった reads the state before the step"
    given: {p1: {手札: [{as: c, type: COMMAND, text: '(常時):敵軍ユニット1枚をロールする。そのユニットがリロール状態だった場合、カード1枚を引く。'}]}, p2: {配備エリア: [{as: f, type: UNIT, 防御力: 5}]}}
    when: [{p1: play, card: c, pick: [f]}]
    then: {p1: {手札: 1}}

  - name: "a played card that comes back later is found"
    given: {p1: {手札: [{as: c, type: COMMAND, text: '(常時):カード1枚を引く。ターン終了時に、このカードを手札に戻す。'}]}}
    when: [{p1: play, card: c}, {advance: next turn}]
    then: {c: {zone: 手札}}

  - name: "a rule in a note is kept"
    given: {p1: {手札: [{as: c, type: COMMAND, text: '(常時):全ての敵軍ユニットをロールする。(注:「艦船」を除く)'}]}, p2: {配備エリア: [{as: f, type: UNIT, 防御力: 5, text: 艦船}, {as: g, type: UNIT, 防御力: 5}]}}
    when: [{p1: play, card: c}]
    then: {f: {rolled: false}, g: {rolled: true}}

  - name: "場に戻す returns it to its own side"
    given: {p1: {手札: [{as: c, type: COMMAND, text: '(常時):敵軍ユニット1枚をゲームから取り除く。ターン終了時に、そのカードを場に戻す。'}]}, p2: {配備エリア: [{as: f, type: UNIT, 防御力: 5}]}}
    when: [{p1: play, card: c, pick: [f]}, {advance: next turn}]
    then: {f: {zone: p2.配備エリア}}

  - name: "command, the condition is lost in the cut"
    given: {p1: {手札: [{as: c, type: COMMAND, text: '(常時):格闘力4以上の自軍ユニットがいる場合、カード2枚を引く。'}], 配備エリア: [{as: big, type: UNIT, 格闘力: 4}]}, p2: {手札: [{as: b, type: COMMAND, text: '(常時):敵軍ユニット1枚を持ち主の手札に移す。'}]}}
    when: [{p1: play, card: c, hold: true}, {p2: play, card: b, pick: [big]}]
    then: {p1: {本国: 20, 手札: 1}}

  - name: "自動C trigger, the condition is lost in the cut"
    given: {p1: {手札: [{as: c, type: COMMAND, text: '(常時):自軍ユニット1枚をロールする。'}], 配備エリア: [{as: big, type: UNIT, 格闘力: 4}, {as: w, type: UNIT, text: '(自動C):このカードがロールした場合、格闘力4以上の自軍ユニットがいる場合、カード2枚を引く。'}]}, p2: {手札: [{as: b, type: COMMAND, text: '(常時):敵軍ユニット1枚を持ち主の手札に移す。'}]}}
    when: [{p1: play, card: c, pick: [w], hold: true}, {resolve: once}, {expect: {w: {rolled: true}, p1: {本国: 20}}}, {p2: play, card: b, pick: [big]}]
    then: {p1: {本国: 20, 手札: 1}}

  - name: "control, the condition stays"
    given: {p1: {手札: [{as: c, type: COMMAND, text: '(常時):自軍ユニット1枚をロールする。'}], 配備エリア: [{as: big, type: UNIT, 格闘力: 4}, {as: w, type: UNIT, text: '(自動C):このカードがロールした場合、格闘力4以上の自軍ユニットがいる場合、カード2枚を引く。'}]}}
    when: [{p1: play, card: c, pick: [w]}]
    then: {p1: {本国: 18}}

  - name: "past-tense セットされていた names the former host, not the one just boarded"
    given: {p1: {配備エリア: [{as: old, type: UNIT}, {as: pilot, type: CHARACTER, host: old, text: '(常時):《(0)》このカードを、キャラクターがセットされていない自軍ユニット1枚にセットする。その後、このカードがセットされていたユニットをロールする。'}, {as: new, type: UNIT}]}}
    when: [{p1: use, card: pilot, pick: [new]}]
    then: {pilot: {host: new}, old: {rolled: true}, new: {rolled: false}}

  - name: "プレイする場合 before にもセットできる must widen the hosts of that play"
    given: {at: 攻撃ステップ AF, p1: {宇宙エリア: [{as: u, type: UNIT}], 手札: [{as: c, type: CHARACTER, text: 'クイック

          (自動B):このカードをプレイする場合、宇宙エリアにいる自軍ユニットにもセットできる。'}]}}
    when: [{p1: play, card: c, host: u}]
    then: {c: {host: u}}

  - name: "AREA以外の leaves out the units in that area"
    given: {at: 攻撃ステップ AF, p1: {手札: [{as: cmd, type: COMMAND, text: '(常時):配備エリア以外の全ての敵軍ユニットに1ダメージを与える。'}]}, p2: {宇宙エリア: [{as: away, type: UNIT, 防御力: 5}], 配備エリア: [{as: home, type: UNIT, 防御力: 5}]}}
    when: [{p1: play, card: cmd}]
    then: {away: {damage: 1}, home: {damage: 0}}

  - name: "a pick from the revealed cards or the ジャンクヤード"
    given: {p1: {手札: [{as: cmd, type: COMMAND, text: '(常時):自軍捨て山の上のカード2枚を表にして、その中にあるキャラクター、または自軍ジャンクヤードにあるキャラクター1枚を選んで、自軍ハンガーに移す。'}], 捨て山: [{as: shown, type: CHARACTER}, {count: 3}], ジャンクヤード: [{as: fallen, type: CHARACTER}]}}
    when: [{p1: play, card: cmd, pick: [shown]}]
    then: {shown: {zone: p1.ハンガー}, fallen: {zone: ジャンクヤード}}

  - name: "a place before a comma limits what is counted"
    given: {p1: {手札: [{as: cmd, type: COMMAND, text: '(常時):敵軍配備エリアにいる、ロール状態のユニットと同じ枚数だけ、自軍捨て山の上のカードを自軍手札に移す。'}], 捨て山: 5, 配備エリア: [{type: UNIT, rolled: true}]}, p2: {配備エリア: [{type: UNIT, rolled: true, count: 2}, {type: UNIT}]}}
    when: [{p1: play, card: cmd}]
    then: {p1: {手札: 2, 捨て山: 3}}

  - name: "a comma does not keep an operation from being set"
    given: {p1: {手札: [{type: OPERATION, as: o, text: '(自動A):このカードが、セットされているユニットは、+1/+1/+1を得る。'}], 配備エリア: [{type: UNIT, as: u, 格闘力: 1}]}}
    when: [{p1: play, card: o}]
    then: {u: {格闘力: 2}}

  - name: "a later step in an activated text is a delay, not a condition (GW-150)"
    given: {at: 攻撃ステップ, p1: {配備エリア: [{as: c, type: UNIT, text: '(自軍攻撃ステップ):《(0)》帰還ステップに、自軍Gがある場合、敵軍ユニット1枚をロールする。'}, {type: GENERATION, 色: 青}]}, p2: {配備エリア: [{as: f, type: UNIT}]}}
    when: [{p1: use, card: c, pick: [f]}, {expect: {f: {rolled: false}}}, {advance: 帰還ステップ AF}]
    then: {f: {rolled: true}}

  - name: "a ban on a squad's battle damage binds the squad"
    given: {at: ダメージ判定ステップ, p1: {宇宙エリア: [{type: UNIT, 格闘力: 2, text: '(自動A):このカードの部隊は、ダメージ判定ステップの規定の効果で、戦闘ダメージを与える事ができない。'}]}}
    when: [{advance: 帰還ステップ}]
    then: {p2: {本国: 20}}
