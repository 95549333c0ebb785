# What `cardlang new` copies. The cards are house-made.
set:
  cards: |
    - id: NEW-1
      name: 試作砲撃機
      type: UNIT
      色: 青
      合計国力: 2
      ロールコスト: 1
      格闘力: 2
      射撃力: 1
      防御力: 2
      地形適性: 宇宙 地球
      text: |
        (戦闘フェイズ)〔0〕:敵軍ユニット1枚に2ダメージを与える。
  tests: |
    - name: 試作砲撃機 deals 2 damage
      given:
        at: 防御ステップ AF
        p1:
          配備エリア: [{card: 試作砲撃機, as: gun}]
        p2:
          配備エリア: [{as: foe, type: UNIT, 防御力: 5}]
      when:
        - {p1: use, card: gun, pick: [foe]}
      then:
        foe: {damage: 2}
variant:
  clauses: |
    「狙撃(X)」:(戦闘フェイズ)〔0〕:敵軍ユニット1枚にXダメージを与える。
  cards: |
    - id: NEW-2
      name: 試作狙撃機
      type: UNIT
      色: 青
      合計国力: 3
      ロールコスト: 1
      格闘力: 1
      射撃力: 2
      防御力: 2
      text: 狙撃(3)
  tests: |
    - name: 狙撃(3) deals 3 damage
      given:
        at: 防御ステップ AF
        p1:
          配備エリア: [{card: 試作狙撃機, as: sniper}]
        p2:
          配備エリア: [{as: foe, type: UNIT, 防御力: 5}]
      when:
        - {p1: use, card: sniper, ability: 狙撃, pick: [foe]}
      then:
        foe: {damage: 3}
