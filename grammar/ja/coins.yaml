# Japanese for coins on cards and players.
counters:
  個: [Coin]

nouns:
  コイン: ["select(coins_out())", "Coins()"]
  上: Atop(の[Card])
  その上: Atop(Ref(sort='Card'))
  個数: count(の[Coin])

patterns:
  '((?:[+\-±]\d+/){1,2}[+\-±]\d+|(?!自軍|敵軍)[A-Zァ-ヶ一-龠][A-Za-zァ-ヶー・一-龠]{0,15}?)コイン':
    - select(coins_out(), is_coin_named(it, _1))
    - Coins(_1)

joins:
  - lies_on(head, の[Atop])
  - belongs_to(head[Coin], (_|の)[Player])

verbs:
  乗せる 載せる: give_coins(に[Card], を)
  置く: give_coins(に[Atop], を)
  得る: give_coins(が[Player], を)
  与える: give_coins(に[Player], を)
  振り分けて乗せる: share_out_coins(に, を)
  取り除く: remove_coin(を)
  移す: move_coin(を, に)
  ある: lies_on(が, に[Atop])
  乗っている: lies_on(が, に or this())
  上にある 上に乗っている: lies_on(が, に or this())
  持つ: belongs_to(を[Coin], が[Player])

sort_names:
  Coin: コイン
  Coins: コインN個
  Atop: カードの上
