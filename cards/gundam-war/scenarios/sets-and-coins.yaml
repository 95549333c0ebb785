# Set cards, coins and tokens.
game: gundam-war

defs:
  - &blue {type: GENERATION, 色: 青}
  - &kill {as: kill, type: COMMAND, text: "(常時):ユニット1枚を破壊する。"}
  - &custom {as: custom, type: UNIT, 特徴: 専用「アオイ/トウドウ」}

scenarios:
  - name: an operation is a set card if its text names its host, and takes that kind of host
    covers: [GW-H20]
    given:
      p1:
        手札: [{as: tag, type: OPERATION, text: "(自動A):このカードがセットされているキャラクターは、+2/±0/±0を得る。"}]
        配備エリア: [{as: mount, type: UNIT}, {as: pilot, type: CHARACTER, host: mount, 格闘力: 1}]
    when:
      - {p1: play, card: tag, host: mount, illegal: true}
      - {p1: play, card: tag, host: pilot}
    then: {mount: {格闘力: 3}}

  - name: text widens or narrows the hosts of a play
    given:
      p1:
        手札:
          - {as: spy, type: CHARACTER, text: "(自動B):このカードは敵軍ユニットにもセットできる。"}
          - {as: mole, type: OPERATION, text: "(自動B):このカードは敵軍Gにしかセットできない。"}
        配備エリア: [{<<: *blue, as: mine}]
      p2: {配備エリア: [{as: foe, type: UNIT}, {<<: *blue, as: theirs}]}
    when:
      - {p1: play, card: spy, host: foe}
      - {p1: play, card: mole, host: mine, illegal: true}
      - {p1: play, card: mole, host: theirs}
    then: {spy: {host: foe}, mole: {host: theirs}}

  - name: an effect sets a character on one unit with a free seat
    given:
      p1:
        手札: [{as: swap, type: COMMAND, text: "(常時):自軍キャラクター1枚を、キャラクターがセット可能な自軍ユニットにセットする。"}]
        配備エリア:
          - {as: old, type: UNIT}
          - {as: pilot, type: CHARACTER, host: old, 格闘力: 2, text: "(自動D):このカードがセットから離れた場合、カード1枚を引く。"}
          - {as: taken, type: UNIT}
          - {type: CHARACTER, host: taken}
          - {as: free, type: UNIT}
          - {as: spare, type: UNIT}
    when:
      - {p1: play, card: swap, pick: [pilot, taken], illegal: true}
      - {p1: play, card: swap, pick: [pilot, free]}
    then: {old: {格闘力: 0}, free: {格闘力: 2}, spare: {格闘力: 0}, p1: {手札: 1}}

  - name: text on a セットグループ covers the host and all on it
    given:
      p1:
        配備エリア:
          - {as: mount, type: UNIT}
          - {as: pilot, type: CHARACTER, host: mount, text: "(自動A):このセットグループは、敵軍効果では破壊されない。"}
          - {as: other, type: UNIT}
      p2: {手札: [{as: purge, type: COMMAND, text: "(常時):全ての敵軍カードを破壊する。"}]}
    when:
      - {p2: play, card: purge}
    then: {mount: {zone: 配備エリア}, pilot: {host: mount}, other: {zone: ジャンクヤード}}

  - name: セット/キャラ・G goes on a character or a 基本G
    covers: [GW-130, GW-132]
    given:
      p1:
        手札: [{as: one, type: CHARACTER, text: 【セット/キャラ・G】}]
        配備エリア: [{<<: *blue, as: g}, {<<: *blue, as: special, 特徴: 特殊G}]
    when:
      - {p1: play, card: one, host: special, illegal: true}
      - {p1: play, card: one, host: g}
    then: {one: {host: g}}

  - name: 専用機のセット holds while a named character is set, and its making triggers
    covers: [GW-H32]
    given:
      p1:
        手札: [{as: pilot, name: トウドウ, type: CHARACTER, text: "(自動D):このカードの「専用機のセット」が成立した場合、カード1枚を引く。"}]
        配備エリア:
          - {type: OPERATION, text: "(自動A):「専用機のセット」が成立している全ての自軍ユニットは、+2/±0/±0を得る。"}
          - *custom
          - {<<: *custom, as: wrong}
          - {name: アオイロ, type: CHARACTER, host: wrong}
          - {<<: *custom, as: borrowed}
          - {type: CHARACTER, host: borrowed, text: "(自動B):このカードは、「専用機のセット」の成立において、「アオイ」としても扱う。"}
    when:
      - {p1: play, card: pilot, host: custom}
    then: {custom: {格闘力: 2}, wrong: {格闘力: 0}, borrowed: {格闘力: 2}, p1: {手札: 1}}

  - name: a reduction for a matching host is tested for each character
    given:
      p1:
        手札: [{as: stranger, type: CHARACTER, 合計国力: 3}, {as: pilot, name: アオイ, type: CHARACTER, 合計国力: 3}]
        配備エリア:
          - *custom
          - {type: OPERATION, text: "(自動A):自軍手札にある全てのキャラは、「専用機のセット」が成立するユニットにセットする場合、合計国力0としてプレイできる。"}
    when:
      - {p1: play, card: stranger, host: custom, illegal: true}
      - {p1: play, card: pilot, host: custom}
    then: {pilot: {host: custom}}

  - name: プレイされて…セットされた needs a play, and that host
    given:
      p1:
        手札:
          - &captain {as: played, type: CHARACTER, text: "(自動D):このカードがプレイされて、「艦船」を持つユニットにセットされた場合、カード1枚を引く。"}
          - {as: order, type: COMMAND, text: "(常時):自軍ジャンクヤードにあるキャラクター1枚を、自軍ユニット1枚にセットする。"}
        ジャンクヤード: [{<<: *captain, as: raised}]
        配備エリア: [{as: ship, type: UNIT, text: 艦船}]
    when:
      - {p1: play, card: order, pick: [raised, ship]}
      - {expect: {raised: {host: ship}, p1: {本国: 20}}}
      - {p1: play, card: played, host: ship}
    then: {p1: {本国: 19}}

  - name: coins are put on, counted and taken off
    given:
      p1:
        配備エリア:
          - as: store
            type: UNIT
            coins: {+1/+1/+1: 1}
            text: |-
              (常時):《(0)毎》このカードの上に弾薬コイン2個を乗せる。
              (常時):《(0)毎》このカードの上にある弾薬コイン1個を取り除く。その場合、敵軍本国にXダメージを与える。Xの値は、このカードの上のコインの個数と同じとする。
    when:
      - {p1: use, card: store, ability: 2, illegal: true}
      - {p1: use, card: store, ability: 1}
      - {p1: use, card: store, ability: 2}
    then: {store: {格闘力: 1, coins: {弾薬: 1, +1/+1/+1: 1}}, p2: {本国: 17}}

  - name: coins that come to a number trigger, and その means all of them
    given:
      p1:
        配備エリア:
          - as: pile
            type: UNIT
            coins: {核: 1, 別: 1}
            text: |-
              (常時):《(0)毎》このカードの上に核コイン1個を乗せる。
              (自動D):このカードの上の核コインが3個になった場合、その核コインを全て取り除く。
    when:
      - {p1: use, card: pile}
      - {expect: {pile: {coins: {核: 2}}}}
      - {p1: use, card: pile}
    then: {pile: {coins: {核: 0, 別: 1}}}

  - name: coins are shared out among their targets
    given:
      p1:
        手札: [{as: medals, type: COMMAND, text: "(常時):自軍ユニット2枚の上に、+1/+1/+1コイン3個を振り分けて乗せる。"}]
        配備エリア: [{as: a, type: UNIT}, {as: b, type: UNIT}]
    when:
      - {p1: play, card: medals, pick: [a, b, 2]}
    then: {a: {格闘力: 2}, b: {格闘力: 1}}

  - name: a player's coins are gained, given and moved, as one event
    covers: [GW-H25]
    given:
      p1:
        手札:
          - {as: gain, type: COMMAND, text: "(常時):自軍プレイヤーは、汚染コイン2個を得る。"}
          - {as: dump, type: COMMAND, text: "(常時):自軍汚染コイン1個を敵軍プレイヤーに移す。"}
        配備エリア: [{type: OPERATION, text: "(自動D):自軍プレイヤーに汚染コインが与えられた場合、カード1枚を引く。"}]
    when:
      - {p1: play, card: gain}
      - {p1: play, card: dump}
    then: {p1: {coins: {汚染: 1}, 本国: 19}, p2: {coins: {汚染: 1}}}

  - name: tokens come in a number, rolled if the text says, and only they are removed later
    covers: [GW-H27]
    given:
      p1:
        手札:
          - {as: keep, type: COMMAND, text: "(常時):囮コイン{UNIT、1/1/1}1個を場に出す。"}
          - {as: brief, type: COMMAND, text: "(常時):囮コイン{UNIT、1/1/1}3個をロール状態で出す。囮コインは、ターン終了時に取り除かれる。"}
          - {as: probe, type: COMMAND, text: "(常時):合計国力0のユニット1枚を破壊する。"}
    when:
      - {p1: play, card: keep}
      - {p1: play, card: brief}
      - {p1: play, card: probe, illegal: true}
      - {expect: {p1: {配備エリア: 4}}}
      - {advance: next turn}
    then: {p1: {配備エリア: 1, 取り除かれたカード: 0}}

  - name: an operation treated as a unit too fights, takes no set card and gains no text
    given:
      p1:
        手札:
          - {as: pilot, type: CHARACTER}
          - {as: gift, type: COMMAND, text: "(常時):全ての自軍ユニットは、ターン終了時まで「速攻」を得る。"}
        配備エリア:
          - {as: turret, type: OPERATION, text: "(常時):《(0)》このカードは、ターン終了時まで{UNIT、地形適性「地球」、3/0/1}としても扱われる。このユニットは、セットカードをセットできず、テキストも追加されない。"}
    when:
      - {p1: use, card: turret}
      - {p1: play, card: pilot, host: turret, illegal: true}
      - {p1: play, card: gift}
      - {expect: {turret: {type: OPERATION, lacks: [速攻]}}}
      - {p1: sortie, 地球エリア: [turret]}
      - {advance: next turn}
    then: {turret: {zone: 配備エリア, type: OPERATION}, p2: {本国: 17}}

  - name: そのユニット is the host of the character that was picked
    given:
      p1:
        配備エリア:
          - {as: old, type: UNIT}
          - {as: thief, type: CHARACTER, host: old, text: "(常時):《(0)》ユニットにセットされている敵軍キャラ1枚を持ち主の手札に移し、このカードをそのユニットにセットする。"}
      p2: {配備エリア: [{as: mount, type: UNIT}, {as: pilot, type: CHARACTER, host: mount}, {as: spare, type: UNIT}]}
    when:
      - {p1: use, card: thief, pick: [pilot]}
    then: {thief: {host: mount}, pilot: {zone: 手札}}

  - name: a modifier narrows the choice of a セットグループ, and passes over G以外
    given:
      p1:
        手札:
          - {as: lift, type: COMMAND, text: "(常時):ロール状態の敵軍セットグループ1つを持ち主の手札に移す。"}
          - {as: hit, type: COMMAND, text: "(常時):セットカードがセットされていないG以外の敵軍カード1枚を破壊する。"}
      p2:
        配備エリア:
          - {as: tired, type: UNIT, rolled: true}
          - {as: manned, type: UNIT}
          - {type: CHARACTER, host: manned}
    when:
      - {p1: play, card: hit, pick: [manned], illegal: true}
      - {p1: play, card: lift, pick: [manned], illegal: true}
      - {p1: play, card: lift, pick: [tired]}
    then: {tired: {zone: 手札}}

  - name: a group that was set aside comes back as one
    given:
      p1:
        手札: [{as: blink, type: COMMAND, text: "(常時):敵軍ユニットのセットグループ1つを抜き出す。ターン終了時に、そのカードを1つのセットグループとして、持ち主の配備エリアにロール状態で出す。"}]
      p2: {配備エリア: [{as: mount, type: UNIT}, {as: pilot, type: CHARACTER, host: mount, 格闘力: 2}]}
    when:
      - {p1: play, card: blink, pick: [mount]}
      - {expect: {p2: {配備エリア: 0}}}
      - {advance: next turn}
    then: {pilot: {host: mount, controller: p2}, mount: {zone: p2.配備エリア, 格闘力: 2}}

  - name: a character comes out as a unit, and a range of coins is the player's to pick
    given:
      at: 攻撃ステップ
      p1:
        配備エリア:
          - {as: mount, type: UNIT, text: "(常時):《(0)》このカードの上にコイン1~3個を乗せる。"}
          - {as: pilot, type: CHARACTER, host: mount, 格闘力: 1, text: "(常時):《(0)》このカードを{UNIT、地形適性「宇宙」、2/0/1}として宇宙エリアに出す。"}
    when:
      - {p1: use, card: mount, pick: [2]}
      - {p1: use, card: pilot}
      - {advance: next turn}
    then: {pilot: {type: UNIT, zone: 配備エリア}, mount: {格闘力: 0, coins: {"": 2}}, p2: {本国: 18}}

  - name: a character that may take a full seat sends its occupant away
    given:
      p1:
        手札: [{as: bully, type: CHARACTER, text: "(自動B):このカードをプレイする場合、敵軍ユニットにセットする事ができる。また、既にキャラクターがセットされているユニットに、セットする事もできる。その場合、既にセットされていたキャラクターは、持ち主の手札に移る。"}]
      p2: {配備エリア: [{as: foe, type: UNIT}, {as: pilot, type: CHARACTER, host: foe}]}
    when:
      - {p1: play, card: bully, host: foe}
    then: {bully: {host: foe}, pilot: {zone: p2.手札}}

  - name: a card played onto an enemy's reads its arrival as its player's
    covers: [GW-H17]
    given:
      p1:
        手札: [{as: bribe, type: OPERATION, text: "(自動B):このカードは敵軍Gにしかセットできない。このカードがプレイされて場に出た場合、このカードがセットされたGを自軍配備エリアに移す。"}]
      p2: {配備エリア: [{<<: *blue, as: g}]}
    when:
      - {p1: play, card: bribe, host: g}
    then: {g: {zone: p1.配備エリア}, p1: {国力: 1}}
