# Chinese that leaves unsaid whom a verb is about, as the text of digital card games does.
needs: [terse_text]
overrides:
  造成 随机 具有 该 其 它: "*"
  获得 得到: gain_stats
  得到 获得: adjust
  获得: gain_text
  得到: gain_text
  控制: exists

grammar:
  terse: true
  afterwards: [后, 之后]
  implied_verbs: {Delta: 获得, Stats: 获得}
reminders:
  - '(?:^|(?<=[\s,。;:“]))在(?=[^,。;]*后,)'
  - 身上
  - (?<=控制)着
  - (?<![不机社])会(?!使)
  - 会使(?=法力值消耗)
  - (?:在?战场上)(?=每有)
  - (?<=:)再(?=抽)
  - (?<=伤害)效果(?=翻倍)
  - (?<=召唤)数[个只](?=[^。]*达到上限)
nouns:
  其 它: that_or_this()
  等量 相同: amount_of_damage(Ref(sort='Damage'))
  其他出牌数: other_plays(的)
  攻击力和生命值 属性值: ["Facet('stats')", "FacetOf(_|的, 'stats')"]
  他: Ref(sort='Player')
patterns:
  '\((\d+)\)点?': int(_1)
  '\(最[高多]不超过<n>点?\)': capped(_, _1)
adverbs:
  在本回合中,你每使用一张其他牌: Times(other_plays(you()), True)
  随机: Randomly()
verbs:
  造成: deal_damage(对 or implied('target'), 宾, source=主)
  获得 得到:
    - gain_text(主 or implied('on'), 宾)
    - gain_stats(主 or implied('on'), 宾)
    - adjust(主[Card] or implied('on'), 宾)
  具有 拥有:
    - gain_text(主 or implied('on'), 宾)
    - gain_stats(主 or implied('on'), 宾)
    - adjust(主[Card] or implied('on'), 宾)
  获得B: gain_payload_text(主, B)
  变为:
    - set_number(holder_of(宾[int], 'Card'), field_of(宾), 补)
    - set_stats(facet_holder(宾[FacetOf], 'stats'), Stats(补[int], 补))
  翻倍:
    - multiply_stats(holder_of(主[int], 'Card'), 2, field_of(主))
    - multiply_stats(facet_holder(主[FacetOf], 'stats'), 2)
  为:
    - set_number(holder_of(主[int], 'Card'), field_of(主), 宾)
    - set_number(implied('alone'), 主[Field], 宾)
  抽:
    - draw_these(at_random(ones(of_some_kind(宾[Card]), 'deck')))
    - draw_these(at_random(found_in(of_some_kind(宾[Card]), 从[Place])))
  互换: transpose_stats(facet_holder((主|宾)[FacetOf], 'stats'))
  交换:
    - provided(trade_stats(this(), 与[Card]), facet(宾[Facet], 'stats'))
    - trade_stats(this(), 与[Card], 宾[Field])
  获得:
    - gain_stats(implied('own'), stats_now(facet_holder(宾[FacetOf], 'stats')))
    - adjust(implied('own'), Adjustment(field_of(宾[int]), 宾))
    - gain_points(宾[Points])
  复制: set_stats(implied('own'), stats_now(facet_holder(宾[FacetOf], 'stats')))
  触发: set_off(text_holder(宾[HeldText]), text_keyword(宾))
  不能少于: keep_at_least(holder_of(主[int], 'Card'), field_of(主), 宾)
  减少: adjust(implied('alone'), Adjustment(主[Field], negative(宾)))
  防止: provided(prevent_damage(), referred(宾[Damage]))
  移除: remove(宾[Card])
  摧毁: clear_points(holder_of(宾[int], 'Player'), field_of(宾))
  交给: gain_control(implied('again'), 宾[Player])
adjectives:
  具有: has(主, 宾)
  拥有: exists(owned(spoken(宾[Card|Place]), 主[Player]))
  控制: exists(owned(spoken(or_more(宾[Card])), 主[Player]))
  数量等同于 数量等于: Define(X, 宾[int])
  等同于: has(题[Card], Measure(主, 宾))
determiners:
  该: ["that_or_this(head[Thing])", "that(head[Damage])"]
  这把: this_one(of_a_type(head[Card]))
  随机: at_random(head[Card])
  这些: that(head[Damage])
  抽到的 被抽到的: done_to(head[Card], 'draw|draw_these')
  若干 若干个 若干只 若干张 若干条 若干名 若干数量的:
    - with_role(head[Making], 'count', int(X))
    - counted(head[Card], int(X))
  每一个 每一张 每一名: each_one(head[Card])
spellings:
  小于或等于: 小于等于
  大于或等于: 大于等于
  降为: 变为
adverb_patterns:
  '直到你的下一?个回合(?![的开结])': Lasting(until_next(Moment('start', Period('turn', you()))))
  '<n>次(?=[。,;]|$)': Times(int(_1))
  '你?有?(\d+)%的?几率(?!攻击错误)': Perhaps(int(_1))
  '每(?:摧毁|消灭)一[个张](?=,)': Times(count(Ref(via='destroy', sort='Card')), True)
  '直到(?:你的)?[一-龥]{2}数量达到上限': Utmost()
joins:
  - has(head[Card], 的[Keyword])
determiner_patterns:
  '(?:任何|所有)受到(?:该[一-龥]{2}|此牌)伤害的': struck_by(head[Card], this())
count_suffixes:
  或者更多: at least
  或者更少: at most
verb_patterns:
  '便?可以?再次攻击': regain_attack(主 or implied('own'))
  '(?<=你)抽到(?=一张|该牌|这张牌)': draw_card(宾[Card])
  '重复(?:一次|此效果)(?=[。;]|$)': Again(False)
  '是(?:战场上的?)?唯一的?(?:一[个名张])?': not exists(restrict(宾[Card], not is_among(it, 主[Card])))
  '是你的?唯一的?(?:一[个名张])?':
    not exists(restrict(restrict(宾[Card], belongs_to(it, you())), not is_among(it, 主[Card])))
  '揭示(?=[^,。]*(?:牌库|手牌))': reveal(宾)
openers:
  每当有: every
