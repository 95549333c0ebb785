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
adjectives:
  濒死: is_dying(主)
  受伤: is_damaged(主, Damage())
