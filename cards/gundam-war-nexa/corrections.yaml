# What the pack said before each revision. Only a replay from that time uses it: docs/packs.md.
- revision: 1
  added: [リロール, 戦闘エリアの解消]
  spec:
    keeps: [本国切れ, リロール, ドロー, ダメージのリセット, ダメージによる破壊, 防御力0, 廃棄, 地形適性, 帰還, 強襲, 速攻, クイック, 戦闘配備]
