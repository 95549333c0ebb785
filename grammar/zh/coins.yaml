# Chinese for coins and tokens.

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
  '“([^“”]+)”衍生物': Token(select(in_play(), is_token_named(it, _1)))

joins:
  - lies_on(head, 的[Atop])

verbs:
  放置: give_coins(在[Atop], 宾)
  获得 得到: give_coins(主[Player], 宾)
  移除 移去: remove_coin(宾)
  移 移动 转移: move_coin(宾, 到)
  分配: share_out_coins(对|给, 宾)
  累积到 累计到: come_to(主, 宾)
  进场时带有 登场时带有: enter_with_coins(主, 宾)
  视为 当作: treat_as(主|宾, described(补[Card]))
  也视为 同时视为: treat_as(主|宾, described(补[Card]), also=True)
  放置 放 置: come_out_as(宾, described(作为[Card]), 到|于)

verb_patterns:
  '(?:不能|无法)获得(?:任何)?文本': gain_no_text(主)
