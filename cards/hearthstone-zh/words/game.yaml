# Health, armour, mana, weapons and freezing.
overrides: {英雄技能: KeywordUse, 替换: swap_cards}
reminders:
  - 从战场上(?=移回)
  - '(?<=克苏恩获得\+\d/\+\d)\(无论它在哪里\)'
  - '(?<=克苏恩获得嘲讽)\(无论它在哪里\)'
  - '(?<=获得\+(\d)/\+(\d)。)\(\+\1攻击力/\+\2生命值\)'
  - (?<=死亡,该牌的法力值消耗)[就便]
  - (?<=亡语)的复制
nouns:
  剩余生命值: FacetOf(的, 'left')
  护甲值 护甲: [Points('armor'), "number_of(的[Player], 'armor')"]
  冻结状态: Status('frozen')
  你的生命值: number_of(restrict(select(in_play(), is_type(it, 'HERO')), belongs_to(it, you())), 'health')
  亡语: FacetOf(_|的, 'deathrattle')
  被召唤的随从: that_or_this()
  所消耗法力值数量 所消耗的法力值: int(X)
verb_patterns:
  '(?<=如果你)装备[了有着]?(?:一把)?武器': exists(restrict(select(in_play(), is_type(it, 'WEAPON')), belongs_to(it, 主[Player])))
  '获得<n>个法力水晶': grow_pool(_1, True)
  '获得<n>个空的法力水晶': grow_pool(_1)
  '在本回合中,获得<n>个法力水晶': gain_points('mana', _1)
  '摧毁你的<n>个法力水晶': shrink_pool(_1)
  '\+(\d+)护甲值': gain_points('armor', _1)
  '恢复<n>点生命值': heal(为 or implied('target'), _1)
  '失去<n>点耐久度': wear(主 or implied('own'), _1)
  '失去<n>个法力水晶': shrink_pool(_1)
  '复原<n>个法力水晶': refill_pool(_1)
  '复原你的法力水晶': refill_pool(number_of(you(), 'max_mana'))
  '将双方玩家的法力水晶重置为<n>个': As(every(select(players())), body=[resize_pool(_1)])
  '你(?:有|拥有至少)<n>个法力水晶': compares(number_of(you(), 'max_mana'), Bound(least=_1))
  '你有过载的法力水晶|你过载(?=时)': exceeds(plus(number_of(you(), 'locked'), number_of(you(), 'overload')), 0)
  '变形成为(?:一个)?法力值消耗增加\((\d+)\)点的随从': transform_by_cost(宾, 'cost', _1)
  '变形成为(?:一个)?法力值消耗减少\((\d+)\)点的随从': transform_by_cost(宾, 'cost', negative(_1))
  '只有法力值消耗为奇数的牌': not is_in(select(in_play(), not is_odd(it, 'cost')), 主)
  '只有法力值消耗为偶数的牌': not is_in(select(in_play(), is_odd(it, 'cost')), 主)
  '连续进化<n>次': Times(int(_1), True, body=[offer_effects(implied('own'), FromFamily('adaptation'))])
  '恢复等量的生命值': heal(为, amount_of_damage(Ref(sort='Damage')))
  '获得等量的护甲值': gain_points('armor', amount_of_damage(Ref(sort='Damage')))
  '获得等同于其法力值消耗的护甲值': gain_points('armor', number_of(Ref(sort='Card'), 'cost'))
  '你的克苏恩(?:至少具有|具有至少)(\d+)点攻击力':
    exists(select(every_card(), is_named(it, '克苏恩'), belongs_to(it, you()), has(it, Measure('attack', Bound(least=_1)))))
  '回到战场,并具有<n>点生命值':
    "[summon(Copies(主[Card] or implied('own'))), leave_with(Ref(via='summon', sort='Card'), _1)]"
  '使用英雄技能(?=后)':
    resolve_text(cause=EffectOf(select(in_play(), is_type(it, 'HERO_POWER'), belongs_to(it, 主[Player]))), played=True)
  '失去<n>点生命值': adjust(主[Card], Adjustment('health', negative(_1)))
  '(?:(?<=随机)|(?<=牌库中))施放一[个张](?=[^,。]*奥秘)':
    - summon(as_new(any_one(宾[Card])))
  '消耗你所有的法力值': "[Define(int(X), when_resolving(number_of(you(), 'mana'))), lose_points('mana', X)]"
verbs:
  恢复所有生命值: heal(为 or implied('target'))
  获得:
    - done_by(side_of(主[Card]), gain_points(points_part(宾[SomePoints], 1), points_part(宾, 0)))
    - gain_held_text(implied('own'), every(restrict(select(texts_in_play(), is_keyword_text(it, KeywordUse('deathrattle', sort='Keyword'))), is_text_of(it, facet_holder(宾[FacetOf], 'deathrattle')))))
  受到: deal_damage(主[Card] or implied('own'), 宾)
  施放: play(宾)
  装备:
    - summon(with_role(宾[Design], 'kind', CardType('WEAPON')), 为)
    - summon(as_new(宾[Card]), 为)
  冻结: ["turn(宾, Status('frozen'))", "turn(主, Status('frozen'))"]
  变为: leave_with(facet_holder(宾[FacetOf], 'left'), 补)
  触发: set_off(facet_holder(宾[FacetOf], 'deathrattle'), KeywordUse('deathrattle', sort='Keyword'))
  进化: offer_effects(宾, FromFamily('adaptation'))
  获得进化: offer_effects(implied('own'), FromFamily('adaptation'))
  无法被冻结: Forbid(event(turn(主, Status('frozen'))))
  自我冻结: turn(implied('own'), Status('frozen'))
  变为 变成: reword(of_type(主[Card], 'HERO_POWER'), KeywordUse('hero power', [('B', 宾[Quotation])], sort='Keyword'))
adjectives:
  已被冻结 被冻结: is_status(主, Status('frozen'))
adverbs:
  每消耗一点法力值: Times(int(X), True)
patterns:
  '(?<=变形成为)(\d+)/(\d+)(?:并具有([一-龥]{2}))?(?=[。;,]|$)': Design('随从', Stats(_1, _2), _3)
grammar:
  around_a_new_effect: ['英雄技能变[为成]$', '']
