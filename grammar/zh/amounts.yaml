# Chinese amounts: sums, multiples, X, and doing something once for each thing.
grammar: {before_subject: [每有]}
prepositions: {每有 每控制 每拥有 每存在: 每有}

nouns:
  总和 合计 之和 合计值: summed((_|的)[int])

patterns:
  '<n>倍': times(_1, 的)

determiners:
  结算时的: when_resolving(head)
  使用时的: when_played(head)
  任意1个 任意一个 任一: any_one(head[Thing])
  等量 相同数量 同等数量 同样数量 那么多 同样多:
    - counted(head[Card], count(Ref(via='discard|move|draw|destroy|remove', sort='Card')))
    - counted(cards_of(head[Place]), count(Ref(via='discard|move|draw|destroy|remove', sort='Card')))

joins:
  - plus(_, head[Delta])
  - number_of(_[Card], head[Field])
  - counted(head[Card], 等量于[int])
  - counted(cards_of(head[Place]), 等量于[int])
  - at_most(head[Card], 至多量[int])

adverbials:
  - Times(count(each(每有[Thing])))

adjectives:
  X为 X等于 X的值为 其中X为: ["Define(X, 宾[int])", "compares(X, 宾)"]
  X不能超过 X不得超过: Limit(X, 宾[int])
  等同于: with_role(主[Damage], 'amount', 宾[int])
  相同: has(题[Card], Measure(主, number_of(peer(与), 主)))
  多 大 高:
    - exceeds(主, 比)
    - exceeds(count(主[Place]), count(比[Place]))
    - exceeds(主[int], counterpart(主, 比[Thing]))
    - exceeds(主[int], theirs(主, 比[Player]))
    - exceeds(count(主[Card]), count(theirs(主, 比[Player])))
    - has(题[Card], Measure(主, Bound(least=plus(number_of(比[Card], 主), 1))))
    - exceeds(count(主[Place]), count(counterpart(主, 比[Player])))
  少 小 低:
    - exceeds(比, 主)
    - exceeds(count(比[Place]), count(主[Place]))
    - exceeds(counterpart(主[int], 比[Thing]), 主)
    - exceeds(theirs(主[int], 比[Player]), 主)
    - exceeds(count(theirs(主[Card], 比[Player])), count(主))
    - has(题[Card], Measure(主, Bound(most=minus(number_of(比[Card], 主), 1))))
    - exceeds(count(counterpart(主[Place], 比[Player])), count(主))
  最高 最大: is_extreme(题[Card], 主, True)
  最低 最小: is_extreme(题[Card], 主, False)
  在 位于: ["compares(主[int], 宾[Bound])", "compares(count(主[Place]), 宾[Bound])", "has(题[Card], Measure(主, 宾[Bound]))"]
  上限为: capped(题, 宾)
  大于 多于 高于 超过:
    - exceeds(主[int], counterpart(主, 宾[Thing]))
    - has(题[Card], Measure(主, Bound(least=plus(number_of(宾[Card], 主), 1))))
    - exceeds(主[int], theirs(主, 宾[Player]))
    - exceeds(count(主[Card]), count(theirs(主, 宾[Player])))
    - exceeds(count(主[Place]), count(counterpart(主, 宾[Player])))
  小于 少于 低于:
    - exceeds(counterpart(主[int], 宾[Thing]), 主)
    - has(题[Card], Measure(主, Bound(most=minus(number_of(宾[Card], 主), 1))))
    - exceeds(theirs(主[int], 宾[Player]), 主)
    - exceeds(count(theirs(主[Card], 宾[Player])), count(主))
    - exceeds(count(counterpart(主[Place], 宾[Player])), count(主))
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

verbs:
  减少 降低: adjust(holder_of(主[int], 'Card'), Adjustment(field_of(主), negative(宾)))
  等同于 等于: set_number(holder_of(主[int], 'Card'), field_of(主), 宾)

verb_patterns:
  'X(?:最小|至少|最少)为<n>': Limit(X, least=_1)
  '([+\-](?:\d+|X))': adjust(holder_of(主[int], 'Card'), Adjustment(field_of(主), _1))
  '[抽摸][牌卡],其?(?:数量|张数)(?:等于|等同于|为)': draw(int(宾))
  '[只仅]有(?=\d|[一二两三四五六七八九十])':
    - exists(spoken(宾[Card]))
    - is_in(spoken(宾[Card]), 主|在)
    - exists(owned(spoken(宾[Card]), 主[Player]))
