# The game's words for comparing and changing stats.

patterns:
  '戦闘力1つに([+\-](?:\d+|X))':
    "Listing('or', [Adjustment('格闘力', _1), Adjustment('射撃力', _1), Adjustment('防御力', _1)], sort='Adjustment')"
  '(?<=の)(格闘力|射撃力|防御力)と(格闘力|射撃力|防御力)(?:の値)?(?=[をは])':
    Listing('and', [number_of(の[Card], _1), number_of(の, _2)], sort='int')
  '(格闘力|射撃力|防御力)と(格闘力|射撃力|防御力)の合計値?':
    plus(number_of(の[Card], _1), number_of(の, _2))

verbs:
  する:
    - "[adjust(格闘力と射撃力に[Card], Adjustment('格闘力', _)), adjust(格闘力と射撃力に, Adjustment('射撃力', _))]"

verb_patterns:
  '([青緑黒赤茶白紫]) ?国力と、?([青緑黒赤茶白紫]) ?国力が発生している':
    exceeds(power_of(you(), _1), 0) and exceeds(power_of(you(), _2), 0)
  '手札の上限枚数[にを]([+\-]\d+)する': adjust(の[Player], Adjustment('手札の上限', _1))
  '手札の上限枚数[がは]、?(\d+)枚減る': adjust((が|の)[Player], Adjustment('手札の上限', negative(_1)))
  '(?:最も|1番|一番)高い(合計国力|格闘力|射撃力|防御力)を持つ': is_extreme(は[Card], _1, True)
  '(?:最も|1番|一番)(合計国力|格闘力|射撃力|防御力)[がの]高い': is_extreme(は[Card], _1, True)
  '(?:最も|1番|一番)(合計国力|格闘力|射撃力|防御力)[がの]低い': is_extreme(は[Card], _1, False)
  '(?:最も|1番|一番)低い(合計国力|格闘力|射撃力|防御力)を持つ': is_extreme(は[Card], _1, False)
  '高い(合計国力|格闘力|射撃力|防御力)を持つ':
    - has(が[Card], Measure(_1, Bound(least=plus(number_of(より[Card], _1), 1))))
    - has(が[Card], Measure(_1, Bound(least=plus(より[int], 1))))
  '低い(合計国力|格闘力|射撃力|防御力)を持つ':
    - has(が[Card], Measure(_1, Bound(most=minus(number_of(より[Card], _1), 1))))
    - has(が[Card], Measure(_1, Bound(most=minus(より[int], 1))))
