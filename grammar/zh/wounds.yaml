# Chinese for damage that stays: healing, wear and dying.
needs: [wounds]
overrides: {死去 死亡 阵亡: destroy}

verbs:
  死去 死亡 阵亡: die(主)
  治疗: heal(宾, 补)
  完全治疗: heal(宾)
  获得治疗 受到治疗: heal(主)
  磨损: wear(主, 宾)
  随机分配: scatter_damage(对|给|到, 宾)
  该伤害增加 此伤害增加: raise_damage(宾)
  受到致命伤害 承受致命伤害: deal_damage(主, cause=Lethal())
  受到伤害并没有死亡 受到伤害并存活 受到伤害并存活下来: deal_damage(restrict(主[Card], not is_dying(it)))
  获得你的治疗: heal(主, actor=you())
  恢复 回复: restore_points(oneself(), points_part(宾[SomePoints], 1), points_part(宾, 0))
adjectives:
  濒死: is_dying(主)
  受伤: is_damaged(主, Damage())
  受到了过量伤害: is_overkilled(主)
verb_patterns:
  '造成(\d+)[到至-](\d+)点伤害': deal_rolled_damage(对 or implied('target'), _1, _2)
  '(?:依然|仍然)?存活(?:下来)?(?=[,则])': not is_dying(主)
