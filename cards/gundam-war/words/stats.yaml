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
  振り分けて得る 振り分けて加える: provided(gain_stats(が, shared_out(を[Delta])), facet(に[Facet], 'stats'))
