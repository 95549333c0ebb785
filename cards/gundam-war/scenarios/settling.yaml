# House-made cards: when an effect's recipients are settled, and how often it applies.
game: gundam-war
defs:
  - &turn {as: turn, type: COMMAND, text: "(常時):このターン、自軍本国が受ける全てのダメージは、敵軍ユニット1枚に与えられる。"}
  - &raid {as: raid, type: COMMAND, text: "(常時):敵軍本国に2ダメージを与える。"}
  - &big {type: UNIT, 防御力: 9}
  - &shielded {as: shielded, type: UNIT, 防御力: 20, text: 特殊シールド(2)}
  - &bolt {as: bolt, type: COMMAND, text: "(常時):敵軍ユニット1枚に3ダメージを与える。"}
  - &vulture {type: UNIT, 防御力: 9, text: バルチャー}
  - &drop {as: drop, type: COMMAND, text: "(常時):自軍ユニット1枚を地球エリアに移す。"}
  - &wreck {as: wreck, type: COMMAND, text: "(常時):敵軍ユニット1枚を破壊する。"}
  - &relief {as: relief, type: UNIT, text: "(自動B):配備フェイズに、このカードが手札にある場合、自軍G1枚を廃棄できる。その場合、カード2枚を引く。"}
scenarios:
  - name: redirected damage goes to the target named on play, every time
    given:
      p1: {手札: [*turn]}
      p2: {手札: [*raid, {<<: *raid, as: again}], 配備エリア: [{<<: *big, as: a}, {<<: *big, as: b}]}
    when:
      - {p1: play, card: turn, pick: [b]}
      - {p2: play, card: raid}
      - {p2: play, card: again}
    then: {a: {damage: 0}, b: {damage: 4}, p1: {本国: 20}}

  - name: a redirection with no target cannot be played
    given:
      p1: {手札: [*turn]}
    when:
      - {p1: play, card: turn, illegal: true}

  - name: once its new target has gone, damage goes where it was meant to
    given:
      p1:
        配備エリア: [{as: wall, type: UNIT, text: "(常時):《(0)》このターン、自軍本国が受ける全てのダメージは、このカードに与えられる。"}]
      p2: {手札: [*wreck, *raid]}
    when:
      - {p1: use, card: wall}
      - {p2: play, card: wreck, pick: [wall]}
      - {p2: play, card: raid}
    then: {p1: {本国: 18}}

  - name: continuous text, which is never played, picks as the damage is dealt
    given:
      p1: {配備エリア: [{type: OPERATION, text: "(自動A):自軍本国が受ける全てのダメージは、敵軍ユニット1枚に与えられる。"}]}
      p2: {手札: [*raid], 配備エリア: [{<<: *big, as: a}, {<<: *big, as: b}]}
    when:
      - {p2: play, card: raid, pick: {p1: [a]}}
    then: {a: {damage: 2}, p1: {本国: 20}}

  - name: 特殊シールド leaves whole the damage of a trigger that comes later in the カット
    covers: [GW-105]
    given:
      at: 防御ステップ AF
      p1:
        手札: [*bolt]
        配備エリア: [{type: OPERATION, text: "(自動D):自軍コマンドがプレイされて解決された場合、全ての敵軍ユニットに3ダメージを与える。"}]
      p2: {宇宙エリア: [*shielded]}
    when:
      - {p1: play, card: bolt, pick: [shielded], hold: true}
      - {p2: use, card: shielded, ability: 特殊シールド}
    then: {shielded: {damage: 4}}

  - name: 特殊シールド leaves whole what a pending effect aims at its 部隊
    covers: [GW-105]
    given:
      at: 防御ステップ AF
      p1: {手札: [*bolt, {as: lance, type: COMMAND, text: "(常時):敵軍部隊1つに3貫通ダメージを与える。"}]}
      p2: {宇宙エリア: [*shielded]}
    when:
      - {p1: play, card: lance, hold: true}
      - {p1: play, card: bolt, pick: [shielded], hold: true}
      - {p2: use, card: shielded, ability: 特殊シールド}
    then: {shielded: {damage: 4}}

  - name: 特殊シールド lessens each pending effect that targets its card
    covers: [GW-105]
    given:
      at: 防御ステップ AF
      p1: {手札: [*bolt, {<<: *bolt, as: again}]}
      p2: {宇宙エリア: [*shielded]}
    when:
      - {p1: play, card: bolt, pick: [shielded], hold: true}
      - {p1: play, card: again, pick: [shielded], hold: true}
      - {p2: use, card: shielded, ability: 特殊シールド}
    then: {shielded: {damage: 2}}

  - name: 特殊シールド answers damage that is shared out
    covers: [GW-105]
    given:
      at: 防御ステップ AF
      p1: {手札: [{as: spray, type: COMMAND, text: "(常時):任意の枚数の敵軍ユニットに5ダメージを振り分けて与える。"}]}
      p2: {宇宙エリア: [*shielded]}
    when:
      - {p1: play, card: spray, pick: [shielded], hold: true}
      - {p2: use, card: shielded, ability: 特殊シールド}
    then: {shielded: {damage: 3}}

  - name: 特殊シールド answers damage to 全ての, from an effect with another target
    covers: [GW-105, GW-75]
    given:
      at: 防御ステップ AF
      p1:
        手札: [{as: blast, type: COMMAND, text: "(常時):自軍ユニット1枚を廃棄する。その場合、全ての敵軍ユニットに3ダメージを与える。"}]
        配備エリア: [{<<: *big, as: fuse}]
      p2: {宇宙エリア: [*shielded]}
    when:
      - {p1: play, card: blast, pick: [fuse], hold: true}
      - {p2: use, card: shielded, ability: 特殊シールド}
    then: {shielded: {damage: 1}}

  - name: バルチャー counts for a second pure 部隊, formed later in another area
    covers: [GW-102]
    given:
      p1: {手札: [*drop, *wreck, {<<: *wreck, as: again}], 配備エリア: [{<<: *vulture, as: a}, {<<: *vulture, as: b}]}
      p2: {配備エリア: [{as: high, type: UNIT, 合計国力: 1}, {as: low, type: UNIT, 合計国力: 3}]}
    when:
      - {p1: sortie, 宇宙エリア: [a]}
      - {p1: play, card: drop, pick: [b]}
      - {p2: sortie, 宇宙エリア: [high], 地球エリア: [low]}
      - {p1: play, card: wreck, pick: [high]}
      - {p1: play, card: again, pick: [low]}
    then: {p1: {バルチャーポイント: 4}}

  - name: バルチャー counts once in an area where a pure 部隊 forms twice
    covers: [GW-102]
    given:
      p1:
        手札: [*drop, *wreck, {as: recall, type: COMMAND, text: "(常時):自軍ユニット1枚を自軍配備エリアに移す。"}]
        配備エリア: [{<<: *vulture, as: a}, {<<: *vulture, as: b}]
      p2: {配備エリア: [{as: low, type: UNIT, 合計国力: 3}]}
    when:
      - {p1: sortie, 地球エリア: [a]}
      - {p1: play, card: recall, pick: [a]}
      - {p2: sortie, 地球エリア: [low]}
      - {p1: play, card: drop, pick: [b]}
      - {p1: play, card: wreck, pick: [low]}
    then: {p1: {バルチャーポイント: 3}}

  - name: optional 自動B waits until it can be done
    covers: [GW-H26]
    given:
      p1: {手札: [*relief, {as: g, type: GENERATION, 色: 青}]}
    when:
      - {p1: play, card: g, pick: [g]}
    then: {g: {zone: ジャンクヤード}, p1: {手札: 3}}

  - name: an offer that another took the means of is made when they return
    covers: [GW-H26]
    given:
      p1:
        手札: [*relief, {<<: *relief, as: other}, {as: g, type: GENERATION, 色: 青}, {as: salvage, type: COMMAND, text: "(常時):自軍ジャンクヤードにあるG1枚を自軍配備エリアに出す。"}]
    when:
      - {p1: play, card: g, pick: [g]}
      - {expect: {p1: {本国: 18}}}
      - {p1: play, card: salvage, pick: [g, g]}
    then: {g: {zone: ジャンクヤード}, p1: {本国: 16}}

  - name: an offer that is declined is not made again that turn
    covers: [GW-H26]
    given:
      p1: {手札: [*relief, {as: g, type: GENERATION, 色: 青}, *raid]}
    when:
      - {p1: play, card: g, may: false}
      - {p1: play, card: raid}
    then: {g: {zone: 配備エリア}, p1: {本国: 20}}

  - name: a ban on そのユニット stays with the unit that the condition found
    given:
      p1:
        配備エリア:
          - {<<: *big, as: first}
          - {<<: *big, as: second}
          - {as: guard, type: CHARACTER, host: first, text: "(常時):《(0)》このカードがユニットにセットされている場合、このターン、そのユニットはダメージを受けない。"}
        手札: [{as: shift, type: COMMAND, text: "(常時):自軍キャラクター1枚を、自軍ユニット1枚に移す。"}]
      p2: {手札: [{as: storm, type: COMMAND, text: "(常時):全ての敵軍ユニットに1ダメージを与える。"}]}
    when:
      - {p1: use, card: guard}
      - {p1: play, card: shift, pick: [guard, second]}
      - {p2: play, card: storm}
    then: {guard: {host: second}, first: {damage: 0}, second: {damage: 1}}

  - name: a set card that leaves play alone was a card of its セットグループ
    given:
      p1:
        配備エリア:
          - {<<: *big, as: ship}
          - {<<: *big, as: other}
          - {type: CHARACTER, host: ship, text: "(自動D):このセットグループのカードが場から離れる毎に、カード1枚を引く。"}
          - {as: near, type: OPERATION, host: ship}
          - {as: far, type: OPERATION, host: other}
      p2: {手札: [&strip {as: strip, type: COMMAND, text: "(常時):オペレーション1枚を廃棄する。"}, {<<: *strip, as: again}]}
    when:
      - {p2: play, card: strip, pick: [far]}
      - {expect: {p1: {手札: 0}}}
      - {p2: play, card: again, pick: [near]}
    then: {p1: {手札: 1}}
