# The terms of a play, and the clauses that the rule scenarios leave untried.
game: gundam-war

defs:
  - &blue {type: GENERATION, 色: 青}
  - &red {type: GENERATION, 色: 赤}
  - &draw {type: COMMAND, text: "(常時):カード1枚を引く。"}
  - &counter {as: counter, type: COMMAND, text: "(常時):敵軍カード1枚のプレイを無効にし、廃棄する。"}

scenarios:
  - name: a reduced cost holds only under its condition
    given:
      p1:
        手札:
          - {as: big, type: UNIT, 合計国力: 3, text: "(自動B):自軍キャラクターがいる場合、このカードは、合計国力-2してプレイできる。"}
          - {as: pilot, type: CHARACTER}
        配備エリア: [*blue, {as: mount, type: UNIT}]
    when:
      - {p1: play, card: big, illegal: true}
      - {p1: play, card: pilot, host: mount}
      - {p1: play, card: big}
    then: {big: {zone: 配備エリア, 合計国力: 3}}

  - name: the changes of one text are taken together, or declined together
    given:
      p1:
        手札:
          - &trade {as: a, type: UNIT, 合計国力: 2, text: "(自動B):このカードは、合計国力-2、資源コスト+3してプレイできる。"}
          - {<<: *trade, as: b, type: CHARACTER}
        配備エリア: [{<<: *blue, count: 2}]
    when:
      - {p1: play, card: a, may: false}
      - {expect: {p1: {本国: 20}}}
      - {p1: play, card: b, host: a}
    then: {p1: {本国: 17}}

  - name: an undefined X in a cost change is the player's to pick
    given:
      p1:
        手札: [{as: big, type: UNIT, 合計国力: 4, text: "(自動B):このカードは、合計国力-X、資源コスト+Xしてプレイできる。"}]
        配備エリア: [{<<: *blue, count: 2}]
    when:
      - {p1: play, card: big, pick: [1], illegal: true}
      - {p1: play, card: big, pick: [3]}
    then: {big: {zone: 配備エリア}, p1: {本国: 17}}

  - name: その場合 follows only a play that took the terms
    given:
      p1:
        手札:
          - &rushed {as: rushed, type: UNIT, 合計国力: 1, 防御力: 3, text: "(自動B):このカードは、合計国力0としてプレイできる。その場合、このカードは、±0/±0/-1コイン2個を乗せた状態で場に出る。"}
          - {<<: *rushed, as: calm, type: ACE}
        配備エリア: [*blue]
    when:
      - {p1: play, card: rushed}
      - {p1: play, card: calm, may: false}
    then:
      rushed: {防御力: 1, coins: {±0/±0/-1: 2}}
      calm: {防御力: 3}

  - name: a payment buys a reduction, and an extra cost must be met
    given:
      p1:
        手札:
          - {as: bought, type: UNIT, 合計国力: 2, text: "(自動B):このカードは、コストとして、自軍オペレーション1枚を廃棄する事で、合計国力-2してプレイできる。"}
          - {as: taxed, type: ACE, text: "(自動B):このカードをプレイする場合、コストとして、自軍オペレーション1枚をロールする。"}
        配備エリア: [{as: op, type: OPERATION}]
    when:
      - {p1: play, card: bought, pick: [op], hold: true}
      - {expect: {op: {zone: ジャンクヤード}}}
      - {resolve: once}
      - {p1: play, card: taxed, illegal: true}
    then: {bought: {zone: 配備エリア}}

  - name: a reduction for one kind of host does not hold for another
    given:
      p1:
        手札: [{as: pilot, type: CHARACTER, 合計国力: 1, text: "(自動B):このカードは、「艦船」を持つ自軍ユニットにセットする場合、合計国力-1してプレイできる。"}]
        配備エリア: [{as: ship, type: UNIT, text: 艦船}, {as: suit, type: UNIT}]
    when:
      - {p1: play, card: pilot, host: suit, illegal: true}
      - {p1: play, card: pilot, host: ship}
    then: {pilot: {host: ship}}

  - name: a card in the ジャンクヤード is played as from hand, for nothing, for this turn
    given:
      p1:
        手札: [{as: echo, type: COMMAND, text: "(常時):このターン、自軍ジャンクヤードにあるコマンド2枚は、コストを支払わずに、自軍手札のようにプレイできる。"}]
        ジャンクヤード: [{<<: *draw, as: now, 合計国力: 5, 資源コスト: 2}, {<<: *draw, as: late}, {<<: *draw, as: other}]
    when:
      - {p1: play, card: echo, pick: [now, late]}
      - {p1: play, card: other, illegal: true}
      - {p1: play, card: now}
      - {p1: play, card: now, illegal: true}
      - {expect: {p1: {本国: 19, 手札: 1}}}
      - {advance: next turn}
      - {p1: play, card: late, illegal: true}

  - name: 通常のコスト is met and paid without a play
    given:
      p1:
        手札:
          - {as: call, type: COMMAND, text: "(常時):手札にあるユニット1枚を、合計国力-2した状態で通常のコストを支払って、自軍配備エリアに出す。"}
          - {as: fits, type: UNIT, 合計国力: 3, 資源コスト: 2}
          - {as: dear, type: UNIT, 合計国力: 4}
        配備エリア: [*blue]
    when:
      - {p1: play, card: call, pick: [dear], illegal: true}
      - {p1: play, card: call, pick: [fits]}
    then: {fits: {zone: 配備エリア, rolled: false}, p1: {本国: 18}}

  - name: a play that cannot be negated resolves
    given:
      p1: {手札: [{as: sure, type: UNIT, text: "(自動B):このカードのプレイは、敵軍効果では無効にならない。"}]}
      p2: {手札: [{<<: *counter, text: "(常時):敵軍カード1枚のプレイを無効にする。"}]}
    when:
      - {p1: play, card: sure, hold: true}
      - {p2: play, card: counter, pick: [sure]}
    then: {sure: {zone: 配備エリア}}

  - name: a card can ignore プリベント
    covers: [GW-120]
    given:
      p1: {手札: [{as: guarded, type: UNIT, text: プリベント(5)}]}
      p2:
        手札:
          - {<<: *counter, as: sly, text: "(自動B):このカードのプレイは、「プリベント」の影響を受けない。\n(常時):敵軍カード1枚のプレイを無効にし、廃棄する。"}
    when:
      - {p1: play, card: guarded, hold: true}
      - {p2: play, card: sly, pick: [guarded]}
    then: {guarded: {zone: ジャンクヤード}}

  - name: text can tell that 代替コスト was paid
    covers: [GW-125]
    given:
      p1:
        手札:
          - &either {as: cheap, type: UNIT, text: "【代替コスト>〔合計国力-1〕:敵軍プレイヤーは、カード1枚を引く】\n(自動B):このカードが、「代替コスト」を支払って場に出た場合、敵軍本国に3ダメージを与える。"}
          - {<<: *either, as: plain, type: ACE}
    when:
      - {p1: play, card: plain}
      - {expect: {p2: {本国: 20}}}
      - {p1: play, card: cheap, via: 代替コスト}
    then: {p2: {本国: 16, 手札: 1}}

  - name: a ヴァリアブル G has its second text, and is a 特殊G
    covers: [GW-129, GW-H29]
    given:
      p1:
        手札: [{card: 野戦修理, as: flag}]
        配備エリア: [*blue]
    when:
      - {p1: play, card: flag, via: ヴァリアブル}
    then: {flag: {has: [特殊G]}, p1: {国力: 2}}

  - name: a basic G that prints its text supplies only once
    covers: [GW-53]
    given:
      p1: {配備エリア: [{<<: *blue, text: "(自動A):青国力1を発生する。"}, {<<: *blue, 特徴: 特殊G}]}
    then: {p1: {国力: 1}}

  - name: 《X》 is 資源, and [青1・1] names its colour
    covers: [GW-H30]
    given:
      p1:
        配備エリア:
          - *red
          - as: gun
            type: UNIT
            色: 赤
            text: |-
              (常時):《X》敵軍本国にXダメージを与える。
              (常時):《[1・1]》カード1枚を引く。
              (常時):《[青1・1]》カード1枚を引く。
    when:
      - {p1: use, card: gun, ability: 1, pick: [2]}
      - {p1: use, card: gun, ability: 2}
      - {p1: use, card: gun, ability: 3, illegal: true}
    then: {p1: {本国: 17, 手札: 1}, p2: {本国: 18}}

  - name: a card of two colours needs both
    covers: [GW-52]
    given:
      p1:
        手札: [{as: dual, type: UNIT, 色: 青/赤, 指定国力: 1/1, 合計国力: 2}, {<<: *red, as: second}]
        配備エリア: [{<<: *blue, count: 2}]
    when:
      - {p1: play, card: dual, illegal: true}
      - {p1: play, card: second}
      - {p1: play, card: dual}
    then: {dual: {zone: 配備エリア}}

  - name: an ACE has a play of its own, enters rerolled, and takes no character
    given:
      p1:
        手札: [{as: unit, type: UNIT}, {as: ace, type: ACE}, {as: second, type: ACE}, {as: pilot, type: CHARACTER}]
    when:
      - {p1: play, card: unit}
      - {p1: play, card: ace}
      - {p1: play, card: second, illegal: true}
      - {p1: play, card: pilot, host: ace, illegal: true}
    then: {ace: {zone: 配備エリア, rolled: false}, unit: {rolled: true}}

  - name: a 拠点 is played beside the turn's unit
    covers: [GW-57]
    given:
      p1: {手札: [{as: suit, type: UNIT}, {as: base, type: UNIT, text: 拠点}]}
    when:
      - {p1: play, card: suit}
      - {p1: play, card: base}
    then: {p1: {配備エリア: 2}}

  - name: 特殊兵装 is a marker only
    covers: [GW-H14]
    given:
      p1:
        配備エリア: [{as: marked, type: UNIT, text: 特殊兵装〔大砲〕}]
    then: {marked: {has: [特殊兵装], 格闘力: 0}}

  - name: both 本国 emptied at once is a draw
    covers: [GW-H2]
    given:
      p1: {本国: 1, 手札: [{as: doom, type: COMMAND, text: "(常時):全ての本国に1ダメージを与える。"}]}
      p2: {本国: 1}
    when:
      - {p1: play, card: doom}
    then: {result: draw}

  - name: a text that does not stack applies once, and may still be played again
    covers: [GW-H6]
    given:
      p1:
        手札:
          - &cheer {as: first, name: 声援, type: COMMAND, text: "(常時):全ての自軍ユニットは、ターン終了時まで+1/+1/+1を得る。この効果は重複しない。"}
          - {<<: *cheer, as: second}
        配備エリア: [{as: ally, type: UNIT}]
    when:
      - {p1: play, card: first}
      - {p1: play, card: second}
    then: {ally: {格闘力: 1}, second: {zone: ジャンクヤード}}

  - name: text whose 場合 is unmet cannot be played, and sides are read from its user
    covers: [GW-H16, GW-H17]
    given:
      p1:
        手札: [{as: unmet, type: COMMAND, text: "(常時):敵軍ユニットがいる場合、カード1枚を引く。"}]
        配備エリア: [{type: UNIT}]
      p2:
        手札: [{as: met, type: COMMAND, text: "(敵軍ターン):敵軍ユニットがいる場合、カード1枚を引く。"}]
    when:
      - {p1: play, card: unmet, illegal: true}
      - {p2: play, card: met}
    then: {p2: {手札: 1, 本国: 19}}

  - name: このターン…全ての covers a later arrival, and 「A」「B」 is either
    covers: [GW-H18, GW-H19]
    given:
      p1:
        手札:
          - {as: rally, type: COMMAND, text: "(常時):このターン、「速攻」「強襲」を持つ全ての自軍ユニットは、+1/+1/+1を得る。"}
          - {as: late, type: UNIT, text: 強襲}
        配備エリア: [{as: plain, type: UNIT}]
    when:
      - {p1: play, card: rally}
      - {p1: play, card: late}
    then: {late: {格闘力: 1}, plain: {格闘力: 0}}

  - name: a unit moved to a 配備エリア is that player's, and gaining * makes a stat *
    covers: [GW-H21, GW-H24]
    given:
      p1:
        手札: [{as: seize, type: COMMAND, text: "(常時):敵軍ユニット1枚を自軍配備エリアに移す。そのユニットは、*/±0/±0を得る。"}]
      p2: {配備エリア: [{as: foe, type: UNIT, 格闘力: 3}]}
    when:
      - {p1: play, card: seize, pick: [foe]}
    then: {foe: {controller: p1, 格闘力: "*"}}

  - name: every battle step occurs without attackers
    covers: [GW-H22]
    given:
      p1: {配備エリア: [{type: OPERATION, text: "(自動D):ダメージ判定ステップ開始時に、カード1枚を引く。"}]}
    when:
      - {advance: 帰還ステップ}
    then: {p1: {手札: 1}}

  - name: 自動B that names an event triggers, and only a destroyed card's 破壊 is cancelled
    covers: [GW-H26, GW-H31]
    given:
      p1:
        手札: [{as: rescue, type: COMMAND, text: "(常時):カード1枚の破壊を無効にする。"}, {as: unit, type: UNIT}]
        ジャンクヤード: [{type: UNIT, text: "(自動B):自軍ユニットが場に出た場合、カード1枚を引く。"}]
    when:
      - {p1: play, card: unit}
      - {p1: play, card: rescue, pick: [unit], illegal: true}
    then: {p1: {本国: 19}}

  - name: the ring's challenge is automatic, and asks for the player's own 国力
    covers: [GW-H23]
    given:
      p1: {配備エリア: [{as: fighter, type: UNIT, text: 【MF】}, {<<: *blue, count: 3}]}
      p2: {ハンガー: 1, 配備エリア: [{type: UNIT}]}
    when:
      - {p1: sortie, リングエリア: [fighter]}
      - {advance: ダメージ判定ステップ, may: false}
    then: {p2: {ハンガー: 0, ジャンクヤード: 1}}

  - name: サイコミュ in a 戦闘エリア cannot reach an enemy that is engaged elsewhere
    covers: [GW-H28]
    given:
      at: 防御ステップ AF
      p1:
        宇宙エリア: [{as: psy, type: UNIT, text: サイコミュ(2)}, {type: CHARACTER, 特徴: NT, host: psy}]
        地球エリア: [{type: UNIT}]
      p2:
        宇宙エリア: [{as: near, type: UNIT, 防御力: 5}]
        地球エリア: [{as: far, type: UNIT, 防御力: 5}]
    when:
      - {p1: use, card: psy, ability: サイコミュ, pick: [far], illegal: true}
      - {p1: use, card: psy, ability: サイコミュ, pick: [near]}
    then: {near: {damage: 2}}

  - name: what a command says about its own play holds before it resolves
    given:
      p1:
        手札:
          - {as: barred, type: COMMAND, text: "(常時):カード1枚を引く。このカードは、自軍ユニットがいる場合、プレイできない。"}
          - {as: cheap, type: COMMAND, 合計国力: 1, text: "(常時):カード1枚を引く。自軍ユニットがいる場合、このカードは、合計国力-1してプレイできる。"}
        配備エリア: [{type: UNIT}]
    when:
      - {p1: play, card: barred, illegal: true}
      - {p1: play, card: cheap}
    then: {p1: {本国: 19}}

  - name: an X in 追加コスト or 代替コスト is the play's
    covers: [GW-124, GW-125]
    given:
      p1:
        手札:
          - {as: blast, type: COMMAND, text: "【追加コスト>自軍捨て山の上のカードX枚を廃棄する】\n(常時):敵軍本国にXダメージを与える。"}
          - {as: big, type: UNIT, 合計国力: 4, text: "【代替コスト>〔合計国力-X〕:青基本GX枚をロールする】"}
        捨て山: 3
        配備エリア: [{<<: *blue, as: g1}, {<<: *blue, as: g2}]
    when:
      - {p1: play, card: blast, pick: [4], illegal: true}
      - {p1: play, card: blast, pick: [2]}
      - {p1: play, card: big, via: 代替コスト, pick: [1], illegal: true}
      - {p1: play, card: big, via: 代替コスト, pick: [2]}
    then: {big: {zone: 配備エリア}, g1: {rolled: true}, g2: {rolled: true}, p1: {捨て山: 1}, p2: {本国: 18}}

  - name: text can limit the commands of a turn
    given:
      p1: {手札: [{<<: *draw, as: first}, {<<: *draw, as: second}]}
      p2: {配備エリア: [{type: OPERATION, text: "(自動A):全てのプレイヤーは、1ターン中に1枚しかコマンドをプレイできない。"}]}
    when:
      - {p1: play, card: first}
      - {p1: play, card: second, illegal: true}

  - name: the 国力 that a card supplies changes colour, or is void
    given:
      p1:
        手札:
          - {as: dye, type: COMMAND, text: "(常時):自軍基本G1枚が発生する国力は、このターン、赤国力となる。"}
          - {<<: *draw, as: red, 色: 赤, 指定国力: 1}
          - {as: cut, type: COMMAND, text: "(常時):このターン、基本Gが発生する全ての国力は無効となる。"}
        配備エリア: [{<<: *blue, as: g}]
    when:
      - {p1: play, card: red, illegal: true}
      - {p1: play, card: dye, pick: [g]}
      - {p1: play, card: red}
      - {p1: play, card: cut}
    then: {p1: {国力: 0}}

  - name: optional 自動B text is offered once its condition holds
    covers: [GW-H26]
    given:
      p1:
        手札: [{as: ambush, type: UNIT, text: "(自動B):防御ステップ中、このカードが手札にある場合、このカードを自軍配備エリアに出す事ができる。"}]
    when:
      - {advance: 攻撃ステップ AF}
      - {expect: {ambush: {zone: 手札}}}
      - {advance: 防御ステップ, may: false}
      - {advance: next turn}
      - {expect: {ambush: {zone: 手札}}}
      - {advance: 防御ステップ}
    then: {ambush: {zone: 配備エリア}}

  - name: a change for some steps waits for them, and ends with them
    given:
      p1:
        手札: [{as: plan, type: COMMAND, text: "(常時):自軍ユニット1枚は、攻撃ステップと防御ステップの間、+2/±0/±0を得る。"}]
        配備エリア: [{as: ally, type: UNIT}]
    when:
      - {p1: play, card: plan, pick: [ally]}
      - {expect: {ally: {格闘力: 0}}}
      - {advance: 防御ステップ}
      - {expect: {ally: {格闘力: 2}}}
      - {advance: 帰還ステップ}
    then: {ally: {格闘力: 0}}

  - name: text raises the hand limit
    covers: [GW-H1]
    given:
      p1: {手札: 9, 配備エリア: [{type: OPERATION, text: "(自動A):自軍プレイヤーは、手札の上限枚数が1枚増える。"}]}
    when:
      - {advance: next turn}
    then: {p1: {手札: 7}}

  - name: every play of the カット that fits is negated
    given:
      p1: {手札: [{as: unit, type: UNIT}, {<<: *draw, as: order}]}
      p2: {手札: [{as: sweep, type: COMMAND, text: "(常時):このカット内の、全てのユニットのプレイを無効にし、持ち主の手札に移す。"}]}
    when:
      - {p1: play, card: unit, hold: true}
      - {p1: play, card: order, hold: true}
      - {p2: play, card: sweep}
    then: {unit: {zone: 手札}, p1: {本国: 19}}

  - name: a ban on a unit or a played unit takes one target, and spares no other
    given:
      p1:
        手札: [{as: veil, type: COMMAND, text: "(常時):自軍ユニット1枚、または、プレイされている自軍ユニット1枚は、ターン終了時まで敵軍効果の対象にならない。"}]
        配備エリア: [{as: hidden, type: UNIT}, {as: bare, type: UNIT}]
      p2: {手札: [{as: kill, type: COMMAND, text: "(常時):敵軍ユニット1枚を破壊する。"}]}
    when:
      - {p1: play, card: veil, pick: [hidden]}
      - {p2: play, card: kill, pick: [hidden], illegal: true}
      - {p2: play, card: kill, pick: [bare]}
    then: {bare: {zone: ジャンクヤード}}

  - name: 合計国力を支払って and 資源コストを支払って ask for that part alone
    given:
      p1:
        手札:
          - {as: total, type: COMMAND, text: "(常時):手札にあるユニット1枚を、合計国力を支払って、自軍配備エリアに出す。"}
          - {as: funds, type: COMMAND, text: "(常時):手札にあるユニット1枚を、資源コストを支払って、自軍配備エリアに出す。"}
          - {as: small, type: UNIT, 色: 赤, 指定国力: 1, 合計国力: 1, 資源コスト: 5}
          - {as: big, type: UNIT, 合計国力: 2, 資源コスト: 2}
        配備エリア: [*blue]
    when:
      - {p1: play, card: total, pick: [big], illegal: true}
      - {p1: play, card: total, pick: [small]}
      - {p1: play, card: funds, pick: [big]}
    then: {small: {zone: 配備エリア}, big: {zone: 配備エリア}, p1: {本国: 18}}
