# Chinese for attacking and blocking on ordinary turns.
needs: [combat]

verbs:
  攻击 进攻 进行攻击: [attack(主), "attack(主, 宾)"]
  攻击并消灭: finish_attack(主, restrict(宾[Card], is_dying(it)))
  受到攻击: attack(target=主)
  阻挡 进行阻挡: [block(主), "block(主, 宾)"]
  在进场的回合也能攻击: [hasten(主), "hasten(主, type_named(宾[Card]))"]
  每回合的攻击次数为: attack_often(主, 宾)
  吸引攻击: guard(主)
  成为攻击的目标 成为攻击目标: redirect_attack(主)
  的过量伤害穿透阻挡: overrun(主)
  先造成战斗伤害: strike_early(主)
adjectives:
  还有攻击次数: has_attack_left(主)
  正在攻击: is_attacking(主)
  正在阻挡: is_blocking(主)
verb_patterns:
  '同时对其攻击目标相邻的[一-龥]{2}造成伤害': cleave(主 or implied('own'))
  '有?(\d+)%(?:的)?几率攻击错误的敌人': stray(主 or implied('own'), _1)
  在攻击时具有: If(is_attacking(主[Card]), body=[gain_text(again(主), 宾)])
