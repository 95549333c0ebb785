# Control, ownership and loans. The cards are invented; expected values are model-labelled.
game: gundam-war
scenarios:
  - name: "loan by moving, with another end-of-turn trigger"
    given: {p1: {手札: [{as: c, type: COMMAND, text: '(常時):敵軍ユニット1枚を自軍配備エリアに移す。ターン終了時に、そのユニットを持ち主の配備エリアに移す。'}], 配備エリア: [{as: o, type: OPERATION, text: '(自動D):ターン終了時に、カード1枚を引く。'}]}, p2: {配備エリア: [{as: u, type: UNIT}]}}
    when: [{p1: play, card: c, pick: [u]}, {expect: {u: {controller: p1}}}, {advance: next turn}]
    then: {u: {controller: p2, zone: p2.配備エリア}, p1: {手札: 1}}

  - name: "loan written as a move with a duration"
    given: {p1: {手札: [{as: c, type: COMMAND, text: '(常時):敵軍ユニット1枚を、ターン終了時まで自軍配備エリアに移す。'}]}, p2: {配備エリア: [{as: u, type: UNIT}]}}
    when: [{p1: play, card: c, pick: [u]}, {expect: {u: {controller: p1}}}, {advance: next turn}]
    then: {u: {controller: p2}}

  - name: "loan written as gaining control"
    given: {p1: {手札: [{as: c, type: COMMAND, text: '(常時):ターン終了時まで、敵軍ユニット1枚のコントロールを得る。'}]}, p2: {配備エリア: [{as: u, type: UNIT}]}}
    when: [{p1: play, card: c, pick: [u]}, {expect: {u: {controller: p1}}}, {advance: next turn}]
    then: {u: {controller: p2}}

  - name: "the borrowed unit dies and stays dead"
    given: {p1: {手札: [{as: c, type: COMMAND, text: '(常時):敵軍ユニット1枚を自軍配備エリアに移す。ターン終了時に、そのユニットを持ち主の配備エリアに移す。'}, {as: k, type: COMMAND, text: '(常時):自軍ユニット1枚を破壊する。'}]}, p2: {配備エリア: [{as: u, type: UNIT, text: '(自動D):このカードが廃棄された場合、カード1枚を引く。'}]}}
    when: [{p1: play, card: c, pick: [u]}, {p1: play, card: k, pick: [u]}, {expect: {p1: {手札: 1}, p2: {手札: 0}}}, {advance: next turn}]
    then: {u: {zone: p2.ジャンクヤード}}

  - name: "a borrowed unit that discards itself as a cost serves the borrower"
    given: {p1: {配備エリア: [{as: u, owner: p2, type: UNIT, text: '(常時):《(0)》このカードを廃棄する。その場合、カード2枚を引く。'}]}}
    when: [{p1: use, card: u}]
    then: {u: {zone: p2.ジャンクヤード}, p1: {手札: 2}, p2: {手札: 0}}

  - name: control gained for good outlasts the turn, and takes set cards along
    covers: [GW-146]
    given: {p1: {手札: [{as: c, type: COMMAND, text: "(常時):敵軍ユニット1枚のコントロールを得る。"}], 配備エリア: [{as: own, type: UNIT}]}, p2: {配備エリア: [{as: u, type: UNIT}, {as: h, type: CHARACTER, host: u}, {as: v, type: UNIT}]}}
    when:
      - {p1: play, card: c, pick: [own], illegal: true}
      - {p1: play, card: c, pick: [u]}
      - {advance: next turn}
    then: {u: {zone: p1.配備エリア, owner: p2}, h: {controller: p1}, v: {controller: p2}}
  - name: a borrowed unit fights for the borrower, and then goes home
    covers: [GW-146]
    given: {p1: {手札: [{as: c, type: COMMAND, text: "(常時):ターン終了時まで、敵軍ユニット1枚のコントロールを得る。"}]}, p2: {配備エリア: [{as: u, type: UNIT, 格闘力: 3}]}}
    when:
      - {p1: play, card: c, pick: [u]}
      - {p1: sortie, 宇宙エリア: [u]}
      - {advance: next turn}
    then: {u: {zone: p2.配備エリア}, p2: {本国: 17}}
  - name: a borrowed unit that has left play is not fetched back
    covers: [GW-145]
    given: {p1: {手札: [{as: c, type: COMMAND, text: "(常時):ターン終了時まで、敵軍ユニット1枚のコントロールを得る。"}, {as: k, type: COMMAND, text: "(常時):自軍ユニット1枚を持ち主の手札に移す。"}]}, p2: {配備エリア: [{as: u, type: UNIT}]}}
    when:
      - {p1: play, card: c, pick: [u]}
      - {p1: play, card: k, pick: [u]}
      - {advance: next turn}
    then: {u: {zone: p2.手札}}
  - name: a loan of a loan ends with the first holder
    given: {p1: {手札: [{as: c, type: COMMAND, text: "(常時):ターン終了時まで、敵軍ユニット1枚のコントロールを得る。"}]}, p2: {手札: [{as: k, type: COMMAND, text: "(常時):次のターン終了時まで、敵軍ユニット1枚のコントロールを得る。"}], 配備エリア: [{as: u, type: UNIT}]}}
    when:
      - {p1: play, card: c, pick: [u]}
      - {p2: play, card: k, pick: [u]}
      - {advance: next turn}
      - {expect: {u: {controller: p2}}}
      - {advance: next turn}
    then: {u: {controller: p2}}
  - name: control can be given away
    given: {p1: {手札: [{as: c, type: COMMAND, text: "(常時):自軍ユニット1枚のコントロールを敵軍プレイヤーに移す。"}], 配備エリア: [{as: u, type: UNIT}]}}
    when:
      - {p1: play, card: c, pick: [u]}
    then: {u: {zone: p2.配備エリア}}
  - name: a loan lasts until a card leaves play
    given: {p1: {手札: [{as: k, type: COMMAND, text: "(常時):ユニット1枚を廃棄する。"}], 配備エリア: [{as: t, type: UNIT, text: "(常時):《(0)》このカードが場から離れるまで、敵軍ユニット1枚のコントロールを得る。"}]}, p2: {配備エリア: [{as: u, type: UNIT}]}}
    when:
      - {p1: use, card: t, pick: [u]}
      - {advance: next turn}
      - {expect: {u: {controller: p1}}}
      - {p1: play, card: k, pick: [t]}
    then: {u: {zone: p2.配備エリア}}
  - name: a duration that is over before it begins does nothing
    given: {p1: {配備エリア: [{as: t, type: UNIT, text: "(常時):《(0)》このカードが場から離れるまで、敵軍ユニット1枚のコントロールを得る。"}]}, p2: {手札: [{as: k, type: COMMAND, text: "(常時):ユニット1枚を廃棄する。"}], 配備エリア: [{as: u, type: UNIT}]}}
    when:
      - {p1: use, card: t, pick: [u], hold: true}
      - {p2: play, card: k, pick: [t]}
    then: {u: {controller: p2}, t: {zone: ジャンクヤード}}
  - name: a change lasts until a card leaves play, and no other
    given: {p1: {手札: [{as: k, type: COMMAND, text: "(常時):ユニット1枚を廃棄する。"}, {as: j, type: COMMAND, text: "(常時):ユニット1枚を廃棄する。"}], 配備エリア: [{as: t, type: UNIT, text: "(常時):《(0)》このカードが場から離れるまで、自軍ユニット1枚は+1/+1/+1を得る。"}, {as: u, type: UNIT}, {as: v, type: UNIT}]}}
    when:
      - {p1: use, card: t, pick: [u]}
      - {advance: next turn}
      - {p1: play, card: j, pick: [v]}
      - {expect: {u: {格闘力: 1}}}
      - {p1: play, card: k, pick: [t]}
    then: {u: {格闘力: 0}}
  - name: an owner is not a controller
    covers: [GW-145]
    given: {p1: {手札: [{as: c, type: COMMAND, text: "(常時):持ち主が自軍プレイヤーである敵軍ユニット1枚を廃棄する。"}]}, p2: {配備エリア: [{as: u, type: UNIT, owner: p1}, {as: v, type: UNIT}]}}
    when:
      - {p1: play, card: c, pick: [v], illegal: true}
      - {p1: play, card: c, pick: [u]}
    then: {u: {zone: p1.ジャンクヤード}}
  - name: 持ち主にコントロールされていない holds only of a card in other hands
    given: {p1: {配備エリア: [{as: u, type: UNIT, owner: p2, text: "(自動A):このカードが持ち主にコントロールされていない場合、このカードは+1/+1/+1を得る。"}, {as: v, type: UNIT, text: "(自動A):このカードが持ち主にコントロールされていない場合、このカードは+1/+1/+1を得る。"}]}}
    then: {u: {格闘力: 1}, v: {格闘力: 0}}
  - name: 持ち主以外のプレイヤーにコントロールされている holds only of a card in other hands
    given: {p1: {配備エリア: [{as: u, type: UNIT, owner: p2, text: "(自動A):このカードが持ち主以外のプレイヤーにコントロールされている場合、このカードは+1/+1/+1を得る。"}, {as: v, type: UNIT, text: "(自動A):このカードが持ち主以外のプレイヤーにコントロールされている場合、このカードは+1/+1/+1を得る。"}]}}
    then: {u: {格闘力: 1}, v: {格闘力: 0}}
  - name: コントロールしている goes by the side
    given: {p1: {手札: [{as: c, type: COMMAND, text: "(常時):敵軍プレイヤーがコントロールしているユニット1枚をロールする。"}], 配備エリア: [{as: v, type: UNIT, owner: p2}]}, p2: {配備エリア: [{as: u, type: UNIT}]}}
    when:
      - {p1: play, card: c, pick: [v], illegal: true}
      - {p1: play, card: c, pick: [u]}
    then: {u: {rolled: true}}
