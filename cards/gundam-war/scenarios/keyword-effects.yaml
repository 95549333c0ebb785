# House-made cards. Expected values are model-labelled.
game: gundam-war
defs:
  - &wall {type: UNIT, 防御力: 9}
  - &foe {as: foe, type: UNIT, 防御力: 9}
  - &bolt {as: bolt, type: COMMAND, text: "(常時):敵軍ユニット1枚に3ダメージを与える。"}
scenarios:
  - name: a stat can be set, raised and added to
    given:
      p1:
        配備エリア: [{as: a, type: UNIT, 格闘力: 1, 射撃力: 2, coins: {+1/+1/+1: 1}, text: "(常時):《(0)》このカードは、ターン終了時まで格闘力が4に変更される。\n(常時):《(0)》このカードの防御力を、ターン終了時まで+3する。\n(常時):《(0)》このカードは、ターン終了時まで、格闘力にこのカードの本来の射撃力と同じ値を加える。"}]
    when:
      - {p1: use, card: a, ability: 1}
      - {p1: use, card: a, ability: 2}
      - {p1: use, card: a, ability: 3}
    then: {a: {格闘力: 7, 防御力: 5}}

  - name: an amount that is added is read once, on resolution
    given:
      p1:
        配備エリア: [{as: a, type: UNIT, 格闘力: 1, 射撃力: 2, text: "(常時):《(0)》このカードは、ターン終了時まで、格闘力にこのカードの射撃力と同じ値を加える。\n(常時):《(0)》このカードは、ターン終了時まで±0/+5/±0を得る。"}]
    when:
      - {p1: use, card: a, ability: 1}
      - {p1: use, card: a, ability: 2}
    then: {a: {格闘力: 3, 射撃力: 7}}

  - name: stats can be totalled
    given:
      p1:
        手札: [{as: net, type: COMMAND, text: "(常時):戦闘力の合計値が5以下である全ての敵軍ユニットをロールする。"}]
      p2:
        配備エリア:
          - {as: five, type: UNIT, 格闘力: 2, 射撃力: 2}
          - {as: six, type: UNIT, 格闘力: 2, 射撃力: 3}
    when:
      - {p1: play, card: net}
    then: {five: {rolled: true}, six: {rolled: false}}

  - name: a card can use a keyword's effect that it does not have, at another time
    given:
      at: 防御ステップ AF
      p1:
        宇宙エリア: [{as: a, type: UNIT, text: "(常時):《(0)》このカードは「範囲兵器(2)」の効果を使用する。"}]
      p2:
        宇宙エリア:
          - {as: two, type: UNIT, 防御力: 2}
          - {as: three, type: UNIT, 防御力: 3}
    when:
      - {p1: use, card: a}
    then: {two: {zone: ジャンクヤード}, three: {zone: 宇宙エリア}}

  - name: the ordinary use of a keyword can be watched and forbidden
    given:
      at: ダメージ判定ステップ
      p1:
        宇宙エリア: [{as: a, type: UNIT, text: "範囲兵器(1) 変形\n(自動D):このカードは、「範囲兵器」の効果を使用した場合、破壊される。\n(自動A):このカードは「変形」の効果を使用できない。"}]
      p2:
        宇宙エリア: [{as: b, type: UNIT}]
    when:
      - {p1: use, card: a, ability: 変形, illegal: true}
      - {p1: use, card: a, ability: 範囲兵器}
    then: {a: {zone: ジャンクヤード}, b: {zone: ジャンクヤード}}

  - name: 範囲兵器 can be used on a unit that is not engaged
    given:
      p1:
        配備エリア: [{as: a, type: UNIT, text: "(常時):《(0)》敵軍ユニット1枚に、「範囲兵器(2)」の効果を使用する。"}]
      p2:
        配備エリア:
          - {as: two, type: UNIT, 防御力: 2}
          - {as: one, type: UNIT}
          - *foe
    when:
      - {p1: use, card: a, pick: [foe], illegal: true}
      - {p1: use, card: a, pick: [two]}
    then: {two: {zone: ジャンクヤード}, one: {zone: 配備エリア}}

  - name: a keyword can be kept from resolving, or from a target
    given:
      at: 帰還ステップ
      p1:
        宇宙エリア:
          - {as: a, type: UNIT, text: "変形 補給(2)\n(自動A):このカードの「変形」は、解決できない。\n(自動A):このカードの「補給」の効果は、このカードを対象にできない。"}
          - {as: b, type: UNIT}
    when:
      - {p1: use, card: a, ability: 変形}
      - {p1: use, card: a, ability: 補給, pick: [a], illegal: true}
      - {p1: use, card: a, ability: 補給, pick: [b]}
      - {advance: 帰還ステップ AF}
    then: {a: {変形: false, rolled: true}, b: {rolled: false}}

  - name: a keyword's effect can be watched wherever it resolves
    given:
      at: 攻撃ステップ
      p1:
        配備エリア: [{as: a, type: UNIT, text: 変形}]
      p2:
        配備エリア: [{type: OPERATION, text: "(自動D):「変形」の効果がゲーム中で解決された場合、カード1枚を引く。"}]
    when:
      - {p1: use, card: a, ability: 変形}
    then: {p2: {手札: 1}}

  - name: one unit's modifiers can be copied to another
    given:
      p1:
        手札: [{as: copy, type: COMMAND, text: "(常時):自軍ユニット1枚は、ターン終了時まで、敵軍ユニット1枚が得ている全ての戦闘修正と同じ値の戦闘修正を得る。"}]
        配備エリア: [{as: a, type: UNIT}]
      p2:
        配備エリア:
          - {<<: *foe, coins: {+1/+1/+1: 2}}
          - {type: CHARACTER, 格闘力: 1, host: foe}
    when:
      - {p1: play, card: copy}
    then: {a: {格闘力: 3, 射撃力: 2, 防御力: 3}}

  - name: text can name the unit that replaced its card
    covers: [GW-111]
    given:
      active: p2
      at: 攻撃ステップ
      p1:
        手札: [{as: new, name: 試作機改, type: UNIT, text: 換装〔試作機〕}]
        配備エリア: [{as: old, name: 試作機, type: UNIT, text: "(自動D):このカードが「換装」の効果で場から手札に移動した場合、このカードと置き換えたユニットの上に+1/+1/+1コイン1個を乗せる。"}]
    when:
      - {p1: use, card: new, ability: 換装}
    then: {new: {格闘力: 1}}

  - name: text can widen what its card's 範囲兵器 acts on
    given:
      at: ダメージ判定ステップ
      p1:
        宇宙エリア:
          - {as: a, <<: *wall, text: "範囲兵器(1)\n(自動A):このカードの「範囲兵器」の効果は、このカードと同じエリアにいる全てのユニットに適用される。"}
          - {as: mate, type: UNIT}
        配備エリア:
          - {as: b, <<: *wall, text: "範囲兵器(1)\n(自動A):このカードの「範囲兵器」の対象は、全ての敵軍ユニットに変更される。"}
          - {as: home, type: UNIT}
      p2:
        配備エリア: [{as: far, type: UNIT}]
    when:
      - {p1: use, card: a, ability: 範囲兵器}
      - {expect: {mate: {zone: ジャンクヤード}, far: {zone: 配備エリア}}}
      - {p1: use, card: b, ability: 範囲兵器}
    then: {far: {zone: ジャンクヤード}, home: {zone: 配備エリア}}

  - name: a keyword's numbers can be totalled, and a character's 修正 changed
    given:
      p1:
        配備エリア:
          - {as: a, type: UNIT, text: "補給(2)\n(常時):《(0)》敵軍本国にXダメージを与える。Xの値は、このカードが属するセットグループの「補給」の合計値とする。\n(自動A):全ての自軍キャラクターは、本来の射撃力修正が1に変更される。"}
          - {type: CHARACTER, 射撃力: 5, host: a, text: 補給(1)}
    when:
      - {p1: use, card: a}
    then: {a: {射撃力: 1}, p2: {本国: 17}}

  - name: keyword +n reaches continuous text too
    covers: [GW-96]
    given:
      at: 防御ステップ AF
      p1:
        宇宙エリア: [{type: UNIT, text: "宙間戦闘(1)\n(自動A):このカードは「宙間戦闘」+2を得る。"}]
      p2:
        宇宙エリア: [{as: b, type: UNIT, 格闘力: 5}]
    then: {b: {格闘力: 2}}

  - name: 変形 switches back, and text can watch it
    covers: [GW-109]
    given:
      at: 攻撃ステップ
      p1:
        配備エリア: [{as: a, type: UNIT, 格闘力: 3, 変形_格闘力: 1, text: "変形\n【(自動D):このカードが「変形形態」になった場合、カード1枚を引く。】\n【(常時):《(0)》このカードは「変形」の効果を使用する。】"}]
    when:
      - {p1: use, card: a, ability: 変形}
      - {expect: {a: {格闘力: 1}, p1: {手札: 1}}}
      - {p1: use, card: a}
    then: {a: {格闘力: 3, 変形: false}}

  - name: two cards trade places, and the front of a squad stays filled
    covers: [GW-111]
    given:
      at: ダメージ判定ステップ
      p1:
        手札:
          - {as: new, type: UNIT, 格闘力: 5, 防御力: 3}
          - {as: swap, type: COMMAND, text: "(常時):自軍手札にあるユニット1枚と、自軍ユニット1枚を置き換える。"}
        宇宙エリア: [{as: old, type: UNIT, 防御力: 2, damage: 1}]
    when:
      - {p1: play, card: swap}
      - {advance: ダメージ判定ステップ AF}
    then: {old: {zone: 手札}, new: {damage: 1}, p2: {本国: 15}}

  - name: バルチャーポイント can be gained and spent, but not overspent
    given:
      p1:
        配備エリア: [{as: a, type: UNIT, text: "(常時):《(0)》自軍バルチャーポイントを-3する。その場合、カード1枚を引く。\n(常時):《(0)》自軍プレイヤーは、バルチャーポイント5を得る。"}]
    when:
      - {p1: use, card: a, ability: 1, illegal: true}
      - {p1: use, card: a, ability: 2}
      - {p1: use, card: a, ability: 1}
    then: {p1: {バルチャーポイント: 2, 手札: 1}}
