# 国力, and the cards that supply it.

nouns:
  発生する国力: Supplier(が[Card])
  発生する全ての国力: Supplier(every(が[Card]))
  国力:
    - power_of(_|の)
    - sorted_as(_[Colour], 'Energy')
    - just('AnyEnergy')
  基本G: select(in_play(), is_type(it, 'GENERATION'), not has(it, Tag('特徴', '特殊G')))
  特殊G: select(in_play(), is_type(it, 'GENERATION'), has(it, Tag('特徴', '特殊G')))
  指定国力: Requiring(の[Colour])
  以外の指定国力: Requiring(_[Colour], other=True)
  そのカードの色の国力: just('ItsEnergy')
  このカードの色の国力: just('OwnEnergy')

determiners:
  デュアル: restrict(head[Card], is_dual(it))

verbs:
  合計国力を支払う: meet_total(を)
  無効となる 無効になる: void_supply(が)
  ある: compares(が[int], _[Bound])
  発生する:
    - supply(が or this(), を)
    - does_not(provided(void_supply(Supplier(が[Card])), を[AnyEnergy]))
    - is_doing(exceeds(power_of(が, Colour(を[Energy] or unsaid())), 0))
    - is_doing(exceeds(power_of(you(), Colour(が[Energy] or unsaid())), 0))
    - is_doing(exceeds(called(が[int], 'power_of'), 0))
  なる 変更される: provided(recolour_supply(が, Colour((と|に)[Energy])), 通常の代わりに[bool] or True)
  変更する: recolour_supply(を, Colour(に[Energy|Colour]))
  支払う:
    can(provided(payable_with(holder_of(を[int], 'Card'), Colour(でも[Energy])),
    same(field_of(を), '指定国力')))

joins:
  - Power(head[int], Colour(_[Energy]))
  - provided(Power(head[int]), _[ItsEnergy])
  - provided(sorted_as(head[int], 'OwnPower'), _[OwnEnergy])
  - power_of((_|の)[Player], Colour(head[Energy]))

cues:
  通常の国力の代わりに: 通常の代わりに
