# What the pack said before each revision. Only a replay from that time uses it: docs/packs.md.
- revision: 1
  reread:
    - 《[N]》 is a roll cost, and no longer asks for N 国力
  spec:
    options: {also_only_in_play: null, cards_go_to_owners: null, hosts_take_damage: null}
    mechanics:
      set_cards:
        types:
          OPERATION:
            hosts_by_text:
              このカード[がの]セットされ(?:た|てい[るた])キャラ: CHARACTER
              このカード[がの]セットされ(?:た|てい[るた])(?:基本)?G: GENERATION
              このカード[がの]セットされ|このカード(?:が属する|の)セットグループ|このセットグループ: UNIT
              このカードが[^、。]*ユニット(?:以外)?にセットされ: UNIT
    types: {GENERATION: {lacks: [格闘力, 射撃力, 防御力, 指定国力]}}
  added: [ACEの配備, ACEの交代, ACEの保護, 強撃, 追撃, タイヤ, リミテッド, 流派, サポート, 共有, ユニーク, ユニークの枚数]
  clauses:
    - ルール(変形の解除):ターン終了時に、全てのユニットを通常形態に戻す。
    - 「要撃(X)」:特殊攻撃
    - 「要撃(X)」:(自動A):このカードが防御に出撃している場合、このカードは+X/+X/±0を得る。
    - "「弩級」:"
    - "「流派:東方不敗」:"
    - ルール(特殊Gの枚数):「特徴:特殊G」を持つGは、デッキに合計6枚まで入れられる。
    - ルール(リングの挑戦):敵軍プレイヤーが出撃を終えた場合、リングエリアの交戦中の自軍部隊がいない状態で、敵軍ユニットがいる状態で、自軍国力が3以上の場合、敵軍手札、または敵軍ハンガーにあるカード1枚を無作為に廃棄する。
  printed:
    リングの挑戦: 敵軍プレイヤーが出撃を終えた場合、リングエリアの自軍部隊が非交戦中である状態で、敵軍ユニットがいる状態で、自軍国力が3以上の場合、敵軍手札、または敵軍ハンガーにあるカード1枚を無作為に廃棄する。
