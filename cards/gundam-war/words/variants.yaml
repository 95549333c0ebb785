# Further wordings of the game's own notions.
patterns:
  '戦闘力1つに([+\-](?:\d+|X))':
    "Listing('or', [Adjustment('格闘力', _1), Adjustment('射撃力', _1), Adjustment('防御力', _1)], sort='Adjustment')"
  ユニットコイン: Token(select(in_play(), is_token(it), is_type(it, 'UNIT')))
  キャラクターコイン: Token(select(in_play(), is_token(it), is_type(it, 'CHARACTER')))
  '(?<=の)(格闘力|射撃力|防御力)と(格闘力|射撃力|防御力)(?:の値)?(?=[をは])':
    Listing('and', [number_of(の[Card], _1), number_of(の, _2)], sort='int')
  '(格闘力|射撃力|防御力)と(格闘力|射撃力|防御力)の合計値?':
    plus(number_of(の[Card], _1), number_of(の, _2))
  '([青緑黒赤茶白紫])(?=(?:(?:か|と|、?または|、)、?[青緑黒赤茶白紫])+の指定国力)': Requiring(_1)

# The checker puts the card that is being set in place of this().
determiners:
  別の: is_new_host(head[Card], this())

determiner_patterns:
  '([青緑黒赤茶白紫])の(?=[自敵]軍|カード|ユニット|キャラ|コマンド|オペ|基本G|G(?!サイン))':
    restrict(head[Card], has(it, Tag('色', _1)))

nouns:
  全ての地形適性: Listing('and', [Tag('地形適性', '宇宙'), Tag('地形適性', '地球')], sort='Tag')
  以外の戦闘エリア: other_places(zone('戦闘エリア'), _)
  異なる戦闘エリア: other_places(zone('戦闘エリア'), place_of(と))
  異なるエリア: other_places(zone('場'), place_of(と))
  オペ: select(in_play(), is_type(it, 'OPERATION'))

verbs:
  する:
    - "[adjust(格闘力と射撃力に[Card], Adjustment('格闘力', _)), adjust(格闘力と射撃力に, Adjustment('射撃力', _))]"

verb_patterns:
  「?プレイされたカード」?である: is_in(が, played_zones())
  '([青緑黒赤茶白紫]) ?国力と、?([青緑黒赤茶白紫]) ?国力が発生している':
    exceeds(power_of(you(), _1), 0) and exceeds(power_of(you(), _2), 0)
  国力を発生しない: void_supply(Supplier(が[Card]))
  '(\d+)/(\d+)/(\d+)に変更される': >-
    [set_number(戦闘力は[Card], '格闘力', _1), set_number(戦闘力は, '射撃力', _2),
    set_number(戦闘力は, '防御力', _3)]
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

# A phrase in brackets is part of its sentence.
asides:
  - '\((?!注|端数|切り|この効果の解決以)[^()「」>]{1,16}(?:[のにたるはて]|場合|それぞれ|を除く)\)(?!:)'

# Words that only guide the reader. A card is never moved to where it is.
reminders:
  - '新たに '
  - '別の(?=戦闘エリア[にへ]移)'
