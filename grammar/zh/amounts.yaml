# Chinese for amounts, counts and comparisons.

determiner_patterns:
  '(?<![个名张台架辆件只])目标(?![的\d])': any_one(head[Thing])

nouns:
  总和 合计 之和 合计值: summed((_|的)[int])
  数 数量 张数: count(_|的)
  以上 或以上: Bound(least=_)
  以下 或以下: Bound(most=_)
  数量之差 张数之差: gap_between(count(of_two(的[Listing], 0)), count(of_two(的, 1)))

patterns:
  '<n>倍': times(_1, 的)
  '(\d+|X)': int(_1)
  '<n>点': int(_1)
  '(?<=(?:的使用|的打出|使用时|打出时)费用)(?:减少|降低)<n>点?': Delta(negative(Delta(_1)))
  '一半\(向下取整\)': half_of(的)
  '一半\(向上取整\)': half_of(plus(的, 1))
  '([+\-](?:\d+|X))': Delta(_1)

determiners:
  结算时的: when_resolving(head)
  使用时的: when_played(head)
  任意1个 任意一个 任意一名 任意一位 任一: any_one(head[Thing])
  等量 相同数量 同等数量 同样数量 那么多 同样多:
    - counted(head[Card], count(Ref(via='discard|move|draw|destroy|remove', sort='Card')))
    - counted(cards_of(head[Place]), count(Ref(via='discard|move|draw|destroy|remove', sort='Card')))
  所有 全部:
    - every_one(head[Card])
    - every(head[Player])
    - the_opponent(head[Player])
    - every(cards_of(head[Place]))
    - every(head[HeldText])
  每个 每名 每位: ["each_one(head[Card|Player])", "the_opponent(head[Player])"]
  每张 每只 每台 每架 每辆 每件: each_one(head[Card])
  任意数量 任意张:
    - quantify(head[Card], Quantity())
    - quantify(cards_of(head[Place]), Quantity())

joins:
  - plus(_, head[Delta])
  - number_of(_[Card], head[Field])
  - counted(head[Card], 等量于[int])
  - counted(cards_of(head[Place]), 等量于[int])
  - at_most(head[Card], 至多量[int])
  - Measure(_, head)
  - Adjustment(head, _[Delta])

adverbials:
  - Times(count(each(每有[Thing])), True)
  - Times(in_lots(每有[Thing]), True)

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
    - exceeds(主, 宾)
    - exceeds(count(主[Place]), 宾)
    - exceeds(count(主[Place]), count(宾[Place]))
    - has(题[Card], Measure(主, Bound(least=plus(宾, 1))))
  小于 少于 低于:
    - exceeds(counterpart(主[int], 宾[Thing]), 主)
    - has(题[Card], Measure(主, Bound(most=minus(number_of(宾[Card], 主), 1))))
    - exceeds(theirs(主[int], 宾[Player]), 主)
    - exceeds(count(theirs(主[Card], 宾[Player])), count(主))
    - exceeds(count(counterpart(主[Place], 宾[Player])), count(主))
  达到 不少于 不小于 不低于 大于等于:
    - compares(主, Bound(least=宾))
    - compares(count(主[Place]), Bound(least=宾))
    - has(题[Card], Measure(主, Bound(least=宾)))
  不多于 不大于 不高于 不超过 小于等于:
    - compares(主, Bound(most=宾))
    - compares(count(主[Place]), Bound(most=宾))
    - has(题[Card], Measure(主, Bound(most=宾)))
  小于 少于 低于 不足 不满:
    - exceeds(宾, 主)
    - exceeds(宾, count(主[Place]))
    - exceeds(count(宾[Place]), count(主[Place]))
    - has(题[Card], Measure(主, Bound(most=minus(宾, 1))))
  等于: ["compares(主, 宾)", "compares(count(主[Place]), 宾)"]
  是 为 等于: has(题[Card], Measure(主, 宾))

verb_patterns:
  'X(?:最小|至少|最少)为<n>': Limit(X, least=_1)
  'X(?:最大|至多|最多)为<n>': Limit(X, _1)

verbs:
  变为 变成: ["comes_true(compares(主, 宾))", "comes_true(compares(count(主[Place]), 宾))"]
