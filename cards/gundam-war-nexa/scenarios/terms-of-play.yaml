# Invented cards: how a card was paid for, what a keyword takes as its target, and hosts outside play.
game: gundam-war-nexa
defs:
  - &blue {type: GRAPHIC, 色: 青, g: true}
  - &wall {type: UNIT, 防御力: 9}
  - &pawn {type: UNIT, 格闘力: 1, 射撃力: 1, 防御力: 2}
  - &fan
    type: UNIT
    色: 青
    合計国力: 1
    ロールコスト: 1
    text: "『恒常』:このカードは、ロールコスト-1してプレイできる。\n『起動』:このカードが場に出た場合、カード1枚を引く。\n(注:プレイ時に通常のコストを支払った時のみ適用可能)"
  - &shot {type: COMMAND, text: "(常時):敵軍ユニット1枚に3ダメージを与える。この効果で、対象が破壊されなかった場合、カード1枚を引く。"}
  - &battery {type: UNIT, text: "『起動』:このカードは、ユニットのプレイにおける、ロールコストの支払いにおいて、青のGサインを持つ自軍Gとして扱う事ができる。"}
  - &pilot
    type: CHARACTER
    text: "『恒常』:このカードは、自軍ジャンクヤードにある場合、自軍手札にあるカードのようにプレイできる。\n『恒常』:このカードは、自軍ジャンクヤードにある状態でプレイする場合、セット先として、自軍ジャンクヤードにあるユニット1枚を、自軍配備エリアにロール状態で出し、このカードをセットできる。"
  - &cannon
    type: UNIT
    防御力: 9
    text: "(常時)〔0〕:範囲兵器(2)\n(常時)〔0〕:全ての自軍ユニットが持つ「範囲兵器」の対象部分は、ターン終了時まで、『X以下の防御力を持つ敵軍ユニット1枚』に変更される。"
  - &seer {type: UNIT, 防御力: 9, text: "(常時)〔0〕:サイコミュ(1)"}
  - &newtype {type: CHARACTER, 特徴: NT}
scenarios:
  - name: text that asks for the usual cost works when that is paid
    given: {p1: {手札: [{<<: *fan, as: c}], 配備エリア: [*blue]}}
    when: [{p1: play, card: c, may: false}]
    then: {p1: {手札: 1}}

  - name: text that asks for the usual cost does nothing after a discount
    given: {p1: {手札: [{<<: *fan, as: c}], 配備エリア: [*blue]}}
    when: [{p1: play, card: c, may: true}]
    then: {p1: {手札: 0}}

  - name: a unit that the damage leaves standing was not destroyed by the effect
    given: {p1: {手札: [{<<: *shot, as: c}]}, p2: {配備エリア: [{<<: *wall, as: foe}]}}
    when: [{p1: play, card: c, pick: [foe]}]
    then: {p1: {手札: 1}}

  - name: a unit that the damage destroys was destroyed by the effect
    given: {p1: {手札: [{<<: *shot, as: c}]}, p2: {配備エリア: [{<<: *pawn, as: foe}]}}
    when: [{p1: play, card: c, pick: [foe]}]
    then: {p1: {手札: 0}, foe: {zone: p2.ジャンクヤード}}

  - name: a card that stands in for a G pays for a unit in the hand
    given: {p1: {手札: [{as: c, type: UNIT, 色: 青, ロールコスト: 1}], 配備エリア: [{<<: *battery, as: b}]}}
    when: [{p1: play, card: c}]
    then: {b: {rolled: true}, c: {zone: p1.配備エリア}}

  - name: it pays for nothing else
    given: {p1: {手札: [{as: c, type: OPERATION, 色: 青, ロールコスト: 1}], 配備エリア: [*battery]}}
    when: [{p1: play, card: c, illegal: true}]
    then: {c: {zone: p1.手札}}

  - name: a host outside play enters just before its set card
    given: {p1: {ジャンクヤード: [{<<: *pilot, as: c}, {<<: *wall, as: wreck}]}}
    when: [{p1: play, card: c, host: wreck}]
    then: {wreck: {zone: p1.配備エリア, rolled: true}, c: {host: wreck}}

  - name: it is no host while the condition fails
    given: {p1: {手札: [{<<: *pilot, as: c}], ジャンクヤード: [{<<: *wall, as: wreck}]}}
    when: [{p1: play, card: c, host: wreck, illegal: true}]
    then: {wreck: {zone: p1.ジャンクヤード}}

  - name: a keyword with a new target keeps its effect and its X
    given:
      p1: {配備エリア: [{<<: *cannon, as: c}]}
      p2: {配備エリア: [{<<: *pawn, as: small}, {<<: *wall, as: big}]}
    when:
      - {p1: use, card: c, ability: 範囲兵器, illegal: true}
      - {p1: use, card: c, ability: 1}
      - {p1: use, card: c, ability: 範囲兵器, pick: [big], illegal: true}
      - {p1: use, card: c, ability: 範囲兵器, pick: [small]}
    then: {small: {zone: p2.ジャンクヤード}}

  - name: a unit is engaged to one keyword, and to nothing else
    given:
      p1:
        配備エリア:
          - {<<: *seer, as: c}
          - {<<: *newtype, host: c}
          - {as: eye, type: OPERATION, text: "(常時)〔0〕:敵軍ユニット1枚は、ターン終了時まで、自軍ユニットの「サイコミュ」の効果において、交戦中として扱う。"}
          - {as: gun, type: OPERATION, text: "(常時)〔0〕:交戦中の敵軍ユニット1枚に1ダメージを与える。"}
      p2: {配備エリア: [{<<: *wall, as: foe}]}
    when:
      - {p1: use, card: c, ability: サイコミュ, illegal: true}
      - {p1: use, card: eye, pick: [foe]}
      - {p1: use, card: gun, illegal: true}
      - {p1: use, card: c, ability: サイコミュ, pick: [foe]}
    then: {foe: {damage: 1}}

  - name: a G that paid for the effect is picked once it has paid
    given:
      p1:
        配備エリア:
          - {<<: *blue, ゲインレベル: 3}
          - {as: c, type: OPERATION, 色: 青, text: "(常時)〔1〕:敵軍ユニット1枚にXダメージを与える。Xの値は、この効果のコストでロールした自軍G1枚の、本来のロールコストの値+1、またはゲインレベルの値+1とする。"}
      p2: {配備エリア: [{<<: *wall, as: foe}]}
    when: [{p1: use, card: c, pick: [foe]}]
    then: {foe: {damage: 4}}

  - name: 対象 can be the players who have acted
    given:
      p1: {手札: [{as: c, type: COMMAND, text: "(常時):全ての軍は、カード1枚を引く。ターン終了時に、対象は、カード1枚を引く。"}]}
    when: [{p1: play, card: c}, {expect: {p2: {手札: 1}}}, {advance: next turn}]
    then: {p1: {手札: 2}}

  - name: a card that a keyword shows on the deck can answer from there
    given:
      p1:
        本国: [{as: c, type: CHARACTER, text: "『恒常』:自軍「ゲイン」の効果で、このカードが表になった場合、このカードを自軍ユニットにセットできる。"}, *wall]
        宇宙エリア: [{<<: *wall, as: u, text: "(常時)〔0〕:ゲイン"}]
    when: [{p1: use, card: u, ability: ゲイン, may: true}]
    then: {c: {host: u}}
