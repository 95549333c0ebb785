# Health, armour, mana, weapons and freezing.
overrides: {英雄技能: KeywordUse, 替换: swap_cards}
reminders:
  - 从战场上(?=移回)
nouns:
  剩余生命值: FacetOf(的, 'left')
  护甲值 护甲: [Points('armor'), "number_of(的[Player], 'armor')"]
  冻结状态: Status('frozen')
verb_patterns:
  '(?<=如果你)装备[了有着]?(?:一把)?武器': exists(restrict(select(in_play(), is_type(it, 'WEAPON')), belongs_to(it, 主[Player])))
  '获得<n>个法力水晶': grow_pool(_1, True)
  '获得<n>个空的法力水晶': grow_pool(_1)
  '在本回合中,获得<n>个法力水晶': gain_points('mana', _1)
  '摧毁你的<n>个法力水晶': shrink_pool(_1)
  '\+(\d+)护甲值': gain_points('armor', _1)
  '恢复<n>点生命值': heal(为 or implied('target'), _1)
  '失去<n>点耐久度': wear(主 or implied('own'), _1)
verbs:
  恢复所有生命值: heal(为 or implied('target'))
  获得: done_by(side_of(主[Card]), gain_points(points_part(宾[SomePoints], 1), points_part(宾, 0)))
  受到: deal_damage(主[Card] or implied('own'), 宾)
  施放: play(宾)
  装备: ["summon(with_role(宾[Design], 'kind', CardType('WEAPON')))", "summon(as_new(宾[Card]))"]
  冻结: ["turn(宾, Status('frozen'))", "turn(主, Status('frozen'))"]
  变为: leave_with(facet_holder(宾[FacetOf], 'left'), 补)
adjectives:
  已被冻结 被冻结: is_status(主, Status('frozen'))
