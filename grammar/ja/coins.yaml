# Japanese for coins and tokens.

nouns:
  コイン: ["select(coins_out())", "Coins()"]
  上: ["Atop(の[Card])", "just('Above')"]
  その上: Atop(Ref(sort='Card'))

patterns:
  # A coin is a token if braces describe it, here or later. These come first, and so win.
  '((?!自軍|敵軍)[A-Zァ-ヶ一-龠][A-Za-zァ-ヶー・一-龠]{0,15}?(?:チップ|コイン(?=(?:は、?(?:以後、?)?)?\{)))':
    Token(select(in_play(), is_token_named(it, _1)))
  '((?!自軍|敵軍)[A-Zァ-ヶ一-龠][A-Za-zァ-ヶー・一-龠]{0,15}?コイン)(?=.*\1は、?(?:以後、?)?\{)':
    Token(select(in_play(), is_token_named(it, _1)))
  '((?:[+\-±]\d+/){1,2}[+\-±]\d+|(?!自軍|敵軍|(?:ユニット|キャラクター)コイン)[A-Zァ-ヶ一-龠][A-Za-zァ-ヶー・一-龠]{0,15}?)コイン':
    - select(coins_out(), is_coin_named(it, _1))
    - Coins(_1)
  '((?:[+\-±]\d+/){1,2}[+\-±]\d+|[A-Zァ-ヶ一-龠][A-Za-zァ-ヶー・一-龠]{0,15}?)コイン(\d+|X)個を乗せた状態':
    Coins(_1, _2)
  '((?:[+\-±]\d+/){1,2}[+\-±]\d+|[A-Zァ-ヶ一-龠]{1,16}?)?コイン(\d+)~(\d+)個(?=を(?:乗せ|載せ|得))':
    Coins(_1, _2, _3)

joins:
  - lies_on(head, の[Atop])
  - with_description(_[Token], head[Description])
  - lies_on(head[Coin], の[Card])

verbs:
  乗せる:
    - give_coins(に[Card], を)
    - give_coins(に[Card], so_many(を[Coins], だけ[int]))
    - attach(を[Token], に)
  乗る: give_coins(に[Atop], が)
  置く: ["give_coins(に[Atop], を)", "put_in_line(を[Token], に)"]
  なる: come_to(が, に)
  出る 場に出る: enter_with_coins(が, で)
  扱う: treat_as(を, として)
  としても扱う: treat_as(を, _, also=True)
  得る: give_coins(が[Player], を)
  与える: give_coins(に[Player], を)
  振り分けて乗せる: share_out_coins(some(に[Card]), を)
  取り除く: remove_coin(を)
  移す: move_coin(を, に)
  ある: lies_on(が, に[Atop])
  乗っている: lies_on(が, に or this())
  ある 乗っている: provided(lies_on(が, (に|にて)[Card] or this()), に[Above])
  いなくなる 無くなる なくなる:
    - comes_true(not lies_on(が, に[Atop]))
    - comes_true(not exists(が[Card|Coin]))
  テキストが追加される テキストも追加される: does_not(gain_no_text(が))

counters:
  枚: [Coin, Coins]
