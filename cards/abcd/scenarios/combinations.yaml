# House-made cards that mix the parts of the house style, and rulings that rules.yaml leaves open.
game: abcd
defs:
  - &body {type: クリーチャー, Atk: 1, HP: 3}
  - &kill {type: ソーサリー, text: 相手のクリーチャー1枚を破壊する。}
scenarios:
  - name: a creature whose HP falls to 0 is destroyed with no damage
    covers: [AB-26, AB-H18, AB-H20]
    given:
      p1: {手札: [{as: wither, type: ソーサリー, text: クリーチャー1枚は、ターン終了時まで+0/-3を得る。}]}
      p2: {場: [{<<: *body, as: foe, text: 復活}]}
    when:
      - {p1: play, card: wither, pick: [foe]}
    then: {foe: {zone: 墓地}}

  - name: a creature is destroyed when the modifier that kept it alive ends
    covers: [AB-H18]
    given:
      p1:
        場: [{<<: *body, as: raider}]
        手札: [{as: shell, type: バトルスペル, text: 自分の戦闘クリーチャーは、+0/+2を得る。}]
      p2: {場: [{as: guard, type: クリーチャー, Atk: 4, HP: 9}]}
    when:
      - {p1: attack, card: raider, blockers: [guard], spells: [shell]}
    then: {raider: {zone: 墓地}, guard: {damage: 1}}

  - name: a battle spell's modifier that names the turn outlasts the battle
    covers: [AB-H18]
    given:
      p1:
        場: [{<<: *body, as: raider}]
        手札: [{as: roar, type: バトルスペル, text: クリーチャー1枚は、ターン終了時まで+2/+0を得る。}]
    when:
      - {p1: attack, card: raider, spells: [roar], pick: [raider]}
      - {expect: {raider: {Atk: 3}, p2: {HP: 17}}}
      - {advance: next turn}
    then: {raider: {Atk: 1}}

  - name: a destroyed card's own trigger finds it in the 墓地
    given:
      p1: {手札: [{<<: *kill, as: murder}]}
      p2: {場: [{<<: *body, as: foe, text: このカードが破壊された場合、このカードを持ち主の手札に移す。}]}
    when:
      - {p1: play, card: murder, pick: [foe]}
    then: {foe: {zone: p2.手札}}

  - name: 復活 fires no trigger, and a new turn does not renew it
    covers: [AB-H19]
    given:
      p1: {手札: [{<<: *kill, as: first}, {<<: *kill, as: second}]}
      p2:
        場:
          - <<: *body
            as: ghoul
            text: "復活\nこのカードが破壊された場合、相手に3ダメージを与える。\nこのカードが場に出た場合、相手に1ダメージを与える。"
    when:
      - {p1: play, card: first, pick: [ghoul]}
      - {expect: {ghoul: {zone: 場}, p1: {HP: 20}}}
      - {advance: next turn}
      - {p1: play, card: second, pick: [ghoul]}
    then: {ghoul: {zone: 墓地}, p1: {HP: 17}}

  - name: a timed trigger reads its condition after the triggers before it
    covers: [AB-H7]
    given:
      p1:
        HP: 24
        場:
          - {type: ランドスペル, text: ターン開始時に、自分のHPを1回復する。}
          - {type: ランドスペル, text: ターン開始時に、自分のHPが25以上の場合、自分はゲームに勝利する。}
    when:
      - {advance: next turn}
    then: {result: p1}

  - name: within a cell, a creature's trigger comes before a land spell's
    covers: [AB-H7]
    given:
      p1:
        場:
          - {type: ランドスペル, cell: 3, text: ターン開始時に、全てのクリーチャーをノンアクティブにする。}
          - {<<: *body, as: pet, cell: 3, text: ターン開始時に、このカードを攻撃不可にする。}
    when:
      - {advance: next turn}
    then: {pet: {状態: ノンアクティブ}}

  - name: a sorcery picks its target at once and reads its condition on resolution
    covers: [AB-50]
    given:
      p1:
        手札:
          - {as: smite, type: ソーサリー, 詠唱時間: 50f, text: 自分のHPが21以上の場合、クリーチャー1枚を破壊する。}
          - {as: salve, type: ソーサリー, text: 自分のHPを1回復する。}
      p2: {場: [{<<: *body, as: foe}, {<<: *body, as: other}]}
    when:
      - {p1: play, card: smite, pick: [foe]}
      - {p1: play, card: salve}
      - {advance: 250f}
    then: {foe: {zone: 墓地}, other: {zone: 場}}

  - name: a sorcery's lines are one effect, even round a keyword, and each player's pile gives its own cards
    given:
      p1:
        手札:
          - as: storm
            type: ソーサリー
            text: "全てのプレイヤーのライブラリの上のカード2枚を墓地に移す。\nリサイクル《1 50f》\n相手に1ダメージを与える。"
    when:
      - {p1: play, card: storm}
    then: {p1: {ライブラリ: 18}, p2: {ライブラリ: 18, 墓地: 2, HP: 19}}

  - name: a card put into play takes a free cell, and stays out if there is none
    covers: [AB-18, AB-31]
    given:
      p1:
        場: [{<<: *body, count: 7}]
        墓地: [{<<: *body, as: a}, {<<: *body, as: b}]
        手札:
          - &raise {as: first, type: ソーサリー, text: 自分の墓地にあるクリーチャー1枚を場に出す。}
          - {<<: *raise, as: second}
    when:
      - {p1: play, card: first, pick: [a]}
      - {p1: play, card: second, pick: [b]}
    then: {a: {zone: 場, cell: 8, 状態: ブロック可能}, b: {zone: 墓地}}

  - name: a card taken from the 詠唱場 frees its slot and its cell
    covers: [AB-17, AB-H9]
    given:
      p1: {手札: [{<<: *body, as: slow, 詠唱時間: 100f}, {<<: *body, as: quick}]}
      p2: {手札: [{as: hush, type: ソーサリー, text: 相手の詠唱場にあるカード1枚を墓地に移す。}]}
    when:
      - {p1: play, card: slow, cell: 2}
      - {p2: play, card: hush, pick: [slow]}
      - {p1: play, card: quick, cell: 2}
      - {expect: {p1: {詠唱場: 0}}}
      - {advance: 300f}
    then: {slow: {zone: 墓地}, quick: {cell: 2}}

  - name: an アクティブスキル fails if its creature is no longer active
    covers: [AB-36, AB-H9]
    given:
      p1: {場: [{<<: *body, as: gun, text: "アクティブスキル《0 100f》:相手に2ダメージを与える。"}]}
      p2: {手札: [{as: sleep, type: ソーサリー, text: 相手のクリーチャー1枚をノンアクティブにする。}]}
    when:
      - {p1: use, card: gun}
      - {p2: play, card: sleep, pick: [gun]}
      - {advance: 300f}
    then: {p1: {詠唱場: 0}, p2: {HP: 20}}

  - name: a creature made a 壁 cannot attack, and healing a creature removes damage
    covers: [AB-75, AB-76]
    given:
      p1:
        場: [{<<: *body, as: pet, 種族: 猫, damage: 2}]
        手札: [{as: harden, type: ソーサリー, text: クリーチャー1枚の種族を「壁」にする。そのクリーチャーのHPを1回復する。}]
    when:
      - {p1: play, card: harden, pick: [pet]}
      - {p1: attack, card: pet, illegal: true}
    then: {pet: {has: [壁属性], damage: 1}}

  - name: the clock stops at the earlier of the frames that the players wait for
    covers: [AB-43]
    when:
      - {p1: wait, frame: 260}
      - {p2: wait, frame: 230}
    then: {p1: {frame: 230}}

  - name: a skill is not on offer while its card is still casting it
    given:
      at: 0f
      p1:
        MP: 5
        場: [{as: gun, type: クリーチャー, HP: 3, text: "アクティブスキル《1 80f》:相手に1ダメージを与える。"}]
    when:
      - {p1: use, card: gun}
      - {p1: use, card: gun, illegal: true}
    then: {p1: {MP: 4}}
