# The last keywords, and the game's terms. The cards are invented; expected values are model-labelled.
game: gundam-war
scenarios:
  - name: タイヤ, 流派 and リミテッド are there to be asked about
    covers: [GW-139]
    given: {p1: {手札: [{as: c, type: COMMAND, text: "(常時):「タイヤ」「流派」「リミテッド」を持つ全てのユニットをロールする。"}], 配備エリア: [{as: a, type: UNIT, text: "タイヤ"}, {as: b, type: UNIT, text: "流派:東方不敗"}, {as: d, type: UNIT, text: "リミテッド"}, {as: f, type: UNIT, text: "流派"}, {as: e, type: UNIT}]}}
    when:
      - {p1: play, card: c}
    then: {a: {rolled: true}, b: {rolled: true}, d: {rolled: true}, f: {rolled: true}, e: {rolled: false}}
  - name: サポート gets no 戦闘修正 from a character
    covers: [GW-140]
    given: {p1: {配備エリア: [{as: u, type: UNIT, text: "サポート"}, {type: CHARACTER, 格闘力: 2, host: u}]}}
    then: {u: {格闘力: 0}}
  - name: サポート sorties only beside another kind of unit
    covers: [GW-140]
    given: {p1: {配備エリア: [{as: u, type: UNIT, text: "サポート"}, {as: v, type: UNIT, text: "サポート"}, {as: w, type: UNIT}]}}
    when:
      - {p1: sortie, 宇宙エリア: [u], illegal: true}
      - {p1: sortie, 宇宙エリア: [u, v], illegal: true}
      - {p1: sortie, 宇宙エリア: [u], 地球エリア: [w], illegal: true}
      - {p1: sortie, 宇宙エリア: [w, u, v]}
    then: {u: {zone: 宇宙エリア}}
  - name: three ユニーク are outside the cap on 特殊G
    covers: [GW-141]
    deck: {main: [{name: 秘境, type: GENERATION, 特徴: 特殊G, text: ユニーク, count: 3}, {name: 港, type: GENERATION, 特徴: 特殊G, count: 6}, {name: 青, type: GENERATION, count: 41}]}
    legal: true
  - name: a fourth ユニーク is too many, whatever its name
    covers: [GW-141]
    deck: {main: [{name: 秘境, type: UNIT, text: ユニーク, count: 3}, {name: 港, type: UNIT, text: ユニーク}, {name: 青, type: GENERATION, count: 46}]}
    legal: false
  - name: 共有 fetches a card of its trait
    covers: [GW-142]
    given: {p1: {手札: [{as: u, type: UNIT, text: "共有〔灯台〕"}], 本国: [{as: a, type: UNIT, 特徴: 灯台}, {as: b, type: UNIT, 特徴: 港}, {count: 5}]}}
    when:
      - {p1: play, card: u, pick: [b], illegal: true}
      - {p1: play, card: u, pick: [a]}
    then: {a: {zone: p1.ハンガー}, b: {zone: 本国}}
  - name: 共有 needs a play
    covers: [GW-142]
    given: {p1: {手札: [{as: c, type: COMMAND, text: "(常時):自軍ジャンクヤードにあるユニット1枚を自軍配備エリアに出す。"}], ジャンクヤード: [{as: u, type: UNIT, text: "共有〔灯台〕"}], 本国: [{as: a, type: UNIT, 特徴: 灯台}, {as: b, type: UNIT, 特徴: 港}, {count: 5}]}}
    when:
      - {p1: play, card: c, pick: [u]}
    then: {u: {zone: 配備エリア}, a: {zone: 本国}}
  - name: a デュアル card has two 指定国力 and both colours
    covers: [GW-144]
    given: {p1: {手札: [{as: c, type: COMMAND, text: "(常時):デュアルユニット1枚をロールする。"}, {as: k, type: COMMAND, text: "(常時):緑のユニット1枚をリロールする。"}], 配備エリア: [{as: u, type: UNIT, 色: 青/緑, 指定国力: 1/1}, {as: v, type: UNIT, 色: 青, 指定国力: 2}]}}
    when:
      - {p1: play, card: c, pick: [v], illegal: true}
      - {p1: play, card: c, pick: [u]}
      - {expect: {u: {rolled: true}}}
      - {p1: play, card: k, pick: [u]}
    then: {u: {rolled: false}}
  - name: a デュアル card's [X・Y] asks for the colour that is not 紫, or else the second
    covers: [GW-144]
    given: {p1: {配備エリア: [{type: GENERATION, 色: 青}, {as: a, type: UNIT, 色: 青/紫, 指定国力: 1/1, text: "(自動A):《[1・1]》このカードは+1/+1/+1を得る。"}, {as: b, type: UNIT, 色: 緑/紫, 指定国力: 1/1, text: "(自動A):《[1・1]》このカードは+1/+1/+1を得る。"}, {as: d, type: UNIT, 色: 緑/青, 指定国力: 1/1, text: "(自動A):《[1・1]》このカードは+1/+1/+1を得る。"}, {as: e, type: UNIT, 色: 青/緑, 指定国力: 1/1, text: "(自動A):《[1・1]》このカードは+1/+1/+1を得る。"}]}}
    then: {a: {格闘力: 1}, b: {格闘力: 0}, d: {格闘力: 1}, e: {格闘力: 0}}
  - name: a ハンガー takes anyone's card
    covers: [GW-145]
    given: {p1: {手札: [{as: c, type: COMMAND, text: "(常時):敵軍ユニット1枚を自軍ハンガーに移す。"}]}, p2: {配備エリア: [{as: u, type: UNIT}]}}
    when:
      - {p1: play, card: c, pick: [u]}
    then: {u: {zone: p1.ハンガー, owner: p2}}
  - name: N枚まで in the 場 may be fewer
    covers: [GW-147]
    given: {p1: {手札: [{as: c, type: COMMAND, text: "(常時):敵軍ユニット2枚までをロールする。"}]}, p2: {配備エリア: [{as: u, type: UNIT}, {as: v, type: UNIT}]}}
    when:
      - {p1: play, card: c, pick: [u]}
    then: {u: {rolled: true}, v: {rolled: false}}
  - name: N枚まで in the 場 is never none
    covers: [GW-147, GW-H33]
    given: {p1: {手札: [{as: c, type: COMMAND, text: "(常時):敵軍ユニット2枚までをロールする。"}]}}
    when:
      - {p1: play, card: c, illegal: true}
    then: {c: {zone: 手札}}
  - name: a card that is 指定 is a target
    covers: [GW-148]
    given: {p1: {手札: [{as: c, type: COMMAND, text: "(常時):敵軍ユニット1枚を指定する。その場合、自軍本国をX回復する。Xの値は、指定したユニットの防御力と同じとする。"}], 捨て山: 2}, p2: {配備エリア: [{as: u, type: UNIT, text: "(自動A):このカードは、敵軍効果の対象にならない。"}, {as: v, type: UNIT}]}}
    when:
      - {p1: play, card: c, pick: [u], illegal: true}
      - {p1: play, card: c, pick: [v]}
    then: {p1: {捨て山: 1}}
  - name: 自動C asks for its state again as it resolves
    covers: [GW-149]
    given: {p1: {手札: [{as: c, type: COMMAND, text: "(常時):ユニット1枚をロールする。"}, {as: k, type: COMMAND, text: "(常時):ユニット1枚を廃棄する。"}], 配備エリア: [{as: u, type: UNIT, text: "(自動C):このカードがロールした場合、敵軍ユニットがいる場合、カード1枚を引く。"}]}, p2: {配備エリア: [{as: v, type: UNIT}]}}
    when:
      - {p1: play, card: c, pick: [u], hold: true}
      - {resolve: once}
      - {p1: play, card: k, pick: [v]}
    then: {u: {rolled: true}, p1: {手札: 0}}
  - name: a later step waits for its start, with its target named on play
    covers: [GW-150, GW-H37]
    given: {p1: {手札: [{as: c, type: COMMAND, text: "(常時):帰還ステップに、敵軍ユニット1枚をロールする。"}]}, p2: {配備エリア: [{as: u, type: UNIT}, {as: v, type: UNIT}]}}
    when:
      - {p1: play, card: c, pick: [u]}
      - {advance: ダメージ判定ステップ AF}
      - {expect: {u: {rolled: false}}}
      - {advance: 帰還ステップ}
    then: {u: {rolled: true}, v: {rolled: false}}
  - name: M is 男性
    covers: [GW-151]
    given: {p1: {手札: [{as: c, type: COMMAND, text: "(常時):「特徴:男性」を持つユニット1枚をロールする。"}], 配備エリア: [{as: u, type: UNIT, 特徴: M Ad}, {as: v, type: UNIT, 特徴: F Ch}]}}
    when:
      - {p1: play, card: c, pick: [v], illegal: true}
      - {p1: play, card: c, pick: [u]}
    then: {u: {rolled: true, has: [大人]}, v: {has: [女性, 子供]}}
  - name: 合計値 sums the three stats
    covers: [GW-152]
    given: {p1: {手札: [{as: c, type: COMMAND, text: "(常時):戦闘力の合計値が5以下であるユニット1枚をロールする。"}], 配備エリア: [{as: u, type: UNIT, 格闘力: 2, 射撃力: 1, 防御力: 2}, {as: v, type: UNIT, 格闘力: 2, 射撃力: 2, 防御力: 2}]}}
    when:
      - {p1: play, card: c, pick: [v], illegal: true}
      - {p1: play, card: c, pick: [u]}
    then: {u: {rolled: true}}
  - name: cards that are looked at stay in order
    covers: [GW-153]
    given: {p1: {手札: [{as: c, type: COMMAND, text: "(常時):自軍本国の上のカード2枚を見る。"}], 本国: [{as: a, type: UNIT, 特徴: 灯台}, {as: b, type: UNIT, 特徴: 港}, {count: 5}]}}
    when:
      - {p1: play, card: c}
    then: {p1: {本国: {top: [a, b]}}}
  - name: the turn's player acts first
    covers: [GW-154]
    given: {active: p2, p1: {手札: [{as: c, type: COMMAND, text: "(常時):全てのプレイヤーは、ユニット1枚を選んで自軍ハンガーに移す。"}], 配備エリア: [{as: u, type: UNIT}]}}
    when:
      - {p1: play, card: c}
    then: {u: {zone: p2.ハンガー}}
  - name: 減殺 takes its amount off each hit
    covers: [GW-155]
    given: {p1: {手札: [{as: a, type: COMMAND, text: "(常時):ユニット1枚に2ダメージを与える。"}, {as: b, type: COMMAND, text: "(常時):ユニット1枚に2ダメージを与える。"}], 配備エリア: [{as: u, type: UNIT, 防御力: 9, text: "(常時):《(0)》このターン、このカードが受けるダメージを1減殺する。"}]}}
    when:
      - {p1: use, card: u}
      - {p1: play, card: a, pick: [u]}
      - {p1: play, card: b, pick: [u]}
    then: {u: {damage: 2}}
  - name: 無作為 leaves nobody a choice
    covers: [GW-156]
    given: {p1: {手札: [{as: c, type: COMMAND, text: "(常時):敵軍手札1枚を無作為に廃棄する。"}]}, p2: {手札: [{as: u, type: UNIT}, {as: v, type: UNIT}]}}
    when:
      - {p1: play, card: c, pick: [u], illegal: true}
      - {p1: play, card: c}
    then: {p2: {手札: 1, ジャンクヤード: 1}}
  - name: ターン終了時まで fixes its cards, and このターン does not
    covers: [GW-157]
    given: {p1: {手札: [{as: c, type: COMMAND, text: "(常時):ターン終了時まで、全ての自軍ユニットは+1/±0/±0を得る。"}, {as: k, type: COMMAND, text: "(常時):このターン、全ての自軍ユニットは±0/+1/±0を得る。"}, {as: v, type: UNIT}], 配備エリア: [{as: u, type: UNIT}]}}
    when:
      - {p1: play, card: c}
      - {p1: play, card: k}
      - {p1: play, card: v}
    then: {u: {格闘力: 1, 射撃力: 1}, v: {格闘力: 0, 射撃力: 1}}
  - name: a ban on sorties reaches a unit that cannot be targeted
    covers: [GW-158]
    given: {p1: {配備エリア: [{as: u, type: UNIT, text: "(自動A):このカードは、敵軍効果の対象にならない。"}]}, p2: {手札: [{as: c, type: COMMAND, text: "(常時):このターン、全ての敵軍ユニットは、出撃できない。"}]}}
    when:
      - {p2: play, card: c}
      - {p1: sortie, 宇宙エリア: [u], illegal: true}
    then: {u: {zone: 配備エリア}}
  - name: to use the effect of a keyword is not to gain it
    covers: [GW-159]
    given: {p1: {手札: [{as: c, type: COMMAND, text: "(常時):敵軍ユニット1枚に、「範囲兵器(2)」の効果を使用する。"}]}, p2: {配備エリア: [{as: u, type: UNIT, 防御力: 2}, {as: v, type: UNIT, 防御力: 3}]}}
    when:
      - {p1: play, card: c, pick: [u]}
    then: {u: {zone: ジャンクヤード}, v: {zone: 配備エリア, lacks: [範囲兵器]}}
  - name: a longer keyword counts as the plain one
    covers: [GW-160]
    given: {p1: {手札: [{as: c, type: COMMAND, text: "(常時):「セット/G」「PS装甲」「1枚制限」を持つ全てのカードをロールする。"}], 配備エリア: [{as: a, type: UNIT, text: "セット/キャラ・G"}, {as: b, type: UNIT, text: "PS装甲(2)"}, {as: d, type: UNIT, text: "1枚制限/自軍"}, {as: f, type: UNIT, text: "1枚制限/デッキ"}, {as: e, type: UNIT}]}}
    when:
      - {p1: play, card: c}
    then: {a: {rolled: true}, b: {rolled: true}, d: {rolled: true}, f: {rolled: true}, e: {rolled: false}}
  - name: a cost that names no side takes only your own cards
    covers: [GW-H34]
    given: {p1: {手札: [{as: c, type: COMMAND, text: ["追加コスト>ユニット1枚をロールする", "(常時):カード1枚を引く。"]}], 配備エリア: [{as: v, type: UNIT}]}, p2: {配備エリア: [{as: u, type: UNIT}]}}
    when:
      - {p1: play, card: c, pick: [u], illegal: true}
      - {p1: play, card: c, pick: [v]}
    then: {v: {rolled: true}}
  - name: damage to a character is its unit's
    covers: [GW-H35]
    given: {p1: {手札: [{as: c, type: COMMAND, text: "(常時):キャラクター1枚に1ダメージを与える。"}]}, p2: {配備エリア: [{as: u, type: UNIT, 防御力: 3}, {as: h, type: CHARACTER, host: u}]}}
    when:
      - {p1: play, card: c, pick: [h]}
    then: {u: {damage: 1}, h: {damage: 0}}
  - name: 場に戻す goes to the last controller, rerolled
    covers: [GW-H36]
    given: {p1: {手札: [{as: c, type: COMMAND, text: "(常時):自軍ユニット1枚をゲームから取り除く。ターン終了時に、そのユニットを場に戻す。"}], 配備エリア: [{as: u, type: UNIT, owner: p2, rolled: true}]}}
    when:
      - {p1: play, card: c, pick: [u]}
      - {advance: next turn}
    then: {u: {zone: p1.配備エリア, rolled: false}}
  - name: 以後 lasts until the card leaves the 場
    covers: [GW-H41]
    given: {p1: {手札: [{as: c, type: COMMAND, text: "(常時):以後、自軍ユニット1枚は+1/+1/+1を得る。"}, {as: k, type: COMMAND, text: "(常時):自軍ユニット1枚を持ち主の手札に移す。"}], 配備エリア: [{as: u, type: UNIT}]}}
    when:
      - {p1: play, card: c, pick: [u]}
      - {advance: next turn}
      - {expect: {u: {格闘力: 1}}}
      - {p1: play, card: k, pick: [u]}
    then: {u: {格闘力: 0}}
  - name: a new turn has its own draw
    covers: [GW-H43]
    given: {p1: {手札: [{as: c, type: COMMAND, text: "(常時):このターンの終了直後、新たな自軍ターンを開始する。"}]}}
    when:
      - {p1: play, card: c}
      - {advance: next turn}
      - {advance: 配備フェイズ}
    then: {active: p1, p1: {手札: 1}}
