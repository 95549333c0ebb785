defs:
  - &body {type: クリーチャー, パワー: 2, タフネス: 2}
  - &spell {as: x, type: インスタント, コスト: 0}
scenarios:
  - name: a second course keeps the first's target, which may be a player
    given:
      p1:
        手札: [{<<: *spell, text: クリーチャー1体か相手プレイヤーに2ダメージを与える。自分のクリーチャーがいるなら、代わりに3ダメージを与える。}]
        戦場: [*body]
    when: [{p1: play, card: x, pick: [p2]}]
    then: {p2: {ライフ: 17}}

  - name: a player's number is recovered
    given: {p1: {ライフ: 5, 手札: [{<<: *spell, text: 自分のライフを2回復する。}]}}
    when: [{p1: play, card: x}]
    then: {p1: {ライフ: 7}}

  - name: a ban for the opponent's next turn holds then, and no longer
    given:
      p1: {手札: [{<<: *spell, text: 相手のクリーチャー1体は、次の相手のターン中、アンタップされない。}]}
      p2: {戦場: [{<<: *body, as: e, タップ: true}]}
    when:
      - {p1: play, card: x, pick: [e]}
      - {advance: next turn}
      - {expect: {e: {タップ: true}}}
      - {advance: next turn}
      - {advance: next turn}
    then: {e: {タップ: false}}

  - name: it is not blocked by those that it names, but is by others
    given:
      at: 戦闘フェイズ
      p1: {戦場: [{<<: *body, as: m, text: このカードは、パワーが3以上のクリーチャーにブロックされない。}]}
      p2: {戦場: [{<<: *body, as: big, パワー: 3}, {<<: *body, as: small}]}
    when:
      - {p1: attack, attackers: [m], blockers: {m: [big]}, illegal: true}
      - {p1: attack, attackers: [m], blockers: {m: [small]}}
    then: {p2: {ライフ: 20}}

  - name: two verbs share one できない
    given:
      at: 戦闘フェイズ
      p1: {戦場: [{<<: *body, as: m, text: 攻撃もブロックもできない。}]}
    when: [{p1: attack, attackers: [m], illegal: true}]
    then: {p2: {ライフ: 20}}

  - name: 少なくなる lowers a cost
    given:
      p1:
        手札: [{<<: *body, as: x, コスト: 4, text: このカードのコストは、自分の墓地のカード1枚につき1少なくなる。}]
        墓地: [*body, *body]
    then: {x: {コスト: 2}}
  - name: points are counted before their name, and a gain is seen
    given:
      p1:
        ライフ: 5
        手札: [{<<: *spell, text: 相手は2点のライフを失い、自分は3点のライフを得る。}]
        戦場: [{type: クリーチャー, パワー: 1, タフネス: 1, text: 自分がライフを得る度、相手は1点のライフを失う。}]
      p2: {ライフ: 9}
    when: [{p1: play, card: x}]
    then: {p1: {ライフ: 8}, p2: {ライフ: 6}}
