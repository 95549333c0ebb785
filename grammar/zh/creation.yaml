# Chinese for creating, copying and transforming cards.
needs: [creation]
overrides: {置入 加入 放入 创造 生成 派出: move, 洗入: shuffled_in}

patterns:
  '(\d+|X)/(\d+|X)的?(?:[并且,]?具有([^的,。;]+)的|的)(?![^,。;]*复制|具有)“?([^,。;:、“”\s\d它其你该并或和]{1,9}?)”?(?:衍生生?物)?(?=[,。;”\s]|$|并|或|和|[置洗加放]入)':
    Design(_4, Stats(_1, _2), _3)
determiner_patterns:
  '(\d+|X)/(\d+|X)的?(?=[^,。;]*复制)': with_role(head[Copies], 'stats', Stats(_1, _2))
nouns:
  复制 复制品: Copies(Ref(sort='Card'))
  相同的牌: select(in_play(), has_twin(it))
verbs:
  召唤 创造 生成 派出: ["summon(宾[Making])", "summon(as_new(宾[Card]))"]
  召唤: ["summon(宾[Making], 为)", "summon(as_new(宾[Card]), 为)"]
  再次召唤 重新召唤 复活: summon(Copies(宾))
  置入 加入 放入:
    - create_in(宾[Making], ones_own(补[Place]))
    - create_in(as_new(宾[Card]), ones_own(补[Place]))
  洗入:
    - create_in(宾[Making], ones_own(补[Place]), True)
    - create_in(as_new(宾[Card]), ones_own(补[Place]), True)
    - create_in(as_new(Ref(sort='Card')), ones_own(宾[Place]), True)
  发现: ["discover(宾[Making])", "discover(as_new(宾[Card], True))"]
  变形成为 变形为 变形成:
    - transform(主 or implied('own'), 宾[Making])
    - transform(主 or implied('own'), as_new(宾[Card]))
    - transform(宾, 补[Making])
    - transform(宾, as_new(补[Card]))
  成为: transform(主 or implied('own'), 宾[Copies])
  被使用并进场: enter(主, played=True)
  复制: ["Copying(宾[Card])", "Copying(whole(宾[Place]))"]
  招募: bring_out(at_random(ones(宾[Card], 'deck')))
  获得 获取:
    - create_in(宾[Making], Usual('hand', True, sort='Place'))
    - create_in(as_new(named_only(宾[Card])), Usual('hand', True, sort='Place'))
adjectives:
  具有:
    - with_role(主[Design], 'keywords', 宾[Keyword])
    - with_role(主[Design], 'keywords', 宾[Listing])
  不带: with_role(主[Copies], 'lacking', 宾[Keyword])
counters:
  个 张 名 只: [Making]
  条 把 根 颗 块: [Card, Making]
sort_names:
  Making: 新的牌
joins:
  - copies_of(head[Copies], 的[Card])
  - copies_of(head[Copies], whole(的[Place]))
determiners:
  你对手职业的 对手职业的: restrict(head[Card], is_in_class_of(it, opponent()))
  你职业的 你的职业的: restrict(head[Card], is_in_class_of(it, you()))
  其他职业的 其它职业的 不同职业的 另一职业的: restrict(head[Card], is_of_another_class(it))
  另一个 另一名 另一位 另一只: Namesake(itself(head[Card]))
reminders:
  - 另(?=一张复制)
  - (?<=复活),并具有所有生命值
