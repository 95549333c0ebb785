# 国力, and the cards that supply it.

nouns:
  発生する国力: Supplier(が[Card])
  発生する全ての国力: Supplier(every(が[Card]))
  国力: power_of(_|の)
  基本G: select(in_play(), is_type(it, 'GENERATION'), not has(it, Tag('特徴', '特殊G')))
  特殊G: select(in_play(), is_type(it, 'GENERATION'), has(it, Tag('特徴', '特殊G')))

patterns:
  '([青緑黒赤茶白紫]) ?国力(\d+|X)': Power(_2, _1)
  'そのカードの色の国力(\d+)': Power(_1)
  '([青緑黒赤茶白紫]) ?の指定国力': Requiring(_1)
  '([青緑黒赤茶白紫])以外の指定国力': Requiring(_1, other=True)
  '([青緑黒赤茶白紫])基本G': >-
    select(in_play(), is_type(it, 'GENERATION'), not has(it, Tag('特徴', '特殊G')),
    has(it, Tag('色', _1)))
  '([青緑黒赤茶白紫])(?=(?:(?:か|と|、?または|、)、?[青緑黒赤茶白紫])+の指定国力)': Requiring(_1)

determiners:
  デュアル: restrict(head[Card], is_dual(it))

verbs:
  合計国力を支払う: meet_total(を)
  無効となる 無効になる: void_supply(が)
  ある: compares(が[int], _[Bound])
  発生する: supply(が or this(), を)

verb_patterns:
  '(?:通常の国力の代わりに)?([青緑黒赤茶白紫]) ?国力となる': recolour_supply(が, _1)
  '([青緑黒赤茶白紫]) ?国力を発生している': exceeds(power_of(が, _1), 0)
  '([青緑黒赤茶白紫]) ?国力が発生している': exceeds(power_of(you(), _1), 0)
  '指定国力は、([青緑黒赤茶白紫]) ?国力でも支払う事ができる': payable_with(の, _1)
  国力を発生しない: void_supply(Supplier(が[Card]))
