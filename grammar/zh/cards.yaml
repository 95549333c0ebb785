# Chinese for cards, players and what can be asked of them.

nouns:
  目标对手: opponent()
  此牌 本牌 此卡 本卡 这张牌 这张卡 此卡牌 本卡牌: this()
  牌 卡 卡牌 卡片: select(in_play())
  你 友方 己方 我方: you()
  对手 敌方 对方: opponent()
  自己: oneself()
  玩家: select(players())
  双方 双方玩家: both(players())
  回合玩家 当前玩家 当前回合玩家: turn_player()
  控制者 操控者: controller_of(_|的)
  与此牌同名的牌 与此卡同名的卡 与本牌同名的牌 与本卡同名的卡: select(in_play(), shares_name(it, this()))
  其控制者: controller_of(Ref(sort='Card'))
  衍生物: Token(select(in_play(), is_token(it)))
  状态: _[Status]
  名称: FacetOf(的, 'name')
  类型 卡牌类型: select(card_kinds())

adjectives:
  至少有 最少有 至少控制:
    - exists(open_ended(宾[Card], 'most'))
    - is_in(open_ended(宾[Card], 'most'), 主|在)
    - exists(owned(open_ended(宾[Card], 'most'), 主[Player]))
  至多有 最多有 至多控制:
    - exists(open_ended(宾[Card], 'least'))
    - is_in(open_ended(宾[Card], 'least'), 主|在)
    - exists(owned(open_ended(宾[Card], 'least'), 主[Player]))
  恰好有 正好有 恰好控制:
    - exists(spoken(宾[Card]))
    - is_in(spoken(宾[Card]), 主|在)
    - exists(owned(spoken(宾[Card]), 主[Player]))
  是 为:
    - has(主[Card], 宾)
    - is_status(主, 宾)
    - is_among(主[Card], 宾[Card])
    - compares(主, 宾)
    - compares(count(主[Place]), 宾)
  处于: is_status(主, 宾)
  有 存在:
    - exists(宾[Card])
    - is_in(宾, 主|在)
    - is_one_of(宾[Card], 主|在|的)
    - has(主[Card], 宾)
    - exists(owned(spoken(宾[Card|Place]), 主[Player]))
  控制 操控: ["exists(owned(spoken(宾[Card]), 主[Player]))", "belongs_to(题[Card], 主[Player])"]
  具有 拥有 带有: has(主, 宾)
  以外 之外 外: not is_among(题[Card], (主|除)[Card])
  已被摧毁 已被破坏 已被消灭: is_status(主, Status('destroyed'))
  不由拥有者控制 不由持有者控制: is_in_other_hands(主)
  同名 名称相同: shares_name(主, 与)
  名称不同: not shares_name(主, 与)
  名为: is_named(主, 宾)
  晚于同名牌进场 晚于同名卡进场: has_earlier_namesake(主)
  已有同名友方牌在场 已有同名友方卡在场: has_namesake_in_play(主)
  没有文本 无文本: is_textless(主)
  同类型 类型相同: has(主[Card], SameFacet(与[Card], 'type'))
  类型不同: has(主[Card], OtherFacet(与[Card], 'type'))
  属于: is_of_kind(主, 宾)

verb_patterns:
  '[只仅]有(?=\d|[一二两三四五六七八九十])':
    - exists(spoken(宾[Card]))
    - is_in(spoken(宾[Card]), 主|在)
    - exists(owned(spoken(宾[Card]), 主[Player]))
  '名称中?(?:含有|包含)[【「“]([^】」”]+)[】」”]': has(主[Card], NamePart(_1))
  '在场(?![上外])': is_among(主[Card], in_play())

quotes:
  '【(.+)】': [Name(_1), "select(in_play(), is_named(it, _1))"]

determiners:
  其他 其它 另外的 别的: restrict(head[Card], not is_among(it, Contrasted(sort='Card')))
  另一个 另1个 另外一个 另外1个 另一名 另一张:
    any_one(restrict(head[Card], not is_among(it, Contrasted(sort='Card'))))
  非衍生物 非衍生 衍生物以外的: restrict(head[Card], not is_token(it))
  非: without(head[Tag|Keyword])
  彼此同名的: restrict(head[Card], has(it, all_same('name')))
  名称各不相同的 卡名不同的 不同名的: restrict(head[Card], has(it, all_different('name')))
  类型各不相同的: restrict(head[Card], has(it, all_different('type')))

joins:
  - belongs_to(head[Card], (_|的)[Player])
  - has(head[Card], 的[Measure])
  - restrict(head[Card], not has(it, lacked(_[Lacking])))
  - is_of_kind(head[Card], 的[Kind])

verbs:
  选择 选 指定: designate(宾)
  变为 变成 重置为 转为 恢复为 调整为: turn(主|宾, 补)
  搜寻 搜索 寻找 找出: designate(sought(宾[Card]))

counters:
  种: [Kind]

sort_names:
  Kind: 类型
  Facet: 名称等
  FacetOf: 牌的名称等
  Mutual: 彼此同名等
