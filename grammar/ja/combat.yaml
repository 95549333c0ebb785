# Japanese for attacking and blocking on ordinary turns.
needs: [combat]

verbs:
  攻撃する: [attack(が), "attack(が, を|に)"]
  攻撃して倒す 攻撃して破壊する 攻撃で倒す: finish_attack(が, restrict(を[Card], is_dying(it)))
  ブロックする: [block(が), "block(が, を)"]
  場に出たターンでも攻撃できる: [hasten(が), "hasten(が, type_named(を[Card]))"]
  攻撃を引きつける: guard(が)
  攻撃を引き受ける: redirect_attack(が or implied('again'))
  余ったダメージを通す: overrun(が)
  先にダメージを与える: strike_early(が)
  攻撃回数を残す: has_attack_left(が)
  攻撃して生き残る: finish_attack(restrict(が[Card], not is_dying(it)), を)
  再度攻撃する: can(regain_attack(が or implied('own')))
  死亡する 死ぬ: finish_attack(攻撃で[Card], restrict(が[Card], is_dying(it)))
verb_patterns:
  '(\d+)回(?:まで)?攻撃できる': attack_often(が, _1)
  '攻撃(?:対象の|した)[ァ-ー]+と隣接する[ァ-ー]+にもダメージを与える': cleave(が or implied('own'))
  '(\d+)%の確率で、?指定していない敵を攻撃する': stray(が or implied('own'), _1)
adjectives:
  攻撃中: is_attacking(が)
  ブロック中: is_blocking(が)
particles:
  の攻撃で: 攻撃で
