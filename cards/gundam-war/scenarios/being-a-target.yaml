# House-made cards: text that watches for targets, and for effects being applied.
game: gundam-war
defs:
  - &wary {as: wary, type: UNIT, 防御力: 5, text: "(自動D):このカードが敵軍効果の対象になった場合、カード1枚を引く。"}
  - &study {as: study, type: COMMAND, text: "(常時):カード1枚を引く。"}
  - &scout {as: scout, type: UNIT, text: "(自動D):このカードが場に出た場合、自軍本国に1ダメージを与える。"}
scenarios:
  - name: a trigger that can be cut in on makes a target of what it names
    given:
      p1: {手札: [{as: gun, type: UNIT, text: "(自動C):このカードが場に出た場合、敵軍ユニット1枚に1ダメージを与える。"}]}
      p2: {配備エリア: [*wary]}
    when:
      - {p1: play, card: gun, pick: [wary]}
    then: {wary: {damage: 1}, p2: {手札: 1}}

  - name: so does a trigger that picks as it resolves, and only of the one picked
    given:
      p1: {手札: [{as: gun, type: UNIT, text: "(自動D):このカードが場に出た場合、敵軍ユニット1枚をロールできる。"}]}
      p2: {配備エリア: [*wary, {<<: *wary, as: spared}]}
    when:
      - {p1: play, card: gun, pick: [wary]}
    then: {wary: {rolled: true}, p2: {手札: 1}}

  - name: a trigger's 選んで makes no target
    given:
      p1: {手札: [{as: gun, type: UNIT, text: "(自動D):このカードが場に出た場合、敵軍ユニット1枚を選んでロールする。"}]}
      p2: {配備エリア: [*wary]}
    when:
      - {p1: play, card: gun, pick: [wary]}
    then: {wary: {rolled: true}, p2: {手札: 0}}

  - name: a target sees it, though the trigger then takes it out of play
    given:
      p1: {手札: [{as: gun, type: UNIT, text: "(自動D):このカードが場に出た場合、敵軍ユニット1枚を廃棄する。"}]}
      p2: {配備エリア: [*wary]}
    when:
      - {p1: play, card: gun, pick: [wary]}
    then: {wary: {zone: ジャンクヤード}, p2: {手札: 1}}

  - name: so does each of 全ての
    given:
      p1: {手札: [{as: sweep, type: COMMAND, text: "(常時):全ての敵軍ユニットを廃棄する。"}]}
      p2: {配備エリア: [*wary, {<<: *wary, as: other}]}
    when:
      - {p1: play, card: sweep}
    then: {p2: {手札: 2, ジャンクヤード: 2}}

  - name: an effect that opens no カット has targets too
    given:
      p1: {配備エリア: [{as: gun, type: UNIT, text: "(常時):《(0)》敵軍ユニット1枚をロールする。この効果はカットを発生させない。"}]}
      p2: {配備エリア: [*wary]}
    when:
      - {p1: use, card: gun, pick: [wary]}
    then: {p2: {手札: 1}}

  - name: a trigger resolves on what it picked
    given:
      p1: {手札: [{as: gun, type: UNIT, text: "(自動D):このカードが場に出た場合、敵軍ユニット1枚をロールする。"}]}
      p2: {配備エリア: [{as: frail, type: UNIT, text: "(自動D):このカードは、敵軍ユニットの対象になり、その効果が解決された場合、廃棄される。"}]}
    when:
      - {p1: play, card: gun, pick: [frail]}
    then: {frail: {zone: ジャンクヤード}}

  - name: text can look back on having been a target, with no trigger waiting for it
    given:
      p1: {手札: [{as: poke, type: COMMAND, text: "(常時):敵軍ユニット1枚をロールする。"}]}
      p2: {配備エリア: [{as: sore, type: UNIT, text: "(常時):《(0)》このカードがこのターンに敵軍効果の対象になっている場合、カード1枚を引く。"}]}
    when:
      - {p2: use, card: sore, illegal: true}
      - {p1: play, card: poke, pick: [sore]}
      - {p2: use, card: sore}
    then: {p2: {手札: 1}}

  - name: a keyword that amends an event is applied as it does so
    given:
      p1:
        手札: [{as: eager, type: UNIT, text: "戦闘配備\n(自動D):このカードの「戦闘配備」が適用された場合、カード1枚を引く。"}]
      p2:
        配備エリア: [{type: UNIT, text: "(自動D):敵軍「戦闘配備」の効果が適用された場合、カード1枚を引く。"}]
    when:
      - {p1: play, card: eager}
    then: {eager: {rolled: false}, p1: {手札: 1}, p2: {手札: 1}}

  - name: a trigger's effect is applied, but it is not played
    given:
      p1: {手札: [*scout]}
      p2:
        配備エリア:
          - {type: UNIT, text: "(自動D):敵軍ユニットのテキストが適用された場合、カード1枚を引く。"}
          - {type: UNIT, text: "(自動D):敵軍ユニットのテキストがプレイされて解決された場合、カード2枚を引く。"}
    when:
      - {p1: play, card: scout}
    then: {p2: {手札: 1}}

  - name: nor is a keyword's trigger played
    given:
      p1: {配備エリア: [{as: vulture, type: UNIT, text: バルチャー}]}
      p2: {配備エリア: [{type: UNIT, text: "(自動D):敵軍ユニットのテキストがプレイされて解決された場合、カード1枚を引く。"}]}
    when:
      - {p1: sortie, 宇宙エリア: [vulture]}
    then: {p2: {手札: 0}}

  - name: a command's effect is applied, and played
    given:
      p1: {手札: [*study]}
      p2:
        配備エリア:
          - {type: UNIT, text: "(自動D):敵軍コマンドの効果が解決された場合、カード1枚を引く。"}
          - {type: UNIT, text: "(自動D):敵軍コマンドの効果がプレイされて解決された場合、カード2枚を引く。"}
    when:
      - {p1: play, card: study}
    then: {p2: {手札: 3}}

  - name: a replacement that can do nothing is no mandatory loop
    given:
      p1:
        配備エリア:
          - {as: tough, type: UNIT, rolled: true, 防御力: 1, text: "(自動A):このカードは、破壊される代わりにロールする。"}
        手札: [{as: bolt, type: COMMAND, text: "(常時):自軍ユニット1枚に1ダメージを与える。"}]
    when:
      - {p1: play, card: bolt, pick: [tough]}
    then: {result: none, tough: {zone: 配備エリア}}
