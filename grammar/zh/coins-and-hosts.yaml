# Chinese for coins, for cards that are set on others, and for negating a play.
counters:
  个: [Coin, Coins]
  枚: [Coin, Coins]

measure_words:
  指示物 标记: [个, 枚]

nouns:
  指示物 标记: ["select(coins_out())", "Coins()"]
  上: Atop(_[Card])

patterns:
  '((?:[+\-±]\d+/){1,2}[+\-±]\d+)(?:指示物|标记)':
    - select(coins_out(), is_coin_named(it, _1))
    - Coins(_1)
  '“([^“”]+)”(?:指示物|标记)':
    - select(coins_out(), is_coin_named(it, _1))
    - Coins(_1)

joins:
  - lies_on(head, 的[Atop])

verbs:
  放置: give_coins(在[Atop], 宾)
  获得 得到: give_coins(主[Player], 宾)
  移除 移去: remove_coin(宾)
  附着 结附: attach(宾, 到|于)
  反制: negate_play(Played(宾[Card]))
  移 移动 转移: move_coin(宾, 到)
  分配: share_out_coins(对|给, 宾)
  累积到 累计到: come_to(主, 宾)
  进场时带有 登场时带有: enter_with_coins(主, 宾)
