# Skipping, the next time, and doubling. The cards are invented; expected values are model-labelled.
game: gundam-war
scenarios:
  - name: the next draw phase of the enemy is skipped, once
    given: {p1: {手札: [{as: c, type: COMMAND, text: "(常時):次の敵軍ドローフェイズをとばす。"}]}}
    when:
      - {p1: play, card: c}
      - {advance: next turn}
      - {advance: 配備フェイズ}
      - {expect: {p2: {手札: 0}}}
      - {advance: next turn}
      - {advance: 配備フェイズ}
      - {advance: next turn}
      - {advance: 配備フェイズ}
    then: {p1: {手札: 1}, p2: {手札: 1}}
  - name: a player skips their own next draw
    given: {active: p2, p1: {手札: [{as: c, type: COMMAND, text: "(常時):敵軍は、次のドローフェイズの規定の効果をとばす。"}]}}
    when:
      - {p1: play, card: c}
      - {advance: next turn}
      - {advance: 配備フェイズ}
      - {advance: next turn}
      - {advance: 配備フェイズ}
    then: {p1: {手札: 1}, p2: {手札: 0}}
  - name: this turn's draw can be given up only once
    given: {at: ドローフェイズ, p1: {配備エリア: [{as: u, type: UNIT, text: "(常時):《(0)》このターンのドローフェイズの規定の効果をとばす。その場合、敵軍本国に2ダメージを与える。"}, {as: v, type: UNIT, text: "(常時):《(0)》このターンのドローフェイズの規定の効果をとばす。その場合、敵軍本国に2ダメージを与える。"}]}}
    when:
      - {p1: use, card: u}
      - {p1: use, card: v, illegal: true}
      - {advance: 配備フェイズ}
      - {expect: {p1: {手札: 0}, p2: {本国: 18}}}
      - {advance: next turn}
      - {advance: 配備フェイズ}
    then: {p2: {手札: 1}}
  - name: a draw that is past cannot be given up
    given: {p1: {配備エリア: [{as: u, type: UNIT, text: "(常時):《(0)》このターンのドローフェイズの規定の効果をとばす。その場合、敵軍本国に2ダメージを与える。"}]}}
    when:
      - {p1: use, card: u, illegal: true}
    then: {p2: {本国: 20}}
  - name: doubling spares other cards, in このカードが受けるダメー
    given: {p1: {手札: [{as: a, type: COMMAND, text: "(常時):ユニット1枚に2ダメージを与える。"}, {as: b, type: COMMAND, text: "(常時):ユニット1枚に2ダメージを与える。"}], 配備エリア: [{as: u, type: UNIT, 防御力: 9, text: "(自動A):このカードが受けるダメージを2倍にする。"}, {as: v, type: UNIT, 防御力: 9}]}}
    when:
      - {p1: play, card: a, pick: [u]}
      - {p1: play, card: b, pick: [v]}
    then: {u: {damage: 4}, v: {damage: 2}}
  - name: doubling spares other cards, in このカードがダメージを受
    given: {p1: {手札: [{as: a, type: COMMAND, text: "(常時):ユニット1枚に2ダメージを与える。"}, {as: b, type: COMMAND, text: "(常時):ユニット1枚に2ダメージを与える。"}], 配備エリア: [{as: u, type: UNIT, 防御力: 9, text: "(自動A):このカードがダメージを受ける場合、そのダメージを2倍にする。"}, {as: v, type: UNIT, 防御力: 9}]}}
    when:
      - {p1: play, card: a, pick: [u]}
      - {p1: play, card: b, pick: [v]}
    then: {u: {damage: 4}, v: {damage: 2}}
  - name: a squad's battle damage is doubled once
    given: {p1: {配備エリア: [{as: u, type: UNIT, 格闘力: 2, text: "(自動A):このカードの部隊が与える戦闘ダメージは2倍になる。"}]}, p2: {配備エリア: [{as: v, type: UNIT, 防御力: 9}]}}
    when:
      - {p1: sortie, 宇宙エリア: [u]}
      - {p2: sortie, 宇宙エリア: [v]}
      - {advance: ダメージ判定ステップ AF}
    then: {v: {damage: 4}}
  - name: 次に amends one event only
    given: {p1: {手札: [{as: a, type: COMMAND, text: "(常時):ユニット1枚に2ダメージを与える。"}, {as: b, type: COMMAND, text: "(常時):ユニット1枚に2ダメージを与える。"}], 配備エリア: [{as: u, type: UNIT, 防御力: 9, text: "(常時):《(0)》このターン、次にこのカードがダメージを受ける場合、そのダメージを1減殺する。"}]}}
    when:
      - {p1: use, card: u}
      - {p1: play, card: a, pick: [u]}
      - {expect: {u: {damage: 1}}}
      - {p1: play, card: b, pick: [u]}
    then: {u: {damage: 3}}
  - name: 次に waits for one event only
    given: {p1: {手札: [{as: a, type: COMMAND, text: "(常時):ユニット1枚に2ダメージを与える。"}, {as: b, type: COMMAND, text: "(常時):ユニット1枚に2ダメージを与える。"}], 配備エリア: [{as: u, type: UNIT, 防御力: 9, text: "(常時):《(0)》このターン、次にこのカードがダメージを受けた場合、カード1枚を引く。"}]}}
    when:
      - {p1: use, card: u}
      - {p1: play, card: a, pick: [u]}
      - {p1: play, card: b, pick: [u]}
    then: {p1: {手札: 1}}
