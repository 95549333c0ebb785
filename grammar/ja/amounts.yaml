# Japanese for amounts, counts and comparisons.

nouns:
  合計値: summed(の[int])
  その枚数: count(Ref(plural=True, sort='Card'))
  廃棄した枚数: count(Ref(via='discard', sort='Card'))
  移した枚数: count(Ref(via='move', sort='Card'))
  取り除いた枚数: count(Ref(via='remove', sort='Card'))
  同じ 同じ値: peer(と)
  同じ枚数: count(と[Card])
  同じ枚数 同数 同じ数: count(Ref(via='discard|move|draw|destroy|remove', sort='Card'))
  分: _[int]
  倍: times(_, の)
  以上:
    - Measure(が, Bound(least=_))
    - Bound(least=_)
  以下:
    - Measure(が, Bound(most=_))
    - Bound(most=_)
  個数: count(の[Coin|Token])
  枚数: count(_|の)
  値:
    - の[int]
    - の[Field]
    - sorted_as(までの[int], 'UpTo')
  同じ 同じ値 同じ枚数: と[int]
  を引いた値: minus(から, _)
  数: count(の[Card|Coin|Squad])
  同じ値の枚数: と[int]
  未満: ["Bound(most=minus(_, 1))", "Measure(が, Bound(most=minus(_, 1)))"]
  差: ["gap_between(と, の)"]
  枚数の差: gap_between(count(と[Card|Place]), count(の[Card|Place]))
  取り除いた個数: count(Ref(via='remove_coin', sort='Coin'))
  上限 最大値: sorted_as(の[int], 'Most')
  下限 最低値 最小値: sorted_as(の[int], 'Least')

determiners:
  解決時の (解決時の): when_resolving(head)
  プレイ時の (プレイ時の) (プレイ時に) プレイ時に: when_played(head)
  任意の枚数だけ: quantify(head[Card], Quantity())
  全ての すべての: quantify(head, Quantity(every=True))
  任意の枚数の: quantify(head, Quantity())
  いずれかの: any_one(head[Thing])

joins:
  - card_of_type(head[Card], _[Card])
  - plus(_, head[Delta])
  - Measure(head, の[int])
  - Measure(head, number_of(の[Peer], head))
  - counted(head[Card], だけ[int])
  - at_most(head[Card], まで[int])
  - Measure(head, の[Bound])
  - Measure(_, head)
  - counted(head[Coin], 同個数[int])
  - so_many(head[Coins], 同個数[int])
  - counted(head[Card], 同数[int])
  - counted(head[Card], count(同数[Card]))
  - counted(cards_of(head[Place]), 同数[int])
  - counted(cards_of(head[Place]), count(同数[Card]))
  - narrowed(head[Card], 中[Card])
  - down_to(head[Card|Place], まで[Surplus])

adverbials:
  - Times(だけ[int])
  - Times(count(each(につき[Thing])), True)
  - Times(in_lots(につき[Thing]), True)

verbs:
  上げる 増やす:
    - adjust(holder_of(を[int], 'Card', 'Squad'), Adjustment(field_of(を), int((_|だけ)[int])))
    - change_points(holder_of(を[int], 'Player'), field_of(を), int((_|だけ)[int]))
  下げる 減らす: change_points(holder_of(を[int], 'Player'), field_of(を), negative(_|だけ))
  上限とする: ["Limit(が[int], を[int])", "capped(が, を)"]
  なる:
    - comes_true(compares(が, に))
    - comes_true(compares(count(が[Card|Place]), に))
  する:
    - Define(が[int], と[int])
    - Limit(int(が[Most]), と[int])
    - Limit(int(が[Least]), least=と[int])
    - Limit(が[int], int(と[UpTo]))
  超える 越える: ["exceeds(が, を)", "Measure(が, Bound(least=plus(を, 1)))"]
  持つ:
    - is_extreme(が[Card], Field(を[Highest]), True)
    - is_extreme(が[Card], Field(を[Lowest]), False)

verb_patterns:
  '(\d+)、それ以外(?:の場合)?は、?(\d+)とする':
    "[Define(が[int], _1), Otherwise(False, body=[Define(が, _2)])]"

patterns:
  '(\d+|X)': int(_1)
  '±([1-9]\d*|X)(?![/\d])':
    "Listing('or', [Delta(_1), Delta(negative(_1))], sort='Delta')"
  '(\d+|X)点': int(_1)
  '(\d+)以上、?(\d+)以下': ["Bound(_1, _2)", "Measure(が, Bound(_1, _2))"]
  '×(\d+)': times(_, _1)
  '半分\((?:端数は?)?切り?捨て\)': half_of(の)
  '半分\((?:端数は?)?切り?上げ\)': half_of(plus(の, 1))
  '([+\-](?:\d+|X))': Delta(_1)
  '([+\-]\d+)枚(?=まで|だけ)': Delta(_1)
  '合計(\d+|X)(?![\d枚個体つ])': sorted_as(int(_1), 'InAll')

adjectives:
  だ:
    - compares(count(が[Card]), _[Bound])
    - compares(count(が[Coin]), _)
    - compares(count(が[Card]), _[int])
  同じ: compares(が[int], と[int])
  のみ だけ:
    exists(restrict(が[Card], is_among(it, _[Card]))) and not exists(restrict(が, not is_among(it, _)))
  多い 高い 大きい:
    - exceeds(が, より)
    - exceeds(が, count(より[Card]))
    - exceeds(count(が[Card]), count(より[Card]))
    - exceeds(count(が[Place]), count(より[Place]))
    - exceeds(count(が[Place]), より)
    - Measure(が, Bound(least=plus(より, 1)))
    - Measure(が[Field], Bound(least=plus(number_of(より[Card], が), 1)))
    - provided(is_extreme(は[Card], が, True), 最も[bool])
    - provided(sorted_as(が[Field|Total], 'Highest'), 最も[bool])
    - compares(minus(が, より), _[Bound])
  少ない 低い 小さい:
    - exceeds(より, が)
    - exceeds(count(より[Card]), が)
    - exceeds(count(より[Card]), count(が[Card]))
    - exceeds(count(より[Place]), count(が[Place]))
    - exceeds(より, count(が[Place]))
    - Measure(が, Bound(most=minus(より, 1)))
    - Measure(が[Field], Bound(most=minus(number_of(より[Card], が), 1)))
    - provided(is_extreme(は[Card], が, False), 最も[bool])
    - provided(sorted_as(が[Field|Total], 'Lowest'), 最も[bool])
    - compares(minus(より, が), _[Bound])
  等しい: ["Define(variable(が[int]), に[int])", "with_role(が[Damage], 'amount', に[int])"]

adverbs:
  全て すべて: Quantity(every=True)
  任意の枚数 任意の個数: Quantity()

determiner_patterns:
  '(\d+)枚以上の ?任意の枚数の': quantify(head[Card], Quantity(_1))

adverb_patterns:
  '(?<=Xの値は、)(\d+)、?または': Usually(_1)
