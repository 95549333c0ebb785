# Chinese for deck building. A pack adds determiners for its own fields: see docs/packs.md.

nouns:
  套牌: MainDeck()
  套牌中 套牌里: MainDeck()

determiners:
  同名: ["alike(head, 'name')", "also_alike(head, 'name')"]

verb_patterns:
  '必须(?:恰好)?(?:为|是|有)<n>张': Building(part_must_number(主, _1))
  '必须(?:为|是|有)<n>(?:至|到|~)<n>张': Building(part_must_number(主, Bound(_1, _2)))
  '必须(?:为|是|有)(?:至少|最少)<n>张': Building(part_must_number(主, Bound(least=_1)))
  '必须(?:为|是|有)(?:至多|最多)<n>张': Building(part_must_number(主, Bound(most=_1)))
  '(?:合计)?(?:最多|至多)(?:只能|可以)?[编放]入<n>张':
    - Building(limit_total(宾, 主|在, Bound(most=_1)))
    - Building(limit_each(宾, 主|在, Bound(most=_1)))
  '(?:至少|最少)要[编放]入<n>张': Building(limit_total(宾, 主|在, Bound(least=_1)))
  '只(?:能|可以?)编入': Building(bar_others(宾, 主|在))

verbs:
  不限张数地编入 不限张数地放入 任意张编入 任意张放入: can(Building(lift_limit(主, 宾)))
  编入: ["cannot(Building(bar(主, 宾)))", "cannot(Building(bar_mixing(主, 宾)))"]
