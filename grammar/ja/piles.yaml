# Japanese for drawing, shuffling and looking through piles.

verbs:
  引く:
    - draw(one_or_more(を[Card]))
    - draw(を)
    - draw(Tally((_|を)[int]))
    - draw_these(from_an_end(を[Card]))
    - draw(of_any_card(まで[Shortfall], を[Card]))
    - draw_these(from_an_end(counted(を[Card], int(まで[Shortfall]))))
  回復する:
    - recover(が)
    - recover(を, _|だけ)
  シャッフルする: shuffle(を)
  見る:
    - look_at(を)
    - look_at(whole(を[Place]))
  表にする:
    - reveal(を)
    - reveal(whole(を[Place]))
    - provided(reveal(を), same(に[Player], opponent()))
  支払う:
    - pay_resources(を)
    - pay_resources(_)
  シャッフルしてもらう: shuffle(を, に[Player])
  資源コストを支払う: ["pay_resources_for(を)", "pay_resources(Resources(の[int]))"]

nouns:
  残り 残りのカード 残りの1枚 残りの2枚: the_rest(Ref(via='look_at reveal', sort='Card'))

patterns:
  '(\d+|X)枚になる':
    - shortfall(が, _1)
    - sorted_as(minus(count(が[Card|Place]), _1), 'Surplus')
