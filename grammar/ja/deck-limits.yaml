# Japanese for deck building. A pack adds determiners for its own fields: see docs/packs.md.

nouns:
  デッキ: MainDeck()

determiners:
  同名の: ["alike(head, 'name')", "also_alike(head, 'name')"]

verb_patterns:
  '(?:合計)?(\d+)枚(?:まで入れられる|しか入れられない)':
    - Building(limit_total(が|を, に, Bound(most=_1)))
    - Building(limit_each(が|を, に, Bound(most=_1)))
  '(\d+)枚以上入れなければならない': Building(limit_total(が|を, に, Bound(least=_1)))
  '(?:\d+枚以上|何枚でも)入れられる': Building(lift_limit(が|を, に))
  入れられない: ["Building(bar(が|を, に))", "Building(bar_mixing(が|を, に))"]
  でなければならない: Building(part_must_number(が, _))
  しか入れられない: Building(bar_others(_, に))
