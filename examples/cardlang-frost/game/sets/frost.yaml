cards:
  - {id: FROST-0, name: 雪原基地, type: GENERATION, 色: 青}
  - id: FROST-1
    name: 寒波
    type: COMMAND
    色: 青
    合計国力: 1
    text: (常時):敵軍ユニット1枚を凍結する。
  - id: FROST-2
    name: 観測機
    type: UNIT
    色: 青
    合計国力: 1
    格闘力: 2
    射撃力: 1
    防御力: 3
    text: (自動D):敵軍ユニットが凍結された場合、カード1枚を引く。
  - id: FROST-3
    name: 名を呼ぶ者
    type: UNIT
    色: 青
    合計国力: 2
    格闘力: 3
    射撃力: 1
    防御力: 3
    text:
      - (自動A):このカードは、凍結されない。
      - (戦闘フェイズ):《(1)》敵軍ユニット1枚に、その名前の文字数と同じ値のダメージを与える。
